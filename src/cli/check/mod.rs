//! `rollboard check`: runs a program on the suite, and looks into its first failure.

mod orphans;
mod process;
mod report;
#[path = "../../judge/shrink.rs"]
mod search;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::suite;
use super::{Failure, Printout, save};
use crate::Problem;
use crate::engine::answer;
use crate::judge::marking::{Comparison, Verdict};
use crate::judge::mistakes::Variant;
use crate::model::puzzle::Puzzle;
use crate::text::write;
use process::{Ending, Program, Run};

const JUDGE_TIME_LIMIT: Duration = Duration::from_secs(2);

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

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Wrong,
    Crashed,
    TimedOut,
    Flooded,
}

/// One run on one board.
struct Trial {
    puzzle: Puzzle,
    run: Run,
    verdict: Verdict,
    outcome: Outcome,
}

struct Judge {
    program: Program,
    progress: ProgressBar,
    /// The variants that have given the program's own output on every board so far.
    suspects: Vec<Variant>,
    runs: usize,
}

impl Judge {
    fn attempt(&mut self, puzzle: Puzzle) -> Result<Trial, Failure> {
        let run = self.program.run(write::puzzle(&puzzle))?;
        let comparison = Comparison::new(&puzzle, &run.output);
        let outcome = match run.ending {
            Ending::TimedOut => Outcome::TimedOut,
            Ending::Flooded => Outcome::Flooded,
            Ending::Exited(status) if !status.success() => Outcome::Crashed,
            _ if comparison.verdict == Verdict::Right => Outcome::Passed,
            _ => Outcome::Wrong,
        };
        let has_answered = matches!(outcome, Outcome::Passed | Outcome::Wrong);
        // Where a variant has no result, a program with that mistake may do anything.
        self.suspects.retain(|variant| {
            variant.output(&puzzle).is_none_or(|output| has_answered && comparison.gave(&output))
        });
        self.runs += 1;
        Ok(Trial { puzzle, run, verdict: comparison.verdict, outcome })
    }
}

pub fn run(
    Check { problem, time_limit, save: folder, command }: Check,
) -> Result<Printout, Failure> {
    if let Some(folder) = &folder {
        // Better to hear of a bad folder now than after the tests.
        save(folder, &[])?;
    }
    process::prepare();
    let cases: Vec<_> = suite::cases(problem).collect();
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let progress = ProgressBar::new(cases.len() as u64).with_style(style);
    let progress = progress.with_finish(indicatif::ProgressFinish::AndClear);
    let mut judge = Judge {
        program: Program { command, time_limit },
        progress,
        suspects: Variant::all(problem),
        runs: 0,
    };

    let (total, mut times) = (cases.len(), Vec::new());
    for case in cases {
        judge.progress.set_message(case.name.clone());
        let trial = judge.attempt(case.puzzle)?;
        if trial.outcome == Outcome::Passed {
            times.push((case.name, trial.run.time));
            judge.progress.inc(1);
            continue;
        }

        let mut text = report::slow_passes(&times);
        text += &format!("Passed {} of {total} tests, then failed {}.\n", times.len(), case.name);
        let trial = search::investigate(&mut judge, trial, case.recipe)?;
        text += &report::failure(&judge, &trial, case.recipe);
        if let Some(folder) = &folder {
            let (input, expected) =
                (write::puzzle(&trial.puzzle), answer::answer(trial.puzzle.clone()));
            let files = [
                ("failure.in", input.as_bytes()),
                ("failure.out", expected.as_bytes()),
                ("failure.actual", &trial.run.output),
            ];
            save(folder, &files)?;
            text += &format!(
                "Saved in {}. Drop the three files on the page to see them.\n\n",
                folder.display()
            );
        }
        return Ok(Printout { text: text + &report::verdict(&judge, &trial), has_failed: true });
    }
    Ok(Printout::from(report::slow_passes(&times) + &report::pass(&times)))
}
