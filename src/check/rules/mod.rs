//! Finds out by experiment which rules a program breaks. Each rule is one file in `balls/` or `marbles/`.
//!
//! A probe is a tiny board that tries one rule. No board tests one rule alone. So a rule is probed only
//! once those that it relies on were seen to hold, and a wrong answer counts only if the program is
//! right on a control: a board that is much the same, but lacks what is tested.

mod balls;
mod marbles;
pub mod mistakes;
mod prober;

use std::pin::Pin;

use super::fix::EditKind;
use super::judge::trial::Trial;
use super::judge::{Failure, Judge};
use crate::messages::Message;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use mistakes::Mistake;
pub use prober::Prober;

pub struct Rule {
    /// It is public, in the command's JSON and on the page.
    pub id: &'static str,
    pub probe: for<'a> fn(&'a Prober<'a>) -> Pin<Box<dyn Future<Output = Status> + 'a>>,
    /// The usual ways to break it, as changes of a right solution.
    pub mistakes: fn() -> Vec<Mistake>,
    /// The search for a fix tries these sooner.
    pub edits: &'static [EditKind],
    /// A strategy of Explain whose whole idea is to keep this rule.
    pub strategy: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The program is right on the rule's own probes. It may still break the rule elsewhere.
    Kept,
    Broken(Sighting),
    Unknown,
}

/// What a program was seen to do wrong, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Its code is `rule.ID.WHAT-WAS-SEEN`.
    pub message: Message,
    pub board: Puzzle,
    pub has_crashed: bool,
}

pub struct Violation {
    pub rule: &'static Rule,
    pub seen: Sighting,
}

/// Lists the rules of a problem, in the order in which they are reported.
pub fn all(problem: Problem) -> &'static [&'static Rule] {
    match problem {
        Problem::Balls => balls::RULES,
        Problem::Marbles => marbles::RULES,
    }
}

pub async fn probe_all(judge: &Judge<'_>, failure: &Failure) -> Vec<Violation> {
    let prober = Prober::new(judge, Some(failure));
    let mut violations = Vec::new();
    for &rule in all(judge.problem) {
        if let Status::Broken(seen) = prober.status_of(rule).await {
            violations.push(Violation { rule, seen });
        }
    }
    violations
}

impl Rule {
    pub fn has_mistake_that_gives(&self, trial: &Trial) -> bool {
        let Some(answer) = &trial.answer else { return false };
        let gives_answer = |mistake: &Mistake| {
            mistakes::output(&[mistake], &trial.puzzle).is_some_and(|values| answer.gave(&values))
        };
        (self.mistakes)().iter().any(gives_answer)
    }
}

impl Status {
    pub fn is_broken(&self) -> bool {
        matches!(self, Self::Broken(_))
    }

    /// Joins what two probes show of one rule. The first fault stays, and both must keep the rule.
    fn add(&mut self, other: Self) {
        if !self.is_broken() && other != Self::Kept {
            *self = other;
        }
    }
}
