//! Judges a program that its caller runs. A [`Judge`] hands out a board, and its driver runs the
//! program on it and brings back a [`Run`], until there is no board left.
//!
//! ```text
//! Testing → Surveying → Growing ⇄ Testing
//!    └─a failure→ TryingOtherProblem → Searching → Probing
//! ```
//!
//! The judge reads no clock. It knows only the time that each run is said to have taken.

// Some of it is for the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub mod advice;
mod budget;
pub mod candidates;
pub mod check;
pub mod dialogue;
pub mod errors;
#[cfg(test)]
pub mod fake_programs;
mod growth;
pub mod java_trace;
mod judgement;
pub mod marking;
pub mod mistakes;
pub mod other_problem;
pub mod output;
pub mod pasted;
pub mod paths;
mod phases;
pub mod rules;
mod search;
pub mod series;
mod simplify;
pub mod suite;
pub mod survey;
#[cfg(test)]
mod tests;
pub mod trial;
pub mod warnings;

use crate::generate::Shape;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
pub use budget::Budget;
use candidates::Candidates;
use growth::Growth;
pub use judgement::{Failure, Judgement, Overflow, Pass};
use marking::Marking;
use other_problem::OtherProblem;
use rules::Prober;
use search::Search;
use suite::Test;
use survey::{Quadratic, Survey};
use trial::{Outcome, Run, Trial};

/// A time-out is foretold if the growth so far points to at least this share of the time limit.
const FORETOLD_SHARE: f64 = 0.7;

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
    /// The board that is handed out has been cut off once already.
    is_second_try: bool,
    has_surveyed: bool,
    quadratic: Option<Quadratic>,
    fits_other_problem: bool,
}

/// Says what the board that is handed out is for.
enum Phase {
    /// The board is a test that has only one size.
    Testing,
    /// The small tests are over, and the board is a snake that is only timed.
    Surveying(Survey),
    /// One of the first tests has failed, and the board belongs to the other problem.
    TryingOtherProblem(Search, OtherProblem),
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
    pub is_second_try: bool,
    /// The board belongs to the other problem, so what the program does on it is no fault.
    pub is_other_problem: bool,
    /// Every small test has been passed, and none has failed since.
    pub is_right_on_small: bool,
    pub quadratic: Option<Quadratic>,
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
            is_second_try: false,
            has_surveyed: false,
            quadratic: None,
            fits_other_problem: false,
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
            Phase::Testing | Phase::Surveying(_) | Phase::Growing(_) => self.tests.get(self.done),
            Phase::TryingOtherProblem(..) | Phase::Searching(_) | Phase::Probing(..) => None,
        };
        let small_tests = self.tests.iter().take_while(|test| test.recipe().is_none()).count();
        let has_passed_small = self
            .passes
            .get(small_tests - 1)
            .is_some_and(|pass| pass.test == self.tests[small_tests - 1].name);
        Progress {
            done: self.done,
            total: self.tests.len(),
            test: test.map(|test| &*test.name),
            is_second_try: self.is_second_try,
            is_other_problem: matches!(self.phase, Phase::TryingOtherProblem(..)),
            is_right_on_small: test.is_some() && has_passed_small,
            quadratic: self.quadratic,
        }
    }

    /// Takes what the program did on [`Self::board`], and chooses the next board.
    pub fn take(&mut self, run: Run) {
        let Some(puzzle) = self.board.take() else { return };
        self.is_second_try = self.deserves_second_try(&puzzle, &run);
        if self.is_second_try {
            self.board = Some(puzzle);
            return;
        }
        let marking = Marking::new(&puzzle, &run.output);
        let trial = Trial::new(puzzle, run, marking.verdict.clone());
        let answer = trial.answer(marking);
        if self.counts_for_verdict() {
            self.runs += 1;
            if trial.outcome != Outcome::TooDeep {
                self.candidates.narrow(&trial.puzzle, answer.as_ref());
            }
        }
        self.phase = match std::mem::replace(&mut self.phase, Phase::Testing) {
            Phase::Testing => self.take_test(trial),
            Phase::Surveying(mut survey) => {
                survey.take(&trial);
                self.survey_on(survey)
            }
            Phase::Growing(growth) => self.take_shape(trial, growth),
            Phase::TryingOtherProblem(search, mut other) => {
                other.take(&trial, answer.as_ref());
                self.try_other_problem(search, other)
            }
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

    fn counts_for_verdict(&self) -> bool {
        !matches!(self.phase, Phase::Surveying(_) | Phase::TryingOtherProblem(..))
    }

    /// A machine can stall, so a run that was cut off counts at once only if that was to be expected.
    fn deserves_second_try(&self, puzzle: &Puzzle, run: &Run) -> bool {
        if !run.was_cut_off() || self.is_second_try || !self.counts_for_verdict() {
            return false;
        }
        let was_foretold = match (&self.phase, self.quadratic) {
            (Phase::Searching(search), _) => search.smallest.run.was_cut_off(),
            (Phase::Growing(growth), Some(quadratic)) if growth.recipe.shape == Shape::Snake => {
                let seconds = quadratic.seconds_at(puzzle.board.rows as u64);
                seconds >= FORETOLD_SHARE * run.time.as_secs_f64()
            }
            _ => false,
        };
        !was_foretold
    }

    pub fn judgement(mut self) -> Judgement {
        let (failure, rules) = match std::mem::replace(&mut self.phase, Phase::Testing) {
            Phase::Testing | Phase::Surveying(_) | Phase::Growing(_) => {
                let ran_full_size = self.overflows.is_empty();
                (None, rules::all_kept(self.problem, ran_full_size))
            }
            Phase::TryingOtherProblem(search, _) | Phase::Searching(search) => {
                (Some(self.failure_of(search)), Vec::new())
            }
            Phase::Probing(failure, prober) => {
                let rules = prober.statuses_after(&failure);
                (Some(failure), rules)
            }
        };
        let alone = self.candidates.named();
        let are_together = alone.is_empty();
        let mut mistakes = if are_together { self.candidates.named_pair() } else { alone };
        if self.fits_other_problem {
            mistakes.clear();
        }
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
            quadratic: self.quadratic,
            fits_other_problem: self.fits_other_problem,
        }
    }
}
