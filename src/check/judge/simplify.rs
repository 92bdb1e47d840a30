//! Makes a board simpler, one step at a time. The real judge could send every result.

use crate::model::limits::JUDGE_MARBLES_SIDES;
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

enum Simplification {
    Crop(Crop),
    /// The marbles get other rules, with fewer ticks or fewer starts.
    Rules(Rules),
    Renumber,
}

/// The part of a board that is kept.
#[derive(Clone, Copy)]
struct Crop {
    top: usize,
    left: usize,
    rows: usize,
    cols: usize,
}

/// Returns the boards that are one step simpler, boldest first. Each is made when it is asked for.
pub fn simpler_boards(puzzle: Puzzle) -> impl Iterator<Item = Puzzle> {
    let mut steps = Vec::new();
    steps.extend(crops(&puzzle).into_iter().map(Simplification::Crop));
    steps.extend(simpler_rules(&puzzle.rules).into_iter().map(Simplification::Rules));
    steps.push(Simplification::Renumber);
    steps.into_iter().filter_map(move |step| match step {
        Simplification::Crop(crop) => cropped(&puzzle, crop),
        Simplification::Rules(rules) => Some(Puzzle { board: puzzle.board.clone(), rules }),
        Simplification::Renumber => renumbered(&puzzle),
    })
}

fn crops(puzzle: &Puzzle) -> Vec<Crop> {
    let Board { rows, cols, .. } = puzzle.board;
    let mut crops = Vec::new();
    for cut in halves(rows.max(cols)) {
        let fewer_rows = rows.saturating_sub(cut);
        let fewer_cols = cols.saturating_sub(cut);
        if puzzle.problem() == Problem::Balls {
            crops.push(Crop { top: 0, left: 0, rows: fewer_rows, cols });
            crops.push(Crop { top: 0, left: 0, rows, cols: fewer_cols });
            crops.push(Crop { top: cut, left: 0, rows: fewer_rows, cols });
            crops.push(Crop { top: 0, left: cut, rows, cols: fewer_cols });
        } else if JUDGE_MARBLES_SIDES.contains(&fewer_rows) {
            // A board of marbles must stay square, so one of its corners is kept.
            for (top, left) in [(0, 0), (cut, cut), (0, cut), (cut, 0)] {
                crops.push(Crop { top, left, rows: fewer_rows, cols: fewer_cols });
            }
        }
    }
    crops
}

fn simpler_rules(rules: &Rules) -> Vec<Rules> {
    let Rules::Marbles { starts, ticks } = rules else { return Vec::new() };
    let mut simpler = Vec::new();
    for cut in halves(*ticks as usize) {
        simpler.push(Rules::Marbles { starts: starts.clone(), ticks: ticks - cut as u32 });
    }
    for cut in halves(starts.len()) {
        for first in (0..starts.len()).step_by(cut) {
            let mut fewer = starts.clone();
            fewer.drain(first..starts.len().min(first + cut));
            simpler.push(Rules::Marbles { starts: fewer, ticks: *ticks });
        }
    }
    simpler
}

/// Returns half of `amount`, a quarter, and so on down to 1.
fn halves(amount: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(amount / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}

/// Returns `None` if no cell or no marble would be left.
fn cropped(puzzle: &Puzzle, crop: Crop) -> Option<Puzzle> {
    let Crop { top, left, rows, cols } = crop;
    let mut kept_cells = Vec::with_capacity(rows * cols);
    for row in top..top + rows {
        for col in left..left + cols {
            kept_cells.push(row * puzzle.board.cols + col);
        }
    }
    if kept_cells.is_empty() {
        return None;
    }
    let mut rules = puzzle.rules.clone();
    if let Rules::Marbles { starts, .. } = &mut rules {
        starts.clear();
        for &start in puzzle.starts() {
            if let Ok(cell) = kept_cells.binary_search(&(start as usize)) {
                starts.push(cell as u32);
            }
        }
        if starts.is_empty() {
            return None;
        }
    }
    let heights = kept_cells.iter().map(|&cell| puzzle.board.heights[cell]).collect();
    Some(Puzzle { board: Board { rows, cols, heights }, rules })
}

/// Keeps the order of the heights, with the smallest numbers. Returns `None` if it has those already.
fn renumbered(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut levels = puzzle.board.heights.clone();
    levels.sort_unstable();
    levels.dedup();
    let mut renumbered = puzzle.clone();
    for height in &mut renumbered.board.heights {
        *height = 1 + levels.partition_point(|level| level < height) as i32;
    }
    (renumbered != *puzzle).then_some(renumbered)
}
