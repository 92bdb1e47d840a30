//! What the page's worker calls to watch a program that the sandbox has traced.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::scene::Scene;
use crate::Problem;
use crate::model::puzzle::Board;
use crate::text::decode::decode;
use crate::text::write;
use crate::trace::recording::memory::Role;
use crate::views::watch::{WatchOutline, WatchPicture, WatchStep};
use crate::watch::log::{self, Ending};
use crate::watch::study::Study;
use crate::watch::{self, inquiry};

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
        output: &[u8],
        ending: &str,
        line: u32,
    ) -> Self {
        let ending = match ending {
            "finished" => Ending::Finished,
            "capped" => Ending::Capped,
            _ => Ending::Crashed { line },
        };
        Self(log::Log { words, names, texts, output: decode(output).into(), ending })
    }
}

/// A board to trace the program on.
#[derive(Serialize, Tsify)]
pub struct BoardToTrace {
    input: String,
    rows: usize,
    cols: usize,
}

#[wasm_bindgen]
pub struct Inquiry(inquiry::Inquiry);

#[wasm_bindgen]
impl Inquiry {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>, seeks_fault: bool) -> Result<Self, JsValue> {
        Ok(Self(inquiry::start(from_js(&problem)?, seeks_fault)))
    }

    /// There is none once the inquiry has ended.
    pub fn question(&self) -> Option<Ts<BoardToTrace>> {
        let puzzle = self.0.question()?;
        let Board { rows, cols, .. } = puzzle.board;
        Some(to_js(&BoardToTrace { input: write::puzzle(puzzle), rows, cols }))
    }

    pub fn answer(&mut self, log: Option<Log>) {
        self.0.answer(log.map(|log| log.0));
    }

    /// Names the arrays that are worth tracing.
    pub fn names(&self) -> Vec<String> {
        self.study().arrays.into_iter().map(|array| array.name).collect()
    }

    /// Gives the board on which a fault was seen, as a program reads it.
    pub fn board(&self) -> Option<String> {
        self.0.result()?.board.as_ref().map(write::puzzle)
    }

    fn study(&self) -> Study {
        self.0.result().map(|conclusion| conclusion.study.clone()).unwrap_or_default()
    }
}

#[wasm_bindgen]
pub struct Watch(watch::Watch);

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(js_name = ofTrace)]
    pub fn of_trace(
        scene: &Scene,
        log: Log,
        inquiry: &Inquiry,
        source: &str,
        is_known_wrong: bool,
    ) -> Option<Self> {
        let puzzle = scene.scene.simulation.puzzle.clone();
        watch::Watch::of_trace(puzzle, log.0, inquiry.study(), source, is_known_wrong)
            .ok()
            .map(Self)
    }

    #[wasm_bindgen(js_name = ofPrints)]
    pub fn of_prints(scene: &Scene, output: &[u8]) -> Option<Self> {
        watch::Watch::of_prints(scene.scene.simulation.puzzle.clone(), decode(output).into())
            .ok()
            .map(Self)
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
