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

/// Returns, for each cell, the first tick at which the marble that starts there is gone. That is 0
/// if there is no such marble, and [`NEVER`] if it never collides.
pub fn vanish_ticks(flow: &Flow, forest: &Forest, starts: &[u32]) -> Vec<u32> {
    let cells = flow.next.len();
    let mut queues =
        Queues { depth: &forest.depth, vanish: vec![0; cells], behind: vec![END; cells] };
    for &start in starts {
        queues.vanish[start as usize] = NEVER;
    }
    // Backwards, a cell comes straight after its tree. So at each depth, only one cell at a time
    // has a queue that its children are still adding to.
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
    queues.vanish
}

/// Linked lists of marbles, sorted by depth. A marble is named by its start cell, and a queue by its
/// first marble. A marble that has vanished stays in its queue, so that a third one arriving on the
/// same tick still meets it.
struct Queues<'a> {
    depth: &'a [u32],
    vanish: Vec<u32>,
    behind: Vec<u32>,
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
        while sides != [END; 2] {
            let side = usize::from(self.depth_of(sides[1]) < self.depth_of(sides[0]));
            let marble = self.pop(&mut sides[side]);
            let tick = self.depth_of(marble);
            if !self.arrives(marble, tick) {
                continue;
            }
            let seat = &mut seats[(tick as usize + side) % 2];
            if let Some(seated) = seat.take() {
                self.collide(marble, seated, tick);
            } else if self.vanish[marble as usize] == NEVER {
                *seat = Some(marble);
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
