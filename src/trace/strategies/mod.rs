//! One file per strategy, each the twin of a Python listing in `www/listings/`.
//! `docs/strategies.md` says how to add one.

mod carry;
mod compress;
mod in_place;
mod parts;
mod simulate;
mod sweep;
mod two_boards;
mod union;

use super::event::Event;
use super::recorder::{Outcome, Recorder};
use super::work::Work;
use crate::engine::flow::Flow;
use crate::model::error::Error;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

const ALL: [&Strategy; 7] = [
    &simulate::STRATEGY,
    &union::STRATEGY,
    &compress::STRATEGY,
    &carry::STRATEGY,
    &sweep::STRATEGY,
    &two_boards::STRATEGY,
    &in_place::STRATEGY,
];

pub struct Strategy {
    pub id: &'static str,
    pub problem: Problem,
    pub listing: &'static str,
    pub(super) run: fn(&mut Recorder) -> Outcome,
    /// How the listing's line for an event starts.
    line: fn(Event) -> &'static str,
    /// For a quadratic strategy: the same count as a run would give, without taking as long.
    pub(super) exact_work: Option<fn(&Puzzle, &Flow) -> Work>,
}

impl Strategy {
    pub fn suiting(puzzle: &Puzzle) -> impl Iterator<Item = &'static Self> {
        ALL.into_iter().filter(|strategy| strategy.problem == puzzle.problem())
    }

    pub fn named(id: &str, puzzle: &Puzzle) -> Result<&'static Self, Error> {
        Self::suiting(puzzle).find(|strategy| strategy.id == id).ok_or_else(|| {
            let ids: Vec<_> = Self::suiting(puzzle).map(|strategy| strategy.id).collect();
            Error::option("strategy", &format!("for this board, use one of {}", ids.join(", ")))
        })
    }

    /// Counted from 1; 0 if the listing has no such line, which a test rules out.
    pub fn line_of(&self, event: Event) -> usize {
        let wanted = if event == Event::Done { "print(" } else { (self.line)(event) };
        self.listing.lines().position(|line| line.trim().starts_with(wanted)).map_or(0, |at| at + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::trace::Trace;

    #[test]
    fn every_step_has_a_line_in_its_listing() {
        for strategy in ALL {
            let recipe =
                Recipe { problem: strategy.problem, ..Recipe::new(Shape::Terrain, 12, 12) };
            let puzzle = puzzle(&recipe).unwrap();
            let trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
            for event in (0..=trace.length()).map(|position| trace.event_at(position)) {
                assert_ne!(strategy.line_of(event), 0, "{}: {event:?}", strategy.id);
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
                        trace.event_at(at).cells(),
                        trace.event_at(at).is_mistake(),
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
