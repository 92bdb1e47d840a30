//! A recursive search from each cell, which stores the root for every cell on the way.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::Event;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::{Counter, StrategyRun};

pub const STRATEGY: Strategy = Strategy {
    id: "memo",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    run.start("root", Role::Parents, |cell| cell)?;
    run.start("balls", Role::Counts, |_| 0)?;
    // The strip has room for two arrays, and the sentences say what `seen` holds.
    run.start("", Role::Flags, |_| 0)?;
    parts::count_all(run, find)
}

fn find(run: &mut StrategyRun, mut cell: u32) -> Recorded<u32> {
    let mut waiting = 0;
    loop {
        parts::call_find(run, cell, waiting);
        if run.get(Role::Flags, cell) == 1 {
            run.report(Event::Recall { cell, root: run.get(Role::Parents, cell) })?;
            break;
        }
        run.set(Role::Flags, cell, 1);
        let next = run.best_around(cell);
        run.count(Counter::LinksFollowed, u32::from(next != cell));
        run.report(Event::Search { cell, next })?;
        if next == cell {
            break;
        }
        (cell, waiting) = (next, waiting + 1);
    }
    let root = run.get(Role::Parents, cell);
    for _ in 0..waiting {
        let cell = parts::return_to_caller(run);
        run.link(cell, root);
        run.report(Event::Store { cell, root })?;
    }
    run.recorder.leave();
    Ok(root)
}
