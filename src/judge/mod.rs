//! Judges a program that its caller runs. A [`Judge`] hands out a board, and its driver runs the
//! program on it and brings back a [`Run`], until there is no board left.
//!
//! ```text
//! Testing ⇄ Growing ─a failure→ Searching → Probing
//! ```
//!
//! The judge reads no clock. It knows only the time that each run is said to have taken.

// Some of it is for the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub mod advice;
mod budget;
pub mod candidates;
pub mod check;
pub mod errors;
#[cfg(test)]
pub mod fake_programs;
mod growth;
pub mod java_trace;
mod judgement;
pub mod marking;
pub mod mistakes;
pub mod output;
pub mod paths;
pub mod rules;
mod search;
pub mod series;
mod simplify;
pub mod suite;
#[cfg(test)]
mod tests;
pub mod trial;

use crate::generate::Shape;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
pub use budget::Budget;
use candidates::Candidates;
use growth::Growth;
pub use judgement::{Failure, Judgement, Overflow, Pass};
use marking::Marking;
use paths::Paths;
use rules::Prober;
use search::Search;
use suite::Test;
use trial::{Outcome, Run, Trial};

pub struct Judge {
    problem: Problem,
    budget: Budget,
    tests: Vec<Test>,
    /// This many tests are over. After a failure, it is the index of the test that failed.
    done: usize,
    phase: Phase,
    /// This is the board that is handed out. There is none once the judgement is ready.
    board: Option<Puzzle>,
    candidates: Candidates,
    passes: Vec<Pass>,
    overflows: Vec<Overflow>,
    runs: usize,
}

/// Says what the board that is handed out is for.
enum Phase {
    /// The board is a test that has only one size.
    Testing,
    /// The board is a test's shape, at its full size or on the way there.
    Growing(Growth),
    /// A test has failed, and the board may be a smaller one that fails too.
    Searching(Search),
    /// The search is over, and the board tries one of the problem's rules.
    Probing(Failure, Prober),
}

pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    /// This names the test that is handed out. There is none while a failure is being looked into.
    pub test: Option<&'a str>,
}

impl Judge {
    /// The judge runs every test up to the first failure, and then looks for that one's cause.
    pub fn new(problem: Problem, budget: Budget) -> Self {
        let mut judge = Self {
            problem,
            budget,
            tests: suite::tests(problem),
            done: 0,
            phase: Phase::Testing,
            board: None,
            candidates: Candidates::with_pairs(problem),
            passes: Vec::new(),
            overflows: Vec::new(),
            runs: 0,
        };
        judge.phase = judge.start_test();
        judge
    }

    /// Returns the board to run the program on, until [`Self::judgement`] is ready.
    pub fn board(&self) -> Option<&Puzzle> {
        self.board.as_ref()
    }

    pub fn progress(&self) -> Progress<'_> {
        let test = match self.phase {
            Phase::Testing | Phase::Growing(_) => self.tests.get(self.done),
            Phase::Searching(_) | Phase::Probing(..) => None,
        };
        Progress { done: self.done, total: self.tests.len(), test: test.map(|test| &*test.name) }
    }

    /// Takes what the program did on [`Self::board`], and chooses the next board.
    pub fn take(&mut self, run: Run) {
        let Some(puzzle) = self.board.take() else { return };
        self.runs += 1;
        let marking = Marking::new(&puzzle, &run.output);
        let trial = Trial::new(puzzle, run, marking.verdict.clone());
        let answer = trial.answer(marking);
        if trial.outcome != Outcome::TooDeep {
            self.candidates.narrow(&trial.puzzle, answer.as_ref());
        }
        self.phase = match std::mem::replace(&mut self.phase, Phase::Testing) {
            Phase::Testing => self.take_test(trial),
            Phase::Growing(growth) => self.take_shape(trial, growth),
            Phase::Searching(mut search) => {
                search.take(trial);
                self.search_on(search)
            }
            Phase::Probing(failure, mut prober) => {
                prober.take(trial, answer);
                self.probe_on(failure, prober)
            }
        };
    }

    pub fn judgement(mut self) -> Judgement {
        let (failure, rules) = match std::mem::replace(&mut self.phase, Phase::Testing) {
            Phase::Testing | Phase::Growing(_) => {
                let ran_full_size = self.overflows.is_empty();
                (None, rules::all_kept(self.problem, ran_full_size))
            }
            Phase::Searching(search) => (Some(self.failure_of(search)), Vec::new()),
            Phase::Probing(failure, prober) => {
                let rules = prober.statuses_after(&failure);
                (Some(failure), rules)
            }
        };
        let alone = self.candidates.named();
        let are_together = alone.is_empty();
        let mistakes = if are_together { self.candidates.named_pair() } else { alone };
        Judgement {
            problem: self.problem,
            passes: self.passes,
            total: self.tests.len(),
            runs: self.runs,
            failure,
            overflows: self.overflows,
            mistakes,
            are_together,
            rules,
        }
    }

    // The methods below hand out the next board, if there is one, and return the phase that it is in.

    fn start_test(&mut self) -> Phase {
        let Some(test) = self.tests.get(self.done) else { return Phase::Testing };
        let Some(recipe) = test.recipe() else {
            self.board = Some(test.puzzle());
            return Phase::Testing;
        };
        let growth = Growth::new(recipe);
        // Slow programs are slowest on the snake. Other shapes are grown only after they fail.
        if recipe.shape == Shape::Snake {
            return self.grow_on(growth);
        }
        self.board = Some(test.puzzle());
        Phase::Growing(growth)
    }

    fn take_test(&mut self, trial: Trial) -> Phase {
        match trial.outcome {
            Outcome::Passed => self.pass_test(&trial),
            Outcome::TooDeep => self.skip_test(None),
            _ => self.search_on(Search::new(trial, None, self.budget)),
        }
    }

    fn take_shape(&mut self, trial: Trial, mut growth: Growth) -> Phase {
        match trial.outcome {
            Outcome::Passed if growth.is_full_size(&trial) => self.pass_test(&trial),
            Outcome::Passed => {
                growth.pass(&trial);
                self.grow_on(growth)
            }
            Outcome::TooDeep => {
                growth.overflow(&trial);
                self.grow_on(growth)
            }
            _ => self.search_on(Search::new(trial, Some(growth), self.budget)),
        }
    }

    fn pass_test(&mut self, trial: &Trial) -> Phase {
        let test = self.tests[self.done].name.clone();
        self.passes.push(Pass { test, time: trial.run.time });
        self.done += 1;
        self.start_test()
    }

    /// Leaves a test that is too deep for a browser.
    fn skip_test(&mut self, growth: Option<Growth>) -> Phase {
        let puzzle = self.tests[self.done].puzzle();
        let paths = Paths::of(&puzzle);
        let fits = growth.map(|growth| (growth.recipe, growth.largest_pass()));
        self.overflows.push(Overflow { puzzle, paths, fits });
        self.done += 1;
        self.start_test()
    }

    fn grow_on(&mut self, growth: Growth) -> Phase {
        if let Some(board) = growth.next_board() {
            self.board = Some(board);
        } else if growth.has_overflowed() {
            return self.skip_test(Some(growth));
        } else {
            self.board = Some(self.tests[self.done].puzzle());
        }
        Phase::Growing(growth)
    }

    fn search_on(&mut self, mut search: Search) -> Phase {
        self.board = search.next_board(!self.candidates.is_empty());
        if self.board.is_some() {
            return Phase::Searching(search);
        }
        let failure = self.failure_of(search);
        let mut prober = Prober::new(self.problem, self.budget);
        // A program that hangs on the first test would only hang again.
        if failure.smallest.was_stopped() && self.passes.is_empty() {
            prober.give_up();
        }
        self.probe_on(failure, prober)
    }

    fn probe_on(&mut self, failure: Failure, prober: Prober) -> Phase {
        self.board = prober.next_board();
        Phase::Probing(failure, prober)
    }

    fn failure_of(&self, search: Search) -> Failure {
        let test = &self.tests[self.done];
        Failure {
            test: test.name.clone(),
            recipe: test.recipe(),
            smallest: search.smallest,
            growth: search.growth.map_or(Vec::new(), |growth| growth.passes),
        }
    }
}
