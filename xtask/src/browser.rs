//! Gets the browsers for the tests.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::run::{attempt, command, node_tool, output};
use crate::toolchain::{cache_folder, debian_package};

pub struct Browser {
    /// The environment variable that names it.
    pub variable: &'static str,
    name: &'static str,
    programs: &'static [&'static str],
    download: fn() -> Option<PathBuf>,
    debian_package: &'static str,
}

pub const CHROMIUM: Browser = Browser {
    variable: "ROLLBOARD_BROWSER",
    name: "Chromium or Chrome",
    programs: &["chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge"],
    download: from_playwright,
    debian_package: "chromium",
};

pub const FIREFOX: Browser = Browser {
    variable: "ROLLBOARD_FIREFOX",
    name: "Firefox",
    programs: &[
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    download: from_puppeteer,
    debian_package: "firefox-esr",
};

impl Browser {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let Self { variable, name, programs, download, debian_package: package } = self;
        if let Some(given) = std::env::var_os(variable) {
            return which::which(&given).with_context(|| {
                format!("{variable} names {}, which is no program", given.display())
            });
        }
        let installed = || programs.iter().find_map(|program| which::which(program).ok());
        let from_debian = || debian_package(package).then(installed)?;
        installed().or_else(download).or_else(from_debian).with_context(|| {
            format!(
                "{name} was not found. Install it (on Debian: `sudo apt-get install {package}`) \
                 and put it on PATH, or set {variable} to its full path."
            )
        })
    }
}

/// The headless shell has no window to set up for each test, which halves the tests' time.
pub fn chromium_for_tests() -> Result<PathBuf> {
    const SHELL: &str = "chromium-headless-shell";
    if std::env::var_os(CHROMIUM.variable).is_none() {
        let find = || which::which(SHELL).ok();
        if let Some(shell) = find().or_else(|| debian_package(SHELL).then(find)?) {
            return Ok(shell);
        }
    }
    CHROMIUM.find_or_install()
}

/// Only Linux has a driver for WebKit that needs no account and no set-up. CI may not go without.
pub fn webkit_driver() -> Result<Option<PathBuf>> {
    let find = || which::which("xvfb-run").and(which::which("WebKitWebDriver")).ok();
    let install = || ["webkit2gtk-driver", "xvfb", "xauth"].into_iter().all(debian_package);
    let driver = find().or_else(|| install().then(find)?);
    ensure!(driver.is_some() || std::env::var_os("CI").is_none(), "{NO_WEBKIT}");
    Ok(driver)
}

pub const NO_WEBKIT: &str = "WebKitWebDriver or xvfb-run was not found. \
    On Debian: `sudo apt-get install webkit2gtk-driver xvfb xauth`.";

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

fn from_puppeteer() -> Option<PathBuf> {
    eprintln!("==> Downloading Firefox");
    let mut install = node_tool("@puppeteer/browsers/lib/cjs/main-cli.js");
    install.args(["install", "firefox@stable", "--format={{path}}", "--path"]);
    let path = PathBuf::from(output(install.arg(cache_folder()))?.lines().last()?);
    path.exists().then_some(path)
}
