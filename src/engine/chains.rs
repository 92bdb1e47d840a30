//! Balls at any tick, with no work for a pile that only moves on.
//!
//! The forest is cut into chains, each as long as it can be. A chain's piles stay in their slots,
//! and at tick t a cell reads the slot t before its own. A pile that leaves its chain is added to a
//! slot of a longer chain, or to a root's. That happens once to each pile, and is undone by
//! subtracting, so a whole run costs O(cells), in either direction.
//!
//! A chain's top is its end nearest the root. Take the path a → b → c → root, with d → c beside it:
//!
//! ```text
//! slot   0     1  2  3     4
//! cell   root  a  b  c     d       The chains are a b c, with its top in slot 3, and d alone.
//! ```
//!
//! At tick 1, c reads slot 2. That holds b's ball, and d's, which left its chain and was added there.

use std::ops::{Add, Range, Sub};

use super::flow::Flow;
use super::forest::Forest;
use crate::model::puzzle::Puzzle;

pub struct Chains {
    /// Each cell has a seat.
    seats: Vec<Seat>,
    /// Each slot has a cell. The roots come first, and then each chain from its leaf to its top.
    cells: Vec<u32>,
    /// Each slot has a pile, which is the balls that started on its cell and those that joined them.
    piles: Vec<u32>,
    root_count: usize,
    /// The last slots of the chains, with the longest chain first.
    tops: Vec<u32>,
    tick: u32,
    /// This many cells hold any balls.
    pub occupied: u32,
}

#[derive(Clone, Copy)]
struct Seat {
    slot: u32,
    /// This many cells of its chain come before it, unless it is [`ROOT`] or [`UNSEATED`].
    behind: u32,
}

// An enum would make each seat half as large again.
const ROOT: u32 = u32::MAX;
const UNSEATED: u32 = ROOT - 1;

impl Chains {
    /// Starts at tick 0. The flow must have no loops.
    pub fn new(flow: &Flow, forest: &Forest) -> Self {
        let count = flow.next.len();
        let mut chains = Self {
            seats: vec![Seat { slot: 0, behind: UNSEATED }; count],
            cells: Vec::with_capacity(count),
            piles: vec![1; count],
            root_count: forest.at_depth[0] as usize,
            tops: Vec::new(),
            tick: 0,
            occupied: count as u32,
        };
        for (cell, &next) in flow.next.iter().enumerate() {
            if next as usize == cell {
                chains.seat(next, ROOT);
            }
        }
        // The deepest leaf takes its whole path, so every other chain ends beside a longer one.
        let depth = |cell: u32| forest.depth[cell as usize];
        let is_leaf = |&cell: &u32| forest.traffic[cell as usize] == 0 && depth(cell) > 0;
        let leaves = largest_first((0..count as u32).filter(is_leaf), depth, forest.longest_path());
        let tops: Vec<u32> = leaves.into_iter().map(|leaf| chains.seat_chain(flow, leaf)).collect();
        let length = |top| chains.length(top);
        chains.tops = largest_first(tops.iter().copied(), length, forest.longest_path());
        chains
    }

    pub fn seek(&mut self, flow: &Flow, tick: u32) {
        let earlier = self.tick.min(tick);
        let later = self.tick.max(tick);
        // A chain is empty once as many ticks have passed as it has cells.
        let moving = self.tops.partition_point(|&top| self.length(top) > earlier);
        // A pile must be whole when it is added to a longer chain, and again when it is taken back.
        // So the short chains go first on the way forward, and last on the way back.
        if tick > self.tick {
            for index in (0..moving).rev() {
                self.occupied -= self.hand_over(flow, self.tops[index], earlier..later, u32::add);
            }
        } else {
            for index in 0..moving {
                self.occupied += self.hand_over(flow, self.tops[index], earlier..later, u32::sub);
            }
        }
        self.tick = tick;
    }

    #[inline(always)]
    pub fn count(&self, cell: usize) -> u32 {
        self.pile(cell, self.tick)
    }

    /// Counts the cell's balls one tick earlier, without seeking.
    pub fn count_before(&self, flow: &Flow, cell: usize, puzzle: &Puzzle) -> u32 {
        let Some(before) = self.tick.checked_sub(1) else { return 1 };
        let next = flow.next[cell] as usize;
        let mut pile = self.pile(cell, before);
        let has_kept_its_slot = next == cell || self.follows(cell, next);
        if pile == 0 || !has_kept_its_slot {
            return pile;
        }
        // The piles that joined it on this tick are still in the slots that they came from.
        for other in puzzle.neighbours(next) {
            if flow.next[other] as usize == next && !self.follows(other, next) {
                pile -= self.pile(other, before);
            }
        }
        pile
    }

    /// Lists each cell that holds balls, with their number: the roots, and then the longest chains.
    pub fn piles(&self) -> impl Iterator<Item = (u32, u32)> {
        let on_roots = self.cells[..self.root_count].iter().zip(&self.piles);
        let moving = self.tops.iter().take_while(|&&top| self.length(top) > self.tick);
        let on_chains = moving.flat_map(|&top| {
            let end = top as usize + 1;
            let leaf = end - self.length(top) as usize;
            // The pile that started on the leaf has moved one cell for each tick.
            self.cells[leaf + self.tick as usize..end].iter().zip(&self.piles[leaf..])
        });
        on_roots.chain(on_chains).map(|(&cell, &pile)| (cell, pile))
    }

    /// Gives the cell the next free slot.
    #[inline(always)]
    fn seat(&mut self, cell: u32, behind: u32) {
        self.seats[cell as usize] = Seat { slot: self.cells.len() as u32, behind };
        self.cells.push(cell);
    }

    /// Seats a leaf and its path, up to a cell that has a seat already. Returns the last slot.
    #[inline(always)]
    fn seat_chain(&mut self, flow: &Flow, leaf: u32) -> u32 {
        let mut cell = leaf;
        let mut behind = 0;
        while self.seats[cell as usize].behind == UNSEATED {
            self.seat(cell, behind);
            cell = flow.next[cell as usize];
            behind += 1;
        }
        self.cells.len() as u32 - 1
    }

    /// Adds or subtracts each pile that leaves a chain between two ticks, in the slot that it joins.
    /// Returns how many piles those are.
    #[inline(always)]
    fn hand_over(
        &mut self,
        flow: &Flow,
        top: u32,
        ticks: Range<u32>,
        combine: impl Fn(u32, u32) -> u32,
    ) -> u32 {
        let top_cell = self.cells[top as usize];
        let joined = self.seats[flow.next[top_cell as usize] as usize];
        let ticks = ticks.start..ticks.end.min(self.length(top));
        for tick in ticks.clone() {
            let leaving = self.piles[(top - tick) as usize];
            // The joined chain is the longer one, so it has `tick + 1` slots before this seat.
            let slot = if joined.behind == ROOT { joined.slot } else { joined.slot - (tick + 1) };
            self.piles[slot as usize] = combine(self.piles[slot as usize], leaving);
        }
        ticks.end - ticks.start
    }

    /// Tells whether `next` comes straight after `cell` on one chain.
    fn follows(&self, cell: usize, next: usize) -> bool {
        let seat = self.seats[next];
        seat.behind != ROOT && seat.behind > 0 && self.seats[cell].slot + 1 == seat.slot
    }

    #[inline(always)]
    fn pile(&self, cell: usize, tick: u32) -> u32 {
        let Seat { slot, behind } = self.seats[cell];
        if behind == ROOT {
            self.piles[slot as usize]
        } else if behind >= tick {
            self.piles[(slot - tick) as usize]
        } else {
            0
        }
    }

    #[inline(always)]
    fn length(&self, top: u32) -> u32 {
        let top_cell = self.cells[top as usize];
        self.seats[top_cell as usize].behind + 1
    }
}

/// Sorts by counting, in O(items + largest key).
fn largest_first(
    items: impl Iterator<Item = u32> + Clone,
    key: impl Fn(u32) -> u32,
    largest_key: u32,
) -> Vec<u32> {
    let mut counts = vec![0; largest_key as usize + 1];
    for item in items.clone() {
        counts[key(item) as usize] += 1;
    }
    // Each count is replaced by the position of the first item with that key.
    let mut positions = counts;
    let mut total = 0;
    for position in positions.iter_mut().rev() {
        let count = *position;
        *position = total;
        total += count;
    }
    let mut sorted = vec![0; total];
    for item in items {
        let position = &mut positions[key(item) as usize];
        sorted[*position] = item;
        *position += 1;
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    fn move_every_ball(flow: &Flow, ticks: u32) -> Vec<u32> {
        let mut counts = vec![0; flow.next.len()];
        for start in 0..flow.next.len() {
            let mut cell = start;
            for _ in 0..ticks {
                cell = flow.next[cell] as usize;
            }
            counts[cell] += 1;
        }
        counts
    }

    #[test]
    fn any_order_of_ticks_gives_what_moving_every_ball_does() {
        let mut dice = Dice::new(5);
        for (&shape, seed) in Shape::all_for(Problem::Balls).iter().cycle().zip(0..70) {
            let recipe = Recipe::new(shape, 1 + seed % 13, 1 + seed % 17);
            let puzzle = puzzle(&Recipe { seed, flip: seed % 2 == 0, ..recipe }).unwrap();
            let flow = Flow::new(&puzzle);
            let forest = Forest::new(&flow);
            let mut chains = Chains::new(&flow, &forest);
            for _ in 0..12 {
                let tick = dice.below(forest.at_depth.len()) as u32;
                chains.seek(&flow, tick);
                let now = move_every_ball(&flow, tick);
                let before = move_every_ball(&flow, tick.saturating_sub(1));
                for cell in 0..flow.next.len() {
                    assert_eq!(chains.count(cell), now[cell]);
                    assert_eq!(chains.count_before(&flow, cell, &puzzle), before[cell]);
                }
                let mut listed = vec![0; flow.next.len()];
                for (cell, pile) in chains.piles() {
                    listed[cell as usize] += pile;
                }
                assert_eq!(listed, now);
                assert_eq!(chains.piles().count(), chains.occupied as usize);
            }
        }
    }
}
