//! A program that fails one of the very first tests may have been written for the other problem.

use super::marking::Marking;
use super::suite;
use super::trial::{Outcome, Trial};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// A failure within this many tests is suspect. Then this many of the other problem's tests are run.
pub const FIRST_TESTS: usize = 6;

/// Runs the other problem's first tests.
pub struct OtherProblem {
    /// The last of these is run next.
    boards: Vec<Puzzle>,
    right_answers: usize,
    has_misfit: bool,
}

impl OtherProblem {
    pub fn new(problem: Problem) -> Self {
        let tests = suite::tests(problem.other());
        let boards = tests[..FIRST_TESTS].iter().rev().map(|test| test.puzzle()).collect();
        Self { boards, right_answers: 0, has_misfit: false }
    }

    pub fn next_board(&mut self) -> Option<Puzzle> {
        if self.has_misfit { None } else { self.boards.pop() }
    }

    pub fn take(&mut self, trial: &Trial, answer: Option<&Marking>) {
        if !answer.is_some_and(Marking::has_all_values) {
            self.has_misfit = true;
        }
        if trial.outcome == Outcome::Passed {
            self.right_answers += 1;
        }
    }

    /// It fits if every answer had the right form and half were right, since it may have faults too.
    pub fn fits(&self) -> bool {
        !self.has_misfit && 2 * self.right_answers >= FIRST_TESTS
    }
}

/// Guesses the problem of a Java program, which the page cannot run, from how many numbers its `main`
/// reads before its first loop.
pub fn read_by_java(source: &str) -> Option<Problem> {
    let (_, main) = source.split_once("void main")?;
    let mut numbers = 0;
    for word in main.split(|char: char| !char.is_alphanumeric()) {
        match word {
            "nextInt" | "parseInt" => numbers += 1,
            "for" | "while" | "setAll" | "static" => break,
            _ => {}
        }
    }
    match numbers {
        2 => Some(Problem::Balls),
        3 => Some(Problem::Marbles),
        _ => None,
    }
}
