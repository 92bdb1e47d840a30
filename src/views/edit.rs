//! Changes made on the page. They are stored with the board, so their form is a released format.

use serde::Deserialize;
use tsify::Tsify;

use crate::model::error::{Error, Fault};
use crate::model::limits::MAX_TICKS;
use crate::model::options::Options;
use crate::model::puzzle::{Board, Puzzle, Rules};
use crate::text::read::{self, Read};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Height {
        cell: usize,
        text: String,
    },
    Swap(usize, usize),
    /// Places a marble on the cell, or removes the one that is there.
    Marble(usize),
    Ticks(String),
    /// Drops the first row, the first column, or both.
    DropHeader {
        row: bool,
        column: bool,
    },
}

#[derive(Deserialize, Tsify)]
pub struct Changes {
    /// Only `neighbours` and `toward` count, and only for Balls.
    rules: Options,
    edits: Vec<Edit>,
}

impl Changes {
    pub fn apply(&self, mut read: Read) -> Result<Read, Error> {
        if let Rules::Balls { neighbours, toward } = &mut read.puzzle.rules {
            *neighbours = self.rules.neighbours.unwrap_or_default();
            *toward = self.rules.toward.unwrap_or_default();
        }
        for edit in &self.edits {
            edit.apply(&mut read.puzzle)?;
        }
        // An edited board is written out afresh, so how its old text was read no longer matters.
        Ok(if self.edits.is_empty() { read } else { Read::from(read.puzzle) })
    }
}

impl Edit {
    fn apply(&self, Puzzle { board, rules }: &mut Puzzle) -> Result<(), Error> {
        let cells = board.heights.len();
        match (self, rules) {
            (Self::Height { cell, text }, _) if *cell < cells => {
                board.heights[*cell] = read::value(text)?
            }
            (&Self::Swap(one, other), _) if one.max(other) < cells => {
                board.heights.swap(one, other)
            }
            (&Self::Marble(cell), Rules::Marbles { starts, .. }) if cell < cells => {
                match starts.iter().position(|&start| start as usize == cell) {
                    Some(at) => drop(starts.remove(at)),
                    None => starts.push(cell as u32),
                }
            }
            (Self::Ticks(text), Rules::Marbles { ticks, .. }) => {
                *ticks = match read::value(text)? {
                    found @ ..0 => {
                        return Err(Error::new(Fault::SizeTooSmall { found, least: 0 }, None));
                    }
                    count if count as u64 > MAX_TICKS => {
                        return Err(Error::new(Fault::TooManyTicks, None));
                    }
                    count => count as u32,
                }
            }
            (&Self::DropHeader { row, column }, Rules::Balls { .. })
                if board.rows > row.into() && board.cols > column.into() =>
            {
                let (top, left) = (usize::from(row), usize::from(column));
                let kept = board.heights.chunks(board.cols).skip(top).flat_map(|row| &row[left..]);
                let heights = kept.copied().collect();
                *board = Board { rows: board.rows - top, cols: board.cols - left, heights };
            }
            _ => return Err(Error::option("edits", "an edit does not fit this board")),
        }
        Ok(())
    }
}
