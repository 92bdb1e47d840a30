//! After a failure, looks for a smaller board that fails in the same way.

use super::growth::Growth;
use super::simplify::simpler_boards;
use super::trial::{Outcome, Trial};
use super::{Budget, series, suite};
use crate::generate::Recipe;
use crate::model::puzzle::Puzzle;

pub struct Search {
    pub smallest: Trial,
    /// If the test that failed is a shape, this has the sizes at which it was passed.
    pub growth: Option<Growth>,
    stage: Stage,
    /// The series is run whatever is left of this.
    budget: Budget,
}

enum Stage {
    /// The boards that tell the mistakes apart come first, since no mistake is named without them.
    Series(std::vec::IntoIter<Puzzle>),
    /// Each time-out is dear, so the shape is grown from small to large, up to the first that fails.
    Grow,
    /// The shape passes at one side and fails at another, and the side between them is tried.
    Bisect {
        shape: Recipe,
        passes: u64,
        fails: u64,
    },
    /// These boards are each one step simpler than the smallest so far.
    Simplify(Box<dyn Iterator<Item = Puzzle>>),
    Done,
}

impl Search {
    pub fn new(failure: Trial, growth: Option<Growth>, budget: Budget) -> Self {
        let series = series::boards(failure.puzzle.problem());
        Self { smallest: failure, growth, stage: Stage::Series(series.into_iter()), budget }
    }

    /// `has_candidates` says whether the program may still have one of the known mistakes.
    pub fn next_board(&mut self, has_candidates: bool) -> Option<Puzzle> {
        loop {
            let is_spent = self.budget.is_spent();
            match &mut self.stage {
                Stage::Series(boards) => {
                    if has_candidates && let Some(board) = boards.next() {
                        return Some(board);
                    }
                    self.stage = self.stage_after_series();
                }
                _ if is_spent => return None,
                Stage::Grow => return self.larger_shape(),
                &mut Stage::Bisect { shape, passes, fails } => {
                    if passes + 1 < fails {
                        return Some(suite::resized(shape, passes.midpoint(fails)));
                    }
                    self.stage = self.stage_after_bisecting();
                }
                Stage::Simplify(boards) => return boards.next(),
                Stage::Done => return None,
            }
        }
    }

    /// After the series, a trial that fails as the first one did becomes the smallest.
    pub fn take(&mut self, trial: Trial) {
        self.budget.spend(trial.puzzle.board.heights.len(), trial.run.was_cut_off());
        let still_fails = trial.fails_like(&self.smallest);
        match &mut self.stage {
            Stage::Series(_) | Stage::Done => {}
            Stage::Grow => {
                if still_fails {
                    self.smallest = trial;
                    self.stage = Stage::Done;
                } else if let Some(growth) = &mut self.growth
                    && trial.outcome == Outcome::Passed
                {
                    growth.pass(&trial);
                } else {
                    self.stage = Stage::Done;
                }
            }
            Stage::Bisect { passes, fails, .. } => {
                if still_fails {
                    *fails = trial.side();
                    self.smallest = trial;
                } else {
                    *passes = trial.side();
                }
            }
            Stage::Simplify(_) => {
                if still_fails {
                    self.smallest = trial;
                    self.stage = self.simplify();
                }
            }
        }
    }

    fn stage_after_series(&self) -> Stage {
        let Some(growth) = &self.growth else { return self.simplify() };
        if self.smallest.run.was_cut_off() {
            return Stage::Grow;
        }
        Stage::Bisect {
            shape: growth.recipe,
            passes: growth.largest_pass(),
            fails: self.smallest.side(),
        }
    }

    fn stage_after_bisecting(&self) -> Stage {
        // A crash is explained by the shape's longest path, which cutting the shape up would lose.
        if self.smallest.outcome == Outcome::Wrong { self.simplify() } else { Stage::Done }
    }

    fn simplify(&self) -> Stage {
        Stage::Simplify(Box::new(simpler_boards(self.smallest.puzzle.clone())))
    }

    fn larger_shape(&self) -> Option<Puzzle> {
        let puzzle = self.growth.as_ref()?.next_board()?;
        let is_below_failure = puzzle.board.rows < self.smallest.puzzle.board.rows;
        is_below_failure.then_some(puzzle)
    }
}
