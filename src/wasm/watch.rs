//! What the page's worker calls to watch a program that the sandbox has traced.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, refusal, to_js};
use super::scene::Scene;
use crate::text::read;
use crate::trace::recording::memory::Role;
use crate::views::watch::{WatchOutline, WatchPicture, WatchStep};
use crate::watch::log::{self, Ending};
use crate::watch::truth::Truth;
use crate::watch::{self, study};
use crate::{Options, Problem};

#[wasm_bindgen]
pub struct Log(log::Log);

#[wasm_bindgen]
impl Log {
    /// `line` is where it crashed, if it did.
    #[wasm_bindgen(constructor)]
    pub fn new(
        words: Vec<i32>,
        names: Vec<String>,
        texts: Vec<String>,
        output: Vec<u8>,
        ending: &str,
        line: u32,
    ) -> Self {
        let ending = match ending {
            "finished" => Ending::Finished,
            "capped" => Ending::Capped,
            _ => Ending::Crashed { line },
        };
        Self(log::Log { words, names, texts, output, ending })
    }
}

/// The board to trace a program on first.
#[wasm_bindgen]
pub fn probe(problem: Ts<Problem>) -> Result<String, JsValue> {
    Ok(study::probe(from_js(&problem)?).into())
}

#[wasm_bindgen]
pub struct Study(study::Study);

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(probe: &str, log: Log) -> Result<Self, JsValue> {
        let puzzle = read::read(probe.as_bytes(), &Options::default()).map_err(refusal)?.puzzle;
        Ok(Self(study::Study::new(&Truth::new(puzzle), &log.0)))
    }

    /// Of the arrays that are worth tracing.
    pub fn names(&self) -> Vec<String> {
        self.0.readings.iter().map(|reading| reading.name.clone()).collect()
    }
}

#[wasm_bindgen]
pub struct Watch(watch::Watch);

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(js_name = ofTrace)]
    pub fn of_trace(scene: &Scene, log: Log, study: Option<Study>, source: &str) -> Option<Self> {
        let (puzzle, study) = (scene.scene.simulation.puzzle.clone(), study.map(|study| study.0));
        watch::Watch::of_trace(puzzle, log.0, study, source).ok().map(Self)
    }

    #[wasm_bindgen(js_name = ofPrints)]
    pub fn of_prints(scene: &Scene, output: Vec<u8>) -> Option<Self> {
        watch::Watch::of_prints(scene.scene.simulation.puzzle.clone(), output).ok().map(Self)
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
