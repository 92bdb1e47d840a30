//! Each cell points at its next cell, and `find` compresses the paths.

use super::Strategy;
use super::parts::{self, Paths};
use crate::model::options::Problem;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;

pub const STRATEGY: Strategy = Strategy {
    id: "compress",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    parts::point_all(run)?;
    parts::count_all(run, |run, cell| parts::find(run, cell, Paths::Compress))
}
