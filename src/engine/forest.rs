//! An index over a [`Flow`] that reaches any tick without replaying the ones before it.

use std::sync::OnceLock;

use crate::engine::flow::Flow;

/// The flow as trees, each hanging from a root or from one cell of a loop.
pub struct Forest {
    /// Per cell, the ticks it takes to reach a root or a loop.
    pub depth: Vec<u32>,
    /// Per depth, how many cells have it.
    pub at_depth: Vec<u32>,
    /// Per cell, how many paths run through it, in quarters of a doubling: about `4 log₂ n`.
    pub traffic: Vec<u8>,
    order: OnceLock<Vec<u32>>,
}

impl Forest {
    pub fn new(flow: &Flow) -> Self {
        let (leaves_first, tree_size) = peel(&flow.next);
        Self::measure(flow, &leaves_first, &tree_size)
    }

    /// For when [`Self::order`] is sure to be needed.
    pub fn ordered(flow: &Flow) -> Self {
        let (leaves_first, tree_size) = peel(&flow.next);
        let forest = Self::measure(flow, &leaves_first, &tree_size);
        Self { order: depth_first(flow, &leaves_first, tree_size).into(), ..forest }
    }

    fn measure(flow: &Flow, leaves_first: &[u32], tree_size: &[u32]) -> Self {
        // A float's exponent and its first two bits of fraction are that logarithm.
        let traffic =
            tree_size.iter().map(|&size| (((size as f32).to_bits() >> 21) - 4 * 127) as u8);
        let mut depth = vec![0; flow.next.len()];
        let mut at_depth = vec![(depth.len() - leaves_first.len()) as u32];
        for &cell in leaves_first.iter().rev() {
            let own = depth[flow.next[cell as usize] as usize] + 1;
            depth[cell as usize] = own;
            match at_depth.get_mut(own as usize) {
                Some(count) => *count += 1,
                None => at_depth.push(1),
            }
        }
        Self { depth, at_depth, traffic: traffic.collect(), order: OnceLock::new() }
    }

    /// The cells in depth-first order. Each basin is one run, which starts with its root.
    pub fn order(&self, flow: &Flow) -> &[u32] {
        self.order.get_or_init(|| {
            let (leaves_first, tree_size) = peel(&flow.next);
            depth_first(flow, &leaves_first, tree_size)
        })
    }

    pub fn longest_path(&self) -> u32 {
        self.at_depth.len() as u32 - 1
    }

    /// The lengths of all paths, added up.
    pub fn all_moves(&self) -> u64 {
        self.at_depth.iter().zip(0..).map(|(&count, depth)| u64::from(count) * depth).sum()
    }

    /// Calls `visit(start, place)` for every cell, with where its ball is at `tick`. O(cells).
    pub fn places_at(&self, flow: &Flow, tick: u32, mut visit: impl FnMut(usize, usize)) {
        // In depth-first order, a cell's ancestors are the last cells seen at each smaller depth.
        let mut ancestor_at = vec![0; self.at_depth.len()];
        for &cell in self.order(flow) {
            let depth = self.depth[cell as usize];
            ancestor_at[depth as usize] = cell;
            let place = match depth.checked_sub(tick) {
                Some(depth_left) => ancestor_at[depth_left as usize],
                None if (tick - depth).is_multiple_of(2) => ancestor_at[0],
                None => flow.next[ancestor_at[0] as usize],
            };
            visit(cell as usize, place as usize);
        }
    }
}

fn depth_first(flow: &Flow, leaves_first: &[u32], tree_size: Vec<u32>) -> Vec<u32> {
    let mut order = vec![0; flow.next.len()];
    // Once a cell is placed, its size is spent, and the slot holds where its next child goes.
    let mut slot = tree_size;
    let mut place = |slot: &mut [u32], cell: usize, position: u32| {
        order[position as usize] = cell as u32;
        position + std::mem::replace(&mut slot[cell], position + 1)
    };
    let mut free = 0;
    for root in (0..flow.next.len()).filter(|&cell| flow.is_root(cell)) {
        free = place(&mut slot, root, free);
        if flow.next[root] as usize != root {
            free = place(&mut slot, flow.next[root] as usize, free);
        }
    }
    for &cell in leaves_first.iter().rev() {
        let parent = flow.next[cell as usize] as usize;
        let position = slot[parent];
        slot[parent] = place(&mut slot, cell as usize, position);
    }
    order
}

/// Lists the cells outside roots and loops, each after all that flow into it, and counts the cells
/// in every cell's tree.
pub fn peel(next: &[u32]) -> (Vec<u32>, Vec<u32>) {
    const PEELED: u32 = u32::MAX;
    let cells = next.len();
    // A root or loop cell waits for itself or its partner for ever, so it is never peeled.
    let mut children_left = vec![0_u32; cells];
    for &next in next {
        children_left[next as usize] += 1;
    }
    let mut leaves_first = Vec::with_capacity(cells);
    let mut tree_size = vec![1; cells];
    for mut cell in 0..cells {
        while children_left[cell] == 0 {
            let parent = next[cell] as usize;
            leaves_first.push(cell as u32);
            tree_size[parent] += tree_size[cell];
            children_left[cell] = PEELED;
            children_left[parent] -= 1;
            cell = parent;
        }
    }
    (leaves_first, tree_size)
}
