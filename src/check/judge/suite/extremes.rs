//! Boards at the limits of the problems, where random boards and the shapes never go.

use super::made;
use crate::generate::{self, Dice, Recipe, Shape};
use crate::model::limits::*;
use crate::model::puzzle::{Board, Puzzle, Rules};

const CROWDS: u64 = 12;
const SIDE: usize = *JUDGE_MARBLES_SIDES.end();
const MOST_TICKS: u32 = *JUDGE_MARBLES_TICKS.end();
const LOWEST: i32 = *JUDGE_MARBLES_HEIGHTS.start();
const HIGHEST: i32 = *JUDGE_MARBLES_HEIGHTS.end();

pub fn balls() -> Vec<(String, Puzzle)> {
    let mut boards = Vec::new();
    let side = *JUDGE_BALLS_SIDES.end() as u64;
    // On a thin board, a path is as long as the whole board and far longer than one of its sides.
    for (rows, cols) in [(1, 3), (3, 1), (1, side), (side, 1)] {
        for (way, flip) in [("back", false), ("forth", true)] {
            let slope = made(Recipe { flip, ..Recipe::new(Shape::Ramp, rows, cols) });
            boards.push((format!("slope-{rows}x{cols}-{way}"), raised_to_top(slope)));
        }
    }
    // The full-size shapes are square, and their heights stop short of the highest.
    // This side is prime, so that it divides no round number, and it still gives over 100,000 cells.
    let shorter = 211;
    for (name, rows, cols) in [("wide", shorter, side), ("tall", side, shorter)] {
        let puzzle = made(Recipe::new(Shape::Random, rows, cols));
        boards.push((format!("high-and-{name}"), raised_to_top(puzzle)));
    }
    boards
}

/// A generated board's heights run from 1 to its number of cells. These end on the highest there is.
fn raised_to_top(mut puzzle: Puzzle) -> Puzzle {
    let rise = JUDGE_BALLS_HEIGHTS.end() - puzzle.board.heights.len() as i32;
    for height in &mut puzzle.board.heights {
        *height += rise;
    }
    puzzle
}

pub fn marbles() -> Vec<(String, Puzzle)> {
    let mut boards = Vec::new();
    // A program may bound its ticks by the side, so each side has its latest collision.
    for side in [3, 6, 9, 13, SIDE] {
        let climb = Climb::new(side);
        let tick = MOST_TICKS.min(climb.path.len() as u32 - 2);
        boards.push((format!("late-collision-{side}"), climb.meeting_at(tick, tick)));
        boards.push((format!("late-miss-{side}"), climb.meeting_at(tick, tick - 1)));
    }
    let climb = Climb::new(SIDE);
    boards.push(("latest-miss".into(), climb.meeting_at(MOST_TICKS + 1, MOST_TICKS)));
    for ticks in [MOST_TICKS - 1, MOST_TICKS] {
        boards.push((format!("long-queue-{ticks}"), climb.with(climb.path.clone(), ticks)));
    }
    boards.push(("most-left".into(), most_left()));
    boards.push(("most-swaps".into(), most_swaps()));
    boards.push(("four-meet".into(), four_meet()));
    boards.push(("last-corner".into(), meeting_in_last_corner()));
    for seed in 0..CROWDS {
        boards.push((format!("crowd-{:02}", seed + 1), crowd(seed)));
    }
    boards
}

/// One long path between walls. A marble looks back as well as ahead, so the path need rise only on
/// every second cell.
struct Climb {
    board: Board,
    /// It starts at the top, where a marble goes to and fro between the first two cells.
    path: Vec<u32>,
}

impl Climb {
    fn new(side: usize) -> Self {
        let mut path = generate::corridor::snake(side, side);
        path.truncate(2 * (HIGHEST - LOWEST) as usize);
        let mut heights = vec![LOWEST; side * side];
        for (distance, &cell) in path.iter().enumerate() {
            heights[cell as usize] = HIGHEST - distance as i32 / 2;
        }
        Self { board: Board { rows: side, cols: side, heights }, path }
    }

    /// One marble waits at the top, and nothing happens until the other gets there on this tick.
    fn meeting_at(&self, tick: u32, ticks: u32) -> Puzzle {
        let distance = tick as usize + 1;
        self.with(vec![self.path[distance], self.path[distance % 2]], ticks)
    }

    fn with(&self, starts: Vec<u32>, ticks: u32) -> Puzzle {
        Puzzle { board: self.board.clone(), rules: Rules::Marbles { starts, ticks } }
    }
}

/// On flat ground every marble below the first row goes up, and none meets another.
fn most_left() -> Puzzle {
    let mut starts: Vec<u32> = (SIDE as u32..(SIDE * SIDE) as u32).collect();
    Dice::new(0).shuffle(&mut starts);
    let board = Board { rows: SIDE, cols: SIDE, heights: vec![LOWEST; SIDE * SIDE] };
    Puzzle { board, rules: Rules::Marbles { starts, ticks: 1 } }
}

/// Pairs of high cells lie apart like bricks, and the marbles of each pair swap for ever.
fn most_swaps() -> Puzzle {
    let is_high = |cell: usize| (cell % SIDE + 2 * (cell / SIDE)) % 4 < 2;
    let cells = 0..SIDE * SIDE;
    let heights =
        cells.clone().map(|cell| if is_high(cell) { HIGHEST } else { HIGHEST - 1 }).collect();
    let starts = cells.filter(|&cell| is_high(cell)).map(|cell| cell as u32).collect();
    let board = Board { rows: SIDE, cols: SIDE, heights };
    Puzzle { board, rules: Rules::Marbles { starts, ticks: MOST_TICKS } }
}

fn four_meet() -> Puzzle {
    let board = Board { rows: 3, cols: 3, heights: vec![1, 1, 1, 1, HIGHEST, 1, 1, 1, 1] };
    Puzzle { board, rules: Rules::Marbles { starts: vec![1, 3, 5, 7], ticks: 1 } }
}

/// There are far fewer marbles than rows, and they meet in the very last cell.
fn meeting_in_last_corner() -> Puzzle {
    let last = SIDE * SIDE - 1;
    let mut heights = vec![LOWEST; SIDE * SIDE];
    heights[last] = HIGHEST - 1;
    // This cell comes straight after the upper marble's in a flat array, and is no neighbour of it.
    heights[last + 1 - SIDE] = HIGHEST;
    let starts = vec![(last - 1) as u32, (last - SIDE) as u32];
    Puzzle {
        board: Board { rows: SIDE, cols: SIDE, heights },
        rules: Rules::Marbles { starts, ticks: 1 },
    }
}

/// The small boards stop at a side of 10, and on the shapes nothing happens in the last tick. Here
/// marbles meet all over a large board until the end, among ties of the very highest heights.
fn crowd(seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let side = SIDE - seed as usize / 2;
    let levels = [2, 4, HIGHEST as usize][seed as usize % 3];
    let heights = (0..side * side).map(|_| HIGHEST - dice.below(levels) as i32).collect();
    let mut starts: Vec<u32> = (0..(side * side) as u32).collect();
    dice.shuffle(&mut starts);
    starts.truncate(starts.len() / (1 + seed as usize % 4));
    let rules = Rules::Marbles { starts, ticks: 1 + seed as u32 % 2 * (1 + dice.below(3) as u32) };
    Puzzle { board: Board { rows: side, cols: side, heights }, rules }
}
