//! The movement rules of both problems, reduced to one array.

use wide::i32x8;

use crate::model::options::Toward;
use crate::model::puzzle::{Board, Direction, Puzzle, Rules};

const LANES: usize = 8;
/// The key of a cell beyond the board. Only a strictly lower key is chosen, so it never is.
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
    pub fn in_place(board: Board, rules: &Rules) -> Self {
        let Board { rows, cols, heights: mut cells } = board;
        let may_stay = matches!(rules, Rules::Balls { .. });
        let directions = rules.directions();
        let mut window = Window::new(cols, rules.toward());
        let mut found = vec![[0; LANES]; cols.div_ceil(LANES)];
        window.slide(Some(&cells[..cols]));
        for row in 0..rows {
            let first = row * cols;
            window.slide(cells.get(first + cols..first + 2 * cols));
            if directions.len() == 8 {
                window.search::<8>(directions, may_stay, first, &mut found);
            } else {
                window.search::<4>(directions, may_stay, first, &mut found);
            }
            cells[first..first + cols].copy_from_slice(&found.as_flattened()[..cols]);
        }

        let mut next: Vec<u32> = cells.into_iter().map(i32::cast_unsigned).collect();
        if !may_stay {
            move_stuck_marbles(&mut next, rows, cols, directions);
        }
        Self { next }
    }

    /// Tells whether the cell is a root or part of a loop.
    #[inline(always)]
    pub fn is_end(&self, cell: usize) -> bool {
        self.next[self.next[cell] as usize] as usize == cell
    }

    /// Tells whether the cell is a root or the lower-numbered cell of a loop.
    #[inline(always)]
    pub fn is_root(&self, cell: usize) -> bool {
        self.is_end(cell) && cell <= self.next[cell] as usize
    }
}

/// A marble whose neighbours all have the key of a wall has found none. It takes the first of them.
fn move_stuck_marbles(next: &mut [u32], rows: usize, cols: usize, directions: &[Direction]) {
    let outline = Board { rows, cols, heights: Vec::new() };
    for (cell, next) in next.iter_mut().enumerate() {
        if *next as usize == cell
            && let Some(first) = outline.neighbours(cell, directions).next()
        {
            *next = first as u32;
        }
    }
}

/// The rows above, at and below the one being searched, with a wall at each side. They hold keys,
/// of which the lowest is the best, whichever way the pieces move.
struct Window {
    rows: [Vec<i32>; 3],
    cols: usize,
    /// A key is a height with these bits flipped.
    flip: i32,
}

impl Window {
    fn new(cols: usize, toward: Toward) -> Self {
        let walls = vec![WALL; cols.next_multiple_of(LANES) + 2];
        // Flipping every bit reverses the order of heights, and unlike negation cannot overflow.
        let flip = if toward == Toward::Highest { !0 } else { 0 };
        Self { rows: [walls.clone(), walls.clone(), walls], cols, flip }
    }

    /// Moves down by one row, and takes in the heights of the row below that, if there is one.
    fn slide(&mut self, heights_below: Option<&[i32]>) {
        self.rows.rotate_left(1);
        let flip = self.flip;
        let below = &mut self.rows[2][1..=self.cols];
        let Some(heights) = heights_below else {
            below.fill(WALL);
            return;
        };
        for (key, height) in below.iter_mut().zip(heights) {
            *key = height ^ flip;
        }
    }

    /// Finds the next cells of the middle row, which starts at cell `first`, eight cells at a time.
    /// `WAYS` is the number of directions, which is a constant so that their loop is unrolled.
    fn search<const WAYS: usize>(
        &self,
        directions: &[Direction],
        may_stay: bool,
        first: usize,
        found: &mut [[i32; LANES]],
    ) {
        let own_keys = self.keys_toward((0, 0), found.len());
        let ways: [_; WAYS] = std::array::from_fn(|way| {
            let (down, right) = directions[way];
            let stride = down * self.cols as isize + right;
            (self.keys_toward((down, right), found.len()), i32x8::splat(stride as i32))
        });
        let mut cells = i32x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]) + first as i32;
        for (group, found) in found.iter_mut().enumerate() {
            let mut best_key =
                if may_stay { i32x8::from_array(own_keys[group]) } else { i32x8::splat(WALL) };
            let mut best_stride = i32x8::splat(0);
            for (keys, stride) in ways {
                let keys = i32x8::from_array(keys[group]);
                best_stride = keys.simd_lt(best_key).select(stride, best_stride);
                best_key = best_key.min(keys);
            }
            *found = (cells + best_stride).to_array();
            cells += i32x8::splat(LANES as i32);
        }
    }

    /// Returns the key of each middle cell's neighbour in one direction, in groups of eight.
    #[inline(always)]
    fn keys_toward(&self, (down, right): Direction, groups: usize) -> &[[i32; LANES]] {
        let row = &self.rows[(1 + down) as usize];
        let (keys, _) = row[(1 + right) as usize..].as_chunks();
        &keys[..groups]
    }
}
