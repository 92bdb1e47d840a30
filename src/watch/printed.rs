//! The board-sized grids in what a program printed, as a log, held against the right ticks.

use super::expected::Expected;
use super::finding::{Finding, RunFault};
use super::log::{Ending, Log};
use crate::model::puzzle::Puzzle;

/// All grids together have at most this many values.
const MOST_VALUES: usize = 1_000_000;

pub struct Grids {
    pub log: Log,
    /// These steps begin the ticks.
    pub ticks: Vec<usize>,
    pub first_wrong: Option<Finding>,
}

struct Grid {
    values: Vec<i32>,
    /// The output has this many bytes up to the grid's end.
    end: usize,
}

pub fn grids(puzzle: &Puzzle, output: String) -> Grids {
    let expected = Expected::new(puzzle.clone());
    let cols = puzzle.board.cols;
    let mut found = grids_in(&output, cols, expected.cells());
    let starts = expected.counts_at(0);
    found.retain(|grid| grid.values != puzzle.board.heights || grid.values == starts);
    let is_whole = found.len() * expected.cells() <= MOST_VALUES;
    found.truncate(MOST_VALUES / expected.cells());

    let (mut ticks, mut first_wrong) = against_ticks(&expected, &found);
    if puzzle.piles_up() && ticks.is_empty() {
        // They are no ticks, but something on the way to the answer.
        first_wrong = None;
    } else if let Some(finding) = &first_wrong {
        ticks.extend(finding.step..=found.len());
    }
    if !is_whole || !expected.mark(&output).verdict.has_wrong_values() {
        first_wrong = None;
    }

    let ending = if is_whole { Ending::Finished } else { Ending::Capped };
    let names = vec![String::new()];
    let mut log = Log { words: Vec::new(), names, texts: Vec::new(), output, ending };
    for grid in &found {
        log.add_grid(&grid.values, cols, grid.end);
    }
    Grids { log, ticks, first_wrong }
}

/// A grid may show the next tick, before or after its collisions, or the last one again.
fn against_ticks(expected: &Expected, grids: &[Grid]) -> (Vec<usize>, Option<Finding>) {
    let last_tick = expected.last_tick();
    let may_repeat = grids.len() > last_tick as usize + 1;
    let mut ticks = Vec::new();
    let mut previous = None;
    for (Grid { values, .. }, step) in grids.iter().zip(1..) {
        let tick = ticks.len() as u32;
        let now = expected.counts_at(tick);
        let is_repeat = previous == Some(values);
        let is_next = *values == expected.counts_at(tick + 1) || *values == expected.moved(&now);
        let is_now = *values == now && (may_repeat || !is_repeat || tick == last_tick);
        if is_next && tick < last_tick && (!is_now || is_repeat) {
            ticks.push(step);
        } else if !is_now {
            return (ticks, Some(wrong_grid(expected, values, step, last_tick.min(tick + 1))));
        }
        previous = Some(values);
    }
    (ticks, None)
}

fn wrong_grid(expected: &Expected, values: &[i32], step: usize, tick: u32) -> Finding {
    let right = expected.counts_at(tick);
    let mut wrong_cells = Vec::new();
    for cell in 0..values.len() {
        if values[cell] != right[cell] {
            wrong_cells.push((cell, right[cell]));
        }
    }
    Finding { tick, wrong_cells, ..Finding::at(step, None, RunFault::Grid).in_array(0) }
}

fn grids_in(output: &str, cols: usize, cells: usize) -> Vec<Grid> {
    let mut grids = Vec::new();
    let mut values = Vec::new();
    let mut end = 0;
    for line in output.split_inclusive('\n') {
        end += line.len();
        match numbers_in(line, cols) {
            Some(row) if row.len() == cols => values.extend(row),
            Some(all) if all.len() == cells => values = all,
            _ => values.clear(),
        }
        if values.len() == cells {
            grids.push(Grid { values: std::mem::take(&mut values), end });
        }
    }
    grids
}

/// The line may have a label, brackets and commas. Single digits need no spaces between them.
fn numbers_in(line: &str, cols: usize) -> Option<Vec<i32>> {
    let values = line.rsplit([':', '=']).next()?.trim();
    if cols > 2 && values.len() == cols && values.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(values.bytes().map(|digit| i32::from(digit - b'0')).collect());
    }
    let mut numbers = Vec::new();
    for word in values.split(|char: char| char.is_whitespace() || "[](){},|".contains(char)) {
        match word {
            "" => {}
            "true" | "True" => numbers.push(1),
            "false" | "False" => numbers.push(0),
            _ => numbers.push(word.parse().ok()?),
        }
    }
    Some(numbers)
}
