use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::messages::{LIBRARY, Message};
use crate::model::limits::*;
use crate::model::puzzle::{Board, Puzzle, Rules};

/// A warning about an input that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    /// A Balls board holds `value` more than once, which its judge never does.
    Ties {
        value: i32,
    },
    BeyondJudgeLimits,
    /// `text` quotes the start of what was skipped around the board.
    SkippedText {
        text: String,
    },
    NoSizeLine {
        rows: usize,
        cols: usize,
    },
    /// A plain grid's first `row` or `column` counts up from 0 or 1, and was read as heights.
    MaybeHeader {
        row: bool,
        column: bool,
    },
}

impl Note {
    /// A stable name for the warning, such as `no-size-line`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Ties { .. } => "ties",
            Self::BeyondJudgeLimits => "beyond-judge-limits",
            Self::SkippedText { .. } => "skipped-text",
            Self::NoSizeLine { .. } => "no-size-line",
            Self::MaybeHeader { .. } => "maybe-header",
        }
    }

    pub(crate) fn message(&self) -> Message {
        Message::of_variant("note", self)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&LIBRARY.word(&self.message()))
    }
}

/// The ways in which a puzzle differs from what its judge would send.
pub fn about(puzzle: &Puzzle) -> Vec<Note> {
    let board = &puzzle.board;
    let (low, high) = board.height_range();
    let mut notes = Vec::new();
    let (sides, heights, rules_fit) = match &puzzle.rules {
        Rules::Balls { .. } => {
            notes.extend(lowest_repeat(board, low, high).map(|value| Note::Ties { value }));
            (JUDGE_BALLS_SIDES, JUDGE_BALLS_HEIGHTS, true)
        }
        Rules::Marbles { starts, ticks } => {
            let fit = !starts.is_empty() && JUDGE_MARBLES_TICKS.contains(ticks);
            (JUDGE_MARBLES_SIDES, JUDGE_MARBLES_HEIGHTS, fit)
        }
    };
    let size_fits = sides.contains(&board.rows) && sides.contains(&board.cols);
    if !(rules_fit && size_fits && heights.contains(&low) && heights.contains(&high)) {
        notes.push(Note::BeyondJudgeLimits);
    }
    notes
}

fn lowest_repeat(board: &Board, low: i32, high: i32) -> Option<i32> {
    let words = high.abs_diff(low) as usize / 32 + 1;
    // One bit per possible value clears the usual board quickly, unless its values are spread thin.
    if words <= board.heights.len() {
        let mut seen = vec![0_u32; words];
        let mut lowest = u32::MAX;
        for &height in &board.heights {
            let offset = height.wrapping_sub(low) as u32;
            let (word, bit) = (&mut seen[offset as usize / 32], 1 << (offset % 32));
            if *word & bit != 0 {
                lowest = lowest.min(offset);
            }
            *word |= bit;
        }
        return (lowest < u32::MAX).then(|| low.wrapping_add_unsigned(lowest));
    }
    let mut sorted = board.heights.clone();
    sorted.sort_unstable();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}
