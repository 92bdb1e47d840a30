//! Holds one output against the answer.

use serde::Serialize;
use tsify::Tsify;

use super::output::{self, Output};
use crate::engine::answer;
use crate::messages::Message;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// The sentence of each is `output.KIND`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mark {
    Right,
    /// `count` cells are wrong. The other fields are about the first, and count from 1.
    WrongCells {
        count: usize,
        row: usize,
        col: usize,
        expected: u32,
        given: f64,
    },
    WrongCount {
        expected: u32,
        given: f64,
    },
    Nothing,
    ValueCount {
        expected: usize,
        given: usize,
    },
    /// The values are wrong, and their lines suggest that rows and columns were swapped.
    LineCount {
        rows: usize,
        cols: usize,
        lines: usize,
    },
    StrayText {
        line: usize,
        text: String,
    },
}

impl Mark {
    pub fn message(&self) -> Message {
        Message::of_variant("output", self)
    }

    pub fn has_wrong_values(&self) -> bool {
        matches!(self, Self::WrongCells { .. } | Self::WrongCount { .. })
    }

    pub fn reason(&self) -> &'static str {
        match self {
            Self::Right => "ok",
            Self::WrongCells { .. } | Self::WrongCount { .. } => "wrong-values",
            Self::Nothing | Self::ValueCount { .. } | Self::LineCount { .. } => "wrong-shape",
            Self::StrayText { .. } => "stray-text",
        }
    }
}

/// An output beside the answer.
#[derive(Clone)]
pub struct Marking {
    pub mark: Mark,
    /// Other lines came before the answer, and the mark is about the rest.
    pub has_debug: bool,
    pub expected: Vec<u32>,
    /// Empty unless the output has one value for each that is expected.
    pub given: Vec<i64>,
}

impl Marking {
    pub fn new(puzzle: &Puzzle, output: &str) -> Self {
        let expected = answer::values(puzzle.clone());
        match output::read(output, expected.len()) {
            Ok(output) => {
                let mark = compare(puzzle, &expected, &output);
                Self { mark, has_debug: false, expected, given: output.values }
            }
            Err(mark) => Self { mark, has_debug: false, expected, given: Vec::new() },
        }
    }

    /// Marks only the last lines, if they have the answer's shape and other text comes before them.
    pub fn after_debug(puzzle: &Puzzle, output: &str) -> Option<Self> {
        let answer_lines = match puzzle.problem() {
            Problem::Balls => puzzle.board.rows,
            Problem::Marbles => 1,
        };
        let mut breaks_from_end = memchr::memrchr_iter(b'\n', output.trim_ascii_end().as_bytes());
        let (debug, answer) = output.split_at(breaks_from_end.nth(answer_lines - 1)?);
        if debug.trim_ascii().is_empty() {
            return None;
        }
        let marking = Self { has_debug: true, ..Self::new(puzzle, answer) };
        marking.has_all_values().then_some(marking)
    }

    pub fn without_debug(puzzle: &Puzzle, output: &str) -> Self {
        Self::after_debug(puzzle, output).unwrap_or_else(|| Self::new(puzzle, output))
    }

    pub fn message(&self) -> Message {
        if self.has_debug {
            return Message::new("output.debug").with("rest", self.mark.message());
        }
        self.mark.message()
    }

    pub fn has_all_values(&self) -> bool {
        !self.given.is_empty()
    }

    /// Only a mark of [`Mark::WrongCells`] has any wrong cells.
    pub fn is_wrong_cell(&self, cell: usize) -> bool {
        matches!(self.mark, Mark::WrongCells { .. })
            && i64::from(self.expected[cell]) != self.given[cell]
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(|&cell| self.is_wrong_cell(cell))
    }

    /// Tells whether the output is exactly these values.
    pub fn gave(&self, values: &[u32]) -> bool {
        values.len() == self.given.len() && differences(values, &self.given).next().is_none()
    }
}

fn compare(puzzle: &Puzzle, expected: &[u32], output: &Output) -> Mark {
    let given = &output.values;
    let Some(first) = differences(expected, given).next() else { return Mark::Right };
    if puzzle.problem() == Problem::Marbles {
        return Mark::WrongCount { expected: expected[0], given: given[0] as f64 };
    }
    let rows = puzzle.board.rows;
    let cols = puzzle.board.cols;
    // A judge passes the right values in any layout, so the layout is blamed only now.
    if output.lines != rows && output.lines == cols {
        return Mark::LineCount { rows, cols, lines: output.lines };
    }
    Mark::WrongCells {
        count: differences(expected, given).count(),
        row: first / cols + 1,
        col: first % cols + 1,
        expected: expected[first],
        given: given[first] as f64,
    }
}

fn differences(expected: &[u32], given: &[i64]) -> impl Iterator<Item = usize> {
    (0..given.len()).filter(move |&index| i64::from(expected[index]) != given[index])
}
