//! Tries each rule of a problem on tiny boards of its own, to tell which one a program breaks.
//!
//! No board tests one rule alone, so a failure is blamed on a rule only if the program gets the
//! probe's control board right, and breaks no rule that could have caused the failure.

mod balls;
mod marbles;
mod probe;
mod prober;

use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use probe::ProbeSet;
pub use prober::Prober;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    PicksBest,
    Edges,
    LargestSize,
    Diagonals,
    Stops,
    RollsOn,
    KeepsBalls,
    AnyShape,
    Positions,
    AlwaysMoves,
    Ties,
    TwoVanish,
    ThreeVanish,
    Together,
    EveryTick,
    /// Marbles that should meet become fewer. It is not reported, but other probes rely on it.
    Meeting,
}

impl Rule {
    fn is_reported(self) -> bool {
        self != Self::Meeting
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::PicksBest => "picks-best",
            Self::Edges => "edges",
            Self::LargestSize => "largest-size",
            Self::Diagonals => "diagonals",
            Self::Stops => "stops",
            Self::RollsOn => "rolls-on",
            Self::KeepsBalls => "keeps-balls",
            Self::AnyShape => "any-shape",
            Self::Positions => "positions",
            Self::AlwaysMoves => "always-moves",
            Self::Ties => "ties",
            Self::TwoVanish => "two-vanish",
            Self::ThreeVanish => "three-vanish",
            Self::Together => "together",
            Self::EveryTick => "every-tick",
            Self::Meeting => "meeting",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RuleStatus {
    Kept,
    /// This board shows that the rule is broken.
    Broken(Puzzle),
    Unknown,
}

impl RuleStatus {
    fn is_broken(&self) -> bool {
        matches!(self, Self::Broken(_))
    }

    /// Joins what two sets of probes show of one rule. It is kept only if both show that.
    fn worsen(&mut self, other: Self) {
        if !self.is_broken() && other != Self::Kept {
            *self = other;
        }
    }

    /// Returns the board that shows a broken rule.
    pub fn board(&self) -> Option<&Puzzle> {
        match self {
            Self::Broken(board) => Some(board),
            Self::Kept | Self::Unknown => None,
        }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Broken(_) => "broken",
            Self::Unknown => "unknown",
        }
    }
}

/// Lists every rule of the problem, for a program that failed no test.
pub fn all_kept(problem: Problem, ran_full_size: bool) -> Vec<(Rule, RuleStatus)> {
    let mut rules: Vec<Rule> = probe_sets(problem).iter().map(|set| set.rule).collect();
    rules.dedup();
    rules.retain(|rule| rule.is_reported());
    let mut statuses = Vec::new();
    for rule in rules {
        let is_untried = rule == Rule::LargestSize && !ran_full_size;
        statuses.push((rule, if is_untried { RuleStatus::Unknown } else { RuleStatus::Kept }));
    }
    statuses
}

/// The sets of one rule are next to each other.
fn probe_sets(problem: Problem) -> Vec<ProbeSet> {
    match problem {
        Problem::Balls => balls::probe_sets(),
        Problem::Marbles => marbles::probe_sets(),
    }
}
