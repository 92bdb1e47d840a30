//! Grows a shape towards its full size, so that a slow program meets the time limit only once.

use std::time::Duration;

use super::suite;
use super::trial::Trial;
use crate::generate::Recipe;
use crate::model::puzzle::Puzzle;

const FIRST_SIDE: u64 = 32;
/// After a run this long, the next board is sized to take a quadratic program [`AIM`].
const NOTICEABLE: Duration = Duration::from_millis(150);
/// Twice the usual time limit.
const AIM: Duration = Duration::from_secs(20);

pub struct Growth {
    pub recipe: Recipe,
    /// Each side that was passed, and its time.
    pub passes: Vec<(u64, Duration)>,
}

impl Growth {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, passes: Vec::new() }
    }

    pub fn is_below(&self, trial: &Trial) -> bool {
        (trial.puzzle.board.rows as u64) < self.recipe.rows
    }

    pub fn pass(&mut self, trial: &Trial) {
        self.passes.push((trial.puzzle.board.rows as u64, trial.run.time));
    }

    /// `None` once the full size is next.
    pub fn next_board(&self) -> Option<Puzzle> {
        let side = self.passes.last().map_or(FIRST_SIDE, |&(side, time)| {
            // Quadratic in the cells is the fourth power of the side.
            let leap =
                if time < NOTICEABLE { 0.0 } else { AIM.div_duration_f64(time).sqrt().sqrt() };
            (side as f64 * leap.max(2.0)) as u64
        });
        (side < self.recipe.rows).then(|| suite::resized(self.recipe, side))
    }
}
