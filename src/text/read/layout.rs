//! Decides which format a table is in. The numbered rules are those of `docs/input.md`.

use super::formats::{self, LineBreaks};
use super::grid;
use super::table::{Flaw, Table};
use crate::model::error::Fault;
use crate::model::options::{Options, Problem, Reading};
use crate::model::puzzle::Rules;

/// Where a reading finds its parts among a table's values.
pub struct Layout {
    pub reading: Reading,
    pub first_height: usize,
    /// Each row of heights comes after a row number.
    pub index_column: bool,
    pub marbles: Option<Rules>,
}

impl Layout {
    pub fn new(reading: Reading, first_height: usize) -> Self {
        Self { reading, first_height, index_column: false, marbles: None }
    }
}

/// Every reading that succeeds.
pub fn readings(table: &Table) -> Vec<Reading> {
    let picks = [(Problem::Balls, true), (Problem::Marbles, true), (Problem::Balls, false)];
    let attempt = |(problem, size_line)| {
        let options =
            Options { problem: Some(problem), size_line: Some(size_line), ..Options::default() };
        choose(table, &options).ok().map(|layout| layout.reading)
    };
    picks.into_iter().filter_map(attempt).collect()
}

pub fn choose(table: &Table, options: &Options) -> Result<Layout, Flaw> {
    let result = follow_rules(table, options);
    // With its corner filled in, the table would be a grid, so its first row is no size line.
    if let (Err(_), Some(corner)) = (&result, &table.empty_corner)
        && table.lacks_corner()
        && !grid::has_numbered_edges(table)
    {
        return Err(Flaw::in_text(Fault::EmptyCell, corner.clone()));
    }
    let is_too_large =
        matches!(result, Err(Flaw { fault: Fault::TooManyCells | Fault::TooManyTicks, .. }));
    table.overflow.clone().filter(|_| !is_too_large).map_or(result, Err)
}

fn follow_rules(table: &Table, options: &Options) -> Result<Layout, Flaw> {
    if options.problem == Some(Problem::Marbles) {
        return told(table, formats::marbles);
    }
    let may_be_marbles = options.problem.is_none();
    let must_have_size = options.size_line == Some(true);
    let is_rectangle = table.is_rectangle();

    // Rule 1.
    let is_table = (table.bracketed && is_rectangle) || grid::has_numbered_edges(table);
    if options.size_line == Some(false) || (is_table && !must_have_size) {
        return grid::plain(table);
    }

    // Rule 2.
    let (flat_balls, flat_marbles) = flat_sizes(table);
    let flat_marbles = flat_marbles.filter(|_| may_be_marbles);
    if table.row_count() == 1 {
        return match (flat_balls, flat_marbles) {
            (Some((rows, cols)), Some(side)) => {
                Err(doubt(Fault::BallsOrMarbles { rows, cols, side }, 3))
            }
            (None, Some(_)) => formats::marbles(table, LineBreaks::Ignore),
            (None, None) if !must_have_size => grid::plain(table),
            _ => formats::balls(table, LineBreaks::Ignore),
        };
    }

    // Rules 3 and 4.
    let rows_below = table.row_count() - 1;
    let widths = || table.rows().skip(1).map(|row| row.len());
    let suits_marbles = |side| {
        widths().next() == Some(side)
            || (widths().take(side).any(|width| width == side) && widths().nth(side) == Some(2))
    };
    match *table.first_row() {
        [_, _] if !is_rectangle => return formats::balls(table, LineBreaks::Count),
        [rows @ (1..), 2] if rows as usize == rows_below || must_have_size => {
            return formats::balls(table, LineBreaks::Count);
        }
        [rows @ (1..), 2] => {
            return Err(doubt(Fault::SizeLineOrGrid { rows: rows as usize, cols: 2 }, 2));
        }
        [side, _, _] if may_be_marbles && !is_rectangle && suits_marbles(side as usize) => {
            return formats::marbles(table, LineBreaks::Count);
        }
        _ => {}
    }

    // Rule 5.
    let marbles_side = match *table.first_row() {
        _ if !may_be_marbles || !is_rectangle => None,
        [3, 1..=9, (1..)] if rows_below == 3 => Some(3),
        _ => flat_marbles.filter(|_| formats::marbles(table, LineBreaks::Ignore).is_ok()),
    };
    match (flat_balls.filter(|_| is_rectangle), marbles_side) {
        (Some((rows, cols)), Some(side)) if must_have_size => {
            Err(doubt(Fault::BallsOrMarbles { rows, cols, side }, 3))
        }
        (None, Some(_)) if must_have_size => told(table, formats::marbles),
        _ if must_have_size => told(table, formats::balls),
        (Some((rows, cols)), _) => Err(doubt(Fault::SizeLineOrGrid { rows, cols }, 2)),
        (None, Some(side)) => Err(doubt(Fault::MarblesOrGrid { side }, 3)),
        (None, None) => grid::plain(table),
    }
}

/// Reads a format that the options insist on. A rectangle may have its line breaks anywhere.
fn told(
    table: &Table,
    format: fn(&Table, LineBreaks) -> Result<Layout, Flaw>,
) -> Result<Layout, Flaw> {
    if table.row_count() == 1 {
        return format(table, LineBreaks::Ignore);
    }
    format(table, LineBreaks::Count).or_else(|flaw| {
        let flat = table.is_rectangle().then(|| format(table, LineBreaks::Ignore).ok());
        flat.flatten().ok_or(flaw)
    })
}

/// The Balls size and the Marbles side that the number of values alone would fit.
fn flat_sizes(table: &Table) -> (Option<(usize, usize)>, Option<usize>) {
    let [first @ (1..), second @ (0..), ..] = table.values[..] else { return (None, None) };
    let (first, second, total) = (first as u64, second as u64, table.values.len() as u64);
    (
        (second > 0 && total == 2 + first * second).then_some((first as usize, second as usize)),
        (total == 3 + first * first + 2 * second).then_some(first as usize),
    )
}

fn doubt(fault: Fault, size_length: usize) -> Flaw {
    Flaw::in_values(fault, 0..size_length)
}
