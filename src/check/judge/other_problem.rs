//! A program that fails one of the very first tests may have been written for the other problem.

use super::marking::Marking;
use super::{Failure, Judge, suite};
use crate::check::program::{Code, Language};
use crate::check::report::Verdict;
use crate::model::options::Problem;

/// A failure within this many tests is suspect. Then this many of the other problem's tests are run.
const FIRST_TESTS: usize = 6;

/// It fits if every answer has the right form and half are right, since it may have faults too.
pub async fn fits(judge: &Judge<'_>, failure: &Failure) -> bool {
    if failure.index >= FIRST_TESTS || failure.smallest.run.was_cut_off() {
        return false;
    }
    let mut right_answers = 0;
    for test in &suite::tests(judge.problem.other())[..FIRST_TESTS] {
        let trial = judge.run_aside(test.puzzle()).await;
        if !trial.answer.as_ref().is_some_and(Marking::has_all_values) {
            return false;
        }
        right_answers += usize::from(trial.verdict == Verdict::Passed);
    }
    2 * right_answers >= FIRST_TESTS
}

/// Guesses the problem of a Java program, which the page cannot run, from how many numbers its `main`
/// reads before its first loop.
pub fn read_by_java(source: &str) -> Option<Problem> {
    let code = Code::scan(source, Language::Java);
    let main = code.all_of("main").find(|&index| code.word_before(index) == "void")?;
    let end = code.all_of("for while setAll static").find(|&index| index > main);
    let before_loop = main..end.unwrap_or(code.tokens.len());
    match code.all_of("nextInt parseInt").filter(|index| before_loop.contains(index)).count() {
        2 => Some(Problem::Balls),
        3 => Some(Problem::Marbles),
        _ => None,
    }
}
