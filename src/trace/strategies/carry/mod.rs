//! Union-find with path compression, in which each union hands the balls to the new root.

use super::Strategy;
use super::parts::{self, Paths};
use crate::model::options::Problem;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;

pub const STRATEGY: Strategy = Strategy {
    id: "carry",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    run.start("parent", Role::Parents, |cell| cell)?;
    run.start("balls", Role::Counts, |_| 1)?;
    parts::join_all(run, Paths::Compress, parts::pour)
}
