//! `cargo xtask`: builds, serves, tests and lints rollboard, and installs what each of those lacks.

mod browser;
mod build;
mod packages;
mod run;
mod serve;
mod step;
mod test;
mod toolchain;
mod windows;

use std::ffi::OsString;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use browser::CHROMIUM;
use run::{cargo, command, node_tool, root, run};
use serve::Site;

const USUAL_PORT: u16 = 8080;

xflags::xflags! {
    cmd xtask {
        /// Build dist/index.html, dist/run/ and dist/pkg/
        cmd build {}
        /// Build the page and serve it on 127.0.0.1, while the languages are built
        cmd serve {
            /// 0 picks any free port. The default is 8080, or any free port if that is taken
            optional --port port: u16
        }
        /// Run the tests of all the logic, and of the page in Chromium
        cmd test {
            /// Only the tests whose names have this text
            optional filter: String
            /// The rest: real compilers, the page's own at length, Firefox, WebKit and Windows
            optional --slow
        }
        /// Run a program, and stop it if it hangs; `test` runs the Rust tests this way
        cmd within {
            required minutes: u64
            repeated words: OsString
        }
        /// Run rustfmt, clippy, Biome and tsc
        cmd lint {}
        /// Install the npm package and the crate, packed and from git, and try each
        cmd packages {}
        /// Measure speed, memory and size against their targets; needs a C++ compiler
        cmd bench {
            /// Only these groups: solve, scale, memory, page, judging, fixing
            repeated groups: String
        }
    }
}

fn main() -> ExitCode {
    let outcome = match Xtask::from_env_or_exit().subcommand {
        XtaskCmd::Build(_) => build::all(),
        XtaskCmd::Serve(Serve { port }) => serve(port),
        XtaskCmd::Test(Test { filter, slow: true }) => test::slow(filter.as_deref()),
        XtaskCmd::Test(Test { filter, slow: false }) => test::usual(filter.as_deref()),
        XtaskCmd::Within(Within { minutes, words }) => {
            test::run_within(Duration::from_secs(60 * minutes), &words)
        }
        XtaskCmd::Lint(_) => lint(),
        XtaskCmd::Packages(_) => packages::check(),
        XtaskCmd::Bench(Bench { groups }) => bench(&groups),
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
    build::page()?;
    let bind = |port| Site::bind(root().join("dist"), port);
    let site = match port {
        Some(port) => bind(port)?,
        None => bind(USUAL_PORT).or_else(|_| bind(0))?,
    };
    site.set_building_runtimes(true);
    println!("Serving rollboard at {} (Ctrl-C stops it)", site.address());
    thread::scope(|scope| {
        scope.spawn(|| site.serve());
        let built = build::library().and_then(|()| build::runtimes());
        site.set_building_runtimes(false);
        match built {
            Ok(()) => eprintln!("Every language is ready, at {}", site.address()),
            Err(error) => eprintln!("error: {error:#}\nThe page is still served, without them."),
        }
    });
    Ok(())
}

fn lint() -> Result<()> {
    toolchain::linters()?;
    run("Checking Rust's format", cargo().args(["fmt", "--all", "--check"]))?;
    let everything = ["--locked", "--workspace", "--all-targets"];
    run("Running clippy", cargo().arg("clippy").args(everything).args(["--", "--deny=warnings"]))?;
    // tsc checks the page against the declarations that the build generates.
    build::page()?;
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
