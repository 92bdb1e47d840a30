//! Holds one output against the answer.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use super::mistakes::{self, Variant};
use super::output;
use super::suspects::Suspects;
use crate::engine::answer;
use crate::model::error::Error;
use crate::model::options::Options;
use crate::model::puzzle::{Puzzle, Rules};
use crate::text::read;

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    pub ok: bool,
    /// `ok`, `wrong-values`, `wrong-shape` or `stray-text`.
    pub reason: &'static str,
    pub message: String,
    /// The cells of a Balls board whose counts are wrong.
    pub wrong_cells: Vec<u32>,
    /// The known mistakes that give exactly this output; `docs/checking.md` lists them.
    pub mistakes: Vec<&'static str>,
}

/// Compares a program's output with the answer for `input`, value by value.
///
/// ```
/// use rollboard::{Options, check};
///
/// let check = check("1 3\n3 2 1\n", "0 1 2 \r\n", &Options::default())?;
/// assert_eq!((check.ok, check.wrong_cells, check.mistakes), (false, vec![1, 2], vec!["one-tick"]));
/// # Ok::<(), rollboard::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve). A bad output is a failed check, not an error.
pub fn check(
    input: impl AsRef<[u8]>,
    output: impl AsRef<[u8]>,
    options: &Options,
) -> Result<Check, Error> {
    let puzzle = read::read(input.as_ref(), options)?.puzzle;
    let marking = Marking::new(&puzzle, output.as_ref());
    let mistakes = mistakes::ids(&marking.matching(&puzzle));
    let mut message = marking.verdict.to_string();
    if marking.verdict.has_wrong_values() {
        message += &match &mistakes[..] {
            [] => " No known mistake gives this output.".to_owned(),
            ids => format!(" This output is consistent with: {}.", ids.join(", ")),
        };
    }
    Ok(Check {
        ok: marking.verdict == Verdict::Right,
        reason: marking.verdict.reason(),
        message,
        wrong_cells: marking.wrong_cells().map(|cell| cell as u32).collect(),
        mistakes,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    Right,
    /// With the first of them, counted from 1.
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
    /// As many values as there should be, but wrong ones, and in other lines.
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

impl Verdict {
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

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Right => write!(out, "The output is right."),
            Self::WrongCells { count, row, col, expected, given } => write!(
                out,
                "{count} cell(s) are wrong. The first is ({row}, {col}): it should be {expected}, but is {given}."
            ),
            Self::WrongCount { expected, given } => {
                write!(out, "The answer is {expected}, but the output is {given}.")
            }
            Self::Nothing => write!(out, "The output is empty."),
            Self::ValueCount { expected, given } => {
                write!(out, "The output has {given} value(s), but the answer has {expected}.")
            }
            Self::LineCount { rows, cols, lines } => write!(
                out,
                "The output has {lines} line(s), but the answer has {rows} line(s) of {cols}."
            ),
            Self::StrayText { line, text } => write!(
                out,
                "Line {line} of the output has \"{text}\", which is no plain integer. Print only the answer."
            ),
        }
    }
}

/// An output beside the answer.
pub struct Marking {
    pub verdict: Verdict,
    pub expected: Vec<u32>,
    /// Empty unless there is one for each expected value.
    pub given: Vec<i64>,
}

impl Marking {
    pub fn new(puzzle: &Puzzle, output: &[u8]) -> Self {
        let expected = answer::values(puzzle.clone());
        let (given, lines) = match output::values(output, expected.len()) {
            Ok(read) => read,
            Err(verdict) => return Self { verdict, expected, given: Vec::new() },
        };
        let (rows, cols) = (puzzle.board.rows, puzzle.board.cols);
        let wrong = || differences(&expected, &given);
        let verdict = match (wrong().next(), &puzzle.rules) {
            (None, _) => Verdict::Right,
            (Some(_), Rules::Marbles { .. }) => {
                Verdict::WrongCount { expected: expected[0], given: given[0] as f64 }
            }
            // A judge passes the right values in any layout, so the layout is blamed only now.
            (Some(_), Rules::Balls { .. }) if lines != rows && lines == cols => {
                Verdict::LineCount { rows, cols, lines }
            }
            (Some(cell), Rules::Balls { .. }) => Verdict::WrongCells {
                count: wrong().count(),
                row: cell / cols + 1,
                col: cell % cols + 1,
                expected: expected[cell],
                given: given[cell] as f64,
            },
        };
        Self { verdict, expected, given }
    }

    /// For an output with more than the answer: its last lines, if they have the answer's shape.
    pub fn after_debug(puzzle: &Puzzle, output: &[u8]) -> Option<Self> {
        let lines = match puzzle.rules {
            Rules::Balls { .. } => puzzle.board.rows,
            Rules::Marbles { .. } => 1,
        };
        let last_break = memchr::memrchr_iter(b'\n', output.trim_ascii_end()).nth(lines - 1)?;
        let (before, answer) = output.split_at(last_break);
        let marking = (!before.trim_ascii().is_empty()).then(|| Self::new(puzzle, answer))?;
        (!marking.given.is_empty()).then_some(marking)
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        let has_cells = matches!(self.verdict, Verdict::WrongCells { .. });
        differences(&self.expected, if has_cells { &self.given } else { &[] })
    }

    /// One variant of each mistake that gives exactly this output, if it is wrong.
    pub fn matching(&self, puzzle: &Puzzle) -> Vec<Variant> {
        let mut suspects = Suspects::all(puzzle.problem());
        if self.verdict.has_wrong_values() {
            suspects.weigh(puzzle, Some(self));
        }
        suspects.named()
    }

    pub fn gave(&self, values: &[u32]) -> bool {
        values.len() == self.given.len() && differences(values, &self.given).next().is_none()
    }
}

fn differences(expected: &[u32], given: &[i64]) -> impl Iterator<Item = usize> {
    (0..given.len()).filter(move |&at| i64::from(expected[at]) != given[at])
}
