//! One run of a program on one board.

use std::time::Duration;

use super::marking::{Marking, Verdict};
use crate::model::puzzle::Puzzle;

/// This is sixteen times the longest right answer.
pub const MOST_OUTPUT: usize = 8 << 20;
/// On so small a board, only a recursion that never ends fills a browser's stack.
const CELLS_THAT_ALWAYS_FIT: usize = 100;

/// What the driver saw.
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// This holds only the end of its standard error.
    pub errors: String,
}

pub enum Ending {
    Finished,
    /// The text says how it crashed, such as its exit status.
    Crashed(String),
    TimedOut,
    /// It printed more than [`MOST_OUTPUT`].
    Flooded,
    /// A browser's own stack overflowed, which is far smaller than a judge's.
    TooDeep,
    /// It passed the limit on memory, or a browser ended its process, as one does when memory runs out.
    Killed,
}

/// What a run comes to, once its output has been marked.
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

impl Run {
    /// Tells whether it ended in a way that the machine could have caused, and that took the whole
    /// time limit.
    pub fn was_cut_off(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Killed)
    }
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

impl Trial {
    pub fn new(puzzle: Puzzle, run: Run, verdict: Verdict) -> Self {
        let outcome = match run.ending {
            Ending::Finished if verdict == Verdict::Right => Outcome::Passed,
            Ending::Finished => Outcome::Wrong,
            Ending::Crashed(_) | Ending::Killed => Outcome::Crashed,
            Ending::TimedOut => Outcome::TimedOut,
            Ending::Flooded => Outcome::Flooded,
            Ending::TooDeep if puzzle.board.heights.len() <= CELLS_THAT_ALWAYS_FIT => {
                Outcome::Crashed
            }
            Ending::TooDeep => Outcome::TooDeep,
        };
        Self { puzzle, run, verdict, outcome }
    }

    /// Returns what a diagnosis is based on: the marking of the output, without any debug lines.
    /// `whole` is the marking of all of it. A program that did not finish has given no answer.
    pub fn answer(&self, whole: Marking) -> Option<Marking> {
        if !matches!(self.run.ending, Ending::Finished) {
            return None;
        }
        Some(Marking::after_debug(&self.puzzle, &self.run.output).unwrap_or(whole))
    }

    /// A shape's boards are square, and this is their side.
    pub fn side(&self) -> u64 {
        self.puzzle.board.rows as u64
    }

    pub fn was_stopped(&self) -> bool {
        self.run.was_cut_off() || matches!(self.outcome, Outcome::Flooded | Outcome::TooDeep)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.outcome == other.outcome && self.verdict.reason() == other.verdict.reason()
    }
}
