//! Reads a table as one judge's format, with that format's errors.

use std::ops::Range;

use super::layout::Layout;
use super::table::{Flaw, Table};
use crate::model::error::Fault;
use crate::model::limits::{MAX_CELLS, MAX_TICKS};
use crate::model::options::{Problem, Reading};
use crate::model::puzzle::Rules;

#[derive(Clone, Copy, PartialEq)]
pub enum LineBreaks {
    Count,
    Ignore,
}

pub fn balls(table: &Table, breaks: LineBreaks) -> Result<Layout, Flaw> {
    let [rows, cols] = size_line(table, breaks, [1, 1])?;
    check_cells(rows, cols, 0..2)?;
    if breaks == LineBreaks::Ignore {
        check_total(table, 2, 2 + rows as u64 * cols as u64)?;
    } else {
        check_heights(table, rows, cols)?;
        check_nothing_after(table, rows)?;
    }
    Ok(Layout::new(Reading { problem: Problem::Balls, size_line: true, rows, cols }, 2))
}

pub fn marbles(table: &Table, breaks: LineBreaks) -> Result<Layout, Flaw> {
    let [side, count, ticks] = size_line(table, breaks, [1, 0, 0])?;
    check_cells(side, side, 0..1)?;
    if ticks as u64 > MAX_TICKS {
        return Err(Flaw::in_values(Fault::TooManyTicks, 2..3));
    }
    let first_start = 3 + side * side;
    if breaks == LineBreaks::Ignore {
        check_total(table, 3, first_start as u64 + 2 * count as u64)?;
    } else {
        check_heights(table, side, side)?;
        check_marble_lines(table, side, count)?;
    }
    let starts = starts(table, first_start, side)?;
    let reading = Reading { problem: Problem::Marbles, size_line: true, rows: side, cols: side };
    let marbles = Some(Rules::Marbles { starts, ticks: ticks as u32 });
    Ok(Layout { marbles, ..Layout::new(reading, 3) })
}

fn size_line<const N: usize>(
    table: &Table,
    breaks: LineBreaks,
    least: [i32; N],
) -> Result<[usize; N], Flaw> {
    let line = if breaks == LineBreaks::Count { table.first_row() } else { &table.values };
    let found = line.len();
    if found < N || (found > N && breaks == LineBreaks::Count) {
        return Err(Flaw::in_values(Fault::SizeLineLength { expected: N, found }, 0..found));
    }
    match (0..N).find(|&at| line[at] < least[at]) {
        Some(at) => {
            let fault = Fault::SizeTooSmall { found: line[at], least: least[at] };
            Err(Flaw::in_values(fault, at..at + 1))
        }
        None => Ok(std::array::from_fn(|at| line[at] as usize)),
    }
}

pub fn check_cells(rows: usize, cols: usize, culprit: Range<usize>) -> Result<(), Flaw> {
    if rows as u64 * cols as u64 > MAX_CELLS {
        return Err(Flaw::in_values(Fault::TooManyCells, culprit));
    }
    Ok(())
}

fn check_total(table: &Table, size_length: usize, expected: u64) -> Result<(), Flaw> {
    let found = table.values.len();
    if found as u64 != expected {
        return Err(Flaw::in_values(Fault::ValueCount { expected, found }, 0..size_length));
    }
    Ok(())
}

fn check_heights(table: &Table, rows: usize, cols: usize) -> Result<(), Flaw> {
    let mut heights = (1..).zip(table.rows().skip(1).take(rows));
    if let Some((row, values)) = heights.find(|(_, values)| values.len() != cols) {
        let fault = Fault::RowAgainstSize { row, expected: cols, found: values.len() };
        return Err(Flaw::in_values(fault, values));
    }
    let found = table.row_count() - 1;
    if found < rows {
        return Err(ends_early(table, Fault::RowCount { expected: rows, found }, 0));
    }
    Ok(())
}

fn check_nothing_after(table: &Table, rows: usize) -> Result<(), Flaw> {
    let fault = Fault::RowCount { expected: rows, found: table.row_count() - 1 };
    table.rows().nth(1 + rows).map_or(Ok(()), |extra| Err(Flaw::in_values(fault, extra)))
}

fn check_marble_lines(table: &Table, side: usize, count: usize) -> Result<(), Flaw> {
    let lines = || table.rows().skip(1 + side);
    let miscount = Fault::MarbleCount { expected: count, found: table.row_count() - 1 - side };
    if let Some(line) = lines().take(count).find(|line| line.len() != 2) {
        return Err(Flaw::in_values(Fault::MarbleLine { found: line.len() }, line));
    }
    if lines().count() < count {
        return Err(ends_early(table, miscount, 1));
    }
    lines().nth(count).map_or(Ok(()), |extra| Err(Flaw::in_values(miscount, extra)))
}

/// Blames a label that cut the board short, or else the size line's value that promised more.
fn ends_early(table: &Table, fault: Fault, promise: usize) -> Flaw {
    match table.interruption.clone() {
        Some(label) => Flaw::in_text(Fault::Interrupted, label),
        None => Flaw::in_values(fault, promise..promise + 1),
    }
}

fn starts(table: &Table, first: usize, side: usize) -> Result<Vec<u32>, Flaw> {
    let mut taken = vec![false; side * side];
    let on_board = 1..=side as i32;
    let start = |(&[row, col], at): (&[i32; 2], usize)| {
        let flaw = |fault| Flaw::in_values(fault, at..at + 2);
        if !on_board.contains(&row) || !on_board.contains(&col) {
            return Err(flaw(Fault::MarbleOffBoard { row, col, side }));
        }
        let cell = (row as usize - 1) * side + col as usize - 1;
        if std::mem::replace(&mut taken[cell], true) {
            return Err(flaw(Fault::MarbleRepeated { row, col }));
        }
        Ok(cell as u32)
    };
    let positions = table.values[first..].as_chunks().0;
    // Collected, it would grow by doubling.
    let mut starts = Vec::with_capacity(positions.len());
    for start in positions.iter().zip((first..).step_by(2)).map(start) {
        starts.push(start?);
    }
    Ok(starts)
}
