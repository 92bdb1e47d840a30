//! What is right on a board, in the forms that a program's arrays are held against.

use std::ops::Range;

use crate::engine::forest::Peeled;
use crate::engine::simulation::Simulation;
use crate::model::puzzle::{Board, Puzzle};

pub struct Expected {
    pub simulation: Simulation,
    /// For each cell, this is where the cells that lead to it lie in depth-first order.
    upstream: Vec<Range<u32>>,
}

impl Expected {
    pub fn new(puzzle: Puzzle) -> Self {
        let simulation = Simulation::of(puzzle, Vec::new());
        let sizes = Peeled::new(simulation.next()).tree_size;
        let mut upstream = vec![0..0; sizes.len()];
        for (&cell, start) in simulation.forest.order(&simulation.flow).iter().zip(0..) {
            upstream[cell as usize] = start..start + sizes[cell as usize];
        }
        Self { simulation, upstream }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.simulation.puzzle
    }

    pub fn board(&self) -> &Board {
        &self.simulation.puzzle.board
    }

    pub fn cells(&self) -> usize {
        self.upstream.len()
    }

    pub fn last_tick(&self) -> u32 {
        self.simulation.last_tick()
    }

    pub fn next(&self, cell: usize) -> usize {
        self.simulation.next()[cell] as usize
    }

    /// Tells whether `other` is the cell itself or one of its neighbours.
    pub fn is_near(&self, cell: usize, other: usize) -> bool {
        cell == other || self.puzzle().neighbours(cell).any(|neighbour| neighbour == other)
    }

    /// Tells whether `other` is on the path of the cell's ball, which starts with the cell itself.
    pub fn leads(&self, cell: usize, other: usize) -> bool {
        self.upstream[other].contains(&self.upstream[cell].start)
    }

    pub fn counts_at(&self, tick: u32) -> Vec<i32> {
        self.simulation.balls_at(tick).into_iter().map(u32::cast_signed).collect()
    }

    pub fn final_counts(&self) -> Vec<i32> {
        self.counts_at(self.last_tick())
    }

    /// Gives the counts after one move, and before any collision is cleared.
    pub fn moved(&self, counts: &[i32]) -> Vec<i32> {
        let mut moved = vec![0; counts.len()];
        for (cell, count) in counts.iter().enumerate() {
            moved[self.next(cell)] += count;
        }
        moved
    }
}
