//! What the page's worker calls for the Check view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, Parts, from_js, refusal, to_js};
use super::scene::Scene;
use crate::Problem;
use crate::judge::marking;
use crate::text::decode::decode;
use crate::views::check::{self, MarkingFacts, SeriesFacts, WrongCell};
use crate::views::roll::pixels::Area;

#[wasm_bindgen(js_name = judgeSeries)]
pub fn judge_series(
    problem: Ts<Problem>,
    outputs: Vec<String>,
) -> Result<Ts<SeriesFacts>, JsValue> {
    Ok(to_js(&check::judge_series(from_js(&problem)?, &outputs)))
}

/// An output beside a scene's answer. Every `scene` passed later must be that same one.
#[wasm_bindgen]
pub struct Marking {
    /// If the program printed debug lines first, this is about the rest of its output.
    marking: marking::Marking,
    has_debug: bool,
}

#[wasm_bindgen]
impl Marking {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, output: &Parts) -> Result<Self, JsValue> {
        let puzzle = &scene.scene.simulation.puzzle;
        let bytes = convert::joined(output, convert::output).map_err(refusal)?;
        let output = decode(&bytes);
        let after_debug = marking::Marking::after_debug(puzzle, &output);
        let has_debug = after_debug.is_some();
        let marking = after_debug.unwrap_or_else(|| marking::Marking::new(puzzle, &output));
        Ok(Self { marking, has_debug })
    }

    pub fn facts(&self, scene: &Scene) -> Ts<MarkingFacts> {
        to_js(&self.marking.facts(&scene.scene.simulation.puzzle, self.has_debug))
    }

    /// At most about `most` of the area's wrong cells, spread evenly over them.
    #[wasm_bindgen(js_name = wrongIn)]
    pub fn wrong_in(
        &self,
        scene: &Scene,
        area: Ts<Area>,
        most: usize,
    ) -> Result<Vec<Ts<WrongCell>>, JsValue> {
        let wrong = self.marking.describe(scene.scene.cells_in(from_js(&area)?));
        Ok(wrong.iter().step_by(wrong.len().div_ceil(most).max(1)).map(to_js).collect())
    }
}
