//! A user's program on the board: its arrays, every step of it, and the first that goes wrong.
//!
//! ```text
//! logs on the controls ─→ study ─┬→ logs on the questions ─→ the board that shows a fault
//!                                ↓
//!          log on one board ─→ evidence ─┬→ finding
//!                                        └→ recording ←─ log ←─ printed grids
//! ```

mod boards;
mod evidence;
mod expected;
mod faults;
pub mod finding;
pub mod inquiry;
mod layout;
pub mod log;
mod printed;
pub mod record;
mod run;
pub mod study;
pub mod table;
#[cfg(test)]
mod tests;

use crate::model::puzzle::Puzzle;
use crate::trace::recording::Recording;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Outcome;
use evidence::Evidence;
use finding::Finding;
use layout::Layout;
use log::{Ending, Log, Step};
use record::Places;
use run::TracedRun;
use study::{Array, Study};
use table::Change;

pub struct Watch {
    pub run: TracedRun,
    pub study: Study,
    /// These are the changes of each of the study's arrays.
    pub changes: Vec<Vec<Change>>,
    pub recording: Recording<Step>,
    pub places: Places,
    /// These steps begin the ticks.
    pub ticks: Vec<usize>,
    pub first_wrong: Option<Finding>,
}

impl Watch {
    /// A program that is right on this board is accused only if it `is_known_wrong` from another.
    pub fn of_trace(
        puzzle: Puzzle,
        log: Log,
        study: Study,
        source: &str,
        is_known_wrong: bool,
    ) -> Outcome<Self> {
        let run = TracedRun::new(puzzle, log);
        let mut first_wrong = None;
        let has_crashed = matches!(run.log.ending, Ending::Crashed { .. });
        if is_known_wrong || has_crashed || run.has_wrong_values() {
            first_wrong = faults::first(&Evidence::new(&run, &study));
        }
        let mut ticks = Vec::new();
        if !run.expected.puzzle().piles_up() {
            ticks = study.marbles.rounds(&run).into_iter().map(|round| round.start).collect();
        }
        Self::new(run, study, source, ticks, first_wrong)
    }

    pub fn of_prints(puzzle: Puzzle, output: String) -> Outcome<Self> {
        let printed::Grids { log, ticks, first_wrong } = printed::grids(&puzzle, output);
        let arrays = vec![Array::new("", Layout::PLAIN, Role::Counts)];
        let study = Study { arrays, ..Study::default() };
        Self::new(TracedRun::new(puzzle, log), study, "", ticks, first_wrong)
    }

    fn new(
        mut run: TracedRun,
        study: Study,
        source: &str,
        ticks: Vec<usize>,
        first_wrong: Option<Finding>,
    ) -> Outcome<Self> {
        let evidence = Evidence::new(&run, &study);
        let (recording, places) = record::record(&evidence, source)?;
        let changes = evidence.changes;
        let first_wrong = first_wrong.filter(|finding| finding.step <= recording.length());
        // The recording has all of this now, and a long run's is large.
        run.log.words = Vec::new();
        run.tables = Vec::new();
        Ok(Self { run, study, changes, recording, places, ticks, first_wrong })
    }
}
