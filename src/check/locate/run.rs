//! One traced run on one board, with its log sorted by kind.

use std::ops::Range;

use super::expected::Expected;
use super::indexing::Indexing;
use super::log::{Log, LogEnd, Record, Step, StepKind, Value};
use super::table::{Change, LoggedWrite, WriteHistory};
use crate::check::judge::marking::{Mark, Marking};
use crate::model::puzzle::Puzzle;

/// Each name is an index into the log's names.
#[derive(Clone, Copy)]
pub struct LoggedRead {
    pub step: usize,
    pub name: usize,
    pub key: Value,
    pub value: Value,
}

/// From this step on, two names have the same cells.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub step: usize,
    pub name: usize,
    pub other: usize,
}

pub struct TracedRun {
    pub expected: Expected,
    pub log: Log,
    pub marking: Marking,
    pub steps: Vec<Step>,
    /// There is one for each of the log's names.
    pub tables: Vec<WriteHistory>,
    pub reads: Vec<LoggedRead>,
    pub sharings: Vec<Sharing>,
}

impl TracedRun {
    pub fn new(puzzle: Puzzle, log: Log) -> Self {
        let steps = log.steps();
        let mut tables = vec![WriteHistory::default(); log.names.len()];
        let mut reads = Vec::new();
        let mut sharings = Vec::new();
        let mut step = 0;
        for record in log.records() {
            match record {
                Record::Step(_) if step + 1 == steps.len() => break,
                Record::Step(_) => step += 1,
                Record::Entry { name, key, value, is_keyed } => {
                    tables[name].writes.push(LoggedWrite { step, key, value, is_keyed });
                }
                Record::Read { name, key, value } => {
                    reads.push(LoggedRead { step, name, key, value })
                }
                Record::Shared { name, other } => sharings.push(Sharing { step, name, other }),
                Record::Variable { .. } | Record::Printed(_) => {}
            }
        }
        let expected = Expected::new(puzzle);
        let marking = Marking::without_debug(expected.puzzle(), &log.output);
        Self { expected, log, marking, steps, tables, reads, sharings }
    }

    /// Names are numbered anew in each run.
    pub fn number_of(&self, name: &str) -> Option<usize> {
        self.log.names.iter().position(|known| known == name)
    }

    pub fn changes(&self, name: &str, indexing: Indexing) -> Vec<Change> {
        match self.number_of(name) {
            Some(number) => self.tables[number].changes(indexing, self.expected.board()),
            None => Vec::new(),
        }
    }

    pub fn reads_during(&self, steps: Range<usize>) -> &[LoggedRead] {
        let before = |step| self.reads.partition_point(|read| read.step < step);
        &self.reads[before(steps.start)..before(steps.end.max(steps.start))]
    }

    pub fn line_at(&self, step: usize) -> u32 {
        self.steps[step].line
    }

    /// Gives the steps at which a line begins to run.
    pub fn runs_of(&self, line: u32) -> Vec<usize> {
        let mut runs = Vec::new();
        for (number, step) in self.steps.iter().enumerate().skip(1) {
            if step.line == line && step.kind == StepKind::Line {
                runs.push(number);
            }
        }
        runs
    }

    /// Gives each line that ran, in the order in which they first ran.
    pub fn lines(&self) -> Vec<u32> {
        let mut lines = Vec::new();
        for step in &self.steps[1..] {
            if step.kind == StepKind::Line && !lines.contains(&step.line) {
                lines.push(step.line);
            }
        }
        lines
    }

    pub fn has_finished(&self) -> bool {
        self.log.ending == LogEnd::Finished
    }

    pub fn is_right(&self) -> bool {
        self.has_finished() && self.marking.mark == Mark::Right
    }

    pub fn has_wrong_values(&self) -> bool {
        self.has_finished() && self.marking.mark.has_wrong_values()
    }

    pub fn has_printed(&self, values: &[i32]) -> bool {
        let given = self.marking.given.iter().copied();
        self.has_finished() && given.eq(values.iter().map(|&value| i64::from(value)))
    }
}
