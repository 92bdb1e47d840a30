//! The probes of Balls. Every cell holds a ball, so each probe reads only the cells that its rule
//! is about. All but the last two rules' boards are square, and their heights have two digits.

use super::{Experiment, Probe, Reader, Rule, is_exact};
use crate::generate::{Recipe, Shape};
use crate::judge::marking::Marking;
use crate::judge::suite;
use crate::model::limits::{JUDGE_BALLS_HEIGHTS, JUDGE_BALLS_SIDES};
use crate::model::puzzle::{Board, Puzzle, Rules};

pub fn experiments() -> Vec<Experiment> {
    use Rule::*;
    const IN_ORDER: [Rule; 7] = [KeepsBalls, Stops, RollsOn, Diagonals, Edges, PicksBest, AnyShape];
    let probes = |boards: &[Puzzle], read: Reader| -> Vec<_> {
        boards.iter().map(|board| Probe { board: board.clone(), control: None, read }).collect()
    };
    let against_square = |board| Probe { board, control: Some(random(3, 3, 0)), read: is_exact };

    let mixed: Vec<_> = (0..8).map(|seed| random(3 + seed / 2, 3 + seed / 2, seed)).collect();
    let one_way_out = [12, 6, 7, 8, 11, 13, 16, 17, 18].map(|second| bowl(5, 12, second));
    let to_corners = [0, 2, 6, 8].map(|root| bowl(3, root, root));
    let wide = [bowl(9, 40, 30), bowl(9, 40, 50)];
    let shapes = [(1, 1), (1, 3), (3, 1), (2, 4), (4, 2)].map(|(rows, cols)| random(rows, cols, 1));
    let (top, side) = (*JUDGE_BALLS_HEIGHTS.end(), *JUDGE_BALLS_SIDES.end() as u64);
    let limits = [
        ranked(3, 3, |cell| cell, |rank| top - rank),
        ranked(
            3,
            3,
            |cell| cell * 5 % 9,
            |rank| [0, 2, 9, 10, 85, 100, 999, 1000, top][rank as usize],
        ),
        suite::made(Recipe::new(Shape::Random, 2, side)),
        suite::made(Recipe::new(Shape::Random, side, 2)),
    ];
    vec![
        Experiment::new(KeepsBalls, &[], probes(&[&to_corners, &mixed[..]].concat(), adds_up)),
        Experiment::new(Stops, &IN_ORDER[..1], probes(&one_way_out, inner_roots_hold)),
        Experiment::new(RollsOn, &IN_ORDER[..2], probes(&wide, slopes_are_clear)),
        Experiment::new(Diagonals, &IN_ORDER[..3], probes(&one_way_out[1..], way_out_is_taken)),
        Experiment::new(
            Edges,
            &IN_ORDER[..4],
            probes(&[&to_corners, &mixed[..]].concat(), edges_end_right),
        ),
        Experiment::new(PicksBest, &IN_ORDER[..5], probes(&mixed, shares_are_right)),
        Experiment::new(AnyShape, &IN_ORDER[..6], shapes.map(against_square)),
        Experiment::new(LargestSize, &IN_ORDER, limits.map(against_square)),
    ]
}

/// Heights in the order of `key`.
fn ranked<K: Ord>(
    rows: usize,
    cols: usize,
    key: impl Fn(usize) -> K,
    height_of_rank: impl Fn(i32) -> i32,
) -> Puzzle {
    let cells = 0..rows * cols;
    let rank = |cell| cells.clone().filter(|&other| key(other) < key(cell)).count() as i32;
    let heights = cells.clone().map(|cell| height_of_rank(rank(cell))).collect();
    Puzzle { board: Board { rows, cols, heights }, rules: Rules::JUDGE_BALLS }
}

fn random(rows: u64, cols: u64, seed: u64) -> Puzzle {
    let Board { rows, cols, heights } =
        suite::made(Recipe { seed, ..Recipe::new(Shape::Random, rows, cols) }).board;
    ranked(rows, cols, |cell| heights[cell], |rank| 10 + rank)
}

/// One root, so it does not matter which smaller neighbour a ball takes. Every cell but `second`,
/// the second lowest, has one in its own row or column.
fn bowl(side: usize, root: usize, second: usize) -> Puzzle {
    let distance = |cell: usize| {
        (cell / side).abs_diff(root / side).pow(2) + (cell % side).abs_diff(root % side).pow(2)
    };
    ranked(
        side,
        side,
        |cell| (cell != root, cell != second, distance(cell), cell),
        |rank| 10 + rank,
    )
}

fn cells(puzzle: &Puzzle) -> std::ops::Range<usize> {
    0..puzzle.board.heights.len()
}

fn is_inner(puzzle: &Puzzle, cell: usize) -> bool {
    puzzle.neighbours(cell).count() == 8
}

/// The cells that hold balls and should not, or hold none and should.
fn misplaced<'a>(puzzle: &Puzzle, marking: &'a Marking) -> impl Iterator<Item = usize> + use<'a> {
    cells(puzzle).filter(|&cell| (marking.expected[cell] > 0) != (marking.given[cell] > 0))
}

fn adds_up(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    let sum: i128 = marking.given.iter().map(|&count| i128::from(count)).sum();
    Some(sum == cells(puzzle).len() as i128)
}

fn inner_roots_hold(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    Some(misplaced(puzzle, marking).all(|cell| marking.expected[cell] == 0))
}

/// Beside the root, a ball that is stuck may only have overlooked one direction.
fn slopes_are_clear(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    let is_on_slope = |cell| {
        is_inner(puzzle, cell) && puzzle.neighbours(cell).all(|other| marking.expected[other] == 0)
    };
    Some(!misplaced(puzzle, marking).any(is_on_slope))
}

fn way_out_is_taken(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    let second = puzzle.board.heights.iter().position(|&height| height == 11)?;
    Some(marking.given[second] == 0)
}

fn edges_end_right(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    let is_wrong_on_edge = misplaced(puzzle, marking).any(|cell| !is_inner(puzzle, cell));
    (is_wrong_on_edge || misplaced(puzzle, marking).next().is_none()).then_some(!is_wrong_on_edge)
}

fn shares_are_right(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    is_exact(puzzle, marking).filter(|_| misplaced(puzzle, marking).next().is_none())
}
