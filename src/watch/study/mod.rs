//! Settles what a program's arrays are, by what they hold on the control boards.
//!
//! A failing board tells little: on 2 × 2, four directions look like a flat array, and two positions
//! like a grid. An array gets a meaning only if it passes that meaning's test on the controls.

pub mod balls;
pub mod marbles;
pub mod rounds;

use super::layout::{Code, Layout};
use super::log::Value;
use super::run::TracedRun;
use super::table::{Change, step_that_makes};
use crate::model::options::Problem;
use crate::model::puzzle::Board;
use crate::trace::recording::memory::Role;

/// A recording has room for 64 arrays.
const MOST_ARRAYS: usize = 24;

/// One of the program's arrays, and what it means.
#[derive(Clone)]
pub struct Array {
    pub name: String,
    pub layout: Layout,
    pub role: Role,
    /// If its values name cells, this is how.
    pub code: Code,
    /// All its entries are filled with this at first.
    pub blank: Value,
    pub is_heights: bool,
}

#[derive(Clone, Default)]
pub struct Study {
    /// The most telling come first. Everything else names an array by its index here.
    pub arrays: Vec<Array>,
    pub balls: balls::Habits,
    pub marbles: marbles::Habits,
}

impl Array {
    pub fn new(name: &str, layout: Layout, role: Role) -> Self {
        Self {
            name: name.into(),
            layout,
            role,
            code: Code::PLAIN,
            blank: Value::Absent,
            is_heights: false,
        }
    }

    /// Gives the cell that a change points at.
    pub fn target(&self, change: &Change, board: &Board) -> Option<usize> {
        let is_filling = change.old == Value::Absent && change.new == self.blank;
        if is_filling {
            return None;
        }
        self.code.cell(change.new, board)
    }
}

impl Study {
    /// The controls are those of `boards::controls`, in order. The last ones may be missing.
    pub fn new(controls: &[TracedRun]) -> Self {
        let mut study = Self::default();
        let Some(first) = controls.first() else { return study };
        let heights = find_heights(first);
        match first.expected.puzzle().problem() {
            Problem::Balls => balls::settle(&mut study, controls, heights.as_ref()),
            Problem::Marbles => marbles::settle(&mut study, controls, heights.as_ref()),
        }
        study.add_other_arrays(first, heights.as_ref());
        study.arrays.extend(heights);
        study
    }

    pub fn heights(&self) -> Option<&Array> {
        self.arrays.iter().find(|array| array.is_heights)
    }

    pub fn arrays_of_counts(&self) -> impl Iterator<Item = usize> {
        (0..self.arrays.len()).filter(|&index| self.arrays[index].role == Role::Counts)
    }

    /// Gives what the program calls the first row and column.
    pub fn first_number(&self) -> i64 {
        let of_heights = self.heights().and_then(|heights| heights.layout.first());
        let of_any = self.arrays.iter().find_map(|array| array.layout.first());
        of_heights.or(of_any).unwrap_or(0)
    }

    fn has(&self, name: &str) -> bool {
        self.arrays.iter().any(|array| array.name == name)
    }

    fn has_room(&self) -> bool {
        self.arrays.len() < MOST_ARRAYS
    }

    /// These cover the board, so they can be drawn, but nothing is concluded from them.
    fn add_other_arrays(&mut self, run: &TracedRun, heights: Option<&Array>) {
        for (name, table) in run.log.names.iter().zip(&run.tables) {
            let is_heights = heights.is_some_and(|heights| heights.name == *name);
            if is_heights || self.has(name) || !self.has_room() {
                continue;
            }
            let layouts = table.layouts(run.expected.board());
            let Some(layout) = likeliest(&layouts, heights.map(|it| it.layout)) else { continue };
            let is_flag =
                |change: &Change| matches!(change.new, Value::Absent | Value::Number(0 | 1));
            let are_flags = run.changes(name, layout).iter().all(is_flag);
            let role = if are_flags { Role::Flags } else { Role::Numbers };
            self.arrays.push(Array::new(name, layout, role));
        }
    }
}

/// A program indexes its grids alike, so the layout of a known one is preferred.
fn likeliest(layouts: &[Layout], known: Option<Layout>) -> Option<Layout> {
    known.filter(|known| layouts.contains(known)).or(layouts.first().copied())
}

/// Of the arrays that come to hold every height, this is the one that is read most.
fn find_heights(run: &TracedRun) -> Option<Array> {
    let board = run.expected.board();
    let mut found = None;
    let mut most_reads = 0;
    for (number, name) in run.log.names.iter().enumerate() {
        let holds_heights = |&layout: &Layout| {
            step_that_makes(&run.changes(name, layout), &board.heights).is_some()
        };
        let Some(layout) = run.tables[number].layouts(board).into_iter().find(holds_heights) else {
            continue;
        };
        let reads = run.reads.iter().filter(|read| read.name == number).count();
        if reads >= most_reads {
            most_reads = reads;
            found = Some(Array { is_heights: true, ..Array::new(name, layout, Role::Numbers) });
        }
    }
    found
}
