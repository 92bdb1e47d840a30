//! Solves Balls in steps that a mistake can replace. Each takes near-linear time, so that any board can
//! be checked.

use crate::engine::basins;
use crate::engine::flow::Flow;
use crate::model::puzzle::{Direction, Puzzle};

#[derive(Clone, Copy)]
pub struct BallsSolver {
    pub read: fn(Puzzle) -> Puzzle,
    /// Finds each cell's next cell. It is given `order`.
    pub choose: fn(Puzzle, &[Direction]) -> Flow,
    /// The order in which the neighbours are tried, for a way of choosing that depends on it.
    pub order: [Direction; 8],
    /// Turns the next cells into parents.
    pub link: fn(Flow) -> Flow,
    pub count: fn(Flow) -> Vec<u32>,
}

impl BallsSolver {
    pub const RIGHT: Self = Self {
        read: |puzzle| puzzle,
        choose: |puzzle, _| Flow::in_place(puzzle.board, &puzzle.rules),
        order: [(0, 0); 8],
        link: |flow| flow,
        count: basins::sizes,
    };

    pub fn solve(&self, puzzle: &Puzzle) -> Vec<u32> {
        let puzzle = (self.read)(puzzle.clone());
        let flow = (self.choose)(puzzle, &self.order);
        let parents = (self.link)(flow);
        (self.count)(parents)
    }
}
