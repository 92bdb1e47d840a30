//! The numbers of a text and how they fall into rows, before any format is assumed.

use std::ops::Range;

use super::typed_text::ByteRange;
use crate::model::error::Fault;

#[derive(Debug, Default, PartialEq)]
pub struct Table {
    pub values: Vec<i32>,
    /// The rows, run-length encoded: a board can have sixteen million of them.
    pub groups: Vec<RowGroup>,
    /// The text above the rows, the first comment, and the text below the rows.
    pub skipped: Vec<ByteRange>,
    /// Every row stood in brackets.
    pub bracketed: bool,
    /// The first row starts further right than the second, as column names above an index do.
    pub first_row_indented: bool,
    /// An empty cell that starts the first row, and not the second.
    pub empty_corner: Option<ByteRange>,
    /// Column names above the rows show that the first column is an index, or leave it in doubt.
    pub named_index: Option<Result<(), Flaw>>,
    /// A label below the rows that has more numbers after it. Those are not in the table.
    pub interruption: Option<ByteRange>,
    /// A doubt that only a size line can settle, such as whether `1,000` is one value or two.
    pub doubt: Option<Flaw>,
    /// A value in the first row that is out of range, and stands here as `i32::MAX`. In a size
    /// line it is better reported as too large.
    pub overflow: Option<Flaw>,
}

/// Consecutive rows of one width, each after the same number of blank lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowGroup {
    pub rows: u32,
    pub width: u32,
    pub gap: u32,
}

impl Table {
    /// Declares the last `width` values a row.
    pub fn end_row(&mut self, width: usize, gap: usize) {
        let (width, gap) = (width as u32, if self.groups.is_empty() { 0 } else { gap as u32 });
        match self.groups.last_mut() {
            Some(group) if (group.width, group.gap) == (width, gap) => group.rows += 1,
            _ => self.groups.push(RowGroup { rows: 1, width, gap }),
        }
    }

    pub fn row_count(&self) -> usize {
        self.groups.iter().map(|group| group.rows as usize).sum()
    }

    /// Each row as a range of `values`.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        let widths =
            |group: &RowGroup| std::iter::repeat_n(group.width as usize, group.rows as usize);
        self.groups.iter().flat_map(widths).scan(0, |start, width| {
            *start += width;
            Some(*start - width..*start)
        })
    }

    pub fn first_row(&self) -> &[i32] {
        &self.values[self.rows().next().unwrap_or_default()]
    }

    /// Whether every later row has one value more than the first.
    pub fn lacks_corner(&self) -> bool {
        let width = self.first_row().len() + 1;
        self.rows().skip(1).all(|row| row.len() == width)
    }

    pub fn is_rectangle(&self) -> bool {
        self.groups.iter().all(|group| group.width == self.groups[0].width)
    }
}

/// A fault whose line and column are not worked out yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub fault: Fault,
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    Nowhere,
    Text(ByteRange),
    /// A range of [`Table::values`].
    Values(Range<usize>),
}

impl Flaw {
    pub fn anywhere(fault: Fault) -> Self {
        Self { fault, spot: Spot::Nowhere }
    }

    pub fn in_text(fault: Fault, span: ByteRange) -> Self {
        Self { fault, spot: Spot::Text(span) }
    }

    pub fn in_values(fault: Fault, values: Range<usize>) -> Self {
        Self { fault, spot: Spot::Values(values) }
    }
}
