//! Works out once, in O(cells), the tick at which each marble vanishes.
//!
//! Two marbles can meet on the way to a loop only if they start equally deep in one tree. So each
//! cell passes on a queue of the marbles that come through it, at most one per depth, and queues
//! are merged from the leaves down. A merge walks no further than the shallower of its two trees.

use crate::engine::flow::Flow;
use crate::engine::forest::Forest;

pub const NEVER: u32 = u32::MAX;
/// Ends a queue. An `Option` would double the memory.
const END: u32 = u32::MAX;

/// Per cell, the first tick at which the marble that starts there is gone: 0 if there is none, and
/// `u32::MAX` if it never collides.
pub fn vanish_ticks(flow: &Flow, forest: &Forest, starts: &[u32]) -> Vec<u32> {
    let cells = flow.next.len();
    let mut queues =
        Queues { depth: &forest.depth, vanish: vec![0; cells], behind: vec![END; cells] };
    for &start in starts {
        queues.vanish[start as usize] = NEVER;
    }
    // Per depth, the queue of the cell that comes next at that depth, as its children have left it.
    let (mut fronts, mut partner) = (vec![END; forest.at_depth.len()], END);
    for &cell in forest.order(flow).iter().rev() {
        let (at, depth) = (cell as usize, forest.depth[cell as usize]);
        let mut front = std::mem::replace(&mut fronts[depth as usize], END);
        if queues.vanish[at] == NEVER {
            queues.behind[at] = std::mem::replace(&mut front, cell);
        }
        match depth.checked_sub(1) {
            Some(below) => {
                fronts[below as usize] = queues.merge(fronts[below as usize], front, below)
            }
            None if cell < flow.next[at] => queues.enter_loop([front, partner]),
            None => partner = front,
        }
    }
    queues.vanish
}

/// Linked lists of marbles, named by their start cells and sorted by depth. A marble that has
/// vanished stays in its queue, so that a third one arriving on the same tick still meets it.
struct Queues<'a> {
    depth: &'a [u32],
    vanish: Vec<u32>,
    behind: Vec<u32>,
}

impl Queues<'_> {
    fn depth_of(&self, marble: u32) -> u32 {
        if marble == END { u32::MAX } else { self.depth[marble as usize] }
    }

    fn pop(&self, queue: &mut u32) -> u32 {
        std::mem::replace(queue, self.behind[*queue as usize])
    }

    fn arrives(&self, marble: u32, tick: u32) -> bool {
        self.vanish[marble as usize] >= tick
    }

    fn collide(&mut self, one: u32, other: u32, tick: u32) {
        self.vanish[one as usize] = tick;
        self.vanish[other as usize] = tick;
    }

    /// Joins two queues that reach one cell, which is `meeting_depth` deep.
    fn merge(&mut self, mut left: u32, mut right: u32, meeting_depth: u32) -> u32 {
        let (mut first, mut last) = (END, END);
        loop {
            if self.depth_of(right) < self.depth_of(left) {
                std::mem::swap(&mut left, &mut right);
            }
            let done = right == END;
            let mut marble = if done { left } else { self.pop(&mut left) };
            if !done && self.depth_of(marble) == self.depth_of(right) {
                let (rival, tick) = (self.pop(&mut right), self.depth_of(marble) - meeting_depth);
                if !self.arrives(marble, tick) {
                    marble = rival;
                } else if self.arrives(rival, tick) {
                    self.collide(marble, rival, tick);
                }
            }
            *if last == END { &mut first } else { &mut self.behind[last as usize] } = marble;
            if done {
                return first;
            }
            last = marble;
        }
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
            match seat.take() {
                Some(seated) => self.collide(marble, seated, tick),
                None if self.vanish[marble as usize] == NEVER => *seat = Some(marble),
                None => {}
            }
        }
    }
}
