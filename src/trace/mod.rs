//! Step-by-step runs of the ways people solve the two problems.

pub mod alignment;
pub mod bookmark;
pub mod event;
pub mod listing;
pub mod own_calls;
pub mod questions;
pub mod recording;
pub mod run;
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
use recording::Recording;
use recording::memory::{ArrayId, Role};
use recording::recorder::{Purpose, Recorder};
use recording::stack::Frame;
use run::{Counters, StrategyRun};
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
    pub(crate) recording: Recording<Event>,
    counters: ArrayId,
}

/// May change between releases.
#[derive(Serialize, Tsify)]
pub struct TraceState {
    /// In the strategy's Python listing, counted from 1.
    line: usize,
    pub event: Event,
    counters: Counters,
    /// How many calls are under way.
    depth: u32,
    /// The innermost calls, innermost first.
    frames: Vec<Call>,
}

#[derive(Serialize, Tsify)]
pub struct Call {
    name: String,
    cells: Vec<u32>,
}

impl From<Frame<'_>> for Call {
    fn from(frame: Frame) -> Self {
        Self { name: frame.name.into(), cells: frame.arguments.into() }
    }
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
        let rehearsal =
            StrategyRun::of(strategy, puzzle, flow, Recorder::new(Purpose::Rehearse)).recorder;
        let run = StrategyRun::of(strategy, puzzle, flow, rehearsal.for_real());
        Self { strategy, recording: run.recorder.finish(run.complete), counters: run.counters }
    }

    /// How many steps have been taken.
    pub fn position(&self) -> usize {
        self.recording.position()
    }

    pub fn length(&self) -> usize {
        self.recording.length()
    }

    /// False if the recording hit its cap before the run ended.
    pub fn complete(&self) -> bool {
        self.recording.complete()
    }

    /// Takes one step. Returns false, and stays, at the end.
    pub fn step(&mut self) -> bool {
        let moves = self.position() < self.length();
        self.seek(self.position() + 1);
        moves
    }

    /// Goes to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: usize) {
        self.recording.seek(position);
    }

    /// Per cell, the strategy's count of balls or marbles.
    pub fn balls(&self) -> Vec<u32> {
        self.array(Role::Counts).to_vec()
    }

    /// Per cell, its parent. In a strategy with no parent array, each cell is its own.
    pub fn parents(&self) -> Vec<u32> {
        match self.array(Role::Parents) {
            [] => (0..self.array(Role::Counts).len() as u32).collect(),
            parents => parents.to_vec(),
        }
    }

    /// Empty if the strategy has none in this role.
    pub(crate) fn array(&self, role: Role) -> &[u32] {
        self.recording.memory().with_role(role)
    }

    /// What the step that ends at `position` did.
    pub(crate) fn event_at(&self, position: usize) -> Event {
        self.recording.step_at(position).copied().unwrap_or(Event::Start)
    }

    pub(crate) fn state(&self) -> TraceState {
        let (event, frames) = (self.event_at(self.position()), || self.recording.frames());
        let line = self.strategy.listing().and_then(|it| it.line_of(event.meaning().anchor));
        TraceState {
            line: line.unwrap_or(0),
            event,
            counters: Counters::of(&self.recording.memory()[self.counters].values),
            depth: frames().next().map_or(0, |frame| frame.depth),
            frames: frames().map(Call::from).take(FRAMES_SHOWN).collect(),
        }
    }
}
