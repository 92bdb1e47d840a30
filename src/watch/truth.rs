//! What is right on a board, in the forms that a program's arrays are held against.

use crate::engine::forest::Peeled;
use crate::engine::simulation::Simulation;
use crate::judge::marking::{Marking, Verdict};
use crate::model::puzzle::{Board, Puzzle};

pub struct Truth {
    pub simulation: Simulation,
    /// Per cell, where the cells that lead to it lie in depth-first order.
    upstream: Vec<std::ops::Range<u32>>,
}

impl Truth {
    pub fn new(puzzle: Puzzle) -> Self {
        let simulation = Simulation::of(puzzle, Vec::new());
        let sizes = Peeled::new(simulation.next()).tree_size;
        let mut upstream = vec![0..0; sizes.len()];
        for (&cell, start) in simulation.forest.order(&simulation.flow).iter().zip(0..) {
            upstream[cell as usize] = start..start + sizes[cell as usize];
        }
        Self { simulation, upstream }
    }

    pub fn board(&self) -> &Board {
        &self.simulation.puzzle.board
    }

    pub fn piles_up(&self) -> bool {
        self.simulation.puzzle.piles_up()
    }

    pub fn cells(&self) -> usize {
        self.upstream.len()
    }

    pub fn next(&self, cell: usize) -> usize {
        self.simulation.next()[cell] as usize
    }

    /// Whether `other` is on the cell's path, which starts with the cell itself.
    pub fn leads(&self, cell: usize, other: usize) -> bool {
        let roots = self.simulation.roots();
        self.upstream[other].contains(&self.upstream[cell].start)
            || (self.simulation.flow.is_end(other) && roots[cell] == roots[other])
    }

    pub fn counts_at(&self, tick: u32) -> Vec<i32> {
        self.simulation.balls_at(tick).into_iter().map(u32::cast_signed).collect()
    }

    pub fn final_counts(&self) -> Vec<i32> {
        self.counts_at(self.simulation.last_tick())
    }

    /// After one move, and before any collision is cleared.
    pub fn moved(&self, counts: &[i32]) -> Vec<i32> {
        let mut moved = vec![0; counts.len()];
        counts.iter().enumerate().for_each(|(cell, count)| moved[self.next(cell)] += count);
        moved
    }

    /// Debug lines before the answer do not count.
    pub fn mark(&self, output: &[u8]) -> Marking {
        let puzzle = &self.simulation.puzzle;
        Marking::after_debug(puzzle, output).unwrap_or_else(|| Marking::new(puzzle, output))
    }

    pub fn is_answer(&self, output: &[u8]) -> bool {
        self.mark(output).verdict == Verdict::Right
    }

    /// Whether the output is these counts.
    pub fn prints(&self, output: &[u8], counts: &[i32]) -> bool {
        self.mark(output).given.iter().copied().eq(counts.iter().map(|&count| i64::from(count)))
    }
}
