//! Reads a table as a plain grid. With no size line to check against, anything that might not be
//! part of the board is refused.

use super::formats;
use super::layout::Layout;
use super::table::{Flaw, Table};
use crate::model::error::Fault;
use crate::model::note::Note;
use crate::model::options::{Problem, Reading};

pub fn plain(table: &Table) -> Result<Layout, Flaw> {
    if let Some(flaw) = &table.doubt {
        return Err(flaw.clone());
    }
    if let Some(label) = table.interruption.clone() {
        return Err(Flaw::in_text(Fault::SecondBlock, label));
    }
    if let Some(row) = second_block(table).and_then(|row| table.rows().nth(row)) {
        return Err(Flaw::in_values(Fault::SecondBlock, row));
    }
    let (rows, width) = (table.row_count(), table.first_row().len());
    let layout = |rows, cols, first_height, index_column| {
        formats::check_cells(rows, cols, 0..1)?;
        let reading = Reading { problem: Problem::Balls, size_line: false, rows, cols };
        Ok(Layout { index_column, ..Layout::new(reading, first_height) })
    };
    if has_numbered_edges(table) {
        return layout(rows - 1, width, width, true);
    }
    if let Some((row, values)) = (1..).zip(table.rows()).find(|(_, row)| row.len() != width) {
        // Other judges start with a square's side, a count of cases, or both.
        if width == 1 && row <= 3 && table.groups.last().is_some_and(|group| group.width > 1) {
            return Err(Flaw::in_values(Fault::SizeOrCount, 0..1));
        }
        let fault = Fault::RowAgainstFirst { row, expected: width, found: values.len() };
        return Err(Flaw::in_values(fault, values));
    }
    let index_column = table.named_index.clone().transpose()?.is_some();
    layout(rows, width - usize::from(index_column), 0, index_column)
}

/// The first row of a second block of several rows. Blogs put a blank line after every row, so a
/// gap counts only if it is wider than the narrowest.
fn second_block(table: &Table) -> Option<usize> {
    let gaps = || table.groups.iter().flat_map(|group| (0..group.rows).map(|_| group.gap)).skip(1);
    let usual = gaps().min()?;
    let (mut block_start, mut first_block) = (0, None);
    for (row, gap) in (1..).zip(gaps()) {
        if gap > usual {
            block_start = row;
        } else if *first_block.get_or_insert(block_start) != block_start {
            return Some(block_start);
        }
    }
    None
}

/// Column numbers above row numbers, with an empty corner, as pandas prints an unnamed table.
pub fn has_numbered_edges(table: &Table) -> bool {
    table.first_row_indented
        && counts_up(table.first_row().iter())
        && table.lacks_corner()
        && counts_up(table.rows().skip(1).map(|row| &table.values[row.start]))
}

/// With no corner to give them away, column and row numbers are read as heights.
pub fn maybe_header(table: &Table, Reading { rows, cols, .. }: Reading) -> Option<Note> {
    let is_all_heights = rows > 1 && cols > 1 && rows * cols == table.values.len();
    let row = is_all_heights && counts_up(table.first_row().iter());
    let column = is_all_heights && counts_up(table.values.iter().step_by(cols));
    (row || column).then_some(Note::MaybeHeader { row, column })
}

/// `Ok` if a label above the grid names every column but a first one of row numbers.
pub fn named_index(table: &Table, names: usize, is_indented: bool) -> Option<Result<(), Fault>> {
    let width = Some(table.first_row().len()).filter(|&width| width > 1 && !table.bracketed)?;
    let is_counter = counts_up(table.values.iter().step_by(width));
    let has_corner = is_indented && names + 1 == width;
    let names_index = (names == width || names + 1 == width) && is_counter && table.row_count() > 1;
    (has_corner || names_index).then_some(if has_corner && is_counter {
        Ok(())
    } else {
        Err(Fault::IndexColumn)
    })
}

fn counts_up<'a>(mut values: impl Iterator<Item = &'a i32>) -> bool {
    let Some(&first @ (0 | 1)) = values.next() else { return false };
    values.zip(first + 1..).all(|(&value, expected)| value == expected)
}
