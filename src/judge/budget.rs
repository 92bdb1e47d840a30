//! Limits the search for a smaller failing board. It counts work and not seconds, so that a busy
//! machine finds the same board.

#[derive(Clone, Copy)]
pub struct Budget {
    pub runs: usize,
    /// The boards of all those runs have about this many cells together.
    pub cells: usize,
    /// This many of those runs may meet the time limit.
    pub time_outs: usize,
}

impl Budget {
    /// `docs/checking.md` gives these figures.
    pub const USUAL: Self = Self { runs: 300, cells: 3_000_000, time_outs: 2 };

    pub fn is_spent(self) -> bool {
        self.runs == 0 || self.cells == 0 || self.time_outs == 0
    }

    pub fn spend(&mut self, cells: usize, has_timed_out: bool) {
        self.runs = self.runs.saturating_sub(1);
        self.cells = self.cells.saturating_sub(cells);
        self.time_outs = self.time_outs.saturating_sub(usize::from(has_timed_out));
    }
}
