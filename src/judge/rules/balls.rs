//! The experiments of Balls. Every cell holds a ball, so each reads only the cells that its rule is
//! about. Unless its rule is about shape or size, a board is square and its heights have two digits.

use super::runs::Runs;
use super::{Fault, Findings, Rule, RuleStatus};
use crate::generate::{Recipe, Shape};
use crate::judge::marking::Marking;
use crate::judge::suite;
use crate::model::limits::{JUDGE_BALLS_HEIGHTS, JUDGE_BALLS_SIDES};
use crate::model::puzzle::{Board, Puzzle, Rules};

/// From here on heights have two digits, so a program that compares them as text is not upset.
const LOWEST: i32 = 10;
/// The middle cell of 5 × 5, and its neighbours.
const MIDDLE: usize = 12;
const AROUND_MIDDLE: [usize; 8] = [6, 7, 8, 11, 13, 16, 17, 18];

type Experiment = fn(&Runs) -> RuleStatus;

/// Each of these relies on all the rules before it.
const EXPERIMENTS: [(Rule, Experiment); 8] = [
    (Rule::KeepsBalls, keeps_balls),
    (Rule::Stops, stops),
    (Rule::RollsOn, rolls_on),
    (Rule::Diagonals, diagonals),
    (Rule::Edges, edges),
    (Rule::PicksBest, picks_best),
    (Rule::AnyShape, any_shape),
    (Rule::LargestSize, largest_size),
];

pub fn examine(runs: &Runs, findings: &mut Findings) {
    for (rule, experiment) in EXPERIMENTS {
        findings.set(rule, experiment(runs));
        if !findings.keeps(rule) {
            return;
        }
    }
}

/// Tries a fault that the answer itself shows, so that no control is needed.
fn look_for(
    runs: &Runs,
    fault: Fault,
    boards: &[Puzzle],
    shows_fault: fn(&Puzzle, &Marking) -> bool,
) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for board in boards {
        match runs.answer(board) {
            Some(marking) if shows_fault(board, marking) => return runs.broken(fault, board),
            Some(_) => {}
            None => status = RuleStatus::Unknown,
        }
    }
    status
}

fn keeps_balls(runs: &Runs) -> RuleStatus {
    look_for(runs, Fault::WrongSum, &cornered_and_mixed(), |board, marking| {
        let sum: i128 = marking.given.iter().map(|&count| i128::from(count)).sum();
        sum != board.board.heights.len() as i128
    })
}

fn stops(runs: &Runs) -> RuleStatus {
    let mut boards = vec![bowl(5, MIDDLE, MIDDLE)];
    boards.extend(with_one_way_out());
    look_for(runs, Fault::EmptyRoot, &boards, |_, marking| marking.given[MIDDLE] <= 0)
}

fn rolls_on(runs: &Runs) -> RuleStatus {
    let long_slopes = [bowl(9, 40, 30), bowl(9, 40, 50)];
    look_for(runs, Fault::LeftOnSlope, &long_slopes, |board, marking| {
        for cell in misplaced(marking) {
            // A ball that is stuck beside the root may only have overlooked one direction.
            let is_beside_root = board.neighbours(cell).any(|other| is_root(marking, other));
            if is_inner(board, cell) && !is_beside_root && !is_root(marking, cell) {
                return true;
            }
        }
        false
    })
}

fn diagonals(runs: &Runs) -> RuleStatus {
    look_for(runs, Fault::MissesNeighbour, &with_one_way_out(), |board, marking| {
        let second = board.board.heights.iter().position(|&height| height == LOWEST + 1);
        second.is_some_and(|cell| marking.given[cell] > 0)
    })
}

/// The control is the same board inside a rim, where none of its cells is on an edge.
fn edges(runs: &Runs) -> RuleStatus {
    let has_right_roots = |board: &Puzzle| runs.answer(board).is_some_and(is_placed_rightly);
    let mut status = RuleStatus::Kept;
    for board in cornered_and_mixed() {
        if has_right_roots(&board) {
            continue;
        }
        if runs.is_wrong(&board) && has_right_roots(&inside_rim(&board)) {
            return runs.broken(Fault::OnEdge, &board);
        }
        status = RuleStatus::Unknown;
    }
    status
}

/// Taking another smaller neighbour changes how the roots share the balls, but not the roots.
fn picks_best(runs: &Runs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for board in mixed() {
        if runs.is_right(&board) {
            continue;
        }
        // A fault that goes away inside a rim may be one of the edges.
        let rimmed = inside_rim(&board);
        if runs.is_wrong(&rimmed) && runs.answer(&rimmed).is_some_and(is_placed_rightly) {
            return runs.broken(Fault::WrongRoot, &board);
        }
        status = RuleStatus::Unknown;
    }
    status
}

fn any_shape(runs: &Runs) -> RuleStatus {
    let square = random(3, 3, 0);
    let mut status = RuleStatus::Kept;
    for (rows, cols) in [(1, 1), (1, 3), (3, 1), (2, 4), (4, 2)] {
        status.add(runs.compare(Fault::OnlySquares, &random(rows, cols, 1), &square));
    }
    status
}

fn largest_size(runs: &Runs) -> RuleStatus {
    let top = *JUDGE_BALLS_HEIGHTS.end();
    let highest = (0..9).map(|below| top - below).collect();
    let of_every_length = vec![0, 100, 2, 999, 9, 1000, 10, top, 85];
    let mut status = RuleStatus::Kept;
    for heights in [highest, of_every_length] {
        let control = balls_on(3, 3, heights_in_order_of(&heights));
        status.add(runs.compare(Fault::HeightSizes, &balls_on(3, 3, heights), &control));
    }
    let side = *JUDGE_BALLS_SIDES.end() as u64;
    for (rows, cols) in [(2, side), (side, 2)] {
        let board = suite::made(Recipe::new(Shape::Random, rows, cols));
        let control = random(rows.min(4), cols.min(4), 1);
        status.add(runs.compare(Fault::LargeBoard, &board, &control));
    }
    status
}

/// The second lowest cell has only the root as a smaller neighbour, in each direction in turn.
fn with_one_way_out() -> [Puzzle; 8] {
    AROUND_MIDDLE.map(|second| bowl(5, MIDDLE, second))
}

fn mixed() -> Vec<Puzzle> {
    (0..8).map(|seed| random(3 + seed / 2, 3 + seed / 2, seed)).collect()
}

fn cornered_and_mixed() -> Vec<Puzzle> {
    let mut boards = Vec::from([0, 2, 6, 8].map(|root| bowl(3, root, root)));
    boards.extend(mixed());
    boards
}

/// Surrounds a square board with cells that are higher than all of its own.
fn inside_rim(puzzle: &Puzzle) -> Puzzle {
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

fn random(rows: u64, cols: u64, seed: u64) -> Puzzle {
    let board = suite::made(Recipe { seed, ..Recipe::new(Shape::Random, rows, cols) }).board;
    balls_on(board.rows, board.cols, heights_in_order_of(&board.heights))
}

/// A bowl has one root, so it does not matter which smaller neighbour a ball takes. Every cell but
/// `second`, the second lowest, has a smaller neighbour in its own row or column.
fn bowl(side: usize, root: usize, second: usize) -> Puzzle {
    let mut keys = Vec::new();
    for cell in 0..side * side {
        let down = (cell / side).abs_diff(root / side);
        let across = (cell % side).abs_diff(root % side);
        keys.push((cell != root, cell != second, down * down + across * across, cell));
    }
    balls_on(side, side, heights_in_order_of(&keys))
}

fn heights_in_order_of<Key: Ord>(keys: &[Key]) -> Vec<i32> {
    let rank = |key: &Key| keys.iter().filter(|&other| other < key).count() as i32;
    keys.iter().map(|key| LOWEST + rank(key)).collect()
}

fn balls_on(rows: usize, cols: usize, heights: Vec<i32>) -> Puzzle {
    Puzzle { board: Board { rows, cols, heights }, rules: Rules::JUDGE_BALLS }
}

fn is_inner(puzzle: &Puzzle, cell: usize) -> bool {
    puzzle.neighbours(cell).count() == puzzle.rules.directions().len()
}

fn is_root(marking: &Marking, cell: usize) -> bool {
    marking.expected[cell] > 0
}

/// Lists the cells that hold balls and should not, or hold none and should.
fn misplaced(marking: &Marking) -> Vec<usize> {
    let cells = 0..marking.expected.len();
    cells.filter(|&cell| is_root(marking, cell) != (marking.given[cell] > 0)).collect()
}

fn is_placed_rightly(marking: &Marking) -> bool {
    misplaced(marking).is_empty()
}
