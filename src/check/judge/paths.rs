//! Measures a board's paths, whose length explains most crashes and time-outs.

use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::model::puzzle::Puzzle;

/// A shorter path troubles no stack and no loop.
const LONG_PATH: u32 = 100;

#[derive(Clone, Copy)]
pub struct PathLengths {
    /// The longest path has this many moves.
    pub longest: u32,
    /// All the paths together have this many moves.
    pub all_moves: u64,
}

impl PathLengths {
    pub fn of(puzzle: &Puzzle) -> Self {
        let forest = Forest::new(&Flow::new(puzzle));
        Self { longest: forest.longest_path(), all_moves: forest.all_moves() }
    }

    /// Tells whether the longest path could overflow a stack, or make walking every ball slow.
    pub fn is_deep(self) -> bool {
        self.longest >= LONG_PATH
    }
}
