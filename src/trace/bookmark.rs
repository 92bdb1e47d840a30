//! Names a step of a trace by what the program is doing, so that the name outlives a change in the
//! numbering of steps. Links and storage hold these.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::trace::Trace;
use crate::trace::event::{Begins, Event};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Bookmark {
    phase: Cow<'static, str>,
    /// Of the round or the tick.
    number: u32,
    /// Whose turn it is in the phase's main loop.
    cell: Option<u32>,
    /// Steps since that turn, or the phase, began.
    offset: usize,
}

impl Bookmark {
    const START: Self = Self::at("start", 0, None);

    const fn at(phase: &'static str, number: u32, cell: Option<u32>) -> Self {
        Self { phase: Cow::Borrowed(phase), number, cell, offset: 0 }
    }

    fn then(self, event: Event) -> Self {
        match event.meaning().begins {
            Begins::Phase(phase, number) => Self::at(phase, number, None),
            Begins::Part(part, cell) => Self::at(part, self.number, cell),
            Begins::Turn(cell) if self.cell != Some(cell) => {
                Self { cell: Some(cell), offset: 0, ..self }
            }
            Begins::Turn(_) | Begins::Nothing => Self { offset: self.offset + 1, ..self },
        }
    }
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Cell,
    Phase,
}

impl Trace {
    pub(crate) fn bookmark(&self, position: usize) -> Bookmark {
        let position = position.min(self.length());
        let start = (0..=position).rfind(|&at| self.event_at(at).starts_phase()).unwrap_or(0);
        (start..=position).map(|at| self.event_at(at)).fold(Bookmark::START, Bookmark::then)
    }

    /// The position of the next landmark after `from`, or else the end.
    pub(crate) fn next_landmark(&self, from: usize, landmark: Landmark) -> usize {
        let mut mark = self.bookmark(from);
        let is_landmark = |&at: &usize| {
            mark = mark.clone().then(self.event_at(at));
            let starts_turn = mark.cell.is_some() && mark.offset == 0;
            self.event_at(at).starts_phase() || (starts_turn && matches!(landmark, Landmark::Cell))
        };
        (from + 1..self.length()).find(is_landmark).unwrap_or(self.length())
    }

    /// The step itself; or else the last of its cell's turn, the start of its phase, or the end.
    pub(crate) fn locate(&self, wanted: &Bookmark) -> usize {
        let (mut mark, mut found) = (Bookmark::START, None);
        for at in 0..=self.length() {
            mark = mark.then(self.event_at(at));
            let is_in_phase = mark.number == wanted.number && mark.phase == wanted.phase;
            let is_nearer = mark.cell == wanted.cell && mark.offset <= wanted.offset;
            if is_in_phase && (is_nearer || found.is_none()) {
                found = Some(at);
            }
        }
        found.unwrap_or(self.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::flow::Flow;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::model::options::{Options, Problem};
    use crate::trace::event::Phase;
    use crate::trace::strategies::Strategy;

    #[test]
    fn every_step_of_every_strategy_is_found_again() {
        for (seed, problem) in (0..20).zip([Problem::Balls, Problem::Marbles].into_iter().cycle()) {
            let side = 1 + seed % 5;
            let recipe = Recipe { problem, seed, ..Recipe::new(Shape::Random, side, side) };
            let puzzle = puzzle(&recipe).unwrap();
            for strategy in Strategy::all_for(problem) {
                let trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
                for at in 0..=trace.length() {
                    assert_eq!(trace.locate(&trace.bookmark(at)), at, "{} {seed}", strategy.id);
                }
            }
        }
    }

    #[test]
    fn the_next_cell_is_where_its_bookmark_begins() {
        let board = "2 1 1\n1 2\n1 3\n1 1\n";
        let trace = Trace::new(board, "in-place", &Options::default()).unwrap();
        let next = |&from: &usize| Some(trace.next_landmark(from, Landmark::Cell));
        let stops = std::iter::successors(Some(1), next).skip(1).take(3);
        assert_eq!(
            stops.map(|at| trace.event_at(at)).collect::<Vec<_>>(),
            [
                Event::Look { cell: 0, next: 1 },
                Event::MovesAgain { cell: 1 },
                Event::MovesAgain { cell: 3 }
            ]
        );
    }

    #[test]
    fn a_step_that_is_gone_gives_the_nearest_that_is_left() {
        let trace = Trace::new("1 3\n3 2 1\n", "compress", &Options::default()).unwrap();
        let event = |phase, cell, offset| {
            trace.event_at(trace.locate(&Bookmark { offset, ..Bookmark::at(phase, 1, cell) }))
        };
        assert_eq!(event("count", Some(1), 0), Event::Ask { cell: 1 });
        assert_eq!(event("count", Some(1), 99), Event::Count { cell: 1, root: 2, balls: 2 });
        assert_eq!(event("count", Some(7), 0), Event::Phase { phase: Phase::Count, number: 1 });
        assert_eq!(event("join", None, 0), Event::Done);
    }
}
