//! Changes made on the page. They are stored with the board, so their form is a released format.

use serde::Deserialize;
use tsify::Tsify;

use crate::model::error::{Error, Fault};
use crate::model::limits::MAX_TICKS;
use crate::model::options::Options;
use crate::model::puzzle::{Board, Puzzle, Rules};
use crate::text::read::{self, Read};

#[derive(Deserialize, Tsify)]
pub struct Changes {
    /// Only `neighbours` and `toward` count, and only for Balls.
    rules: Options,
    edits: Vec<BoardEdit>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardEdit {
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

impl Changes {
    pub fn apply(&self, mut read: Read) -> Result<Read, Error> {
        if let Rules::Balls { neighbours, toward } = &mut read.puzzle.rules {
            *neighbours = self.rules.neighbours.unwrap_or_default();
            *toward = self.rules.toward.unwrap_or_default();
        }
        if self.edits.is_empty() {
            return Ok(read);
        }
        for edit in &self.edits {
            edit.apply(&mut read.puzzle)?;
        }
        // An edited board is written out afresh, so how its old text was read no longer matters.
        Ok(Read::from(read.puzzle))
    }
}

impl BoardEdit {
    fn apply(&self, puzzle: &mut Puzzle) -> Result<(), Error> {
        let board = &mut puzzle.board;
        let cell_count = board.heights.len();
        match (self, &mut puzzle.rules) {
            (Self::Height { cell, text }, _) if *cell < cell_count => {
                board.heights[*cell] = read::value(text)?;
            }
            (&Self::Swap(one, other), _) if one < cell_count && other < cell_count => {
                board.heights.swap(one, other);
            }
            (&Self::Marble(cell), Rules::Marbles { starts, .. }) if cell < cell_count => {
                toggle_marble(starts, cell as u32);
            }
            (Self::Ticks(text), Rules::Marbles { ticks, .. }) => *ticks = read_ticks(text)?,
            (&Self::DropHeader { row, column }, Rules::Balls { .. }) => {
                *board = without_header(board, row.into(), column.into())?;
            }
            _ => return Err(does_not_fit()),
        }
        Ok(())
    }
}

fn toggle_marble(starts: &mut Vec<u32>, cell: u32) {
    if starts.contains(&cell) {
        starts.retain(|&start| start != cell);
    } else {
        starts.push(cell);
    }
}

fn read_ticks(text: &str) -> Result<u32, Error> {
    let found = read::value(text)?;
    if found < 0 {
        return Err(Error::new(Fault::SizeTooSmall { found, least: 0 }, None));
    }
    if found as u64 > MAX_TICKS {
        return Err(Error::new(Fault::TooManyTicks, None));
    }
    Ok(found as u32)
}

fn without_header(board: &Board, top: usize, left: usize) -> Result<Board, Error> {
    if board.rows <= top || board.cols <= left {
        return Err(does_not_fit());
    }
    let mut heights = Vec::with_capacity(board.heights.len());
    for row in board.heights.chunks(board.cols).skip(top) {
        heights.extend_from_slice(&row[left..]);
    }
    Ok(Board { rows: board.rows - top, cols: board.cols - left, heights })
}

fn does_not_fit() -> Error {
    Error::option("edits", "an edit does not fit this board")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::write;

    const BALLS: &str = "2 3\n1 2 3\n4 5 6\n";
    const MARBLES: &str = "2 1 5\n1 2\n3 4\n1 1\n";

    /// Returns the edited board's text, or the code of the error.
    fn edited(text: &str, edits: Vec<BoardEdit>) -> Result<String, &'static str> {
        let rules = Options::default();
        let read = read::read(text.as_bytes(), &rules).unwrap();
        match (Changes { rules, edits }).apply(read) {
            Ok(read) => Ok(write::puzzle(&read.puzzle)),
            Err(error) => Err(error.code()),
        }
    }

    #[test]
    fn edits_are_made_in_order() {
        let edits = vec![
            BoardEdit::Height { cell: 0, text: "9".into() },
            BoardEdit::Swap(0, 5),
            BoardEdit::DropHeader { row: true, column: true },
        ];
        assert_eq!(edited(BALLS, edits).unwrap(), "1 2\n5 9\n");

        let edits = vec![BoardEdit::Marble(3), BoardEdit::Marble(0), BoardEdit::Ticks("7".into())];
        assert_eq!(edited(MARBLES, edits).unwrap(), "2 1 7\n1 2\n3 4\n2 2\n");
    }

    #[test]
    fn an_edit_that_does_not_fit_is_refused() {
        let drop_row = || BoardEdit::DropHeader { row: true, column: false };
        assert_eq!(edited(BALLS, vec![BoardEdit::Swap(0, 6)]), Err("option"));
        assert_eq!(edited(BALLS, vec![BoardEdit::Marble(0)]), Err("option"));
        assert_eq!(edited(BALLS, vec![drop_row(), drop_row()]), Err("option"));
        assert_eq!(edited(MARBLES, vec![BoardEdit::Ticks("1000000001".into())]), Err("too-large"));
        assert!(edited(MARBLES, vec![BoardEdit::Ticks("-1".into())]).is_err());
    }
}
