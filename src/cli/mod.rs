//! The `rollboard` command.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser};

use crate::limits::MAX_BYTES;
use crate::{Error, Neighbours, Options, Problem, Recipe, Shape, Toward, answer, note, read};

/// Solves and generates boards for two grid problems: Balls and Marbles
#[derive(Parser)]
#[command(name = "rollboard", version)]
enum Command {
    /// Print the answer for a board
    Solve(Solve),
    /// Print a seeded board in the judge's input format
    Gen(Gen),
}

#[derive(Args)]
struct Solve {
    /// The board; standard input if absent or "-"
    file: Option<PathBuf>,
    /// [default: told from the input]
    #[arg(long)]
    problem: Option<Problem>,
    /// Whether the input starts with its size [default: told from the input]
    #[arg(long, value_name = "BOOL")]
    size_line: Option<bool>,
    /// How many neighbours a ball looks at [default: 8]
    #[arg(long)]
    neighbours: Option<Neighbours>,
    /// Which neighbour a ball rolls to [default: lowest]
    #[arg(long)]
    toward: Option<Toward>,
}

#[derive(Args)]
struct Gen {
    #[arg(long, default_value = "balls")]
    problem: Problem,
    #[arg(long)]
    shape: Shape,
    #[arg(long)]
    rows: u64,
    #[arg(long)]
    cols: u64,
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
}

pub fn main() -> ExitCode {
    let output = match Command::parse() {
        Command::Solve(arguments) => solve(arguments),
        Command::Gen(arguments) => generate(arguments),
    };
    match output.and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            tell(format_args!("{failure}"));
            ExitCode::from(2)
        }
    }
}

fn solve(Solve { file, problem, size_line, neighbours, toward }: Solve) -> Result<String, Failure> {
    let options = Options { problem, size_line, neighbours, toward };
    let read = read::read(&load(file.as_deref().unwrap_or(Path::new("-")))?, &options)?;
    for note in read.notes.iter().chain(&note::about(&read.puzzle)) {
        tell(format_args!("note[{}]: {note}", note.code()));
    }
    Ok(answer::answer(&read.puzzle))
}

fn generate(arguments: Gen) -> Result<String, Failure> {
    let Gen { problem, shape, rows, cols, seed, flip, marbles, ticks } = arguments;
    Ok(crate::generate(&Recipe { problem, shape, rows, cols, seed, flip, marbles, ticks })?)
}

/// Reads at most one byte past the limit, so that an endless input is refused too.
fn load(path: &Path) -> Result<Vec<u8>, Failure> {
    let failed = |source| Failure::Read { path: path.into(), source };
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(failed)?;
        let size = usize::try_from(file.metadata().map_err(failed)?.len()).unwrap_or(usize::MAX);
        read::check_size(size)?;
        bytes.reserve(size);
        Box::new(file)
    };
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(Failure::Write),
    }
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}
