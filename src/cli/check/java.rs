//! Compiles a Java source whatever its classes are called, and finds the class to run.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use memchr::memmem;

use super::source::{self, Built, words};
use crate::cli::CommandError;

/// A class file keeps a method's name after a tag and the name's length.
const MAIN_IN_CLASS_FILE: &[u8] = b"\x01\0\x04main";
/// Java keeps its statistics in a file under `/tmp`, which stays there if it is killed.
const NO_STATISTICS: &str = "-XX:-UsePerfData";

pub fn build(copy: &Path, folder: &Path) -> Result<Built, CommandError> {
    let classes = folder.join("classes");
    let mut complaints = compile(copy, &classes, folder)?;
    if let Some(name) = complaints.as_deref().and_then(|text| name_asked_for(text, copy)) {
        let renamed = folder.join(name);
        fs::rename(copy, &renamed).map_err(CommandError::Temporary)?;
        complaints = compile(&renamed, &classes, folder)?;
    }
    if let Some(complaints) = complaints {
        return Ok(Built::Complaints(complaints));
    }
    let Some(main_class) = main_class(&classes) else {
        return Ok(Built::Complaints("No class has a main method.".into()));
    };
    let mut command = words(&["java", NO_STATISTICS, "-cp"]);
    command.extend([classes.into(), main_class]);
    Ok(Built::Program { command, warnings: Vec::new() })
}

/// Returns `None` if javac accepts the program.
fn compile(file: &Path, classes: &Path, folder: &Path) -> Result<Option<String>, CommandError> {
    let mut command = words(&["javac", &format!("-J{NO_STATISTICS}"), "-encoding", "UTF-8", "-d"]);
    command.extend([classes.into(), file.into()]);
    let compiled = source::compile(command, folder)?;
    Ok((!compiled.is_accepted).then_some(compiled.messages))
}

/// A public class needs a file of its own name. In any language, javac's message has that name.
fn name_asked_for<'a>(complaints: &'a str, copy: &Path) -> Option<&'a str> {
    let is_in_name = |char: char| char.is_alphanumeric() || "_$.".contains(char);
    let own_path = copy.to_string_lossy();
    let mut names = complaints.split(|char| !is_in_name(char));
    names.find(|name| name.ends_with(".java") && !own_path.ends_with(name))
}

/// Returns the class's name with its package. Of several, `Main` is preferred.
fn main_class(classes: &Path) -> Option<OsString> {
    let mut files = files_with_main(classes);
    files.sort();
    let file = files.iter().find(|file| file.ends_with("Main.class")).or(files.first())?;
    let path = file.strip_prefix(classes).ok()?.with_extension("");
    Some(path.to_string_lossy().replace(MAIN_SEPARATOR, ".").into())
}

fn files_with_main(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if path.is_dir() {
            files.extend(files_with_main(&path));
        } else if let Ok(class) = fs::read(&path)
            && memmem::find(&class, MAIN_IN_CLASS_FILE).is_some()
        {
            files.push(path);
        }
    }
    files
}
