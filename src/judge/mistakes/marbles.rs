//! Marbles, played tick by tick with a mistake.

use super::Variant;
use crate::model::puzzle::{Puzzle, Rules};

/// Moves and scanned cells. A variant that needs more is not run, and so is never named.
const BUDGET: usize = 20_000_000;

pub struct Game {
    merges: bool,
    /// If it moves marbles in place: whether also off a pile.
    in_place: Option<bool>,
    next: Vec<u32>,
    /// Per cell, its marbles.
    pub board: Vec<u32>,
    occupied: Vec<u32>,
    /// The last tick's moves, as `(from, to)`.
    pub moves: Vec<(u32, u32)>,
    ticks_left: u32,
    work: usize,
}

impl Game {
    /// With no variant, the right rules. `None` if a marble would start off the board.
    pub fn new(puzzle: &Puzzle, variants: &[Variant]) -> Option<Self> {
        let Rules::Marbles { starts, ticks } = &puzzle.rules else { return None };
        let (heights, side) = (&puzzle.board.heights, puzzle.board.cols as u32);
        let has = |variant| variants.contains(&variant);
        let (mut order, mut in_place) = (puzzle.rules.directions(), None);
        for variant in variants {
            match variant {
                Variant::TieOrder(own) => order = own,
                Variant::InPlace { moves_from_piles } => in_place = Some(*moves_from_piles),
                _ => {}
            }
        }
        let next = |cell: usize| {
            let around = puzzle.board.neighbours(cell, order);
            let best =
                around.min_by_key(|&other| std::cmp::Reverse(heights[other])).unwrap_or(cell);
            let stays = (has(Variant::StaysOnPeak) && heights[best] <= heights[cell])
                || (has(Variant::StaysAboveAll) && heights[best] < heights[cell]);
            (if stays { cell } else { best }) as u32
        };
        let shift = u32::from(has(Variant::ZeroBased));
        let place = |start: &u32| {
            let (row, col) = (start / side + shift, start % side + shift);
            (row < side && col < side).then_some(row * side + col)
        };
        let occupied: Vec<u32> = starts.iter().map(place).collect::<Option<_>>()?;
        let mut board = vec![0; heights.len()];
        occupied.iter().for_each(|&cell| board[cell as usize] = 1);
        let ticks_left = match in_place {
            _ if has(Variant::OneTick) => 1.min(*ticks),
            Some(_) => *ticks,
            // By then every marble is in a loop, where no two can meet.
            None => (heights.len() as u32).min(*ticks),
        };
        let next = (0..heights.len()).map(next).collect();
        let merges = has(Variant::Merges);
        Some(Self {
            merges,
            in_place,
            next,
            board,
            occupied,
            moves: Vec::new(),
            ticks_left,
            work: 0,
        })
    }

    /// The marbles left at the end, unless the budget runs out first.
    pub fn finish(mut self) -> Option<u32> {
        while self.is_running() {
            self.tick();
        }
        (self.ticks_left == 0 || self.occupied.is_empty()).then_some(self.occupied.len() as u32)
    }

    pub fn is_running(&self) -> bool {
        self.ticks_left > 0 && !self.occupied.is_empty() && self.work < BUDGET
    }

    /// Does nothing once the ticks are used up.
    pub fn tick(&mut self) {
        self.moves.clear();
        if self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        if let Some(moves_from_piles) = self.in_place {
            for cell in 0..self.board.len() {
                if self.board[cell] == 1 || (moves_from_piles && self.board[cell] > 1) {
                    self.shift(cell as u32);
                }
            }
            self.occupied = (0..self.board.len() as u32).collect();
        } else {
            for at in 0..self.occupied.len() {
                self.occupied[at] = self.shift(self.occupied[at]);
            }
        }
        self.work += self.occupied.len();

        // Emptying each cell as it is met keeps a merged marble from being listed twice.
        self.occupied.retain(|&cell| match std::mem::take(&mut self.board[cell as usize]) {
            0 => false,
            count => count == 1 || self.merges,
        });
        self.occupied.iter().for_each(|&cell| self.board[cell as usize] = 1);
    }

    fn shift(&mut self, from: u32) -> u32 {
        let to = self.next[from as usize];
        self.board[from as usize] -= 1;
        self.board[to as usize] += 1;
        self.moves.push((from, to));
        to
    }
}
