//! Judges a program without running it. A [`Judge`] hands out a board, and its driver runs the
//! program on it and brings back a [`Run`], until there is no board left.

// Some of it is for the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub mod advice;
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
pub mod series;
mod shrink;
pub mod suite;
mod suspects;
pub mod trial;

use crate::generate::Shape;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use growth::Growth;
pub use judgement::{Failure, Judgement, Overflow, Pass};
use marking::Marking;
use mistakes::Variant;
use rules::{Examination, Rule, Standing};
use shrink::Search;
use suite::Test;
use suspects::Suspects;
use trial::{Outcome, Run, Trial};

/// No board of the small tests has a longer side.
const SMALL_SIDE: usize = 10;

/// One that `SEARCHES` leaves the other tests at a failure, and looks for its cause. That is a
/// constant, so that the page carries only the code that it runs.
pub struct Judge<const SEARCHES: bool> {
    tests: Vec<Test>,
    /// How many of the tests are behind it.
    done: usize,
    /// The board that is handed out.
    board: Option<Puzzle>,
    /// Of the test that is handed out, if it is a shape.
    growth: Option<Growth>,
    search: Option<Search>,
    examination: Examination,
    /// Whether the search is over, and the board is one of the examination's.
    is_examining: bool,
    suspects: Suspects,
    passes: Vec<Pass>,
    overflows: Vec<Overflow>,
    runs: usize,
}

pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    /// The test that is handed out; none while a failure is being looked into.
    pub test: Option<&'a str>,
}

impl Judge<true> {
    /// Every test, up to the first failure, which is then looked into.
    pub fn of_suite(problem: Problem) -> Self {
        let (suspects, examination) = (Suspects::with_pairs(problem), Examination::new(problem));
        Self { suspects, examination, ..Self::new(problem, suite::tests(problem)) }
    }
}

impl Judge<false> {
    /// Only the few boards that tell the mistakes apart, and all of them.
    pub fn of_series(problem: Problem) -> Self {
        let tests = Test::numbered("series", series::boards(problem).into_iter());
        Self::new(problem, tests.collect())
    }

    pub fn mistakes(&self) -> Vec<Variant> {
        self.suspects.named()
    }
}

impl<const SEARCHES: bool> Judge<SEARCHES> {
    fn new(problem: Problem, tests: Vec<Test>) -> Self {
        Self {
            board: tests.first().map(Test::puzzle),
            tests,
            done: 0,
            suspects: Suspects::all(problem),
            growth: None,
            search: None,
            examination: Examination::default(),
            is_examining: false,
            passes: Vec::new(),
            overflows: Vec::new(),
            runs: 0,
        }
    }

    /// The board to run the program on; none once [`Self::judgement`] is ready.
    pub fn board(&self) -> Option<&Puzzle> {
        self.board.as_ref()
    }

    pub fn progress(&self) -> Progress<'_> {
        let test = self.tests.get(self.done).filter(|_| self.search.is_none());
        Progress { done: self.done, total: self.tests.len(), test: test.map(|test| &*test.name) }
    }

    /// Takes what the program did on [`Self::board`].
    pub fn take(&mut self, run: Run) {
        let Some(puzzle) = self.board.take() else { return };
        let marking = Marking::new(&puzzle, &run.output);
        let trial = Trial::new(puzzle, run, marking.verdict.clone());
        let marking = Marking::after_debug(&trial.puzzle, &trial.run.output).unwrap_or(marking);
        let marking = trial.has_answered().then_some(marking);
        if trial.outcome != Outcome::TooDeep {
            self.suspects.weigh(&trial.puzzle, marking.as_ref());
        }
        self.runs += 1;
        match (&mut self.search, &mut self.growth) {
            _ if !SEARCHES => {}
            _ if self.is_examining => {
                if trial.was_stopped() {
                    self.examination.give_up();
                }
                self.examination.take(trial.puzzle, marking, trial.run.time);
            }
            (Some(search), _) => search.take(trial),
            (None, Some(growth)) if trial.outcome == Outcome::Passed && growth.is_below(&trial) => {
                growth.pass(&trial);
                return self.grow();
            }
            (None, growth) if trial.outcome == Outcome::TooDeep => {
                if let Some(growth) = growth {
                    growth.ceiling = Some(trial.puzzle.board.rows as u64);
                }
                return self.grow();
            }
            _ if trial.outcome == Outcome::Passed => {
                self.passes
                    .push(Pass { test: self.tests[self.done].name.clone(), time: trial.run.time });
            }
            _ => {
                // One that hangs on the first board would only hang again.
                if trial.was_stopped() && self.passes.is_empty() {
                    self.examination.give_up();
                }
                self.search = Some(Search::new(trial, self.growth.take()));
            }
        }
        self.move_on();
    }

    /// Hands out the test's shape at its next size, or leaves a test that is too deep.
    fn grow(&mut self) {
        let (test, growth) = (&self.tests[self.done], self.growth.as_ref());
        self.board = growth.and_then(Growth::next_board);
        match growth {
            _ if self.board.is_some() => {}
            Some(Growth { ceiling: None, .. }) => self.board = Some(test.puzzle()),
            _ => {
                let fits = growth.map(|growth| (growth.recipe, growth.largest_pass()));
                self.overflows.push(Overflow {
                    paths: paths::Paths::of(&test.puzzle()),
                    puzzle: test.puzzle(),
                    fits,
                });
                self.move_on();
            }
        }
    }

    /// Hands out the next board. Called in place of [`Self::take`], it leaves one untried.
    pub fn move_on(&mut self) {
        if SEARCHES && let Some(search) = &mut self.search {
            let has_suspects = !self.suspects.is_empty();
            let smaller = (!self.is_examining).then(|| search.next_board(has_suspects)).flatten();
            self.is_examining = smaller.is_none();
            self.board = smaller.or_else(|| self.examination.next_board());
            return;
        }
        self.done = self.tests.len().min(self.done + 1);
        let test = self.tests.get(self.done);
        self.growth = test.and_then(Test::recipe).filter(|_| SEARCHES).map(Growth::new);
        // Slow programs are slowest on the snake. Other shapes are grown only after a time-out.
        let snake = self.growth.as_ref().filter(|growth| growth.recipe.shape == Shape::Snake);
        self.board = snake.and_then(Growth::next_board).or_else(|| test.map(Test::puzzle));
    }

    pub fn judgement(self) -> Judgement {
        let failure = self.search.map(|Search { smallest, growth, .. }| {
            let test = &self.tests[self.done];
            let growth = growth.map_or(Vec::new(), |growth| growth.passes);
            Failure { test: test.name.clone(), recipe: test.recipe(), smallest, growth }
        });
        let rules = match &failure {
            Some(failure) => with_full_size(self.examination.standings(), failure),
            None => self.examination.all_kept(self.overflows.is_empty()),
        };
        let (total, runs) = (self.tests.len(), self.runs);
        let alone = self.suspects.named();
        let are_together = alone.is_empty();
        let mistakes = if are_together { self.suspects.named_pair() } else { alone };
        let Self { passes, overflows, .. } = self;
        Judgement {
            problem: self.tests[0].puzzle().problem(),
            passes,
            total,
            runs,
            failure,
            overflows,
            mistakes,
            are_together,
            rules,
        }
    }
}

/// The probes stop short of the full size, which only the suite tries.
fn with_full_size(mut rules: Vec<(Rule, Standing)>, failure: &Failure) -> Vec<(Rule, Standing)> {
    let puzzle = &failure.smallest.puzzle;
    let needs_size =
        failure.recipe.is_some() && puzzle.board.rows.max(puzzle.board.cols) > SMALL_SIDE;
    for (rule, standing) in &mut rules {
        if *rule == Rule::LargestSize && !matches!(standing, Standing::Broken(_)) {
            *standing =
                if needs_size { Standing::Broken(puzzle.clone()) } else { Standing::Unknown };
        }
    }
    rules
}

#[cfg(test)]
mod tests;
