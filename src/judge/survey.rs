//! Times a Balls program on small snakes, to tell early whether its time grows quadratically.
//!
//! The snake is grown until a run is long enough to measure, and that run is held against one with
//! half of the cells. A busy machine could fake one such pair, so the pair is run twice.

use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;

use super::suite;
use super::trial::{Outcome, Trial};
use crate::generate::{Recipe, Shape};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

const FIRST_SIDE: u64 = 16;
/// A quadratic program in C++ can be measured at this side.
const LAST_SIDE: u64 = 256;
/// A shorter run says little, as a program's start varies by tens of milliseconds.
const MEASURABLE: Duration = Duration::from_millis(200);
/// Where the stack allows no larger snake, a run this long has to do.
const BARELY_MEASURABLE: Duration = Duration::from_millis(60);
/// The next side is chosen so that a quadratic program takes about this long.
const AIM: Duration = Duration::from_millis(500);
const SMALLEST_FACTOR: f64 = 1.3;
const LARGEST_FACTOR: f64 = 2.0;
/// Twice the cells take a linear program twice as long, and a quadratic one four times.
const QUADRATIC_RATIO: f64 = 3.1;

/// Two sizes of the snake, of which the larger has twice the cells and took about four times as long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Quadratic {
    pub smaller: TimedSize,
    pub larger: TimedSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct TimedSize {
    pub side: u64,
    pub seconds: f64,
}

impl Quadratic {
    /// Returns how long the snake of this side should take, if the growth goes on.
    pub fn seconds_at(&self, side: u64) -> f64 {
        self.larger.seconds * (side as f64 / self.larger.side as f64).powi(4)
    }
}

pub struct Survey {
    /// The quickest of the small tests took this long, which is taken to be the program's start.
    start_time: Duration,
    flip: bool,
    stage: Stage,
    pub found: Option<Quadratic>,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The snake of this side is run next, and `last` is the one before it.
    Growing {
        side: u64,
        last: Option<TimedSize>,
    },
    /// A snake with half of the cells of `larger` is run next.
    Halving {
        larger: TimedSize,
        is_repeat: bool,
    },
    /// The first pair looked quadratic, so the larger side is run again.
    Repeating {
        side: u64,
    },
    Done,
}

const START: Stage = Stage::Growing { side: FIRST_SIDE, last: None };

impl Survey {
    pub fn new(start_time: Duration) -> Self {
        Self { start_time, flip: false, stage: START, found: None }
    }

    pub fn next_board(&self) -> Option<Puzzle> {
        let side = match self.stage {
            Stage::Growing { side, .. } | Stage::Repeating { side } => side,
            Stage::Halving { larger, .. } => (larger.side as f64 / 2f64.sqrt()).round() as u64,
            Stage::Done => return None,
        };
        let snake = Recipe { flip: self.flip, ..suite::largest(Problem::Balls, Shape::Snake) };
        Some(suite::resized(snake, side))
    }

    /// A run that fails only ends the survey. The tests that follow will meet that failure.
    pub fn take(&mut self, trial: &Trial) {
        if trial.outcome != Outcome::Passed {
            self.stage = match self.stage {
                Stage::Growing { last: Some(larger), .. }
                    if trial.outcome != Outcome::TimedOut
                        && larger.seconds >= BARELY_MEASURABLE.as_secs_f64() =>
                {
                    Stage::Halving { larger, is_repeat: false }
                }
                _ if trial.outcome == Outcome::TimedOut => Stage::Done,
                _ => self.next_direction(),
            };
            return;
        }
        let time = trial.run.time.saturating_sub(self.start_time);
        let size = TimedSize { side: trial.side(), seconds: time.as_secs_f64() };
        self.stage = match self.stage {
            Stage::Growing { .. } => self.stage_after_growing(size),
            Stage::Halving { larger, is_repeat } => {
                self.stage_after_pair(Quadratic { smaller: size, larger }, is_repeat)
            }
            Stage::Repeating { .. } => Stage::Halving { larger: size, is_repeat: true },
            Stage::Done => Stage::Done,
        };
    }

    fn stage_after_growing(&mut self, size: TimedSize) -> Stage {
        if size.seconds >= MEASURABLE.as_secs_f64() {
            return Stage::Halving { larger: size, is_repeat: false };
        }
        if size.side >= LAST_SIDE {
            return self.next_direction();
        }
        // A time that is quadratic in the cells grows with the fourth power of the side.
        let factor = (AIM.as_secs_f64() / size.seconds).powf(0.25);
        let side = size.side as f64 * factor.clamp(SMALLEST_FACTOR, LARGEST_FACTOR);
        Stage::Growing { side: LAST_SIDE.min(side as u64), last: Some(size) }
    }

    fn stage_after_pair(&mut self, pair: Quadratic, is_repeat: bool) -> Stage {
        let is_measured = pair.larger.seconds >= BARELY_MEASURABLE.as_secs_f64();
        if !is_measured || pair.larger.seconds < QUADRATIC_RATIO * pair.smaller.seconds {
            return self.next_direction();
        }
        if !is_repeat {
            return Stage::Repeating { side: pair.larger.side };
        }
        self.found = Some(pair);
        Stage::Done
    }

    /// A chain can be deep in one direction and flat in the other.
    fn next_direction(&mut self) -> Stage {
        if self.flip {
            return Stage::Done;
        }
        self.flip = true;
        START
    }
}
