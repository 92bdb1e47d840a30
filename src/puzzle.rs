use crate::options::{Neighbours, Problem, Toward};

/// A grid of heights. Cells are numbered `row * cols + col`, from 0. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub heights: Vec<i32>,
}

impl Board {
    pub fn height_range(&self) -> (i32, i32) {
        let widen = |(low, high): (i32, i32), &height: &i32| (low.min(height), high.max(height));
        self.heights.iter().fold((i32::MAX, i32::MIN), widen)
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub rules: Rules,
}

impl Puzzle {
    pub fn problem(&self) -> Problem {
        match self.rules {
            Rules::Balls { .. } => Problem::Balls,
            Rules::Marbles { .. } => Problem::Marbles,
        }
    }
}
