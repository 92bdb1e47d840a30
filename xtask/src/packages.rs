//! Installs the packages in empty folders, in each way that users can, and tries them.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::run::{cargo, command, node_tool, output, root, run};

const MOST_NPM_BYTES: u64 = 10_000_000;
const BOARD: &str = "1 3\n3 2 1\n";
const ANSWER: &str = "0 0 3";

/// Both valid JavaScript and strict TypeScript. The last call fails the check if types are missing.
const USER_PROGRAM: &str = r#"import init, { solve } from "rollboard";
await init();
console.log(solve("1 3\n3 2 1\n", { neighbours: 4 }));
// @ts-expect-error
export const misuse = () => solve("", { neighbours: 5 });
"#;

pub fn check() -> Result<()> {
    // Outside the checkout, where neither npm nor cargo can find its files by looking upwards.
    let scratch = tempfile::tempdir()?;
    let folder = |name: &str| {
        let folder = scratch.path().join(name);
        fs::create_dir(&folder).map(|()| folder)
    };
    let version = version()?;
    let git_url = format!("file://{}", root().display());

    run(
        "Packing for npm",
        command("npm").args(["pack", "--pack-destination"]).arg(scratch.path()),
    )?;
    let tarball = scratch.path().join(format!("rollboard-{version}.tgz"));
    let bytes = fs::metadata(&tarball)?.len();
    ensure!(bytes < MOST_NPM_BYTES, "the npm package has grown to {bytes} bytes");
    try_npm(&folder("npm-packed")?, &tarball.to_string_lossy())?;
    try_npm(&folder("npm-git")?, &format!("git+{git_url}"))?;

    let mut package = cargo();
    package.args(["package", "--package", "rollboard", "--allow-dirty", "--no-verify"]);
    run("Packing the crate", package.args(["--target-dir", "target"]))?;
    let packed = root().join(format!("target/package/rollboard-{version}.crate"));
    run("Unpacking it", command("tar").arg("-xzf").arg(packed).arg("-C").arg(scratch.path()))?;
    let unpacked = scratch.path().join(format!("rollboard-{version}"));
    try_cargo(&folder("cargo-packed")?, &["--path", &unpacked.to_string_lossy()])?;
    try_cargo(&folder("cargo-git")?, &["--git", &git_url, "rollboard"])?;
    eprintln!("All four work. The two from git are of the last commit.");
    Ok(())
}

fn version() -> Result<String> {
    let version = output(command("node").args(["--print", "require('./package.json').version"]));
    version.context("cannot read the version in package.json")
}

fn try_npm(folder: &Path, package: &str) -> Result<()> {
    let here = |mut command: Command| {
        command.current_dir(folder);
        command
    };
    fs::write(folder.join("package.json"), r#"{ "type": "module" }"#)?;
    run(&format!("Installing {package}"), here(command("npm")).args(["install", package]))?;

    for file in ["user.js", "user.ts"] {
        fs::write(folder.join(file), USER_PROGRAM)?;
    }
    expect_answer(here(command("node")).arg("user.js"))?;
    let strictly = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    run("Checking its types", here(node_tool("typescript/bin/tsc")).args(strictly).arg("user.ts"))?;

    let address = output(here(command("npx")).args(["--no", "--", "rollboard-page", "--print"]));
    let address = address.context("rollboard-page failed")?;
    let read = "fs.readFileSync(new URL(process.argv[1]), 'utf8')";
    let page = output(command("node").args(["--print", read, &address])).unwrap_or_default();
    ensure!(
        address.ends_with("/node_modules/rollboard/dist/index.html") && page.contains("<canvas"),
        "rollboard-page printed {address}, which is not the installed page"
    );
    Ok(())
}

fn try_cargo(folder: &Path, source: &[&str]) -> Result<()> {
    let mut install = cargo();
    install.current_dir(folder).args(["install", "--root", "."]).args(source);
    run(&format!("Installing with {}", source.join(" ")), &mut install)?;
    fs::write(folder.join("board.in"), BOARD)?;
    expect_answer(command(folder.join("bin/rollboard")).arg("solve").arg(folder.join("board.in")))
}

fn expect_answer(program: &mut Command) -> Result<()> {
    let printed = output(program);
    ensure!(printed.as_deref() == Some(ANSWER), "{program:?} gave {printed:?}, not {ANSWER}");
    Ok(())
}
