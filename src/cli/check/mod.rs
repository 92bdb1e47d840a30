//! `rollboard check`: drives the judge with a process.

mod json;
mod orphans;
mod process;
mod report;
mod sentences;
pub mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, Printout, print, save};
use crate::Problem;
use crate::engine::answer;
use crate::judge::advice::Context;
use crate::judge::trial::Trial;
use crate::judge::{Judge, Judgement, Progress, errors};
use crate::text::write;
use process::Program;
use report::Report;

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
    /// A .py, .js, .c, .cpp, .cc or .java file. It is compiled first where that is needed
    #[arg(conflicts_with = "command", required_unless_present = "command")]
    file: Option<PathBuf>,
    /// Or the program and its arguments. It is run directly, with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

pub fn run(check: Check) -> Result<Printout, Failure> {
    let Check { problem, time_limit, save: folder, json, file, command } = check;
    if let Some(folder) = &folder {
        // Better to hear of a bad folder now than after the tests.
        save(folder, &[])?;
    }
    process::prepare();
    let workshop = tempfile::tempdir().map_err(Failure::Temporary)?;
    let built =
        file.as_ref().map_or(Ok(Ok(command)), |file| source::build(file, workshop.path()))?;
    let program = match built {
        Ok(command) => Program { command, time_limit },
        Err(complaints) => {
            let complaints = source::without_folder(complaints.as_bytes(), workshop.path());
            let text = match json {
                true => format!("{}\n", json::not_compiled(&complaints)),
                false => report::not_compiled(&complaints),
            };
            return Ok(Printout { text, has_failed: true });
        }
    };
    let judgement = judge(problem, &program)?;
    let trial = judgement.failure.as_ref().map(|failure| &failure.smallest);
    let said = source::without_folder(trial.map_or(&[], |it| &it.run.errors), workshop.path());
    let errors = errors::digest(&said);
    let saved = trial.zip(folder.as_deref());
    let saving = saved.map_or(Ok(()), |(trial, folder)| save_trial(folder, trial));
    let text = if json {
        format!("{}\n", json::judged(&judgement, &errors))
    } else {
        let mut files = file.into_iter().chain(program.command.iter().map(PathBuf::from));
        let wants_file = judgement.passes.is_empty()
            && (said.contains(INPUT_FILE) || files.any(|file| mentions_input_file(&file)));
        let saved_in = saved.filter(|_| saving.is_ok()).map(|(_, folder)| folder);
        let context = Context { time_limit, reads_file: wants_file, has_short_long: false };
        Report { judgement: &judgement, context, errors: &errors, saved_in }.text()
    };
    if let Err(error) = saving {
        print(text.as_bytes())?;
        return Err(error);
    }
    Ok(Printout { text, has_failed: trial.is_some() })
}

fn mentions_input_file(file: &Path) -> bool {
    let mentions = |bytes: Vec<u8>| memchr::memmem::find(&bytes, INPUT_FILE.as_bytes()).is_some();
    file.is_file() && source::read(file).is_ok_and(mentions)
}

fn judge(problem: Problem, program: &Program) -> Result<Judgement, Failure> {
    let mut judge = Judge::of_suite(problem);
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    while let Some(board) = judge.board() {
        let Progress { done, total, test } = judge.progress();
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(test.unwrap_or("looking for the cause").to_owned());
        judge.take(program.run(&write::puzzle(board))?);
    }
    Ok(judge.judgement())
}

fn save_trial(folder: &Path, Trial { puzzle, run, .. }: &Trial) -> Result<(), Failure> {
    let (input, expected) = (write::puzzle(puzzle), answer::answer(puzzle.clone()));
    let files = [
        ("failure.in", input.as_bytes()),
        ("failure.out", expected.as_bytes()),
        ("failure.actual", &run.output),
    ];
    save(folder, &files)
}
