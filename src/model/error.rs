use std::fmt;

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use super::options::Reading;
use crate::messages::{LIBRARY, Message};

/// Why an input, an option or a recipe was refused. Displays as an English sentence that names the
/// place, the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Refusal>);

/// What the page needs to word an error itself and to point at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Refusal {
    pub fault: Fault,
    pub place: Option<Place>,
    /// The text just before the place on its line, the place itself, and the text just after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub excerpt: Option<[String; 3]>,
    /// Readings of the same text that would succeed.
    pub readings: Vec<Reading>,
}

/// Counted from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

/// The sentence of each is `input.KIND` in `src/messages/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Fault {
    Empty,
    Binary,
    UnknownEncoding {
        text: String,
    },
    NotANumber {
        text: String,
    },
    EmptyCell,
    NotAnInteger {
        text: String,
    },
    OutOfRange {
        text: String,
    },
    SizeTooSmall {
        found: i32,
        least: i32,
    },
    SizeLineLength {
        expected: usize,
        found: usize,
    },
    RowAgainstSize {
        row: usize,
        expected: usize,
        found: usize,
    },
    RowAgainstFirst {
        row: usize,
        expected: usize,
        found: usize,
    },
    SizeOrCount,
    RowCount {
        expected: usize,
        found: usize,
    },
    ValueCount {
        expected: u64,
        found: usize,
    },
    Interrupted,
    Unclosed,
    SizeLineOrGrid {
        rows: usize,
        cols: usize,
    },
    MarblesOrGrid {
        side: usize,
    },
    BallsOrMarbles {
        rows: usize,
        cols: usize,
        side: usize,
    },
    SecondBlock,
    IndexColumn,
    LabelledRow,
    LineNumbers,
    StatedShape,
    Thousands {
        text: String,
    },
    MarbleOffBoard {
        row: i32,
        col: i32,
        side: usize,
    },
    MarbleRepeated {
        row: i32,
        col: i32,
    },
    MarbleLine {
        found: usize,
    },
    MarbleCount {
        expected: usize,
        found: usize,
    },
    TooManyMarbles {
        room: usize,
    },
    TooManyCells,
    TooManyBytes,
    TooManyTicks,
    TooDeep,
    BadOption {
        name: String,
        #[tsify(type = "unknown")]
        reason: Value,
    },
}

impl Error {
    /// A stable name for the cause, such as `row-length`. `docs/input.md` lists them.
    pub fn code(&self) -> &'static str {
        use Fault::*;
        match self.0.fault {
            Empty => "empty",
            Binary | UnknownEncoding { .. } | NotANumber { .. } | EmptyCell => "not-a-number",
            NotAnInteger { .. } => "not-an-integer",
            OutOfRange { .. } | SizeTooSmall { .. } => "out-of-range",
            SizeLineLength { .. } | RowAgainstSize { .. } | RowAgainstFirst { .. } => "row-length",
            SizeOrCount => "row-length",
            RowCount { .. } | ValueCount { .. } | Interrupted | Unclosed => "row-count",
            SizeLineOrGrid { .. } | MarblesOrGrid { .. } | BallsOrMarbles { .. } => "ambiguous",
            SecondBlock | IndexColumn | Thousands { .. } => "ambiguous",
            LabelledRow | LineNumbers | StatedShape => "ambiguous",
            MarbleOffBoard { .. } | MarbleRepeated { .. } | MarbleLine { .. } => "marble",
            MarbleCount { .. } | TooManyMarbles { .. } => "marble",
            TooManyCells | TooManyBytes | TooManyTicks | TooDeep => "too-large",
            BadOption { .. } => "option",
        }
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|place| place.line)
    }

    /// The character within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.map(|place| place.column)
    }

    /// The page has buttons for the readings, so it words the cause without their options.
    pub(crate) fn message(&self) -> Message {
        let mut message = Message::of_variant("input", &self.0.fault);
        match self.0.fault {
            Fault::SizeLineOrGrid { .. } => {
                message = Message::new("input.chooseSizeLine").with("cause", message);
            }
            Fault::MarblesOrGrid { .. } | Fault::BallsOrMarbles { .. } => {
                message = Message::new("input.chooseProblem").with("cause", message);
            }
            _ => {}
        }
        let Some(Place { line, column, .. }) = self.0.place else { return message };
        let place = Message::new("input.place").with("line", line).with("column", column);
        Message::new("input.atPlace").with("place", place).with("cause", message)
    }

    pub(crate) fn new(fault: Fault, place: Option<Place>) -> Self {
        Self(Box::new(Refusal { fault, place, excerpt: None, readings: Vec::new() }))
    }

    pub(crate) fn option(name: &str, reason: impl Into<Value>) -> Self {
        Self::new(Fault::BadOption { name: name.into(), reason: reason.into() }, None)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&LIBRARY.word(&self.message()))
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    #[test]
    fn an_unread_text_is_excerpted_within_its_line() {
        let excerpt = |text: &str| crate::solve(text, &Default::default()).unwrap_err().0.excerpt;
        assert_eq!(excerpt("2 3\r\n5 😀 4\r\n2 6 3").unwrap(), ["5 ", "😀", " 4"]);
        let (long, cut) = ("1 ".repeat(99), "1 ".repeat(12));
        let expected = [format!("…{cut}"), "x".into(), format!(" {}…", cut.trim_end())];
        assert_eq!(excerpt(&format!("{long}x {long}")), Some(expected));
        assert_eq!(excerpt(""), None);
    }
}
