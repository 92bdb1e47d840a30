//! Plays Marbles tick by tick, with a mistake.

use std::cmp::Reverse;

use super::Variant;
use crate::model::puzzle::{Puzzle, Rules};

/// A variant that needs more moves and scanned cells than this is given up, and so is never named.
const MOST_WORK: usize = 20_000_000;

pub struct Game {
    /// Each cell holds this many marbles.
    pub board: Vec<u32>,
    /// These are the last tick's moves, as `(from, to)`.
    pub moves: Vec<(u32, u32)>,
    next: Vec<u32>,
    occupied: Vec<u32>,
    movement: Movement,
    /// Marbles that meet become one, where they should vanish.
    merges: bool,
    ticks_left: u32,
    work: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Movement {
    Together,
    /// The marbles are moved on the board that is being scanned.
    InPlace {
        moves_from_piles: bool,
    },
}

impl Game {
    /// With no variant, it follows the right rules. Returns `None` if a marble starts off the board.
    pub fn new(puzzle: &Puzzle, variants: &[Variant]) -> Option<Self> {
        let Rules::Marbles { ticks, .. } = puzzle.rules else { return None };
        let cells = puzzle.board.heights.len();
        let occupied = starts_with(puzzle, variants)?;
        let mut board = vec![0; cells];
        for &cell in &occupied {
            board[cell as usize] = 1;
        }
        let mut movement = Movement::Together;
        for variant in variants {
            if let Variant::InPlace { moves_from_piles } = *variant {
                movement = Movement::InPlace { moves_from_piles };
            }
        }
        let ticks_left = if variants.contains(&Variant::OneTick) {
            ticks.min(1)
        } else if movement == Movement::Together {
            // By then every marble is in a loop, where no two can meet.
            ticks.min(cells as u32)
        } else {
            ticks
        };
        Some(Self {
            board,
            moves: Vec::new(),
            next: next_cells_with(puzzle, variants),
            occupied,
            movement,
            merges: variants.contains(&Variant::Merges),
            ticks_left,
            work: 0,
        })
    }

    /// Returns how many marbles are left at the end, unless that takes too much work.
    pub fn finish(mut self) -> Option<u32> {
        while self.is_running() {
            self.tick();
        }
        self.is_over().then_some(self.occupied.len() as u32)
    }

    pub fn is_running(&self) -> bool {
        !self.is_over() && self.work < MOST_WORK
    }

    /// Does nothing once the ticks are used up.
    pub fn tick(&mut self) {
        self.moves.clear();
        if self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        match self.movement {
            Movement::Together => self.move_together(),
            Movement::InPlace { moves_from_piles } => self.move_in_place(moves_from_piles),
        }
        self.work += self.occupied.len();
        self.clear_collisions();
    }

    fn is_over(&self) -> bool {
        self.ticks_left == 0 || self.occupied.is_empty()
    }

    fn move_together(&mut self) {
        for marble in 0..self.occupied.len() {
            self.occupied[marble] = self.move_from(self.occupied[marble]);
        }
    }

    fn move_in_place(&mut self, moves_from_piles: bool) {
        let cells = 0..self.board.len() as u32;
        for cell in cells.clone() {
            let count = self.board[cell as usize];
            if count == 1 || (count > 1 && moves_from_piles) {
                self.move_from(cell);
            }
        }
        // A marble may have moved many times, so any cell may hold one now.
        self.occupied = cells.collect();
    }

    /// Moves one marble, and returns where it went.
    fn move_from(&mut self, from: u32) -> u32 {
        let to = self.next[from as usize];
        self.board[from as usize] -= 1;
        self.board[to as usize] += 1;
        self.moves.push((from, to));
        to
    }

    fn clear_collisions(&mut self) {
        let mut survivors = Vec::with_capacity(self.occupied.len());
        for &cell in &self.occupied {
            // Emptying each cell as it is met keeps a merged marble from being listed twice.
            let count = std::mem::take(&mut self.board[cell as usize]);
            if count == 1 || (count > 1 && self.merges) {
                survivors.push(cell);
            }
        }
        for &cell in &survivors {
            self.board[cell as usize] = 1;
        }
        self.occupied = survivors;
    }
}

fn starts_with(puzzle: &Puzzle, variants: &[Variant]) -> Option<Vec<u32>> {
    if !variants.contains(&Variant::ZeroBased) {
        return Some(puzzle.starts().to_vec());
    }
    let side = puzzle.board.cols as u32;
    let mut starts = Vec::new();
    for start in puzzle.starts() {
        let row = start / side + 1;
        let col = start % side + 1;
        if row >= side || col >= side {
            return None;
        }
        starts.push(row * side + col);
    }
    Some(starts)
}

fn next_cells_with(puzzle: &Puzzle, variants: &[Variant]) -> Vec<u32> {
    let heights = &puzzle.board.heights;
    let mut order = puzzle.rules.directions();
    for variant in variants {
        if let Variant::TieOrder(wrong_order) = variant {
            order = wrong_order;
        }
    }
    let stays_unless_higher = variants.contains(&Variant::StaysOnPeak);
    let stays_if_lower = variants.contains(&Variant::StaysAboveAll);
    let mut next = Vec::with_capacity(heights.len());
    for (cell, &height) in heights.iter().enumerate() {
        // Of equal neighbours, `min_by_key` takes the first and `max_by_key` would take the last.
        let neighbours = puzzle.board.neighbours(cell, order);
        let best = neighbours.min_by_key(|&other| Reverse(heights[other])).unwrap_or(cell);
        let stays = (stays_unless_higher && heights[best] <= height)
            || (stays_if_lower && heights[best] < height);
        next.push(if stays { cell as u32 } else { best as u32 });
    }
    next
}
