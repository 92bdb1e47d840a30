//! Looks for a small change of a wrong program with which it passes every test. Like the judge it does
//! no I/O: its driver compiles and runs what it is asked to, and says how long that took.
//!
//! ```text
//! edits ─→ bundles of changed programs ─→ the screen ─→ fresh boards ─→ the suite ─→ mend
//!                    ↑                         │
//!                    └─ a second edit on top of those that helped most
//! ```

mod boards;
mod bundle;
mod changes;
mod edits;
mod lab;
mod proof;
mod ranking;
mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;

use crate::judge::Judgement;
use crate::judge::advice::Language;
use crate::judge::dialogue::Dialogue;
use crate::judge::mistakes::Variant;
use crate::judge::trial::{Outcome, Run};
use crate::model::puzzle::Puzzle;
pub use changes::Change;

/// A program that fails only on a larger board is too slow or too deep, which no small edit mends.
const MOST_CELLS: usize = 2500;

/// Each task is answered with a [`Run`]. That of a compiler has finished if the program was accepted.
pub type Mender = Dialogue<MendTask, Run, Option<Mend>>;

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MendTask {
    /// A bundle is only for trying edits, so it needs no optimising, and every error of it is wanted.
    #[serde(rename_all = "camelCase")]
    Compile { source: String, language: Language, is_bundle: bool, tried: usize },
    /// This runs what was compiled last. It is stopped after so many seconds.
    Run { input: String, seconds: f64 },
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mend {
    /// This is the whole mended program.
    pub source: String,
    /// It took this many edits, so one or two.
    pub edits: usize,
    /// These are the changed lines, as the user's program numbers them. A new line counts as the one
    /// above it.
    pub lines: Vec<u32>,
    pub changes: Vec<Change>,
    /// It was right wherever it answered, but is too slow or too deep for the largest boards.
    pub answers_only: bool,
}

/// What was seen of the fault. It decides which edits are tried first.
#[derive(Clone)]
pub struct Symptoms {
    /// This is the smallest board that fails.
    board: Puzzle,
    output: String,
    errors: String,
    mistakes: Vec<Variant>,
    /// These lines are under suspicion, beside those that the errors name.
    pub lines: Vec<u32>,
}

impl Symptoms {
    /// There are none unless the program gave a wrong answer or crashed, on a small board.
    pub fn of(judgement: &Judgement) -> Option<Self> {
        let trial = &judgement.failure.as_ref()?.smallest;
        let is_small = trial.puzzle.board.heights.len() <= MOST_CELLS;
        let is_wrong = matches!(trial.outcome, Outcome::Wrong | Outcome::Crashed);
        if !is_small || !is_wrong || trial.run.was_cut_off() || judgement.fits_other_problem {
            return None;
        }
        if crate::judge::advice::is_about_paths(judgement) {
            return None;
        }
        Some(Self {
            board: trial.puzzle.clone(),
            output: trial.run.output.clone(),
            errors: trial.run.errors.clone(),
            mistakes: judgement.mistakes.clone(),
            lines: Vec::new(),
        })
    }
}

/// `time_limit` is the judge's, for one test. A longer one than usual gives the whole search more time.
/// Unless the driver's runs are confined, no program is tried that names a way to reach outside its folder.
pub fn start(
    source: String,
    language: Language,
    symptoms: Symptoms,
    time_limit: Duration,
    is_confined: bool,
) -> Mender {
    Dialogue::start(move |asker| async move {
        let lab = lab::Lab::new(asker, language, time_limit);
        search::find(lab, &source, &symptoms, is_confined).await
    })
}
