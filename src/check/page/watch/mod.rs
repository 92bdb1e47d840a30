//! What Check shows of a [`Watch`]: the whole run here, and one step in the two files beside this.

mod picture;
mod step;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::check::locate::Watch;
use crate::check::locate::log::StepKind;
use crate::check::locate::table::{Change, during};
use crate::check::locate::wrong_step::WrongStep;
use crate::trace::recording::memory::Role;
use crate::wasm::convert::{from_js, to_js};
use picture::WatchPicture;
use step::WatchStep;

#[wasm_bindgen]
pub struct Playback(Box<Watch>);

#[wasm_bindgen]
impl Playback {
    pub(super) fn new(watch: Box<Watch>) -> Self {
        Self(watch)
    }

    pub fn outline(&self) -> Ts<WatchOutline> {
        to_js(&self.0.outline())
    }

    pub fn seek(&mut self, position: usize) {
        self.0.recording.seek(position);
    }

    pub fn step(&self) -> Ts<WatchStep> {
        to_js(&self.0.step())
    }

    pub fn picture(
        &self,
        array: Option<usize>,
        role: Ts<Role>,
        levels: usize,
    ) -> Result<Ts<WatchPicture>, JsValue> {
        Ok(to_js(&self.0.picture(array, from_js(&role)?, levels.max(2))))
    }

    #[wasm_bindgen(js_name = nextChange)]
    pub fn next_change(&self, array: usize, from: usize, is_forward: bool) -> usize {
        self.0.next_change(array, from, is_forward)
    }
}

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchOutline {
    length: usize,
    complete: bool,
    arrays: Vec<(String, Role)>,
    first_wrong: Option<WrongStep>,
    is_right: bool,
    is_wrong: bool,
    /// What the program calls the first row and column.
    first_number: i32,
    /// The first step with the most calls open, and how many those are.
    deepest: (usize, u32),
}

impl Watch {
    pub fn outline(&self) -> WatchOutline {
        WatchOutline {
            length: self.recording.length(),
            complete: self.recording.complete(),
            arrays: self
                .analysis
                .arrays
                .iter()
                .map(|array| (array.name.clone(), array.role))
                .collect(),
            first_wrong: self.first_wrong.clone(),
            is_right: self.run.is_right(),
            is_wrong: self.run.has_wrong_values(),
            first_number: self.analysis.first_number() as i32,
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
                Some(StepKind::Call(_)) => depth += 1,
                Some(StepKind::Return) => depth = depth.saturating_sub(1),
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
