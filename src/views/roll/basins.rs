//! The basins, fullest first, and a hue for each.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::simulation::Simulation;

/// The hues that are handed out in turn. The rest are for basins that touch all of these.
const USUAL_HUES: u8 = 7;
const HUES: u8 = 12;
/// The palette's neutral colour, after the hues.
pub const NO_HUE: u8 = HUES;
/// More basins than this are specks, and get their hues by chance. A gap parts them all the same.
const MOST_COLOURED: usize = 100_000;

pub struct Basins {
    list: Vec<Basin>,
    /// How much of the list's start is in order. Few people look past the first page.
    sorted: usize,
    /// Per cell, its basin's hue.
    pub hue: Vec<u8>,
}

/// Its root, below the bitwise inverse of a count, so that the smallest has the highest count.
type Basin = u64;

fn basin(root: u32, count: u32) -> Basin {
    u64::from(!count) << 32 | u64::from(root)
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
        let roots = simulation.roots();
        let mut at_root = vec![0; roots.len()];
        roots
            .chunk_by(|one, other| one == other)
            .for_each(|run| at_root[run[0] as usize] += run.len() as u32);
        let mut list = Vec::with_capacity(simulation.forest.at_depth[0] as usize);
        let sizes = (0..).zip(&at_root).filter(|&(_, &size)| size > 0);
        sizes.for_each(|(root, &size)| list.push(basin(root, size)));
        let hue = match list.len() {
            ..=MOST_COLOURED => hues(simulation, &mut list, &mut at_root),
            _ => roots.iter().map(|&root| hue_by_chance(root)).collect(),
        };
        // So far the counts are of cells, which is right for balls.
        if !simulation.puzzle.piles_up() {
            at_root.fill(0);
            for &start in simulation.puzzle.starts() {
                at_root[roots[start as usize] as usize] += stays(simulation, start);
            }
            list.iter_mut().for_each(|it| *it = basin(*it as u32, at_root[*it as u32 as usize]));
        }
        Self { list, sorted: 0, hue }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Each root with its balls or marbles at the last tick, in no order.
    pub fn totals(&self) -> impl Iterator<Item = (usize, u32)> {
        self.list.iter().map(|&basin| (basin as u32 as usize, !(basin >> 32) as u32))
    }

    /// Of the fullest first.
    pub fn entries(
        &mut self,
        simulation: &Simulation,
        skip: usize,
        count: usize,
    ) -> Vec<RootEntry> {
        let end = self.list.len().min(skip.saturating_add(count));
        if end > self.sorted {
            let sorted = self.list.len().min(4 * end);
            self.list.select_nth_unstable(sorted - 1);
            self.list[..sorted].sort_unstable();
            self.sorted = sorted;
        }
        let entry = |(root, total)| RootEntry {
            cell: root as u32,
            partner: simulation.next()[root],
            height: simulation.puzzle.board.heights[root],
            total,
            hue: self.hue[root],
        };
        self.totals().take(end).skip(skip).map(entry).collect()
    }
}

/// 1 if something starts on this cell and is still there at the last tick.
fn stays(simulation: &Simulation, start: u32) -> u32 {
    u32::from(simulation.vanish_tick(start as usize) > simulation.last_tick())
}

#[inline(always)]
fn hue_by_chance(root: u32) -> u8 {
    (((root.wrapping_mul(0x9E37_79B9) >> 16) * u32::from(USUAL_HUES)) >> 16) as u8
}

/// Greedy colouring: each basin takes a hue that no basin along its edges has. Large ones choose
/// first, as they have the most neighbours to avoid.
fn hues(simulation: &Simulation, list: &mut [Basin], rank_of: &mut [u32]) -> Vec<u8> {
    let (roots, cols) = (simulation.roots(), simulation.cols());
    list.sort_unstable();
    list.iter().zip(0..).for_each(|(&basin, rank)| rank_of[basin as u32 as usize] = rank);
    // For each basin, a linked list of the larger ones that it touches. Entry 0 ends every list.
    let (mut first, mut edges) = (vec![0; list.len()], vec![(0, u32::MAX)]);
    let mut touch = |one: u32, other: u32| {
        let (one, other) = (rank_of[one as usize], rank_of[other as usize]);
        let (first, larger) = (&mut first[one.max(other) as usize], one.min(other));
        if edges[*first as usize].1 != larger {
            edges.push((*first, larger));
            *first = edges.len() as u32 - 1;
        }
    };
    for (row, above) in
        roots.chunks(cols).zip([&roots[..cols]].into_iter().chain(roots.chunks(cols)))
    {
        let mut left = row[0];
        for (&root, &above) in row.iter().zip(above) {
            if root != left {
                touch(root, std::mem::replace(&mut left, root));
            }
            if root != above {
                touch(root, above);
            }
        }
    }
    let mut hues: Vec<u8> = Vec::with_capacity(list.len());
    for (rank, mut edge) in first.into_iter().enumerate() {
        let mut taken = 0_u16;
        while edge != 0 {
            taken |= 1 << hues[edges[edge as usize].1 as usize];
            edge = edges[edge as usize].0;
        }
        let preferred = (rank % usize::from(USUAL_HUES)) as u8;
        let mut choices = (preferred..USUAL_HUES).chain(0..HUES);
        hues.push(choices.find(|hue| taken & (1 << hue) == 0).unwrap_or(preferred));
    }
    roots.iter().map(|&root| hues[rank_of[root as usize] as usize]).collect()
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
