//! From the highest cell to the lowest, each pours its balls into its next cell.

use super::Strategy;
use super::parts;
use crate::model::options::Problem;
use crate::model::options::Toward;
use crate::model::puzzle::Rules;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::{Counter, StrategyRun};

pub const STRATEGY: Strategy = Strategy {
    id: "sweep",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: false,
    run,
    exact_work: None,
};

fn run(run: &mut StrategyRun) -> Recorded {
    run.start("balls", Role::Counts, |_| 1)?;
    let heights = &run.puzzle.board.heights;
    run.afford(heights.len() as u64 * u64::from(heights.len().ilog2()))?;
    let mut order: Vec<u32> = run.cells().collect();
    let mut comparisons = 0;
    order.sort_by(|&one, &other| {
        comparisons += 1;
        heights[other as usize].cmp(&heights[one as usize])
    });
    run.count(Counter::Comparisons, comparisons);
    run.report(Event::Sorted { highest: order[0], lowest: order[order.len() - 1] })?;
    if let Rules::Balls { toward: Toward::Highest, .. } = run.puzzle.rules {
        order.reverse();
    }

    run.phase(Phase::Pour, 1)?;
    for cell in order {
        let next = run.look(cell)?;
        if next != cell {
            run.count(Counter::LinksFollowed, 1);
            parts::pour(run, cell, next)?;
        }
    }
    Ok(())
}
