//! Balls at any tick, with no work for a pile that only moves on.
//!
//! The forest is cut into chains, each as long as it can be. A chain's piles stay in their slots,
//! and at tick t a cell reads the slot t before its own. A pile that leaves its chain is added to a
//! slot of a longer chain, or to a root's. That happens once to each pile, and is undone by
//! subtracting, so a whole run costs O(cells), in either direction.

use super::flow::Flow;
use super::forest::Forest;
use crate::model::puzzle::Puzzle;

pub struct Chains {
    /// Per cell.
    seats: Vec<Seat>,
    /// Per slot: first the roots, then each chain from its leaf.
    cells: Vec<u32>,
    piles: Vec<u32>,
    root_count: usize,
    /// Each chain's last slot, the longest chain first.
    tops: Vec<u32>,
    tick: u32,
    /// Cells that hold any balls.
    pub occupied: u32,
}

#[derive(Clone, Copy)]
struct Seat {
    slot: u32,
    /// How many cells of its chain come before it.
    behind: u32,
}

const ROOT: u32 = u32::MAX;
const UNSEATED: u32 = ROOT - 1;

impl Chains {
    /// At tick 0, for a flow with no loops.
    pub fn new(flow: &Flow, forest: &Forest) -> Self {
        let count = flow.next.len();
        let mut seats = vec![Seat { slot: 0, behind: UNSEATED }; count];
        let mut cells = Vec::with_capacity(count);
        for root in (0..count as u32).filter(|&cell| flow.next[cell as usize] == cell) {
            seats[root as usize] = Seat { slot: cells.len() as u32, behind: ROOT };
            cells.push(root);
        }
        let root_count = cells.len();
        let is_leaf =
            |&cell: &u32| forest.traffic[cell as usize] == 0 && forest.depth[cell as usize] > 0;
        let depth = |cell| forest.depth[cell as usize];
        let mut tops =
            largest_first((0..count as u32).filter(is_leaf), depth, forest.longest_path());
        for leaf_then_top in &mut tops {
            let (mut cell, mut behind) = (*leaf_then_top, 0);
            while seats[cell as usize].behind == UNSEATED {
                seats[cell as usize] = Seat { slot: cells.len() as u32, behind };
                cells.push(cell);
                (cell, behind) = (flow.next[cell as usize], behind + 1);
            }
            *leaf_then_top = cells.len() as u32 - 1;
        }
        let behind = |top| seats[cells[top as usize] as usize].behind;
        let tops = largest_first(tops.iter().copied(), behind, forest.longest_path());
        Self {
            seats,
            cells,
            piles: vec![1; count],
            root_count,
            tops,
            tick: 0,
            occupied: count as u32,
        }
    }

    pub fn seek(&mut self, flow: &Flow, tick: u32) {
        let (from, to, is_back) = (self.tick.min(tick), self.tick.max(tick), tick < self.tick);
        let moving = self.tops.partition_point(|&top| self.length(top) > from);
        let sign = if is_back { u32::MAX } else { 1 };
        for index in 0..moving {
            // A pile must be whole before it is added to a longer chain's, and until it is taken back.
            let top = self.tops[if is_back { index } else { moving - 1 - index }];
            let last = self.cells[top as usize] as usize;
            let joined = self.seats[flow.next[last] as usize];
            let until = to.min(self.seats[last].behind + 1);
            for tick in from + 1..=until {
                let slot = joined.slot - if joined.behind == ROOT { 0 } else { tick };
                let leaving = self.piles[(top + 1 - tick) as usize].wrapping_mul(sign);
                self.piles[slot as usize] = self.piles[slot as usize].wrapping_add(leaving);
            }
            self.occupied = self.occupied.wrapping_sub((until - from).wrapping_mul(sign));
        }
        self.tick = tick;
    }

    #[inline(always)]
    pub fn count(&self, cell: usize) -> u32 {
        self.pile(cell, self.tick)
    }

    /// A tick earlier. What has joined the pile since is still in the slots that it came from.
    pub fn count_before(&self, flow: &Flow, cell: usize, puzzle: &Puzzle) -> u32 {
        let Some(before) = self.tick.checked_sub(1) else { return 1 };
        let next = flow.next[cell] as usize;
        let is_on_chain = |other: usize| {
            (1..ROOT).contains(&self.seats[next].behind)
                && self.seats[other].slot + 1 == self.seats[next].slot
        };
        let joins = |&other: &usize| flow.next[other] as usize == next && !is_on_chain(other);
        let has_grown = next == cell || is_on_chain(cell);
        let joined = puzzle.neighbours(next).filter(joins).map(|other| self.pile(other, before));
        match self.pile(cell, before) {
            pile if pile > 0 && has_grown => pile - joined.sum::<u32>(),
            pile => pile,
        }
    }

    /// Each cell that holds balls, with their number: the roots, then the longest chains first.
    pub fn piles(&self) -> impl Iterator<Item = (u32, u32)> {
        let tick = self.tick as usize;
        let moving = self.tops.iter().map_while(move |&top| {
            let (left, end) = (self.length(top).checked_sub(self.tick)? as usize, top as usize + 1);
            Some(self.cells[end - left..end].iter().zip(&self.piles[end - left - tick..]))
        });
        let roots = self.cells[..self.root_count].iter().zip(&self.piles);
        roots.chain(moving.flatten()).map(|(&cell, &pile)| (cell, pile))
    }

    #[inline(always)]
    fn pile(&self, cell: usize, tick: u32) -> u32 {
        match self.seats[cell] {
            Seat { slot, behind: ROOT } => self.piles[slot as usize],
            Seat { slot, behind } if behind >= tick => self.piles[(slot - tick) as usize],
            _ => 0,
        }
    }

    fn length(&self, top: u32) -> u32 {
        self.seats[self.cells[top as usize] as usize].behind + 1
    }
}

/// A counting sort.
fn largest_first(
    items: impl Iterator<Item = u32> + Clone,
    key: impl Fn(u32) -> u32,
    most: u32,
) -> Vec<u32> {
    let mut starts = vec![0; most as usize + 1];
    items.clone().for_each(|item| starts[key(item) as usize] += 1);
    let total = starts.iter_mut().rfold(0, |start, count| start + std::mem::replace(count, start));
    let mut sorted = vec![0; total];
    for item in items {
        let start = &mut starts[key(item) as usize];
        sorted[*start] = item;
        *start += 1;
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    #[test]
    fn any_order_of_ticks_gives_what_moving_every_ball_does() {
        let mut dice = Dice::new(5);
        for (&shape, seed) in Shape::all_for(Problem::Balls).iter().cycle().zip(0..70) {
            let recipe = Recipe {
                seed,
                flip: seed % 2 == 0,
                ..Recipe::new(shape, 1 + seed % 13, 1 + seed % 17)
            };
            let puzzle = puzzle(&recipe).unwrap();
            let flow = Flow::new(&puzzle);
            let (forest, cells) = (Forest::new(&flow), 0..flow.next.len());
            let moved = |tick| {
                let mut counts = vec![0; cells.len()];
                cells.clone().for_each(|start| {
                    counts[(0..tick).fold(start, |at, _| flow.next[at] as usize)] += 1
                });
                counts
            };
            let mut chains = Chains::new(&flow, &forest);
            for _ in 0..12 {
                let tick = dice.below(forest.at_depth.len()) as u32;
                chains.seek(&flow, tick);
                assert_eq!(
                    Vec::from_iter(cells.clone().map(|cell| chains.count(cell))),
                    moved(tick)
                );
                let before = |cell| chains.count_before(&flow, cell, &puzzle);
                assert_eq!(
                    Vec::from_iter(cells.clone().map(before)),
                    moved(tick.saturating_sub(1))
                );
                let mut listed = vec![0; cells.len()];
                chains.piles().for_each(|(cell, pile)| listed[cell as usize] += pile);
                assert_eq!(
                    (listed, chains.piles().count()),
                    (moved(tick), chains.occupied as usize)
                );
            }
        }
    }
}
