//! Holds a changed program, just as the user would get it, against the judge's whole suite.

use super::lab::Lab;
use crate::judge::advice::may_be_overflow;
use crate::judge::marking::Marking;
use crate::judge::paths::Paths;
use crate::judge::suite;
use crate::judge::trial::{Outcome, Trial};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::text::write;

pub enum Proof {
    Passes,
    /// It is right until it meets a board that it is too slow or too deep for.
    PassesWhereItAnswers,
    Fails(Puzzle),
    DoesNotCompile,
}

pub async fn prove(lab: &mut Lab, source: &str, problem: Problem) -> Proof {
    if !lab.compile_plainly(source).await {
        return Proof::DoesNotCompile;
    }
    for test in suite::tests(problem) {
        let puzzle = test.puzzle();
        let run = lab.run_plainly(write::puzzle(&puzzle)).await;
        let verdict = Marking::new(&puzzle, &run.output).verdict;
        let trial = Trial::new(puzzle, run, verdict);
        let is_too_much = match trial.outcome {
            Outcome::Passed => continue,
            Outcome::TimedOut | Outcome::TooDeep => true,
            Outcome::Crashed => Paths::of(&trial.puzzle).is_deep() && may_be_overflow(&trial.run),
            Outcome::Wrong | Outcome::Flooded => false,
        };
        // Only Balls has boards so large that a right answer can take too long.
        if is_too_much && problem == Problem::Balls && test.recipe().is_some() {
            return Proof::PassesWhereItAnswers;
        }
        return Proof::Fails(trial.puzzle);
    }
    Proof::Passes
}
