//! Writes the JavaScript bindings of a wasm file into a folder.
//!
//! It is a program apart from xtask because it is slow to compile. That can then happen while the
//! crate is being optimised, which keeps only one core busy.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { bail!("give a wasm file and a folder") };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
