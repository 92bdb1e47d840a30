//! What a strategy works through: it holds the arrays, counts the work, and keeps the log.

use std::ops::Range;

use super::event::{Event, Phase};
use super::memory::{Array, Counters, Memory, Register, Write};
use super::strategies::Strategy;
use crate::engine::flow::Flow;
use crate::model::puzzle::Puzzle;

/// With 20 bytes a step and 8 a write, a full log takes 176 MB.
const MOST_STEPS: usize = 4_000_000;
const MOST_WRITES: usize = 3 * MOST_STEPS;
pub const MOST_WORK: u32 = 100_000_000;

/// A cap was hit. Strategies pass it up with `?`.
pub struct Stop;
pub type Outcome<T = ()> = Result<T, Stop>;

pub struct Step {
    pub event: Event,
    /// How many of the log's writes are done by the end of this step.
    pub writes_end: u32,
}

pub struct Log {
    pub steps: Vec<Step>,
    pub writes: Vec<Write>,
}

pub struct Recorder<'a> {
    pub puzzle: &'a Puzzle,
    flow: &'a Flow,
    memory: Memory,
    /// Absent when the run is only being measured.
    log: Option<Log>,
    is_capped: bool,
    steps: usize,
    writes: usize,
}

impl<'a> Recorder<'a> {
    /// The memory as the run left it, the log, and whether the run ended.
    pub fn record(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> (Memory, Log, bool) {
        // A rehearsal sizes the log exactly. Growing by doubling could take three times the memory.
        let (Recorder { steps, writes, .. }, _) = Recorder::run(puzzle, flow, strategy, None, true);
        let log = Log { steps: Vec::with_capacity(steps), writes: Vec::with_capacity(writes) };
        let (recorder, complete) = Recorder::run(puzzle, flow, strategy, Some(log), true);
        (recorder.memory, recorder.log.expect("it was just given one"), complete)
    }

    /// The counters at the end of the run or of the work budget, and whether the run ended.
    pub fn measure(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> (Counters, bool) {
        let (recorder, complete) = Recorder::run(puzzle, flow, strategy, None, false);
        (recorder.memory.counters(), complete)
    }

    fn run(
        puzzle: &'a Puzzle,
        flow: &'a Flow,
        strategy: &Strategy,
        log: Option<Log>,
        is_capped: bool,
    ) -> (Self, bool) {
        let mut recorder =
            Self { puzzle, flow, memory: Memory::new(), log, is_capped, steps: 0, writes: 0 };
        let outcome = (strategy.run)(&mut recorder).and_then(|()| recorder.report(Event::Done));
        (recorder, outcome.is_ok())
    }

    pub fn cells(&self) -> Range<u32> {
        0..self.flow.next.len() as u32
    }

    /// Gives an array its first contents. Only for use before the first step.
    pub fn start(&mut self, array: Array, value_of: impl Fn(u32) -> u32) {
        *self.memory.array_mut(array) = self.cells().map(value_of).collect();
    }

    pub fn get(&self, array: Array, index: u32) -> u32 {
        self.memory[array][index as usize]
    }

    pub fn set(&mut self, array: Array, index: u32, value: u32) {
        if let Some(write) = self.memory.set(array, index, value) {
            self.writes += 1;
            if let Some(log) = &mut self.log {
                log.writes.push(write);
            }
        }
    }

    /// Returns the new value.
    pub fn add(&mut self, array: Array, index: u32, amount: i32) -> u32 {
        let value = self.get(array, index).saturating_add_signed(amount);
        self.set(array, index, value);
        value
    }

    pub fn count(&mut self, register: Register, amount: i32) -> u32 {
        self.add(Array::Registers, register as u32, amount)
    }

    pub fn set_register(&mut self, register: Register, value: u32) {
        self.set(Array::Registers, register as u32, value);
    }

    /// A root's first link is new, not rewritten.
    pub fn link(&mut self, cell: u32, parent: u32) {
        self.count(Register::LinksRewritten, i32::from(self.get(Array::Parent, cell) != cell));
        self.set(Array::Parent, cell, parent);
    }

    /// The cell's next cell, at the cost of one comparison per neighbour.
    pub fn best_around(&mut self, cell: u32) -> u32 {
        self.count(Register::Comparisons, self.puzzle.neighbours(cell as usize).count() as i32);
        self.flow.next[cell as usize]
    }

    /// [`Self::best_around`], as a step of its own.
    pub fn look(&mut self, cell: u32) -> Outcome<u32> {
        let next = self.best_around(cell);
        self.report(Event::Look { cell, next }).map(|()| next)
    }

    /// Enters `find(cell)`. The call stack is an array here, so the real one never grows.
    pub fn call(&mut self, cell: u32) {
        let depth = self.count(Register::Depth, 1);
        if depth > self.memory.register(Register::Deepest) {
            self.count(Register::Deepest, 1);
            self.memory.array_mut(Array::Stack).push(0);
        }
        self.set(Array::Stack, depth - 1, cell);
    }

    /// Leaves the innermost `find`. Returns the cell of the one that called it, if one did.
    pub fn leave(&mut self) -> Option<u32> {
        let depth = self.count(Register::Depth, -1);
        depth.checked_sub(1).map(|caller| self.get(Array::Stack, caller))
    }

    pub fn phase(&mut self, phase: Phase, number: u32) -> Outcome {
        self.report(Event::Phase { phase, number })
    }

    /// Ends a step, which holds every change since the one before.
    pub fn report(&mut self, event: Event) -> Outcome {
        let counters = self.memory.counters();
        let is_log_full = self.is_capped && (self.steps == MOST_STEPS || self.writes > MOST_WRITES);
        if is_log_full || counters.comparisons + counters.links_followed > MOST_WORK {
            return Err(Stop);
        }
        self.steps += 1;
        if let Some(log) = &mut self.log {
            log.steps.push(Step { event, writes_end: self.writes as u32 });
        }
        Ok(())
    }
}
