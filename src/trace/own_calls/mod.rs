//! Calls of `find` and `union` that the user makes, from any step of a trace.

use serde::Deserialize;
use tsify::Tsify;

use super::Trace;
use super::event::Event;
use super::listing::Listing;
use super::recording::memory::Role;
use super::recording::recorder::{Purpose, Recorded, Recorder};
use super::run::StrategyRun;
use super::strategies::Strategy;
use super::strategies::parts::{Paths, find};
use crate::engine::flow::Flow;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// The calls belong to no strategy, so they have listings of their own.
const OWN_CALLS: Strategy = Strategy {
    id: "own-calls",
    problem: Problem::Balls,
    is_wrong: false,
    is_recursive: true,
    run: |_| Ok(()),
    exact_work: None,
};

pub(super) const LISTINGS: &[Listing] = &[
    Listing { folder: "own_calls", language: "cpp", source: include_str!("listing.cpp.txt") },
    Listing { folder: "own_calls", language: "java", source: include_str!("listing.java.txt") },
    Listing { folder: "own_calls", language: "js", source: include_str!("listing.js.txt") },
    Listing { folder: "own_calls", language: "py", source: include_str!("listing.py.txt") },
];

/// A cell, whether to compress, and for `union` the other cell.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct OwnCall(pub u32, pub bool, pub Option<u32>);

impl Trace {
    /// A new trace, which starts from this one's arrays as they are now.
    pub(crate) fn after_calls(&self, puzzle: &Puzzle, flow: &Flow, calls: &[OwnCall]) -> Self {
        let mut run = StrategyRun::new(puzzle, flow, Recorder::new(Purpose::Record));
        let (parents, balls) = (self.parents(), self.array(Role::Counts));
        let complete = (run.start("parent", Role::Parents, |cell| parents[cell as usize]))
            .and_then(|()| run.start("balls", Role::Counts, |cell| balls[cell as usize]))
            .and_then(|()| calls.iter().try_for_each(|&call| make(&mut run, call)))
            .is_ok();
        let recording = run.recorder.finish(complete);
        Self { strategy: &OWN_CALLS, recording, counters: run.counters }
    }

    /// Gives the step at which each of the user's calls ended, and its result. Other traces have none.
    pub(crate) fn own_results(&self) -> Vec<(usize, Event)> {
        let mut results = Vec::new();
        if self.strategy.id != OWN_CALLS.id {
            return results;
        }
        for step in 1..=self.length() {
            let event = self.event_at(step);
            if matches!(event, Event::Answer { .. } | Event::Hang { .. } | Event::Joined { .. }) {
                results.push((step, event));
            }
        }
        results
    }
}

fn make(run: &mut StrategyRun, OwnCall(cell, compresses, other): OwnCall) -> Recorded {
    let paths = if compresses { Paths::Compress } else { Paths::Keep };
    match other {
        _ if !run.cells().contains(&cell.max(other.unwrap_or(0))) => Ok(()),
        None => {
            let before = run.counters();
            let root = find(run, cell, paths)?;
            let links = run.counters().links_followed - before.links_followed;
            let rewired = run.counters().links_rewritten - before.links_rewritten;
            run.report(Event::Answer { cell, root, links, rewired })
        }
        Some(next) => {
            run.recorder.call("union", &[cell, next]);
            let (old, root) = (find(run, cell, paths)?, find(run, next, paths)?);
            run.link(old, root);
            let event = if old == root {
                Event::Joined { cell, next }
            } else {
                Event::Hang { cell: old, root }
            };
            run.report(event)?;
            run.recorder.leave();
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};

    #[test]
    fn any_calls_from_any_step_do_what_a_plain_union_find_does() {
        fn find(parent: &mut [u32], cell: u32, compresses: bool) -> u32 {
            let above = parent[cell as usize];
            let root = if above == cell { cell } else { find(parent, above, compresses) };
            parent[cell as usize] = if compresses { root } else { above };
            root
        }
        let puzzle = puzzle(&Recipe::new(Shape::Spiral, 5, 5)).unwrap();
        let (flow, mut dice) = (Flow::new(&puzzle), Dice::new(1));
        let mut trace = Trace::record(&puzzle, &flow, Strategy::named("union", &puzzle).unwrap());
        for _ in 0..100 {
            trace.seek(dice.below(trace.length()));
            let (mut parent, mut calls) = (trace.parents(), Vec::new());
            for _ in 0..6 {
                let [cell, other] = [(); 2].map(|()| dice.below(25) as u32);
                let (compresses, joins) = (dice.below(2) == 0, dice.below(2) == 0);
                calls.push(OwnCall(cell, compresses, joins.then_some(other)));
                let root = find(&mut parent, cell, compresses);
                if joins {
                    parent[root as usize] = find(&mut parent, other, compresses);
                }
            }
            let mut own = trace.after_calls(&puzzle, &flow, &calls);
            for step in 0..=own.length() {
                let anchor = own.event_at(step).meaning().anchor;
                assert!(
                    LISTINGS.iter().all(|listing| listing.line_of(anchor).is_some()),
                    "{anchor}"
                );
            }
            assert_eq!(own.own_results().len(), calls.len());
            own.seek(usize::MAX);
            assert_eq!(own.parents(), parent);
        }
    }
}
