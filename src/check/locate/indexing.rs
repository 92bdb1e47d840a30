//! The ways in which a program's array can lie on the board.

use super::log::Value;
use crate::model::puzzle::Board;

/// How a program names a cell: as a pair, or as `row * stride + column + plus`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    /// What the first row and column are called.
    pub first: i64,
    stride: Stride,
    plus: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stride {
    ColumnsAnd(i64),
    Fixed(i64),
}

const FIXED_STRIDES: [i64; 8] = [1000, 500, 501, 512, 1001, 1024, 100, 10_000];

impl Encoding {
    pub const PLAIN: Self = Self { first: 0, stride: Stride::ColumnsAnd(0), plus: 0 };
    const CELLS_FROM_ONE: Self = Self { plus: 1, ..Self::PLAIN };
    const ROWS_FROM_ONE: Self = Self { first: 1, ..Self::PLAIN };

    /// The likeliest come first.
    pub fn all() -> Vec<Self> {
        let mut codes = vec![Self::PLAIN, Self::CELLS_FROM_ONE, Self::ROWS_FROM_ONE];
        let mut strides = vec![Stride::ColumnsAnd(1), Stride::ColumnsAnd(2)];
        strides.extend(FIXED_STRIDES.map(Stride::Fixed));
        for stride in strides {
            codes.push(Self { first: 0, stride, plus: 0 });
            codes.push(Self { first: 1, stride, plus: 0 });
        }
        codes
    }

    pub fn cell(self, value: Value, board: &Board) -> Option<usize> {
        match value {
            Value::Pair(row, col) => {
                cell_on(board, i64::from(row) - self.first, i64::from(col) - self.first)
            }
            Value::Number(number) => {
                let stride = match self.stride {
                    Stride::ColumnsAnd(more) => board.cols as i64 + more,
                    Stride::Fixed(stride) => stride,
                };
                let number = i64::from(number) - self.plus - self.first * (stride + 1);
                cell_on(board, number.div_euclid(stride), number.rem_euclid(stride))
            }
            Value::Absent | Value::Text(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Indexing {
    /// Indexed by row and column, and the board's first cell is at `[top][left]`.
    Grid { top: i64, left: i64 },
    /// Indexed by a cell's number.
    Flat(Encoding),
    /// A list of cells. A cell's value is how often it is listed.
    Positions(Encoding),
}

impl Indexing {
    pub const PLAIN: Self = Self::Grid { top: 0, left: 0 };
    pub const LISTS: [Self; 3] = [
        Self::Positions(Encoding::PLAIN),
        Self::Positions(Encoding::ROWS_FROM_ONE),
        Self::Positions(Encoding::CELLS_FROM_ONE),
    ];

    /// These have an entry for each cell. The likeliest come first.
    pub fn all_by_cell() -> Vec<Self> {
        let mut indexings = Vec::new();
        for (top, left) in [(0, 0), (1, 1), (1, 0), (0, 1)] {
            indexings.push(Self::Grid { top, left });
        }
        indexings.extend(Encoding::all().into_iter().map(Self::Flat));
        indexings
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Positions(_))
    }

    /// Gives what the first row and column are called, if they are called the same.
    pub fn first(self) -> Option<i64> {
        match self {
            Self::Grid { top, left } => (top == left).then_some(top),
            Self::Flat(code) | Self::Positions(code) => Some(code.first),
        }
    }

    pub fn cell_at(self, key: Value, board: &Board) -> Option<usize> {
        match (self, key) {
            (Self::Grid { top, left }, Value::Pair(row, col)) => {
                cell_on(board, i64::from(row) - top, i64::from(col) - left)
            }
            (Self::Flat(code), Value::Number(_)) => code.cell(key, board),
            _ => None,
        }
    }
}

fn cell_on(board: &Board, row: i64, col: i64) -> Option<usize> {
    let cols = board.cols as i64;
    let is_inside = (0..board.rows as i64).contains(&row) && (0..cols).contains(&col);
    is_inside.then(|| (row * cols + col) as usize)
}
