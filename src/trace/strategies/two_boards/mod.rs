//! Marbles move from the current board onto an empty one, so that all move at once.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;

pub const STRATEGY: Strategy = Strategy {
    id: "two-boards",
    problem: Problem::Marbles,
    is_wrong: false,
    is_recursive: false,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    let ticks = parts::place_marbles(run)?;
    run.start("next_board", Role::NextCounts, |_| 0)?;
    for tick in 1..=ticks {
        run.phase(Phase::Tick, tick)?;
        parts::count_scan(run);
        for cell in run.cells() {
            if run.get(Role::Counts, cell) == 1 {
                let next = run.look(cell)?;
                let marbles = run.add(Role::NextCounts, next, 1);
                run.report(Event::Move { cell, next, marbles })?;
            }
        }
        parts::clear_collisions(run, Role::NextCounts, 0)?;

        let mut marbles = 0;
        for cell in run.cells() {
            marbles += run.get(Role::NextCounts, cell);
            run.set(Role::Counts, cell, run.get(Role::NextCounts, cell));
            run.set(Role::NextCounts, cell, 0);
        }
        run.report(Event::Swap { marbles })?;
    }
    Ok(())
}
