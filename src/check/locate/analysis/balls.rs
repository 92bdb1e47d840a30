//! Works out which arrays of a Balls program are parents and which are counts, by what they lead to.

use std::ops::Range;

use super::{Analysis, UserArray};
use crate::check::locate::evidence::height_reads;
use crate::check::locate::indexing::{Encoding, Indexing};
use crate::check::locate::log::Value;
use crate::check::locate::run::TracedRun;
use crate::check::locate::table::{counts_before, step_that_makes, values_before};
use crate::trace::recording::memory::Role;

#[derive(Clone, Default)]
pub struct BallsPatterns {
    /// This line runs once for each cell, row by row, and then the program looks around that cell.
    cell_line: Option<u32>,
    /// These arrays give each cell a ball, and then pour the balls on.
    pub poured: Vec<usize>,
    /// These arrays make each cell its own parent at first, so that says nothing yet.
    pub own_at_first: Vec<usize>,
}

impl BallsPatterns {
    /// Gives for each cell the steps in which the program chooses where its ball goes, if they are known.
    pub fn turns(&self, run: &TracedRun) -> Vec<Range<usize>> {
        self.cell_line.and_then(|line| turns(line, run)).unwrap_or_default()
    }
}

pub fn analyse(analysis: &mut Analysis, controls: &[TracedRun], heights: Option<&UserArray>) {
    let first = &controls[0];
    let board = first.expected.board();
    for (name, table) in first.log.names.iter().zip(&first.tables) {
        if analysis.has_room()
            && let Some(parents) = as_parents(name, &table.indexings(board), controls)
        {
            if is_own_at_first(&parents, first) {
                analysis.balls.own_at_first.push(analysis.arrays.len());
            }
            analysis.arrays.push(parents);
        }
    }
    for (name, table) in first.log.names.iter().zip(&first.tables) {
        let are_counts =
            |&indexing: &Indexing| controls.iter().all(|it| ends_as_counts(name, indexing, it));
        if !analysis.has(name)
            && analysis.has_room()
            && let Some(indexing) = table.indexings(board).into_iter().find(are_counts)
        {
            let ones = vec![1; first.expected.cells()];
            if step_that_makes(&first.changes(name, indexing), &ones).is_some() {
                analysis.balls.poured.push(analysis.arrays.len());
            }
            analysis.arrays.push(UserArray::new(name, indexing, Role::Counts));
        }
    }
    if let Some(heights) = heights {
        let is_cell_line = |&line: &u32| controls.iter().all(|it| begins_turns(line, heights, it));
        analysis.balls.cell_line = first.lines().into_iter().find(is_cell_line);
    }
}

fn ends_as_counts(name: &str, indexing: Indexing, run: &TracedRun) -> bool {
    let held = counts_before(&run.changes(name, indexing), usize::MAX, run.expected.cells());
    run.has_printed(&held) || held == run.expected.final_counts()
}

/// They are parents if following them gives the program's own output, or else the right basins.
fn as_parents(name: &str, indexings: &[Indexing], controls: &[TracedRun]) -> Option<UserArray> {
    for &indexing in indexings {
        for code in Encoding::all() {
            let array = UserArray { code, ..UserArray::new(name, indexing, Role::Parents) };
            if controls.iter().all(|run| leads_to_answer(&array, run)) {
                return Some(UserArray { blank: blank_of(&array, &controls[0]), ..array });
            }
        }
    }
    None
}

fn leads_to_answer(array: &UserArray, run: &TracedRun) -> bool {
    let parents = final_parents(array, run);
    // An array that names no cells leaves every cell a root, which a faulty program may print.
    if parents.iter().flatten().count() < parents.len() / 3 {
        return false;
    }
    let Some(roots) = roots_by(&parents) else { return false };
    run.has_printed(&counts_by(&roots)) || are_same_groups(&roots, run.expected.simulation.roots())
}

pub fn final_parents(array: &UserArray, run: &TracedRun) -> Vec<Option<usize>> {
    let changes = run.changes(&array.name, array.indexing);
    let values = values_before(&changes, usize::MAX, run.expected.cells());
    values.into_iter().map(|value| array.code.cell(value, run.expected.board())).collect()
}

/// There are none if the parents go round in a circle.
pub fn roots_by(parents: &[Option<usize>]) -> Option<Vec<usize>> {
    let mut roots: Vec<Option<usize>> = vec![None; parents.len()];
    for start in 0..parents.len() {
        let mut path = vec![start];
        let mut cell = start;
        while let Some(parent) = parents[cell].filter(|&it| it != cell && roots[cell].is_none()) {
            if path.len() > parents.len() {
                return None;
            }
            cell = parent;
            path.push(cell);
        }
        let root = roots[cell].unwrap_or(cell);
        for passed in path {
            roots[passed] = Some(root);
        }
    }
    roots.into_iter().collect()
}

pub fn counts_by(roots: &[usize]) -> Vec<i32> {
    let mut counts = vec![0; roots.len()];
    for &root in roots {
        counts[root] += 1;
    }
    counts
}

/// Union by size makes the right groups with other roots.
fn are_same_groups(own: &[usize], right: &[u32]) -> bool {
    for cell in 0..own.len() {
        let is_with_own_root = right[cell] == right[own[cell]];
        let is_with_right_root = own[cell] == own[right[cell] as usize];
        if !is_with_own_root || !is_with_right_root {
            return false;
        }
    }
    true
}

/// Gives the value that every cell gets first, if there is one.
fn blank_of(array: &UserArray, run: &TracedRun) -> Value {
    let mut firsts = run.changes(&array.name, array.indexing);
    firsts.retain(|change| change.old == Value::Absent);
    match firsts.first() {
        Some(first) if firsts.iter().all(|change| change.new == first.new) => first.new,
        _ => Value::Absent,
    }
}

fn is_own_at_first(array: &UserArray, run: &TracedRun) -> bool {
    let mut was_own = vec![false; run.expected.cells()];
    for change in run.changes(&array.name, array.indexing) {
        // The first cell's own number may be the blank.
        was_own[change.cell] |=
            array.code.cell(change.new, run.expected.board()) == Some(change.cell);
    }
    !was_own.contains(&false)
}

fn turns(line: u32, run: &TracedRun) -> Option<Vec<Range<usize>>> {
    let starts = run.runs_of(line);
    if starts.len() != run.expected.cells() {
        return None;
    }
    let mut turns = Vec::new();
    for (cell, &start) in starts.iter().enumerate() {
        turns.push(start..starts.get(cell + 1).copied().unwrap_or(run.steps.len()));
    }
    Some(turns)
}

fn begins_turns(line: u32, heights: &UserArray, run: &TracedRun) -> bool {
    let Some(turns) = turns(line, run) else { return false };
    for (cell, turn) in turns.into_iter().enumerate() {
        let mut reads = height_reads(run, &heights.name, heights.indexing, turn);
        reads.retain(|read| !read.is_wrapped);
        if reads.is_empty() || reads.iter().any(|read| !run.expected.is_near(cell, read.cell)) {
            return false;
        }
    }
    true
}
