//! What the Explain view shows of a [`Trace`].

mod trees;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::excerpt::{square, window};
use crate::engine::simulation::Simulation;
use crate::trace::bookmark::Bookmark;
use crate::trace::event::Event;
use crate::trace::memory::Array;
use crate::trace::{Trace, TraceState};
use trees::TreeNode;

const MOST_MARKS: usize = 60;
/// For how many steps a replaced link lingers.
const GHOST_STEPS: usize = 4;
/// Cells each way in the excerpt of a marble board.
const EXCERPT_SIDE: usize = 7;

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    strategy: &'static str,
    listing: &'static str,
    length: usize,
    complete: bool,
    has_parents: bool,
    /// Where phases start. Of very many, an even sample.
    phases: Vec<(usize, Event)>,
    first_mistake: Option<usize>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Cell,
    Phase,
}

/// What holds at one step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepFacts {
    position: usize,
    bookmark: Bookmark,
    state: TraceState,
    /// The cell of this step, or of the last one that had a cell.
    current: usize,
    /// The cell that the step is about and the one it leads to, each as `[cell, height]`.
    focus: Option<[(u32, i32); 2]>,
    /// The neighbours being compared, likewise.
    compared: Vec<(usize, i32)>,
    /// Links just replaced: `[cell, old parent, steps ago]`.
    ghosts: Vec<(u32, u32, usize)>,
    /// The part of the arrays around the selected or current cell.
    excerpt: Vec<Slot>,
    trees: Vec<TreeNode>,
    /// Balls or marbles counted so far.
    total: u32,
}

#[derive(Serialize, Tsify)]
pub struct Slot {
    cell: usize,
    parent: Option<u32>,
    balls: u32,
    spare: Option<u32>,
}

impl Trace {
    pub(crate) fn outline(&self) -> Outline {
        let phases = || (1..=self.length()).filter(|&at| self.event_at(at).starts_phase());
        let stride = phases().count().div_ceil(MOST_MARKS).max(1);
        Outline {
            strategy: self.strategy.id,
            listing: self.strategy.listing,
            length: self.length(),
            complete: self.complete(),
            has_parents: !self.memory[Array::Parent].is_empty(),
            phases: phases().step_by(stride).map(|at| (at, self.event_at(at))).collect(),
            first_mistake: (1..=self.length()).find(|&at| self.event_at(at).is_mistake()),
        }
    }

    /// The position of the next landmark after `from`, or else the end.
    pub(crate) fn next_landmark(&self, from: usize, landmark: Landmark) -> usize {
        let is_landmark = |event: Event| match landmark {
            Landmark::Cell => event.starts_cell() || event.starts_phase(),
            Landmark::Phase => event.starts_phase(),
        };
        (from + 1..self.length())
            .find(|&at| is_landmark(self.event_at(at)))
            .unwrap_or(self.length())
    }

    /// `columns` is how many cells fit side by side in the trees and in the array.
    pub(crate) fn facts(
        &self,
        simulation: &Simulation,
        selected: Option<usize>,
        columns: usize,
    ) -> StepFacts {
        let (puzzle, state) = (&simulation.puzzle, self.state());
        let heights = &puzzle.board.heights;
        let recent = || (0..=self.position()).rev().take(GHOST_STEPS).map(|at| self.event_at(at));
        let current = recent().find_map(Event::cells).map_or(0, |(cell, _)| cell as usize);
        let anchor = selected.filter(|&cell| cell < heights.len()).unwrap_or(current);
        let ghost = |(age, event)| match event {
            Event::Rewire { cell, old, .. } => Some((cell, old, age)),
            _ => None,
        };
        let with_height = |cell: u32| (cell, heights[cell as usize]);
        StepFacts {
            position: self.position(),
            bookmark: self.bookmark(self.position()),
            current,
            focus: state.event.cells().map(|(cell, next)| [cell, next].map(with_height)),
            compared: match state.event {
                Event::Look { cell, .. } | Event::Glance { cell, .. } => {
                    puzzle.neighbours(cell as usize).map(|cell| (cell, heights[cell])).collect()
                }
                _ => Vec::new(),
            },
            ghosts: recent().enumerate().filter_map(ghost).collect(),
            excerpt: self.excerpt(simulation.cols(), anchor, columns),
            trees: trees::around(&self.memory[Array::Parent], simulation.cols(), anchor, columns),
            total: self.memory[Array::Balls].iter().sum(),
            state,
        }
    }

    /// A run of the arrays for balls, and a square of the boards for marbles.
    fn excerpt(&self, cols: usize, anchor: usize, columns: usize) -> Vec<Slot> {
        let memory = &self.memory;
        let slot = |cell: usize| Slot {
            cell,
            parent: memory[Array::Parent].get(cell).copied(),
            balls: memory[Array::Balls][cell],
            spare: memory[Array::Spare].get(cell).copied(),
        };
        if memory[Array::Spare].is_empty() {
            return window(anchor, columns, memory[Array::Balls].len()).map(slot).collect();
        }
        square(anchor, EXCERPT_SIDE, cols, cols).map(slot).collect()
    }
}
