//! `rollboard check --mend`: drives the mender with the user's own compiler.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use super::process::{Place, Program};
use super::tools::{self, Built, Tool};
use crate::cli::CommandError;
use crate::code::Code;
use crate::code::reach::{self, Reach};
use crate::judge::advice::Language;
use crate::judge::trial::{Ending, Run};
use crate::mend::{self, Mend, MendTask, Symptoms};

pub enum Search {
    Done(Option<Mend>),
    /// Changed programs cannot be confined here, and this could let one do harm.
    Skipped(Reach),
}

pub fn search(
    tool: &dyn Tool,
    text: &str,
    language: Language,
    symptoms: Symptoms,
    time_limit: Duration,
) -> Result<Search, CommandError> {
    // Such a program is never searched, and looking through a long one for its reach would take a while.
    if Code::read(text, language).is_none() {
        return Ok(Search::Done(None));
    }
    let is_confined = match tools::verify(tool, true) {
        Err(CommandError::Interrupted) => return Err(CommandError::Interrupted),
        verified => verified.is_ok(),
    };
    if !is_confined && let Some(reach) = reach::first_in(text, language) {
        return Ok(Search::Skipped(reach));
    }
    // A bundle of C programs is C++.
    let cpp = (language == Language::C).then(|| tools::find(Language::Cpp, "cpp")).transpose()?;
    let bundler = cpp.as_deref().unwrap_or(tool);

    let mut mender = mend::start(text.into(), language, symptoms, time_limit, is_confined);
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    // Each compile gets a new folder, so that no class of an earlier one is found there.
    let mut folder;
    let mut program: Option<Program> = None;
    while let Some(task) = mender.question() {
        let started = Instant::now();
        let run = match task {
            MendTask::Compile { source, is_bundle, tried, .. } => {
                spinner.set_message(format!("Looking for a mend: {tried} changes so far"));
                folder = tools::new_folder()?;
                let built = if *is_bundle {
                    bundler.build_bundle(source, folder.path())
                } else {
                    tool.build(source, folder.path())
                };
                match built {
                    Ok(Built::Program(mut executable)) => {
                        if is_confined {
                            executable.program.place = Place::ConfinedIn(folder.path().into());
                        }
                        program = Some(executable.program);
                        compiler_run(Ending::Finished, String::new())
                    }
                    Ok(Built::Complaints(errors)) | Err(CommandError::NoVerdict(errors)) => {
                        program = None;
                        compiler_run(Ending::Crashed(String::new()), errors)
                    }
                    Err(error) => return Err(error),
                }
            }
            MendTask::Run { input, seconds } => match &program {
                Some(program) => program.run(input, Duration::from_secs_f64(*seconds))?,
                None => compiler_run(Ending::Crashed(String::new()), String::new()),
            },
        };
        spinner.tick();
        mender.answer(Run { time: started.elapsed(), ..run });
    }
    Ok(Search::Done(mender.result().cloned().flatten()))
}

fn compiler_run(ending: Ending, errors: String) -> Run {
    Run { ending, time: Duration::ZERO, output: String::new(), errors }
}
