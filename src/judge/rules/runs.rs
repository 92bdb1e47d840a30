//! The program's replies to the probes so far, and the board that is to be run next.
//!
//! The experiments are plain functions that ask for replies. The first board without a reply is
//! noted. Once it has been run, all the experiments start again, and so get one board further.

use std::cell::OnceCell;

use super::{Evidence, Fault, RuleStatus};
use crate::judge::marking::Marking;
use crate::model::puzzle::Puzzle;

/// What the program did on one board.
pub enum Reply {
    /// It printed the right number of values.
    Answer(Marking),
    /// It printed something else.
    Unreadable,
    Crash,
    /// The board has not been run, or its run was stopped. That is no evidence either way.
    Missing,
}

pub struct Runs<'a> {
    replies: &'a [(Puzzle, Reply)],
    wanted: OnceCell<Puzzle>,
}

impl<'a> Runs<'a> {
    pub fn new(replies: &'a [(Puzzle, Reply)]) -> Self {
        Self { replies, wanted: OnceCell::new() }
    }

    /// Returns the first board that was asked about, and has not been run.
    pub fn wanted(self) -> Option<Puzzle> {
        self.wanted.into_inner()
    }

    pub fn reply(&self, board: &Puzzle) -> &Reply {
        for (tried, reply) in self.replies {
            if tried == board {
                return reply;
            }
        }
        self.wanted.get_or_init(|| board.clone());
        &Reply::Missing
    }

    pub fn answer(&self, board: &Puzzle) -> Option<&Marking> {
        match self.reply(board) {
            Reply::Answer(marking) => Some(marking),
            _ => None,
        }
    }

    pub fn is_right(&self, board: &Puzzle) -> bool {
        self.answer(board).is_some_and(|marking| marking.gave(&marking.expected))
    }

    /// A board that was never answered is neither right nor wrong.
    pub fn is_wrong(&self, board: &Puzzle) -> bool {
        !self.is_missing(board) && !self.is_right(board)
    }

    pub fn is_missing(&self, board: &Puzzle) -> bool {
        matches!(self.reply(board), Reply::Missing)
    }

    /// Blames a fault, with the board that shows it.
    pub fn broken(&self, fault: Fault, board: &Puzzle) -> RuleStatus {
        let has_crashed = matches!(self.reply(board), Reply::Crash);
        RuleStatus::Broken(Evidence { fault, board: board.clone(), has_crashed })
    }

    /// Blames the fault if a board is wrong though its control, which lacks what is tested, is right.
    pub fn compare(&self, fault: Fault, board: &Puzzle, control: &Puzzle) -> RuleStatus {
        if self.is_right(board) {
            RuleStatus::Kept
        } else if self.is_wrong(board) && self.is_right(control) {
            self.broken(fault, board)
        } else {
            RuleStatus::Unknown
        }
    }
}
