//! Runs the tests: all of them, or only those that are fast enough for daily work.

use std::fs;
use std::process::Command;
use std::thread;

use anyhow::Result;

use crate::browser::{self, CHROMIUM, FIREFOX};
use crate::run::{cargo, node_tool, root, run};
use crate::serve::Site;
use crate::{build, toolchain, windows};

/// These files in `tests/` start an interpreter or a compiled program for each board.
const SLOW_RUST_TESTS: [&str; 2] = ["judge", "sources"];

/// Runs the tests that need no browser and no interpreter per board.
pub fn fast(filter: Option<&str>) -> Result<()> {
    let missing = toolchain::missing_compilers();
    let mut tests = rust_tests(filter)?;
    tests.arg("--lib");
    for file in fs::read_dir(root().join("tests"))? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if let Some(target) = name.strip_suffix(".rs")
            && !SLOW_RUST_TESTS.contains(&target)
        {
            tests.args(["--test", target]);
        }
    }
    run("Running the fast Rust tests", &mut tests)?;
    // Cargo does not take `--doc` together with other targets.
    run("Running the examples in the docs", rust_tests(filter)?.arg("--doc"))?;

    build::page()?;
    build::library()?;
    run("Running the tests in Node", playwright(filter)?.args(["--project", "node"]))?;
    tell_of_skipped(&missing);
    Ok(())
}

pub fn all(filter: Option<&str>) -> Result<()> {
    let missing = toolchain::missing_compilers();
    run("Running the Rust tests", &mut rust_tests(filter)?)?;
    let mut own_tests = cargo();
    own_tests.args(["test", "--locked", "--package", "xtask"]).args(filter);
    run("Running the build's own tests", &mut own_tests)?;

    build::all()?;
    let site = Site::bind(root().join("dist"), 0)?;
    let webkit = browser::webkit_driver()?;
    let mut tests = playwright(filter)?;
    tests.env(CHROMIUM.variable, browser::chromium_for_tests()?);
    tests.env(FIREFOX.variable, FIREFOX.find_or_install()?);
    tests.env("ROLLBOARD_WEBKIT", webkit.clone().unwrap_or_default());
    tests.env("ROLLBOARD_SERVER", site.address());
    thread::spawn(move || site.serve());
    run("Running the tests in Node and in browsers", &mut tests)?;

    tell_of_skipped(&missing);
    if webkit.is_none() {
        eprintln!("Skipped the WebKit tests. {}", browser::NO_WEBKIT);
    }
    Ok(())
}

pub fn slow(filter: Option<&str>) -> Result<()> {
    if !windows::is_available() {
        eprintln!("Skipped the Windows tests. {}", windows::NOT_AVAILABLE);
        return Ok(());
    }
    let mut tests = rust_tests(filter)?;
    windows::set_up(&mut tests)?;
    run("Running the Windows binary", tests.args(["--test", "windows", "--", "--ignored"]))
}

fn tell_of_skipped(missing_compilers: &[&str]) {
    for compiler in missing_compilers {
        eprintln!("Skipped the tests that need {compiler}, which is not on PATH.");
    }
}

fn rust_tests(filter: Option<&str>) -> Result<Command> {
    let mut tests = cargo();
    tests.args(["test", "--locked", "--package", "rollboard"]).args(filter);
    tests.env("ROLLBOARD_PYTHON", toolchain::python()?);
    Ok(tests)
}

fn playwright(filter: Option<&str>) -> Result<Command> {
    let mut tests = node_tool("@playwright/test/cli.js");
    tests.args(["test", "--config", "tests/web/playwright.config.js"]);
    if let Some(filter) = filter {
        // The filter may be meant for a Rust test.
        tests.args(["--grep", filter, "--pass-with-no-tests"]);
    }
    tests.env("ROLLBOARD_COMMAND", build::command_line("dev")?);
    Ok(tests)
}
