//! An index over a [`Flow`] that reaches any tick without replaying the ones before it.

use std::sync::OnceLock;

use crate::engine::flow::Flow;

/// A cell's traffic goes up by this much each time that the paths through it double.
pub const TRAFFIC_PER_DOUBLING: u32 = 4;

/// The flow as trees, each hanging from a root or from one cell of a loop.
pub struct Forest {
    /// Each cell is this many ticks from a root or a loop.
    pub depth: Vec<u32>,
    /// This many cells have each depth.
    pub at_depth: Vec<u32>,
    /// A cell with `n` paths through it has a traffic of about `4 log₂ n`, which fits in a byte.
    pub traffic: Vec<u8>,
    order: OnceLock<Vec<u32>>,
}

/// The result of taking the leaves off a flow, again and again, until only its ends are left.
pub struct Peeled {
    /// This lists the cells outside roots and loops, each after all that flow into it.
    pub leaves_first: Vec<u32>,
    /// This many cells have a path through each cell, counting the cell itself.
    pub tree_size: Vec<u32>,
}

impl Forest {
    pub fn new(flow: &Flow) -> Self {
        Self::measure(flow, &Peeled::new(&flow.next))
    }

    /// Works out [`Self::order`] at once, which saves peeling the flow a second time.
    pub fn ordered(flow: &Flow) -> Self {
        let peeled = Peeled::new(&flow.next);
        let forest = Self::measure(flow, &peeled);
        Self { order: depth_first(flow, peeled).into(), ..forest }
    }

    fn measure(flow: &Flow, peeled: &Peeled) -> Self {
        let mut depth = vec![0; flow.next.len()];
        let end_count = flow.next.len() - peeled.leaves_first.len();
        let mut at_depth = vec![end_count as u32];
        for &cell in peeled.leaves_first.iter().rev() {
            let parent = flow.next[cell as usize];
            let own_depth = depth[parent as usize] + 1;
            depth[cell as usize] = own_depth;
            match at_depth.get_mut(own_depth as usize) {
                Some(count) => *count += 1,
                None => at_depth.push(1),
            }
        }
        let traffic = peeled.tree_size.iter().map(|&size| traffic_of(size)).collect();
        Self { depth, at_depth, traffic, order: OnceLock::new() }
    }

    /// Lists the cells in depth-first order. A basin's cells come together, starting with its root.
    pub fn order(&self, flow: &Flow) -> &[u32] {
        self.order.get_or_init(|| depth_first(flow, Peeled::new(&flow.next)))
    }

    pub fn longest_path(&self) -> u32 {
        self.at_depth.len() as u32 - 1
    }

    /// Adds up the lengths of all paths.
    pub fn all_moves(&self) -> u64 {
        let mut moves = 0;
        for (depth, &count) in self.at_depth.iter().enumerate() {
            moves += depth as u64 * u64::from(count);
        }
        moves
    }

    /// Calls `visit(start, place)` for every cell, with where its ball is at `tick`. It takes O(cells).
    pub fn places_at(&self, flow: &Flow, tick: u32, mut visit: impl FnMut(usize, usize)) {
        // In depth-first order, a cell's ancestors are the last cells seen at each smaller depth.
        let mut ancestor_at = vec![0; self.at_depth.len()];
        for &cell in self.order(flow) {
            let depth = self.depth[cell as usize];
            ancestor_at[depth as usize] = cell;
            let place = if tick <= depth {
                ancestor_at[(depth - tick) as usize]
            } else if (tick - depth).is_multiple_of(2) {
                ancestor_at[0]
            } else {
                // After an odd number of ticks in a loop, a marble is on the loop's other cell.
                flow.next[ancestor_at[0] as usize]
            };
            visit(cell as usize, place as usize);
        }
    }
}

impl Peeled {
    pub fn new(next: &[u32]) -> Self {
        const PEELED: u32 = u32::MAX;
        let cells = next.len();
        // A root or loop cell waits for itself or its partner for ever, so it is never peeled.
        let mut children_left = vec![0_u32; cells];
        for &parent in next {
            children_left[parent as usize] += 1;
        }
        let mut leaves_first = Vec::with_capacity(cells);
        let mut tree_size = vec![1; cells];
        for start in 0..cells {
            let mut cell = start;
            while children_left[cell] == 0 {
                let parent = next[cell] as usize;
                leaves_first.push(cell as u32);
                tree_size[parent] += tree_size[cell];
                children_left[cell] = PEELED;
                children_left[parent] -= 1;
                cell = parent;
            }
        }
        Self { leaves_first, tree_size }
    }
}

/// A float's exponent and the first two bits of its fraction are a logarithm in quarters, and
/// reading them is far quicker than `log2`.
#[inline(always)]
fn traffic_of(paths: u32) -> u8 {
    const FRACTION_BITS: u32 = 23;
    const EXPONENT_BIAS: u32 = 127;
    let quarters = (paths as f32).to_bits() >> (FRACTION_BITS - TRAFFIC_PER_DOUBLING.ilog2());
    (quarters - TRAFFIC_PER_DOUBLING * EXPONENT_BIAS) as u8
}

fn depth_first(flow: &Flow, peeled: Peeled) -> Vec<u32> {
    let cells = flow.next.len();
    let mut placing = Placing { order: vec![0; cells], size_or_free: peeled.tree_size };
    let mut free = 0;
    for root in 0..cells {
        if !flow.is_root(root) {
            continue;
        }
        free = placing.place(root, free);
        let partner = flow.next[root] as usize;
        if partner != root {
            free = placing.place(partner, free);
        }
    }
    for &cell in peeled.leaves_first.iter().rev() {
        let parent = flow.next[cell as usize] as usize;
        let position = placing.size_or_free[parent];
        placing.size_or_free[parent] = placing.place(cell as usize, position);
    }
    placing.order
}

/// A depth-first order that is being filled in. Each tree is given as many positions as it has cells.
struct Placing {
    order: Vec<u32>,
    /// This holds a cell's tree size until the cell is placed, and then where its next child goes.
    /// One array serves for both, to save memory.
    size_or_free: Vec<u32>,
}

impl Placing {
    /// Returns the first position after the cell's tree.
    #[inline(always)]
    fn place(&mut self, cell: usize, position: u32) -> u32 {
        let tree_size = self.size_or_free[cell];
        self.order[position as usize] = cell as u32;
        self.size_or_free[cell] = position + 1;
        position + tree_size
    }
}
