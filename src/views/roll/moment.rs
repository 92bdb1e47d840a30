//! Keeps the balls or marbles at the tick on show, and counts what that tick did.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;
use tsify::Tsify;

use crate::engine::chains::Chains;
use crate::engine::marbles::Marbles;
use crate::engine::simulation::Simulation;
use crate::model::options::Problem;

/// The page is told of this many piles.
const PILES_KEPT: usize = 256;
/// The fullest piles are sought among the roots and this many more, which is all of a judge's board.
const PILES_SEARCHED: usize = 250_000;

pub struct Moment {
    pub pieces: Pieces,
    pub facts: TickFacts,
}

pub enum Pieces {
    /// Each cell holds one ball. The chains are not built until the board is played.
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
    /// This many pairs of marbles swapped cells, and both survived.
    swaps: u32,
    /// This many are still on the board.
    left: u32,
    /// This many are on a root or in a loop.
    arrived: u32,
    /// This many cells hold anything.
    occupied: u32,
    /// The fullest cells as `[cell, count]`, fullest first.
    piles: Vec<(u32, u32)>,
}

impl Moment {
    pub fn new(simulation: &Simulation) -> Self {
        match simulation.puzzle.problem() {
            Problem::Balls => Self {
                pieces: Pieces::BallsAtStart,
                facts: TickFacts::of_balls_at_start(simulation),
            },
            Problem::Marbles => {
                let marbles = Marbles::new(simulation);
                let facts = TickFacts::of_marbles(simulation, &marbles, 0);
                Self { pieces: Pieces::Marbles(marbles), facts }
            }
        }
    }

    pub fn seek(&mut self, simulation: &Simulation, tick: u32) {
        let tick = tick.min(simulation.last_tick());
        if tick == self.facts.tick {
            return;
        }
        match &mut self.pieces {
            Pieces::BallsAtStart => {
                self.pieces = Pieces::Balls(Chains::new(&simulation.flow, &simulation.forest));
                self.seek(simulation, tick);
            }
            Pieces::Balls(chains) => {
                chains.seek(&simulation.flow, tick);
                self.facts.move_balls_to(tick, simulation, chains);
            }
            Pieces::Marbles(marbles) => {
                // The page also draws where they came from, so the tick before is kept too.
                marbles.seek(simulation, tick.saturating_sub(1));
                self.facts = TickFacts::of_marbles(simulation, marbles, tick);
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
        let tick_before = self.facts.tick.saturating_sub(1);
        match &self.pieces {
            Pieces::BallsAtStart => 1,
            Pieces::Balls(chains) => {
                chains.count_before(&simulation.flow, cell, &simulation.puzzle)
            }
            Pieces::Marbles(marbles) => marbles.board(tick_before)[cell].into(),
        }
    }
}

impl TickFacts {
    fn of_balls_at_start(simulation: &Simulation) -> Self {
        let cells = simulation.next().len() as u32;
        Self {
            left: cells,
            arrived: simulation.forest.at_depth[0],
            occupied: cells,
            piles: (0..cells).take(PILES_KEPT).map(|cell| (cell, 1)).collect(),
            ..Self::default()
        }
    }

    fn move_balls_to(&mut self, tick: u32, simulation: &Simulation, chains: &Chains) {
        // A ball arrives on the tick that is its cell's depth.
        let arriving_at = &simulation.forest.at_depth;
        let from = self.tick as usize;
        let to = tick as usize;
        if to > from {
            self.arrived += arriving_at[from + 1..=to].iter().sum::<u32>();
        } else {
            self.arrived -= arriving_at[to + 1..=from].iter().sum::<u32>();
        }
        let on_their_way = self.left - self.arrived;
        let root_count = arriving_at[0] as usize;
        self.tick = tick;
        self.moved = if tick == 0 { 0 } else { on_their_way + arriving_at[to] };
        self.occupied = chains.occupied;
        self.piles = fullest(chains.piles().take(root_count + PILES_SEARCHED));
    }

    fn of_marbles(simulation: &Simulation, marbles: &Marbles, tick: u32) -> Self {
        let left_before = marbles.left(tick.saturating_sub(1));
        let left = marbles.left(tick);
        // Marbles keep moving in their loop, unless the board is a single cell.
        let have_moved = tick > 0 && simulation.next().len() > 1;
        let cells = memchr::memchr_iter(1, marbles.board(tick)).take(PILES_KEPT);
        Self {
            tick,
            moved: if have_moved { left_before } else { 0 },
            vanished: left_before - left,
            swaps: simulation.swaps_on(tick),
            left,
            arrived: marbles.in_loops(simulation, tick),
            occupied: left,
            piles: cells.map(|cell| (cell as u32, 1)).collect(),
        }
    }
}

fn fullest(piles: impl Iterator<Item = (u32, u32)>) -> Vec<(u32, u32)> {
    let mut kept = BinaryHeap::new();
    let mut count_to_beat = 0;
    // The piles come from nested iterators, which `for_each` gets through more quickly than `for`.
    piles.for_each(|(cell, count)| {
        if count <= count_to_beat {
            return;
        }
        kept.push((Reverse(count), cell));
        if kept.len() > PILES_KEPT
            && let Some((Reverse(smallest), _)) = kept.pop()
        {
            count_to_beat = smallest;
        }
    });
    kept.into_sorted_vec().into_iter().map(|(Reverse(count), cell)| (cell, count)).collect()
}
