//! Judges a program without running it. A [`Judge`] hands out a board, and its driver runs the
//! program on it and brings back a [`Run`], until there is no board left.

// The page drives only the series.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub mod marking;
pub mod mistakes;
pub mod output;
pub mod series;
mod shrink;
pub mod suite;
mod suspects;
pub mod trial;

use std::time::Duration;

use crate::generate::Recipe;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use marking::Marking;
use mistakes::Variant;
use shrink::Search;
use suite::Test;
use suspects::Suspects;
use trial::{Outcome, Run, Trial};

pub struct Judge {
    tests: Vec<Test>,
    /// How many of the tests are behind it.
    done: usize,
    on_failure: OnFailure,
    /// The board that is handed out.
    board: Option<Puzzle>,
    search: Option<Search>,
    suspects: Suspects,
    passes: Vec<(String, Duration)>,
    runs: usize,
}

#[derive(PartialEq)]
enum OnFailure {
    /// Leave the other tests, and look for a smaller board that fails.
    Search,
    GoOn,
}

pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    /// The test that is handed out; none while a smaller board is being looked for.
    pub test: Option<&'a str>,
}

pub struct Judgement {
    /// Each test that was passed, and its time.
    pub passes: Vec<(String, Duration)>,
    pub total: usize,
    pub runs: usize,
    pub failure: Option<Failure>,
    /// One variant of each mistake that accounts for every run.
    pub mistakes: Vec<Variant>,
}

pub struct Failure {
    /// The first that failed.
    pub test: String,
    /// Of that test, if it is a full-size shape.
    pub recipe: Option<Recipe>,
    pub smallest: Trial,
}

impl Judge {
    /// Every test, up to the first failure, which is then looked into.
    pub fn of_suite(problem: Problem) -> Self {
        Self::new(problem, suite::tests(problem), OnFailure::Search)
    }

    /// Only the few boards that tell the mistakes apart, and all of them.
    pub fn of_series(problem: Problem) -> Self {
        let tests = Test::numbered("series", series::boards(problem).into_iter());
        Self::new(problem, tests.collect(), OnFailure::GoOn)
    }

    fn new(problem: Problem, tests: Vec<Test>, on_failure: OnFailure) -> Self {
        Self {
            board: tests.first().map(Test::puzzle),
            tests,
            done: 0,
            on_failure,
            search: None,
            suspects: Suspects::all(problem),
            passes: Vec::new(),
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
        self.suspects.weigh(&trial.puzzle, trial.has_answered().then_some(&marking));
        self.runs += 1;
        match &mut self.search {
            Some(search) => search.take(trial),
            None if trial.outcome == Outcome::Passed => {
                self.passes.push((self.tests[self.done].name.clone(), trial.run.time));
            }
            None if self.on_failure == OnFailure::Search => {
                self.search = Some(Search::new(trial, self.tests[self.done].recipe()));
            }
            None => {}
        }
        self.move_on();
    }

    /// Hands out the next board. Called in place of [`Self::take`], it leaves one untried.
    pub fn move_on(&mut self) {
        self.board = match &mut self.search {
            Some(search) => search.next_board(!self.suspects.is_empty()),
            None => {
                self.done = self.tests.len().min(self.done + 1);
                self.tests.get(self.done).map(Test::puzzle)
            }
        };
    }

    pub fn judgement(self) -> Judgement {
        let failure = self.search.map(|search| {
            let test = &self.tests[self.done];
            Failure { test: test.name.clone(), recipe: test.recipe(), smallest: search.smallest }
        });
        let (total, mistakes) = (self.tests.len(), self.suspects.named());
        Judgement { passes: self.passes, total, runs: self.runs, failure, mistakes }
    }
}

#[cfg(test)]
mod tests {
    use super::trial::Ending;
    use super::*;
    use crate::engine::answer;
    use crate::text::write;

    /// With no variant, a right program. One whose mistake gives no result crashes.
    fn judged(problem: Problem, variant: Option<Variant>, seconds: u64) -> Judgement {
        let mut judge = Judge::of_suite(problem);
        while let Some(board) = judge.board() {
            let values = variant.map_or(Some(answer::values(board.clone())), |it| it.output(board));
            let ending =
                if values.is_some() { Ending::Finished } else { Ending::Crashed("".into()) };
            let output = write::grid(&values.unwrap_or_default(), board.board.cols).into();
            let time = Duration::from_secs(seconds);
            judge.take(Run { ending, time, output, errors: Vec::new() });
        }
        judge.judgement()
    }

    #[test]
    fn a_right_program_passes_and_every_variant_is_named_alone() {
        for problem in [Problem::Balls, Problem::Marbles] {
            let right = judged(problem, None, 0);
            assert!(right.failure.is_none() && right.mistakes.is_empty());
            assert_eq!((right.passes.len(), right.runs), (right.total, right.total));
            for variant in Variant::all(problem) {
                let Judgement { failure, mistakes, .. } = judged(problem, Some(variant), 0);
                assert_eq!(mistakes::ids(&mistakes), [variant.id()], "{variant:?}");
                assert!(failure.unwrap().smallest.puzzle.board.heights.len() <= 25, "{variant:?}");
            }
        }
    }

    #[test]
    fn the_search_stops_once_the_runs_have_taken_its_time() {
        let Judgement { passes, runs, .. } = judged(Problem::Balls, Some(Variant::OneTick), 4);
        assert_eq!(runs - passes.len() - 1, 7);
    }
}
