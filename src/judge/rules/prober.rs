//! Runs the probes of a problem, and works out from their answers which rules a program breaks.

use super::probe::{Finding, Needs, Probe, ProbeSet};
use super::{Rule, RuleStatus, probe_sets};
use crate::judge::Failure;
use crate::judge::marking::Marking;
use crate::judge::suite::LONGEST_SMALL_SIDE;
use crate::judge::trial::Trial;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

pub struct Prober {
    sets: Vec<ProbeSet>,
    /// Several probes share a board, which is run only once.
    responses: Vec<(Puzzle, Response)>,
    has_given_up: bool,
}

/// What the program did on one board.
enum Response {
    /// It printed the right number of values.
    Answer(Marking),
    /// It crashed, was stopped, or printed something else.
    NoAnswer,
}

impl Prober {
    pub fn new(problem: Problem) -> Self {
        Self { sets: probe_sets(problem), responses: Vec::new(), has_given_up: false }
    }

    pub fn next_board(&self) -> Option<Puzzle> {
        if self.has_given_up {
            return None;
        }
        let probes = self.sets.iter().flat_map(|set| &set.probes);
        let mut boards = probes.flat_map(Probe::boards);
        boards.find(|board| self.response_to(board).is_none()).cloned()
    }

    pub fn take(&mut self, trial: Trial, answer: Option<Marking>) {
        if trial.was_stopped() {
            self.give_up();
        }
        let response = match answer {
            Some(marking) if marking.has_all_values() => Response::Answer(marking),
            _ => Response::NoAnswer,
        };
        self.responses.push((trial.puzzle, response));
    }

    /// Leaves the other probes untried.
    pub fn give_up(&mut self) {
        self.has_given_up = true;
    }

    /// The probes stop short of the full size, so the failed test has a say in that one rule.
    pub fn statuses_after(&self, failure: &Failure) -> Vec<(Rule, RuleStatus)> {
        let puzzle = &failure.smallest.puzzle;
        let side = puzzle.board.rows.max(puzzle.board.cols);
        let fails_only_when_large = failure.recipe.is_some() && side > LONGEST_SMALL_SIDE;
        let mut statuses = self.statuses();
        for (rule, status) in &mut statuses {
            if *rule != Rule::LargestSize || status.is_broken() {
                continue;
            }
            *status = if fails_only_when_large {
                RuleStatus::Broken(puzzle.clone())
            } else {
                RuleStatus::Unknown
            };
        }
        statuses
    }

    /// Returns what the probes alone show of each rule.
    pub fn statuses(&self) -> Vec<(Rule, RuleStatus)> {
        let mut statuses: Vec<(Rule, RuleStatus)> = Vec::new();
        for set in &self.sets {
            let is_upset = statuses
                .iter()
                .any(|(rule, status)| status.is_broken() && set.upset_by.contains(rule));
            let status = if is_upset { RuleStatus::Unknown } else { self.status_of(set) };
            match statuses.iter_mut().find(|(rule, _)| *rule == set.rule) {
                Some((_, earlier)) => earlier.worsen(status),
                None => statuses.push((set.rule, status)),
            }
        }
        statuses.retain(|(rule, _)| rule.is_reported());
        statuses
    }

    fn status_of(&self, set: &ProbeSet) -> RuleStatus {
        let mut kept = 0;
        let mut broken_on = Vec::new();
        for probe in &set.probes {
            match self.finding_of(probe) {
                Finding::Kept => kept += 1,
                Finding::Broken => broken_on.push(&probe.board),
                Finding::Unclear => {}
            }
        }
        let all = set.probes.len();
        let (is_kept, is_broken) = match set.needs {
            Needs::EveryProbe => (kept == all, !broken_on.is_empty()),
            Needs::OneProbe => (kept > 0, broken_on.len() == all),
        };
        if is_broken {
            RuleStatus::Broken(broken_on[0].clone())
        } else if is_kept {
            RuleStatus::Kept
        } else {
            RuleStatus::Unknown
        }
    }

    fn finding_of(&self, probe: &Probe) -> Finding {
        if let Some(control) = &probe.control {
            let Some(Response::Answer(marking)) = self.response_to(control) else {
                return Finding::Unclear;
            };
            if (probe.read)(control, marking) != Finding::Kept {
                return Finding::Unclear;
            }
        }
        match self.response_to(&probe.board) {
            Some(Response::Answer(marking)) => (probe.read)(&probe.board, marking),
            // It got the control right, so only what is tested can have made it fail.
            Some(Response::NoAnswer) if probe.control.is_some() => Finding::Broken,
            Some(Response::NoAnswer) | None => Finding::Unclear,
        }
    }

    /// Returns `None` if the board has not been run.
    fn response_to(&self, board: &Puzzle) -> Option<&Response> {
        let (_, response) = self.responses.iter().find(|(tried, _)| tried == board)?;
        Some(response)
    }
}
