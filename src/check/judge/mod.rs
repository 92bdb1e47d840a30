//! Runs the user's program on boards, and marks what it prints.

mod judgement;
pub mod marking;
pub mod other_problem;
pub mod output;
pub mod paths;
pub mod shrink;
mod simplify;
pub mod suite;
pub mod testing;
pub mod timing;
pub mod trial;

use std::cell::RefCell;

use super::driver::{Driver, Input, Progress, Task};
use super::program::warnings::Warning;
use super::report::Verdict;
use super::request::Request;
use super::rules::mistakes::Candidates;
use crate::messages::Message;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
pub use judgement::{Failure, Judgement, MOST_CELLS_OF_SMALL, Overflow};
use trial::Trial;

/// Every stage up to the verdict runs the program through this, so it sees all that the program does.
pub struct Judge<'a> {
    driver: &'a Driver,
    pub problem: Problem,
    pub time_limit: f64,
    /// The known mistakes that no run has ruled out.
    pub candidates: RefCell<Candidates>,
    warnings: RefCell<Vec<Warning>>,
    progress: RefCell<Progress>,
}

impl<'a> Judge<'a> {
    pub fn new(driver: &'a Driver, request: &Request) -> Self {
        Self {
            driver,
            problem: request.problem,
            time_limit: request.time_limit,
            candidates: RefCell::new(Candidates::alone_and_in_pairs(request.problem)),
            warnings: RefCell::new(request.warnings.clone()),
            progress: RefCell::new(Progress::of(Message::new("judging.running"))),
        }
    }

    /// A machine can stall, so a run that is cut off gets a second try.
    pub async fn run(&self, puzzle: Puzzle) -> Trial {
        let mut trial = self.run_aside(puzzle).await;
        if trial.run.was_cut_off() {
            let usual = self.progress.borrow().clone();
            let mut meanwhile = usual.clone();
            meanwhile.known.push(Message::new("judging.secondTry"));
            self.tell(meanwhile).await;
            trial = self.run_aside(trial.puzzle).await;
            self.tell(usual).await;
        }
        self.counted(trial)
    }

    /// For a board on which a time-out would be no surprise.
    pub async fn run_once(&self, puzzle: Puzzle) -> Trial {
        self.counted(self.run_aside(puzzle).await)
    }

    /// Such a run rules out no known mistake.
    pub async fn run_aside(&self, puzzle: Puzzle) -> Trial {
        let is_evidence = puzzle.problem() == self.problem;
        let input = Input::Board(puzzle.clone());
        let run = self.driver.ask(Task::Run { input, seconds: self.time_limit, is_evidence }).await;
        let mut warnings = self.warnings.borrow_mut();
        for warning in run.warnings.iter().filter(|_| is_evidence) {
            if !warnings.contains(warning) {
                warnings.push(warning.clone());
            }
        }
        Trial::new(puzzle, run)
    }

    pub async fn tell(&self, progress: Progress) {
        self.progress.replace(progress.clone());
        self.driver.ask(Task::Progress(progress)).await;
    }

    /// The compiler's warnings, and those of every run.
    pub fn into_warnings(self) -> Vec<Warning> {
        self.warnings.into_inner()
    }

    fn counted(&self, trial: Trial) -> Trial {
        if trial.verdict != Verdict::TooDeep {
            self.candidates.borrow_mut().narrow(&trial.puzzle, trial.answer.as_ref());
        }
        trial
    }
}
