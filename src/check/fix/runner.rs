//! Compiles mutants and runs them on boards, through the driver.

use super::boards::TestBoard;
use super::bundle::{self, SEPARATOR};
use crate::check::driver::{Driver, Input, Run, Task};
use crate::check::judge::output;
use crate::check::program::Language;
use crate::check::program::errors::lines_named;
use crate::messages::Message;
use crate::model::puzzle::Puzzle;

/// No new edits are tried once the tasks have taken this long. A proof may still follow.
const PATIENCE_SECONDS: f64 = 85.0;
/// The times in this file go with this time limit, and grow with a longer one.
const USUAL_TIME_LIMIT_SECONDS: f64 = 10.0;
/// A compiler may stop before it has named every mutant that is wrong, so it is asked again.
const MOST_COMPILES: usize = 5;
/// These jobs take about half a second together, which is what a run that dies can waste.
const JOBS_IN_A_RUN: usize = 600;
/// A run may take this long to start, and this much longer for each round of a loop that it is allowed.
const SECONDS_TO_START: f64 = 1.5;
const SECONDS_A_ROUND: f64 = 1e-6;
const MOST_SECONDS_A_RUN: f64 = 8.0;

/// The values that were printed. There are none after a crash, or an output of the wrong form.
pub type Answer = Option<Vec<i64>>;

/// A mutant's number, and the board to run it on.
pub type Job<'a> = (usize, &'a TestBoard);

pub struct MutantRunner<'a> {
    driver: &'a Driver,
    pub language: Language,
    /// A program that behaves otherwise in a bundle is compiled plainly, one mutant at a time.
    pub uses_bundles: bool,
    time_limit: f64,
    seconds_spent: f64,
    tried: usize,
}

impl<'a> MutantRunner<'a> {
    pub fn new(driver: &'a Driver, language: Language, time_limit: f64) -> Self {
        Self { driver, language, uses_bundles: true, time_limit, seconds_spent: 0.0, tried: 0 }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.seconds_spent >= self.stretched(PATIENCE_SECONDS)
    }

    fn stretched(&self, seconds: f64) -> f64 {
        seconds * (self.time_limit / USUAL_TIME_LIMIT_SECONDS).max(1.0)
    }

    pub fn runs_one_by_one(&self) -> bool {
        !self.uses_bundles || bundle::runs_one_job(self.language)
    }

    /// So many mutants can be loaded together.
    pub fn room(&self) -> usize {
        match self.language {
            _ if !self.uses_bundles => 1,
            Language::C | Language::Cpp => 80,
            Language::Python | Language::JavaScript | Language::Java => 150,
        }
    }

    /// Makes the mutants ready to run, and tells of each whether it compiles.
    pub async fn load(&mut self, mutants: Vec<String>) -> Vec<bool> {
        self.tried += mutants.len();
        if !self.uses_bundles {
            return vec![self.compile_plainly(&mutants[0]).await];
        }
        let mut mutants: Vec<Option<String>> = mutants.into_iter().map(Some).collect();
        for _ in 0..MOST_COMPILES {
            let bundle = bundle::pack(&mutants, self.language);
            let compiled = self.compile(bundle.source, bundle.language, true).await;
            if compiled.has_finished() {
                return mutants.iter().map(Option::is_some).collect();
            }
            let named = lines_named(&compiled.errors);
            let mut is_explained = false;
            for (mutant, lines) in mutants.iter_mut().zip(bundle.lines) {
                if named.iter().any(|line| lines.contains(line)) {
                    *mutant = None;
                    is_explained = true;
                }
            }
            if !is_explained || mutants.iter().all(Option::is_none) {
                break;
            }
        }
        vec![false; mutants.len()]
    }

    pub async fn compile_plainly(&mut self, source: &str) -> bool {
        let compiled = self.compile(source.into(), self.language, false).await;
        compiled.has_finished()
    }

    /// Runs what was compiled last, with the judge's own time limit.
    pub async fn run_plainly(&mut self, board: Puzzle) -> Run {
        let input = Input::Board(board);
        self.ask(Task::Run { input, seconds: self.time_limit, is_evidence: false }).await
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
            let has_finished = run.has_finished();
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

    fn task_for(&self, jobs: &[Job]) -> Task {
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
        let seconds = self.stretched(seconds.min(MOST_SECONDS_A_RUN));
        Task::Run { input: Input::Jobs(input), seconds, is_evidence: false }
    }

    fn rounds_allowed(&self, board: &TestBoard) -> usize {
        // Python's rounds are too slow to be generous with, and its lists are made to fit the board.
        if self.language == Language::Python {
            return board.most_rounds();
        }
        board.most_rounds() + board.rounds_for_fixed_arrays()
    }

    async fn compile(&mut self, source: String, language: Language, is_bundle: bool) -> Run {
        // The first mutant is the program as it is.
        if self.tried > 1 {
            let code = if is_bundle { "judging.trying" } else { "judging.proving" };
            self.driver.announce(Message::new(code).with("tried", self.tried)).await;
        }
        self.ask(Task::Compile { source, language, is_bundle }).await
    }

    async fn ask(&mut self, task: Task) -> Run {
        let run = self.driver.ask(task).await;
        self.seconds_spent += run.time.as_secs_f64();
        run
    }
}

pub fn answer_in(output: &str, board: &TestBoard) -> Answer {
    output::read(output, board.expected.len()).ok().map(|output| output.values)
}
