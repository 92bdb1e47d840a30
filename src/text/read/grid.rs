//! Reads a table as a plain grid. With no size line to check against, anything that might not be
//! part of the board is refused.

use super::formats;
use super::layout::Layout;
use super::table::{Flaw, Table};
use crate::model::error::Fault;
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
    if has_numbered_edges(table) {
        return layout(rows - 1, width, width, true);
    }
    if let Some((row, values)) = (1..).zip(table.rows()).find(|(_, row)| row.len() != width) {
        let fault = Fault::RowAgainstFirst { row, expected: width, found: values.len() };
        return Err(Flaw::in_values(fault, values));
    }
    let index_column = has_named_index(table, rows, width)?;
    layout(rows, width - usize::from(index_column), 0, index_column)
}

fn layout(
    rows: usize,
    cols: usize,
    first_height: usize,
    index_column: bool,
) -> Result<Layout, Flaw> {
    formats::check_cells(rows, cols, 0..1)?;
    let reading = Reading { problem: Problem::Balls, size_line: false, rows, cols };
    Ok(Layout { index_column, ..Layout::new(reading, first_height) })
}

/// The first row of a second block of several rows. Blogs put a blank line after every row, so a
/// gap counts only if it is wider than the narrowest.
fn second_block(table: &Table) -> Option<usize> {
    let gaps = || table.runs.iter().flat_map(|run| (0..run.rows).map(|_| run.gap)).skip(1);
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
    let numbers = table.first_row();
    let body = || table.rows().skip(1);
    table.first_row_indented
        && counts_up(numbers.iter())
        && body().all(|row| row.len() == numbers.len() + 1)
        && counts_up(body().map(|row| &table.values[row.start]))
}

/// Whether a label above the grid names every column but a first one of row numbers.
fn has_named_index(table: &Table, rows: usize, width: usize) -> Result<bool, Flaw> {
    if table.bracketed || width == 1 {
        return Ok(false);
    }
    let is_counter = counts_up(table.values.iter().step_by(width));
    for heading in &table.headings {
        let has_corner = heading.indented && heading.names + 1 == width;
        if has_corner && is_counter {
            return Ok(true);
        }
        let names_columns = heading.names == width || heading.names + 1 == width;
        if has_corner || (names_columns && is_counter && rows > 1) {
            return Err(Flaw::in_text(Fault::IndexColumn, heading.span.clone()));
        }
    }
    Ok(false)
}

fn counts_up<'a>(mut values: impl Iterator<Item = &'a i32>) -> bool {
    let Some(&first @ (0 | 1)) = values.next() else { return false };
    values.zip(first + 1..).all(|(&value, expected)| value == expected)
}
