use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use super::options::Reading;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Fault {
    #[error("There are no numbers to read. Give a size line such as \"2 3\", then the rows.")]
    Empty,
    #[error(
        "This is binary data, or text in UTF-32 or in UTF-16 with no byte order mark. Save the board as plain text or CSV, in UTF-8."
    )]
    Binary,
    #[error(
        "\"{text}\" has a character in an encoding that was not recognised. Save the board in UTF-8."
    )]
    UnknownEncoding { text: String },
    #[error(
        "\"{text}\" is not a number. Use a whole number, and give any label a line of its own."
    )]
    NotANumber { text: String },
    #[error("A cell is empty here. Fill it in, or remove the extra separator.")]
    EmptyCell,
    #[error("\"{text}\" is not a whole number. Round it, or scale all the values up.")]
    NotAnInteger { text: String },
    #[error("{text} is out of range. Use values from -2147483648 to 2147483647.")]
    OutOfRange { text: String },
    #[error("The size line has {found} here. Use {least} or more.")]
    SizeTooSmall { found: i32, least: i32 },
    #[error("The size line has {found} value(s). It needs {expected}.")]
    SizeLineLength { expected: usize, found: usize },
    #[error(
        "Row {row} has {found} value(s), but the size line says {expected}. Mend the row or the size line."
    )]
    RowAgainstSize { row: usize, expected: usize, found: usize },
    #[error(
        "Row {row} has {found} value(s), but row 1 has {expected}. Make the rows equally long."
    )]
    RowAgainstFirst { row: usize, expected: usize, found: usize },
    #[error(
        "The first line looks like a size or a count of cases. Remove it and give one board, or write the size as rows and columns, such as \"3 3\"."
    )]
    SizeOrCount,
    #[error(
        "The size line says {expected} row(s), but there are {found}. Mend the rows or the size line."
    )]
    RowCount { expected: usize, found: usize },
    #[error(
        "The size calls for {expected} values in all, but there are {found}. Mend the values or the size."
    )]
    ValueCount { expected: u64, found: usize },
    #[error(
        "The board is not complete where this text begins. Remove the text, or add what is missing."
    )]
    Interrupted,
    #[error("This bracket is never closed, so the board may be cut off. Copy all of it.")]
    Unclosed,
    #[error(
        "This is either a {rows} × {cols} board whose rows do not match its size line, or a plain grid. Choose with sizeLine (--size-line): true or false."
    )]
    SizeLineOrGrid { rows: usize, cols: usize },
    #[error(
        "This is either a {side} × {side} Marbles board with its marbles missing or its line breaks misplaced, or a plain grid. Choose with problem (--problem): marbles or balls."
    )]
    MarblesOrGrid { side: usize },
    #[error(
        "This is either a {rows} × {cols} Balls board or a {side} × {side} Marbles board. Choose with problem (--problem): balls or marbles."
    )]
    BallsOrMarbles { rows: usize, cols: usize, side: usize },
    #[error(
        "The numbers from here on may be more rows or something else, such as an answer. Remove them, or close the gap to make them rows."
    )]
    SecondBlock,
    #[error(
        "These look like column names, so the first column may hold row numbers or heights. Remove this line, and that column too if it holds row numbers."
    )]
    IndexColumn,
    #[error(
        "The numbers on this line may belong to the board or to a label. Remove the words before them, or the whole line."
    )]
    LabelledRow,
    #[error(
        "The first column may hold line numbers or heights. Remove it, or write it as the other columns are."
    )]
    LineNumbers,
    #[error(
        "This is either one row or a board of the shape that the text states. Write each row in its own brackets or on its own line."
    )]
    StatedShape,
    #[error(
        "\"{text}\" may or may not contain a thousands separator. Write the values as plain digits."
    )]
    Thousands { text: String },
    #[error(
        "The marble at ({row}, {col}) is off the board. Rows and columns run from 1 to {side}."
    )]
    MarbleOffBoard { row: i32, col: i32, side: usize },
    #[error("A marble already starts at ({row}, {col}). Give each marble its own cell.")]
    MarbleRepeated { row: i32, col: i32 },
    #[error("A marble's line has {found} value(s). It needs two: the row and the column.")]
    MarbleLine { found: usize },
    #[error(
        "The size line says {expected} marble(s), but there are {found}. Mend the list or the size line."
    )]
    MarbleCount { expected: usize, found: usize },
    #[error("The board has room for {room} marble(s). Use that many or fewer.")]
    TooManyMarbles { room: usize },
    #[error("The board has more than 16,777,216 cells. Use a smaller one.")]
    TooManyCells,
    #[error("The input is larger than 256 MiB. Use a smaller board.")]
    TooManyBytes,
    #[error("There are more than 1,000,000,000 ticks. Use fewer.")]
    TooManyTicks,
    #[error("Brackets are nested too deeply here. A board needs only two levels.")]
    TooDeep,
    #[error("Bad option \"{name}\": {reason}.")]
    BadOption { name: String, reason: String },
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

    pub(crate) fn new(fault: Fault, place: Option<Place>) -> Self {
        Self(Box::new(Refusal { fault, place, excerpt: None, readings: Vec::new() }))
    }

    pub(crate) fn option(name: &str, reason: &str) -> Self {
        Self::new(Fault::BadOption { name: name.into(), reason: reason.into() }, None)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.0.place {
            write!(out, "Line {line}, column {column}: ")?;
        }
        self.0.fault.fmt(out)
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
