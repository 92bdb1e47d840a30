use crate::engine::basins;
use crate::engine::collisions::{self, Collisions};
use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::model::error::Error;
use crate::model::note::{self, Note};
use crate::model::options::Options;
use crate::model::puzzle::{Puzzle, Rules};
use crate::text::read;

/// A board at any tick. Arrays are indexed by cell: `row * cols + col`, from 0.
///
/// ```
/// use rollboard::{Options, Simulation};
///
/// let mut simulation = Simulation::new("1 3\n3 2 1\n", &Options::default())?;
/// simulation.step();
/// assert_eq!(simulation.balls(), [0, 1, 2]);
/// assert_eq!(simulation.last_tick(), 2);
/// # Ok::<(), rollboard::Error>(())
/// ```
pub struct Simulation {
    pub(crate) puzzle: Puzzle,
    pub(crate) flow: Flow,
    pub(crate) forest: Forest,
    /// Only marbles have this.
    collisions: Option<Collisions>,
    roots: Vec<u32>,
    notes: Vec<Note>,
    tick: u32,
}

impl Simulation {
    /// Starts at tick 0.
    ///
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn new(input: impl AsRef<[u8]>, options: &Options) -> Result<Self, Error> {
        let read = read::read(input.as_ref(), options)?;
        // The arrays can then take its memory.
        drop(input);
        let mut simulation = Self::of(read.puzzle, read.notes);
        // No public method needs these again.
        simulation.puzzle.board.heights = Vec::new();
        if let Rules::Marbles { starts, .. } = &mut simulation.puzzle.rules {
            *starts = Vec::new();
        }
        Ok(simulation)
    }

    pub(crate) fn of(puzzle: Puzzle, mut notes: Vec<Note>) -> Self {
        notes.extend(note::about(&puzzle));
        let flow = Flow::new(&puzzle);
        let (forest, collisions) = match &puzzle.rules {
            Rules::Balls { .. } => (Forest::new(&flow), None),
            Rules::Marbles { starts, .. } => {
                let forest = Forest::ordered(&flow);
                let collisions = collisions::find(&flow, &forest, starts);
                (forest, Some(collisions))
            }
        };
        let roots = basins::roots(&flow);
        Self { puzzle, flow, forest, collisions, roots, notes, tick: 0 }
    }

    pub fn rows(&self) -> usize {
        self.puzzle.board.rows
    }

    pub fn cols(&self) -> usize {
        self.puzzle.board.cols
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// For balls, the longest path; for marbles, the input's tick count.
    pub fn last_tick(&self) -> u32 {
        match self.puzzle.rules {
            Rules::Balls { .. } => self.forest.longest_path(),
            Rules::Marbles { ticks, .. } => ticks,
        }
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Advances one tick. Returns false, and stays, at the last tick.
    pub fn step(&mut self) -> bool {
        if self.tick >= self.last_tick() {
            return false;
        }
        self.tick += 1;
        true
    }

    /// Goes to `tick`, or to the last tick if that comes first.
    pub fn seek(&mut self, tick: u32) {
        self.tick = tick.min(self.last_tick());
    }

    /// Per cell, its balls or marbles at this tick. Takes O(cells), whatever the tick.
    pub fn balls(&self) -> Vec<u32> {
        self.balls_at(self.tick)
    }

    /// Per cell, its next cell.
    pub fn next(&self) -> &[u32] {
        &self.flow.next
    }

    /// Per cell, its root. For marbles, that is the lower-numbered cell of its loop.
    pub fn roots(&self) -> &[u32] {
        &self.roots
    }

    pub(crate) fn balls_at(&self, tick: u32) -> Vec<u32> {
        if tick == 0 {
            let is_start = |cell| self.vanish_tick(cell) > 0;
            return (0..self.roots.len()).map(|cell| u32::from(is_start(cell))).collect();
        }
        let mut balls = vec![0; self.roots.len()];
        self.forest.places_at(&self.flow, tick, |start, place| {
            balls[place] += u32::from(self.vanish_tick(start) > tick);
        });
        balls
    }

    /// Returns the first tick at which whatever starts on this cell is gone. Balls never go.
    pub(crate) fn vanish_tick(&self, start: usize) -> u32 {
        self.collisions.as_ref().map_or(collisions::NEVER, |collisions| collisions.vanish[start])
    }

    /// Counts the pairs of marbles that swap cells on this tick and both survive it.
    pub(crate) fn swaps_on(&self, tick: u32) -> u32 {
        self.collisions.as_ref().map_or(0, |collisions| collisions.swaps_on(tick))
    }
}
