//! A traced run that can be played: its arrays, every step of it, and the first that goes wrong.

use super::analysis::Analysis;
use super::evidence::Evidence;
use super::faults;
use super::log::{Log, LogEnd, Step};
use super::record::{self, Places};
use super::run::TracedRun;
use super::table::Change;
use super::wrong_step::WrongStep;
use crate::model::puzzle::Puzzle;
use crate::trace::recording::Recording;

pub struct Watch {
    pub run: TracedRun,
    pub analysis: Analysis,
    /// Of each of the program's arrays.
    pub changes: Vec<Vec<Change>>,
    pub recording: Recording<Step>,
    pub places: Places,
    /// The steps that begin the ticks.
    pub ticks: Vec<usize>,
    pub first_wrong: Option<WrongStep>,
}

impl Watch {
    /// A program that is right on this board is accused only if it `is_known_wrong` from another.
    pub fn new(
        puzzle: Puzzle,
        log: Log,
        analysis: Analysis,
        source: &str,
        is_known_wrong: bool,
    ) -> Option<Self> {
        let mut run = TracedRun::new(puzzle, log);
        let evidence = Evidence::new(&run, &analysis);
        let (recording, places) = record::record(&evidence, source).ok()?;
        let mut first_wrong = None;
        let has_crashed = matches!(run.log.ending, LogEnd::Crashed { .. });
        if is_known_wrong || has_crashed || run.has_wrong_values() {
            first_wrong = faults::first(&evidence).filter(|it| it.step <= recording.length());
        }
        let mut ticks = Vec::new();
        if !run.expected.puzzle().piles_up() {
            ticks = analysis.marbles.rounds(&run).into_iter().map(|round| round.start).collect();
        }
        let changes = evidence.changes;
        // The recording has all of this now, and a long run's is large.
        run.log.words = Vec::new();
        run.tables = Vec::new();
        Some(Self { run, analysis, changes, recording, places, ticks, first_wrong })
    }
}
