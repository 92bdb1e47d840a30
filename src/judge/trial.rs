//! One run of a program on one board.

use std::time::Duration;

use super::marking::Verdict;
use crate::model::puzzle::Puzzle;

/// Sixteen times the longest right answer.
pub const MOST_OUTPUT: usize = 8 << 20;
/// On so small a board, only a recursion that never ends fills a browser's stack.
const ALWAYS_FITS: usize = 100;

/// What the driver saw.
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

pub enum Ending {
    Finished,
    /// With how, such as its exit status.
    Crashed(String),
    TimedOut,
    /// It printed more than [`MOST_OUTPUT`].
    Flooded,
    /// A browser's own stack overflowed, which is far smaller than a judge's.
    TooDeep,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Passed,
    Wrong,
    Crashed,
    TimedOut,
    Flooded,
    TooDeep,
}

pub struct Trial {
    pub puzzle: Puzzle,
    pub run: Run,
    pub verdict: Verdict,
    pub outcome: Outcome,
}

impl Outcome {
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong | Self::Flooded => "wrong-answer",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::TooDeep => "too-deep",
        }
    }
}

impl Run {
    /// For an output that was brought, with nothing known of the run.
    pub fn printing(output: &str) -> Self {
        let (ending, time) = (Ending::Finished, Duration::ZERO);
        Self { ending, time, output: output.into(), errors: Vec::new() }
    }
}

impl Trial {
    pub fn new(puzzle: Puzzle, run: Run, verdict: Verdict) -> Self {
        let outcome = match run.ending {
            Ending::Finished if verdict == Verdict::Right => Outcome::Passed,
            Ending::Finished => Outcome::Wrong,
            Ending::Crashed(_) => Outcome::Crashed,
            Ending::TimedOut => Outcome::TimedOut,
            Ending::Flooded => Outcome::Flooded,
            Ending::TooDeep if puzzle.board.heights.len() <= ALWAYS_FITS => Outcome::Crashed,
            Ending::TooDeep => Outcome::TooDeep,
        };
        Self { puzzle, run, verdict, outcome }
    }

    pub fn has_answered(&self) -> bool {
        matches!(self.run.ending, Ending::Finished)
    }

    pub fn was_stopped(&self) -> bool {
        matches!(self.outcome, Outcome::TimedOut | Outcome::Flooded | Outcome::TooDeep)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.outcome == other.outcome && self.verdict.reason() == other.verdict.reason()
    }
}
