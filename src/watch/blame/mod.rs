//! Finds the first step that no right program would make.

mod balls;
mod marbles;

use serde::Serialize;
use tsify::Tsify;

use super::Array;
use super::layout::Change;
use super::log::{Ending, Happening, Log, Step};
use super::truth::Truth;
use crate::model::options::Problem;
use crate::trace::recording::memory::Role;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Blame {
    pub step: usize,
    pub fault: Misstep,
    /// The array and the cell that were changed wrongly.
    pub entry: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Misstep {
    /// Something is sent off the path of cell `from`, whose next cell is `to`.
    Link {
        from: usize,
        to: usize,
    },
    Pour {
        from: usize,
        to: usize,
    },
    /// A count passes the right one, and stays there.
    TooMany {
        expected: i32,
    },
    /// Balls are added or taken, and no other cell makes up for it.
    Unbalanced,
    /// The only marble that could have come there is on `from`, and belongs on `to`.
    Astray {
        from: usize,
        to: usize,
    },
    /// More marbles than arrive there in this tick.
    Crowded {
        tick: u32,
        expected: i32,
    },
    /// The right number had arrived, and it was cleared wrongly.
    Cleared {
        tick: u32,
        expected: i32,
    },
    Placed,
    ExtraTick {
        tick: u32,
    },
    /// Only the last change of a cell that ends wrong.
    Unsure {
        expected: i32,
    },
    /// Only the end of the first tick that ends wrong.
    TickEnd {
        tick: u32,
    },
    /// Only the step that prints.
    Output,
    /// A printed grid that is no right tick's.
    Grid {
        tick: u32,
    },
    Crash,
}

impl Blame {
    fn on(array: usize, change: &Change, fault: Misstep) -> Self {
        Self { step: change.write.step, fault, entry: Some((array, change.cell)) }
    }

    pub fn at(step: usize, fault: Misstep) -> Self {
        Self { step, fault, entry: None }
    }
}

/// What a traced run is judged by.
pub struct Evidence<'a> {
    pub truth: &'a Truth,
    pub log: &'a Log,
    pub steps: &'a [Step],
    pub arrays: &'a [Array],
    /// The step that begins each tick.
    pub ticks: &'a [usize],
    /// The array that holds the marbles between ticks.
    pub marbles: Option<usize>,
}

/// Only a crash or a wrong output is proof of a fault, so nothing else is accused.
pub fn first_wrong(evidence: &Evidence) -> Option<Blame> {
    let Evidence { truth, log, steps, .. } = *evidence;
    match log.ending {
        Ending::Crashed { .. } => return Some(Blame::at(steps.len(), Misstep::Crash)),
        Ending::Finished if !truth.is_answer(&log.output) => {}
        Ending::Finished | Ending::Capped => return None,
    }
    let in_counts = match truth.simulation.puzzle.problem() {
        Problem::Balls => balls::first_wrong(evidence),
        Problem::Marbles => marbles::first_wrong(evidence),
    };
    let printing = log.numbered().filter(|(_, it)| matches!(it, Happening::Printed(_))).last();
    let is_guess = |blame: &Blame| matches!(blame.fault, Misstep::Unsure { .. });
    let found = wrong_links(evidence).chain(in_counts).min_by_key(|it| (is_guess(it), it.step));
    found.or(Some(Blame::at(printing.map_or(steps.len(), |(step, _)| step), Misstep::Output)))
}

/// The first of each array of parents.
fn wrong_links(&Evidence { truth, arrays, .. }: &Evidence) -> impl Iterator<Item = Blame> {
    arrays.iter().enumerate().filter_map(move |(index, Array { reading, changes })| {
        let is_wrong = |change: &&Change| match reading.target(change, truth) {
            Some(own) if own == change.cell => !reading.starts_as_own && truth.next(own) != own,
            target => target.is_some_and(|target| !truth.leads(change.cell, target)),
        };
        let change = changes.iter().find(is_wrong).filter(|_| reading.role == Role::Parents)?;
        Some(Blame::on(
            index,
            change,
            Misstep::Link { from: change.cell, to: truth.next(change.cell) },
        ))
    })
}
