//! Makes the probes of Marbles.

use crate::model::puzzle::{Board, Direction, Puzzle, Rules};

pub const PIT: i32 = 1;
pub const GROUND: i32 = 5;
pub const PEAK: i32 = 9;

pub const UP: Direction = (-1, 0);
pub const DOWN: Direction = (1, 0);
pub const LEFT: Direction = (0, -1);
pub const RIGHT: Direction = (0, 1);
/// All pairs of directions. The one that wins a tie comes first.
pub const PAIRS: [[Direction; 2]; 6] =
    [[UP, DOWN], [UP, LEFT], [UP, RIGHT], [DOWN, LEFT], [DOWN, RIGHT], [LEFT, RIGHT]];

/// A row and a column, counted from 0.
pub type Cell = (isize, isize);

/// The middle of 5 × 5.
pub const MIDDLE: Cell = (2, 2);

pub fn step((row, col): Cell, (down, right): Direction) -> Cell {
    (row + down, col + right)
}

/// A square board that is being made. It starts as level ground with no marble, for one tick.
#[derive(Clone)]
pub struct Sketch {
    side: isize,
    heights: Vec<i32>,
    marbles: Vec<Cell>,
    ticks: u32,
}

impl Sketch {
    pub fn new(side: isize) -> Self {
        Self { side, heights: vec![GROUND; (side * side) as usize], marbles: Vec::new(), ticks: 1 }
    }

    /// Reads rows with spaces between them. A digit is a height, a dot is the ground, and `a` to `i`
    /// are marbles at heights 1 to 9. The rows that are left out at the end are ground.
    pub fn drawn(drawing: &str) -> Self {
        let side = drawing.find(' ').unwrap_or(drawing.len());
        let mut sketch = Self::new(side as isize);
        for (row, signs) in (0..).zip(drawing.split(' ')) {
            for (col, sign) in (0..).zip(signs.bytes()) {
                if sign.is_ascii_digit() {
                    sketch.set_height((row, col), i32::from(sign - b'0'));
                } else if sign != b'.' {
                    sketch.add_marble((row, col), i32::from(sign - b'a') + 1);
                }
            }
        }
        sketch
    }

    pub fn set_height(&mut self, cell: Cell, height: i32) {
        let index = self.index_of(cell);
        self.heights[index] = height;
    }

    pub fn add_marble(&mut self, cell: Cell, height: i32) {
        self.set_height(cell, height);
        self.marbles.push(cell);
    }

    pub fn with_marbles(mut self, marbles: &[Cell]) -> Self {
        self.marbles = marbles.to_vec();
        self
    }

    pub fn with_ticks(mut self, ticks: u32) -> Self {
        self.ticks = ticks;
        self
    }

    /// Moves the marbles, and leaves the heights where they are.
    pub fn with_marbles_moved(mut self, moved: fn(Cell) -> Cell) -> Self {
        for marble in &mut self.marbles {
            *marble = moved(*marble);
        }
        self
    }

    pub fn with_heights_changed(mut self, changed: fn(i32) -> i32) -> Self {
        for height in &mut self.heights {
            *height = changed(*height);
        }
        self
    }

    /// Turns the board clockwise by this many quarters.
    pub fn turned(mut self, quarters: usize) -> Self {
        let side = self.side;
        let clockwise = |(row, col): Cell| (col, side - 1 - row);
        for _ in 0..quarters {
            let heights = self.heights.clone();
            for (index, height) in (0..).zip(heights) {
                self.set_height(clockwise((index / side, index % side)), height);
            }
            for marble in &mut self.marbles {
                *marble = clockwise(*marble);
            }
        }
        self
    }

    pub fn board(&self) -> Puzzle {
        let side = self.side as usize;
        let mut starts = Vec::new();
        for &marble in &self.marbles {
            // The marbles are listed row by row, so turning a board changes which comes first.
            let start = self.index_of(marble) as u32;
            starts.insert(starts.partition_point(|&other| other < start), start);
        }
        Puzzle {
            board: Board { rows: side, cols: side, heights: self.heights.clone() },
            rules: Rules::Marbles { starts, ticks: self.ticks },
        }
    }

    fn index_of(&self, (row, col): Cell) -> usize {
        (row * self.side + col) as usize
    }
}

/// Returns a drawing as a board, turned clockwise by this many quarters.
pub fn drawn(drawing: &str, quarters: usize) -> Puzzle {
    Sketch::drawn(drawing).turned(quarters).board()
}

/// Puts marbles in pits on these sides of a peak. Every neighbour of theirs is higher than they are.
pub fn around_peak(sides: &[Direction]) -> Puzzle {
    let mut sketch = Sketch::new(5);
    sketch.set_height(MIDDLE, PEAK);
    for &side in sides {
        sketch.add_marble(step(MIDDLE, side), PIT);
    }
    sketch.board()
}

/// Two slopes lead up to the 9, one from the west and one from the south.
const SLOPES: &str = "....... ....... ....... .6789.. ....7.. ....6..";
// A marble on one of these cells is that many ticks from the top.
pub const WEST_1: Cell = (3, 3);
pub const WEST_2: Cell = (3, 2);
pub const WEST_3: Cell = (3, 1);
pub const SOUTH_1: Cell = (4, 4);
pub const SOUTH_2: Cell = (5, 4);
// A marble on one of these cells steps onto a slope, one tick from the top.
pub const ABOVE_WEST_1: Cell = (2, 3);
pub const BELOW_WEST_1: Cell = (4, 3);
pub const BESIDE_SOUTH_1: Cell = (4, 5);

pub fn on_slopes(marbles: &[Cell], ticks: u32) -> Puzzle {
    Sketch::drawn(SLOPES).with_marbles(marbles).with_ticks(ticks).board()
}
