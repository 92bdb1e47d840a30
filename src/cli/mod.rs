//! The `rollboard` command.

mod check;
mod solve;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser};

use crate::engine::answer;
use crate::judge::suite;
use crate::text::write;
use crate::{Error, Problem, Recipe, Shape};

/// Solves, generates and judges two grid problems: Balls and Marbles
#[derive(Parser)]
#[command(name = "rollboard", version)]
enum Command {
    /// Print the answer for a board
    Solve(solve::Solve),
    /// Print a seeded board in the judge's input format, or write the tests of `check`
    Gen(Gen),
    /// Judge a program, and find a small board on which it fails
    Check(check::Check),
}

#[derive(Args)]
struct Gen {
    #[arg(long, default_value = "balls")]
    problem: Problem,
    /// Write the tests of `check` here, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "rows", "cols", "seed", "flip", "marbles", "ticks"])]
    suite: Option<PathBuf>,
    #[arg(long, required_unless_present = "suite")]
    shape: Option<Shape>,
    #[arg(long, required_unless_present = "suite")]
    rows: Option<u64>,
    #[arg(long, required_unless_present = "suite")]
    cols: Option<u64>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Turn the board by 180 degrees
    #[arg(long)]
    flip: bool,
    /// How many marbles [default: one for every four cells]
    #[arg(long)]
    marbles: Option<u64>,
    /// How many ticks the marbles move for [default: the board's side, up to 100]
    #[arg(long)]
    ticks: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error[{code}]: {0}", code = .0.code())]
    Refused(#[from] Error),
    #[error("error: cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("error: cannot write the output: {0}")]
    Write(io::Error),
    #[error("error: cannot write {}: {source}", path.display())]
    Save { path: PathBuf, source: io::Error },
    #[error(
        "error: cannot run {}: {source}\nGive the program and each argument as separate words, as in `-- python3 main.py` or `-- ./a.out`.",
        program.display()
    )]
    Start { program: OsString, source: io::Error },
    #[error(
        "error: cannot tell the language of {}\nGive a .py, .js, .c, .cpp, .cc or .java file, or a command after `--`, as in `-- ./a.out`.",
        .0.display()
    )]
    NoLanguage(PathBuf),
    #[error("error: {} is over {} MiB, too long for a solution", .0.display(), check::source::MOST_SOURCE >> 20)]
    LongSource(PathBuf),
    #[error("error: this file needs `{}`, which is not installed or not on the PATH", .0.display())]
    NoCompiler(OsString),
    #[error("error: `{}` did not finish compiling, and was stopped", .0.display())]
    StuckCompiler(OsString),
    #[error("error: cannot use a temporary file in {}: {}", std::env::temp_dir().display(), .0)]
    Temporary(io::Error),
    #[error("Interrupted.")]
    Interrupted,
}

struct Printout {
    text: String,
    /// The checked program failed.
    has_failed: bool,
}

impl From<String> for Printout {
    fn from(text: String) -> Self {
        Self { text, has_failed: false }
    }
}

pub fn main() -> ExitCode {
    let printout = match Command::parse() {
        Command::Solve(arguments) => solve::run(arguments).map(|()| Printout::from(String::new())),
        Command::Gen(arguments) => generate(arguments).map(Printout::from),
        Command::Check(arguments) => check::run(arguments),
    };
    match printout
        .and_then(|Printout { text, has_failed }| print(text.as_bytes()).map(|()| has_failed))
    {
        Ok(has_failed) => ExitCode::from(u8::from(has_failed)),
        Err(failure) => {
            tell(format_args!("{failure}"));
            // 130 is what shells report after Ctrl-C.
            ExitCode::from(if matches!(failure, Failure::Interrupted) { 130 } else { 2 })
        }
    }
}

fn generate(arguments: Gen) -> Result<String, Failure> {
    let Gen { problem, suite, shape, rows, cols, seed, flip, marbles, ticks } = arguments;
    if let (Some(shape), Some(rows), Some(cols)) = (shape, rows, cols) {
        return Ok(crate::generate(&Recipe {
            problem,
            shape,
            rows,
            cols,
            seed,
            flip,
            marbles,
            ticks,
        })?);
    }
    let (folder, mut count) = (suite.unwrap_or_default(), 0);
    for test in suite::tests(problem) {
        let (name, puzzle) = (&test.name, test.puzzle());
        let (input, output) = (write::puzzle(&puzzle), answer::answer(puzzle));
        save(
            &folder,
            &[
                (&format!("{name}.in"), input.as_bytes()),
                (&format!("{name}.out"), output.as_bytes()),
            ],
        )?;
        count += 1;
    }
    Ok(format!("Wrote {count} tests to {}.\n", folder.display()))
}

/// Makes the folder if need be.
fn save(folder: &Path, files: &[(&str, &[u8])]) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|source| Failure::Save { path: folder.into(), source })?;
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::write(&path, bytes).map_err(|source| Failure::Save { path, source })
    })
}

fn print(text: &[u8]) -> Result<(), Failure> {
    match io::stdout().write_all(text) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(Failure::Write),
    }
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}
