//! The union-find that the page teaches. `basins.rs` has the tuning for large boards.

/// Disjoint sets of cells: one set for each basin.
///
/// There is no union by size, because a set's root must be the cell where its balls stop. Path
/// compression alone keeps `n` finds within O(n log n).
pub struct UnionFind {
    /// A root is its own parent.
    pub parent: Vec<u32>,
}

impl UnionFind {
    /// Every cell starts as a set of its own.
    pub fn new(cells: usize) -> Self {
        Self { parent: (0..cells as u32).collect() }
    }

    /// Joins the two sets. The root of the one that the balls roll into stays a root.
    pub fn union(&mut self, cell: u32, rolls_to: u32) {
        let own_root = self.find(cell);
        let other_root = self.find(rolls_to);
        self.parent[own_root as usize] = other_root;
    }

    /// Returns the cell's root, and points every cell on the way straight at it. It has two loops
    /// and no recursion, because a path can be millions of cells long.
    pub fn find(&mut self, mut cell: u32) -> u32 {
        let mut root = cell;
        while self.parent[root as usize] != root {
            root = self.parent[root as usize];
        }
        while cell != root {
            let next = self.parent[cell as usize];
            self.parent[cell as usize] = root;
            cell = next;
        }
        root
    }
}
