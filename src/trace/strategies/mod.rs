//! One folder per strategy, with its listings and their twin in Rust.
//! `docs/architecture.md` says how to add one.

mod carry;
mod compress;
mod in_place;
mod iterative;
mod memo;
pub(super) mod parts;
mod simulate;
mod sweep;
mod two_boards;
mod union;

use super::listing::{Listing, PYTHON};
use super::recording::recorder::Recorded;
use super::run::StrategyRun;
use super::work::Work;
use crate::engine::flow::Flow;
use crate::model::error::Error;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

const ALL: &[&Strategy] = &[
    &simulate::STRATEGY,
    &union::STRATEGY,
    &compress::STRATEGY,
    &carry::STRATEGY,
    &sweep::STRATEGY,
    &memo::STRATEGY,
    &iterative::STRATEGY,
    &two_boards::STRATEGY,
    &in_place::STRATEGY,
];

pub struct Strategy {
    pub id: &'static str,
    pub problem: Problem,
    /// It shows a mistake, on purpose.
    pub is_wrong: bool,
    /// Its listing calls itself.
    pub is_recursive: bool,
    pub(super) run: fn(&mut StrategyRun) -> Recorded,
    /// For a quadratic strategy: the same count as a run would give, without taking as long.
    pub(super) exact_work: Option<fn(&Puzzle, &Flow) -> Work>,
}

impl Strategy {
    pub fn all_for(problem: Problem) -> impl Iterator<Item = &'static Self> {
        ALL.iter().copied().filter(move |strategy| strategy.problem == problem)
    }

    pub fn named(id: &str, puzzle: &Puzzle) -> Result<&'static Self, Error> {
        Self::all_for(puzzle.problem()).find(|strategy| strategy.id == id).ok_or_else(|| {
            let ids: Vec<_> = Self::all_for(puzzle.problem()).map(|strategy| strategy.id).collect();
            Error::option("strategy", format!("for this board, use one of {}", ids.join(", ")))
        })
    }

    /// A test makes sure that there is one.
    pub fn listing(&self) -> Option<&'static Listing> {
        Listing::all_of(self.id).find(|listing| listing.language == PYTHON)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::trace::Trace;
    use crate::trace::event::Event;

    #[test]
    fn every_step_has_its_own_anchor_in_every_listing() {
        for strategy in ALL {
            let languages: Vec<_> = Listing::all_of(strategy.id).map(|it| it.language).collect();
            assert_eq!(languages, ["cpp", "java", "js", "py"], "{}", strategy.id);
            let mut anchors = std::collections::BTreeSet::new();
            for &shape in Shape::all_for(strategy.problem) {
                let recipe = Recipe { problem: strategy.problem, ..Recipe::new(shape, 12, 12) };
                let puzzle = puzzle(&recipe).unwrap();
                let trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
                anchors.extend((0..=trace.length()).map(|at| trace.event_at(at).meaning().anchor));
            }
            for listing in Listing::all_of(strategy.id) {
                let lacking: Vec<_> =
                    anchors.iter().filter(|it| listing.line_of(it).is_none()).collect();
                assert!(lacking.is_empty(), "{}.{}: {lacking:?}", strategy.id, listing.language);
            }
        }
    }

    #[test]
    fn in_place_keeps_up_with_two_boards_until_its_first_mistake() {
        let mut boards_with_a_mistake = 0;
        for seed in 0..200 {
            let marbles = Some(1 + seed % 5);
            let recipe = Recipe {
                problem: Problem::Marbles,
                seed,
                marbles,
                ticks: Some(1),
                ..Recipe::new(Shape::Random, 4, 4)
            };
            let puzzle = puzzle(&recipe).unwrap();
            let [right, wrong] = [&two_boards::STRATEGY, &in_place::STRATEGY].map(|strategy| {
                let trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
                // A move's count is of a different board in each, so only its cells are compared.
                let action = |at| {
                    (
                        std::mem::discriminant(&trace.event_at(at)),
                        trace.event_at(at).meaning().cells,
                        trace.event_at(at).meaning().is_mistake,
                    )
                };
                let is_swap = |&at: &usize| matches!(trace.event_at(at), Event::Swap { .. });
                (0..=trace.length()).filter(|at| !is_swap(at)).map(action).collect::<Vec<_>>()
            });
            let first_mistake = wrong.iter().position(|action| action.2);
            assert_eq!(
                right.iter().zip(&wrong).position(|(one, other)| one != other),
                first_mistake
            );
            boards_with_a_mistake += usize::from(first_mistake.is_some());
        }
        assert!((20..195).contains(&boards_with_a_mistake));
    }
}
