//! Looks for a small change of a wrong program with which it passes every test. A mutant is the program
//! with one or two edits.
//!
//! ```text
//! edits ─→ bundles of mutants ─→ smoke tests ─→ fresh boards ─→ the suite ─→ fix
//!                 ↑                   │
//!                 └─ a second edit on top of those that helped most
//! ```

mod boards;
mod bundle;
mod diff;
mod edits;
mod proof;
mod ranking;
mod runner;
mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use super::driver::{Driver, Task};
use super::judge::Judgement;
use super::judge::output::quote;
use super::judge::trial::Trial;
use super::program::{Code, errors, reach};
use super::report::{Diagnostic, Report, Severity};
use super::request::SourceCode;
use crate::messages::Message;
pub use diff::Hunk;
pub use edits::EditKind;
use runner::MutantRunner;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fix {
    /// The whole fixed program.
    pub source: String,
    pub edits: usize,
    pub hunks: Vec<Hunk>,
    /// It was right wherever it answered, but is too slow or too deep for the largest boards.
    pub answers_only: bool,
}

/// What the earlier stages saw of the fault. It decides which edits are tried first.
pub struct Symptoms<'a> {
    failure: &'a Trial,
    suspected_lines: Vec<u32>,
    likely_kinds: Vec<EditKind>,
}

impl<'a> Symptoms<'a> {
    pub fn new(failure: &'a Trial, judgement: &Judgement, report: &Report) -> Self {
        let mut suspected_lines = errors::lines_named(&failure.run.errors);
        for diagnostic in &report.diagnostics {
            suspected_lines.extend(&diagnostic.lines);
        }
        let likely_kinds =
            judgement.suspected_rules().flat_map(|rule| rule.edits).copied().collect();
        Self { failure, suspected_lines, likely_kinds }
    }
}

/// `time_limit` is the judge's, for one test. A longer one than usual gives the whole search more time.
pub async fn find(
    driver: &Driver,
    source: &SourceCode,
    symptoms: &Symptoms<'_>,
    time_limit: f64,
) -> Diagnostic {
    let note = |message| Diagnostic::new(Severity::Note, message);
    let Some(code) = Code::read(&source.text, source.language) else {
        return note(Message::new("fix.none"));
    };
    let is_confined = driver.ask(Task::Confine).await.has_finished();
    if !is_confined && let Some(way_out) = reach::first_in(&source.text, source.language) {
        let skipped = Message::new("fix.skipped").with_text("line", way_out.line);
        return note(skipped.with("name", quote(&way_out.name, 100)));
    }
    driver.announce(Message::new("judging.fixing")).await;
    let runner = MutantRunner::new(driver, source.language, time_limit);
    let Some(fix) = search::find(runner, &code, symptoms, is_confined).await else {
        return note(Message::new("fix.none"));
    };
    let claim = Message::new(if fix.answers_only { "fix.answersOnly" } else { "fix.passes" });
    let found = note(claim.with("edits", fix.edits));
    let lines = fix.hunks.iter().flat_map(Hunk::lines).collect();
    Diagnostic { lines, fix: Some(fix), ..found }
}
