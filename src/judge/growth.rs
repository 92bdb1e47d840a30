//! Grows a shape towards its full size, so that a slow program meets the time limit only once.
//! In a browser, it also finds how large a shape fits in the stack.

use std::time::Duration;

use super::suite;
use super::trial::Trial;
use crate::generate::Recipe;
use crate::model::puzzle::Puzzle;

/// Even a quadratic program in Python passes this side at once.
const FIRST_SIDE: u64 = 32;
/// Each side is at least this many times the one before.
const SMALLEST_FACTOR: f64 = 2.0;
/// A shorter run is mostly the program's start, and says little about how its time grows.
const NOTICEABLE: Duration = Duration::from_millis(150);
/// The next board should take a quadratic program this long, which is twice the usual time limit.
const AIM: Duration = Duration::from_secs(20);
/// The largest side that fits is sought only to within one part in this many.
const FIT_PRECISION: u64 = 8;

pub struct Growth {
    pub recipe: Recipe,
    /// These are the sides that were passed, smallest first, each with its time.
    pub passes: Vec<(u64, Duration)>,
    /// This is the smallest side that overflowed the browser's stack.
    too_deep: Option<u64>,
}

impl Growth {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, passes: Vec::new(), too_deep: None }
    }

    pub fn is_full_size(&self, trial: &Trial) -> bool {
        trial.side() >= self.recipe.rows
    }

    pub fn pass(&mut self, trial: &Trial) {
        self.passes.push((trial.side(), trial.run.time));
    }

    pub fn overflow(&mut self, trial: &Trial) {
        self.too_deep = Some(trial.side());
    }

    pub fn has_overflowed(&self) -> bool {
        self.too_deep.is_some()
    }

    pub fn largest_pass(&self) -> u64 {
        self.passes.last().map_or(1, |&(side, _)| side)
    }

    /// Returns `None` once the full size is next, or the largest side that fits has been found.
    pub fn next_board(&self) -> Option<Puzzle> {
        let side = match self.too_deep {
            Some(too_deep) => self.side_below(too_deep)?,
            None => self.larger_side()?,
        };
        Some(suite::resized(self.recipe, side))
    }

    fn side_below(&self, too_deep: u64) -> Option<u64> {
        let fits = self.largest_pass();
        let is_close_enough = fits + 1 + too_deep / FIT_PRECISION >= too_deep;
        if is_close_enough { None } else { Some(fits.midpoint(too_deep)) }
    }

    fn larger_side(&self) -> Option<u64> {
        let side = match self.passes.last() {
            Some(&(side, time)) => (side as f64 * factor_after(time)) as u64,
            None => FIRST_SIDE,
        };
        (side < self.recipe.rows).then_some(side)
    }
}

fn factor_after(time: Duration) -> f64 {
    if time < NOTICEABLE {
        return SMALLEST_FACTOR;
    }
    // A time that is quadratic in the cells grows with the fourth power of the side.
    let factor = AIM.div_duration_f64(time).sqrt().sqrt();
    factor.max(SMALLEST_FACTOR)
}
