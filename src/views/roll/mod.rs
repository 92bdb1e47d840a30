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

use crate::engine::simulation::Simulation;

pub use shades::SHADES;

const PILES_KEPT: usize = 256;

pub struct Moment {
    /// Per cell, its balls at this tick.
    pub balls: Vec<u32>,
    /// The same one tick earlier, which only gliding needs.
    before: Vec<u32>,
    before_tick: Option<u32>,
    pub facts: TickFacts,
    /// Per block of cells, its balls per cell; and the tick and block size that it is for.
    coarse: (Vec<u32>, Option<(u32, usize)>),
}

/// What one tick did.
#[derive(Clone, Default, Serialize, Tsify)]
pub struct TickFacts {
    tick: u32,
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
        let mut balls = Vec::new();
        simulation.count_balls(0, &mut balls);
        let facts = TickFacts::new(simulation, 0, &balls);
        Self { balls, before: Vec::new(), before_tick: None, facts, coarse: (Vec::new(), None) }
    }

    pub fn seek(&mut self, simulation: &Simulation, tick: u32) {
        let (from, tick) = (self.facts.tick, tick.min(simulation.last_tick()));
        if tick == from {
            return;
        }
        if self.before_tick.is_some() {
            std::mem::swap(&mut self.balls, &mut self.before);
            self.before_tick = Some(from);
        }
        simulation.count_balls(tick, &mut self.balls);
        self.facts = TickFacts::new(simulation, tick, &self.balls);
    }

    /// Makes [`Self::density`] ready for this block size.
    pub fn coarsen(&mut self, cols: usize, block: usize) {
        let (density, made_for) = &mut self.coarse;
        if block == 1
            || made_for.replace((self.facts.tick, block)) == Some((self.facts.tick, block))
        {
            return;
        }
        density.clear();
        let mut columns = vec![0; cols];
        // On a very wide board the product passes the 32 bits that wasm has for it.
        for band in self.balls.chunks(block.saturating_mul(cols)) {
            columns.fill(0);
            for row in band.chunks(cols) {
                columns.iter_mut().zip(row).for_each(|(sum, &count)| *sum += count);
            }
            let area = (block as u32).saturating_pow(2);
            density
                .extend(columns.chunks(block).map(|sums| sums.iter().sum::<u32>().div_ceil(area)));
        }
    }

    /// Per block of cells, row by row, its balls per cell. That is rounded up, so a lone ball shows.
    pub fn density(&self, block: usize) -> &[u32] {
        if block == 1 { &self.balls } else { &self.coarse.0 }
    }

    /// Counts the tick before this one, unless that is done. At tick 0 it is the same tick.
    pub fn before(&mut self, simulation: &Simulation) -> &[u32] {
        let wanted = self.facts.tick.saturating_sub(1);
        if self.before_tick.replace(wanted) != Some(wanted) {
            simulation.count_balls(wanted, &mut self.before);
        }
        &self.before
    }
}

impl TickFacts {
    fn new(simulation: &Simulation, tick: u32, balls: &[u32]) -> Self {
        let mut facts = Self { tick, ..Self::default() };
        // Marbles keep moving in their loop; a lone cell has none.
        let keeps_moving =
            simulation.next()[simulation.roots()[0] as usize] != simulation.roots()[0];
        for (start, &depth) in simulation.forest.depth.iter().enumerate() {
            let vanish = simulation.vanish_tick(start);
            facts.moved += u32::from(tick > 0 && vanish >= tick && (keeps_moving || depth >= tick));
            facts.vanished += u32::from(tick > 0 && vanish == tick);
            facts.left += u32::from(vanish > tick);
            facts.arrived += u32::from(vanish > tick && depth <= tick);
        }

        let mut fullest = BinaryHeap::new();
        let mut floor = 0;
        for (&count, cell) in balls.iter().zip(0_u32..) {
            facts.occupied += u32::from(count > 0);
            if count > floor {
                fullest.push((Reverse(count), cell));
                if fullest.len() > PILES_KEPT {
                    floor = fullest.pop().map_or(0, |(Reverse(smallest), _)| smallest);
                }
            }
        }
        let piles = fullest.into_sorted_vec().into_iter();
        facts.piles = piles.map(|(Reverse(count), cell)| (cell, count)).collect();
        facts
    }
}
