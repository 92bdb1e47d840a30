//! The `rollboard` command. Its words, `--help` included, are in `src/messages/`.

pub(crate) mod language;
mod solve;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::check;
use crate::messages::{Message, Sentences};
use crate::{Error, Problem, Recipe, Shape};
use language::Locale;

#[derive(Parser)]
#[command(name = "rollboard", version)]
struct Arguments {
    // `Locale::chosen` has read it already, because `--help` needs it.
    #[arg(long, global = true)]
    lang: Option<Locale>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Gen(Gen),
    Check(check::command::Flags),
}

#[derive(Args)]
struct Gen {
    #[arg(long, default_value = "balls")]
    problem: Problem,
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
    #[arg(long)]
    flip: bool,
    #[arg(long)]
    marbles: Option<u64>,
    #[arg(long)]
    ticks: Option<u64>,
}

/// Why the command stops early, and the status that it exits with.
#[derive(Debug)]
pub(crate) struct CommandError {
    pub message: Message,
    pub status: u8,
}

const USAGE_OR_SYSTEM_ERROR: u8 = 2;

impl CommandError {
    pub fn new(message: Message) -> Self {
        Self { message, status: USAGE_OR_SYSTEM_ERROR }
    }

    pub fn about_file(code: &str, path: &Path, cause: &io::Error) -> Self {
        Self::new(Message::new(code).with_text("path", path.display()).with_text("cause", cause))
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        let message = Message::new("command.refused").with("code", error.code());
        Self::new(message.with("cause", error.message()))
    }
}

pub fn main() -> ExitCode {
    let locale = Locale::chosen();
    let sentences = Sentences::new(&[locale.files(), check::command::files(locale)].concat());
    // Only arguments that lead to no command, such as `--help`, need the help's sentences.
    let with_help = |_| language::with_help(Arguments::command(), &sentences).get_matches();
    let matches = Arguments::command().try_get_matches().unwrap_or_else(with_help);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match run(arguments.command, &sentences) {
        Ok(status) => status,
        Err(error) => {
            tell(&sentences.word(&error.message));
            ExitCode::from(error.status)
        }
    }
}

fn run(command: Command, sentences: &Sentences) -> Result<ExitCode, CommandError> {
    match command {
        Command::Solve(arguments) => solve::run(arguments, sentences)?,
        Command::Gen(arguments) => print(generate(arguments, sentences)?.as_bytes())?,
        Command::Check(flags) => return check::command::run(&flags, sentences),
    }
    Ok(ExitCode::SUCCESS)
}

fn generate(arguments: Gen, sentences: &Sentences) -> Result<String, CommandError> {
    let Gen { problem, suite, shape, rows, cols, seed, flip, marbles, ticks } = arguments;
    let (Some(shape), Some(rows), Some(cols)) = (shape, rows, cols) else {
        // clap lets these be left out only if `--suite` is given.
        let written = check::command::write_suite(problem, &suite.unwrap_or_default())?;
        return Ok(sentences.word(&written) + "\n");
    };
    let recipe = Recipe { problem, shape, rows, cols, seed, flip, marbles, ticks };
    Ok(crate::generate(&recipe)?)
}

/// Makes the folder if need be.
pub(crate) fn save(folder: &Path, files: &[(&str, &str)]) -> Result<(), CommandError> {
    let failed = |path: &Path, cause| CommandError::about_file("command.cannotSave", path, &cause);
    fs::create_dir_all(folder).map_err(|cause| failed(folder, cause))?;
    for (name, text) in files {
        let path = folder.join(name);
        fs::write(&path, text).map_err(|cause| failed(&path, cause))?;
    }
    Ok(())
}

pub(crate) fn print(text: &[u8]) -> Result<(), CommandError> {
    match io::stdout().write_all(text) {
        // A reader such as `head` has all that it wants.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(CommandError::new(Message::new("command.cannotPrint").with_text("cause", cause)))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub(crate) fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
