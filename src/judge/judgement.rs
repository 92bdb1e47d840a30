//! What all the runs of a program show.

use std::time::Duration;

use super::marking::Marking;
use super::mistakes::{self, Variant};
use super::paths::Paths;
use super::rules::{Evidence, Rule, RuleStatus};
use super::survey::Quadratic;
use super::trial::{Ending, Outcome, Trial};
use super::warnings::Warning;
use crate::generate::Recipe;
use crate::model::limits::judge_seconds;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

pub struct Judgement {
    pub problem: Problem,
    pub passes: Vec<Pass>,
    /// The suite has this many tests.
    pub total: usize,
    /// The program was run this many times, counting the search for a cause.
    pub runs: usize,
    pub failure: Option<Failure>,
    pub overflows: Vec<Overflow>,
    /// This holds one variant of each mistake that accounts for every run.
    pub mistakes: Vec<Variant>,
    /// No mistake accounts for the runs alone, so `mistakes` holds two that do so together, or none.
    pub are_together: bool,
    pub rules: Vec<(Rule, RuleStatus)>,
    /// This is there if the program's time was seen to grow quadratically on the snake.
    pub quadratic: Option<Quadratic>,
    /// It failed at once, and then solved the other problem's boards.
    pub fits_other_problem: bool,
}

pub struct Pass {
    pub test: String,
    pub time: Duration,
}

pub struct Failure {
    /// This is the name of the first test that failed.
    pub test: String,
    /// That test has a recipe if it is a full-size shape.
    pub recipe: Option<Recipe>,
    /// This is the smallest board that was found to fail in the same way.
    pub smallest: Trial,
    /// These are the smaller sides of the shape that were passed, each with its time.
    pub growth: Vec<(u64, Duration)>,
}

/// A test that was too deep for a browser. It counts neither for the program nor against it.
pub struct Overflow {
    pub puzzle: Puzzle,
    pub paths: Paths,
    /// If the test is a shape, this is its recipe and the largest side that was passed.
    pub fits: Option<(Recipe, u64)>,
}

impl Judgement {
    pub fn outcome(&self) -> Outcome {
        match &self.failure {
            Some(failure) => failure.smallest.outcome,
            None if self.overflows.is_empty() => Outcome::Passed,
            None => Outcome::TooDeep,
        }
    }

    /// Takes back the blame of rules, where something else may account for the failure. A mistake that
    /// matches every run still stands, and so does its rule.
    pub fn allow_for(&mut self, warnings: &[Warning]) {
        let Some(failure) = &self.failure else { return };
        let has_other_cause = matches!(failure.smallest.run.ending, Ending::Killed)
            || warnings.iter().any(Warning::is_undefined_behaviour);
        if has_other_cause && self.mistakes.is_empty() {
            for (_, status) in &mut self.rules {
                *status = RuleStatus::Unknown;
            }
        }
    }

    /// Returns how the failing run ended, if there is one.
    pub fn ending(&self) -> Option<&Ending> {
        self.failure.as_ref().map(|failure| &failure.smallest.run.ending)
    }

    /// Returns each broken rule with a board that shows it.
    pub fn broken_rules(&self) -> impl Iterator<Item = (Rule, &Puzzle)> {
        self.faults().map(|evidence| (evidence.fault.rule(), &evidence.board))
    }

    /// Returns what was seen of each broken rule.
    pub fn faults(&self) -> impl Iterator<Item = &Evidence> {
        self.rules.iter().filter_map(|(_, status)| status.evidence())
    }

    /// Chooses the one fault to tell first. It should be the one that the smallest failing board shows.
    pub fn main_fault(&self) -> Option<&Evidence> {
        let trial = &self.failure.as_ref()?.smallest;
        if trial.outcome == Outcome::Crashed {
            // A fault that only gives wrong answers does not explain a crash.
            return self.faults().find(|evidence| evidence.has_crashed);
        }
        let marking = Marking::new(&trial.puzzle, &trial.run.output);
        // Stray text or a missing answer has to be mended first, and no rule is about those.
        if !marking.verdict.has_wrong_values() {
            return None;
        }
        for evidence in self.faults() {
            if let Some(variant) = evidence.fault.usual_mistake()
                && let Some(values) = mistakes::output(&[variant], &trial.puzzle)
                && marking.gave(&values)
            {
                return Some(evidence);
            }
        }
        self.faults().next()
    }

    pub fn slowest_pass(&self) -> Option<&Pass> {
        self.passes.iter().max_by_key(|pass| pass.time)
    }

    pub fn slowest_seconds(&self) -> f64 {
        self.slowest_pass().map_or(0.0, |pass| pass.time.as_secs_f64())
    }

    /// Counts the passes that took longer than the real judge allows.
    pub fn slow_pass_count(&self) -> usize {
        let allowed = Duration::from_secs(judge_seconds(self.problem).into());
        self.passes.iter().filter(|pass| pass.time > allowed).count()
    }

    pub fn deepest_overflow(&self) -> Option<&Overflow> {
        self.overflows.iter().max_by_key(|overflow| overflow.paths.longest)
    }

    /// Measures the smallest board that fails, or else the deepest that could not be run.
    pub fn hardest_paths(&self) -> Option<Paths> {
        match &self.failure {
            Some(failure) => Some(Paths::of(&failure.smallest.puzzle)),
            None => self.deepest_overflow().map(|overflow| overflow.paths),
        }
    }
}
