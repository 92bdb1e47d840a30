//! The probes of Balls. Every cell holds a ball, so each probe reads only the cells that its rule
//! is about. Unless its rule is about shape or size, a board is square and its heights have two digits.

use super::Rule::{AnyShape, Diagonals, Edges, KeepsBalls, LargestSize, PicksBest, RollsOn, Stops};
use super::probe::{Finding, Needs, Probe, ProbeSet, is_exact};
use crate::generate::{Recipe, Shape};
use crate::judge::marking::Marking;
use crate::judge::suite;
use crate::model::limits::{JUDGE_BALLS_HEIGHTS, JUDGE_BALLS_SIDES};
use crate::model::puzzle::{Board, Puzzle, Rules};

/// From here on heights have two digits, so a program that compares them as text is not upset.
const LOWEST: i32 = 10;

pub fn probe_sets() -> Vec<ProbeSet> {
    let mixed: Vec<_> = (0..8).map(|seed| random(3 + seed / 2, 3 + seed / 2, seed)).collect();
    // The root is the middle of 5 × 5, and the second lowest cell is each of its neighbours in turn.
    let one_way_out = [6, 7, 8, 11, 13, 16, 17, 18].map(|second| bowl(5, 12, second));
    let central_roots = [&[bowl(5, 12, 12)], &one_way_out[..]].concat();
    let corner_roots = [0, 2, 6, 8].map(|root| bowl(3, root, root));
    let corner_roots_and_mixed = [&corner_roots, &mixed[..]].concat();
    let long_slopes = [bowl(9, 40, 30), bowl(9, 40, 50)];
    let square = random(3, 3, 0);
    let oblongs =
        [(1, 1), (1, 3), (3, 1), (2, 4), (4, 2)].map(|(rows, cols)| random(rows, cols, 1));
    vec![
        ProbeSet {
            rule: KeepsBalls,
            upset_by: &[],
            needs: Needs::EveryProbe,
            probes: Probe::each(&corner_roots_and_mixed, adds_up),
        },
        ProbeSet {
            rule: Stops,
            upset_by: &[KeepsBalls],
            needs: Needs::EveryProbe,
            probes: Probe::each(&central_roots, roots_hold_balls),
        },
        ProbeSet {
            rule: RollsOn,
            upset_by: &[KeepsBalls, Stops],
            needs: Needs::EveryProbe,
            probes: Probe::each(&long_slopes, slopes_are_clear),
        },
        ProbeSet {
            rule: Diagonals,
            upset_by: &[KeepsBalls, Stops, RollsOn],
            needs: Needs::EveryProbe,
            probes: Probe::each(&one_way_out, way_out_is_taken),
        },
        ProbeSet {
            rule: Edges,
            upset_by: &[KeepsBalls, Stops, RollsOn, Diagonals],
            needs: Needs::EveryProbe,
            probes: Probe::each(&corner_roots_and_mixed, edges_end_right),
        },
        ProbeSet {
            rule: PicksBest,
            upset_by: &[KeepsBalls, Stops, RollsOn, Diagonals, Edges],
            needs: Needs::EveryProbe,
            probes: Probe::each(&mixed, shares_are_right),
        },
        ProbeSet {
            rule: AnyShape,
            upset_by: &[KeepsBalls, Stops, RollsOn, Diagonals, Edges, PicksBest],
            needs: Needs::EveryProbe,
            probes: Probe::each_against(&square, &oblongs, is_exact),
        },
        ProbeSet {
            rule: LargestSize,
            upset_by: &[KeepsBalls, Stops, RollsOn, Diagonals, Edges, PicksBest, AnyShape],
            needs: Needs::EveryProbe,
            probes: Probe::each_against(&square, &at_the_limits(), is_exact),
        },
    ]
}

fn at_the_limits() -> [Puzzle; 4] {
    let top = *JUDGE_BALLS_HEIGHTS.end();
    let side = *JUDGE_BALLS_SIDES.end() as u64;
    let highest = (0..9).map(|below| top - below).collect();
    let of_every_length = vec![0, 100, 2, 999, 9, 1000, 10, top, 85];
    [
        balls_on(3, 3, highest),
        balls_on(3, 3, of_every_length),
        suite::made(Recipe::new(Shape::Random, 2, side)),
        suite::made(Recipe::new(Shape::Random, side, 2)),
    ]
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

fn adds_up(puzzle: &Puzzle, marking: &Marking) -> Finding {
    let sum: i128 = marking.given.iter().map(|&count| i128::from(count)).sum();
    Finding::kept_if(sum == puzzle.board.heights.len() as i128)
}

fn roots_hold_balls(_: &Puzzle, marking: &Marking) -> Finding {
    let has_empty_root = misplaced(marking).into_iter().any(|cell| is_root(marking, cell));
    Finding::kept_if(!has_empty_root)
}

fn slopes_are_clear(puzzle: &Puzzle, marking: &Marking) -> Finding {
    for cell in misplaced(marking) {
        // A ball that is stuck beside the root may only have overlooked one direction.
        let is_beside_root = puzzle.neighbours(cell).any(|other| is_root(marking, other));
        if is_inner(puzzle, cell) && !is_beside_root {
            return Finding::Broken;
        }
    }
    Finding::Kept
}

/// The second lowest cell has only one smaller neighbour, so its balls must leave by that one.
fn way_out_is_taken(puzzle: &Puzzle, marking: &Marking) -> Finding {
    match puzzle.board.heights.iter().position(|&height| height == LOWEST + 1) {
        Some(second) => Finding::kept_if(marking.given[second] == 0),
        None => Finding::Unclear,
    }
}

fn edges_end_right(puzzle: &Puzzle, marking: &Marking) -> Finding {
    let misplaced = misplaced(marking);
    if misplaced.is_empty() {
        Finding::Kept
    } else if misplaced.iter().all(|&cell| is_inner(puzzle, cell)) {
        Finding::Unclear
    } else {
        Finding::Broken
    }
}

/// Taking another smaller neighbour changes how the roots share the balls, but not the roots.
fn shares_are_right(puzzle: &Puzzle, marking: &Marking) -> Finding {
    if misplaced(marking).is_empty() { is_exact(puzzle, marking) } else { Finding::Unclear }
}
