//! Rust → wasm → bindings → one HTML file, what runs programs, and the JS library.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::run::{cargo, node_tool, root, run};
use crate::toolchain::{self, WASM_TARGET};

/// A build of the crate. Each has its own folder for cargo, so that both can run at once.
struct Build {
    folder: &'static str,
    bindings: &'static str,
    flags: &'static [&'static str],
}

/// `#wasm` in package.json points to these bindings.
const WHOLE: Build = Build { folder: "target/wasm", bindings: "target/bindings", flags: &[] };
/// What goes inside index.html. It is optimised for size, to keep that within 300 kB gzipped.
const LEAN: Build = Build {
    folder: "target/wasm-lean",
    bindings: "target/bindings/lean",
    flags: &["--cfg=lean", "-Copt-level=s"],
};

pub fn all() -> Result<()> {
    toolchain::npm_packages()?;
    let cargo = || toolchain::with_wasm_rust("cargo");
    let (whole, lean) = (cargo()?, cargo()?);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| wasm(lean, &LEAN));
        wasm(whole, &WHOLE).and(other.join().expect("a build does not panic"))
    })?;

    // It reads the licences of the standard library that went into the wasm.
    run("Bundling dist/", toolchain::with_wasm_rust("node")?.arg("xtask/bundle.js"))?;
    let mut tsc = node_tool("typescript/bin/tsc");
    run("Writing the library's types", tsc.args(["--project", "www/library"]))
}

fn wasm(mut cargo: Command, &Build { folder, bindings, flags }: &Build) -> Result<()> {
    cargo.args(["rustc", "--locked", "--release", "--lib", "--no-default-features"]);
    // Set here, not in Cargo.toml: a cdylib and a binary of one name collide on Windows.
    cargo.args(["--crate-type", "cdylib", "--target", WASM_TARGET, "--target-dir", folder]);
    // Panic messages name source files, which must not give away the builder's home folder.
    let hide_home =
        format!("--remap-path-prefix={}=~", dirs::home_dir().unwrap_or_default().display());
    // This variable outranks a user's RUSTFLAGS, which are meant for native code.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("-Ctarget-feature=+simd128\x1f{hide_home}"));
    run("Compiling to wasm", cargo.arg("--").args(flags))?;

    Bindgen::new()
        .input_path(root().join(folder).join(WASM_TARGET).join("release/rollboard.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(root().join(bindings))?;
    let wasm = format!("{bindings}/rollboard_bg.wasm");
    let mut optimise = node_tool("binaryen/bin/wasm-opt");
    run("Optimising the wasm", optimise.args(["-O2", "--strip-debug", &wasm, "-o", &wasm]))?;
    deflate(&root().join(wasm))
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
