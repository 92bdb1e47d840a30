//! Builds a source file as it is, or else without what copying it has added.

use std::path::Path;
use std::time::Duration;

use super::process::Program;
use super::source::{self, Built};
use crate::Problem;
use crate::cli::CommandError;
use crate::judge::pasted::{self, Clutter};
use crate::judge::suite;
use crate::judge::trial::Ending;
use crate::text::write;

pub struct Prepared {
    pub built: Built,
    /// This is the text that was built.
    pub text: String,
    /// This was taken off the copy that was built.
    pub removed: Vec<Clutter>,
}

pub fn prepare(
    file: &Path,
    problem: Problem,
    time_limit: Duration,
    folder: &Path,
) -> Result<Prepared, CommandError> {
    let language = source::language_of(file)?;
    let text = source::text_of(file)?;
    let as_it_is = |built| Ok(Prepared { built, text: text.clone(), removed: Vec::new() });
    let built = source::build(file, &text, folder)?;
    let Some(tidied) = pasted::tidy(&text, language) else { return as_it_is(built) };

    if let Built::Program { command, .. } = &built {
        let program = Program { command: command.clone(), time_limit, folder: Some(folder.into()) };
        let run = program.run(&write::puzzle(&suite::tests(problem)[0].puzzle()))?;
        if !matches!(run.ending, Ending::Crashed(_)) {
            return as_it_is(built);
        }
    }
    let rebuilt = source::build(file, &tidied.text, folder)?;
    let has_made_it_worse =
        matches!((&built, &rebuilt), (Built::Program { .. }, Built::Complaints(_)));
    if has_made_it_worse {
        return as_it_is(source::build(file, &text, folder)?);
    }
    Ok(Prepared { built: rebuilt, text: tidied.text, removed: tidied.removed })
}
