//! Starting other programs.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}

/// Runs in the checkout's top folder.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    // On Windows, only a search finds scripts such as npm.cmd.
    let mut command = Command::new(which::which(&program).unwrap_or(program.as_ref().into()));
    command.current_dir(root());
    command
}

pub fn cargo() -> Command {
    command(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub fn node_tool(script: &str) -> Command {
    let mut node = command("node");
    node.arg(root().join("node_modules").join(script));
    node
}

pub fn run(doing: &str, command: &mut Command) -> Result<()> {
    eprintln!("==> {doing}");
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("{doing}: cannot start {program}"))?;
    ensure!(status.success(), "{doing}: {program} failed ({status})");
    Ok(())
}

/// For one of several ways to get something: a failure is reported, and the next way is tried.
pub fn attempt(doing: &str, command: &mut Command) -> bool {
    run(doing, command).inspect_err(|error| eprintln!("    That did not work. {error:#}")).is_ok()
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
