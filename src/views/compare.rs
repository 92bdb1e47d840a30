//! What the Compare view says of a count of work.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::flow::Flow;
use crate::model::limits::STACK_LIMITS;
use crate::model::puzzle::Puzzle;
use crate::trace::run::MOST_WORK;
use crate::trace::strategies::Strategy;
use crate::trace::work::{Work, work};

/// A rule of thumb for what a compiled program gets through in a judge's time limit. A count that
/// is given up has passed it.
pub const SLOW_WORK: u64 = MOST_WORK as u64;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkFacts {
    units: u64,
    /// A strategy with no recursion has no depth.
    deepest: Option<u32>,
    /// If false, the run takes more than `units`, and may go deeper than `deepest`.
    complete: bool,
    is_slow: bool,
    /// It would overflow the stack in these languages.
    overflows: Vec<&'static str>,
}

impl WorkFacts {
    pub fn new(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> Self {
        let Work { units, deepest, complete } = work(puzzle, flow, strategy);
        let mut overflows = Vec::new();
        for (language, most_calls) in STACK_LIMITS {
            if deepest > most_calls {
                overflows.push(language);
            }
        }
        Self {
            units,
            deepest: strategy.is_recursive.then_some(deepest),
            complete,
            is_slow: !complete || units > SLOW_WORK,
            overflows,
        }
    }
}
