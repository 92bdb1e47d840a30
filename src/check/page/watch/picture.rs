//! What is drawn of one array of a watched program, at one step.

use serde::Serialize;
use tsify::Tsify;

use crate::check::locate::Watch;
use crate::check::locate::log::Value;
use crate::check::locate::record::{CURRENT_CELL, VALUE_WORDS};
use crate::check::locate::table::during;
use crate::model::options::Problem;
use crate::trace::recording::memory::Role;
use crate::views::explain::trees::{self, TreeNode};

/// The path is drawn through the cells of this many of the innermost calls.
const LONGEST_PATH: usize = 2500;
const NO_PARENT: i32 = -1;

#[derive(Default, Serialize, Tsify)]
pub struct WatchPicture {
    counts: Vec<i32>,
    /// A cell with no parent has -1.
    parents: Vec<i32>,
    labels: Vec<String>,
    trees: Vec<TreeNode>,
    /// This step changed these cells. Each comes with the cell that it pointed at, or else itself.
    changed: Vec<(usize, usize)>,
    /// The program is working on this cell.
    cell: Option<usize>,
    /// The open calls began with these cells, innermost first.
    path: Vec<u32>,
    /// The right counts at the end of this tick, or at the very end if there are no ticks.
    right: Vec<i32>,
    /// The right counts before this tick.
    before: Vec<i32>,
    tick: Option<u32>,
}

impl Watch {
    /// With no array, the picture is of the visits. `levels` nodes fit above each other in a tree.
    pub fn picture(&self, array: Option<usize>, role: Role, levels: usize) -> WatchPicture {
        let mut picture = self.background();
        let memory = self.recording.memory();
        let Some(index) = array.filter(|&index| index < self.changes.len()) else {
            let visits = &memory[self.places.visits].values;
            picture.counts = visits.iter().map(|&visits| visits as i32).collect();
            return picture;
        };
        let words = &memory[self.places.arrays[index]].values;
        let values = words.chunks(VALUE_WORDS).map(Value::restored);
        picture.changed = self.changed_cells(index);
        match role {
            Role::Parents => {
                picture.parents = self.parents(index);
                let forest = as_forest(&picture.parents);
                let anchor = picture.cell.unwrap_or(0);
                picture.trees =
                    trees::around(&forest, self.run.expected.board().cols, anchor, levels);
            }
            Role::Numbers => {
                picture.labels = values.map(|value| self.run.log.text(value)).collect()
            }
            _ => picture.counts = values.map(Value::count).collect(),
        }
        picture
    }

    /// Fills in what is the same for every array.
    fn background(&self) -> WatchPicture {
        let memory = self.recording.memory();
        // The recording keeps a cell as its number plus 1, and no cell as 0.
        let as_cell = |&kept: &u32| kept.checked_sub(1);
        let cell_at_depth = memory[self.places.path].values.iter();
        let of_open_calls = cell_at_depth.take(self.depth() as usize + 1).skip(1);
        let cell = as_cell(&memory[self.places.now].values[CURRENT_CELL]);
        let mut picture = WatchPicture {
            cell: cell.map(|cell| cell as usize),
            path: of_open_calls.rev().take(LONGEST_PATH).filter_map(as_cell).collect(),
            ..WatchPicture::default()
        };
        if self.run.expected.puzzle().problem() == Problem::Balls {
            picture.right = self.run.expected.final_counts();
            return picture;
        }
        let tick = self.tick();
        picture.tick = Some(tick);
        picture.right = self.run.expected.counts_at(tick);
        if tick > 0 {
            picture.before = self.run.expected.counts_at(tick - 1);
        }
        picture
    }

    fn changed_cells(&self, index: usize) -> Vec<(usize, usize)> {
        let array = &self.analysis.arrays[index];
        let mut changed = Vec::new();
        for change in self.changes_in_this_step(index) {
            let mut old_target = None;
            if change.old != array.blank {
                old_target = array.code.cell(change.old, self.run.expected.board());
            }
            changed.push((change.cell, old_target.unwrap_or(change.cell)));
        }
        changed
    }

    /// A blank entry may look like a cell, so the parents are read from the changes so far.
    fn parents(&self, index: usize) -> Vec<i32> {
        let array = &self.analysis.arrays[index];
        let mut parents = vec![NO_PARENT; self.run.expected.cells()];
        for change in during(&self.changes[index], 0..self.recording.position() + 1) {
            let parent = array.target(change, self.run.expected.board());
            parents[change.cell] = parent.map_or(NO_PARENT, |parent| parent as i32);
        }
        parents
    }
}

/// A cell with no parent is a root, and so is one cell of each cycle that a faulty program made.
fn as_forest(parents: &[i32]) -> Vec<u32> {
    let mut forest = Vec::with_capacity(parents.len());
    for (cell, &parent) in parents.iter().enumerate() {
        forest.push(if parent == NO_PARENT { cell as u32 } else { parent as u32 });
    }
    let mut reached_from = vec![None; forest.len()];
    for start in 0..forest.len() {
        let mut cell = start;
        while reached_from[cell].is_none() {
            reached_from[cell] = Some(start);
            cell = forest[cell] as usize;
        }
        let has_closed_a_cycle = reached_from[cell] == Some(start);
        if has_closed_a_cycle {
            forest[cell] = cell as u32;
        }
    }
    forest
}
