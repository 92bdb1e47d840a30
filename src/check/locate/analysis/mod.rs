//! Works out what a program's arrays are, by what they hold on the control boards.
//!
//! A failing board tells little: on 2 × 2, four directions look like a flat array, and two positions
//! like a grid. An array gets a meaning only if it passes that meaning's test on the controls.

pub mod balls;
pub mod marbles;
pub mod rounds;

use super::indexing::{Encoding, Indexing};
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
pub struct UserArray {
    pub name: String,
    pub indexing: Indexing,
    pub role: Role,
    /// If its values name cells, this is how.
    pub code: Encoding,
    /// All its entries are filled with this at first.
    pub blank: Value,
    pub is_heights: bool,
}

#[derive(Clone, Default)]
pub struct Analysis {
    /// The most telling come first. Everything else names an array by its index here.
    pub arrays: Vec<UserArray>,
    pub balls: balls::BallsPatterns,
    pub marbles: marbles::MarblesPatterns,
}

impl UserArray {
    pub fn new(name: &str, indexing: Indexing, role: Role) -> Self {
        Self {
            name: name.into(),
            indexing,
            role,
            code: Encoding::PLAIN,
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

impl Analysis {
    /// The controls are those of `boards::controls`, in order. The last ones may be missing.
    pub fn new(controls: &[TracedRun]) -> Self {
        let mut analysis = Self::default();
        let Some(first) = controls.first() else { return analysis };
        let heights = find_heights(first);
        match first.expected.puzzle().problem() {
            Problem::Balls => balls::analyse(&mut analysis, controls, heights.as_ref()),
            Problem::Marbles => marbles::analyse(&mut analysis, controls, heights.as_ref()),
        }
        analysis.add_other_arrays(first, heights.as_ref());
        analysis.arrays.extend(heights);
        analysis
    }

    pub fn heights(&self) -> Option<&UserArray> {
        self.arrays.iter().find(|array| array.is_heights)
    }

    pub fn arrays_of_counts(&self) -> impl Iterator<Item = usize> {
        (0..self.arrays.len()).filter(|&index| self.arrays[index].role == Role::Counts)
    }

    /// Gives what the program calls the first row and column.
    pub fn first_number(&self) -> i64 {
        let of_heights = self.heights().and_then(|heights| heights.indexing.first());
        let of_any = self.arrays.iter().find_map(|array| array.indexing.first());
        of_heights.or(of_any).unwrap_or(0)
    }

    fn has(&self, name: &str) -> bool {
        self.arrays.iter().any(|array| array.name == name)
    }

    fn has_room(&self) -> bool {
        self.arrays.len() < MOST_ARRAYS
    }

    /// These cover the board, so they can be drawn, but nothing is concluded from them.
    fn add_other_arrays(&mut self, run: &TracedRun, heights: Option<&UserArray>) {
        for (name, table) in run.log.names.iter().zip(&run.tables) {
            let is_heights = heights.is_some_and(|heights| heights.name == *name);
            if is_heights || self.has(name) || !self.has_room() {
                continue;
            }
            let indexings = table.indexings(run.expected.board());
            let Some(indexing) = likeliest(&indexings, heights.map(|it| it.indexing)) else {
                continue;
            };
            let is_flag =
                |change: &Change| matches!(change.new, Value::Absent | Value::Number(0 | 1));
            let are_flags = run.changes(name, indexing).iter().all(is_flag);
            let role = if are_flags { Role::Flags } else { Role::Numbers };
            self.arrays.push(UserArray::new(name, indexing, role));
        }
    }
}

/// A program indexes its grids alike, so the indexing of a known one is preferred.
fn likeliest(indexings: &[Indexing], known: Option<Indexing>) -> Option<Indexing> {
    known.filter(|known| indexings.contains(known)).or(indexings.first().copied())
}

/// Of the arrays that come to hold every height, this is the one that is read most.
fn find_heights(run: &TracedRun) -> Option<UserArray> {
    let board = run.expected.board();
    let mut found = None;
    let mut most_reads = 0;
    for (number, name) in run.log.names.iter().enumerate() {
        let holds_heights = |&indexing: &Indexing| {
            step_that_makes(&run.changes(name, indexing), &board.heights).is_some()
        };
        let Some(indexing) = run.tables[number].indexings(board).into_iter().find(holds_heights)
        else {
            continue;
        };
        let reads = run.reads.iter().filter(|read| read.name == number).count();
        if reads >= most_reads {
            most_reads = reads;
            found = Some(UserArray {
                is_heights: true,
                ..UserArray::new(name, indexing, Role::Numbers)
            });
        }
    }
    found
}
