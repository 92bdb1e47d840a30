//! Each cell points at its next cell, and `find` compresses the paths.

use super::Strategy;
use super::parts::{self, Paths};
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Outcome;
use crate::trace::run::Run;

pub const STRATEGY: Strategy = Strategy {
    id: "compress",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run,
    exact_work: None,
};

fn run(run: &mut Run) -> Outcome {
    run.start("parent", Role::Parents, |cell| cell)?;
    run.start("balls", Role::Counts, |_| 0)?;
    run.phase(Phase::Point, 1)?;
    for cell in run.cells() {
        let next = run.look(cell)?;
        run.link(cell, next);
        run.report(Event::Point { cell, next })?;
    }
    parts::count_all(run, Paths::Compress)
}
