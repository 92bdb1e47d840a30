use wide::i32x8;

use crate::model::options::{Neighbours, Problem, Reading, Toward};

/// Rows down and columns right.
pub type Direction = (isize, isize);

// Each list is in tie order: the first of equal neighbours wins.
const BALLS_EIGHT: [Direction; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const BALLS_FOUR: [Direction; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const MARBLES: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A grid of heights. Cells are numbered `row * cols + col`, from 0. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub heights: Vec<i32>,
}

impl Board {
    pub fn neighbours(&self, cell: usize, directions: &[Direction]) -> impl Iterator<Item = usize> {
        let Board { rows, cols, .. } = *self;
        let (row, col) = (cell / cols, cell % cols);
        directions.iter().filter_map(move |&(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < rows && col < cols).then(|| row * cols + col)
        })
    }

    pub fn height_range(&self) -> (i32, i32) {
        let (groups, rest) = self.heights.as_chunks::<8>();
        let [mut low, mut high] = [i32x8::splat(self.heights[0]); 2];
        for &group in groups {
            (low, high) = (low.min(group.into()), high.max(group.into()));
        }
        let widen = |(low, high): (i32, i32), &height: &i32| (low.min(height), high.max(height));
        low.as_array().iter().chain(high.as_array()).chain(rest).fold((i32::MAX, i32::MIN), widen)
    }

    /// Characters in the longest height.
    pub fn height_length(&self) -> usize {
        let (low, high) = self.height_range();
        low.to_string().len().max(high.to_string().len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    Balls {
        neighbours: Neighbours,
        toward: Toward,
    },
    /// `starts` are distinct cells.
    Marbles {
        starts: Vec<u32>,
        ticks: u32,
    },
}

impl Rules {
    pub const JUDGE_BALLS: Self =
        Self::Balls { neighbours: Neighbours::Eight, toward: Toward::Lowest };

    pub fn toward(&self) -> Toward {
        match *self {
            Self::Balls { toward, .. } => toward,
            Self::Marbles { .. } => Toward::Highest,
        }
    }

    pub fn directions(&self) -> &'static [Direction] {
        match self {
            Self::Balls { neighbours: Neighbours::Eight, .. } => &BALLS_EIGHT,
            Self::Balls { neighbours: Neighbours::Four, .. } => &BALLS_FOUR,
            Self::Marbles { .. } => &MARBLES,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub rules: Rules,
}

impl Puzzle {
    /// In tie order.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.board.neighbours(cell, self.rules.directions())
    }

    /// Of its own text.
    pub fn reading(&self) -> Reading {
        let Board { rows, cols, .. } = self.board;
        Reading { problem: self.problem(), size_line: true, rows, cols }
    }

    /// Balls do. Marbles that meet vanish.
    pub fn piles_up(&self) -> bool {
        self.problem() == Problem::Balls
    }

    /// Of the marbles; none for Balls.
    pub fn starts(&self) -> &[u32] {
        if let Rules::Marbles { starts, .. } = &self.rules { starts } else { &[] }
    }

    pub fn problem(&self) -> Problem {
        match self.rules {
            Rules::Balls { .. } => Problem::Balls,
            Rules::Marbles { .. } => Problem::Marbles,
        }
    }
}
