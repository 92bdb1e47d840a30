//! What only the page's worker calls. Bad input throws a `Refusal`.

use js_sys::{Int32Array, Uint32Array};
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{self, Parts, from_js, refusal, to_js};
use crate::engine::answer;
use crate::model::options::Reading;
use crate::text::read::{self, Read};
use crate::text::write;
use crate::views::edit::Changes;
use crate::views::roll::TickFacts;
use crate::views::roll::basins::RootEntry;
use crate::views::roll::path::Path;
use crate::views::roll::pixels::{Area, Layers, Sampling};
use crate::views::scene::{self, Summary};
use crate::{Error, Options, Recipe, generate};

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::text::decode::decode(bytes).into_owned()
}

/// A board that is known to be good. Between this and its `Scene`, the old scene can be freed.
#[wasm_bindgen]
pub struct ParsedBoard {
    read: Read,
    /// How the text was read, before any edit changed the board.
    reading: Reading,
}

#[wasm_bindgen]
impl ParsedBoard {
    pub fn read(
        input: &Parts,
        options: Ts<Options>,
        changes: Ts<Changes>,
    ) -> Result<Self, JsValue> {
        let read = || {
            read::read(&convert::joined(input, convert::bytes)?, &convert::options(Some(options))?)
        };
        Self::changed(read(), &changes)
    }

    pub fn generate(recipe: Ts<Recipe>, changes: Ts<Changes>) -> Result<Self, JsValue> {
        let puzzle = convert::recipe(&recipe).and_then(|recipe| generate::puzzle(&recipe));
        Self::changed(puzzle.map(Read::from), &changes)
    }

    pub fn reading(&self) -> Ts<Reading> {
        to_js(&self.reading)
    }

    /// Throws if its text would be too long to open again.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(&self) -> Result<(), JsValue> {
        read::check_size(write::length(&self.read.puzzle)).map_err(refusal)
    }

    fn changed(read: Result<Read, Error>, changes: &Ts<Changes>) -> Result<Self, JsValue> {
        let read = read.map_err(refusal)?;
        let reading = read.reading;
        let changes =
            convert::strictly(changes, "changes", &["rules", "edits"]).map_err(refusal)?;
        let read = changes.apply(read).map_err(refusal)?;
        Ok(Self { read, reading })
    }
}

#[wasm_bindgen]
pub struct Scene {
    pub(crate) scene: scene::Scene,
}

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(parsed: ParsedBoard) -> Self {
        Self { scene: scene::Scene::new(parsed.read) }
    }

    pub fn summary(&self) -> Ts<Summary> {
        to_js(&self.scene.summary())
    }

    pub fn text(&self) -> String {
        write::puzzle(&self.scene.simulation.puzzle)
    }

    pub fn answer(&self) -> String {
        answer::answer(self.scene.simulation.puzzle.clone())
    }

    #[wasm_bindgen(js_name = answerCorner)]
    pub fn answer_corner(&self, side: usize) -> String {
        self.scene.answer_corner(side)
    }

    #[wasm_bindgen(js_name = rootEntries)]
    pub fn root_entries(&mut self, skip: usize, count: usize) -> Vec<Ts<RootEntry>> {
        let entries = self.scene.basins.entries(&self.scene.simulation, skip, count);
        entries.iter().map(to_js).collect()
    }

    pub fn seek(&mut self, tick: u32) -> Ts<TickFacts> {
        self.scene.moment.seek(&self.scene.simulation, tick);
        to_js(&self.scene.moment.facts)
    }

    pub fn path(&self, cell: usize) -> Option<Ts<Path>> {
        Path::new(&self.scene.simulation, cell).as_ref().map(to_js)
    }

    pub fn heights(&self, area: Ts<Area>) -> Result<Int32Array, JsValue> {
        Ok(self.within(&area, &self.scene.simulation.puzzle.board.heights)?.as_slice().into())
    }

    pub fn next(&self, area: Ts<Area>) -> Result<Uint32Array, JsValue> {
        Ok(self.within(&area, self.scene.simulation.next())?.as_slice().into())
    }

    pub fn roots(&self, area: Ts<Area>) -> Result<Uint32Array, JsValue> {
        Ok(self.within(&area, self.scene.simulation.roots())?.as_slice().into())
    }

    pub fn balls(&self, area: Ts<Area>) -> Result<Vec<u32>, JsValue> {
        Ok(self.scene.cells_in(from_js(&area)?).map(|cell| self.scene.moment.count(cell)).collect())
    }

    #[wasm_bindgen(js_name = ballsBefore)]
    pub fn balls_before(&self, area: Ts<Area>) -> Result<Vec<u32>, JsValue> {
        let count = |cell| self.scene.moment.count_before(&self.scene.simulation, cell);
        Ok(self.scene.cells_in(from_js(&area)?).map(count).collect())
    }

    pub fn colours(&self, area: Ts<Area>, layers: Ts<Layers>) -> Result<Vec<usize>, JsValue> {
        let layers = from_js(&layers)?;
        let cells = self.scene.cells_in(from_js(&area)?);
        Ok(cells.map(|cell| self.scene.colour(cell, layers)).collect())
    }

    pub fn streams(&mut self, area: Ts<Area>, block: usize) -> Result<Vec<u32>, JsValue> {
        Ok(self.scene.streams.within(&self.scene.simulation, from_js(&area)?, block))
    }

    /// The image is a view into wasm memory: draw it before calling anything else.
    pub fn paint(
        &mut self,
        area: Ts<Area>,
        sampling: Ts<Sampling>,
        layers: Ts<Layers>,
        palette: &[u8],
    ) -> Result<ImageData, JsValue> {
        let area = from_js(&area)?;
        let sampling = from_js(&sampling)?;
        let layers = from_js(&layers)?;
        let width = self.scene.paint(area, sampling, layers, palette.as_chunks().0);
        ImageData::new_with_u8_clamped_array(Clamped(&self.scene.canvas.rgba), width as u32)
    }

    pub(super) fn within<T: Copy>(
        &self,
        area: &Ts<Area>,
        per_cell: &[T],
    ) -> Result<Vec<T>, JsValue> {
        Ok(self.scene.cells_in(from_js(area)?).map(|cell| per_cell[cell]).collect())
    }
}
