//! What the Explain view shows of a [`Trace`].

pub mod trees;

use serde::Serialize;
use tsify::Tsify;

use super::excerpt::window;
use crate::model::puzzle::Puzzle;
use crate::trace::bookmark::Bookmark;
use crate::trace::event::{Arrow, Event};
use crate::trace::listing::Listing;
use crate::trace::recording::memory::Role;
use crate::trace::{Call, Trace, TraceState};
use trees::TreeNode;

const MOST_MARKS: usize = 60;
/// For how many steps a replaced link lingers.
pub const GHOST_STEPS: usize = 4;

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    strategy: &'static str,
    is_wrong: bool,
    is_recursive: bool,
    /// Each with its file's extension.
    listings: Vec<(&'static str, String)>,
    length: usize,
    complete: bool,
    has_parents: bool,
    /// Where phases start. Of very many, an even sample.
    phases: Vec<(usize, Event)>,
    first_mistake: Option<usize>,
}

/// What holds at one step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepFacts {
    position: usize,
    bookmark: Bookmark,
    state: TraceState,
    /// The lit line of each listing.
    lines: Vec<Option<usize>>,
    /// The call that the main program made, however many are open above it.
    outermost: Option<Call>,
    /// The cell of this step, or of the last one that had a cell.
    current: usize,
    /// The cell that the step is about and the one it leads to, each as `[cell, height]`.
    focus: Option<[(u32, i32); 2]>,
    /// Where the arrays are per ball, the ball that the step is about.
    ball: Option<u32>,
    arrow: Option<Arrow>,
    /// The neighbours being compared.
    compared: Vec<usize>,
    /// Several of them are as good as the one that was chosen.
    is_tied: bool,
    /// Links just replaced: `[cell, old parent, steps ago]`.
    ghosts: Vec<(u32, u32, usize)>,
    excerpt: Excerpt,
    trees: Vec<TreeNode>,
    /// Balls or marbles counted so far.
    total: u32,
}

/// The part of the arrays around the selected or current cell, and the entries just changed.
#[derive(Serialize, Tsify)]
pub struct Excerpt {
    cells: Vec<usize>,
    arrays: Vec<ArrayPart>,
}

#[derive(Serialize, Tsify)]
pub struct ArrayPart {
    /// Empty for one that the listing does not have.
    name: String,
    role: Role,
    /// One for each of the excerpt's cells.
    values: Vec<u32>,
    /// Those of them that this step changed.
    changed: Vec<usize>,
}

impl Trace {
    pub(crate) fn outline(&self) -> Outline {
        let phases = || (1..=self.length()).filter(|&at| self.event_at(at).starts_phase());
        let stride = phases().count().div_ceil(MOST_MARKS).max(1);
        Outline {
            strategy: self.strategy.id,
            is_wrong: self.strategy.is_wrong,
            is_recursive: self.strategy.is_recursive,
            listings: Listing::all_of(self.strategy.id)
                .map(|it| (it.language, it.text()))
                .collect(),
            length: self.length(),
            complete: self.complete(),
            has_parents: !self.array(Role::Parents).is_empty(),
            phases: phases().step_by(stride).map(|at| (at, self.event_at(at))).collect(),
            first_mistake: (1..=self.length()).find(|&at| self.event_at(at).meaning().is_mistake),
        }
    }

    /// `columns` entries fit in the strip of arrays, and `levels` nodes above each other in a tree.
    pub(crate) fn facts(
        &self,
        puzzle: &Puzzle,
        selected: Option<usize>,
        columns: usize,
        levels: usize,
    ) -> StepFacts {
        let (heights, state) = (&puzzle.board.heights, self.state());
        let meaning = state.event.meaning();
        let recent =
            || (0..=self.position()).rev().take(GHOST_STEPS).map(|at| self.event_at(at).meaning());
        let current = recent().find_map(|step| step.cells).map_or(0, |(cell, _)| cell as usize);
        let entry = meaning.ball.map_or(current, |ball| ball as usize);
        let middle = selected.filter(|&cell| cell < heights.len()).unwrap_or(entry);
        let ghosts = recent()
            .zip(0..)
            .filter_map(|(step, age)| step.old_link.map(|(cell, old)| (cell, old, age)));
        let focus =
            meaning.cells.map(|(cell, next)| [cell, next].map(|it| (it, heights[it as usize])));
        let compared: Vec<_> = puzzle.neighbours(current).filter(|_| meaning.compares).collect();
        let is_best = |&&cell: &&usize| focus.is_some_and(|[_, (_, best)]| heights[cell] == best);
        StepFacts {
            position: self.position(),
            bookmark: self.bookmark(self.position()),
            lines: Listing::all_of(self.strategy.id).map(|it| it.line_of(meaning.anchor)).collect(),
            outermost: self.recording.frames().last().map(Call::from),
            current,
            focus,
            ball: meaning.ball,
            arrow: meaning.arrow,
            is_tied: compared.iter().filter(is_best).count() > 1,
            compared,
            ghosts: ghosts.collect(),
            excerpt: self.excerpt(self.strip(middle, columns, heights.len())),
            trees: trees::around(
                self.array(Role::Parents),
                puzzle.board.cols,
                middle,
                levels.max(2),
            ),
            total: self.array(Role::Counts).iter().sum(),
            state,
        }
    }

    /// A run of entries around `middle`, which gives way to those that the step changed.
    fn strip(&self, middle: usize, columns: usize, length: usize) -> Vec<usize> {
        let is_listed = |id| !self.recording.memory()[id].name.is_empty();
        let changed = self.recording.changes().filter(|&(id, _)| is_listed(id));
        let changed: Vec<_> = changed.take(columns).collect();
        let with_room = |room| {
            let mut cells: Vec<_> = window(middle, room, length).collect();
            cells.extend(changed.iter().map(|&(_, cell)| cell));
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let fitting = (1..=columns).rev().map(with_room).find(|cells| cells.len() <= columns);
        fitting.unwrap_or_else(|| window(middle, columns, length).collect())
    }

    fn excerpt(&self, cells: Vec<usize>) -> Excerpt {
        let arrays = self.recording.memory().shown().map(|(id, array)| ArrayPart {
            name: array.name.clone(),
            role: array.role,
            values: cells.iter().map(|&cell| array.values[cell]).collect(),
            changed: self
                .recording
                .changes()
                .filter(|(array, cell)| *array == id && cells.contains(cell))
                .map(|(_, cell)| cell)
                .collect(),
        });
        Excerpt { arrays: arrays.collect(), cells }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::flow::Flow;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::model::options::Problem;
    use crate::trace::Trace;
    use crate::trace::strategies::Strategy;

    #[test]
    fn the_strip_holds_every_entry_that_a_step_changes() {
        let puzzle = puzzle(&Recipe::new(Shape::Terrain, 6, 7)).unwrap();
        for strategy in Strategy::all_for(Problem::Balls) {
            let mut trace = Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
            let listed = |trace: &Trace| -> Vec<Vec<u32>> {
                let arrays = trace.recording.memory().shown().map(|(_, array)| array);
                arrays.filter(|it| !it.name.is_empty()).map(|it| it.values.clone()).collect()
            };
            let mut before = listed(&trace);
            while trace.step() {
                let (now, excerpt) = (listed(&trace), trace.facts(&puzzle, Some(20), 5, 5).excerpt);
                assert!(excerpt.cells.len() == 5 && excerpt.cells.contains(&20));
                for ((old, new), shown) in before.iter().zip(&now).zip(excerpt.arrays) {
                    let mut marked = shown.changed;
                    marked.sort_unstable();
                    assert_eq!(marked, Vec::from_iter((0..42).filter(|&at| old[at] != new[at])));
                }
                before = now;
            }
        }
    }
}
