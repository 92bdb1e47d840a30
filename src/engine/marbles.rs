//! Marbles at any tick, with no work for one that has settled in its loop.
//!
//! A loop repeats every two ticks. So even and odd ticks have a board each, and a marble that will
//! never collide is simply left on both.

use super::collisions::NEVER;
use super::simulation::Simulation;

pub struct Marbles {
    /// These show `tick` and the one after, indexed by parity. A cell that holds a marble is 1.
    boards: [Vec<u8>; 2],
    tick: u32,
    /// These marbles are on their way to a loop at `tick`, or will yet vanish.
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
        if !self.is_quicker_to_step_to(tick) {
            self.start_again_at(simulation, tick);
            return;
        }
        while self.tick < tick && !self.unsettled.is_empty() {
            self.step(simulation);
        }
        self.tick = tick;
    }

    pub fn board(&self, tick: u32) -> &[u8] {
        &self.boards[tick as usize % 2]
    }

    pub fn left(&self, tick: u32) -> u32 {
        let unsettled = self.unsettled.iter().filter(|marble| marble.vanish > tick).count();
        self.settled + unsettled as u32
    }

    pub fn in_loops(&self, simulation: &Simulation, tick: u32) -> u32 {
        let moves = tick - self.tick;
        let mut count = self.settled;
        for marble in &self.unsettled {
            if marble.vanish > tick && simulation.forest.depth[marble.cell as usize] <= moves {
                count += 1;
            }
        }
        count
    }

    /// A step visits each unsettled marble, and starting again visits each cell.
    fn is_quicker_to_step_to(&self, tick: u32) -> bool {
        let Some(steps) = tick.checked_sub(self.tick) else { return false };
        u64::from(steps) * self.unsettled.len() as u64 <= self.boards[0].len() as u64
    }

    fn start_again_at(&mut self, simulation: &Simulation, tick: u32) {
        for board in &mut self.boards {
            board.fill(0);
        }
        self.unsettled.clear();
        self.settled = 0;
        self.tick = tick;
        self.place_all(simulation);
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
        if tick == 0 {
            for cell in 0..simulation.next().len() {
                place(cell, cell);
            }
        } else {
            simulation.forest.places_at(&simulation.flow, tick, place);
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
        let next_board = &mut self.boards[(self.tick as usize + 1) % 2];
        let mut kept = 0;
        for index in 0..self.unsettled.len() {
            let marble = self.unsettled[index];
            let cell = marble.cell as usize;
            let survives_the_move = marble.vanish > self.tick + 1;
            next_board[simulation.next()[cell] as usize] |= u8::from(survives_the_move);
            if marble.vanish == NEVER && simulation.forest.depth[cell] == 0 {
                self.settled += 1;
            } else if marble.vanish > self.tick {
                self.unsettled[kept] = marble;
                kept += 1;
            }
        }
        self.unsettled.truncate(kept);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    #[test]
    fn any_order_of_ticks_gives_what_moving_every_marble_does() {
        let mut dice = Dice::new(7);
        let problem = Problem::Marbles;
        for (&shape, seed) in Shape::all_for(problem).iter().cycle().zip(0..200) {
            let side = 1 + seed % 13;
            let marbles = Some(1 + dice.below((side * side) as usize) as u64);
            let recipe = Recipe { problem, seed, marbles, ..Recipe::new(shape, side, side) };
            let simulation = Simulation::of(puzzle(&recipe).unwrap(), Vec::new());
            let next = simulation.next();
            let mut boards = vec![vec![0; next.len()]];
            for &cell in simulation.puzzle.starts() {
                boards[0][cell as usize] = 1;
            }
            let last = simulation.forest.longest_path() as usize + 4;
            for tick in 0..=last {
                let mut landed = vec![0; next.len()];
                for (&to, held) in next.iter().zip(&boards[tick]) {
                    landed[to as usize] += held;
                }
                boards.push(landed.into_iter().map(|count| u8::from(count == 1)).collect());
            }
            assert_eq!(simulation.swaps_on(0), 0);
            for tick in 1..boards.len() {
                let stays_held = |cell: usize| boards[tick - 1][cell] + boards[tick][cell] == 2;
                let mut swaps = 0;
                for (cell, &to) in next.iter().enumerate() {
                    let to = to as usize;
                    let is_loop = cell < to && next[to] as usize == cell;
                    swaps += u32::from(is_loop && stays_held(cell) && stays_held(to));
                }
                assert_eq!(simulation.swaps_on(tick as u32), swaps, "{seed} at {tick}");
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
