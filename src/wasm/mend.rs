//! What the page's worker calls to look for a mend, with the sandbox as the mender's driver.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::judge::run_from;
use crate::mend::{self, Mend, MendTask};

/// Once there is no task, the search has ended, with a mend or without.
#[derive(Serialize, Tsify)]
pub struct MendStep {
    task: Option<MendTask>,
    mend: Option<Mend>,
}

#[wasm_bindgen]
pub struct Mender(pub(super) mend::Mender);

#[wasm_bindgen]
impl Mender {
    pub fn step(&self) -> Ts<MendStep> {
        let task = self.0.question().cloned();
        let mend = self.0.result().cloned().flatten();
        to_js(&MendStep { task, mend })
    }

    pub fn take(&mut self, ending: &str, milliseconds: u32, output: &[u8], errors: String) {
        self.0.answer(run_from(ending, milliseconds, output, errors));
    }
}
