//! The movement rules of both problems, reduced to one array.

use wide::i32x8;

use crate::model::options::Toward;
use crate::model::puzzle::{Board, Direction, Puzzle, Rules};

const LANES: usize = 8;
/// Beyond the board. A neighbour must be strictly lower to be chosen, so this never is.
const WALL: i32 = i32::MAX;

/// Each cell's next cell. Every path ends on a root, which is its own next cell, or in a loop of
/// two cells; `docs/architecture.md` shows why there are no longer loops.
pub struct Flow {
    pub next: Vec<u32>,
}

impl Flow {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::in_place(puzzle.board.clone(), &puzzle.rules)
    }

    /// Writes the next cells over the heights. Fresh memory costs as much as the search itself.
    pub fn in_place(Board { rows, cols, heights }: Board, rules: &Rules) -> Self {
        let (toward, may_stay) = match *rules {
            Rules::Balls { toward, .. } => (toward, true),
            Rules::Marbles { .. } => (Toward::Highest, false),
        };
        // Flipping every bit reverses the order of heights, and unlike negation cannot overflow.
        let flip = if toward == Toward::Highest { -1 } else { 0 };
        let mut cells = heights;
        // The rows above, at and below the current one, with a wall at each side.
        let mut window = [(); 3].map(|()| vec![WALL; cols.next_multiple_of(LANES) + 2]);
        let mut found = vec![[0; LANES]; cols.div_ceil(LANES)];
        for row in 0..=rows {
            window.rotate_left(1);
            let below = &mut window[2][1..=cols];
            match cells.get(row * cols..(row + 1) * cols) {
                Some(heights) => {
                    below.iter_mut().zip(heights).for_each(|(key, height)| *key = height ^ flip)
                }
                None => below.fill(WALL),
            }
            let Some(first) = row.checked_sub(1).map(|row| row * cols) else { continue };
            match rules.directions() {
                eight @ [_, _, _, _, _, ..] => {
                    search::<8>(&window, eight, may_stay, cols, first, &mut found)
                }
                four => search::<4>(&window, four, may_stay, cols, first, &mut found),
            }
            cells[first..first + cols].copy_from_slice(&found.as_flattened()[..cols]);
        }

        let mut next: Vec<u32> = cells.into_iter().map(|next| next as u32).collect();
        if !may_stay {
            // A marble whose neighbours are all as low as a wall found none. It takes the first.
            let shape = Board { rows, cols, heights: Vec::new() };
            for (cell, next) in
                next.iter_mut().enumerate().filter(|(cell, next)| **next as usize == *cell)
            {
                *next = shape.neighbours(cell, rules.directions()).next().unwrap_or(cell) as u32;
            }
        }
        Self { next }
    }

    /// Whether the cell is a root or part of a loop.
    #[inline(always)]
    pub fn is_end(&self, cell: usize) -> bool {
        self.next[self.next[cell] as usize] as usize == cell
    }

    /// Whether the cell is a root or the lower-numbered cell of a loop.
    #[inline(always)]
    pub fn is_root(&self, cell: usize) -> bool {
        self.is_end(cell) && cell <= self.next[cell] as usize
    }
}

/// Finds the next cells of one row, which starts at cell `first`, eight cells at a time.
fn search<const WAYS: usize>(
    window: &[Vec<i32>; 3],
    directions: &[Direction],
    may_stay: bool,
    cols: usize,
    first: usize,
    found: &mut [[i32; LANES]],
) {
    let shifted = |(down, right): Direction| {
        &window[(1 + down) as usize][(1 + right) as usize..].as_chunks::<LANES>().0[..found.len()]
    };
    let own = shifted((0, 0));
    let ways: [_; WAYS] = std::array::from_fn(|way| {
        let (down, right) = directions[way];
        (shifted((down, right)), i32x8::splat((down * cols as isize + right) as i32))
    });
    let mut cells = i32x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]) + first as i32;
    for (at, found) in found.iter_mut().enumerate() {
        let mut best = if may_stay { i32x8::from_array(own[at]) } else { i32x8::splat(WALL) };
        let mut step = i32x8::splat(0);
        for (keys, stride) in ways {
            let keys = i32x8::from_array(keys[at]);
            step = keys.simd_lt(best).select(stride, step);
            best = best.min(keys);
        }
        *found = (cells + step).to_array();
        cells += i32x8::splat(LANES as i32);
    }
}
