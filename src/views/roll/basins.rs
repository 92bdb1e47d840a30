//! Lists the basins, fullest first.

use serde::Serialize;
use tsify::Tsify;

use super::hues;
use crate::engine::simulation::Simulation;
use crate::model::options::Problem;

/// This many times the entries that are asked for get sorted, so that the next pages are ready.
const SORTED_AHEAD: usize = 4;

pub struct Basins {
    list: Vec<Basin>,
    /// Only this much of the list is in order, since few people look past the first page.
    sorted: usize,
    /// Each cell has its basin's hue.
    pub hue: Vec<u8>,
}

/// A root and a count in one number, which is quick to sort. The highest count sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Basin(u64);

#[derive(Serialize, Tsify)]
pub struct RootEntry {
    cell: u32,
    /// The other cell of a loop. A root is its own partner.
    partner: u32,
    height: i32,
    total: u32,
    hue: u8,
}

impl Basins {
    pub fn new(simulation: &Simulation) -> Self {
        let roots = simulation.roots();
        // Each step below needs a number for each root. They share this array, as fresh memory is slow.
        let mut per_root = vec![0; roots.len()];
        let mut list = list_by_cells(simulation, &mut per_root);
        let hue = if list.len() <= hues::MOST_COLOURED {
            list.sort_unstable();
            for (rank, basin) in list.iter().enumerate() {
                per_root[basin.root()] = rank as u32;
            }
            hues::by_neighbours(simulation, &per_root, list.len())
        } else {
            hues::by_chance(roots)
        };
        // A basin ends with as many balls as it has cells, but marbles must be counted.
        if simulation.puzzle.problem() == Problem::Marbles {
            count_marbles(simulation, &mut per_root);
            for basin in &mut list {
                *basin = Basin::new(basin.root(), per_root[basin.root()]);
            }
        }
        Self { list, sorted: 0, hue }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Lists each root with its balls or marbles at the last tick, in no order.
    pub fn totals(&self) -> impl Iterator<Item = (usize, u32)> {
        self.list.iter().map(|basin| (basin.root(), basin.count()))
    }

    /// Returns `count` basins, after the `skip` fullest.
    pub fn entries(
        &mut self,
        simulation: &Simulation,
        skip: usize,
        count: usize,
    ) -> Vec<RootEntry> {
        let end = self.list.len().min(skip.saturating_add(count));
        if end > self.sorted {
            self.sorted = self.list.len().min(SORTED_AHEAD * end);
            self.list.select_nth_unstable(self.sorted - 1);
            self.list[..self.sorted].sort_unstable();
        }
        let mut entries = Vec::new();
        for (root, total) in self.totals().take(end).skip(skip) {
            entries.push(RootEntry {
                cell: root as u32,
                partner: simulation.next()[root],
                height: simulation.puzzle.board.heights[root],
                total,
                hue: self.hue[root],
            });
        }
        entries
    }
}

impl Basin {
    fn new(root: usize, count: u32) -> Self {
        Self((u64::from(!count) << 32) | root as u64)
    }

    fn root(self) -> usize {
        self.0 as u32 as usize
    }

    fn count(self) -> u32 {
        !((self.0 >> 32) as u32)
    }
}

/// Lists the basins, each with its number of cells. `size_at_root` must start as zeros.
fn list_by_cells(simulation: &Simulation, size_at_root: &mut [u32]) -> Vec<Basin> {
    for same_root in simulation.roots().chunk_by(|one, other| one == other) {
        size_at_root[same_root[0] as usize] += same_root.len() as u32;
    }
    let mut list = Vec::with_capacity(simulation.forest.at_depth[0] as usize);
    for (root, &size) in size_at_root.iter().enumerate() {
        if size > 0 {
            list.push(Basin::new(root, size));
        }
    }
    list
}

/// Counts the marbles that each basin has at the last tick.
fn count_marbles(simulation: &Simulation, count_at_root: &mut [u32]) {
    count_at_root.fill(0);
    for &start in simulation.puzzle.starts() {
        let stays = simulation.vanish_tick(start as usize) > simulation.last_tick();
        let root = simulation.roots()[start as usize];
        count_at_root[root as usize] += u32::from(stays);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};

    #[test]
    fn basins_that_share_an_edge_differ_in_hue() {
        for shape in [Shape::Random, Shape::Terrain, Shape::Pits] {
            let simulation = Simulation::of(puzzle(&Recipe::new(shape, 200, 150)).unwrap(), vec![]);
            let (hue, roots) = (Basins::new(&simulation).hue, simulation.roots());
            let across = (0..30_000).filter(|cell| cell % 150 < 149).map(|cell| (cell, cell + 1));
            for (one, other) in across.chain((150..30_000).map(|cell| (cell - 150, cell))) {
                assert_eq!(
                    hue[one] == hue[other],
                    roots[one] == roots[other],
                    "{shape:?} at {one}"
                );
            }
        }
    }
}
