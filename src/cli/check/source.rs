//! Turns a source file into a command, with the user's own compiler, in a temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use memchr::memmem;

use super::process::Program;
use crate::cli::Failure;
use crate::judge::trial::{Ending, Run};
use crate::text::decode::decode;

pub const MOST_SOURCE: u64 = 1 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const PYTHON_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

/// The command that runs it, or what the compiler said.
pub type Built = Result<Vec<OsString>, String>;

/// It works on a copy, so nothing is left beside the file, and nothing there changes how it runs.
pub fn build(file: &Path, folder: &Path) -> Result<Built, Failure> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let copy = folder.join(file.file_name().unwrap_or_default()).with_extension(&extension);
    let binary = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let native = |compiler, standard| {
        let flags = words(&[compiler, standard, "-O2", "-DONLINE_JUDGE", "-o"]);
        (
            [flags, vec![(&binary).into(), (&copy).into(), "-lm".into()]].concat(),
            vec![(&binary).into()],
        )
    };
    let on_copy = |start: &[&str]| [words(start), vec![(&copy).into()]].concat();
    let (compile, run) = match &*extension {
        // Isolated, or a file called `queue.py` would import itself.
        "py" => (on_copy(&[PYTHON, "-c", PYTHON_SYNTAX]), on_copy(&[&interpreter()?, "-I"])),
        "js" => (on_copy(&["node", "--check"]), on_copy(&["node"])),
        "c" => native("gcc", "-std=gnu11"),
        "cpp" | "cc" => native("g++", "-std=gnu++17"),
        "java" => (Vec::new(), Vec::new()),
        _ => return Err(Failure::NoLanguage(file.into())),
    };
    // Code copied from a web page has non-breaking spaces.
    let mut source = decode(&read(file)?).replace('\u{A0}', " ");
    if extension == "py" {
        source = without_declared_encoding(&source);
    }
    fs::write(&copy, source).map_err(Failure::Temporary)?;
    if extension == "java" {
        return build_java(&copy, folder);
    }
    Ok(complaints_of(compile)?.map_or(Ok(run), Err))
}

/// `python3` is often a version manager's script, which would add its own start to every test.
fn interpreter() -> Result<String, Failure> {
    let path = compiler_run(words(&[PYTHON, "-I", "-c", PYTHON_PATH]))?.output;
    let path = String::from_utf8(path).ok().filter(|path| Path::new(path).is_file());
    Ok(path.unwrap_or_else(|| PYTHON.into()))
}

/// The copy is UTF-8, whatever a comment in Python's first two lines says.
fn without_declared_encoding(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && line.starts_with('#') { "\n" } else { line }).collect()
}

/// Messages then name the user's file, not the copy.
pub fn without_folder(message: &[u8], folder: &Path) -> String {
    String::from_utf8_lossy(message).replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

pub fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MOST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|source| Failure::Read { path: file.into(), source })?;
    (bytes.len() as u64 <= MOST_SOURCE)
        .then_some(bytes)
        .ok_or_else(|| Failure::LongSource(file.into()))
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// `None` if the compiler is content.
fn complaints_of(command: Vec<OsString>) -> Result<Option<String>, Failure> {
    let Run { ending, errors, .. } = compiler_run(command)?;
    Ok((!matches!(ending, Ending::Finished)).then(|| String::from_utf8_lossy(&errors).into()))
}

fn compiler_run(command: Vec<OsString>) -> Result<Run, Failure> {
    let program = Program { command, time_limit: COMPILE_TIME };
    match program.run("") {
        Err(Failure::Start { program, source }) if source.kind() == ErrorKind::NotFound => {
            Err(Failure::NoCompiler(program))
        }
        Ok(Run { ending: Ending::TimedOut | Ending::Flooded, .. }) => {
            Err(Failure::StuckCompiler(program.command[0].clone()))
        }
        other => other,
    }
}

fn build_java(copy: &Path, folder: &Path) -> Result<Built, Failure> {
    let classes = folder.join("classes");
    let compile = |file: &Path| {
        let flags = words(&["javac", "-encoding", "UTF-8", "-d"]);
        complaints_of([flags, vec![(&classes).into(), file.into()]].concat())
    };
    let mut complaints = compile(copy)?;
    // A public class needs a file of its own name. In any language, javac's message has that name.
    let asked_for = complaints.as_deref().and_then(|text| {
        let mut names = text.split(|char: char| !char.is_alphanumeric() && !"_$.".contains(char));
        let is_other = |name: &&str| !copy.to_string_lossy().ends_with(*name);
        names.find(|name| name.ends_with(".java") && is_other(name)).map(|name| folder.join(name))
    });
    if let Some(renamed) = asked_for {
        fs::rename(copy, &renamed).map_err(Failure::Temporary)?;
        complaints = compile(&renamed)?;
    }
    if let Some(complaints) = complaints {
        return Ok(Err(complaints));
    }
    let mut mains = classes_with_main(&classes);
    mains.sort_by_key(|class| (!class.ends_with("Main.class"), class.clone()));
    let Some(main) = mains.first().and_then(|class| class.strip_prefix(&classes).ok()) else {
        return Ok(Err("No class has a main method.".into()));
    };
    let name = main.with_extension("").to_string_lossy().replace(MAIN_SEPARATOR, ".");
    Ok(Ok(vec!["java".into(), "-cp".into(), classes.into(), name.into()]))
}

fn classes_with_main(path: &Path) -> Vec<PathBuf> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flatten().flat_map(|entry| classes_with_main(&entry.path())).collect();
    }
    // In a class file, a method's name comes after its length.
    let has_main =
        fs::read(path).is_ok_and(|class| memmem::find(&class, b"\x01\0\x04main").is_some());
    has_main.then(|| path.into()).into_iter().collect()
}
