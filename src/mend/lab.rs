//! Compiles versions of a program and runs them on boards, through the mender's driver.

use std::time::Duration;

use super::MendTask;
use super::boards::TestBoard;
use super::bundle::{self, SEPARATOR};
use crate::judge::advice::Language;
use crate::judge::dialogue::Asker;
use crate::judge::output;
use crate::judge::trial::{Ending, Run};

/// No new edits are tried once the tasks have taken this long. A proof may still follow.
const PATIENCE_SECONDS: f64 = 85.0;
/// The times in this file go with this time limit, and grow with a longer one.
const USUAL_TIME_LIMIT_SECONDS: f64 = 10.0;
/// A compiler may stop before it has named every version that is wrong, so it is asked again.
const MOST_COMPILES: usize = 5;
/// These jobs take about half a second together, which is what a run that dies can waste.
const JOBS_IN_A_RUN: usize = 600;
/// A run may take this long to start, and this much longer for each round of a loop that it is allowed.
const SECONDS_TO_START: f64 = 1.5;
const SECONDS_A_ROUND: f64 = 1e-6;
const MOST_SECONDS_A_RUN: f64 = 8.0;

/// These are the values that were printed. There are none after a crash, or an output of the wrong form.
pub type Answer = Option<Vec<i64>>;

/// A version's number, and the board to run it on.
pub type Job<'a> = (usize, &'a TestBoard);

pub struct Lab {
    asker: Asker<MendTask, Run>,
    pub language: Language,
    /// A program that behaves otherwise in a bundle is compiled plainly, one version at a time.
    pub uses_bundles: bool,
    time_limit: Duration,
    seconds_spent: f64,
    tried: usize,
}

impl Lab {
    pub fn new(asker: Asker<MendTask, Run>, language: Language, time_limit: Duration) -> Self {
        Self { asker, language, uses_bundles: true, time_limit, seconds_spent: 0.0, tried: 0 }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.seconds_spent >= self.stretched(PATIENCE_SECONDS)
    }

    fn stretched(&self, seconds: f64) -> f64 {
        seconds * (self.time_limit.as_secs_f64() / USUAL_TIME_LIMIT_SECONDS).max(1.0)
    }

    pub fn runs_one_by_one(&self) -> bool {
        !self.uses_bundles || bundle::runs_one_job(self.language)
    }

    /// So many versions can be loaded together.
    pub fn room(&self) -> usize {
        match self.language {
            _ if !self.uses_bundles => 1,
            Language::C | Language::Cpp => 80,
            Language::Python | Language::JavaScript | Language::Java => 150,
        }
    }

    /// Makes the versions ready to run, and tells of each whether it compiles.
    pub async fn load(&mut self, versions: Vec<String>) -> Vec<bool> {
        self.tried += versions.len();
        if !self.uses_bundles {
            return vec![self.compile_plainly(&versions[0]).await];
        }
        let mut versions: Vec<Option<String>> = versions.into_iter().map(Some).collect();
        for _ in 0..MOST_COMPILES {
            let bundle = bundle::pack(&versions, self.language);
            let compiled = self.compile(bundle.source, bundle.language, true).await;
            if matches!(compiled.ending, Ending::Finished) {
                return versions.iter().map(Option::is_some).collect();
            }
            let named = lines_named(&compiled.errors);
            let mut is_explained = false;
            for (version, lines) in versions.iter_mut().zip(bundle.lines) {
                if named.iter().any(|line| lines.contains(line)) {
                    *version = None;
                    is_explained = true;
                }
            }
            if !is_explained || versions.iter().all(Option::is_none) {
                break;
            }
        }
        vec![false; versions.len()]
    }

    pub async fn compile_plainly(&mut self, source: &str) -> bool {
        let compiled = self.compile(source.into(), self.language, false).await;
        matches!(compiled.ending, Ending::Finished)
    }

    /// Runs what was compiled last, with the judge's own time limit.
    pub async fn run_plainly(&mut self, input: String) -> Run {
        self.ask(MendTask::Run { input, seconds: self.time_limit.as_secs_f64() }).await
    }

    /// Returns the answer of each job. Those that there is no time left for have none.
    pub async fn run(&mut self, jobs: &[Job<'_>]) -> Vec<Answer> {
        let is_one_by_one = self.runs_one_by_one();
        let usual_count = if is_one_by_one { 1 } else { JOBS_IN_A_RUN };
        let mut count = usual_count;
        let mut answers = Vec::new();
        while answers.len() < jobs.len() && !self.is_out_of_time() {
            let left = &jobs[answers.len()..];
            let part = &left[..count.min(left.len())];
            let run = self.ask(self.task_for(part)).await;
            let has_finished = matches!(run.ending, Ending::Finished);
            if is_one_by_one {
                answers.push(answer_in(&run.output, part[0].1).filter(|_| has_finished));
                continue;
            }
            let mut outputs: Vec<_> = run.output.split(SEPARATOR).collect();
            outputs.pop();
            for (output, (_, board)) in outputs.iter().zip(part) {
                answers.push(answer_in(output, board));
            }
            if outputs.len() >= part.len() {
                count = usual_count.min(2 * count);
            } else if outputs.is_empty() && part.len() > 1 {
                // All output was lost with the run, so the job that ended it must be searched for.
                count = part.len().div_ceil(8);
            } else {
                answers.push(None);
            }
        }
        answers.resize(jobs.len(), None);
        answers
    }

    fn task_for(&self, jobs: &[Job]) -> MendTask {
        let mut input = String::new();
        let mut rounds = 0;
        for (number, board) in jobs {
            if !input.is_empty() {
                input.push(SEPARATOR);
            }
            if self.uses_bundles {
                input += &format!("{number} {}\n", self.rounds_allowed(board));
            }
            input += &board.input;
            rounds += board.most_rounds();
        }
        let seconds = SECONDS_TO_START + SECONDS_A_ROUND * rounds as f64;
        MendTask::Run { input, seconds: self.stretched(seconds.min(MOST_SECONDS_A_RUN)) }
    }

    fn rounds_allowed(&self, board: &TestBoard) -> usize {
        // Python's rounds are too slow to be generous with, and its lists are made to fit the board.
        if self.language == Language::Python {
            return board.most_rounds();
        }
        board.most_rounds() + board.rounds_for_fixed_arrays()
    }

    async fn compile(&mut self, source: String, language: Language, is_bundle: bool) -> Run {
        self.ask(MendTask::Compile { source, language, is_bundle, tried: self.tried }).await
    }

    async fn ask(&mut self, task: MendTask) -> Run {
        let run = self.asker.ask(task).await;
        self.seconds_spent += run.time.as_secs_f64();
        run
    }
}

pub fn answer_in(output: &str, board: &TestBoard) -> Answer {
    output::read(output, board.expected.len()).ok().map(|output| output.values)
}

/// Finds the lines of the program that a compiler's errors or a crash's trace name.
pub fn lines_named(errors: &str) -> Vec<u32> {
    let mut lines = Vec::new();
    // A note may point at a place that is not at fault.
    for message in errors.lines().filter(|message| !message.contains("note:")) {
        for before_number in [".py\", line ", "js:", ".cpp:", ".c:", ".java:"] {
            if let Some((_, rest)) = message.split_once(before_number) {
                let digits = rest.split(|char: char| !char.is_ascii_digit()).next();
                lines.extend(digits.and_then(|digits| digits.parse::<u32>().ok()));
            }
        }
    }
    lines
}
