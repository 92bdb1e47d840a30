//! `rollboard solve`.

use std::fs::File;
use std::io::{self, Read as _, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{CommandError, print, tell};
use crate::engine::answer;
use crate::messages::Sentences;
use crate::model::limits::MAX_BYTES;
use crate::model::note;
use crate::text::read::{self, Read};
use crate::text::write;
use crate::{Neighbours, Options, Problem, Toward};

#[derive(Args)]
pub struct Solve {
    file: Option<PathBuf>,
    #[arg(long)]
    problem: Option<Problem>,
    #[arg(long, value_name = "BOOL")]
    size_line: Option<bool>,
    #[arg(long)]
    neighbours: Option<Neighbours>,
    #[arg(long)]
    toward: Option<Toward>,
}

pub fn run(arguments: Solve, sentences: &Sentences) -> Result<(), CommandError> {
    let Solve { file, problem, size_line, neighbours, toward } = arguments;
    let options = Options { problem, size_line, neighbours, toward };
    let Read { puzzle, notes, .. } = load(file.as_deref().unwrap_or(Path::new("-")), &options)?;
    for note in notes.iter().chain(&note::about(&puzzle)) {
        tell(&format!("note[{}]: {}", note.code(), sentences.word(&note.message())));
    }
    let (cols, mut printed) = (puzzle.board.cols, Ok(()));
    write::counts(&answer::values(puzzle), cols, |part| {
        if printed.is_ok() {
            printed = print(part);
        }
    });
    printed
}

fn load(path: &Path, options: &Options) -> Result<Read, CommandError> {
    let failed = |cause| CommandError::about_file("command.cannotRead", path, &cause);
    let mut file =
        if path == Path::new("-") { standard_input() } else { File::open(path) }.map_err(failed)?;
    let mut bytes = Vec::new();
    // A file on disk can be read twice, so it first gets the try that never holds all of it.
    if let Some(size) = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()) {
        let size = usize::try_from(size).unwrap_or(usize::MAX);
        read::check_size(size)?;
        let start = file.stream_position().map_err(failed)?;
        if let Some(read) = read::read_clean(&file, size, options) {
            return Ok(read);
        }
        file.seek(SeekFrom::Start(start)).map_err(failed)?;
        bytes.reserve(size);
    }
    // One byte past the limit is enough to refuse an endless input.
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(read::read(&bytes, options)?)
}

#[cfg(not(windows))]
fn standard_input() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn standard_input() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}
