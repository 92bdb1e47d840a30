//! All that was written to the lists of one name, and what that changes cell by cell.

use std::collections::HashMap;
use std::ops::Range;

use super::layout::{Code, Layout};
use super::log::Value;
use crate::model::puzzle::Board;

/// An item this short may be a position, such as (row, column, direction). A longer one is a row.
const LONGEST_POSITION: i32 = 3;

#[derive(Clone, Copy)]
pub struct Write {
    pub step: usize,
    pub key: Value,
    pub value: Value,
    /// It is a write to a dictionary or a set. One name may hold a list first, and then one of those.
    pub is_keyed: bool,
}

#[derive(Clone, Default)]
pub struct Table {
    pub writes: Vec<Write>,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub old: Value,
    pub new: Value,
    /// This is the change as the program would put it.
    pub write: Write,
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

impl Table {
    /// Gives those in which it covers the board or, if it is keyed, stays on it for the most part.
    pub fn layouts(&self, board: &Board) -> Vec<Layout> {
        let mut layouts = Layout::all_by_cell();
        layouts.retain(|&layout| self.fits(layout, board));
        layouts
    }

    fn is_keyed(&self) -> bool {
        self.writes.iter().any(|write| write.is_keyed)
    }

    fn fits(&self, layout: Layout, board: &Board) -> bool {
        let mut is_covered = vec![false; board.heights.len()];
        let mut strays = 0;
        for write in self.writes_as(layout) {
            match layout.cell_at(write.key, board) {
                Some(cell) => is_covered[cell] = true,
                None => strays += 1,
            }
        }
        let covered = is_covered.iter().filter(|&&is_covered| is_covered).count();
        covered == is_covered.len() || (self.is_keyed() && covered > strays)
    }

    /// There is at most one for each cell and step.
    pub fn changes(&self, layout: Layout, board: &Board) -> Vec<Change> {
        let mut cells = Cells::new(board);
        let mut changes = Vec::new();
        for writes in self.writes_as(layout).chunk_by(|one, other| one.step == other.step) {
            for &write in writes {
                if let Layout::Positions(code) = layout {
                    cells.list(code, write);
                } else if let Some(cell) = layout.cell_at(write.key, board) {
                    cells.set(cell, write.value, write);
                }
            }
            cells.end_step(&mut changes);
        }
        changes
    }

    fn writes_as(&self, layout: Layout) -> Vec<Write> {
        if let Layout::Grid { .. } = layout {
            let mut writes = self.writes.clone();
            if self.is_keyed() {
                writes.retain(|write| write.is_keyed);
            }
            return writes;
        }
        let is_wide = |write: &Write| {
            !write.is_keyed && matches!(write.key, Value::Pair(_, col) if col >= LONGEST_POSITION)
        };
        if self.writes.iter().any(is_wide) {
            return Vec::new();
        }
        self.writes_of_whole_items()
    }

    /// To a tracer, a list of pairs is a grid with two columns. This joins the halves of each pair.
    fn writes_of_whole_items(&self) -> Vec<Write> {
        let mut joined: Vec<Write> = Vec::new();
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
            joined.push(Write { key, value, ..*write });
        }
        joined
    }
}

/// What each cell holds while a table's writes are played.
struct Cells<'a> {
    board: &'a Board,
    values: Vec<Value>,
    /// This has each cell's change in the step that is being played.
    pending: Vec<Option<Change>>,
    touched: Vec<usize>,
    /// For a list of positions, this has the cell of each item.
    listed: Vec<Option<usize>>,
}

impl<'a> Cells<'a> {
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

    fn set(&mut self, cell: usize, new: Value, write: Write) {
        let mut old = self.values[cell];
        match self.pending[cell] {
            Some(earlier) => old = earlier.old,
            None => self.touched.push(cell),
        }
        self.pending[cell] = Some(Change { cell, old, new, write });
        self.values[cell] = new;
    }

    /// An item of a list of positions leaves its cell for another.
    fn list(&mut self, code: Code, write: Write) {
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
