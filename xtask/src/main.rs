//! `cargo xtask`: builds, serves, tests and lints rollboard, and installs what each of those lacks.

mod browser;
mod build;
mod packages;
mod run;
mod serve;
mod toolchain;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use browser::{CHROMIUM, FIREFOX};
use run::{cargo, command, node_tool, root, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build dist/index.html, dist/run/ and dist/pkg/
    Build,
    /// Build, then serve the page on 127.0.0.1
    Serve {
        /// 0 picks any free port [default: 8080, or any free port if that is taken]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run the Rust tests, the JS interface tests and the browser tests
    Test,
    /// Run rustfmt, clippy, Biome and tsc
    Lint,
    /// Install the npm package and the crate, packed and from git, and try each
    Packages,
    /// Measure speed, memory and size against their targets; needs a C++ compiler
    Bench {
        /// Only these groups: solve, scale, memory, page, judging [default: all]
        groups: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Build => build::all(),
        Task::Serve { port } => serve(port),
        Task::Test => test(),
        Task::Lint => lint(),
        Task::Packages => packages::check(),
        Task::Bench { groups } => bench(&groups),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn serve(port: Option<u16>) -> Result<()> {
    build::all()?;
    let site = match port {
        Some(port) => serve::Site::bind(port)?,
        None => serve::Site::bind(8080).or_else(|_| serve::Site::bind(0))?,
    };
    println!("Serving rollboard at {} (Ctrl-C stops it)", site.address());
    site.serve();
    Ok(())
}

fn test() -> Result<()> {
    let missing = toolchain::missing_compilers();
    let mut rust_tests = cargo();
    rust_tests.args(["test", "--locked", "--package", "rollboard"]);
    run("Running the Rust tests", rust_tests.env("ROLLBOARD_PYTHON", toolchain::python()?))?;
    build::all()?;
    let site = serve::Site::bind(0)?;
    let mut playwright = node_tool("@playwright/test/cli.js");
    playwright
        .args(["test", "--config", "tests/web/playwright.config.js"])
        .env(CHROMIUM.variable, CHROMIUM.find_or_install()?)
        .env(FIREFOX.variable, FIREFOX.find_or_install()?)
        .env("ROLLBOARD_SERVER", site.address())
        .env("ROLLBOARD_COMMAND", build::command_line("dev")?);
    let webkit = browser::webkit_driver()?;
    playwright.env("ROLLBOARD_WEBKIT", webkit.clone().unwrap_or_default());
    std::thread::spawn(move || site.serve());
    run("Running the JS interface and browser tests", &mut playwright)?;
    for compiler in missing {
        eprintln!("Skipped the tests that need {compiler}, which is not on PATH.");
    }
    if webkit.is_none() {
        eprintln!("Skipped the WebKit tests. {}", browser::NO_WEBKIT);
    }
    Ok(())
}

fn lint() -> Result<()> {
    toolchain::linters()?;
    run("Checking Rust's format", cargo().args(["fmt", "--all", "--check"]))?;
    let everything = ["--locked", "--workspace", "--all-targets"];
    run("Running clippy", cargo().arg("clippy").args(everything).args(["--", "--deny=warnings"]))?;
    // tsc checks the page against the declarations that the build generates.
    build::all()?;
    run(
        "Running Biome",
        node_tool("@biomejs/biome/bin/biome").args(["ci", "--error-on-warnings"]),
    )?;
    for project in ["www", "xtask", "benches"] {
        let mut tsc = node_tool("typescript/bin/tsc");
        run(&format!("Running tsc on {project}"), tsc.arg("--project").arg(root().join(project)))?;
    }
    Ok(())
}

fn bench(groups: &[String]) -> Result<()> {
    build::all()?;
    let mut node = command("node");
    node.args(["--expose-gc", "benches/run.js"]).args(groups);
    node.env(CHROMIUM.variable, CHROMIUM.find_or_install()?);
    run("Measuring", node.env("ROLLBOARD_COMMAND", build::command_line("release")?))
}
