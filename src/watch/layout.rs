//! The ways in which a program's array can lie on the board, and its changes cell by cell.

use std::collections::BTreeMap;

use super::log::{Happening, Log, Value};
use crate::model::puzzle::Board;

/// How a program names a cell: as a pair, or as `row * stride + column + plus`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code {
    /// What the first row and column are called.
    first: i64,
    stride: Stride,
    plus: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stride {
    ColumnsAnd(i64),
    Fixed(i64),
}

impl Code {
    pub const PLAIN: Self = Self { first: 0, stride: Stride::ColumnsAnd(0), plus: 0 };

    /// The likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let fixed = [1000, 500, 501, 512, 1001, 1024, 100, 10_000].map(Stride::Fixed);
        let strides = (0..3).map(Stride::ColumnsAnd).chain(fixed);
        let codes = strides.flat_map(|stride| [0, 1].map(|first| Self { first, stride, plus: 0 }));
        [Self::PLAIN, Self { plus: 1, ..Self::PLAIN }].into_iter().chain(codes.skip(1))
    }

    pub fn cell(self, value: Value, board: &Board) -> Option<usize> {
        let (rows, cols) = (board.rows as i64, board.cols as i64);
        let (row, col) = match value {
            Value::Pair(row, col) => (i64::from(row) - self.first, i64::from(col) - self.first),
            Value::Number(number) => {
                let stride = match self.stride {
                    Stride::ColumnsAnd(more) => cols + more,
                    Stride::Fixed(stride) => stride,
                };
                let number = i64::from(number) - self.plus - self.first * (stride + 1);
                (number.div_euclid(stride), number.rem_euclid(stride))
            }
            Value::Absent | Value::Text(_) => return None,
        };
        ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| (row * cols + col) as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Indexed by row and column.
    Grid(Code),
    /// Indexed by a cell's number.
    Flat(Code),
    /// A list of cells. A cell's value is how often it is listed.
    Positions(Code),
}

impl Layout {
    pub fn cell_at(self, key: Value, board: &Board) -> Option<usize> {
        match (self, key) {
            (Self::Grid(code), Value::Pair(..)) | (Self::Flat(code), Value::Number(_)) => {
                code.cell(key, board)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Write {
    pub step: usize,
    pub key: Value,
    pub value: Value,
}

/// All that was written to the lists and dictionaries of one name.
#[derive(Clone, Default)]
pub struct Table {
    is_keyed: bool,
    writes: Vec<Write>,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub old: Value,
    pub new: Value,
    /// As the program would put it.
    pub write: Write,
}

impl Change {
    pub fn gain(&self) -> i64 {
        i64::from(self.new.count()) - i64::from(self.old.count())
    }
}

impl Table {
    /// One for each of the log's names, from its first `steps`.
    pub fn all_in(log: &Log, steps: usize) -> Vec<Self> {
        let mut tables = vec![Self::default(); log.names.len()];
        for (step, happening) in log.numbered().take_while(|&(step, _)| step < steps) {
            if let Happening::Entry { name, key, value, is_keyed } = happening {
                tables[name].is_keyed |= is_keyed;
                tables[name].writes.push(Write { step, key, value });
            }
        }
        tables
    }

    /// Those in which it covers the board, or, if it is keyed, stays on it.
    pub fn layouts(&self, board: &Board) -> Vec<Layout> {
        let all = Code::all().take(3).map(Layout::Grid).chain(Code::all().map(Layout::Flat));
        let fits = |&layout: &Layout| {
            let mut is_covered = vec![false; board.heights.len()];
            let mut strays = 0;
            for write in self.writes_as(layout) {
                match layout.cell_at(write.key, board) {
                    Some(cell) => is_covered[cell] = true,
                    None => strays += 1,
                }
            }
            let covered = is_covered.iter().filter(|&&is| is).count();
            covered == is_covered.len() || (self.is_keyed && covered > strays)
        };
        all.filter(fits).collect()
    }

    /// What share of the entries that were written again lie on the board.
    pub fn share_inside(&self, layout: Layout, board: &Board) -> f64 {
        let mut seen = BTreeMap::new();
        let mut writes = self.writes_as(layout);
        writes.retain(|write| seen.insert(write.key.stored(), ()).is_some());
        let inside = writes.iter().filter(|write| layout.cell_at(write.key, board).is_some());
        inside.count() as f64 / writes.len().max(1) as f64
    }

    /// At most one for each cell and step.
    pub fn changes(&self, layout: Layout, board: &Board) -> Vec<Change> {
        let mut values = vec![Value::Absent; board.heights.len()];
        let (mut changes, mut listed) = (Vec::new(), BTreeMap::new());
        for writes in self.writes_as(layout).chunk_by(|one, other| one.step == other.step) {
            let mut touched = BTreeMap::new();
            for &write in writes {
                let mut set = |cell: usize, new: &dyn Fn(Value) -> Value| {
                    touched.entry(cell).or_insert((values[cell], write)).1 = write;
                    values[cell] = new(values[cell]);
                };
                if let Layout::Positions(code) = layout {
                    let to = code.cell(write.value, board);
                    let from = listed.insert(write.key.stored(), to).flatten();
                    from.inspect(|&cell| set(cell, &|old| Value::Number(old.count() - 1)));
                    to.inspect(|&cell| set(cell, &|old| Value::Number(old.count() + 1)));
                } else if let Some(cell) = layout.cell_at(write.key, board) {
                    set(cell, &|_| write.value);
                }
            }
            let net = touched.into_iter();
            let net =
                net.map(|(cell, (old, write))| Change { cell, old, new: values[cell], write });
            changes.extend(net.filter(|change| change.old != change.new));
        }
        changes
    }

    /// To a tracer, a list of pairs is a grid with two columns.
    fn writes_as(&self, layout: Layout) -> Vec<Write> {
        let is_wide = |write: &Write| matches!(write.key, Value::Pair(_, col) if col > 1);
        match layout {
            Layout::Grid(_) => return self.writes.clone(),
            Layout::Positions(_) if self.is_keyed => return Vec::new(),
            _ if self.writes.iter().any(is_wide) => return Vec::new(),
            _ => {}
        }
        let (mut folded, mut parts) = (Vec::<Write>::new(), BTreeMap::new());
        for write in &self.writes {
            let (index, part) = match write.key {
                Value::Pair(index, col @ 0..2) => (index, col as usize),
                Value::Number(index) => (index, 2),
                _ => continue,
            };
            let parts = parts.entry(index).or_insert([Value::Absent; 3]);
            parts[part] = write.value;
            let value = match *parts {
                [Value::Number(row), Value::Number(col), _] => Value::Pair(row, col),
                [.., whole] => whole,
            };
            let key = Value::Number(index);
            folded.pop_if(|last| last.step == write.step && last.key == key);
            folded.push(Write { key, value, ..*write });
        }
        folded
    }
}

/// Calls `look` after each step that changed something, with its last change and every cell's count.
pub fn replay(changes: &[Change], cells: usize, mut look: impl FnMut(&Change, &[i32])) -> Vec<i32> {
    let mut counts = vec![0; cells];
    for changes in changes.chunk_by(|one, other| one.write.step == other.write.step) {
        changes.iter().for_each(|change| counts[change.cell] = change.new.count());
        look(&changes[changes.len() - 1], &counts);
    }
    counts
}

/// The changes of these steps.
pub fn during(changes: &[Change], steps: std::ops::Range<usize>) -> &[Change] {
    let before = |step| changes.partition_point(|change| change.write.step < step);
    &changes[before(steps.start)..before(steps.end.max(steps.start))]
}
