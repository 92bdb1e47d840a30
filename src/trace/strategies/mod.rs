//! One file per strategy, each the twin of a Python listing in `www/listings/`.
//! `docs/strategies.md` says how to add one.

mod carry;
mod compress;
mod in_place;
mod parts;
mod simulate;
mod sweep;
mod two_boards;
mod union;

use super::event::Event;
use super::recorder::{Outcome, Recorder};
use crate::error::Error;
use crate::flow::Flow;
use crate::options::Problem;
use crate::puzzle::Puzzle;

pub const ALL: [&Strategy; 7] = [
    &simulate::STRATEGY,
    &union::STRATEGY,
    &compress::STRATEGY,
    &carry::STRATEGY,
    &sweep::STRATEGY,
    &two_boards::STRATEGY,
    &in_place::STRATEGY,
];

pub struct Strategy {
    pub id: &'static str,
    pub problem: Problem,
    pub listing: &'static str,
    pub(super) run: fn(&mut Recorder) -> Outcome,
    /// How the listing's line for an event starts.
    line: fn(Event) -> &'static str,
    /// For a strategy whose work can be counted without running it.
    pub(super) exact_work: Option<fn(&Puzzle, &Flow) -> u64>,
}

impl Strategy {
    pub fn named(id: &str, puzzle: &Puzzle) -> Result<&'static Self, Error> {
        let suitable = || ALL.into_iter().filter(|strategy| strategy.problem == puzzle.problem());
        suitable().find(|strategy| strategy.id == id).ok_or_else(|| {
            let ids: Vec<_> = suitable().map(|strategy| strategy.id).collect();
            Error::option("strategy", &format!("for this board, use one of {}", ids.join(", ")))
        })
    }

    /// Counted from 1; 0 if the listing has no such line, which a test rules out.
    pub fn line_of(&self, event: Event) -> usize {
        let wanted = if event == Event::Done { "print(" } else { (self.line)(event) };
        self.listing.lines().position(|line| line.trim().starts_with(wanted)).map_or(0, |at| at + 1)
    }
}
