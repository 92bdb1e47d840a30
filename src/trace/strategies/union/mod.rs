//! Union-find with no path compression.

use super::Strategy;
use super::parts::{self, Paths};
use crate::engine::flow::Flow;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::StrategyRun;
use crate::trace::work::Work;

pub const STRATEGY: Strategy = Strategy {
    id: "union",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run,
    exact_work: Some(exact_work),
};

fn run(run: &mut StrategyRun) -> Recorded {
    run.start("parent", Role::Parents, |cell| cell)?;
    run.start("balls", Role::Counts, |_| 0)?;
    parts::join_all(run, Paths::Keep, |_, _, _| Ok(()))?;
    parts::count_all(run, |run, cell| parts::find(run, cell, Paths::Keep))
}

/// Makes the same finds, on shortcuts that remember how many links each one stands for.
fn exact_work(puzzle: &Puzzle, flow: &Flow) -> Work {
    let cells = 0..flow.next.len();
    let comparisons = cells.clone().map(|cell| puzzle.neighbours(cell).count() as u64).sum();
    let mut work = Work { units: comparisons, deepest: 0, complete: true };
    let mut shortcuts: Vec<(u32, u32)> = cells.clone().map(|cell| (cell as u32, 0)).collect();
    let mut find = |shortcuts: &mut [(u32, u32)], mut cell: u32| {
        let mut links = 0;
        while shortcuts[cell as usize].0 != cell {
            let (above, length) = shortcuts[cell as usize];
            let (further, more) = shortcuts[above as usize];
            shortcuts[cell as usize] = (further, length + more);
            (cell, links) = (further, links + length + more);
        }
        work.units += u64::from(links);
        work.deepest = work.deepest.max(links + 1);
        cell
    };
    for cell in cells.clone().filter(|&cell| !flow.is_root(cell)) {
        let old = find(&mut shortcuts, cell as u32);
        shortcuts[old as usize] = (find(&mut shortcuts, flow.next[cell]), 1);
    }
    for cell in cells {
        find(&mut shortcuts, cell as u32);
    }
    work
}
