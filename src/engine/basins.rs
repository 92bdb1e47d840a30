//! Finds and counts the basins with [`UnionFind`], tuned for boards of millions of cells.

use crate::engine::flow::Flow;
use crate::engine::union_find::UnionFind;

/// Returns each cell's root.
pub fn roots(flow: &Flow) -> Vec<u32> {
    // A cell is still the root of its own set when its turn comes. So calling `union` for each cell
    // comes to one link for each, and those links are `next` with its loops cut.
    let parent_of = |cell| if flow.is_root(cell) { cell as u32 } else { flow.next[cell] };
    find_all(UnionFind { parent: (0..flow.next.len()).map(parent_of).collect() })
}

/// Gives what `find` would for every cell.
fn find_all(mut sets: UnionFind) -> Vec<u32> {
    // Most paths are a few links long, and a loop of unpredictable length is slow. So every cell
    // first jumps a fixed number of links, which leaves few for `find`.
    for cell in 0..sets.parent.len() {
        let up = |cell: u32| sets.parent[cell as usize];
        let ancestor = up(up(up(up(cell as u32))));
        let is_root = up(ancestor) == ancestor;
        sets.parent[cell] = if is_root { ancestor } else { sets.find(cell as u32) };
    }
    sets.parent
}

/// This bit marks an entry as a root's count. An entry without it is the number of its cell's root.
const IS_COUNT: u32 = 1 << 31;
/// The roots of this many cells are read before any is counted. Otherwise each read would have to
/// wait, in case the last count had just changed it.
const BATCH: usize = 256;

/// Returns, for each cell, the size of the basin whose root it is, or 0. The flow must have no
/// loops. It counts in the flow's own memory, since a fresh array would cost as much as the counting.
pub fn sizes(flow: Flow) -> Vec<u32> {
    let mut entries = find_all(UnionFind { parent: flow.next });
    for (entry, cell) in entries.iter_mut().zip(0..) {
        // Writing every entry lets the compiler do several at once.
        *entry = if *entry == cell { IS_COUNT } else { *entry };
    }
    let mut batch = [0; BATCH];
    for first in (0..entries.len()).step_by(BATCH) {
        let roots = &mut batch[..BATCH.min(entries.len() - first)];
        read_roots(&entries[first..], first as u32, roots);
        count_roots(roots, &mut entries);
    }
    for entry in &mut entries {
        // This takes the mark off a count, and turns any other entry into 0.
        *entry = entry.saturating_sub(IS_COUNT);
    }
    entries
}

#[inline(always)]
fn read_roots(entries: &[u32], first_cell: u32, roots: &mut [u32]) {
    for ((root, &entry), cell) in roots.iter_mut().zip(entries).zip(first_cell..) {
        *root = if entry >= IS_COUNT { cell } else { entry };
    }
}

#[inline(always)]
fn count_roots(roots: &[u32], entries: &mut [u32]) {
    // Unlike `all`, this loop has no early exit, so the compiler can compare several at once.
    let mut differing_bits = 0;
    for root in roots {
        differing_bits |= root ^ roots[0];
    }
    // In a wide basin, adding 1 to the same count over and over would wait on itself.
    if differing_bits == 0 {
        entries[roots[0] as usize] += roots.len() as u32;
        return;
    }
    for &root in roots {
        entries[root as usize] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{self, Recipe, Shape};
    use crate::model::options::Problem;

    #[test]
    fn the_tuned_roots_are_those_of_plain_unions_and_finds() {
        for problem in [Problem::Balls, Problem::Marbles] {
            for (&shape, seed) in Shape::all_for(problem).iter().zip(0..) {
                let recipe = Recipe { problem, seed, ..Recipe::new(shape, 30, 30) };
                let flow = Flow::new(&generate::puzzle(&recipe).unwrap());
                let mut sets = UnionFind::new(flow.next.len());
                for cell in (0..900).filter(|&cell| !flow.is_root(cell)) {
                    sets.union(cell as u32, flow.next[cell]);
                }
                let plain: Vec<u32> = (0..900).map(|cell| sets.find(cell)).collect();
                assert_eq!(roots(&flow), plain, "{recipe:?}");
            }
        }
    }
}
