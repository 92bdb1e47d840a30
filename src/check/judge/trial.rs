//! One run of a program on one board, once its output has been marked.

use super::marking::{Mark, Marking};
use crate::check::driver::{Ending, Run};
use crate::check::report::Verdict;
use crate::model::puzzle::Puzzle;

/// On so small a board, only a recursion that never ends fills a stack.
const CELLS_THAT_ALWAYS_FIT: usize = 100;

pub struct Trial {
    pub puzzle: Puzzle,
    pub run: Run,
    pub verdict: Verdict,
    /// The mark of the whole output.
    pub mark: Mark,
    /// The output without any debug lines, which is what shows a cause. A run that did not finish has none.
    pub answer: Option<Marking>,
}

impl Trial {
    pub fn new(puzzle: Puzzle, run: Run) -> Self {
        let whole = Marking::new(&puzzle, &run.output);
        let mark = whole.mark.clone();
        let verdict = match run.ending {
            Ending::Finished if mark == Mark::Right => Verdict::Passed,
            Ending::Finished | Ending::Flooded => Verdict::WrongAnswer,
            Ending::TimedOut => Verdict::TimedOut,
            Ending::TooDeep if puzzle.board.heights.len() > CELLS_THAT_ALWAYS_FIT => {
                Verdict::TooDeep
            }
            Ending::Crashed(_) | Ending::Killed | Ending::TooDeep => Verdict::Crashed,
        };
        let answer =
            run.has_finished().then(|| Marking::after_debug(&puzzle, &run.output).unwrap_or(whole));
        Self { puzzle, run, verdict, mark, answer }
    }

    /// A shape's boards are square.
    pub fn side(&self) -> u64 {
        self.puzzle.board.rows as u64
    }

    pub fn is_tiny(&self) -> bool {
        self.puzzle.board.heights.len() <= CELLS_THAT_ALWAYS_FIT
    }

    pub fn was_stopped(&self) -> bool {
        self.run.was_cut_off()
            || self.run.ending == Ending::Flooded
            || self.verdict == Verdict::TooDeep
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && self.run.has_finished() == other.run.has_finished()
            && self.mark.reason() == other.mark.reason()
    }
}
