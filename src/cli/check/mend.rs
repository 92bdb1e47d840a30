//! `rollboard check --mend`: drives the mender with the user's own compiler.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use super::process::Program;
use super::source::{self, Built};
use crate::cli::CommandError;
use crate::judge::trial::{Ending, Run};
use crate::mend::{self, Mend, MendTask, Symptoms};

/// `text` is what was judged of the user's `file`.
pub fn find(
    file: &Path,
    text: &str,
    symptoms: Symptoms,
    time_limit: Duration,
) -> Result<Option<Mend>, CommandError> {
    let language = source::language_of(file)?;
    let mut mender = mend::start(text.into(), language, symptoms, time_limit);
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    // Each compile gets a new folder, so that no class of an earlier one is found there.
    let mut folder = tempfile::tempdir().map_err(CommandError::Temporary)?;
    let mut command = Vec::new();
    while let Some(task) = mender.question() {
        let started = Instant::now();
        let run = match task {
            MendTask::Compile { source, language, is_bundle, tried } => {
                spinner.set_message(format!("Looking for a mend: {tried} changes so far"));
                folder = tempfile::tempdir().map_err(CommandError::Temporary)?;
                let built = if *is_bundle {
                    source::build_bundle(*language, source, folder.path())?
                } else {
                    source::build(file, source, folder.path())?
                };
                match built {
                    Built::Program { command: made, .. } => {
                        command = made;
                        compiler_run(Ending::Finished, String::new())
                    }
                    Built::Complaints(errors) => {
                        compiler_run(Ending::Crashed(String::new()), errors)
                    }
                }
            }
            MendTask::Run { input, seconds } => {
                let time_limit = Duration::from_secs_f64(*seconds);
                let folder = Some(folder.path().into());
                Program { command: command.clone(), time_limit, folder }.run(input)?
            }
        };
        spinner.tick();
        mender.answer(Run { time: started.elapsed(), ..run });
    }
    Ok(mender.result().cloned().flatten())
}

fn compiler_run(ending: Ending, errors: String) -> Run {
    Run { ending, time: Duration::ZERO, output: String::new(), errors }
}
