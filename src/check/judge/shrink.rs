//! After a failure, looks for a smaller board that fails in the same way.

use super::simplify::simpler_boards;
use super::testing::largest_side;
use super::timing::{self, TimedSize};
use super::trial::Trial;
use super::{Failure, Judge, suite};
use crate::check::report::Verdict;
use crate::generate::Recipe;
use crate::model::puzzle::Puzzle;

/// It counts work and not seconds, so that a busy machine finds the same board.
#[derive(Clone, Copy)]
pub struct Budget {
    pub runs: usize,
    /// Of all the boards together.
    pub cells: usize,
    pub time_outs: usize,
}

impl Budget {
    pub const USUAL: Self = Self { runs: 300, cells: 3_000_000, time_outs: 2 };
}

pub async fn shrink(judge: &Judge<'_>, failure: &mut Failure, budget: Budget) {
    let mut shrinker = Shrinker { judge, failure, budget };
    if let Some(shape) = shrinker.failure.recipe {
        if shrinker.failure.smallest.run.was_cut_off() {
            shrinker.grow(shape).await;
            return;
        }
        shrinker.bisect(shape).await;
        // A crash is explained by the shape's longest path, which cutting the shape up would lose.
        if !shrinker.failure.smallest.run.has_finished() {
            return;
        }
    }
    shrinker.simplify().await;
}

/// Its methods return `None` once the budget is spent.
struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    failure: &'a mut Failure,
    budget: Budget,
}

impl Shrinker<'_> {
    /// Each time-out is dear, so the shape is grown from small to large, up to the first that fails.
    async fn grow(&mut self, shape: Recipe) -> Option<()> {
        loop {
            let side = timing::next_side(&self.failure.smaller_passes);
            if side >= self.failure.smallest.side() {
                return Some(());
            }
            let trial = self.run(suite::resized(shape, side)).await?;
            if trial.verdict != Verdict::Passed {
                self.keep_if_alike(trial);
                return Some(());
            }
            self.failure.smaller_passes.push(TimedSize::of(&trial));
        }
    }

    async fn bisect(&mut self, shape: Recipe) -> Option<()> {
        let mut passes = largest_side(&self.failure.smaller_passes);
        while passes + 1 < self.failure.smallest.side() {
            let side = passes.midpoint(self.failure.smallest.side());
            let trial = self.run(suite::resized(shape, side)).await?;
            if !self.keep_if_alike(trial) {
                passes = side;
            }
        }
        Some(())
    }

    async fn simplify(&mut self) -> Option<()> {
        let mut boards = simpler_boards(self.failure.smallest.puzzle.clone());
        while let Some(board) = boards.next() {
            let trial = self.run(board).await?;
            if self.keep_if_alike(trial) {
                boards = simpler_boards(self.failure.smallest.puzzle.clone());
            }
        }
        Some(())
    }

    fn keep_if_alike(&mut self, trial: Trial) -> bool {
        let is_alike = trial.fails_like(&self.failure.smallest);
        if is_alike {
            self.failure.smallest = trial;
        }
        is_alike
    }

    async fn run(&mut self, board: Puzzle) -> Option<Trial> {
        let Budget { runs, cells, time_outs } = self.budget;
        if runs == 0 || cells == 0 || time_outs == 0 {
            return None;
        }
        let trial = if self.failure.smallest.run.was_cut_off() {
            self.judge.run_once(board).await
        } else {
            self.judge.run(board).await
        };
        self.budget = Budget {
            runs: runs - 1,
            cells: cells.saturating_sub(trial.puzzle.board.heights.len()),
            time_outs: time_outs - usize::from(trial.run.was_cut_off()),
        };
        Some(trial)
    }
}
