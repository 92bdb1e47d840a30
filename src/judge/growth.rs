//! Grows a shape towards its full size, so that a slow program meets the time limit only once, or
//! as far as a browser's stack allows.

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
    /// The smallest side that was too deep.
    pub ceiling: Option<u64>,
}

impl Growth {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, passes: Vec::new(), ceiling: None }
    }

    pub fn is_below(&self, trial: &Trial) -> bool {
        (trial.puzzle.board.rows as u64) < self.recipe.rows
    }

    pub fn pass(&mut self, trial: &Trial) {
        self.passes.push((trial.puzzle.board.rows as u64, trial.run.time));
    }

    pub fn largest_pass(&self) -> u64 {
        self.passes.last().map_or(1, |&(side, _)| side)
    }

    /// `None` once the full size is next, or a side within an eighth of the ceiling has passed.
    pub fn next_board(&self) -> Option<Puzzle> {
        if let Some(ceiling) = self.ceiling {
            let fits = self.largest_pass();
            let has_room = fits + 1 + ceiling / 8 < ceiling;
            return has_room.then(|| suite::resized(self.recipe, fits.midpoint(ceiling)));
        }
        let side = self.passes.last().map_or(FIRST_SIDE, |&(side, time)| {
            // Quadratic in the cells is the fourth power of the side.
            let leap =
                if time < NOTICEABLE { 0.0 } else { AIM.div_duration_f64(time).sqrt().sqrt() };
            (side as f64 * leap.max(2.0)) as u64
        });
        (side < self.recipe.rows).then(|| suite::resized(self.recipe, side))
    }
}
