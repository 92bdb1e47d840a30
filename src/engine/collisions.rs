//! Works out once, in O(cells), the tick at which each marble vanishes.
//!
//! Two marbles can meet on the way to a loop only if they start equally deep in one tree. So each
//! cell passes on a queue of the marbles that come through it, at most one per depth, and queues
//! are merged from the leaves down. A merge walks no further than the shallower of its two trees.

use crate::engine::flow::Flow;
use crate::engine::forest::Forest;

pub const NEVER: u32 = u32::MAX;
/// This ends a queue. An `Option` would double the memory.
const END: u32 = u32::MAX;

pub struct Collisions {
    /// This is, for each cell, the first tick at which the marble that starts there is gone. It is 0
    /// if there is no such marble, and [`NEVER`] if it never collides.
    pub vanish: Vec<u32>,
    /// This has a count for each tick, until all the marbles have swapped once in their loops.
    swaps: Vec<u32>,
}

impl Collisions {
    /// Counts the pairs of marbles that swap cells on this tick and both survive it.
    pub fn swaps_on(&self, tick: u32) -> u32 {
        // Once every marble has reached its loop, nothing changes.
        let last = self.swaps.len() - 1;
        self.swaps[last.min(tick as usize)]
    }
}

pub fn find(flow: &Flow, forest: &Forest, starts: &[u32]) -> Collisions {
    let cells = flow.next.len();
    let mut queues = Queues {
        depth: &forest.depth,
        vanish: vec![0; cells],
        behind: vec![END; cells],
        swaps_gained: vec![0; forest.at_depth.len() + 1],
    };
    for &start in starts {
        queues.vanish[start as usize] = NEVER;
    }
    // Each cell is visited straight after all the cells that lead to it:
    //
    //     d   e
    //      \ /
    //   b   c        e, d, c, b, a
    //    \ /
    //     a
    //
    // So one queue for each depth is enough. That of c is filled by e and d, and then handed to a.
    let mut queue_at_depth = vec![END; forest.at_depth.len()];
    let mut partners_queue = END;
    for &cell in forest.order(flow).iter().rev() {
        let depth = forest.depth[cell as usize];
        let mut queue = std::mem::replace(&mut queue_at_depth[depth as usize], END);
        let has_marble = queues.vanish[cell as usize] == NEVER;
        if has_marble {
            queues.behind[cell as usize] = queue;
            queue = cell;
        }
        if depth > 0 {
            let parents_queue = &mut queue_at_depth[depth as usize - 1];
            *parents_queue = queues.merge(*parents_queue, queue, depth - 1);
        } else if cell < flow.next[cell as usize] {
            queues.enter_loop([queue, partners_queue]);
        } else {
            // This is the higher-numbered cell of a loop, and the other one's tree comes next.
            partners_queue = queue;
        }
    }
    let mut swaps = Vec::new();
    let mut count = 0;
    for gained in queues.swaps_gained {
        count += gained;
        swaps.push(count as u32);
    }
    Collisions { vanish: queues.vanish, swaps }
}

/// Linked lists of marbles, sorted by depth. A marble is named by its start cell, and a queue by its
/// first marble. A marble that has vanished stays in its queue, so that a third one arriving on the
/// same tick still meets it.
struct Queues<'a> {
    depth: &'a [u32],
    vanish: Vec<u32>,
    behind: Vec<u32>,
    /// On each tick, this many more pairs swap than on the tick before.
    swaps_gained: Vec<i32>,
}

impl Queues<'_> {
    /// Joins two queues that reach one cell, which is `meeting_depth` deep.
    fn merge(&mut self, mut left: u32, mut right: u32, meeting_depth: u32) -> u32 {
        let mut first = END;
        let mut last = END;
        loop {
            if self.depth_of(right) < self.depth_of(left) {
                std::mem::swap(&mut left, &mut right);
            }
            if right == END {
                // What is left of the other queue is linked already.
                self.append(&mut first, last, left);
                return first;
            }
            let mut marble = self.pop(&mut left);
            if self.depth_of(marble) == self.depth_of(right) {
                let rival = self.pop(&mut right);
                marble = self.meet(marble, rival, self.depth_of(marble) - meeting_depth);
            }
            self.append(&mut first, last, marble);
            last = marble;
        }
    }

    /// Two marbles are due on one cell at `tick`. Returns the one that stays in the queue.
    fn meet(&mut self, marble: u32, rival: u32, tick: u32) -> u32 {
        if !self.arrives(marble, tick) {
            return rival;
        }
        if self.arrives(rival, tick) {
            self.collide(marble, rival, tick);
        }
        marble
    }

    /// A loop carries two marbles at most, half a turn apart. Which seat a marble takes follows
    /// from the side on which it enters and the parity of the tick.
    fn enter_loop(&mut self, mut sides: [u32; 2]) {
        let mut seats = [None; 2];
        // While both seats are taken, the two marbles swap on every tick from this one on.
        let mut first_swap = 0;
        while sides != [END; 2] {
            let side = usize::from(self.depth_of(sides[1]) < self.depth_of(sides[0]));
            let marble = self.pop(&mut sides[side]);
            let tick = self.depth_of(marble);
            if !self.arrives(marble, tick) {
                continue;
            }
            let seat = (tick as usize + side) % 2;
            let has_other_marble = seats[1 - seat].is_some();
            if let Some(seated) = seats[seat].take() {
                self.collide(marble, seated, tick);
                if has_other_marble {
                    self.swaps_gained[first_swap.max(tick as usize)] -= 1;
                }
            } else if self.vanish[marble as usize] == NEVER {
                seats[seat] = Some(marble);
                if has_other_marble {
                    first_swap = tick as usize + 1;
                    self.swaps_gained[first_swap] += 1;
                }
            }
        }
    }

    /// An empty queue counts as the deepest, so that it is never taken from.
    fn depth_of(&self, marble: u32) -> u32 {
        if marble == END { u32::MAX } else { self.depth[marble as usize] }
    }

    fn pop(&self, queue: &mut u32) -> u32 {
        let marble = *queue;
        *queue = self.behind[marble as usize];
        marble
    }

    fn append(&mut self, first: &mut u32, last: u32, marble: u32) {
        if last == END {
            *first = marble;
        } else {
            self.behind[last as usize] = marble;
        }
    }

    fn arrives(&self, marble: u32, tick: u32) -> bool {
        self.vanish[marble as usize] >= tick
    }

    fn collide(&mut self, one: u32, other: u32, tick: u32) {
        self.vanish[one as usize] = tick;
        self.vanish[other as usize] = tick;
    }
}
