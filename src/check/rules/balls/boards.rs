//! Makes the probes of Balls. Unless its rule is about shape or size, a board is square and its heights
//! have two digits.

use crate::check::judge::suite;
use crate::generate::{Recipe, Shape};
use crate::model::puzzle::{Board, Puzzle, Rules};

/// From here on heights have two digits, so a program that compares them as text is not upset.
pub const LOWEST: i32 = 10;
/// The middle cell of 5 × 5, and its neighbours.
pub const MIDDLE: usize = 12;
const AROUND_MIDDLE: [usize; 8] = [6, 7, 8, 11, 13, 16, 17, 18];

/// The second lowest cell has only the root as a smaller neighbour, in each direction in turn.
pub fn with_one_way_out() -> [Puzzle; 8] {
    AROUND_MIDDLE.map(|second| bowl(5, MIDDLE, second))
}

pub fn mixed() -> Vec<Puzzle> {
    (0..8).map(|seed| random(3 + seed / 2, 3 + seed / 2, seed)).collect()
}

pub fn cornered_and_mixed() -> Vec<Puzzle> {
    let mut boards = Vec::from([0, 2, 6, 8].map(|root| bowl(3, root, root)));
    boards.extend(mixed());
    boards
}

/// Surrounds a square board with cells that are higher than all of its own.
pub fn inside_rim(puzzle: &Puzzle) -> Puzzle {
    let inner_side = puzzle.board.cols;
    let side = inner_side + 2;
    let mut heights = Vec::new();
    let mut rim_height = LOWEST + puzzle.board.heights.len() as i32;
    for row in 0..side {
        for col in 0..side {
            if (1..=inner_side).contains(&row) && (1..=inner_side).contains(&col) {
                heights.push(puzzle.board.heights[(row - 1) * inner_side + col - 1]);
            } else {
                heights.push(rim_height);
                rim_height += 1;
            }
        }
    }
    balls_on(side, side, heights)
}

pub fn random(rows: u64, cols: u64, seed: u64) -> Puzzle {
    let board = suite::made(Recipe { seed, ..Recipe::new(Shape::Random, rows, cols) }).board;
    balls_on(board.rows, board.cols, heights_in_order_of(&board.heights))
}

/// A bowl has one root, so it does not matter which smaller neighbour a ball takes. Every cell but
/// `second`, the second lowest, has a smaller neighbour in its own row or column.
pub fn bowl(side: usize, root: usize, second: usize) -> Puzzle {
    let mut keys = Vec::new();
    for cell in 0..side * side {
        let down = (cell / side).abs_diff(root / side);
        let across = (cell % side).abs_diff(root % side);
        keys.push((cell != root, cell != second, down * down + across * across, cell));
    }
    balls_on(side, side, heights_in_order_of(&keys))
}

pub fn heights_in_order_of<Key: Ord>(keys: &[Key]) -> Vec<i32> {
    let rank = |key: &Key| keys.iter().filter(|&other| other < key).count() as i32;
    keys.iter().map(|key| LOWEST + rank(key)).collect()
}

pub fn balls_on(rows: usize, cols: usize, heights: Vec<i32>) -> Puzzle {
    Puzzle { board: Board { rows, cols, heights }, rules: Rules::JUDGE_BALLS }
}
