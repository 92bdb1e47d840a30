//! What the page's worker calls for the Check view.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, Input, from_js, to_js};
use super::scene::Scene;
use crate::Error;
use crate::judge::marking::Comparison;
use crate::views::check::{self, Review, SeriesReview, WrongCell};
use crate::views::roll::pixels::Area;

#[wasm_bindgen(js_name = reviewSeries)]
pub fn review_series(outputs: Vec<String>) -> Ts<SeriesReview> {
    to_js(&check::review_series(&outputs))
}

/// An output beside a scene's answer. Every `scene` passed later must be that same one.
#[wasm_bindgen]
pub struct Marking(Comparison);

#[wasm_bindgen]
impl Marking {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, output: &Input) -> Result<Self, Error> {
        Ok(Self(Comparison::new(&scene.scene.simulation.puzzle, &convert::output(output)?)))
    }

    pub fn review(&self, scene: &Scene) -> Ts<Review> {
        to_js(&self.0.review(&scene.scene.simulation.puzzle))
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
