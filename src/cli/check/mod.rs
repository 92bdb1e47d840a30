//! `rollboard check`: drives the judge with a process.

mod java;
mod json;
mod mend;
mod orphans;
mod prepare;
mod process;
mod report;
mod sentences;
pub mod source;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{CommandError, Printout, print, save, tell};
use crate::Problem;
use crate::engine::answer;
use crate::judge::advice::Context;
use crate::judge::trial::Trial;
use crate::judge::warnings::Warning;
use crate::judge::{Budget, Judge, Judgement, errors};
use crate::mend::Symptoms;
use crate::text::write;
use prepare::Prepared;
use process::Program;
use report::Report;
use source::Built;

const INPUT_FILE: &str = "input.txt";

#[derive(Args)]
pub struct Check {
    #[arg(long, default_value = "balls")]
    problem: Problem,
    /// For each test. A pass that takes over the judge's 2 s is reported as slow
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// On a failure, write failure.in, failure.out (expected) and failure.actual here
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    /// After a failure, also look for a small change that mends the file. The file is never written
    #[arg(long, requires = "file", conflicts_with = "command")]
    mend: bool,
    /// A Python, JavaScript, C, C++ or Java file. A copy is built and run in a temporary folder
    #[arg(conflicts_with = "command", required_unless_present = "command")]
    file: Option<PathBuf>,
    /// Or the program and its arguments. It is run directly, with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds from 0.001 to 86400"),
    }
}

pub fn run(check: Check) -> Result<Printout, CommandError> {
    if let Some(folder) = &check.save {
        // It is better to hear of a bad folder now than after the tests.
        save(folder, &[])?;
    }
    process::prepare();
    let build_folder = tempfile::tempdir().map_err(CommandError::Temporary)?;
    let folder = build_folder.path();
    let Some(file) = &check.file else {
        let command = check.command.clone();
        let program = Program { command, time_limit: check.time_limit, folder: None };
        return judge_and_report(&check, &program, "", &[], folder);
    };
    let Prepared { built, text, removed } =
        prepare::prepare(file, check.problem, check.time_limit, folder)?;
    if !removed.is_empty() {
        let note = sentences::about_clutter(&removed);
        // With `--json`, standard output holds only the object.
        if check.json { tell(format_args!("{}", note.trim_end())) } else { print(note.as_bytes())? }
    }
    match built {
        Built::Program { command, warnings } => {
            let program =
                Program { command, time_limit: check.time_limit, folder: Some(folder.into()) };
            judge_and_report(&check, &program, &text, &warnings, folder)
        }
        Built::Complaints(complaints) => {
            let complaints = source::without_folder(&complaints, folder);
            let text = if check.json {
                let mut object = json::not_compiled(&complaints);
                if check.mend {
                    object["mend"] = json::mend(None);
                }
                format!("{object}\n")
            } else {
                report::not_compiled(&complaints)
            };
            Ok(Printout { text, has_failed: true })
        }
    }
}

fn judge_and_report(
    check: &Check,
    program: &Program,
    source_text: &str,
    warnings: &[Warning],
    build_folder: &Path,
) -> Result<Printout, CommandError> {
    let mut judgement = judge(check.problem, program)?;
    judgement.allow_for(warnings);
    let mut all_errors = String::new();
    let mut saved_in = None;
    let mut save_error = None;
    if let Some(failure) = &judgement.failure {
        all_errors = source::without_folder(&failure.smallest.run.errors, build_folder);
        if let Some(folder) = &check.save {
            match save_trial(folder, &failure.smallest) {
                Ok(()) => saved_in = Some(folder.as_path()),
                Err(error) => save_error = Some(error),
            }
        }
    }
    let errors = errors::digest(&all_errors);
    let symptoms = Symptoms::of(&judgement).filter(|_| check.mend);
    let find_mend = || match (&check.file, symptoms.clone()) {
        (Some(file), Some(mut symptoms)) => {
            symptoms.lines.extend(warnings.iter().filter_map(|warning| warning.line));
            mend::find(file, source_text, symptoms, check.time_limit)
        }
        _ => Ok(None),
    };
    let text = if check.json {
        let mut object = json::judged(&judgement, &errors, warnings);
        if check.mend {
            object["mend"] = json::mend(find_mend()?.as_ref());
        }
        format!("{object}\n")
    } else {
        // The command cannot see which files are opened. A program that passes a test needs none.
        let reads_file =
            judgement.passes.is_empty() && mentions_input_file(check, program, &all_errors);
        let language = check.file.as_deref().map(source::language_of).transpose()?;
        let time_limit = check.time_limit;
        let context = Context { time_limit, language, reads_file, has_short_long: false };
        let ran_on = match language {
            Some(language) if judgement.failure.is_none() => Some(source::version_of(language)?),
            _ => None,
        };
        let report =
            Report { judgement: &judgement, context, errors: &errors, warnings, ran_on, saved_in };
        if symptoms.is_some() {
            // The search may take a minute, so the verdict is not kept waiting for it.
            print(report.text().as_bytes())?;
            report::mend(find_mend()?.as_ref())
        } else {
            report.text()
        }
    };
    if let Some(error) = save_error {
        print(text.as_bytes())?;
        return Err(error);
    }
    Ok(Printout { text, has_failed: judgement.failure.is_some() })
}

/// Looks in the program's errors, in its source, and in any file that its command names.
fn mentions_input_file(check: &Check, program: &Program, errors: &str) -> bool {
    let mut files: Vec<&Path> = program.command.iter().map(Path::new).collect();
    files.extend(check.file.as_deref());
    for file in files {
        if file.is_file()
            && let Ok(bytes) = source::read(file)
            && memchr::memmem::find(&bytes, INPUT_FILE.as_bytes()).is_some()
        {
            return true;
        }
    }
    errors.contains(INPUT_FILE)
}

fn judge(problem: Problem, program: &Program) -> Result<Judgement, CommandError> {
    let mut judge = Judge::new(problem, Budget::USUAL);
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    while let Some(board) = judge.board() {
        let progress = judge.progress();
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(sentences::about_progress(&progress));
        judge.take(program.run(&write::puzzle(board))?);
    }
    Ok(judge.judgement())
}

fn save_trial(folder: &Path, Trial { puzzle, run, .. }: &Trial) -> Result<(), CommandError> {
    let input = write::puzzle(puzzle);
    let expected = answer::answer(puzzle.clone());
    let files = [
        ("failure.in", input.as_bytes()),
        ("failure.out", expected.as_bytes()),
        ("failure.actual", run.output.as_bytes()),
    ];
    save(folder, &files)
}
