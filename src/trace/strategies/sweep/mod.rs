//! From the highest cell to the lowest, each pours its balls into its next cell.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::model::options::Toward;
use crate::model::puzzle::Rules;
use crate::trace::event::{Event, Phase};
use crate::trace::memory::{Array, Register};
use crate::trace::recorder::{Outcome, Recorder};

pub const STRATEGY: Strategy = Strategy {
    id: "sweep",
    problem: Problem::Balls,
    listing: include_str!("listing.py"),
    run,
    line,
    exact_work: None,
};

fn run(run: &mut Recorder) -> Outcome {
    run.start(Array::Balls, |_| 1);
    let heights = &run.puzzle.board.heights;
    let mut order: Vec<u32> = run.cells().collect();
    let mut comparisons = 0;
    order.sort_by(|&one, &other| {
        comparisons += 1;
        heights[other as usize].cmp(&heights[one as usize])
    });
    run.count(Register::Comparisons, comparisons);
    run.report(Event::Sorted { highest: order[0], lowest: order[order.len() - 1] })?;
    if let Rules::Balls { toward: Toward::Highest, .. } = run.puzzle.rules {
        order.reverse();
    }

    run.phase(Phase::Pour, 1)?;
    for cell in order {
        let next = run.look(cell)?;
        if next != cell {
            run.count(Register::LinksFollowed, 1);
            parts::pour(run, cell, next)?;
        }
    }
    Ok(())
}

fn line(event: Event) -> &'static str {
    match event {
        Event::Sorted { .. } => "order = sorted(",
        Event::Phase { .. } => "for cell in order:",
        Event::Look { .. } => "lowest = lowest_around",
        Event::Pour { .. } => "balls[lowest] += balls[cell]",
        _ => "balls = [1]",
    }
}
