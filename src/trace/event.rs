use serde::Serialize;
use tsify::Tsify;

/// What one step did. The page has a sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Start,
    /// `number` counts rounds and ticks from 1.
    Phase {
        phase: Phase,
        number: u32,
    },
    Done,

    /// The cell compared its neighbours.
    Look {
        cell: u32,
        next: u32,
    },
    /// The same, for the ball that started on cell `ball`.
    Glance {
        ball: u32,
        cell: u32,
        next: u32,
    },
    Roll {
        ball: u32,
        cell: u32,
        next: u32,
    },
    Sorted {
        highest: u32,
        lowest: u32,
    },
    Pour {
        cell: u32,
        next: u32,
        balls: u32,
    },

    Point {
        cell: u32,
        next: u32,
    },
    Union {
        cell: u32,
        next: u32,
    },
    Hang {
        cell: u32,
        root: u32,
    },
    /// About to find the root of the cell's ball.
    Ask {
        cell: u32,
    },
    Follow {
        cell: u32,
        next: u32,
    },
    Found {
        cell: u32,
    },
    /// A `find` returned and left its link alone, as there is no path compression.
    Return {
        cell: u32,
        next: u32,
        root: u32,
    },
    /// A `find` returned and its link already led to the root.
    Keep {
        cell: u32,
        root: u32,
    },
    Rewire {
        cell: u32,
        old: u32,
        root: u32,
    },
    Count {
        cell: u32,
        root: u32,
        balls: u32,
    },

    /// `marbles` are now on `next`.
    Move {
        cell: u32,
        next: u32,
        marbles: u32,
    },
    /// The scan met a marble that has moved on this tick already.
    MovesAgain {
        cell: u32,
    },
    /// The scan passed over a marble, because another has landed on it.
    Blocked {
        cell: u32,
        marbles: u32,
    },
    Collide {
        cell: u32,
        marbles: u32,
    },
    Swap {
        marbles: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Round,
    Point,
    Join,
    Count,
    Pour,
    Tick,
}

impl Event {
    /// The cell that the step is about, and the cell that it leads to.
    pub fn cells(self) -> Option<(u32, u32)> {
        use Event::*;
        Some(match self {
            Start | Phase { .. } | Done | Swap { .. } => return None,
            Look { cell, next } | Glance { cell, next, .. } | Roll { cell, next, .. } => {
                (cell, next)
            }
            Pour { cell, next, .. } | Point { cell, next } | Union { cell, next } => (cell, next),
            Follow { cell, next } | Return { cell, next, .. } | Move { cell, next, .. } => {
                (cell, next)
            }
            Hang { cell, root } | Keep { cell, root } => (cell, root),
            Rewire { cell, root, .. } | Count { cell, root, .. } => (cell, root),
            Ask { cell } | Found { cell } | Sorted { highest: cell, .. } => (cell, cell),
            MovesAgain { cell } | Blocked { cell, .. } | Collide { cell, .. } => (cell, cell),
        })
    }

    pub fn starts_phase(self) -> bool {
        matches!(self, Self::Phase { .. })
    }

    /// Whether the main loop has just turned to another cell.
    pub fn starts_cell(self) -> bool {
        use Event::*;
        matches!(self, Look { .. } | Glance { .. } | Ask { .. } | Blocked { .. } | Collide { .. })
    }

    /// Whether a correct program would not have done this.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::MovesAgain { .. } | Self::Blocked { .. })
    }
}
