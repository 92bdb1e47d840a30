//! Names a step of a trace by what the program is doing, so that the name outlives a change in the
//! numbering of steps. Links and storage hold these, so the phases' names must never change.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::trace::Trace;
use crate::trace::event::{Event, Phase};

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
        use Event::{Ask, Blocked, Glance, Look, MovesAgain};
        match event {
            Event::Start => Self::START,
            Event::Phase { phase, number } => Self::at(name_of(phase), number, None),
            Event::Done => Self::at("done", 0, None),
            // A tick scans the board twice, and a cell may have only one turn in a phase.
            Event::Collide { cell, .. } => Self::at("collide", self.number, Some(cell)),
            Event::Swap { .. } => Self::at("swap", self.number, None),
            Look { cell, .. }
            | Glance { ball: cell, .. }
            | Ask { cell }
            | Blocked { cell, .. }
            | MovesAgain { cell }
                if self.cell != Some(cell) =>
            {
                Self { cell: Some(cell), offset: 0, ..self }
            }
            _ => Self { offset: self.offset + 1, ..self },
        }
    }
}

fn name_of(phase: Phase) -> &'static str {
    match phase {
        Phase::Round => "round",
        Phase::Point => "point",
        Phase::Join => "join",
        Phase::Count => "count",
        Phase::Pour => "pour",
        Phase::Tick => "tick",
    }
}

impl Trace {
    pub(crate) fn bookmark(&self, position: usize) -> Bookmark {
        let position = position.min(self.length());
        let start = (0..=position).rfind(|&at| self.event_at(at).starts_phase()).unwrap_or(0);
        (start..=position).map(|at| self.event_at(at)).fold(Bookmark::START, Bookmark::then)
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
    use crate::trace::strategies::Strategy;

    #[test]
    fn every_step_of_every_strategy_is_found_again() {
        for (seed, problem) in (0..20).zip([Problem::Balls, Problem::Marbles].into_iter().cycle()) {
            let side = 1 + seed % 5;
            let recipe = Recipe { problem, seed, ..Recipe::new(Shape::Random, side, side) };
            let puzzle = puzzle(&recipe).unwrap();
            for strategy in Strategy::suiting(&puzzle) {
                let trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
                for at in 0..=trace.length() {
                    assert_eq!(trace.locate(&trace.bookmark(at)), at, "{} {seed}", strategy.id);
                }
            }
        }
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
