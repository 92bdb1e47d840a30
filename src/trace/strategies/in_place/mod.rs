//! Wrong on purpose: marbles move on the very board that is being scanned.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;

pub const STRATEGY: Strategy = Strategy {
    id: "in-place",
    problem: Problem::Marbles,
    is_wrong: true,
    is_recursive: false,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    let ticks = parts::place_marbles(run)?;
    // The listing keeps no copy. This one only serves to point out where it goes wrong.
    let first: Vec<_> = run.cells().map(|cell| run.get(Role::Counts, cell)).collect();
    run.start("", Role::OldCounts, |cell| first[cell as usize])?;
    for tick in 1..=ticks {
        run.cells().for_each(|cell| run.set(Role::OldCounts, cell, run.get(Role::Counts, cell)));
        run.phase(Phase::Tick, tick)?;
        parts::count_scan(run);
        let mut missed = 0;
        for cell in run.cells() {
            let (marbles, began_here) =
                (run.get(Role::Counts, cell), run.get(Role::OldCounts, cell) == 1);
            if marbles == 1 {
                if !began_here {
                    run.report(Event::MovesAgain { cell })?;
                }
                let next = run.look(cell)?;
                run.add(Role::Counts, cell, -1);
                let marbles = run.add(Role::Counts, next, 1);
                run.report(Event::Move { cell, next, marbles })?;
            } else if began_here {
                missed += 1;
                run.report(Event::Blocked { cell, marbles })?;
            }
        }
        parts::clear_collisions(run, Role::Counts, missed)?;
    }
    Ok(())
}
