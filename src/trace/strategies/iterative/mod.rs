//! Path compression in two loops, so that no path can overflow the stack.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::Event;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::{Counter, StrategyRun};

pub const STRATEGY: Strategy = Strategy {
    id: "iterative",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: false,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    parts::point_all(run)?;
    parts::count_all(run, find)
}

fn find(run: &mut StrategyRun, mut cell: u32) -> Recorded<u32> {
    parts::call_find(run, cell, 0);
    let mut root = cell;
    while let next = run.get(Role::Parents, root)
        && next != root
    {
        run.count(Counter::LinksFollowed, 1);
        run.report(Event::Climb { cell: root, next })?;
        root = next;
    }
    let has_links_to_shorten = run.get(Role::Parents, cell) != root;
    run.report(Event::Top { cell: root, has_links_to_shorten })?;
    while let old = run.get(Role::Parents, cell)
        && old != root
    {
        run.count(Counter::LinksFollowed, 1);
        run.link(cell, root);
        run.report(Event::Rewire { cell, old, root })?;
        cell = old;
    }
    run.recorder.leave();
    Ok(root)
}
