//! The user's own compilers and interpreters, made to treat a program as the judge's would.
//!
//! A tool builds a copy under a plain name, in a temporary folder. So nothing is left beside the
//! user's file, and neither its name nor its neighbours change how it runs.

mod java;
mod native;
mod node;
mod python;

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use tempfile::TempDir;

use super::process::{AMPLE_MEMORY, Program, USUAL_MEMORY, Workplace};
use crate::check::command::error::CheckError;
use crate::check::driver::{Ending, Run};
use crate::check::program::Language;
use crate::check::program::warnings::Warning;
use crate::check::program::windows::for_windows;
use crate::check::report::Report;
use crate::messages::Message;

/// This only ends a tool that hangs.
const TOOL_TIME: Duration = Duration::from_secs(120);
/// With these a compiler tells of its own failure, and not of the program's.
const OWN_FAILURES: [&str; 5] = [
    "internal compiler error",
    "PLEASE submit a bug report",
    "signal terminated program",
    "No space left on device",
    "Out of memory: stopped",
];

pub trait Tool {
    /// Its name and version, as it gives them.
    fn version(&self) -> &str;

    /// What the copy is called.
    fn file_name(&self) -> &str;

    /// A right program, which prints the number after the one that it reads.
    fn sample(&self) -> &str;

    fn build(&self, source: &str, folder: &Path) -> Result<Built, CheckError>;

    /// Builds many changed programs at once. Speed of compiling is all that matters.
    fn build_bundle(&self, source: &str, folder: &Path) -> Result<Built, CheckError>;

    /// Says why a failure may be this computer's, and not the program's.
    fn doubt(&self, _: &Report, _errors: &str) -> Option<Message> {
        None
    }
}

pub enum Built {
    Program(Executable),
    /// The compiler refused the program, and said this.
    Complaints(String),
}

pub struct Executable {
    pub program: Program,
    pub warnings: Vec<Warning>,
    /// It may run otherwise on a judge, for this reason. So it can pass, but it cannot fail.
    pub doubt: Option<Message>,
}

impl Executable {
    fn new(command: Vec<OsString>, folder: &Path) -> Self {
        let place = Workplace::NewFolderIn(folder.into());
        let program = Program::new(command, place, USUAL_MEMORY);
        Self { program, warnings: Vec::new(), doubt: None }
    }
}

pub fn find(language: Language, extension: &str) -> Result<Box<dyn Tool>, CheckError> {
    Ok(match language {
        Language::Python => Box::new(python::Python::find()?),
        Language::JavaScript => Box::new(node::Node::find(extension)?),
        Language::C | Language::Cpp => Box::new(native::Compiler::find(language)?),
        Language::Java => Box::new(java::Java::find()?),
    })
}

pub fn new_folder() -> Result<TempDir, CheckError> {
    tempfile::tempdir().map_err(CheckError::Temporary)
}

/// Fails unless the tool builds and runs a right program. No program is blamed before that is known.
pub fn verify(tool: &dyn Tool, is_confined: bool) -> Result<(), CheckError> {
    let broken = |said| CheckError::BrokenTool { tool: tool.version().into(), said };
    let folder = new_folder()?;
    let mut program = match tool.build(tool.sample(), folder.path())? {
        Built::Program(executable) => executable.program,
        Built::Complaints(complaints) => return Err(broken(complaints)),
    };
    if is_confined {
        program.place = Workplace::ConfinedIn(folder.path().into());
    }
    let run = program.run("41\n", TOOL_TIME)?;
    if run.has_finished() && run.output.trim() == "42" {
        return Ok(());
    }
    Err(broken(all_said_in(&run)))
}

/// Fails unless these complaints are about the program.
pub fn verify_complaints(tool: &dyn Tool, complaints: &str) -> Result<(), CheckError> {
    if complaints.trim().is_empty() || OWN_FAILURES.iter().any(|it| complaints.contains(it)) {
        let said = complaints.into();
        return Err(CheckError::BrokenTool { tool: tool.version().into(), said });
    }
    verify(tool, false)
}

/// Makes a message name the user's file, and not the copy.
pub fn about_users_file(message: &str, tool: &dyn Tool, folder: &Path, file: &Path) -> String {
    let own_name = file.file_name().unwrap_or_default().to_string_lossy();
    // Node follows links, and the temporary folder of macOS lies behind one.
    let real_folder = folder.canonicalize().unwrap_or(folder.into());
    message
        .replace(&format!("{}{MAIN_SEPARATOR}", real_folder.display()), "")
        .replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
        .replace(tool.file_name(), &own_name)
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// Returns the file's whole path.
fn write(folder: &Path, name: &str, text: &str) -> Result<OsString, CheckError> {
    let path = folder.join(name);
    fs::write(&path, text).map_err(CheckError::Temporary)?;
    Ok(path.into())
}

fn for_this_system(source: &str, language: Language) -> String {
    if cfg!(windows) { for_windows(source, language) } else { source.into() }
}

/// Asks a compiler about itself, in a folder like those that it will work in.
fn ask(command: &[&str]) -> Result<Run, CheckError> {
    let folder = new_folder()?;
    ask_in(Workplace::BuildFolder(folder.path().into()), command)
}

fn ask_in(place: Workplace, command: &[&str]) -> Result<Run, CheckError> {
    let run = run_tool(words(command), place)?;
    if run.has_finished() {
        return Ok(run);
    }
    Err(CheckError::BrokenTool { tool: command[0].into(), said: all_said_in(&run) })
}

/// An interpreter on the PATH is often a version manager's script, which would add its own start to
/// every test.
struct Interpreter {
    path: String,
    version: String,
}

impl Interpreter {
    /// The command prints the interpreter's own path, and then its version.
    fn asked_by(command: &[&str]) -> Result<Self, CheckError> {
        // The user's folder may choose its version.
        let run = ask_in(Workplace::UsersFolder, command)?;
        match run.output.lines().collect::<Vec<_>>()[..] {
            [.., path, version] if Path::new(path).is_file() => {
                Ok(Self { path: path.into(), version: version.into() })
            }
            _ => Err(CheckError::BrokenTool { tool: command[0].into(), said: all_said_in(&run) }),
        }
    }
}

/// What a compiler made of a program.
struct Compiled {
    is_accepted: bool,
    messages: String,
}

fn compile(command: Vec<OsString>, folder: &Path) -> Result<Compiled, CheckError> {
    let run = run_tool(command, Workplace::BuildFolder(folder.into()))?;
    Ok(Compiled { is_accepted: run.has_finished(), messages: run.errors })
}

fn run_tool(command: Vec<OsString>, place: Workplace) -> Result<Run, CheckError> {
    let tool = command[0].to_string_lossy().into_owned();
    match Program::new(command, place, AMPLE_MEMORY).run("", TOOL_TIME) {
        Err(CheckError::Start { source, .. }) if source.kind() == ErrorKind::NotFound => {
            Err(CheckError::NoCompiler(tool))
        }
        Err(CheckError::Start { source, .. }) => {
            Err(CheckError::BrokenTool { tool, said: source.to_string() })
        }
        Ok(Run { ending: Ending::TimedOut | Ending::Flooded, .. }) => {
            Err(CheckError::saying(Message::new("check.stuckTool").with("tool", tool)))
        }
        other => other,
    }
}

fn all_said_in(run: &Run) -> String {
    let how = if let Ending::Crashed(how) = &run.ending { how } else { "" };
    format!("{}{}{how}", run.output, run.errors)
}
