//! Holds a mutant, just as the user would get it, against the judge's whole suite.

use super::runner::MutantRunner;
use crate::check::judge::paths::PathLengths;
use crate::check::judge::suite;
use crate::check::judge::trial::Trial;
use crate::check::program::errors::may_be_an_overflow;
use crate::check::report::Verdict;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

pub enum Proof {
    Passes,
    /// It is right until it meets a board that it is too slow or too deep for.
    PassesWhereItAnswers,
    Fails(Puzzle),
    DoesNotCompile,
}

pub async fn prove(runner: &mut MutantRunner<'_>, source: &str, problem: Problem) -> Proof {
    if !runner.compile_plainly(source).await {
        return Proof::DoesNotCompile;
    }
    for test in suite::tests(problem) {
        let puzzle = test.puzzle();
        let run = runner.run_plainly(puzzle.clone()).await;
        let trial = Trial::new(puzzle, run);
        let is_too_much = match trial.verdict {
            Verdict::Passed => continue,
            Verdict::TimedOut | Verdict::TooDeep => true,
            Verdict::Crashed => {
                PathLengths::of(&trial.puzzle).is_deep() && may_be_an_overflow(&trial.run.errors)
            }
            Verdict::WrongAnswer | Verdict::DoesNotCompile => false,
        };
        // Only Balls has boards so large that a right answer can take too long.
        if is_too_much && problem == Problem::Balls && test.recipe().is_some() {
            return Proof::PassesWhereItAnswers;
        }
        return Proof::Fails(trial.puzzle);
    }
    Proof::Passes
}
