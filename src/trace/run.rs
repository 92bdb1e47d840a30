//! What a strategy works through: it counts the work, and passes every change to a [`Recorder`].

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::event::{Event, Phase};
use super::recording::memory::{ArrayId, Role};
use super::recording::recorder::{Purpose, Recorded, Recorder, Stop};
use super::strategies::Strategy;
use crate::engine::flow::Flow;
use crate::model::puzzle::Puzzle;

pub const MOST_WORK: u32 = 100_000_000;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Counter {
    Comparisons,
    LinksFollowed,
    LinksRewritten,
    /// The most calls of `find` that have been open at once.
    Deepest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Counters {
    pub comparisons: u32,
    pub links_followed: u32,
    pub links_rewritten: u32,
    pub deepest: u32,
}

impl Counters {
    pub fn of(values: &[u32]) -> Self {
        let get = |counter: Counter| values[counter as usize];
        Self {
            comparisons: get(Counter::Comparisons),
            links_followed: get(Counter::LinksFollowed),
            links_rewritten: get(Counter::LinksRewritten),
            deepest: get(Counter::Deepest),
        }
    }
}

/// A strategy has at most one array in each role, and names it by that.
pub struct StrategyRun<'a> {
    pub puzzle: &'a Puzzle,
    pub recorder: Recorder<Event>,
    /// They are an array too, so that they go back with the rest.
    pub counters: ArrayId,
    pub complete: bool,
    flow: &'a Flow,
    by_role: [ArrayId; Role::Bookkeeping as usize],
}

impl<'a> StrategyRun<'a> {
    pub fn new(puzzle: &'a Puzzle, flow: &'a Flow, mut recorder: Recorder<Event>) -> Self {
        let zeros = vec![0; Counter::Deepest as usize + 1];
        let counters = recorder.add_array("", Role::Bookkeeping, zeros).expect("it is the first");
        Self { puzzle, recorder, counters, complete: false, flow, by_role: [counters; _] }
    }

    /// Runs a strategy to its end, or to a cap.
    pub fn of(
        strategy: &Strategy,
        puzzle: &'a Puzzle,
        flow: &'a Flow,
        recorder: Recorder<Event>,
    ) -> Self {
        let mut run = Self::new(puzzle, flow, recorder);
        run.complete = (strategy.run)(&mut run).and_then(|()| run.report(Event::Done)).is_ok();
        run
    }

    pub fn cells(&self) -> Range<u32> {
        0..self.flow.next.len() as u32
    }

    /// Makes an array, under its name in the listing.
    pub fn start(&mut self, name: &str, role: Role, value_of: impl Fn(u32) -> u32) -> Recorded {
        let values = self.cells().map(value_of).collect();
        self.by_role[role as usize] = self.recorder.add_array(name, role, values)?;
        Ok(())
    }

    pub fn get(&self, array: Role, index: u32) -> u32 {
        self.recorder.values(self.by_role[array as usize])[index as usize]
    }

    pub fn set(&mut self, array: Role, index: u32, value: u32) {
        self.recorder.set(self.by_role[array as usize], index, value);
    }

    /// Returns the new value.
    pub fn add(&mut self, array: Role, index: u32, amount: i32) -> u32 {
        let value = self.get(array, index).saturating_add_signed(amount);
        self.set(array, index, value);
        value
    }

    pub fn counters(&self) -> Counters {
        Counters::of(self.recorder.values(self.counters))
    }

    pub fn count(&mut self, counter: Counter, amount: u32) {
        let before = self.recorder.values(self.counters)[counter as usize];
        self.recorder.set(self.counters, counter as u32, before.saturating_add(amount));
    }

    /// A root's first link is new, not rewritten.
    pub fn link(&mut self, cell: u32, parent: u32) {
        self.count(Counter::LinksRewritten, u32::from(self.get(Role::Parents, cell) != cell));
        self.set(Role::Parents, cell, parent);
    }

    /// The cell's next cell, at the cost of one comparison per neighbour.
    pub fn best_around(&mut self, cell: u32) -> u32 {
        self.count(Counter::Comparisons, self.puzzle.neighbours(cell as usize).count() as u32);
        self.flow.next[cell as usize]
    }

    /// [`Self::best_around`], as a step of its own.
    pub fn look(&mut self, cell: u32) -> Recorded<u32> {
        let next = self.best_around(cell);
        self.report(Event::Look { cell, next }).map(|()| next)
    }

    pub fn phase(&mut self, phase: Phase, number: u32) -> Recorded {
        self.report(Event::Phase { phase, number })
    }

    /// Gives up at once on recording one step that may take this much work, and so pass the cap.
    pub fn afford(&self, work: u64) -> Recorded {
        let is_hopeless = work > MOST_WORK.into() && self.recorder.purpose != Purpose::Measure;
        if is_hopeless { Err(Stop) } else { Ok(()) }
    }

    /// Ends a step.
    pub fn report(&mut self, event: Event) -> Recorded {
        let Counters { comparisons, links_followed, .. } = self.counters();
        if comparisons.saturating_add(links_followed) > MOST_WORK {
            return Err(Stop);
        }
        self.recorder.end_step(event)
    }
}
