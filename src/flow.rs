//! The movement rules of both problems, reduced to one array.

use crate::options::Toward;
use crate::puzzle::{Puzzle, Rules};

/// Each cell's next cell. Every path ends on a root, which is its own next cell, or in a loop of
/// two cells; `docs/architecture.md` shows why there are no longer loops.
pub struct Flow {
    pub next: Vec<u32>,
}

impl Flow {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (toward, may_stay) = match puzzle.rules {
            Rules::Balls { toward, .. } => (toward, true),
            Rules::Marbles { .. } => (Toward::Highest, false),
        };
        // Flipping every bit reverses the order of heights, and unlike negation cannot overflow.
        let flip = if toward == Toward::Highest { -1 } else { 0 };
        let (heights, cols) = (&puzzle.board.heights, puzzle.board.cols);
        let mut next: Vec<u32> = (0..heights.len() as u32).collect();
        let mut best = vec![0; cols];

        // A whole row is compared in one direction at a time, which compiles to SIMD.
        for (row, next) in next.chunks_exact_mut(cols).enumerate() {
            best.fill(i32::MAX);
            for &(down, right) in puzzle.rules.directions().iter().rev() {
                let Some(other_row) = row.checked_add_signed(down) else { continue };
                if other_row == puzzle.board.rows {
                    continue;
                }
                let (skip_own, skip_other) = (usize::from(right < 0), usize::from(right > 0));
                let first = other_row * cols + skip_other;
                let others = heights[first..(other_row + 1) * cols].iter().zip(first as u32..);
                let own = best[skip_own..].iter_mut().zip(&mut next[skip_own..]);
                offer(own, others, flip);
            }
            if may_stay {
                // Offered last, a ball's own cell wins its ties.
                let itself = heights[row * cols..].iter().zip((row * cols) as u32..);
                offer(best.iter_mut().zip(next), itself, flip);
            }
        }
        Self { next }
    }

    /// Whether the cell is a root or part of a loop.
    pub fn is_end(&self, cell: usize) -> bool {
        self.next[self.next[cell] as usize] as usize == cell
    }

    /// Whether the cell is a root or the lower-numbered cell of a loop.
    pub fn is_root(&self, cell: usize) -> bool {
        self.is_end(cell) && cell <= self.next[cell] as usize
    }
}

/// Each choice takes the candidate beside it unless it already holds a better one.
fn offer<'a>(
    choices: impl Iterator<Item = (&'a mut i32, &'a mut u32)>,
    candidates: impl Iterator<Item = (&'a i32, u32)>,
    flip: i32,
) {
    for ((best, next), (&height, cell)) in choices.zip(candidates) {
        let key = height ^ flip;
        *next = if key <= *best { cell } else { *next };
        *best = key.min(*best);
    }
}
