//! What the page's worker calls for the Check view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, Input, from_js, to_js};
use super::scene::Scene;
use crate::judge::marking;
use crate::views::check::{self, MarkingFacts, SeriesFacts, WrongCell};
use crate::views::roll::pixels::Area;
use crate::{Error, Problem};

#[wasm_bindgen(js_name = judgeSeries)]
pub fn judge_series(
    problem: Ts<Problem>,
    outputs: Vec<String>,
) -> Result<Ts<SeriesFacts>, JsValue> {
    Ok(to_js(&check::judge_series(from_js(&problem)?, &outputs)))
}

/// An output beside a scene's answer. Every `scene` passed later must be that same one.
#[wasm_bindgen]
pub struct Marking(marking::Marking);

#[wasm_bindgen]
impl Marking {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, output: &Input) -> Result<Self, Error> {
        Ok(Self(marking::Marking::new(&scene.scene.simulation.puzzle, &convert::output(output)?)))
    }

    pub fn facts(&self, scene: &Scene) -> Ts<MarkingFacts> {
        to_js(&self.0.facts(&scene.scene.simulation.puzzle))
    }

    /// At most about `most` of the area's wrong cells, spread evenly over them.
    #[wasm_bindgen(js_name = wrongIn)]
    pub fn wrong_in(
        &self,
        scene: &Scene,
        area: Ts<Area>,
        most: usize,
    ) -> Result<Vec<Ts<WrongCell>>, JsValue> {
        let wrong = self.0.describe(scene.scene.cells_in(from_js(&area)?));
        Ok(wrong.iter().step_by(wrong.len().div_ceil(most).max(1)).map(to_js).collect())
    }
}
