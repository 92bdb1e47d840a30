//! Tries each rule of a problem on tiny boards of its own, to tell which one a program breaks.
//!
//! No board tests one rule alone, so a failure is blamed on a rule only if the program gets the
//! probe's control board right, and breaks no rule that could have caused the failure.

mod balls;
mod marbles;

use std::time::Duration;

use super::marking::Marking;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// No probe starts once the probes have taken this long.
const MOST_TIME: Duration = Duration::from_secs(15);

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
pub enum Standing {
    Kept,
    /// With a board that shows it.
    Broken(Puzzle),
    Unknown,
}

impl Standing {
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

/// Whether an output keeps the rule; `None` if it is wrong in a way that the rule does not explain.
type Reader = fn(&Puzzle, &Marking) -> Option<bool>;

struct Probe {
    board: Puzzle,
    /// Much the same, but without what is tested. With one, a crash on the board counts too.
    control: Option<Puzzle>,
    read: Reader,
}

/// Some probes of one rule.
struct Experiment {
    rule: Rule,
    /// Earlier rules whose breaking could make these probes fail.
    upset_by: &'static [Rule],
    /// Each probe may fail for another reason, so one success keeps the rule.
    one_is_enough: bool,
    probes: Vec<Probe>,
}

impl Experiment {
    fn new(rule: Rule, upset_by: &'static [Rule], probes: impl IntoIterator<Item = Probe>) -> Self {
        Self { rule, upset_by, one_is_enough: false, probes: probes.into_iter().collect() }
    }
}

fn is_exact(_: &Puzzle, marking: &Marking) -> Option<bool> {
    Some(marking.gave(&marking.expected))
}

#[derive(Default)]
pub struct Examination {
    experiments: Vec<Experiment>,
    /// Each board that was run, with its output if that had the right number of values.
    results: Vec<(Puzzle, Option<Marking>)>,
    time: Duration,
}

impl Examination {
    pub fn new(problem: Problem) -> Self {
        let experiments = match problem {
            Problem::Balls => balls::experiments(),
            Problem::Marbles => marbles::experiments(),
        };
        Self { experiments, results: Vec::new(), time: Duration::ZERO }
    }

    pub fn next_board(&self) -> Option<Puzzle> {
        let probes = self.experiments.iter().flat_map(|experiment| &experiment.probes);
        let mut boards = probes.flat_map(|probe| probe.control.iter().chain([&probe.board]));
        boards.find(|board| self.result(board).is_none() && self.time < MOST_TIME).cloned()
    }

    pub fn take(&mut self, board: Puzzle, marking: Option<Marking>, time: Duration) {
        self.results.push((board, marking.filter(|marking| !marking.given.is_empty())));
        self.time += time;
    }

    /// Leaves the other probes untried.
    pub fn give_up(&mut self) {
        self.time = MOST_TIME;
    }

    /// Every rule of the problem, for a program that failed no test.
    pub fn all_kept(&self, ran_full_size: bool) -> Vec<(Rule, Standing)> {
        let standing = |rule| match rule {
            Rule::LargestSize if !ran_full_size => Standing::Unknown,
            _ => Standing::Kept,
        };
        self.standings().into_iter().map(|(rule, _)| (rule, standing(rule))).collect()
    }

    pub fn standings(&self) -> Vec<(Rule, Standing)> {
        let mut standings: Vec<(Rule, Standing)> = Vec::new();
        for experiment in &self.experiments {
            let is_upset = standings.iter().any(|(rule, standing)| {
                matches!(standing, Standing::Broken(_)) && experiment.upset_by.contains(rule)
            });
            let standing = if is_upset { Standing::Unknown } else { self.weigh(experiment) };
            match standings.iter_mut().find(|(rule, _)| *rule == experiment.rule) {
                None => standings.push((experiment.rule, standing)),
                Some((_, Standing::Broken(_))) => {}
                Some((_, earlier)) if standing != Standing::Kept => *earlier = standing,
                Some(_) => {}
            }
        }
        standings.retain(|(rule, _)| *rule != Rule::Meeting);
        standings
    }

    fn weigh(&self, Experiment { probes, one_is_enough, .. }: &Experiment) -> Standing {
        let readings: Vec<_> = probes.iter().map(|probe| self.reading(probe)).collect();
        let count = |wanted| readings.iter().filter(|&&reading| reading == Some(wanted)).count();
        let (to_keep, to_break) =
            if *one_is_enough { (1, probes.len()) } else { (probes.len(), 1) };
        match readings.iter().position(|&reading| reading == Some(false)) {
            Some(first) if count(false) >= to_break => {
                Standing::Broken(probes[first].board.clone())
            }
            _ if count(true) >= to_keep => Standing::Kept,
            _ => Standing::Unknown,
        }
    }

    fn reading(&self, Probe { board, control, read }: &Probe) -> Option<bool> {
        let outcome = |board| self.result(board).map(|marking| marking.map(|it| read(board, it)));
        match control {
            None => outcome(board)??,
            Some(control) if outcome(control)??? => outcome(board)?.unwrap_or(Some(false)),
            Some(_) => None,
        }
    }

    fn result(&self, board: &Puzzle) -> Option<Option<&Marking>> {
        self.results.iter().find(|(tried, _)| tried == board).map(|(_, marking)| marking.as_ref())
    }
}
