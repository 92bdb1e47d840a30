//! What the Compare view says of a count of work.

use serde::Serialize;
use tsify::Tsify;

use crate::trace::run::MOST_WORK;
use crate::trace::work::Work;

/// A rule of thumb for what a compiled program gets through in a judge's time limit. A count that
/// is given up has passed it.
pub const SLOW_WORK: u64 = MOST_WORK as u64;
/// Python's default limit on recursion.
pub const PYTHON_DEPTH: u32 = 1000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkFacts {
    units: u64,
    deepest: u32,
    /// If false, the run takes more than `units`, and may go deeper than `deepest`.
    complete: bool,
    is_slow: bool,
    is_deep: bool,
}

impl From<Work> for WorkFacts {
    fn from(Work { units, deepest, complete }: Work) -> Self {
        let (is_slow, is_deep) = (!complete || units > SLOW_WORK, deepest > PYTHON_DEPTH);
        Self { units, deepest, complete, is_slow, is_deep }
    }
}
