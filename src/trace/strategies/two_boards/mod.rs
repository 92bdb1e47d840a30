//! Marbles move from the current board onto an empty one, so that all move at once.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::memory::Array;
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "two-boards",
    problem: Problem::Marbles,
    listing: include_str!("listing.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    for tick in 1..=parts::place_marbles(run) {
        run.phase(Phase::Tick, tick)?;
        parts::count_scan(run);
        for cell in run.cells() {
            if run.get(Array::Balls, cell) == 1 {
                let next = run.look(cell)?;
                let marbles = run.add(Array::Spare, next, 1);
                run.report(Event::Move { cell, next, marbles })?;
            }
        }
        parts::clear_collisions(run, Array::Spare)?;

        let mut marbles = 0;
        for cell in run.cells() {
            marbles += run.get(Array::Spare, cell);
            run.set(Array::Balls, cell, run.get(Array::Spare, cell));
            run.set(Array::Spare, cell, 0);
        }
        run.report(Event::Swap { marbles })?;
    }
    Ok(())
}

fn line(event: Event) -> &'static str {
    match event {
        Event::Phase { .. } => "next_board = [0]",
        Event::Look { .. } => "target = highest_around",
        Event::Move { .. } => "next_board[target] += 1",
        Event::Collide { .. } => "next_board[cell] = 0",
        Event::Swap { .. } => "board = next_board",
        _ => "for tick in",
    }
}
