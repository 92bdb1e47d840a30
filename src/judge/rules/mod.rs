//! Finds out by experiment which rules a program breaks. A probe is a tiny board made for that.
//!
//! No board tests one rule alone. So an experiment runs only once the rules that it relies on were
//! seen to hold, and a wrong answer counts only if the program is right on a control: a board that
//! is much the same, but lacks what is tested.

mod balls;
mod fault;
mod marbles;
mod prober;
mod runs;

use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
pub use fault::Fault;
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
}

impl Rule {
    /// Lists the rules of a problem, in the order in which they are reported.
    fn all(problem: Problem) -> &'static [Self] {
        match problem {
            Problem::Balls => &[
                Self::KeepsBalls,
                Self::Stops,
                Self::RollsOn,
                Self::Diagonals,
                Self::Edges,
                Self::PicksBest,
                Self::AnyShape,
                Self::LargestSize,
            ],
            Problem::Marbles => &[
                Self::TwoVanish,
                Self::Positions,
                Self::AlwaysMoves,
                Self::Together,
                Self::PicksBest,
                Self::Ties,
                Self::ThreeVanish,
                Self::Edges,
                Self::EveryTick,
                Self::LargestSize,
            ],
        }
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
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RuleStatus {
    /// The program is right on the rule's own probes. It may still break the rule elsewhere.
    Kept,
    Broken(Evidence),
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub fault: Fault,
    /// The program fails on this board.
    pub board: Puzzle,
    pub has_crashed: bool,
}

impl RuleStatus {
    pub fn evidence(&self) -> Option<&Evidence> {
        match self {
            Self::Broken(evidence) => Some(evidence),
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

    /// Joins what two probes show of one rule. The first fault stays, and both must keep the rule.
    fn add(&mut self, other: Self) {
        if self.evidence().is_none() && other != Self::Kept {
            *self = other;
        }
    }
}

/// What is known so far of each rule of a problem.
struct Findings {
    statuses: Vec<(Rule, RuleStatus)>,
}

impl Findings {
    fn new(problem: Problem) -> Self {
        let mut statuses = Vec::new();
        for &rule in Rule::all(problem) {
            statuses.push((rule, RuleStatus::Unknown));
        }
        Self { statuses }
    }

    fn set(&mut self, rule: Rule, status: RuleStatus) {
        if let Some(entry) = self.statuses.iter_mut().find(|(other, _)| *other == rule) {
            entry.1 = status;
        }
    }

    /// Records a status under the rule that its fault breaks. Without a fault, it does nothing.
    fn blame(&mut self, status: RuleStatus) {
        if let Some(evidence) = status.evidence() {
            self.set(evidence.fault.rule(), status);
        }
    }

    fn keeps(&self, rule: Rule) -> bool {
        self.statuses.contains(&(rule, RuleStatus::Kept))
    }

    fn keeps_all_but(&self, untried: Rule) -> bool {
        self.statuses.iter().all(|(rule, status)| *rule == untried || *status == RuleStatus::Kept)
    }
}

/// Lists every rule of the problem, for a program that failed no test.
pub fn all_kept(problem: Problem, ran_full_size: bool) -> Vec<(Rule, RuleStatus)> {
    let mut statuses = Vec::new();
    for &rule in Rule::all(problem) {
        let is_untried = rule == Rule::LargestSize && !ran_full_size;
        statuses.push((rule, if is_untried { RuleStatus::Unknown } else { RuleStatus::Kept }));
    }
    statuses
}
