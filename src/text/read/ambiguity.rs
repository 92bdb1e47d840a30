//! Signs of a misreading that can be judged only once all the rows are known.

use super::table::{Flaw, Table};
use super::typed_text::{ByteRange, TypedText};
use crate::model::error::Fault;

#[derive(Default)]
pub struct Doubts {
    /// A value such as `5.000`, which is in doubt only among values that have no decimals.
    pub dotted_thousands: Option<ByteRange>,
    /// Some row is spaced as `5,500, 1,250` is.
    pub has_spaced_thousands: bool,
    /// A row that is only `4,100`. Beside such a row, it may be one value or two.
    pub lone_thousands: Option<ByteRange>,
    /// Its index among the values.
    pub last_bare_integer: Option<usize>,
    /// Rows for which [`has_gutter`] holds.
    pub numbered_rows: usize,
    /// A label such as `int a[2][3] =`, which casts doubt on a single flat list.
    pub stated_shape: Option<ByteRange>,
    pub is_list_of_rows: bool,
}

impl Doubts {
    pub fn judge(&self, typed: TypedText, table: &Table) -> Result<(), Flaw> {
        let size_line_length = match table.first_row() {
            [_, 2] => 2,
            first_row if !table.is_rectangle() => first_row.len(),
            _ => 0,
        };
        if let Some(span) = self.dotted_thousands.clone()
            && self.last_bare_integer >= Some(size_line_length)
        {
            return Err(thousands(typed, span));
        }

        if let Some(span) = self.lone_thousands.clone()
            && self.has_spaced_thousands
        {
            return Err(thousands(typed, span));
        }

        let rows = table.row_count();
        let mut firsts = table.rows().map(|row| i64::from(table.values[row.start])).zip(0..);
        let counts_up = firsts.all(|(first, row)| first == i64::from(table.values[0]) + row);
        if rows > 1 && self.numbered_rows == rows && counts_up {
            return Err(Flaw::in_values(Fault::LineNumbers, 0..1));
        }
        match self.stated_shape.clone() {
            Some(label) if rows == 1 && table.bracketed && !self.is_list_of_rows => {
                Err(Flaw::in_text(Fault::StatedShape, label))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the first value is set off as a line number is: by the line's only dot or only tab.
pub fn has_gutter(line: &str) -> bool {
    let rest = line.trim().trim_start_matches(|char: char| char.is_ascii_digit());
    match rest.as_bytes() {
        [b'.', b' ' | b'\t', tail @ ..] => !tail.contains(&b'.'),
        [b'\t', tail @ ..] => !tail.contains(&b'\t') && tail.trim_ascii().contains(&b' '),
        _ => false,
    }
}

pub fn thousands(typed: TypedText, span: ByteRange) -> Flaw {
    Flaw::in_text(Fault::Thousands { text: typed.quote(span.clone()) }, span)
}
