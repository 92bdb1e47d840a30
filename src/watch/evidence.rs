//! One run, read with what the controls have settled about the program.

use std::ops::Range;

use super::layout::Layout;
use super::log::Value;
use super::run::{Read, TracedRun};
use super::study::Study;
use super::table::{Change, counts_before};

pub struct Evidence<'a> {
    pub run: &'a TracedRun,
    pub study: &'a Study,
    /// These are the changes of each of the study's arrays.
    pub changes: Vec<Vec<Change>>,
}

/// The program read a cell's height.
#[derive(Clone, Copy)]
pub struct Look {
    pub cell: usize,
    /// It was reached by a negative index, which Python counts from the far end.
    pub is_wrapped: bool,
    pub line: u32,
    pub read: Read,
}

impl<'a> Evidence<'a> {
    pub fn new(run: &'a TracedRun, study: &'a Study) -> Self {
        let mut changes = Vec::new();
        for array in &study.arrays {
            changes.push(run.changes(&array.name, array.layout));
        }
        Self { run, study, changes }
    }

    pub fn name(&self, array: usize) -> String {
        self.study.arrays[array].name.clone()
    }

    pub fn counts_before(&self, array: usize, step: usize) -> Vec<i32> {
        counts_before(&self.changes[array], step, self.run.expected.cells())
    }

    pub fn looks(&self, steps: Range<usize>) -> Vec<Look> {
        match self.study.heights() {
            Some(heights) => looks_at(self.run, &heights.name, heights.layout, steps),
            None => Vec::new(),
        }
    }
}

/// Reads of a border around the board are left out.
pub fn looks_at(run: &TracedRun, heights: &str, layout: Layout, steps: Range<usize>) -> Vec<Look> {
    let name = run.number_of(heights);
    let mut looks = Vec::new();
    for &read in run.reads_during(steps) {
        if Some(read.name) != name {
            continue;
        }
        let line = run.line_at(read.step);
        if let Some(cell) = layout.cell_at(read.key, run.expected.board()) {
            looks.push(Look { cell, is_wrapped: false, line, read });
        } else if let Some(cell) = wrapped_cell(run, layout, read) {
            looks.push(Look { cell, is_wrapped: true, line, read });
        }
    }
    looks
}

/// The value that was read must confirm it, since the list may be longer than the board.
fn wrapped_cell(run: &TracedRun, layout: Layout, read: Read) -> Option<usize> {
    let board = run.expected.board();
    let Value::Pair(mut row, mut col) = read.key else { return None };
    let Layout::Grid { top, left } = layout else { return None };
    if row < 0 {
        row += board.rows as i32 + top as i32;
    }
    if col < 0 {
        col += board.cols as i32 + left as i32;
    }
    let cell = layout.cell_at(Value::Pair(row, col), board)?;
    (read.value == Value::Number(board.heights[cell])).then_some(cell)
}
