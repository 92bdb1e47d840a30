//! Step-by-step runs of the ways people solve the two problems.

pub mod bookmark;
pub mod event;
pub mod memory;
mod recorder;
pub mod strategies;
pub mod work;

use serde::Serialize;
use tsify::Tsify;

use crate::engine::flow::Flow;
use crate::model::error::Error;
use crate::model::options::Options;
use crate::model::puzzle::Puzzle;
use crate::text::read;
use event::Event;
use memory::{Array, Counters, Memory, Register};
use recorder::{Log, Recorder, Step};
use strategies::Strategy;

const FRAMES_SHOWN: usize = 32;

/// One strategy's run on one board, which can be played in both directions.
///
/// The final [`balls`](Self::balls) and [`parents`](Self::parents) are promised. How the run is cut
/// into steps may change between releases.
///
/// ```
/// use rollboard::{Options, Trace};
///
/// let mut trace = Trace::new("1 3\n3 2 1\n", "compress", &Options::default())?;
/// trace.seek(trace.length());
/// assert_eq!(trace.parents(), [2, 2, 2]);
/// assert_eq!(trace.balls(), [0, 0, 3]);
/// # Ok::<(), rollboard::Error>(())
/// ```
pub struct Trace {
    pub(crate) strategy: &'static Strategy,
    pub(crate) memory: Memory,
    log: Log,
    complete: bool,
    position: usize,
    /// How many of the log's writes are in `memory`.
    writes_done: usize,
}

/// May change between releases.
#[derive(Serialize, Tsify)]
pub struct TraceState {
    /// In the strategy's Python listing, counted from 1.
    line: usize,
    pub event: Event,
    counters: Counters,
    /// How many `find` calls are under way.
    depth: u32,
    /// The innermost calls, innermost first.
    frames: Vec<Call>,
}

#[derive(Serialize, Tsify)]
pub struct Call {
    name: &'static str,
    cells: Vec<u32>,
}

impl Trace {
    /// Records a run, and starts before its first step. `docs/strategies.md` lists the strategies.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve), or if the strategy is unknown or is for the other problem.
    pub fn new(input: impl AsRef<[u8]>, strategy: &str, options: &Options) -> Result<Self, Error> {
        let puzzle = read::read(input.as_ref(), options)?.puzzle;
        Ok(Self::record(&puzzle, &Flow::new(&puzzle), Strategy::named(strategy, &puzzle)?))
    }

    pub(crate) fn record(puzzle: &Puzzle, flow: &Flow, strategy: &'static Strategy) -> Self {
        let (mut memory, log, complete) = Recorder::record(puzzle, flow, strategy);
        memory.toggle(&log.writes);
        Self { strategy, memory, log, complete, position: 0, writes_done: 0 }
    }

    /// How many steps have been taken.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.log.steps.len()
    }

    /// False if the recording hit its cap before the run ended.
    pub fn complete(&self) -> bool {
        self.complete
    }

    /// Takes one step. Returns false, and stays, at the end.
    pub fn step(&mut self) -> bool {
        let moves = self.position < self.length();
        self.seek(self.position + 1);
        moves
    }

    /// Goes to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.length());
        let wanted = self.last_step().map_or(0, |step| step.writes_end as usize);
        let done = std::mem::replace(&mut self.writes_done, wanted);
        self.memory.toggle(&self.log.writes[done.min(wanted)..done.max(wanted)]);
    }

    /// Per cell, the strategy's count of balls or marbles.
    pub fn balls(&self) -> Vec<u32> {
        self.memory[Array::Balls].to_vec()
    }

    /// Per cell, its parent. In a strategy with no parent array, each cell is its own.
    pub fn parents(&self) -> Vec<u32> {
        match &self.memory[Array::Parent] {
            [] => (0..self.memory[Array::Balls].len() as u32).collect(),
            parents => parents.to_vec(),
        }
    }

    /// What the step that ends at `position` did.
    pub(crate) fn event_at(&self, position: usize) -> Event {
        position.checked_sub(1).map_or(Event::Start, |step| self.log.steps[step].event)
    }

    pub(crate) fn state(&self) -> TraceState {
        let event = self.event_at(self.position);
        let depth = self.memory.register(Register::Depth);
        let finds = self.memory[Array::Stack][..depth as usize].iter().rev();
        let finds = finds.map(|&cell| Call { name: "find", cells: vec![cell] });
        let pair = [Register::UnionHigh, Register::UnionLow].map(|cell| self.memory.register(cell));
        let union = (pair[0] != pair[1]).then(|| Call { name: "union", cells: pair.to_vec() });
        TraceState {
            line: self.strategy.line_of(event),
            event,
            counters: self.memory.counters(),
            depth,
            frames: finds.chain(union).take(FRAMES_SHOWN).collect(),
        }
    }

    fn last_step(&self) -> Option<&Step> {
        self.log.steps[..self.position].last()
    }
}
