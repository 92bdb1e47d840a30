//! Turns a source file into a command, with the user's own compiler, in a temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use super::java;
use super::process::Program;
use crate::cli::CommandError;
use crate::judge::trial::{Ending, Run};
use crate::text::decode::decode;

pub const MOST_SOURCE: u64 = 1 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PYTHON_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

pub enum Built {
    /// This command runs the program.
    Command(Vec<OsString>),
    /// The compiler refused the program, and said this.
    Complaints(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
}

/// It works on a copy, so nothing is left beside the file, and nothing there changes how it runs.
pub fn build(file: &Path, folder: &Path) -> Result<Built, CommandError> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let language = match extension.as_str() {
        "py" => Language::Python,
        "js" => Language::JavaScript,
        "c" => Language::C,
        "cpp" | "cc" => Language::Cpp,
        "java" => Language::Java,
        _ => return Err(CommandError::NoLanguage(file.into())),
    };
    // Code copied from a web page has non-breaking spaces.
    let mut source = decode(&read(file)?).replace('\u{A0}', " ");
    if language == Language::Python {
        source = without_declared_encoding(&source);
    }
    let copy = folder.join(file.file_name().unwrap_or_default()).with_extension(&extension);
    fs::write(&copy, source).map_err(CommandError::Temporary)?;
    match language {
        Language::Python => {
            // `-I` isolates it, or a file called `queue.py` would import itself.
            build_script(&copy, &[PYTHON, "-c", PYTHON_SYNTAX], &[&python_interpreter()?, "-I"])
        }
        Language::JavaScript => build_script(&copy, &["node", "--check"], &["node"]),
        Language::C => build_native(&copy, folder, "gcc", "-std=gnu11"),
        Language::Cpp => build_native(&copy, folder, "g++", "-std=gnu++17"),
        Language::Java => java::build(&copy, folder),
    }
}

fn build_script(copy: &Path, check_syntax: &[&str], run: &[&str]) -> Result<Built, CommandError> {
    let on_copy = |start: &[&str]| [words(start), vec![copy.into()]].concat();
    match complaints_of(on_copy(check_syntax))? {
        Some(complaints) => Ok(Built::Complaints(complaints)),
        None => Ok(Built::Command(on_copy(run))),
    }
}

fn build_native(
    copy: &Path,
    folder: &Path,
    compiler: &str,
    standard: &str,
) -> Result<Built, CommandError> {
    let binary = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let mut compile = words(&[compiler, standard, "-O2", "-DONLINE_JUDGE", "-o"]);
    compile.extend([binary.clone().into(), copy.into(), "-lm".into()]);
    match complaints_of(compile)? {
        Some(complaints) => Ok(Built::Complaints(complaints)),
        None => Ok(Built::Command(vec![binary.into()])),
    }
}

/// `python3` is often a version manager's script, which would add its own start to every test.
fn python_interpreter() -> Result<String, CommandError> {
    let printed = run_compiler(words(&[PYTHON, "-I", "-c", PYTHON_PATH]))?.output;
    match String::from_utf8(printed) {
        Ok(path) if Path::new(&path).is_file() => Ok(path),
        _ => Ok(PYTHON.into()),
    }
}

/// The copy is UTF-8, whatever a comment in Python's first two lines says.
fn without_declared_encoding(source: &str) -> String {
    let mut copy = String::new();
    for (index, line) in source.split_inclusive('\n').enumerate() {
        let may_declare_encoding = index < 2 && line.starts_with('#');
        copy += if may_declare_encoding { "\n" } else { line };
    }
    copy
}

/// Takes the temporary folder out of a message, so that it names the user's file, not the copy.
pub fn without_folder(message: &[u8], folder: &Path) -> String {
    String::from_utf8_lossy(message).replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

pub fn read(file: &Path) -> Result<Vec<u8>, CommandError> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MOST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|source| CommandError::Read { path: file.into(), source })?;
    if bytes.len() as u64 > MOST_SOURCE {
        return Err(CommandError::LongSource(file.into()));
    }
    Ok(bytes)
}

pub fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// Returns `None` if the compiler accepts the program.
pub fn complaints_of(command: Vec<OsString>) -> Result<Option<String>, CommandError> {
    let run = run_compiler(command)?;
    if matches!(run.ending, Ending::Finished) {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&run.errors).into()))
}

fn run_compiler(command: Vec<OsString>) -> Result<Run, CommandError> {
    let program = Program { command, time_limit: COMPILE_TIME };
    match program.run("") {
        Err(CommandError::Start { program, source }) if source.kind() == ErrorKind::NotFound => {
            Err(CommandError::NoCompiler(program))
        }
        Ok(Run { ending: Ending::TimedOut | Ending::Flooded, .. }) => {
            Err(CommandError::StuckCompiler(program.command[0].clone()))
        }
        other => other,
    }
}
