//! What the Check view shows of an output.

use serde::Serialize;
use tsify::Tsify;

use super::contrast::Contrast;
use crate::judge::candidates::Candidates;
use crate::judge::marking::{Marking, Verdict};
use crate::judge::mistakes;
use crate::judge::series;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::text::write;

/// The page lists this many wrong cells. The board marks the others.
const LISTED_CELLS: usize = 50;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkingFacts {
    verdict: Verdict,
    /// Other lines come before the answer that the verdict is about.
    has_debug: bool,
    /// These are only the first few.
    wrong_cells: Vec<WrongCell>,
    /// There is one for each mistake that gives this output.
    contrasts: Vec<Contrast>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCell {
    cell: usize,
    expected: u32,
    given: f64,
}

/// The series of boards, and what the outputs given so far say.
#[derive(Serialize, Tsify)]
pub struct SeriesFacts {
    boards: Vec<String>,
    verdicts: Vec<Verdict>,
    /// Each of these has a variant that gives every output so far. There is none while all are right.
    mistakes: Vec<&'static str>,
}

impl Marking {
    pub fn facts(&self, puzzle: &Puzzle, has_debug: bool) -> MarkingFacts {
        let variants = Candidates::matching(puzzle, self);
        MarkingFacts {
            verdict: self.verdict.clone(),
            has_debug,
            wrong_cells: self.describe(self.wrong_cells().take(LISTED_CELLS)),
            contrasts: variants
                .iter()
                .filter_map(|&variant| Contrast::new(puzzle, variant))
                .collect(),
        }
    }

    /// Describes those of the cells that are wrong.
    pub fn describe(&self, cells: impl Iterator<Item = usize>) -> Vec<WrongCell> {
        let mut wrong_cells = Vec::new();
        for cell in cells.filter(|&cell| self.is_wrong_cell(cell)) {
            let given = self.given[cell] as f64;
            wrong_cells.push(WrongCell { cell, expected: self.expected[cell], given });
        }
        wrong_cells
    }
}

pub fn judge_series(problem: Problem, outputs: &[String]) -> SeriesFacts {
    let mut candidates = Candidates::singles(problem);
    let mut boards = Vec::new();
    let mut verdicts = Vec::new();
    for (index, board) in series::boards(problem).iter().enumerate() {
        let output = outputs.get(index).map_or("", |output| output.trim());
        let marking = Marking::new(board, output);
        // What is no answer at all may be a slip in pasting, and says nothing of the program.
        if marking.verdict == Verdict::Right || marking.verdict.has_wrong_values() {
            candidates.narrow(board, Some(&marking));
        }
        boards.push(write::puzzle(board));
        verdicts.push(marking.verdict);
    }
    SeriesFacts { boards, verdicts, mistakes: mistakes::ids(&candidates.named()) }
}
