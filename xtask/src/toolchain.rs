//! Gets the npm packages, the wasm target, Python and the Rust linters.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::run::{attempt, cargo, command, output, root, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has the wasm library for only some versions, and it must match its compiler.
const CONDA_RUST: &str = "1.96.0";

pub fn npm_packages() -> Result<()> {
    let lock = fs::read(root().join("package-lock.json")).context("reading package-lock.json")?;
    let installed_lock = root().join("node_modules/.installed-lock.json");
    if fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    ensure!(which::which("npm").is_ok(), "npm is missing. Install Node.js 20 or later.");
    run(
        "Installing the npm packages",
        // Inside `npm pack` or `npm install`, the outer npm's flags would be inherited.
        command("npm")
            .args(["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"])
            .stdout(std::io::stderr()),
    )?;
    Ok(fs::write(installed_lock, lock)?)
}

/// For large downloads, which all checkouts share.
pub fn cache_folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("rollboard")
}

/// Gives a cargo that can build for wasm, and installs the target or a whole Rust if it must.
pub fn cargo_for_wasm() -> Result<Command> {
    let libraries = ["--print", "target-libdir", "--target", WASM_TARGET];
    if output(command("rustc").args(libraries)).is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(cargo());
    }

    let prefix = cache_folder().join(format!("rust-{CONDA_RUST}"));
    let conda_library = format!("rust-std-{WASM_TARGET}");
    let is_installed =
        |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with(&conda_library);
    let has_conda_rust = which::which("micromamba").is_ok()
        && fs::read_dir(prefix.join("conda-meta"))
            .is_ok_and(|entries| entries.flatten().any(is_installed));
    if !has_conda_rust {
        if attempt("Adding the wasm target", command("rustup").args(["target", "add", WASM_TARGET]))
        {
            return Ok(cargo());
        }
        let mut create = command("micromamba");
        create
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix);
        create.args([format!("rust={CONDA_RUST}"), format!("{conda_library}={CONDA_RUST}")]);
        if !attempt(&format!("Installing Rust for wasm in {}", prefix.display()), &mut create) {
            bail!(
                "Rust's {WASM_TARGET} target is missing. Install rustup and run `rustup target add \
                 {WASM_TARGET}`, or install micromamba, and then run this again."
            );
        }
    }
    let mut in_conda = command("micromamba");
    in_conda.args(["run", "--prefix"]).arg(prefix).arg("cargo").env_remove("RUSTC");
    Ok(in_conda)
}

/// The tests run the Python listings.
pub fn python() -> Result<&'static str> {
    let is_python_3 = |name: &&str| {
        output(command(name).arg("--version"))
            .is_some_and(|version| version.starts_with("Python 3"))
    };
    let find = || ["python3", "python"].into_iter().find(is_python_3);
    find()
        .or_else(|| debian_package("python3").then(find)?)
        .context("Python is missing. Install Python 3 and put it on PATH.")
}

/// The tests judge C, C++ and Java files. These are the compilers that cannot be had.
pub fn missing_compilers() -> Vec<&'static str> {
    let is_there = |name| output(command(name).arg("--version")).is_some();
    let mut missing: Vec<_> = [("gcc", "gcc"), ("g++", "g++"), ("javac", "default-jdk-headless")]
        .into_iter()
        .filter(|&(name, package)| !is_there(name) && !debian_package(package))
        .map(|(name, _)| name)
        .collect();
    // With its own library, clang stands in for the `g++` of macOS.
    let library = ["-stdlib=libc++", "-include", "__config", "-E", "-x", "c++", "-"];
    let has_clang = output(command("clang++").args(library)).is_some();
    if !has_clang && !["clang", "libc++-dev", "libc++abi-dev"].into_iter().all(debian_package) {
        missing.push("clang++");
    }
    missing
}

/// Only root can, and only on Debian and its relatives.
pub fn debian_package(name: &str) -> bool {
    if output(command("id").arg("-u")).is_none_or(|user| user != "0") {
        return false;
    }
    attempt("Updating Debian's package list", command("apt-get").args(["update", "-qq"]));
    let mut install = command("apt-get");
    install.args(["install", "-qq", "--yes", name]).env("DEBIAN_FRONTEND", "noninteractive");
    attempt(&format!("Installing Debian's {name}"), &mut install)
}

pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cargo().args([subcommand, "--version"])).is_none() {
            run(
                &format!("Adding {component}"),
                command("rustup").args(["component", "add", component]),
            )
            .with_context(|| format!("{component} is missing; install it for your Rust"))?;
        }
    }
    Ok(())
}
