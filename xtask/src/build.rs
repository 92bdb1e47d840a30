//! Rust → wasm → bindings → one HTML file and the JS library.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::run::{cargo, node_tool, root, run};
use crate::toolchain::{self, WASM_TARGET};

/// `#wasm` in package.json points here.
const BINDINGS: &str = "target/bindings";
/// Apart from the native build, whose compiler may be another version.
const WASM_FOLDER: &str = "target/wasm";

pub fn all() -> Result<()> {
    toolchain::npm_packages()?;
    let mut cargo = toolchain::with_wasm_rust("cargo")?;
    cargo.args(["rustc", "--locked", "--release", "--lib", "--no-default-features"]);
    // Set here, not in Cargo.toml: a cdylib and a binary of one name collide on Windows.
    cargo.args(["--crate-type", "cdylib", "--target", WASM_TARGET, "--target-dir", WASM_FOLDER]);
    // Panic messages name source files, which must not give away the builder's home folder.
    let hide_home =
        format!("--remap-path-prefix={}=~", dirs::home_dir().unwrap_or_default().display());
    // This variable outranks a user's RUSTFLAGS, which are meant for native code.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("-Ctarget-feature=+simd128\x1f{hide_home}"));
    run("Compiling to wasm", &mut cargo)?;

    Bindgen::new()
        .input_path(root().join(WASM_FOLDER).join(WASM_TARGET).join("release/rollboard.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(root().join(BINDINGS))?;
    let wasm = format!("{BINDINGS}/rollboard_bg.wasm");
    let mut optimise = node_tool("binaryen/bin/wasm-opt");
    run("Optimising the wasm", optimise.args(["-O2", "--strip-debug", &wasm, "-o", &wasm]))?;

    deflate(&root().join(wasm))?;

    // It reads the licences of the standard library that went into the wasm.
    run("Bundling dist/", toolchain::with_wasm_rust("node")?.arg("xtask/bundle.js"))?;
    let mut tsc = node_tool("typescript/bin/tsc");
    run("Writing the library's types", tsc.args(["--project", "www/library"]))
}

/// Base64 hides a binary's repeats from a server's gzip, so the page's wasm is compressed first.
fn deflate(wasm: &Path) -> Result<()> {
    let options = zopfli::Options { iteration_count: 5.try_into()?, ..Default::default() };
    let deflated = File::create(wasm.with_extension("deflate"))?;
    Ok(zopfli::compress(options, zopfli::Format::Zlib, File::open(wasm)?, deflated)?)
}

/// Builds the native `rollboard` command and returns its path.
pub fn command_line(profile: &str) -> Result<PathBuf> {
    run(
        "Building the command line",
        cargo().args(["build", "--locked", "--target-dir", "target", "--profile", profile]),
    )?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(root().join(format!("target/{folder}/rollboard{}", std::env::consts::EXE_SUFFIX)))
}
