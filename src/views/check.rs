//! What the Check view shows of an output.

use serde::Serialize;
use tsify::Tsify;

use super::excerpt::square;
use crate::judge::Judge;
use crate::judge::marking::{Marking, Verdict};
use crate::judge::mistakes::balls;
use crate::judge::mistakes::marbles::Game;
use crate::judge::mistakes::{self, Variant};
use crate::judge::trial::Run;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::text::write;

const LISTED_CELLS: usize = 50;
const EXCERPT_SIDE: usize = 5;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkingFacts {
    verdict: Verdict,
    /// Other lines come before the answer that the verdict is about.
    has_debug: bool,
    /// The first few.
    wrong_cells: Vec<WrongCell>,
    /// One for each mistake that gives this output.
    contrasts: Vec<Contrast>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCell {
    cell: usize,
    expected: u32,
    given: f64,
}

/// The right movement and a mistaken one, around a place where they part.
#[derive(Serialize, Tsify)]
pub struct Contrast {
    mistake: &'static str,
    /// Marbles only: the first tick on which the boards differ.
    tick: Option<u32>,
    /// Row by row.
    cells: Vec<usize>,
    heights: Vec<i32>,
    right: Movement,
    wrong: Movement,
}

#[derive(Serialize, Tsify)]
pub struct Movement {
    /// As `[from, to]`.
    moves: Vec<(u32, u32)>,
    /// For each of the contrast's cells, what it holds afterwards.
    counts: Vec<u32>,
}

impl Marking {
    pub fn facts(&self, puzzle: &Puzzle, has_debug: bool) -> MarkingFacts {
        let variants = self.matching(puzzle);
        MarkingFacts {
            verdict: self.verdict.clone(),
            has_debug,
            wrong_cells: self.describe(self.wrong_cells().take(LISTED_CELLS)),
            contrasts: variants
                .into_iter()
                .filter_map(|variant| contrast(puzzle, variant))
                .collect(),
        }
    }

    /// Those of `cells` that are wrong.
    pub fn describe(&self, cells: impl Iterator<Item = usize>) -> Vec<WrongCell> {
        let has_cells = matches!(self.verdict, Verdict::WrongCells { .. });
        let wrong =
            cells.filter(|&cell| has_cells && i64::from(self.expected[cell]) != self.given[cell]);
        wrong
            .map(|cell| WrongCell {
                cell,
                expected: self.expected[cell],
                given: self.given[cell] as f64,
            })
            .collect()
    }
}

fn contrast(puzzle: &Puzzle, variant: Variant) -> Option<Contrast> {
    let first_difference =
        |one: &[u32], other: &[u32]| one.iter().zip(other).position(|(a, b)| a != b);
    let (tick, witness, sides) = match puzzle.problem() {
        Problem::Balls => {
            let [right, wrong] = [balls::run(puzzle, &[]), balls::run(puzzle, &[variant])];
            let witness = first_difference(&right.next, &wrong.next)
                .or(first_difference(&right.counts, &wrong.counts))?;
            (None, witness, [right, wrong].map(|run| ((0..).zip(run.next).collect(), run.counts)))
        }
        Problem::Marbles => {
            let mut right = Game::new(puzzle, &[])?;
            let (mut wrong, mut tick) = (Game::new(puzzle, &[variant])?, 0);
            while right.board == wrong.board && right.is_running() {
                right.tick();
                wrong.tick();
                tick += 1;
            }
            let witness = first_difference(&right.board, &wrong.board)?;
            (Some(tick), witness, [right, wrong].map(|game| (game.moves, game.board)))
        }
    };

    let (rows, cols) = (puzzle.board.rows, puzzle.board.cols);
    let cells: Vec<usize> = square(witness, EXCERPT_SIDE, rows, cols).collect();
    let is_shown = |cell: u32| cells.contains(&(cell as usize));
    let [right, wrong] = sides.map(|(moves, counts): (Vec<(u32, u32)>, Vec<u32>)| Movement {
        moves: moves
            .into_iter()
            .filter(|&(from, to)| from != to && (is_shown(from) || is_shown(to)))
            .collect(),
        counts: cells.iter().map(|&cell| counts[cell]).collect(),
    });
    let heights = cells.iter().map(|&cell| puzzle.board.heights[cell]).collect();
    Some(Contrast { mistake: variant.id(), tick, cells, heights, right, wrong })
}

/// The series of boards, and what the outputs given so far say.
#[derive(Serialize, Tsify)]
pub struct SeriesFacts {
    boards: Vec<String>,
    verdicts: Vec<Verdict>,
    /// The mistakes of which one variant gives every output so far. Empty while all are right.
    mistakes: Vec<&'static str>,
}

pub fn judge_series(problem: Problem, outputs: &[String]) -> SeriesFacts {
    let mut judge = Judge::of_series(problem);
    let (mut boards, mut verdicts) = (Vec::new(), Vec::new());
    while let Some(board) = judge.board() {
        let output = outputs.get(boards.len()).map_or("", |output| output.trim());
        boards.push(write::puzzle(board));
        let verdict = Marking::new(board, output.as_bytes()).verdict;
        // What is no answer at all may be a slip in pasting, and says nothing of the program.
        if verdict == Verdict::Right || verdict.has_wrong_values() {
            judge.take(Run::printing(output));
        } else {
            judge.move_on();
        }
        verdicts.push(verdict);
    }
    SeriesFacts { boards, verdicts, mistakes: mistakes::ids(&judge.mistakes()) }
}
