//! Every ball looks around in every round, until a round moves none.

use super::Strategy;
use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;
use crate::trace::work::Work;

pub const STRATEGY: Strategy = Strategy {
    id: "simulate",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: false,
    run,
    exact_work: Some(exact_work),
};

fn run(run: &mut StrategyRun) -> Recorded {
    run.start("place", Role::Places, |ball| ball)?;
    // The listing counts only at its end, but the board shows the balls all along.
    run.start("", Role::Counts, |_| 1)?;
    let (mut moved, mut round) = (true, 0);
    while moved {
        (moved, round) = (false, round + 1);
        run.phase(Phase::Round, round)?;
        for ball in run.cells() {
            let cell = run.get(Role::Places, ball);
            let next = run.best_around(cell);
            run.report(Event::Glance { ball, cell, next })?;
            if next != cell {
                moved = true;
                run.set(Role::Places, ball, next);
                run.add(Role::Counts, cell, -1);
                run.add(Role::Counts, next, 1);
                run.report(Event::Roll { ball, cell, next })?;
            }
        }
    }
    Ok(())
}

/// Each ball looks around once on every cell of its path, and then from its root in every round
/// that is left. There is one round more than the longest path.
fn exact_work(puzzle: &Puzzle, flow: &Flow) -> Work {
    let forest = Forest::ordered(flow);
    let rounds = u64::from(forest.longest_path()) + 1;
    let mut cost_from_depth = vec![0; rounds as usize];
    let (mut total, mut root_look) = (0, 0);
    for &cell in forest.order(flow) {
        let look = puzzle.neighbours(cell as usize).count() as u64;
        let depth = forest.depth[cell as usize] as usize;
        if depth == 0 {
            (root_look, cost_from_depth[0]) = (look, look * rounds);
        } else {
            // As its parent's ball, with one look here in place of one at the root.
            cost_from_depth[depth] = cost_from_depth[depth - 1] + look - root_look;
        }
        total += cost_from_depth[depth];
    }
    Work { units: total, deepest: 0, complete: true }
}
