//! A board, with all that every view draws it from.

use serde::Serialize;
use tsify::Tsify;

use super::roll::basins::Basins;
use super::roll::pixels::{self, Area};
use super::roll::streams::Streams;
use super::roll::{Moment, SHADES, hues, shades};
use crate::engine::simulation::Simulation;
use crate::model::limits::PYTHON_STACK;
use crate::model::note::Note;
use crate::model::options::Reading;
use crate::model::puzzle::Rules;
use crate::text::read::Read;
use crate::text::write;

/// A path is the board's main feature if it holds at least one cell in this many.
const LONG_PATH_SHARE: usize = 4;

pub struct Scene {
    pub simulation: Simulation,
    pub basins: Basins,
    /// Each cell has a shade below [`SHADES`], by the rank of its height.
    shade: Vec<u8>,
    pub moment: Moment,
    pub streams: Streams,
    pub canvas: pixels::Canvas,
    /// How the board's text was read.
    reading: Reading,
    /// The other ways to read that text.
    alternatives: Vec<Reading>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    reading: Reading,
    alternatives: Vec<Reading>,
    notes: Vec<Note>,
    last_tick: u32,
    /// One path is long enough to trouble a program, and holds a good part of the cells.
    has_long_path: bool,
    /// The longest path has this many moves.
    longest_path: u32,
    /// The longest path starts here.
    deepest_cell: usize,
    root_count: usize,
    /// All the paths together have this many moves.
    all_moves: u64,
    /// The longest height has this many characters.
    height_length: usize,
}

impl Scene {
    pub fn new(read: Read) -> Self {
        let simulation = Simulation::of(read.puzzle, read.notes);
        Self {
            basins: Basins::new(&simulation),
            shade: shades::by_rank(&simulation.puzzle.board.heights),
            moment: Moment::new(&simulation),
            streams: Streams::default(),
            canvas: pixels::Canvas::default(),
            simulation,
            reading: read.reading,
            alternatives: read.alternatives,
        }
    }

    pub fn summary(&self) -> Summary {
        let puzzle = &self.simulation.puzzle;
        let forest = &self.simulation.forest;
        let cells = puzzle.board.heights.len();
        let longest_path = forest.longest_path();
        Summary {
            reading: self.reading,
            alternatives: self.alternatives.clone(),
            notes: self.simulation.notes().to_vec(),
            last_tick: self.simulation.last_tick(),
            has_long_path: longest_path as usize
                >= (cells / LONG_PATH_SHARE).max(PYTHON_STACK as usize),
            longest_path,
            deepest_cell: forest.depth.iter().position(|&depth| depth == longest_path).unwrap_or(0),
            root_count: self.basins.count(),
            all_moves: forest.all_moves(),
            height_length: puzzle.board.height_length(),
        }
    }

    /// Returns an index into the page's palette, which has [`SHADES`] colours for each hue.
    pub fn colour(&self, cell: usize, layers: pixels::Layers) -> usize {
        self.hue(cell, layers) * SHADES + self.shade(cell, layers)
    }

    #[inline(always)]
    pub fn hue(&self, cell: usize, layers: pixels::Layers) -> usize {
        let hue = if layers.basins { self.basins.hue[cell] } else { hues::NO_HUE };
        hue.into()
    }

    #[inline(always)]
    pub fn shade(&self, cell: usize, layers: pixels::Layers) -> usize {
        if layers.heights { self.shade[cell].into() } else { SHADES / 2 }
    }

    /// Lists the cells of an area, row by row.
    pub fn cells_in(&self, area: Area) -> impl Iterator<Item = usize> {
        let cols = self.simulation.cols();
        let down = area.top..area.bottom.min(self.simulation.rows());
        let across = area.left..area.right.min(cols);
        down.flat_map(move |row| across.clone().map(move |col| row * cols + col))
    }

    /// Writes the top left of the answer, up to `side` values each way.
    pub fn answer_corner(&self, side: usize) -> String {
        match self.simulation.puzzle.rules {
            Rules::Balls { .. } => self.counts_corner(side),
            Rules::Marbles { .. } => {
                let marbles_left: u32 = self.basins.totals().map(|(_, total)| total).sum();
                write::grid(&[marbles_left], 1)
            }
        }
    }

    fn counts_corner(&self, side: usize) -> String {
        let cols = self.simulation.cols();
        let width = side.min(cols);
        let mut counts = vec![0; side.min(self.simulation.rows()) * width];
        for (root, total) in self.basins.totals() {
            let row = root / cols;
            let col = root % cols;
            if row < side && col < width {
                counts[row * width + col] = total;
            }
        }
        write::grid(&counts, width)
    }
}
