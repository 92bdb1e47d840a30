//! What Roll shows: the board at one tick.

pub mod basins;
pub mod path;
pub mod pixels;
pub mod shades;
pub mod streams;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;
use tsify::Tsify;

use crate::engine::chains::Chains;
use crate::engine::marbles::Marbles;
use crate::engine::simulation::Simulation;

pub use shades::SHADES;

const PILES_KEPT: usize = 256;
/// The fullest piles are sought among the roots and this many more, which is all of a judge's board.
const PILES_SEARCHED: usize = 250_000;

pub struct Moment {
    pub pieces: Pieces,
    pub facts: TickFacts,
}

pub enum Pieces {
    /// One on each cell. What playing needs is not built yet.
    BallsAtStart,
    Balls(Chains),
    Marbles(Marbles),
}

/// What one tick did.
#[derive(Default, Serialize, Tsify)]
pub struct TickFacts {
    pub tick: u32,
    moved: u32,
    vanished: u32,
    /// Still on the board.
    left: u32,
    /// On a root or in a loop.
    arrived: u32,
    /// Cells that hold anything.
    occupied: u32,
    /// The fullest cells as `[cell, count]`, fullest first.
    piles: Vec<(u32, u32)>,
}

impl Moment {
    pub fn new(simulation: &Simulation) -> Self {
        if !simulation.puzzle.piles_up() {
            let marbles = Marbles::new(simulation);
            let facts = count_marbles(simulation, &marbles, 0);
            return Self { pieces: Pieces::Marbles(marbles), facts };
        }
        let (left, arrived) = (simulation.next().len() as u32, simulation.forest.at_depth[0]);
        let piles = fullest((0..left).map(|cell| (cell, 1)).take(PILES_KEPT));
        let facts = TickFacts { left, arrived, occupied: left, piles, ..TickFacts::default() };
        Self { pieces: Pieces::BallsAtStart, facts }
    }

    pub fn seek(&mut self, simulation: &Simulation, tick: u32) {
        let (from, tick) = (self.facts.tick, tick.min(simulation.last_tick()));
        match &mut self.pieces {
            _ if tick == from => {}
            Pieces::BallsAtStart => {
                self.pieces = Pieces::Balls(Chains::new(&simulation.flow, &simulation.forest));
                self.seek(simulation, tick);
            }
            Pieces::Balls(chains) => {
                chains.seek(&simulation.flow, tick);
                let (facts, at_depth) = (&mut self.facts, &simulation.forest.at_depth);
                let between: u32 =
                    at_depth[from.min(tick) as usize + 1..=from.max(tick) as usize].iter().sum();
                facts.arrived =
                    if tick > from { facts.arrived + between } else { facts.arrived - between };
                facts.moved =
                    if tick > 0 { facts.left - facts.arrived + at_depth[tick as usize] } else { 0 };
                facts.piles = fullest(chains.piles().take(at_depth[0] as usize + PILES_SEARCHED));
                (facts.tick, facts.occupied) = (tick, chains.occupied);
            }
            Pieces::Marbles(marbles) => {
                marbles.seek(simulation, tick.saturating_sub(1));
                self.facts = count_marbles(simulation, marbles, tick);
            }
        }
    }

    #[inline(always)]
    pub fn count(&self, cell: usize) -> u32 {
        match &self.pieces {
            Pieces::BallsAtStart => 1,
            Pieces::Balls(chains) => chains.count(cell),
            Pieces::Marbles(marbles) => marbles.board(self.facts.tick)[cell].into(),
        }
    }

    /// At tick 0, the tick before is the same tick.
    pub fn count_before(&self, simulation: &Simulation, cell: usize) -> u32 {
        match &self.pieces {
            Pieces::BallsAtStart => 1,
            Pieces::Balls(chains) => {
                chains.count_before(&simulation.flow, cell, &simulation.puzzle)
            }
            Pieces::Marbles(marbles) => {
                marbles.board(self.facts.tick.saturating_sub(1))[cell].into()
            }
        }
    }
}

fn count_marbles(simulation: &Simulation, marbles: &Marbles, tick: u32) -> TickFacts {
    let (before, left) = (marbles.left(tick.saturating_sub(1)), marbles.left(tick));
    let occupied = memchr::memchr_iter(1, marbles.board(tick)).take(PILES_KEPT);
    TickFacts {
        tick,
        // They keep moving in their loop, but a lone cell has none.
        moved: if tick > 0 && simulation.next().len() > 1 { before } else { 0 },
        vanished: before - left,
        left,
        arrived: marbles.in_loops(simulation, tick),
        occupied: left,
        piles: occupied.map(|cell| (cell as u32, 1)).collect(),
    }
}

fn fullest(piles: impl Iterator<Item = (u32, u32)>) -> Vec<(u32, u32)> {
    let (mut kept, mut floor) = (BinaryHeap::new(), 0);
    piles.for_each(|(cell, count)| {
        if count > floor {
            kept.push((Reverse(count), cell));
            if kept.len() > PILES_KEPT {
                floor = kept.pop().map_or(0, |(Reverse(smallest), _)| smallest);
            }
        }
    });
    kept.into_sorted_vec().into_iter().map(|(Reverse(count), cell)| (cell, count)).collect()
}
