//! All that was written to the lists of one name, and what that changes cell by cell.

use std::collections::HashMap;
use std::ops::Range;

use super::indexing::{Encoding, Indexing};
use super::log::Value;
use crate::model::puzzle::Board;

/// An item this short may be a position, such as (row, column, direction). A longer one is a row.
const LONGEST_POSITION: i32 = 3;

#[derive(Clone, Copy)]
pub struct LoggedWrite {
    pub step: usize,
    pub key: Value,
    pub value: Value,
    /// It is a write to a dictionary or a set. One name may hold a list first, and then one of those.
    pub is_keyed: bool,
}

#[derive(Clone, Default)]
pub struct WriteHistory {
    pub writes: Vec<LoggedWrite>,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub old: Value,
    pub new: Value,
    /// The change as the program would put it.
    pub write: LoggedWrite,
}

impl Change {
    pub fn gain(&self) -> i64 {
        i64::from(self.new.count()) - i64::from(self.old.count())
    }

    /// Programs mark cells with negative numbers, so -1 becoming 0 adds no marble.
    pub fn adds_marble(&self) -> bool {
        self.gain() > 0 && self.new.count() > 0
    }

    pub fn takes_marble(&self) -> bool {
        self.gain() < 0 && self.old.count() > 0
    }
}

impl WriteHistory {
    /// Lists the indexings that fit. A list fits if it has an entry for every cell. For a 2 × 3 board,
    /// this one fits as a grid that starts at (1, 1), and also as one that starts at (0, 0):
    ///
    /// ```text
    /// 0 0 0 0
    /// 0 5 1 4
    /// 0 2 6 3
    /// ```
    ///
    /// A dictionary or a set may lack cells. It fits if it has more cells than keys that are off the board.
    pub fn indexings(&self, board: &Board) -> Vec<Indexing> {
        let mut indexings = Indexing::all_by_cell();
        indexings.retain(|&indexing| self.fits(indexing, board));
        indexings
    }

    fn is_keyed(&self) -> bool {
        self.writes.iter().any(|write| write.is_keyed)
    }

    fn fits(&self, indexing: Indexing, board: &Board) -> bool {
        let mut is_covered = vec![false; board.heights.len()];
        let mut strays = 0;
        for write in self.writes_as(indexing) {
            match indexing.cell_at(write.key, board) {
                Some(cell) => is_covered[cell] = true,
                None => strays += 1,
            }
        }
        let covered = is_covered.iter().filter(|&&is_covered| is_covered).count();
        covered == is_covered.len() || (self.is_keyed() && covered > strays)
    }

    /// There is at most one for each cell and step.
    pub fn changes(&self, indexing: Indexing, board: &Board) -> Vec<Change> {
        let mut cells = CellValues::new(board);
        let mut changes = Vec::new();
        for writes in self.writes_as(indexing).chunk_by(|one, other| one.step == other.step) {
            for &write in writes {
                if let Indexing::Positions(code) = indexing {
                    cells.list(code, write);
                } else if let Some(cell) = indexing.cell_at(write.key, board) {
                    cells.set(cell, write.value, write);
                }
            }
            cells.end_step(&mut changes);
        }
        changes
    }

    fn writes_as(&self, indexing: Indexing) -> Vec<LoggedWrite> {
        if let Indexing::Grid { .. } = indexing {
            let mut writes = self.writes.clone();
            if self.is_keyed() {
                writes.retain(|write| write.is_keyed);
            }
            return writes;
        }
        let is_wide = |write: &LoggedWrite| {
            !write.is_keyed && matches!(write.key, Value::Pair(_, col) if col >= LONGEST_POSITION)
        };
        if self.writes.iter().any(is_wide) {
            return Vec::new();
        }
        self.writes_of_whole_items()
    }

    /// To a tracer, a list of pairs is a grid with two columns. This joins the halves of each pair.
    fn writes_of_whole_items(&self) -> Vec<LoggedWrite> {
        let mut joined: Vec<LoggedWrite> = Vec::new();
        // An item has a row, a column, or else a value that is no pair.
        let mut items: HashMap<i32, [Value; 3]> = HashMap::new();
        for write in &self.writes {
            if write.is_keyed {
                joined.push(*write);
                continue;
            }
            let (index, part) = match write.key {
                Value::Pair(index, col @ 0..2) => (index, col as usize),
                Value::Number(index) => (index, 2),
                _ => continue,
            };
            let parts = items.entry(index).or_insert([Value::Absent; 3]);
            parts[part] = write.value;
            let value = match *parts {
                [Value::Number(row), Value::Number(col), _] => Value::Pair(row, col),
                [_, _, whole] => whole,
            };
            let key = Value::Number(index);
            joined.pop_if(|last| last.step == write.step && last.key == key);
            joined.push(LoggedWrite { key, value, ..*write });
        }
        joined
    }
}

/// What each cell holds while a table's writes are played.
struct CellValues<'a> {
    board: &'a Board,
    values: Vec<Value>,
    /// This has each cell's change in the step that is being played.
    pending: Vec<Option<Change>>,
    touched: Vec<usize>,
    /// For a list of positions, this has the cell of each item.
    listed: Vec<Option<usize>>,
}

impl<'a> CellValues<'a> {
    fn new(board: &'a Board) -> Self {
        let cells = board.heights.len();
        Self {
            board,
            values: vec![Value::Absent; cells],
            pending: vec![None; cells],
            touched: Vec::new(),
            // A tracer follows as many items as a board with a border has cells.
            listed: vec![None; (board.rows + 2) * (board.cols + 2)],
        }
    }

    fn set(&mut self, cell: usize, new: Value, write: LoggedWrite) {
        let mut old = self.values[cell];
        match self.pending[cell] {
            Some(earlier) => old = earlier.old,
            None => self.touched.push(cell),
        }
        self.pending[cell] = Some(Change { cell, old, new, write });
        self.values[cell] = new;
    }

    /// An item of a list of positions leaves its cell for another.
    fn list(&mut self, code: Encoding, write: LoggedWrite) {
        if write.is_keyed {
            // The name holds a set of positions now.
            if let Some(cell) = code.cell(write.key, self.board) {
                self.set(cell, Value::Number(write.value.count()), write);
            }
            return;
        }
        let Value::Number(index) = write.key else { return };
        let Some(item) = self.listed.get_mut(index as usize) else { return };
        let from = *item;
        let to = code.cell(write.value, self.board);
        *item = to;
        if let Some(cell) = from {
            self.set(cell, Value::Number(self.values[cell].count() - 1), write);
        }
        if let Some(cell) = to {
            self.set(cell, Value::Number(self.values[cell].count() + 1), write);
        }
    }

    fn end_step(&mut self, changes: &mut Vec<Change>) {
        for cell in self.touched.drain(..) {
            if let Some(change) = self.pending[cell].take()
                && change.old != change.new
            {
                changes.push(change);
            }
        }
    }
}

/// Gives the changes of these steps.
pub fn during(changes: &[Change], steps: Range<usize>) -> &[Change] {
    let before = |step| changes.partition_point(|change| change.write.step < step);
    &changes[before(steps.start)..before(steps.end.max(steps.start))]
}

/// Gives what each cell holds just before a step.
pub fn values_before(changes: &[Change], step: usize, cells: usize) -> Vec<Value> {
    let mut values = vec![Value::Absent; cells];
    for change in during(changes, 0..step) {
        values[change.cell] = change.new;
    }
    values
}

pub fn counts_before(changes: &[Change], step: usize, cells: usize) -> Vec<i32> {
    values_before(changes, step, cells).into_iter().map(Value::count).collect()
}

/// Finds the first step after which the cells hold just these counts.
pub fn step_that_makes(changes: &[Change], counts: &[i32]) -> Option<usize> {
    let mut differing = counts.iter().filter(|&&count| count != 0).count();
    for in_step in changes.chunk_by(|one, other| one.write.step == other.write.step) {
        for change in in_step {
            differing += usize::from(change.new.count() != counts[change.cell]);
            differing -= usize::from(change.old.count() != counts[change.cell]);
        }
        if differing == 0 {
            return Some(in_step[0].write.step);
        }
    }
    None
}
