//! Turns a source file into a command, with the user's own compiler, in a temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use super::java;
use super::process::Program;
use crate::cli::CommandError;
use crate::judge::advice::Language;
use crate::judge::trial::{Ending, Run};
use crate::judge::warnings::{self, Warning};
use crate::text::decode::decode;

pub const MOST_SOURCE: u64 = 1 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PYTHON_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
/// GCC gives these warnings only when asked. warnings.rs picks those that mean a fault.
const WARNING_FLAGS: [&str; 2] = ["-Wall", "-fno-diagnostics-show-caret"];

pub enum Built {
    Program {
        command: Vec<OsString>,
        warnings: Vec<Warning>,
    },
    /// The compiler refused the program, and said this.
    Complaints(String),
}

/// What a compiler made of a program.
pub struct Compiled {
    pub is_accepted: bool,
    pub messages: String,
}

pub fn language_of(file: &Path) -> Result<Language, CommandError> {
    match &*extension_of(file) {
        "py" => Ok(Language::Python),
        "js" | "mjs" | "cjs" => Ok(Language::JavaScript),
        "c" => Ok(Language::C),
        "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
        "java" => Ok(Language::Java),
        _ => Err(CommandError::NoLanguage(file.into())),
    }
}

fn extension_of(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn text_of(file: &Path) -> Result<String, CommandError> {
    let bytes = read(file)?;
    let text = decode(&bytes);
    if text.contains('\0') {
        return Err(CommandError::NotText(file.into()));
    }
    // Code copied from a web page has non-breaking spaces.
    Ok(text.replace('\u{A0}', " "))
}

/// It works on a copy, so nothing is left beside the file, and nothing there changes how it runs.
pub fn build(file: &Path, source: &str, folder: &Path) -> Result<Built, CommandError> {
    let language = language_of(file)?;
    let copy = folder.join(file.file_name().unwrap_or_default()).with_extension(extension_of(file));
    let text =
        if language == Language::Python { &without_declared_encoding(source) } else { source };
    fs::write(&copy, text).map_err(CommandError::Temporary)?;
    match language {
        Language::Python => {
            // `-I` isolates it, or a file called `queue.py` would import itself.
            let run = [&*python_interpreter()?, "-I"];
            build_script(&copy, folder, &[run[0], "-c", PYTHON_SYNTAX], &run)
        }
        Language::JavaScript => build_script(&copy, folder, &["node", "--check"], &["node"]),
        Language::C => build_native(&copy, folder, "gcc", "-std=gnu11"),
        Language::Cpp => build_native(&copy, folder, "g++", "-std=gnu++17"),
        Language::Java => java::build(&copy, folder),
    }
}

/// Builds many versions of a program at once, for the mender. Speed of compiling is all that matters.
pub fn build_bundle(
    language: Language,
    source: &str,
    folder: &Path,
) -> Result<Built, CommandError> {
    let name = match language {
        Language::Python => "main.py",
        Language::JavaScript => "main.cjs",
        Language::C | Language::Cpp => "main.cpp",
        Language::Java => "Main.java",
    };
    let copy = folder.join(name);
    fs::write(&copy, source).map_err(CommandError::Temporary)?;
    let mut command = match language {
        Language::Python => words(&[&python_interpreter()?, "-I"]),
        Language::JavaScript => words(&["node"]),
        Language::Java => return java::build(&copy, folder),
        Language::C | Language::Cpp => {
            let binary = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
            let mut command =
                words(&["g++", "-std=gnu++17", "-DONLINE_JUDGE", "-w", "-fpermissive"]);
            command.extend(["-fno-diagnostics-show-caret".into(), copy.into()]);
            command.extend(["-o".into(), binary.clone().into()]);
            let compiled = compile(command, folder)?;
            if !compiled.is_accepted {
                return Ok(Built::Complaints(compiled.messages));
            }
            return Ok(Built::Program { command: vec![binary.into()], warnings: Vec::new() });
        }
    };
    command.push(copy.into());
    Ok(Built::Program { command, warnings: Vec::new() })
}

fn build_script(
    copy: &Path,
    folder: &Path,
    check_syntax: &[&str],
    run: &[&str],
) -> Result<Built, CommandError> {
    let on_copy = |start: &[&str]| [words(start), vec![copy.into()]].concat();
    let compiled = compile(on_copy(check_syntax), folder)?;
    if !compiled.is_accepted {
        return Ok(Built::Complaints(compiled.messages));
    }
    Ok(Built::Program { command: on_copy(run), warnings: Vec::new() })
}

fn build_native(
    copy: &Path,
    folder: &Path,
    compiler: &str,
    standard: &str,
) -> Result<Built, CommandError> {
    let binary = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = words(&[compiler, standard, "-O2", "-DONLINE_JUDGE", "-o"]);
    command.extend([binary.clone().into(), copy.into(), "-lm".into()]);
    let compiled = compile([command.clone(), words(&WARNING_FLAGS)].concat(), folder)?;
    if !compiled.is_accepted {
        // The errors are asked for again, so that warnings do not bury them.
        return Ok(Built::Complaints(
            compile([command, words(&["-w"])].concat(), folder)?.messages,
        ));
    }
    let warnings = warnings::in_messages(&compiled.messages, &copy.to_string_lossy());
    Ok(Built::Program { command: vec![binary.into()], warnings: warnings::tidied(&warnings) })
}

/// `python3` is often a version manager's script, which would add its own start to every test. It is
/// asked in the user's folder, which may choose its version.
fn python_interpreter() -> Result<String, CommandError> {
    let printed = run_compiler(words(&[PYTHON, "-I", "-c", PYTHON_PATH]), None)?.output;
    Ok(if Path::new(&printed).is_file() { printed } else { PYTHON.into() })
}

/// Returns the first line of what the language's compiler or interpreter says of its version.
pub fn version_of(language: Language) -> Result<String, CommandError> {
    let program = match language {
        Language::Python => PYTHON,
        Language::JavaScript => "node",
        Language::C => "gcc",
        Language::Cpp => "g++",
        Language::Java => "java",
    };
    let printed = run_compiler(words(&[program, "--version"]), None)?.output;
    let line = printed.lines().next().unwrap_or(program);
    // Node gives only a number.
    Ok(if language == Language::JavaScript { format!("Node {line}") } else { line.into() })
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
pub fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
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

pub fn compile(command: Vec<OsString>, folder: &Path) -> Result<Compiled, CommandError> {
    let run = run_compiler(command, Some(folder))?;
    let is_accepted = matches!(run.ending, Ending::Finished);
    Ok(Compiled { is_accepted, messages: run.errors })
}

fn run_compiler(command: Vec<OsString>, folder: Option<&Path>) -> Result<Run, CommandError> {
    let program = Program { command, time_limit: COMPILE_TIME, folder: folder.map(Into::into) };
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
