//! `check()` of the public JavaScript interface. It must stay compatible.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wasm::convert::{self, Input};
use crate::{Error, Options};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    ok: bool,
    #[tsify(type = "\"ok\" | \"wrong-values\" | \"wrong-shape\" | \"stray-text\"")]
    reason: &'static str,
    message: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    wrong_cells: Uint32Array,
    /// The known mistakes that give exactly this output.
    mistakes: Vec<&'static str>,
}

/// Compares a program's output with the answer for `input`, value by value. A bad input throws; a
/// bad output is a failed check.
#[wasm_bindgen]
pub fn check(
    input: &Input,
    output: &Input,
    options: Option<Ts<Options>>,
) -> Result<Ts<Check>, Error> {
    let (input, output) = (convert::bytes(input)?, convert::output(output)?);
    let crate::Check { ok, reason, message, wrong_cells, mistakes } =
        crate::check(input, output, &convert::options(options)?)?;
    Ok(convert::to_js(&Check {
        ok,
        reason,
        message,
        wrong_cells: wrong_cells.as_slice().into(),
        mistakes,
    }))
}
