//! How a program's time grows with the size of the board.
//!
//! To tell early whether it is quadratic, the snake is grown until a run is long enough to measure, and
//! that run is held against one with half of the cells. A busy machine could fake one such pair, so
//! the pair is run twice.

use super::trial::Trial;
use super::{Judge, suite};
use crate::check::diagnose::rounded;
use crate::check::report::Verdict;
use crate::generate::{Recipe, Shape};
use crate::messages::Message;
use crate::model::options::Problem;

const FIRST_TIMED_SIDE: u64 = 16;
/// A quadratic program in C++ can be measured at this side.
const LAST_TIMED_SIDE: u64 = 256;
/// A shorter run says little, as a program's start varies by tens of milliseconds.
const MEASURABLE_SECONDS: f64 = 0.2;
/// Where the stack allows no larger snake, a run this long has to do.
const BARELY_MEASURABLE_SECONDS: f64 = 0.06;
/// Twice the cells take a linear program twice as long, and a quadratic one four times.
const QUADRATIC_RATIO: f64 = 3.1;

/// Even a quadratic program in Python passes this side at once.
const FIRST_GROWN_SIDE: u64 = 32;
/// A shorter run is mostly the program's start.
const NOTICEABLE_SECONDS: f64 = 0.15;

/// Two sizes of the snake. The larger has twice the cells, and took about four times as long.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quadratic {
    smaller: TimedSize,
    larger: TimedSize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedSize {
    pub side: u64,
    pub seconds: f64,
}

impl Quadratic {
    /// How long the snake of this side should take, if the growth goes on.
    pub fn seconds_at(&self, side: u64) -> f64 {
        self.larger.seconds * (side as f64 / self.larger.side as f64).powi(4)
    }

    pub fn message(self) -> Message {
        let sizes = vec![self.smaller.message(), self.larger.message()];
        Message::new("judged.quadratic").with("sizes", sizes)
    }
}

impl TimedSize {
    pub fn of(trial: &Trial) -> Self {
        Self { side: trial.side(), seconds: trial.run.time.as_secs_f64() }
    }

    pub fn message(&self) -> Message {
        Message::new("judged.size").with("side", self.side).with("seconds", rounded(self.seconds))
    }

    /// By this factor the side must grow, for a quadratic program to take so many seconds.
    fn factor_to_take(self, seconds: f64) -> f64 {
        // A time that is quadratic in the cells grows with the fourth power of the side.
        (seconds / self.seconds).sqrt().sqrt()
    }
}

/// Chooses the next size of a shape that is being grown. It aims at twice the usual time limit.
pub fn next_side(passes: &[TimedSize]) -> u64 {
    let Some(&last) = passes.last() else { return FIRST_GROWN_SIDE };
    let factor = if last.seconds < NOTICEABLE_SECONDS { 2.0 } else { last.factor_to_take(20.0) };
    (last.side as f64 * factor.max(2.0)) as u64
}

/// `small_passes` are the seconds of the small tests. The quickest is taken to be the program's start.
pub async fn find_quadratic(judge: &Judge<'_>, small_passes: &[f64]) -> Option<Quadratic> {
    let start_seconds = small_passes.iter().copied().reduce(f64::min).unwrap_or_default();
    // A chain can be deep in one direction and flat in the other.
    for flip in [false, true] {
        let snake = Recipe { flip, ..Recipe::largest(Problem::Balls, Shape::Snake) };
        match (Stopwatch { judge, snake, start_seconds }).quadratic().await {
            Ok(quadratic) => return Some(quadratic),
            Err(Unmeasured::TimedOut) => return None,
            Err(Unmeasured::NoSign) => {}
        }
    }
    None
}

/// A run that fails only ends the timing. The tests that follow will meet that failure.
enum Unmeasured {
    NoSign,
    TimedOut,
}

struct Stopwatch<'a> {
    judge: &'a Judge<'a>,
    snake: Recipe,
    start_seconds: f64,
}

impl Stopwatch<'_> {
    async fn quadratic(&self) -> Result<Quadratic, Unmeasured> {
        let larger = self.grow_until_measurable().await?;
        self.against_half(larger).await?;
        let larger_again = self.time(larger.side).await?;
        self.against_half(larger_again).await
    }

    async fn grow_until_measurable(&self) -> Result<TimedSize, Unmeasured> {
        let mut size = self.time(FIRST_TIMED_SIDE).await?;
        while size.seconds < MEASURABLE_SECONDS {
            if size.side >= LAST_TIMED_SIDE {
                return Err(Unmeasured::NoSign);
            }
            let side = size.side as f64 * size.factor_to_take(0.5).clamp(1.3, 2.0);
            size = match self.time(LAST_TIMED_SIDE.min(side as u64)).await {
                Err(Unmeasured::NoSign) if size.seconds >= BARELY_MEASURABLE_SECONDS => break,
                larger => larger?,
            };
        }
        Ok(size)
    }

    async fn against_half(&self, larger: TimedSize) -> Result<Quadratic, Unmeasured> {
        let smaller = self.time((larger.side as f64 / 2f64.sqrt()).round() as u64).await?;
        let least = BARELY_MEASURABLE_SECONDS.max(QUADRATIC_RATIO * smaller.seconds);
        if larger.seconds < least {
            return Err(Unmeasured::NoSign);
        }
        Ok(Quadratic { smaller, larger })
    }

    async fn time(&self, side: u64) -> Result<TimedSize, Unmeasured> {
        let trial = self.judge.run_aside(suite::resized(self.snake, side)).await;
        let seconds = (trial.run.time.as_secs_f64() - self.start_seconds).max(0.0);
        match trial.verdict {
            Verdict::Passed => Ok(TimedSize { side, seconds }),
            Verdict::TimedOut => Err(Unmeasured::TimedOut),
            _ => Err(Unmeasured::NoSign),
        }
    }
}
