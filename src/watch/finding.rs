//! What a program was seen to do wrong. Each field is an observation, and none is a guess.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub fault: RunFault,
    /// The fault is seen best after this step.
    pub step: usize,
    /// This line decided it, and may have run at an earlier step. Some faults have no line.
    pub line: Option<u32>,
    /// It is counted from 1, and is 0 for Balls.
    pub tick: u32,
    /// This array of the study shows it.
    pub array: Option<usize>,
    /// Each is a cell, and the count that it should have.
    pub wrong_cells: Vec<(usize, i32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RunFault {
    /// A marble or a ball went the wrong way. With no `to`, it was never put down.
    Move {
        from: usize,
        to: Option<usize>,
        right: usize,
        cause: Cause,
        /// These are the other cells whose heights were read, in order.
        tried: Vec<usize>,
        /// This line stored the result.
        stored_by: Option<u32>,
    },
    /// The program looked around another cell than the marble's. `stored` is the entry that it was put in.
    Elsewhere {
        from: usize,
        around: usize,
        tried: Vec<usize>,
        stored: Option<String>,
    },
    /// A marble that had arrived on `from` in this tick was moved on.
    MovedTwice {
        from: usize,
        to: usize,
    },
    /// A marble was moved from a cell that has none.
    Ghost {
        from: usize,
        to: usize,
    },
    TooMany {
        alive: usize,
    },
    /// A marble was put where none should come, and it is not known which.
    Stray {
        cell: usize,
    },
    SharedRows {
        name: String,
    },
    OneList {
        name: String,
        other: String,
    },
    /// The array that is being filled still has a marble of an earlier tick.
    NotEmptied {
        name: String,
        cell: usize,
        emptied_by: Option<u32>,
    },
    /// Several marbles should have arrived, and the array never had more than one.
    Merged {
        name: String,
        cell: usize,
        arrived: i32,
    },
    /// The cell was emptied when two had come, so a later marble stayed.
    ClearedEarly {
        name: String,
        cell: usize,
        arrived: i32,
    },
    /// A collision left marbles behind.
    Left {
        name: String,
        cell: usize,
        arrived: i32,
        held: i32,
    },
    /// A marble that arrived alone was taken off.
    Erased {
        name: String,
        cell: usize,
    },
    /// A tick ended with a wrong count, and nothing more was seen.
    WrongEnd {
        name: String,
        cell: usize,
        held: i32,
        expected: i32,
    },
    Rounds {
        made: usize,
        wanted: u32,
    },
    /// The marbles ended on the right cells, and another number was printed.
    Miscounted {
        name: String,
        held: i32,
    },
    /// Balls were added or taken, and no other cell made up for it.
    Unbalanced {
        name: String,
        cell: usize,
    },
    /// A count passed the right one, and stayed above it.
    Overfull {
        name: String,
        cell: usize,
        expected: i32,
    },
    /// A printed grid is that of no right tick.
    Grid,
    Crash,
}

/// What the program's reads of the heights show of a wrong move.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Cause {
    /// Both cells have this height. If one line read both, it is known which it met first.
    Tie {
        height: i32,
        kept_first: Option<bool>,
    },
    /// It read the marble's own height, and no neighbour is higher.
    OwnHeight {
        height: i32,
    },
    /// It did not read the height of the right cell.
    NeverRead {
        height: i32,
    },
    /// It read the height of the right cell, and took another.
    PassedOver {
        height: i32,
    },
    /// The heights are text, and as text the chosen one is better.
    AsText {
        chosen: i32,
        height: i32,
    },
    Wrapped {
        entry: String,
    },
    /// It read a cell that is no neighbour.
    NoNeighbour {
        entry: String,
    },
    /// The link joins two cells of one path, but points uphill.
    Backwards,
    Unseen,
}

impl Finding {
    pub fn at(step: usize, line: Option<u32>, fault: RunFault) -> Self {
        Self { fault, step, line, tick: 0, array: None, wrong_cells: Vec::new() }
    }

    pub fn in_array(self, array: usize) -> Self {
        Self { array: Some(array), ..self }
    }

    pub fn in_tick(self, tick: u32) -> Self {
        Self { tick, ..self }
    }

    pub fn with_wrong_cell(self, cell: usize, expected: i32) -> Self {
        Self { wrong_cells: vec![(cell, expected)], ..self }
    }
}
