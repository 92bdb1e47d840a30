//! One round of a Marbles program's loop, beside the tick that it should be.

use std::ops::Range;

use crate::check::locate::evidence::{Evidence, HeightRead};
use crate::check::locate::table::{Change, during};
use crate::check::locate::wrong_step::WrongStep;
use crate::messages::Message;

pub struct Round<'a> {
    pub evidence: &'a Evidence<'a>,
    /// It is counted from 1.
    pub tick: u32,
    pub steps: Range<usize>,
    /// The right counts at its start.
    pub before: Vec<i32>,
    /// The right counts once all have moved.
    pub moved: Vec<i32>,
    /// The right counts at its end.
    pub after: Vec<i32>,
    /// These changes put down a marble that has moved.
    pub arrivals: Vec<Change>,
}

impl<'a> Round<'a> {
    pub fn new(evidence: &'a Evidence<'a>, tick: u32, steps: Range<usize>) -> Self {
        let expected = &evidence.run.expected;
        let before = expected.counts_at(tick - 1);
        let moved = expected.moved(&before);
        let after = moved.iter().map(|&count| i32::from(count == 1)).collect();
        let arrivals = arrivals_during(evidence, steps.clone());
        Self { evidence, tick, steps, before, moved, after, arrivals }
    }

    /// Gives the cells that have a marble at its start.
    pub fn marbles(&self) -> Vec<usize> {
        (0..self.before.len()).filter(|&cell| self.before[cell] > 0).collect()
    }

    pub fn changes(&self, array: usize) -> &[Change] {
        during(&self.evidence.changes[array], self.steps.clone())
    }

    pub fn last_step(&self) -> usize {
        self.steps.end - 1
    }

    /// Gives the heights that were read since the arrival before this one.
    pub fn reads_for(&self, arrival: &Change) -> Vec<HeightRead> {
        let step = arrival.write.step;
        let earlier = self.arrivals.iter().rfind(|earlier| earlier.write.step < step);
        let start = earlier.map_or(self.steps.start, |earlier| earlier.write.step + 1);
        self.evidence.height_reads(start..step + 1)
    }

    /// The step's own line is the one at fault.
    pub fn wrong_at(&self, step: usize, message: Message) -> WrongStep {
        WrongStep::at(step, Some(self.evidence.run.line_at(step)), message)
    }
}

fn arrivals_during(evidence: &Evidence, steps: Range<usize>) -> Vec<Change> {
    let patterns = &evidence.analysis.marbles;
    let Some(array) = patterns.arrivals else { return Vec::new() };
    let changes = during(&evidence.changes[array], steps);
    let mut arrivals = Vec::new();
    for in_step in changes.chunk_by(|one, other| one.write.step == other.write.step) {
        let line = evidence.run.line_at(in_step[0].write.step);
        // A line that no control reached may put a marble down too, as for one that cannot climb.
        let is_new_line = in_step.len() == 1 && !patterns.copying_lines.contains(&line);
        if patterns.arrival_lines.contains(&line) || is_new_line {
            arrivals.extend(in_step.iter().filter(|change| change.adds_marble()));
        }
    }
    arrivals
}
