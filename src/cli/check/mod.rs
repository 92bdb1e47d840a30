//! `rollboard check`: drives the judge with a process.

mod orphans;
mod process;
mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, Printout, print, save};
use crate::Problem;
use crate::engine::answer;
use crate::judge::trial::Trial;
use crate::judge::{Judge, Judgement, Progress};
use crate::text::write;
use process::Program;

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
    /// The program and its arguments. It is run directly, with no shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

pub fn run(
    Check { problem, time_limit, save: folder, command }: Check,
) -> Result<Printout, Failure> {
    if let Some(folder) = &folder {
        // Better to hear of a bad folder now than after the tests.
        save(folder, &[])?;
    }
    process::prepare();
    let judgement = judge(problem, &Program { command, time_limit })?;
    let mut text = report::slow_passes(&judgement.passes);
    let Some(failure) = &judgement.failure else {
        return Ok(Printout::from(text + &report::pass(&judgement.passes)));
    };
    text += &report::failure(&judgement, failure);
    let verdict = report::verdict(&failure.smallest, time_limit);
    if let Some(folder) = &folder {
        if let Err(error) = save_trial(folder, &failure.smallest) {
            print((text + &verdict).as_bytes())?;
            return Err(error);
        }
        let folder = folder.display();
        text += &format!("Saved in {folder}. Drop the three files on the page to see them.\n\n");
    }
    Ok(Printout { text: text + &verdict, has_failed: true })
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
        bar.set_message(test.unwrap_or("looking for a smaller board that fails").to_owned());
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
