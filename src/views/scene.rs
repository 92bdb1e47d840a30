//! A board, with all that every view draws it from.

use serde::Serialize;
use tsify::Tsify;

use super::edit::{Change, Edited};
use super::roll::basins::{self, Basins};
use super::roll::pixels::{self, Area};
use super::roll::streams::Streams;
use super::roll::{Moment, SHADES, shades};
use crate::engine::simulation::Simulation;
use crate::model::limits::judge_sides;
use crate::model::note::Note;
use crate::model::options::Reading;
use crate::model::puzzle::Rules;
use crate::text::read::Read;
use crate::text::write;

/// Python's default stack is this deep.
const LONG_PATH: usize = 1000;
/// If an edit touches more than one cell in this many, solving all again is quicker.
const REPAIRED_SHARE: usize = 32;

pub struct Scene {
    pub simulation: Simulation,
    pub basins: Basins,
    /// Per cell, its height's rank among the board's, below [`SHADES`].
    shade: Vec<u8>,
    pub moment: Moment,
    pub streams: Streams,
    pub canvas: pixels::Canvas,
    /// What undoes each edit.
    undo: Vec<Change>,
    /// How its text was read. An edited board is written out afresh, so that is then not told.
    text: (Reading, Vec<Reading>, Vec<Note>, Option<String>),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    reading: Reading,
    alternatives: Vec<Reading>,
    notes: Vec<Note>,
    /// Quotes what the `skipped-text` note is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    skipped: Option<String>,
    last_tick: u32,
    /// It is at least as large as any that the judge sends.
    is_full_size: bool,
    /// One path is long enough to trouble a program, and holds a good part of the cells.
    has_long_path: bool,
    /// Where the longest path starts.
    deepest_cell: usize,
    root_count: usize,
    /// The lengths of all paths, added up.
    all_moves: u64,
    /// Characters in the longest height.
    height_length: usize,
}

impl Scene {
    pub fn new(Edited { read, undo }: Edited) -> Self {
        let Read { puzzle, reading, alternatives, notes, skipped } = read;
        let simulation = Simulation::of(puzzle, Vec::new());
        Self {
            basins: Basins::new(&simulation),
            shade: shades::by_rank(&simulation.puzzle.board.heights),
            moment: Moment::new(&simulation),
            streams: Streams::default(),
            canvas: pixels::Canvas::default(),
            simulation,
            undo,
            text: (reading, alternatives, notes, skipped),
        }
    }

    /// Makes a change, or else undoes the last, and goes back to tick 0.
    pub fn amended(mut self, change: Option<Change>) -> Self {
        let is_new = change.is_some();
        let Some(change) = change.or_else(|| self.undo.pop()) else { return self };
        let opposite = change.make(&mut self.simulation.puzzle);
        self.undo.extend(is_new.then_some(opposite));
        let most = self.shade.len() / REPAIRED_SHARE;
        let touched = change.cells();
        let Some(cells) = touched.and_then(|cells| self.simulation.repair(&cells, most)) else {
            return Self::new(self.into_edited());
        };
        self.basins.repair(&self.simulation, &cells);
        self.streams.repair(&self.simulation, &cells);
        let heights = &self.simulation.puzzle.board.heights;
        let shade_of = shades::scale_for(heights);
        touched.into_iter().flatten().for_each(|cell| self.shade[cell] = shade_of(&heights[cell]));
        Self { moment: Moment::new(&self.simulation), canvas: pixels::Canvas::default(), ..self }
    }

    /// The rest is freed, so that a new scene can take its memory.
    fn into_edited(self) -> Edited {
        let (puzzle, (reading, alternatives, notes, skipped)) = (self.simulation.puzzle, self.text);
        Edited { read: Read { puzzle, reading, alternatives, notes, skipped }, undo: self.undo }
    }

    pub fn summary(&self) -> Summary {
        let (puzzle, forest) = (&self.simulation.puzzle, &self.simulation.forest);
        let (cells, longest_path) = (puzzle.board.heights.len(), forest.longest_path());
        let (reading, alternatives, mut notes, skipped) = match self.undo[..] {
            [] => self.text.clone(),
            _ => (puzzle.reading(), Vec::new(), Vec::new(), None),
        };
        notes.extend_from_slice(self.simulation.notes());
        Summary {
            reading,
            alternatives,
            notes,
            skipped,
            last_tick: self.simulation.last_tick(),
            is_full_size: cells >= judge_sides(puzzle.problem()).end().pow(2),
            has_long_path: longest_path as usize >= (cells / 4).max(LONG_PATH),
            deepest_cell: forest.depth.iter().position(|&depth| depth == longest_path).unwrap_or(0),
            root_count: self.basins.count(),
            all_moves: forest.all_moves(),
            height_length: puzzle.board.height_length(),
        }
    }

    /// An index into the page's palette, which has one run of [`SHADES`] colours per hue.
    pub fn colour(&self, cell: usize, layers: pixels::Layers) -> usize {
        self.hue(cell, layers) * SHADES + self.shade(cell, layers)
    }

    #[inline(always)]
    pub fn hue(&self, cell: usize, layers: pixels::Layers) -> usize {
        if layers.basins { self.basins.hue[cell] } else { basins::NO_HUE }.into()
    }

    #[inline(always)]
    pub fn shade(&self, cell: usize, layers: pixels::Layers) -> usize {
        if layers.heights { self.shade[cell].into() } else { SHADES / 2 }
    }

    /// The cells of an area, row by row.
    pub fn cells_in(&self, area: Area) -> impl Iterator<Item = usize> {
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let across = area.left..area.right.min(cols);
        (area.top..area.bottom.min(rows))
            .flat_map(move |row| across.clone().map(move |col| row * cols + col))
    }

    /// The top left of the answer, up to `side` values each way.
    pub fn answer_corner(&self, side: usize) -> String {
        match self.simulation.puzzle.rules {
            Rules::Balls { .. } => self.counts_corner(side),
            Rules::Marbles { .. } => {
                write::grid(&[self.basins.totals().map(|(_, total)| total).sum::<u32>()], 1)
            }
        }
    }

    fn counts_corner(&self, side: usize) -> String {
        let cols = self.simulation.cols();
        let width = side.min(cols);
        let mut counts = vec![0; side.min(self.simulation.rows()) * width];
        for (root, total) in
            self.basins.totals().filter(|&(root, _)| root / cols < side && root % cols < width)
        {
            counts[root / cols * width + root % cols] = total;
        }
        write::grid(&counts, width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;
    use crate::views::edit::Edit;

    /// All but the hues and shades, which an edit leaves as they were.
    fn facts_of(scene: &mut Scene) -> impl PartialEq + std::fmt::Debug + use<> {
        let Scene { simulation, basins, moment, streams, .. } = scene;
        let mut entries = basins.entries(simulation, 0, usize::MAX);
        entries.iter_mut().for_each(|entry| entry.hue = 0);
        moment.seek(simulation, 2);
        let cells = 0..simulation.next().len();
        let counts: Vec<_> =
            cells.map(|cell| (moment.count(cell), simulation.vanish_tick(cell))).collect();
        let arrays =
            [simulation.next(), simulation.roots(), &simulation.forest.depth].map(Vec::from);
        let lines = streams.within(simulation, Area { top: 0, left: 0, bottom: 99, right: 99 }, 8);
        let more = (simulation.forest.traffic.clone(), streams.tiles.clone(), moment.facts.clone());
        (entries, counts, arrays, lines, more, scene.summary(), scene.answer_corner(99))
    }

    #[test]
    fn after_any_edits_and_undos_a_scene_equals_a_fresh_one() {
        let (mut dice, mut repairs) = (Dice::new(3), 0);
        for (seed, shape) in
            (0..12).zip([Shape::Random, Shape::Pits, Shape::Terrain].into_iter().cycle())
        {
            let problem = [Problem::Balls, Problem::Marbles][seed as usize % 2];
            let first = puzzle(&Recipe { problem, seed, ..Recipe::new(shape, 48, 48) }).unwrap();
            let mut scene = Scene::new(Edited { read: first.clone().into(), undo: Vec::new() });
            for _ in 0..60 {
                // Often on an edge, or beside an earlier edit.
                let [cell, other] = [(); 2].map(|()| dice.below(5) * 47 / 4 * 48 + dice.below(48));
                let edit = match dice.below(5) {
                    0 => None,
                    1 => Some(Edit::Swap(cell, other)),
                    2 if problem == Problem::Marbles => Some(Edit::Marble(cell)),
                    _ => Some(Edit::Height { cell, text: dice.below(2400).to_string() }),
                };
                let change = edit.map(|edit| edit.on(&scene.simulation.puzzle).unwrap());
                scene = scene.amended(change);
                repairs += usize::from(!scene.streams.tiles.is_empty());
                let read = scene.simulation.puzzle.clone().into();
                assert_eq!(
                    facts_of(&mut scene),
                    facts_of(&mut Scene::new(Edited { read, undo: Vec::new() }))
                );
            }
            while !scene.undo.is_empty() {
                scene = scene.amended(None);
            }
            assert_eq!(scene.simulation.puzzle, first);
        }
        assert!((300..700).contains(&repairs), "{repairs}");
    }
}
