//! Each cell points at its next cell, and `find` compresses the paths.

use super::Strategy;
use super::parts::{self, Paths};
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::memory::Array;
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "compress",
    problem: Problem::Balls,
    listing: include_str!("listing.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    run.start(Array::Parent, |cell| cell);
    run.start(Array::Balls, |_| 0);
    run.phase(Phase::Point, 1)?;
    for cell in run.cells() {
        let next = run.look(cell)?;
        run.link(cell, next);
        run.report(Event::Point { cell, next })?;
    }
    parts::count_all(run, Paths::Compress)
}

fn line(event: Event) -> &'static str {
    match event {
        Event::Phase { phase: Phase::Point, .. } => "for cell in cells:  # point",
        Event::Point { .. } => "parent[cell] = lowest",
        _ => parts::union_find_line(event),
    }
}
