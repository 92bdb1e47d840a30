//! Finds the first thing in a run that the rules do not allow.

mod arrivals;
mod balls;
mod decision;
mod marbles;
mod round;
mod state;

use super::evidence::Evidence;
use super::finding::{Finding, RunFault};
use super::log::Ending;
use crate::model::options::Problem;

/// A right program may work in ways that look wrong, so ask this only of one that is known to be wrong.
pub fn first(evidence: &Evidence) -> Option<Finding> {
    let run = evidence.run;
    let seen = match run.expected.puzzle().problem() {
        _ if run.log.ending == Ending::Capped => None,
        Problem::Balls => balls::first(evidence),
        Problem::Marbles => marbles::first(evidence),
    };
    if seen.is_none()
        && let Ending::Crashed { line } = run.log.ending
    {
        return Some(Finding::at(run.steps.len(), (line > 0).then_some(line), RunFault::Crash));
    }
    seen
}
