//! What the page's worker calls for the Explain and Compare views.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, from_js, refusal, to_js};
use super::scene::Scene;
use crate::engine::flow::Flow;
use crate::trace::alignment;
use crate::trace::bookmark::{Bookmark, Landmark};
use crate::trace::own_calls::OwnCall;
use crate::trace::questions::Question;
use crate::trace::recording::memory::Role;
use crate::trace::strategies::Strategy;
use crate::views::compare::WorkFacts;
use crate::views::explain::{Outline, StepFacts};
use crate::views::roll::pixels::Area;
use crate::{Recipe, Trace, generate};

#[wasm_bindgen(js_name = workOnScene)]
pub fn work_on_scene(scene: &Scene, strategy: &str) -> Result<Ts<WorkFacts>, JsValue> {
    let crate::Simulation { puzzle, flow, .. } = &scene.scene.simulation;
    Ok(to_js(&WorkFacts::new(puzzle, flow, Strategy::named(strategy, puzzle).map_err(refusal)?)))
}

#[wasm_bindgen(js_name = workOnRecipe)]
pub fn work_on_recipe(recipe: Ts<Recipe>, strategy: &str) -> Result<Ts<WorkFacts>, JsValue> {
    let puzzle = convert::recipe(&recipe).and_then(|it| generate::puzzle(&it)).map_err(refusal)?;
    let strategy = Strategy::named(strategy, &puzzle).map_err(refusal)?;
    Ok(to_js(&WorkFacts::new(&puzzle, &Flow::new(&puzzle), strategy)))
}

/// A trace of a scene's board. Every `scene` passed later must be that same one.
#[wasm_bindgen]
pub struct Explanation(Trace);

#[wasm_bindgen]
impl Explanation {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, strategy: &str) -> Result<Self, JsValue> {
        let crate::Simulation { puzzle, flow, .. } = &scene.scene.simulation;
        Ok(Self(Trace::record(puzzle, flow, Strategy::named(strategy, puzzle).map_err(refusal)?)))
    }

    /// From the step that it is at.
    #[wasm_bindgen(js_name = afterCalls)]
    pub fn after_calls(&self, scene: &Scene, calls: Vec<Ts<OwnCall>>) -> Result<Self, JsValue> {
        let crate::Simulation { puzzle, flow, .. } = &scene.scene.simulation;
        let calls: Vec<_> = calls.iter().map(from_js).collect::<Result<_, _>>()?;
        Ok(Self(self.0.after_calls(puzzle, flow, &calls)))
    }

    pub fn questions(&self) -> Vec<Ts<Question>> {
        self.0.questions().iter().map(to_js).collect()
    }

    pub fn outline(&self) -> Ts<Outline> {
        to_js(&self.0.outline())
    }

    #[wasm_bindgen(js_name = nextLandmark)]
    pub fn next_landmark(&self, from: usize, landmark: Ts<Landmark>) -> Result<usize, JsValue> {
        Ok(self.0.next_landmark(from, from_js(&landmark)?))
    }

    pub fn bookmark(&self, position: usize) -> Ts<Bookmark> {
        to_js(&self.0.bookmark(position))
    }

    /// Anything that is no bookmark means the start.
    pub fn locate(&self, bookmark: Option<Ts<Bookmark>>) -> usize {
        bookmark.and_then(|mark| from_js(&mark).ok()).map_or(0, |mark| self.0.locate(&mark))
    }

    pub fn seek(&mut self, position: usize) {
        self.0.seek(position);
    }

    pub fn facts(
        &self,
        scene: &Scene,
        selected: Option<usize>,
        columns: usize,
        levels: usize,
    ) -> Ts<StepFacts> {
        to_js(&self.0.facts(&scene.scene.simulation.puzzle, selected, columns, levels))
    }

    /// Only for a role that the strategy has an array in.
    pub fn values(
        &self,
        scene: &Scene,
        area: Ts<Area>,
        role: Ts<Role>,
    ) -> Result<Vec<u32>, JsValue> {
        scene.within(&area, self.0.array(from_js(&role)?))
    }
}

#[wasm_bindgen]
pub struct Alignment(alignment::Alignment);

#[wasm_bindgen]
impl Alignment {
    #[wasm_bindgen(constructor)]
    pub fn new(one: &Explanation, other: &Explanation) -> Self {
        Self(alignment::Alignment::new([&one.0, &other.0]))
    }

    pub fn length(&self) -> usize {
        self.0.length()
    }

    pub fn positions(&self, clock: usize) -> Vec<usize> {
        self.0.positions(clock).into()
    }

    pub fn clock(&self, side: usize, position: usize) -> usize {
        self.0.clock(side, position)
    }
}
