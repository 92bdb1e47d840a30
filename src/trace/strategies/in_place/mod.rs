//! Wrong on purpose: marbles move on the very board that is being scanned.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::trace::event::{Event, Phase};
use crate::trace::memory::Array;
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "in-place",
    problem: Problem::Marbles,
    listing: include_str!("listing.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    for tick in 1..=parts::place_marbles(run) {
        // The listing keeps no copy. This one only serves to point out where it goes wrong.
        run.cells().for_each(|cell| run.set(Array::Spare, cell, run.get(Array::Balls, cell)));
        run.phase(Phase::Tick, tick)?;
        parts::count_scan(run);
        for cell in run.cells() {
            let (marbles, began_here) =
                (run.get(Array::Balls, cell), run.get(Array::Spare, cell) == 1);
            if marbles == 1 {
                if !began_here {
                    run.report(Event::MovesAgain { cell })?;
                }
                let next = run.look(cell)?;
                run.add(Array::Balls, cell, -1);
                let marbles = run.add(Array::Balls, next, 1);
                run.report(Event::Move { cell, next, marbles })?;
            } else if began_here {
                run.report(Event::Blocked { cell, marbles })?;
            }
        }
        parts::clear_collisions(run, Array::Balls)?;
    }
    Ok(())
}

fn line(event: Event) -> &'static str {
    match event {
        Event::MovesAgain { .. } | Event::Blocked { .. } => "if board[cell] == 1:",
        Event::Look { .. } => "target = highest_around",
        Event::Move { .. } => "board[target] += 1",
        Event::Collide { .. } => "board[cell] = 0",
        _ => "for tick in",
    }
}
