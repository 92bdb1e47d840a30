//! The basins, fullest first, and a hue for each.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use crate::engine::simulation::Simulation;

/// The hues that are handed out in turn. The rest are for basins that touch all of these.
const USUAL_HUES: u8 = 7;
const HUES: u8 = 12;
/// The palette's neutral colour, after the hues.
pub const NO_HUE: u8 = HUES;

pub struct Basins {
    list: Vec<Basin>,
    /// Per cell, its basin's hue.
    pub hue: Vec<u8>,
}

struct Basin {
    root: u32,
    /// Where its cells are in the forest's order.
    start: u32,
    size: u32,
    /// Its balls or marbles at the last tick.
    total: u32,
}

#[derive(Serialize, Tsify)]
pub struct RootEntry {
    cell: u32,
    /// The other cell of a loop; a root's is itself.
    partner: u32,
    height: i32,
    total: u32,
    hue: u8,
}

impl Basins {
    pub fn new(simulation: &Simulation) -> Self {
        let (roots, last_tick) = (simulation.roots(), simulation.last_tick());
        let mut list: Vec<Basin> = Vec::new();
        for (&cell, start) in simulation.forest.order.iter().zip(0..) {
            let stays = u32::from(simulation.vanish_tick(cell as usize) > last_tick);
            match list.last_mut() {
                Some(basin) if roots[cell as usize] != cell => {
                    basin.size += 1;
                    basin.total += stays;
                }
                _ => list.push(Basin { root: cell, start, size: 1, total: stays }),
            }
        }
        // Large basins choose first: they have the most neighbours to avoid.
        list.sort_unstable_by_key(|basin| (Reverse(basin.size), basin.root));
        let hue = hues(simulation, &list);
        list.sort_unstable_by_key(|basin| (Reverse(basin.total), Reverse(basin.size), basin.root));
        Self { list, hue }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Each root with its balls or marbles at the last tick.
    pub fn totals(&self) -> impl Iterator<Item = (usize, u32)> {
        self.list.iter().map(|basin| (basin.root as usize, basin.total))
    }

    pub fn entries(&self, simulation: &Simulation) -> impl Iterator<Item = RootEntry> {
        self.totals().map(|(root, total)| RootEntry {
            cell: root as u32,
            partner: simulation.next()[root],
            height: simulation.puzzle.board.heights[root],
            total,
            hue: self.hue[root],
        })
    }
}

/// Greedy colouring: each basin takes a hue that no basin along its edges has.
fn hues(simulation: &Simulation, list: &[Basin]) -> Vec<u8> {
    let cols = simulation.cols();
    let mut hue = vec![NO_HUE; simulation.roots().len()];
    for (rank, basin) in list.iter().enumerate() {
        let cells = &simulation.forest.order[basin.start as usize..][..basin.size as usize];
        let mut taken = 0_u16;
        for cell in cells.iter().map(|&cell| cell as usize) {
            let col = cell % cols;
            let (left, right) = (cell - usize::from(col > 0), cell + usize::from(col + 1 < cols));
            for beside in [cell.wrapping_sub(cols), left, right, cell + cols] {
                taken |= 1 << hue.get(beside).unwrap_or(&NO_HUE);
            }
        }
        let preferred = (rank % usize::from(USUAL_HUES)) as u8;
        let mut choices = (preferred..USUAL_HUES).chain(0..HUES);
        let choice = choices.find(|hue| taken & (1 << hue) == 0).unwrap_or(preferred);
        cells.iter().for_each(|&cell| hue[cell as usize] = choice);
    }
    hue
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
