use crate::flow::Flow;

/// Disjoint sets of cells: one set per basin.
///
/// There is no union by size, because a set's root must be the cell where its balls stop. Path
/// compression alone keeps `n` finds within O(n log n).
struct UnionFind {
    parent: Vec<u32>,
}

impl UnionFind {
    /// Unites every cell with its next cell. A cell is still the root of its own set when its turn
    /// comes, so each union is a single link, and all of them together are a copy of `next`.
    fn new(flow: &Flow) -> Self {
        let parent_of = |cell| if flow.is_root(cell) { cell as u32 } else { flow.next[cell] };
        Self { parent: (0..flow.next.len()).map(parent_of).collect() }
    }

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
}

/// Each cell's root.
pub fn roots(flow: &Flow) -> Vec<u32> {
    let mut sets = UnionFind::new(flow);
    for cell in 0..flow.next.len() as u32 {
        sets.find(cell);
    }
    sets.parent
}

/// Per cell, how many of `places` are that cell.
pub fn tally(places: &[u32]) -> Vec<u32> {
    let mut counts = vec![0; places.len()];
    places.iter().for_each(|&place| counts[place as usize] += 1);
    counts
}
