//! Union-find with path compression, in which each union hands the balls to the new root.

use super::Strategy;
use super::parts::{self, Paths};
use crate::model::options::Problem;
use crate::trace::event::Event;
use crate::trace::memory::Array;
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "carry",
    problem: Problem::Balls,
    listing: include_str!("listing.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    run.start(Array::Parent, |cell| cell);
    run.start(Array::Balls, |_| 1);
    parts::join_all(run, Paths::Compress, parts::pour)
}

fn line(event: Event) -> &'static str {
    match event {
        Event::Pour { .. } => "balls[new] += balls[old]",
        _ => parts::union_find_line(event),
    }
}
