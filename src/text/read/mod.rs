//! From bytes to a [`Puzzle`]. `docs/input.md` gives the rules.
//!
//! ```text
//! decode → size_guard ─┬→ clean ────────────────────────────────────┬→ Table → layout → Puzzle
//!                  └→ typed → comments → brackets → labels → rows ┘
//! ```

mod ambiguity;
mod brackets;
mod cells;
mod clean;
mod comments;
mod digits;
mod formats;
mod grid;
mod labels;
mod layout;
mod number;
mod rows;
mod size_guard;
mod table;
mod typed_text;

use super::decode::decode;
use crate::messages::Message;
use crate::model::error::{Error, Fault};
use crate::model::limits::MAX_BYTES;
use crate::model::note::Note;
use crate::model::options::{Options, Problem, Reading};
use crate::model::puzzle::{Board, Puzzle, Rules};
use layout::Layout;
use table::{Flaw, Spot, Table};
use typed_text::{TypedText, ascii};

#[derive(Debug, PartialEq)]
pub struct Read {
    pub puzzle: Puzzle,
    pub reading: Reading,
    /// Other ways to read the same text.
    pub alternatives: Vec<Reading>,
    pub notes: Vec<Note>,
}

/// What reading the puzzle's own text would give.
impl From<Puzzle> for Read {
    fn from(puzzle: Puzzle) -> Self {
        let reading = puzzle.reading();
        Self { puzzle, reading, alternatives: Vec::new(), notes: Vec::new() }
    }
}

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::new(Fault::TooManyBytes, None)) } else { Ok(()) }
}

/// One value typed on its own, in any form that a board's cell may take.
pub fn value(text: &str) -> Result<i32, Error> {
    let typed = TypedText(text.trim());
    let simple = typed.simplify().map_err(|flaw| Error::new(flaw.fault, None))?;
    number::parse(ascii(&simple), ' ')
        .map_err(|bad| Error::new(bad.fault(typed.quote(0..simple.len())), None))
}

pub fn read(input: &[u8], options: &Options) -> Result<Read, Error> {
    check_size(input.len())?;
    let text = decode(input);
    let read = read_text(&text, options);
    // "Size : 2 3" above a whole board is only a label. Above bare rows, it is their size line.
    if read.is_err()
        && let Some(closed_up) = labels::with_signs_closed_up(&text)
        && let Ok(read) = read_text(&closed_up, options)
    {
        return Ok(read);
    }
    // "10,200, 30" is two values, unless the board's shape shows that a space was forgotten. A size
    // line that does not fit may pass for the first row of a grid with two columns.
    let may_be_misshapen = match &read {
        Ok(read) => !read.reading.size_line && read.reading.cols == 2,
        Err(error) => matches!(error.code(), "row-length" | "row-count"),
    };
    if may_be_misshapen
        && text.contains(", ")
        && let Ok(split) = read_text(&text.replace(", ", ","), options)
        && (read.is_err() || split.reading.size_line)
    {
        return Ok(split);
    }
    read
}

fn read_text(text: &str, options: &Options) -> Result<Read, Error> {
    let typed = TypedText(text);
    size_guard::check(typed).map_err(|flaw| refuse(typed, flaw))?;
    let table = match clean::scan(text.as_bytes()) {
        Some(table) => table,
        None => rows::scan(typed, |_| {}).map_err(|flaw| refuse(typed, flaw))?,
    };
    interpret(table, typed, options)
}

/// Reads clean text from a stream, without ever holding all of it. `None` if it is anything else:
/// the caller then reads it again for [`read`], which has the last word.
#[cfg(feature = "cli")]
pub fn read_clean(
    mut stream: impl std::io::Read,
    length: usize,
    options: &Options,
) -> Option<Read> {
    const PART: usize = 1 << 16;
    let (mut scanner, mut buffer, mut held) = (clean::Scanner::new(length), vec![0; PART], 0);
    loop {
        let count = stream.read(&mut buffer[held..]).ok()?;
        let filled = held + count;
        let whole = if count == 0 {
            filled
        } else {
            memchr::memrchr(b'\n', &buffer[..filled]).map_or(0, |at| at + 1)
        };
        scanner.lines(&buffer[..whole])?;
        buffer.copy_within(whole..filled, 0);
        held = filled - whole;
        if held == PART || scanner.value_count() as u64 > crate::model::limits::MAX_CELLS + 2 {
            return None;
        }
        if count == 0 {
            return interpret(scanner.finish()?, TypedText(""), options).ok();
        }
    }
}

fn interpret(table: Table, typed: TypedText, options: &Options) -> Result<Read, Error> {
    if options.problem == Some(Problem::Marbles) && options.size_line == Some(false) {
        return Err(Error::option("sizeLine", Message::new("option.hasSizeLine")));
    }
    let mut alternatives = layout::readings(&table);
    let layout = layout::choose(&table, options).map_err(|flaw| {
        let mut error = refuse(typed, flaw);
        error.0.readings.clone_from(&alternatives);
        error
    })?;
    let reading = layout.reading;
    alternatives.retain(|other| *other != reading);
    let quotes: Vec<_> = table.skipped.iter().map(|span| typed.gist(span.clone())).collect();
    let notes = [
        (!quotes.is_empty()).then(|| Note::SkippedText { text: quotes.join(" … ") }),
        (!reading.size_line).then_some(Note::NoSizeLine { rows: reading.rows, cols: reading.cols }),
        grid::maybe_header(&table, reading),
    ];
    let notes = notes.into_iter().flatten().collect();
    Ok(Read { puzzle: assemble(table, layout, options)?, reading, alternatives, notes })
}

fn assemble(table: Table, layout: Layout, options: &Options) -> Result<Puzzle, Error> {
    let Reading { rows, cols, .. } = layout.reading;
    let mut heights = table.values;
    heights.drain(..layout.first_height);
    if layout.index_column {
        let mut col = (0..=cols).cycle();
        heights.retain(|_| col.next() != Some(0));
    }
    heights.truncate(rows * cols);
    if heights.capacity() > heights.len() + heights.len() / 8 {
        heights.shrink_to_fit();
    }

    let for_balls_only = |name| Error::option(name, Message::new("option.forBalls"));
    let rules = match layout.marbles {
        Some(_) if options.neighbours.is_some() => return Err(for_balls_only("neighbours")),
        Some(_) if options.toward.is_some() => return Err(for_balls_only("toward")),
        Some(rules) => rules,
        None => Rules::Balls {
            neighbours: options.neighbours.unwrap_or_default(),
            toward: options.toward.unwrap_or_default(),
        },
    };
    Ok(Puzzle { board: Board { rows, cols, heights }, rules })
}

/// A table does not remember where its values stood, which would triple its size. So the text is
/// scanned again to find the ones at fault.
fn refuse(typed: TypedText, Flaw { fault, spot }: Flaw) -> Error {
    let span = match spot {
        Spot::Nowhere => return Error::new(fault, None),
        Spot::Text(span) => span,
        Spot::Values(wanted) => {
            let (mut index, mut span) = (0, 0..0);
            let _ = rows::scan(typed, |value| {
                if index == wanted.start {
                    span = value;
                } else if wanted.contains(&index) {
                    span.end = value.end;
                }
                index += 1;
            });
            span
        }
    };
    let mut error = Error::new(fault, Some(typed.place(span.clone())));
    error.0.excerpt = Some(typed.excerpt(span));
    error
}
