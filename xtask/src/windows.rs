//! Builds the command for Windows, and sets Wine up to run it with Windows' own languages.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::run::{attempt, cargo, command, root, run};
use crate::toolchain::{cache_folder, debian_package};

const TARGET: &str = "x86_64-pc-windows-gnu";
const LINKER: &str = "x86_64-w64-mingw32-gcc";
const LANGUAGES: [&str; 4] = ["python=3.11", "nodejs=20", "openjdk=17", "m2w64-gcc"];
const FOLDERS_ON_PATH: [&str; 4] =
    ["", "Library/lib/jvm/bin", "Library/mingw-w64/bin", "Library/bin"];
/// Rust's standard library needs this function, which Wine 8 lacks.
const RANDOM_BYTES: &str = "int __stdcall SystemFunction036(void *, unsigned);
    __declspec(dllexport) int ProcessPrng(void *bytes, unsigned count) {
        return SystemFunction036(bytes, count);
    }";

pub const NOT_AVAILABLE: &str = "They need Linux, rustup, micromamba, Wine and MinGW. \
    On Debian: `sudo apt-get install wine gcc-mingw-w64-x86-64-posix`.";

pub fn is_available() -> bool {
    let has = |program, package| which::which(program).is_ok() || debian_package(package);
    cfg!(all(target_os = "linux", target_arch = "x86_64"))
        && which::which("micromamba").is_ok()
        && has(LINKER, "gcc-mingw-w64-x86-64-posix")
        && has("wine", "wine")
        && attempt("Adding the Windows target", command("rustup").args(["target", "add", TARGET]))
}

/// Gives the tests what they need to run the binary.
pub fn set_up(tests: &mut Command) -> Result<()> {
    let binary = build()?;
    let source = binary.with_file_name("random-bytes.c");
    fs::write(&source, RANDOM_BYTES)?;
    let mut compile = command(LINKER);
    compile.arg("-shared").arg(source).arg("-o").arg(binary.with_file_name("bcryptprimitives.dll"));
    run("Compiling a library that Wine lacks", &mut compile)?;

    let languages = install_languages()?;
    let path = FOLDERS_ON_PATH.map(|folder| format!("Z:{}", languages.join(folder).display()));
    let settings = [
        ("WINEPREFIX", cache_folder().join("wine").display().to_string()),
        ("WINEPATH", path.join(";").replace('/', "\\")),
        ("WINEDEBUG", "-all".into()),
        ("LC_ALL", "C.UTF-8".into()),
        // Node refuses the version of Windows that Wine claims to be.
        ("NODE_SKIP_PLATFORM_CHECK", "1".into()),
    ];
    // Wine's first start prints and takes a while, so it must not happen in two tests at once.
    run("Starting Wine", command("wine").args(["wineboot", "--init"]).envs(settings.clone()))?;
    tests.envs(settings).env("ROLLBOARD_WINDOWS", binary);
    Ok(())
}

fn build() -> Result<PathBuf> {
    let mut build = cargo();
    build.args(["build", "--locked", "--target", TARGET, "--target-dir", "target/windows"]);
    run("Building the command for Windows", &mut build)?;
    Ok(root().join(format!("target/windows/{TARGET}/debug/rollboard.exe")))
}

fn install_languages() -> Result<PathBuf> {
    let prefix = cache_folder().join("windows-languages");
    let done = prefix.join(".installed");
    if !done.exists() {
        let mut create = command("micromamba");
        create.args([
            "create",
            "--yes",
            "--quiet",
            "--channel",
            "conda-forge",
            "--platform",
            "win-64",
        ]);
        run("Installing Windows' languages", create.arg("--prefix").arg(&prefix).args(LANGUAGES))?;
        fs::write(done, "")?;
    }
    Ok(prefix)
}
