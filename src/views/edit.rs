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

/// What an edit does to a puzzle. Making one gives the one that undoes it.
#[derive(Clone, Copy)]
pub enum Change {
    Heights([(usize, i32); 2]),
    /// At that place in the list of marbles.
    Marble {
        cell: u32,
        at: usize,
        is_placed: bool,
    },
    Ticks(u32),
    /// It cannot be undone; the board must be read again.
    DropHeader {
        top: usize,
        left: usize,
    },
}

/// A board as it was read, but for its puzzle, which has been edited.
pub struct Edited {
    pub read: Read,
    pub undo: Vec<Change>,
}

impl Changes {
    pub fn apply(&self, mut read: Read) -> Result<Edited, Error> {
        if let Rules::Balls { neighbours, toward } = &mut read.puzzle.rules {
            *neighbours = self.rules.neighbours.unwrap_or_default();
            *toward = self.rules.toward.unwrap_or_default();
        }
        let undo = self.edits.iter().map(|edit| Ok(edit.on(&read.puzzle)?.make(&mut read.puzzle)));
        Ok(Edited { undo: undo.collect::<Result<_, Error>>()?, read })
    }
}

impl Edit {
    pub fn on(&self, Puzzle { board, rules }: &Puzzle) -> Result<Change, Error> {
        let (heights, cells) = (&board.heights, board.heights.len());
        Ok(match (self, rules) {
            (Self::Height { cell, text }, _) if *cell < cells => {
                Change::Heights([(*cell, read::value(text)?); 2])
            }
            (&Self::Swap(one, other), _) if one.max(other) < cells => {
                Change::Heights([(one, heights[other]), (other, heights[one])])
            }
            (&Self::Marble(cell), Rules::Marbles { starts, .. }) if cell < cells => {
                let at = starts.iter().position(|&start| start as usize == cell);
                Change::Marble {
                    cell: cell as u32,
                    at: at.unwrap_or(starts.len()),
                    is_placed: at.is_none(),
                }
            }
            (Self::Ticks(text), Rules::Marbles { .. }) => match read::value(text)? {
                found @ ..0 => {
                    return Err(Error::new(Fault::SizeTooSmall { found, least: 0 }, None));
                }
                count if count as u64 > MAX_TICKS => {
                    return Err(Error::new(Fault::TooManyTicks, None));
                }
                count => Change::Ticks(count as u32),
            },
            (&Self::DropHeader { row, column }, Rules::Balls { .. })
                if board.rows > row.into() && board.cols > column.into() =>
            {
                Change::DropHeader { top: row.into(), left: column.into() }
            }
            _ => return Err(Error::option("edits", "an edit does not fit this board")),
        })
    }
}

impl Change {
    pub fn make(self, Puzzle { board, rules }: &mut Puzzle) -> Self {
        match (self, rules) {
            (Self::Heights(heights), _) => {
                let old = heights.map(|(cell, _)| (cell, board.heights[cell]));
                heights.into_iter().for_each(|(cell, height)| board.heights[cell] = height);
                Self::Heights(old)
            }
            (Self::Marble { cell, at, is_placed }, Rules::Marbles { starts, .. }) => {
                if is_placed {
                    starts.insert(at, cell)
                } else {
                    _ = starts.remove(at)
                }
                Self::Marble { cell, at, is_placed: !is_placed }
            }
            (Self::Ticks(count), Rules::Marbles { ticks, .. }) => {
                Self::Ticks(std::mem::replace(ticks, count))
            }
            (Self::DropHeader { top, left }, _) => {
                let kept = board.heights.chunks(board.cols).skip(top).flat_map(|row| &row[left..]);
                let heights = kept.copied().collect();
                *board = Board { rows: board.rows - top, cols: board.cols - left, heights };
                self
            }
            (_, Rules::Balls { .. }) => self,
        }
    }

    /// `None` if it bears on the whole board.
    pub fn cells(self) -> Option<[usize; 2]> {
        match self {
            Self::Heights(heights) => Some(heights.map(|(cell, _)| cell)),
            Self::Marble { cell, .. } => Some([cell as usize; 2]),
            Self::Ticks(_) | Self::DropHeader { .. } => None,
        }
    }
}
