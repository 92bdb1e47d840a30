//! Union-find with no path compression.

use super::Strategy;
use super::parts::{self, Paths};
use crate::options::Problem;
use crate::trace::event::Event;
use crate::trace::memory::Array;
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "union",
    problem: Problem::Balls,
    listing: include_str!("../../../www/listings/union.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    run.start(Array::Parent, |cell| cell);
    run.start(Array::Balls, |_| 0);
    parts::join_all(run, Paths::Keep, |_, _, _| Ok(()))?;
    parts::count_all(run, Paths::Keep)
}

fn line(event: Event) -> &'static str {
    match event {
        Event::Follow { .. } | Event::Return { .. } => "return find(parent[cell])",
        _ => parts::union_find_line(event),
    }
}
