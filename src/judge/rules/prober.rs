//! Hands out the boards that the experiments ask for, and keeps the program's replies.

use super::runs::{Reply, Runs};
use super::{Evidence, Fault, Findings, Rule, RuleStatus, balls, marbles};
use crate::judge::Failure;
use crate::judge::marking::Marking;
use crate::judge::suite::LONGEST_SMALL_SIDE;
use crate::judge::trial::{Outcome, Trial};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

pub struct Prober {
    problem: Problem,
    replies: Vec<(Puzzle, Reply)>,
    has_given_up: bool,
}

impl Prober {
    pub fn new(problem: Problem) -> Self {
        Self { problem, replies: Vec::new(), has_given_up: false }
    }

    pub fn next_board(&self) -> Option<Puzzle> {
        if self.has_given_up {
            return None;
        }
        let runs = Runs::new(&self.replies);
        self.examine(&runs);
        runs.wanted()
    }

    pub fn take(&mut self, trial: Trial, answer: Option<Marking>) {
        if trial.was_stopped() {
            self.give_up();
        }
        let reply = match answer {
            Some(marking) if marking.has_all_values() => Reply::Answer(marking),
            Some(_) => Reply::Unreadable,
            None if trial.was_stopped() => Reply::Missing,
            None => Reply::Crash,
        };
        self.replies.push((trial.puzzle, reply));
    }

    /// Leaves the other probes untried.
    pub fn give_up(&mut self) {
        self.has_given_up = true;
    }

    /// Returns the first of some other boards that has not been run.
    pub fn first_untried(&self, boards: Vec<Puzzle>) -> Option<Puzzle> {
        if self.has_given_up {
            return None;
        }
        boards.into_iter().find(|board| self.replies.iter().all(|(tried, _)| tried != board))
    }

    /// The probes stop short of the full size, so the failed test has a say in that one rule.
    pub fn statuses_after(&self, failure: &Failure) -> Vec<(Rule, RuleStatus)> {
        let trial = &failure.smallest;
        let side = trial.puzzle.board.rows.max(trial.puzzle.board.cols);
        // A shape is tried only after every small test has been passed.
        let fails_only_when_large = failure.recipe.is_some() && side > LONGEST_SMALL_SIDE;
        let mut statuses = self.statuses();
        for (rule, status) in &mut statuses {
            if *rule != Rule::LargestSize || status.evidence().is_some() {
                continue;
            }
            *status = RuleStatus::Unknown;
            if fails_only_when_large {
                let board = trial.puzzle.clone();
                let has_crashed = trial.outcome == Outcome::Crashed;
                let evidence = Evidence { fault: Fault::LargeBoard, board, has_crashed };
                *status = RuleStatus::Broken(evidence);
            }
        }
        statuses
    }

    /// Returns what the probes alone show of each rule.
    pub fn statuses(&self) -> Vec<(Rule, RuleStatus)> {
        self.examine(&Runs::new(&self.replies)).statuses
    }

    fn examine(&self, runs: &Runs) -> Findings {
        let mut findings = Findings::new(self.problem);
        match self.problem {
            Problem::Balls => balls::examine(runs, &mut findings),
            Problem::Marbles => marbles::examine(runs, &mut findings),
        }
        findings
    }
}
