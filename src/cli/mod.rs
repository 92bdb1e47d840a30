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
use crate::judge::{errors, suite};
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
enum CommandError {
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
        "error: cannot tell the language of {}\nGive a .py, .js, .mjs, .cjs, .c, .cpp, .cc, .cxx or .java file, or a command after `--`, as in `-- ./a.out`.",
        .0.display()
    )]
    NoLanguage(PathBuf),
    #[error("error: {} is over {} MiB, too long for a solution", .0.display(), check::source::MOST_SOURCE >> 20)]
    LongSource(PathBuf),
    #[error(
        "error: {} is binary data, or text in UTF-32 or in UTF-16 with no byte order mark\nGive the source, saved as UTF-8.",
        .0.display()
    )]
    NotText(PathBuf),
    #[error("error: this file needs `{0}`, which is not installed or not on the PATH")]
    NoCompiler(String),
    #[error("error: `{0}` did not finish, and was stopped")]
    StuckCompiler(String),
    #[error(
        "error: `{tool}` does not work on this computer, so there is no verdict\n{}",
        errors::digest(said).join("\n")
    )]
    BrokenTool { tool: String, said: String },
    #[error("No verdict. {0}")]
    NoVerdict(String),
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

/// Shells report this status after Ctrl-C.
const INTERRUPTED: u8 = 130;
const USAGE_OR_SYSTEM_ERROR: u8 = 2;

pub fn main() -> ExitCode {
    let error = match run(Command::parse()) {
        Ok(status) => return status,
        Err(error) => error,
    };
    tell(format_args!("{error}"));
    match error {
        CommandError::Interrupted => ExitCode::from(INTERRUPTED),
        _ => ExitCode::from(USAGE_OR_SYSTEM_ERROR),
    }
}

fn run(command: Command) -> Result<ExitCode, CommandError> {
    match command {
        Command::Solve(arguments) => solve::run(arguments)?,
        Command::Gen(arguments) => print(generate(arguments)?.as_bytes())?,
        Command::Check(arguments) => {
            let printout = check::run(arguments)?;
            print(printout.text.as_bytes())?;
            if printout.has_failed {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn generate(arguments: Gen) -> Result<String, CommandError> {
    let Gen { problem, suite, shape, rows, cols, seed, flip, marbles, ticks } = arguments;
    let (Some(shape), Some(rows), Some(cols)) = (shape, rows, cols) else {
        // clap lets these be left out only if `--suite` is given.
        return write_suite(problem, &suite.unwrap_or_default());
    };
    let recipe = Recipe { problem, shape, rows, cols, seed, flip, marbles, ticks };
    Ok(crate::generate(&recipe)?)
}

fn write_suite(problem: Problem, folder: &Path) -> Result<String, CommandError> {
    let tests = suite::tests(problem);
    for test in &tests {
        let puzzle = test.puzzle();
        let input = write::puzzle(&puzzle);
        let output = answer::answer(puzzle);
        save(folder, &[(&format!("{}.in", test.name), input.as_bytes())])?;
        save(folder, &[(&format!("{}.out", test.name), output.as_bytes())])?;
    }
    Ok(format!("Wrote {} tests to {}.\n", tests.len(), folder.display()))
}

/// Makes the folder if need be.
fn save(folder: &Path, files: &[(&str, &[u8])]) -> Result<(), CommandError> {
    fs::create_dir_all(folder)
        .map_err(|source| CommandError::Save { path: folder.into(), source })?;
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::write(&path, bytes).map_err(|source| CommandError::Save { path, source })?;
    }
    Ok(())
}

fn print(text: &[u8]) -> Result<(), CommandError> {
    match io::stdout().write_all(text) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(CommandError::Write),
    }
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}
