//! One run, read with what the controls have shown about the program.

use std::ops::Range;

use super::analysis::Analysis;
use super::indexing::Indexing;
use super::log::Value;
use super::run::{LoggedRead, TracedRun};
use super::table::{Change, counts_before};
use crate::messages::Message;

pub struct Evidence<'a> {
    pub run: &'a TracedRun,
    pub analysis: &'a Analysis,
    /// The changes of each of the analysis's arrays.
    pub changes: Vec<Vec<Change>>,
}

/// The program read a cell's height.
#[derive(Clone, Copy)]
pub struct HeightRead {
    pub cell: usize,
    /// It was reached by a negative index, which Python counts from the far end.
    pub is_wrapped: bool,
    pub line: u32,
    pub logged: LoggedRead,
}

impl<'a> Evidence<'a> {
    pub fn new(run: &'a TracedRun, analysis: &'a Analysis) -> Self {
        let mut changes = Vec::new();
        for array in &analysis.arrays {
            changes.push(run.changes(&array.name, array.indexing));
        }
        Self { run, analysis, changes }
    }

    pub fn name(&self, array: usize) -> String {
        self.analysis.arrays[array].name.clone()
    }

    /// Names a cell as the program numbers them.
    pub fn cell_name(&self, cell: usize) -> String {
        let cols = self.run.expected.board().cols;
        let [row, col] =
            [cell / cols, cell % cols].map(|it| it as i64 + self.analysis.first_number());
        format!("({row},\u{A0}{col})")
    }

    /// Starts a message about one cell of an array.
    pub fn about(&self, code: &str, array: usize, cell: usize) -> Message {
        Message::new(code).with("name", self.name(array)).with("cell", self.cell_name(cell))
    }

    pub fn counts_before(&self, array: usize, step: usize) -> Vec<i32> {
        counts_before(&self.changes[array], step, self.run.expected.cells())
    }

    pub fn height_reads(&self, steps: Range<usize>) -> Vec<HeightRead> {
        match self.analysis.heights() {
            Some(heights) => height_reads(self.run, &heights.name, heights.indexing, steps),
            None => Vec::new(),
        }
    }
}

/// Reads of a border around the board are left out.
pub fn height_reads(
    run: &TracedRun,
    heights: &str,
    indexing: Indexing,
    steps: Range<usize>,
) -> Vec<HeightRead> {
    let name = run.number_of(heights);
    let mut reads = Vec::new();
    for &read in run.reads_during(steps) {
        if Some(read.name) != name {
            continue;
        }
        let line = run.line_at(read.step);
        if let Some(cell) = indexing.cell_at(read.key, run.expected.board()) {
            reads.push(HeightRead { cell, is_wrapped: false, line, logged: read });
        } else if let Some(cell) = wrapped_cell(run, indexing, read) {
            reads.push(HeightRead { cell, is_wrapped: true, line, logged: read });
        }
    }
    reads
}

/// The value that was read must confirm it, since the list may be longer than the board.
fn wrapped_cell(run: &TracedRun, indexing: Indexing, read: LoggedRead) -> Option<usize> {
    let board = run.expected.board();
    let Value::Pair(mut row, mut col) = read.key else { return None };
    let Indexing::Grid { top, left } = indexing else { return None };
    if row < 0 {
        row += board.rows as i32 + top as i32;
    }
    if col < 0 {
        col += board.cols as i32 + left as i32;
    }
    let cell = indexing.cell_at(Value::Pair(row, col), board)?;
    (read.value == Value::Number(board.heights[cell])).then_some(cell)
}
