//! Plays Marbles tick by tick, in steps that a mistake can replace.

use std::cmp::Reverse;

use crate::model::puzzle::{Direction, Puzzle};

/// A game that needs more moves and scanned cells than this is given up.
const MOST_WORK: usize = 20_000_000;

#[derive(Clone, Copy)]
pub struct MarblesSolver {
    /// Gives `None` if a marble starts off the board.
    pub starts: fn(&Puzzle) -> Option<Vec<u32>>,
    /// Of equal neighbours, the first in this order wins.
    pub order: [Direction; 4],
    /// It is given a marble's own height, and that of its largest neighbour.
    pub stays: fn(i32, i32) -> bool,
    pub most_ticks: u32,
    pub move_all: fn(&mut Game),
    /// After as many ticks as there are cells, every marble is in a loop, where no two can meet.
    pub settles: bool,
    /// Tells whether a cell on which so many have arrived keeps a marble.
    pub keeps_one: fn(u32) -> bool,
}

pub struct Game {
    /// The marbles on each cell.
    pub counts: Vec<u32>,
    /// The cells that may hold one.
    pub occupied: Vec<u32>,
    next: Vec<u32>,
}

impl MarblesSolver {
    pub const RIGHT: Self = Self {
        starts: |puzzle| Some(puzzle.starts().to_vec()),
        order: [(-1, 0), (1, 0), (0, -1), (0, 1)],
        stays: |_, _| false,
        most_ticks: u32::MAX,
        move_all: Game::move_together,
        settles: true,
        keeps_one: |arrived| arrived == 1,
    };

    /// Returns how many marbles are left.
    pub fn solve(&self, puzzle: &Puzzle, ticks: u32) -> Option<u32> {
        let cells = puzzle.board.heights.len();
        let occupied = (self.starts)(puzzle)?;
        let mut game = Game { counts: vec![0; cells], occupied, next: self.next_cells(puzzle) };
        for &cell in &game.occupied {
            game.counts[cell as usize] = 1;
        }
        let ticks_that_matter = if self.settles { ticks.min(cells as u32) } else { ticks };
        let mut work = 0;
        for _ in 0..ticks_that_matter.min(self.most_ticks) {
            if game.occupied.is_empty() {
                break;
            }
            if work >= MOST_WORK {
                return None;
            }
            (self.move_all)(&mut game);
            work += game.occupied.len();
            game.clear_collisions(self.keeps_one);
        }
        Some(game.occupied.len() as u32)
    }

    fn next_cells(&self, puzzle: &Puzzle) -> Vec<u32> {
        let heights = &puzzle.board.heights;
        let mut next = Vec::with_capacity(heights.len());
        for (cell, &height) in heights.iter().enumerate() {
            // Of equal neighbours, `min_by_key` takes the first and `max_by_key` would take the last.
            let neighbours = puzzle.board.neighbours(cell, &self.order);
            let best = neighbours.min_by_key(|&other| Reverse(heights[other])).unwrap_or(cell);
            next.push(if (self.stays)(height, heights[best]) { cell as u32 } else { best as u32 });
        }
        next
    }
}

impl Game {
    /// Moves one marble, and returns where it went.
    pub fn move_from(&mut self, from: u32) -> u32 {
        let to = self.next[from as usize];
        self.counts[from as usize] -= 1;
        self.counts[to as usize] += 1;
        to
    }

    fn move_together(&mut self) {
        for marble in 0..self.occupied.len() {
            self.occupied[marble] = self.move_from(self.occupied[marble]);
        }
    }

    fn clear_collisions(&mut self, keeps_one: fn(u32) -> bool) {
        let mut survivors = Vec::with_capacity(self.occupied.len());
        for &cell in &self.occupied {
            // Emptying each cell as it is met keeps a merged marble from being listed twice.
            if keeps_one(std::mem::take(&mut self.counts[cell as usize])) {
                survivors.push(cell);
            }
        }
        for &cell in &survivors {
            self.counts[cell as usize] = 1;
        }
        self.occupied = survivors;
    }
}
