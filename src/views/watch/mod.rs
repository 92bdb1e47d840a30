//! What Check shows of a [`Watch`]: the whole run here, and one step in the two files beside this.

mod picture;
mod step;

use serde::Serialize;
use tsify::Tsify;

use crate::trace::recording::memory::Role;
use crate::watch::Watch;
use crate::watch::finding::Finding;
use crate::watch::log::Kind;
use crate::watch::table::{Change, during};
pub use picture::WatchPicture;
pub use step::WatchStep;

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchOutline {
    length: usize,
    complete: bool,
    arrays: Vec<(String, Role)>,
    first_wrong: Option<Finding>,
    is_right: bool,
    is_wrong: bool,
    /// This is what the program calls the first row and column.
    first_number: i32,
    /// This is the first step with the most calls open, and how many those are.
    deepest: (usize, u32),
}

impl Watch {
    pub fn outline(&self) -> WatchOutline {
        WatchOutline {
            length: self.recording.length(),
            complete: self.recording.complete(),
            arrays: self
                .study
                .arrays
                .iter()
                .map(|array| (array.name.clone(), array.role))
                .collect(),
            first_wrong: self.first_wrong.clone(),
            is_right: self.run.is_right(),
            is_wrong: self.run.has_wrong_values(),
            first_number: self.study.first_number() as i32,
            deepest: self.deepest(),
        }
    }

    /// Finds the nearest step in that direction that changes the array, or else the run's end there.
    pub fn next_change(&self, array: usize, from: usize, is_forward: bool) -> usize {
        let changes = self.changes.get(array).map_or(&[][..], Vec::as_slice);
        if is_forward {
            let next = during(changes, from + 1..usize::MAX).first();
            next.map_or(self.recording.length(), |change| change.write.step)
        } else {
            let previous = during(changes, 0..from).last();
            previous.map_or(0, |change| change.write.step)
        }
    }

    fn deepest(&self) -> (usize, u32) {
        let mut depth = 0_u32;
        let mut deepest_step = 0;
        let mut most_calls = 0;
        for position in 1..self.recording.length() {
            match self.recording.step_at(position).map(|step| step.kind) {
                Some(Kind::Call(_)) => depth += 1,
                Some(Kind::Return) => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > most_calls {
                deepest_step = position + 1;
                most_calls = depth;
            }
        }
        (deepest_step, most_calls)
    }

    fn changes_in_this_step(&self, array: usize) -> &[Change] {
        let position = self.recording.position();
        during(&self.changes[array], position..position + 1)
    }

    fn depth(&self) -> u32 {
        self.recording.frames().next().map_or(0, |frame| frame.depth)
    }

    fn tick(&self) -> u32 {
        let begun = self.ticks.partition_point(|&start| start <= self.recording.position());
        self.run.expected.last_tick().min(begun as u32)
    }
}
