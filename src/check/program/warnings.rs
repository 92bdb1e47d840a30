//! What a compiler or a run shows to be wrong or risky in a program, whatever its verdict.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::check::report::{Diagnostic, Severity};
use crate::messages::Message;

/// More than this would bury the verdict.
const MOST_WARNINGS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Warning {
    pub kind: WarningKind,
    #[serde(default)]
    #[tsify(optional)]
    pub line: Option<u32>,
    /// The name, the header or the version that the warning is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub subject: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WarningKind {
    // GCC and clang warn of these.
    MissingReturn,
    NoEffect,
    Uninitialised,
    ChainedComparison,
    NotAnAddress,
    OutsideArray,
    // Only the page reports the rest. An overrun happened in a run, and the others are differences
    // from a judge.
    Overrun,
    EmptyContainer,
    NameClash,
    MissingInclude,
    MixedStreams,
    VoidMain,
    Annotation,
    NewerLanguage,
}

/// GCC's and clang's words for the warnings that mean a real fault.
const PHRASES: [(&str, WarningKind); 14] = [
    ("no return statement in function", WarningKind::MissingReturn),
    ("control reaches end of non-void", WarningKind::MissingReturn),
    ("does not return a value", WarningKind::MissingReturn),
    ("statement has no effect", WarningKind::NoEffect),
    ("statement with no effect", WarningKind::NoEffect),
    ("comparison result unused", WarningKind::NoEffect),
    ("is used uninitialized", WarningKind::Uninitialised),
    ("is uninitialized when used", WarningKind::Uninitialised),
    ("do not have their mathematical meaning", WarningKind::ChainedComparison),
    ("chained comparison", WarningKind::ChainedComparison),
    ("above array bounds", WarningKind::OutsideArray),
    ("below array bounds", WarningKind::OutsideArray),
    ("past the end of the array", WarningKind::OutsideArray),
    ("before the beginning of the array", WarningKind::OutsideArray),
];

/// Picks the warnings about `file` out of what a C or C++ compiler said.
pub fn in_messages(messages: &str, file: &str) -> Vec<Warning> {
    messages.lines().filter_map(|message| warning_in(message, file)).collect()
}

/// A message reads "main.c:12:5: warning: what is wrong [-Wflag]".
fn warning_in(message: &str, file: &str) -> Option<Warning> {
    let (place, text) = message.split_once(": warning: ")?;
    let line = place.strip_prefix(file)?.split(':').nth(1)?.parse().ok()?;
    let phrase = PHRASES.iter().find(|(phrase, _)| text.contains(phrase));
    let kind = match phrase {
        Some(&(_, kind)) => kind,
        None if is_about_missing_address(text) => WarningKind::NotAnAddress,
        None => return None,
    };
    Some(Warning::on_line(kind, line, None))
}

/// Both compilers name the type that a format wants, and then the type that it was given.
fn is_about_missing_address(text: &str) -> bool {
    let Some((wanted, given)) = text.split_once(" but ") else { return false };
    text.contains("-Wformat")
        && wanted.contains("int")
        && wanted.contains('*')
        && !given.contains('*')
}

/// Keeps the first warning of each kind on each line. What a run has shown hides what was foreseen.
pub fn tidied(all: &[Warning]) -> Vec<Warning> {
    let mut kept: Vec<Warning> = Vec::new();
    for warning in all {
        let is_beside = |other: &Warning, kind| other.kind == kind && other.line == warning.line;
        let was_seen = warning.kind == WarningKind::OutsideArray
            && all.iter().any(|other| is_beside(other, WarningKind::Overrun));
        if !was_seen && !kept.iter().any(|other| is_beside(other, warning.kind)) {
            kept.push(warning.clone());
        }
    }
    kept.truncate(MOST_WARNINGS);
    kept
}

impl Warning {
    pub fn on_line(kind: WarningKind, line: u32, subject: Option<&str>) -> Self {
        Self { kind, line: Some(line), subject: subject.map(String::from) }
    }

    /// Its sentence is `warning.KIND`.
    pub fn diagnostic(&self) -> Diagnostic {
        let warning = Diagnostic::new(Severity::Warning, Message::of_variant("warning", self));
        Diagnostic { lines: Vec::from_iter(self.line), ..warning }
    }

    /// After such a fault a program may do anything, so its answers say nothing of the rules.
    pub fn is_undefined_behaviour(&self) -> bool {
        use WarningKind::{EmptyContainer, MissingReturn, Overrun};
        matches!(self.kind, MissingReturn | Overrun | EmptyContainer)
    }
}
