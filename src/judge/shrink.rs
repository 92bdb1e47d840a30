//! After a failure: finds a smaller board that fails in the same way, within a budget.

use std::time::Duration;

use super::growth::Growth;
use super::trial::{Outcome, Trial};
use super::{series, suite};
use crate::model::limits::JUDGE_MARBLES_SIDES;
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

const MOST_RUNS: usize = 300;
/// No run starts once the runs have taken this long. One that is under way gets the time limit.
const MOST_TIME: Duration = Duration::from_secs(25);

pub struct Search {
    pub smallest: Trial,
    /// Of the shape that failed, if it is one.
    pub growth: Option<Growth>,
    stage: Stage,
    runs: usize,
    time: Duration,
}

enum Stage {
    /// A mistake is named only after the boards that tell the mistakes apart have had their say.
    Series(std::vec::IntoIter<Puzzle>),
    /// After a time-out: the same shape from small to large, up to the first that fails.
    Grow,
    /// The same shape at smaller sides.
    Bisect {
        passes: u64,
        fails: u64,
    },
    Simplify(Box<dyn Iterator<Item = Puzzle>>),
}

impl Search {
    pub fn new(failure: Trial, growth: Option<Growth>) -> Self {
        let stage = Stage::Series(series::boards(failure.puzzle.problem()).into_iter());
        Self { smallest: failure, growth, stage, runs: 0, time: Duration::ZERO }
    }

    pub fn next_board(&mut self, has_suspects: bool) -> Option<Puzzle> {
        if let Stage::Series(boards) = &mut self.stage {
            if let Some(board) = boards.next().filter(|_| has_suspects) {
                return Some(board);
            }
            self.stage = match &self.growth {
                Some(_) if self.smallest.outcome == Outcome::TimedOut => Stage::Grow,
                Some(growth) => Stage::Bisect {
                    passes: growth.largest_pass(),
                    fails: self.smallest.puzzle.board.rows as u64,
                },
                None => self.simplify(),
            };
        }
        if self.runs >= MOST_RUNS || self.time >= MOST_TIME {
            return None;
        }
        match &mut self.stage {
            Stage::Grow => {
                let board = self.growth.as_ref()?.next_board()?;
                (board.board.rows < self.smallest.puzzle.board.rows).then_some(board)
            }
            &mut Stage::Bisect { passes, fails } if passes + 1 < fails => {
                Some(suite::resized(self.growth.as_ref()?.recipe, passes.midpoint(fails)))
            }
            Stage::Bisect { .. } if self.smallest.outcome == Outcome::Wrong => {
                self.stage = self.simplify();
                self.next_board(has_suspects)
            }
            Stage::Simplify(boards) => boards.next(),
            // Cutting up a shape would lose what the report says about it.
            Stage::Bisect { .. } | Stage::Series(_) => None,
        }
    }

    /// Keeps the trial if it fails as the first one did.
    pub fn take(&mut self, trial: Trial) {
        self.runs += 1;
        self.time += trial.run.time;
        let still_fails = trial.fails_like(&self.smallest);
        match &mut self.stage {
            Stage::Grow if still_fails => self.smallest = trial,
            Stage::Grow => match &mut self.growth {
                Some(growth) if trial.outcome == Outcome::Passed => growth.pass(&trial),
                _ => self.runs = MOST_RUNS,
            },
            Stage::Bisect { passes, fails } => {
                *if still_fails { fails } else { passes } = trial.puzzle.board.rows as u64;
                if still_fails {
                    self.smallest = trial;
                }
            }
            Stage::Simplify(_) if still_fails => {
                self.smallest = trial;
                self.stage = self.simplify();
            }
            Stage::Simplify(_) | Stage::Series(_) => {}
        }
    }

    fn simplify(&self) -> Stage {
        Stage::Simplify(Box::new(simpler(self.smallest.puzzle.clone())))
    }
}

/// Legal boards that are one step simpler, boldest first.
fn simpler(puzzle: Puzzle) -> impl Iterator<Item = Puzzle> {
    let Board { rows, cols, .. } = puzzle.board;
    let mut crops = Vec::new();
    for cut in halves(rows.max(cols)) {
        let (fewer_rows, fewer_cols) = (rows.saturating_sub(cut), cols.saturating_sub(cut));
        match puzzle.problem() {
            Problem::Balls => {
                crops.extend([(0, 0, fewer_rows, cols), (0, 0, rows, fewer_cols)]);
                crops.extend([(cut, 0, fewer_rows, cols), (0, cut, rows, fewer_cols)]);
            }
            Problem::Marbles if JUDGE_MARBLES_SIDES.contains(&fewer_rows) => {
                let corners = [(0, 0), (cut, cut), (0, cut), (cut, 0)];
                crops.extend(corners.map(|(top, left)| (top, left, fewer_rows, fewer_cols)));
            }
            Problem::Marbles => {}
        }
    }
    let mut rules = Vec::new();
    if let Rules::Marbles { starts, ticks } = &puzzle.rules {
        let with = |starts: Vec<u32>, ticks| Rules::Marbles { starts, ticks };
        rules.extend(halves(*ticks as usize).map(|cut| with(starts.clone(), ticks - cut as u32)));
        for cut in halves(starts.len()) {
            let without =
                |at: usize| [&starts[..at], &starts[starts.len().min(at + cut)..]].concat();
            rules.extend((0..starts.len()).step_by(cut).map(|at| with(without(at), *ticks)));
        }
    }
    let ranked = Some(renumbered(&puzzle)).filter(|ranked| *ranked != puzzle);
    let board = puzzle.board.clone();
    let with_rules = rules.into_iter().map(move |rules| Puzzle { board: board.clone(), rules });
    let cropped = move |(top, left, rows, cols)| crop(&puzzle, top, left, rows, cols);
    crops.into_iter().filter_map(cropped).chain(with_rules).chain(ranked)
}

/// Half of `amount`, a quarter, and so on down to 1.
fn halves(amount: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(amount / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}

/// `None` if no cell or no marble would be left.
fn crop(puzzle: &Puzzle, top: usize, left: usize, rows: usize, cols: usize) -> Option<Puzzle> {
    let old_cols = puzzle.board.cols;
    let cells: Vec<usize> =
        (0..rows * cols).map(|cell| (top + cell / cols) * old_cols + left + cell % cols).collect();
    let heights = cells.iter().map(|&cell| puzzle.board.heights[cell]).collect();
    let mut rules = puzzle.rules.clone();
    if let Rules::Marbles { starts, .. } = &mut rules {
        *starts = starts
            .iter()
            .filter_map(|&start| Some(cells.binary_search(&(start as usize)).ok()? as u32))
            .collect();
        starts.first()?;
    }
    (!cells.is_empty()).then_some(Puzzle { board: Board { rows, cols, heights }, rules })
}

/// The same order of heights, with the smallest numbers.
fn renumbered(puzzle: &Puzzle) -> Puzzle {
    let mut levels = puzzle.board.heights.clone();
    levels.sort_unstable();
    levels.dedup();
    let mut ranked = puzzle.clone();
    for height in &mut ranked.board.heights {
        *height = 1 + levels.partition_point(|level| level < height) as i32;
    }
    ranked
}
