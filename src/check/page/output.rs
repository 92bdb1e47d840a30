//! An output for the board on show, and its wrong cells.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::check::judge::marking::{Mark, Marking};
use crate::messages::Message;
use crate::text::decode::decode;
use crate::views::roll::pixels::Area;
use crate::wasm::convert::{self, Parts, from_js, refusal, to_js};
use crate::wasm::scene::Scene;

/// The page lists this many wrong cells. The board marks the others.
const LISTED_CELLS: usize = 50;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OutputFacts {
    message: Message,
    is_right: bool,
    has_wrong_values: bool,
    wrong_cells: Vec<WrongCell>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCell {
    cell: usize,
    expected: u32,
    given: f64,
}

/// Every `scene` that is passed to it must be the same one.
#[wasm_bindgen]
pub struct MarkedOutput(Marking);

#[wasm_bindgen]
impl MarkedOutput {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, output: &Parts) -> Result<Self, JsValue> {
        let bytes = convert::joined(output, convert::output).map_err(refusal)?;
        Ok(Self(Marking::without_debug(&scene.scene.simulation.puzzle, &decode(&bytes))))
    }

    pub fn facts(&self) -> Ts<OutputFacts> {
        let Marking { mark, has_debug, .. } = &self.0;
        to_js(&OutputFacts {
            message: self.0.message(),
            is_right: *mark == Mark::Right && !has_debug,
            has_wrong_values: mark.has_wrong_values(),
            wrong_cells: self.describe(self.0.wrong_cells().take(LISTED_CELLS)),
        })
    }

    /// At most about `most` of the area's wrong cells, spread evenly over them.
    #[wasm_bindgen(js_name = wrongIn)]
    pub fn wrong_in(
        &self,
        scene: &Scene,
        area: Ts<Area>,
        most: usize,
    ) -> Result<Vec<Ts<WrongCell>>, JsValue> {
        let wrong = self.describe(scene.scene.cells_in(from_js(&area)?));
        Ok(wrong.iter().step_by(wrong.len().div_ceil(most).max(1)).map(to_js).collect())
    }

    fn describe(&self, cells: impl Iterator<Item = usize>) -> Vec<WrongCell> {
        let mut wrong_cells = Vec::new();
        for cell in cells.filter(|&cell| self.0.is_wrong_cell(cell)) {
            let given = self.0.given[cell] as f64;
            wrong_cells.push(WrongCell { cell, expected: self.0.expected[cell], given });
        }
        wrong_cells
    }
}
