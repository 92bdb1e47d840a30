//! The public JavaScript interface, which `www/library/rollboard.js` exports. It must stay compatible.

use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, Input};
use crate::trace::TraceState;
use crate::{Error, Note, Options, Recipe};

/// Reads a board and returns exactly what its judge expects a program to print.
#[wasm_bindgen]
pub fn solve(input: &Input, options: Option<Ts<Options>>) -> Result<String, Error> {
    crate::solve(convert::bytes(input)?, &convert::options(options)?)
}

/// Makes a seeded board, as exactly the input that its judge would send.
#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Result<String, Error> {
    crate::generate(&convert::recipe(&recipe)?)
}

/// A board at any tick. Arrays are copies, indexed by `row * cols + col`.
#[wasm_bindgen]
pub struct Simulation(crate::Simulation);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &Input, options: Option<Ts<Options>>) -> Result<Self, Error> {
        crate::Simulation::new(convert::bytes(input)?, &convert::options(options)?).map(Self)
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> u32 {
        self.0.tick()
    }

    /// For balls, the longest path; for marbles, the input's tick count.
    #[wasm_bindgen(getter = lastTick)]
    pub fn last_tick(&self) -> u32 {
        self.0.last_tick()
    }

    /// Warnings about the input.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> Vec<Ts<Note>> {
        self.0.notes().iter().map(convert::to_js).collect()
    }

    /// Advances one tick. Returns false, and stays, at `lastTick`.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Goes to `tick`, clamped to `0..lastTick`.
    pub fn seek(&mut self, tick: f64) {
        // This cast saturates, where a `u32` parameter would wrap -1 round to the end.
        self.0.seek(tick as u32);
    }

    /// Per cell, its balls or marbles at this tick.
    pub fn balls(&self) -> Uint32Array {
        self.0.balls().as_slice().into()
    }

    /// Per cell, its next cell.
    pub fn next(&self) -> Uint32Array {
        self.0.next().into()
    }

    /// Per cell, its root. For marbles, that is the lower-numbered cell of its loop.
    pub fn roots(&self) -> Uint32Array {
        self.0.roots().into()
    }
}

/// One strategy's run on one board. The final `balls()` and `parents()` are promised; the step
/// numbering and what `state()` holds may change between releases.
#[wasm_bindgen]
pub struct Trace(crate::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        input: &Input,
        #[wasm_bindgen(unchecked_param_type = "string")] strategy: &JsValue,
        options: Option<Ts<Options>>,
    ) -> Result<Self, Error> {
        let strategy = strategy.as_string().unwrap_or_default();
        crate::Trace::new(convert::bytes(input)?, &strategy, &convert::options(options)?).map(Self)
    }

    /// How many steps have been taken.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> usize {
        self.0.position()
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.length()
    }

    /// False if the recording hit its cap before the run ended.
    #[wasm_bindgen(getter)]
    pub fn complete(&self) -> bool {
        self.0.complete()
    }

    /// Takes one step. Returns false, and stays, at the end.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// Goes to `position`, clamped to `0..length`.
    pub fn seek(&mut self, position: f64) {
        self.0.seek(position as usize);
    }

    pub fn state(&self) -> Ts<TraceState> {
        convert::to_js(&self.0.state())
    }

    /// Per cell, its parent. In a strategy with no parent array, each cell is its own.
    pub fn parents(&self) -> Uint32Array {
        self.0.parents().as_slice().into()
    }

    /// Per cell, the strategy's count of balls or marbles.
    pub fn balls(&self) -> Uint32Array {
        self.0.balls().as_slice().into()
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        convert::set(&thrown, "code", error.code());
        if let Some(place) = error.0.place {
            convert::set(&thrown, "line", place.line);
            convert::set(&thrown, "column", place.column);
        }
        thrown.into()
    }
}
