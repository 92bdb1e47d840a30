//! What Check shows of a [`Watch`]: the whole run here, and one step in the two files beside this.

mod picture;
mod step;

use serde::Serialize;
use tsify::Tsify;

use crate::trace::recording::memory::Role;
use crate::watch::blame::Blame;
use crate::watch::layout::{Change, during};
use crate::watch::log::{Ending, Kind, Value};
use crate::watch::{Array, Watch};
pub use picture::WatchPicture;
pub use step::WatchStep;

// The recording keeps two numbers in its array `now`, at these indexes.
const CURRENT_CELL: usize = 0;
const BYTES_PRINTED: usize = 1;
/// The recording keeps a [`Value`] in this many words.
const VALUE_WORDS: usize = 2;

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchOutline {
    length: usize,
    complete: bool,
    arrays: Vec<(String, Role)>,
    first_wrong: Option<Blame>,
    is_right: bool,
    /// This is the first step with the most calls open, and how many those are.
    deepest: (usize, u32),
}

impl Watch {
    pub fn outline(&self) -> WatchOutline {
        let readings = self.arrays.iter().map(|array| &array.reading);
        WatchOutline {
            length: self.recording.length(),
            complete: self.recording.complete(),
            arrays: readings.map(|reading| (reading.name.clone(), reading.role)).collect(),
            first_wrong: self.first_wrong,
            is_right: self.log.ending == Ending::Finished && self.truth.is_answer(&self.log.output),
            deepest: self.deepest(),
        }
    }

    /// Finds the nearest step in that direction that changes the array, or else the run's end there.
    pub fn next_change(&self, array: usize, from: usize, is_forward: bool) -> usize {
        let changes = self.arrays.get(array).map_or(&[][..], |array| &array.changes);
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

    fn changes_in_this_step<'a>(&self, array: &'a Array) -> &'a [Change] {
        let position = self.recording.position();
        during(&array.changes, position..position + 1)
    }

    fn depth(&self) -> u32 {
        self.recording.frames().next().map_or(0, |frame| frame.depth)
    }

    fn tick(&self) -> u32 {
        let begun = self.ticks.partition_point(|&start| start <= self.recording.position());
        self.truth.simulation.last_tick().min(begun as u32)
    }

    fn text(&self, value: Value) -> String {
        match value {
            Value::Absent => String::new(),
            Value::Number(number) => number.to_string(),
            Value::Pair(first, second) => format!("({first},\u{A0}{second})"),
            Value::Text(index) => self.log.texts.get(index).cloned().unwrap_or_default(),
        }
    }
}
