//! Marbles at any tick, with no work for one that has settled in its loop.
//!
//! A loop repeats every two ticks. So even and odd ticks have a board each, and a marble that will
//! never collide is simply left on both.

use super::collisions::NEVER;
use super::simulation::Simulation;

pub struct Marbles {
    /// By a tick's parity, 1 for each cell that holds a marble. They show `tick` and the one after.
    boards: [Vec<u8>; 2],
    tick: u32,
    /// Those that are on their way to a loop at `tick`, or that will yet vanish.
    unsettled: Vec<Marble>,
    settled: u32,
}

#[derive(Clone, Copy)]
struct Marble {
    cell: u32,
    vanish: u32,
}

impl Marbles {
    pub fn new(simulation: &Simulation) -> Self {
        let boards = [(); 2].map(|()| vec![0; simulation.next().len()]);
        let mut marbles = Self { boards, tick: 0, unsettled: Vec::new(), settled: 0 };
        marbles.place_all(simulation);
        marbles
    }

    /// Afterwards, `tick` and the one after it can be asked about.
    pub fn seek(&mut self, simulation: &Simulation, tick: u32) {
        // By then all have settled or vanished.
        let tick = tick.min(simulation.forest.longest_path());
        let is_near = |ticks| u64::from(ticks) * self.unsettled.len() as u64 <= self.cell_count();
        if tick.checked_sub(self.tick).is_some_and(is_near) {
            while self.tick < tick && !self.unsettled.is_empty() {
                self.step(simulation);
            }
            self.tick = tick;
        } else {
            self.boards.iter_mut().for_each(|board| board.fill(0));
            self.unsettled.clear();
            (self.tick, self.settled) = (tick, 0);
            self.place_all(simulation);
        }
    }

    pub fn board(&self, tick: u32) -> &[u8] {
        &self.boards[tick as usize % 2]
    }

    pub fn left(&self, tick: u32) -> u32 {
        self.settled + self.unsettled.iter().filter(|marble| marble.vanish > tick).count() as u32
    }

    pub fn in_loops(&self, simulation: &Simulation, tick: u32) -> u32 {
        let depth = |marble: &Marble| simulation.forest.depth[marble.cell as usize];
        let has_arrived =
            |marble: &&Marble| marble.vanish > tick && depth(marble) <= tick - self.tick;
        self.settled + self.unsettled.iter().filter(has_arrived).count() as u32
    }

    fn cell_count(&self) -> u64 {
        self.boards[0].len() as u64
    }

    fn place_all(&mut self, simulation: &Simulation) {
        let tick = self.tick;
        let mut place = |start, cell: usize| {
            let vanish = simulation.vanish_tick(start);
            if vanish > tick {
                self.boards[tick as usize % 2][cell] = 1;
                self.unsettled.push(Marble { cell: cell as u32, vanish });
            }
        };
        match tick {
            0 => (0..simulation.next().len()).for_each(|cell| place(cell, cell)),
            _ => simulation.forest.places_at(&simulation.flow, tick, place),
        }
        self.look_ahead(simulation);
    }

    fn step(&mut self, simulation: &Simulation) {
        let board = &mut self.boards[self.tick as usize % 2];
        for Marble { cell, .. } in &mut self.unsettled {
            board[*cell as usize] = 0;
            *cell = simulation.next()[*cell as usize];
        }
        self.tick += 1;
        self.look_ahead(simulation);
    }

    /// Fills the next tick's board, and lets go of those that have vanished or settled.
    fn look_ahead(&mut self, simulation: &Simulation) {
        let board = &mut self.boards[(self.tick as usize + 1) % 2];
        self.unsettled.retain(|&Marble { cell, vanish }| {
            board[simulation.next()[cell as usize] as usize] |= u8::from(vanish > self.tick + 1);
            let has_settled = vanish == NEVER && simulation.forest.depth[cell as usize] == 0;
            self.settled += u32::from(has_settled);
            vanish > self.tick && !has_settled
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    #[test]
    fn any_order_of_ticks_gives_what_moving_every_marble_does() {
        let (mut dice, problem) = (Dice::new(7), Problem::Marbles);
        for (&shape, seed) in Shape::all_for(problem).iter().cycle().zip(0..200) {
            let side = 1 + seed % 13;
            let marbles = Some(1 + dice.below((side * side) as usize) as u64);
            let recipe = Recipe { problem, seed, marbles, ..Recipe::new(shape, side, side) };
            let simulation = Simulation::of(puzzle(&recipe).unwrap(), Vec::new());
            let next = simulation.next();
            let mut boards = vec![vec![0; next.len()]];
            simulation.puzzle.starts().iter().for_each(|&cell| boards[0][cell as usize] = 1);
            let last = simulation.forest.longest_path() as usize + 4;
            for tick in 0..=last {
                let mut landed = vec![0; next.len()];
                next.iter().zip(&boards[tick]).for_each(|(&to, held)| landed[to as usize] += held);
                boards.push(landed.into_iter().map(|count| u8::from(count == 1)).collect());
            }
            let mut marbles = Marbles::new(&simulation);
            for sought in (0..=last).chain((0..12).map(|_| dice.below(last + 1))) {
                marbles.seek(&simulation, sought as u32);
                for (board, tick) in boards[sought..][..2].iter().zip(sought as u32..) {
                    let held = || (0..next.len()).filter(|&cell| board[cell] == 1);
                    let looping = held().filter(|&cell| next[next[cell] as usize] as usize == cell);
                    assert_eq!(marbles.board(tick), board, "{seed} at {tick}");
                    assert_eq!(marbles.left(tick) as usize, held().count());
                    assert_eq!(marbles.in_loops(&simulation, tick) as usize, looping.count());
                }
            }
        }
    }
}
