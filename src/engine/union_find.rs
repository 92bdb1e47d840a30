use crate::engine::flow::Flow;

/// Disjoint sets of cells: one set per basin.
///
/// There is no union by size, because a set's root must be the cell where its balls stop. Path
/// compression alone keeps `n` finds within O(n log n).
struct UnionFind {
    parent: Vec<u32>,
}

impl UnionFind {
    /// Two loops and no recursion: a path can be millions of cells long.
    fn find(&mut self, mut cell: u32) -> u32 {
        let mut root = cell;
        while self.parent[root as usize] != root {
            root = self.parent[root as usize];
        }
        while cell != root {
            cell = std::mem::replace(&mut self.parent[cell as usize], root);
        }
        root
    }

    /// Points every cell at its root.
    fn flatten(mut self) -> Vec<u32> {
        // Most paths are a few links long, and a loop of unpredictable length is slow. So every
        // cell first jumps a fixed number of links, which leaves few for `find`.
        for cell in 0..self.parent.len() {
            let up = |cell: u32| self.parent[cell as usize];
            let ancestor = up(up(up(up(cell as u32))));
            let is_root = up(ancestor) == ancestor;
            self.parent[cell] = if is_root { ancestor } else { self.find(cell as u32) };
        }
        self.parent
    }
}

/// Each cell's root.
///
/// Every cell is united with its next cell. A cell is still the root of its own set when its turn
/// comes, so each union is a single link, and all of them together are `next` with its loops cut.
pub fn roots(flow: &Flow) -> Vec<u32> {
    let parent_of = |cell| if flow.is_root(cell) { cell as u32 } else { flow.next[cell] };
    UnionFind { parent: (0..flow.next.len()).map(parent_of).collect() }.flatten()
}

/// Per cell, the size of the basin whose root it is, or 0. For a flow with no loops; it reuses the
/// flow's memory.
pub fn basin_sizes(flow: Flow) -> Vec<u32> {
    const IS_ROOT: u32 = 1 << 31;
    let mut cells = UnionFind { parent: flow.next }.flatten();
    for (root, cell) in cells.iter_mut().zip(0..) {
        *root = if *root == cell { IS_ROOT } else { *root };
    }
    // A batch is read before any of it is counted. Otherwise each read would have to wait, in case
    // the last count had just changed it.
    let mut batch = [0; 256];
    for start in (0..cells.len()).step_by(batch.len()) {
        let length = batch.len().min(cells.len() - start);
        for ((root, &entry), cell) in batch.iter_mut().zip(&cells[start..]).zip(start as u32..) {
            *root = if entry >= IS_ROOT { cell } else { entry };
        }
        // In a wide basin, adding to one count over and over would wait on itself too.
        if batch[..length].iter().fold(0, |differences, root| differences | root ^ batch[0]) == 0 {
            cells[batch[0] as usize] += length as u32;
        } else {
            batch[..length].iter().for_each(|&root| cells[root as usize] += 1);
        }
    }
    cells.iter_mut().for_each(|entry| *entry = entry.saturating_sub(IS_ROOT));
    cells
}
