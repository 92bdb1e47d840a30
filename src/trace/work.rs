//! How much work a strategy does. One unit is one comparison or one link followed.

use super::recording::recorder::{Purpose, Recorder};
use super::run::{MOST_WORK, StrategyRun};
use super::strategies::Strategy;
use crate::engine::flow::Flow;
use crate::model::puzzle::Puzzle;

#[derive(Debug, PartialEq)]
pub struct Work {
    /// Below 2⁵³ for every board, so JavaScript holds it exactly.
    pub units: u64,
    pub deepest: u32,
    /// If false, the run takes more than `units`, and may go deeper than `deepest`.
    pub complete: bool,
}

pub fn work(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> Work {
    match strategy.exact_work {
        Some(exact_work) => exact_work(puzzle, flow),
        None => by_running(puzzle, flow, strategy),
    }
}

fn by_running(puzzle: &Puzzle, flow: &Flow, strategy: &Strategy) -> Work {
    let run = StrategyRun::of(strategy, puzzle, flow, Recorder::new(Purpose::Measure));
    let (counters, complete) = (run.counters(), run.complete);
    let units = counters.comparisons.saturating_add(counters.links_followed).min(MOST_WORK).into();
    Work { units, deepest: counters.deepest, complete }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};

    fn on(recipe: Recipe, id: &str, count: fn(&Puzzle, &Flow, &Strategy) -> Work) -> Work {
        let puzzle = puzzle(&recipe).unwrap();
        count(&puzzle, &Flow::new(&puzzle), Strategy::named(id, &puzzle).unwrap())
    }

    #[test]
    fn the_quick_counts_equal_running_the_strategy() {
        for shape in [Shape::Random, Shape::Terrain, Shape::Snake, Shape::Spiral, Shape::Pits] {
            for (rows, cols) in [(1, 1), (1, 9), (7, 2), (13, 16)] {
                for (id, flip) in [("simulate", false), ("union", false), ("union", true)] {
                    let recipe = Recipe { flip, ..Recipe::new(shape, rows, cols) };
                    assert_eq!(on(recipe, id, work), on(recipe, id, by_running));
                }
            }
        }
    }

    #[test]
    fn a_count_stops_at_its_budget() {
        let endless = Recipe {
            problem: crate::Problem::Marbles,
            ticks: Some(1_000_000_000),
            ..Recipe::new(Shape::Random, 40, 40)
        };
        assert_eq!(
            on(endless, "two-boards", work),
            Work { units: 100_000_000, deepest: 0, complete: false }
        );
    }

    #[test]
    fn counts_match_a_count_made_on_paper() {
        // 4 3 2 1: one look at every cell is 6 comparisons.
        let slope = Recipe { flip: true, ..Recipe::new(Shape::Ramp, 1, 4) };
        let expected = |units, deepest| Work { units, deepest, complete: true };
        assert_eq!(on(slope, "union", work), expected(6 + 3 + 2 + 1, 4));
        assert_eq!(on(slope, "compress", work), expected(6 + 3 + 1 + 1, 4));
        assert_eq!(on(slope, "carry", work), expected(6, 1));
        assert_eq!(on(slope, "simulate", work), expected(6 + 6 + 5 + 4, 0));
    }
}
