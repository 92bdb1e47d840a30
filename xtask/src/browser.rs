//! Gets a Chromium for the browser tests.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::run::{attempt, command, node_tool, output};
use crate::toolchain::debian_package;

pub const VARIABLE: &str = "ROLLBOARD_BROWSER";
const NAMES: [&str; 5] =
    ["chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge"];

pub fn find_or_install() -> Result<PathBuf> {
    if let Some(name) = std::env::var_os(VARIABLE) {
        return which::which(&name)
            .with_context(|| format!("{VARIABLE} names {}, which is no program", name.display()));
    }
    on_path().or_else(from_playwright).or_else(|| debian_package("chromium").then(on_path)?).with_context(|| {
        format!(
            "No browser was found. Install Chromium or Chrome (on Debian: `sudo apt-get install \
             chromium`) and put it on PATH, or set {VARIABLE} to its full path."
        )
    })
}

fn on_path() -> Option<PathBuf> {
    NAMES.iter().find_map(|name| which::which(name).ok())
}

fn from_playwright() -> Option<PathBuf> {
    let script = "require('@playwright/test').chromium.executablePath()";
    let path = PathBuf::from(output(command("node").args(["--print", script]))?);
    if !path.exists() {
        let mut install = node_tool("@playwright/test/cli.js");
        attempt(
            "Downloading Playwright's Chromium",
            install.args(["install", "--no-shell", "chromium"]),
        );
    }
    path.exists().then_some(path)
}
