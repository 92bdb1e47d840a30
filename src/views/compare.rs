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
    /// None for a strategy with no recursion.
    deepest: Option<u32>,
    /// If false, the run takes more than `units`, and may go deeper than `deepest`.
    complete: bool,
    is_slow: bool,
    /// The languages whose stack it would overflow.
    overflows: Vec<&'static str>,
}

impl WorkFacts {
    pub fn new(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> Self {
        let Work { units, deepest, complete } = work(puzzle, flow, strategy);
        Self {
            units,
            deepest: strategy.is_recursive.then_some(deepest),
            complete,
            is_slow: !complete || units > SLOW_WORK,
            overflows: STACK_LIMITS
                .iter()
                .filter(|(_, most)| deepest > *most)
                .map(|(name, _)| *name)
                .collect(),
        }
    }
}
