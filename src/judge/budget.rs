//! Limits how long a user waits for the cause of a failure.

use std::time::Duration;

/// No run starts once its part of the budget is spent. A run that is under way gets its time limit.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The search for a smaller failing board makes at most this many runs.
    pub search_runs: usize,
    pub search_time: Duration,
    /// The probes of the rules share this much time.
    pub probe_time: Duration,
}

impl Budget {
    /// `docs/checking.md` gives these figures.
    pub const USUAL: Self = Self {
        search_runs: 300,
        search_time: Duration::from_secs(25),
        probe_time: Duration::from_secs(15),
    };
}
