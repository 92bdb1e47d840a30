//! The JavaScript boundary. It converts and delegates; the logic is elsewhere.

pub mod convert;
mod explain;
mod library;
pub mod scene;

use js_sys::WebAssembly::RuntimeError;
use wasm_bindgen::prelude::*;

/// A trap says only "unreachable". After this, a panic is thrown with its message and its place.
#[wasm_bindgen(js_name = keepPanicMessages)]
pub fn keep_panic_messages() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(RuntimeError::new(&panic.to_string()).into())
    }));
}

/// The build calls this once, and the page imports the result as `#catalogue`.
#[wasm_bindgen]
pub fn catalogue() -> tsify::Ts<crate::views::catalogue::Catalogue> {
    convert::to_js(&crate::views::catalogue::Catalogue::new())
}
