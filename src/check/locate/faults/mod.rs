//! Finds the first thing in a run that the rules do not allow.

mod arrivals;
mod balls;
mod decision;
mod marbles;
mod round;
mod state;

use super::evidence::Evidence;
use super::log::LogEnd;
use super::wrong_step::WrongStep;
use crate::check::program::errors;
use crate::messages::Message;
use crate::model::options::Problem;

/// A right program may work in ways that look wrong, so ask this only of one that is known to be wrong.
pub fn first(evidence: &Evidence) -> Option<WrongStep> {
    let run = evidence.run;
    let seen = match run.expected.puzzle().problem() {
        _ if run.log.ending == LogEnd::Capped => None,
        Problem::Balls => balls::first(evidence),
        Problem::Marbles => marbles::first(evidence),
    };
    if seen.is_none()
        && let LogEnd::Crashed { line } = run.log.ending
    {
        let message = Message::new(if line > 0 { "step.crashOnLine" } else { "step.crash" });
        let message = message.with("errors", errors::exception(&run.log.errors));
        return Some(WrongStep::at(run.steps.len(), (line > 0).then_some(line), message));
    }
    seen
}
