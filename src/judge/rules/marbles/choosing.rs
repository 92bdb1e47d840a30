//! Which neighbour a marble takes. A second marble climbs to that cell, and so meets it there.

use super::Pairs;
use super::boards::{Cell, GROUND, MIDDLE, PAIRS, PEAK, PIT, Sketch, around_peak, drawn, step};
use super::boards::{DOWN, LEFT, RIGHT, UP};
use crate::judge::mistakes::orders_of_four;
use crate::judge::rules::{Fault, RuleStatus};
use crate::model::puzzle::{Direction, Puzzle};

/// These three differ only in the height of the upper marble's own cell.
const CLIMBING: &str = "..... .7f.. .f1..";
const GOING_DOWN: &str = "..... .7i.. .f1..";
const GOING_LEVEL: &str = "..... .7g.. .f1..";
/// The second board is the control, on which the marble climbs.
const ALONE_GOING_DOWN: [&str; 2] = ["..... .7i..", "..... .7f.."];

/// Each board has a control, on which the same marbles meet a row further in. No marble touches a
/// corner, since programs send stray marbles there.
const MEETINGS_ON_EDGE: [[&str; 2]; 3] = [
    ["..g.. .g9..", "..... ..g.. .g9.."],
    [".g9g.", "..... .g9g."],
    // The far edge lures a marble whose index wraps round.
    ["..g.. .g8.. ..... ..... .999.", "..... ..g.. .g8.."],
];
const ALONE_ONTO_EDGE: [&str; 2] = ["..9.. ..g..", "..... ..9.. ..g.."];

/// At these cells of 7 × 7, a row that is typed for a column reads another cell.
const OFF_DIAGONAL: [Cell; 2] = [(2, 4), (4, 2)];

pub fn always_moves(pairs: &Pairs) -> RuleStatus {
    let control = drawn(CLIMBING, 0);
    let mut status = RuleStatus::Kept;
    for drawing in [GOING_DOWN, GOING_LEVEL] {
        status.add(pairs.compare(Fault::NeedsHigher, &drawn(drawing, 0), &control));
    }
    // Where marbles merge, one that is lost looks like one that has met the other.
    let [board, control] = ALONE_GOING_DOWN.map(|drawing| drawn(drawing, 0));
    status.add(pairs.runs.compare(Fault::NeedsHigher, &board, &control));
    status
}

/// The program's marbles move once each and can meet. So if two miss each other, one went astray.
pub fn picks_best(pairs: &Pairs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    let mut boards = Vec::from(PAIRS.map(|sides| around_peak(&sides)));
    for (index, sides) in PAIRS.into_iter().enumerate() {
        boards.push(among_decoys(OFF_DIAGONAL[index % 2], sides));
    }
    for board in boards {
        if pairs.are_apart(&board) {
            return pairs.runs.broken(Fault::MissesLargest, &board);
        }
        if !pairs.have_met(&board) {
            status = RuleStatus::Unknown;
        }
    }
    status
}

/// Two marbles climb a hill, and every cell that is no neighbour of theirs is higher still. So a
/// program that reads the wrong cell goes astray.
fn among_decoys(hill: Cell, sides: [Direction; 2]) -> Puzzle {
    let mut sketch = Sketch::new(7).with_heights_changed(|_| PEAK);
    for side in sides {
        let start = step(hill, side);
        for direction in [UP, DOWN, LEFT, RIGHT] {
            sketch.set_height(step(start, direction), GROUND);
        }
        sketch.add_marble(start, PIT);
    }
    sketch.set_height(hill, GROUND + 2);
    sketch.board()
}

pub fn ties(pairs: &Pairs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for [winner, loser] in PAIRS {
        let board = two_peaks(winner, loser, PEAK);
        let without_tie = two_peaks(winner, loser, PEAK - 1);
        status.add(pairs.compare(Fault::WrongTie, &board, &without_tie));
    }
    if let RuleStatus::Broken(evidence) = &mut status
        && let Some(order) = tie_order(pairs)
    {
        evidence.fault = Fault::TieOrder(order);
    }
    status
}

/// Returns the order that accounts for the winner of every two directions, if one does.
fn tie_order(pairs: &Pairs) -> Option<[Direction; 4]> {
    let beats = |one, other| {
        let goes_to_one = pairs.have_met(&two_peaks(one, other, PEAK));
        goes_to_one && pairs.are_apart(&two_peaks(other, one, PEAK))
    };
    'orders: for indexes in orders_of_four() {
        let order = indexes.map(|index| [UP, DOWN, LEFT, RIGHT][index]);
        for (place, &winner) in order.iter().enumerate() {
            for &loser in &order[place + 1..] {
                if !beats(winner, loser) {
                    continue 'orders;
                }
            }
        }
        return Some(order);
    }
    None
}

/// The marble in the middle has peaks on two sides, and a second marble climbs the `watched` one.
fn two_peaks(watched: Direction, other: Direction, other_height: i32) -> Puzzle {
    // The second marble starts beside its peak, where it cannot reach the other.
    let away = (-other.0, -other.1);
    let aside = if away == watched { (watched.1, watched.0) } else { away };
    let peak = step(MIDDLE, watched);
    let mut sketch = Sketch::new(5);
    sketch.add_marble(MIDDLE, PIT);
    sketch.add_marble(step(peak, aside), PIT);
    sketch.set_height(peak, PEAK);
    sketch.set_height(step(MIDDLE, other), other_height);
    sketch.board()
}

pub fn edges(pairs: &Pairs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for turn in 0..4 {
        for drawings in MEETINGS_ON_EDGE {
            let [board, control] = drawings.map(|drawing| drawn(drawing, turn));
            status.add(pairs.compare(Fault::OnEdge, &board, &control));
        }
        let [board, control] = ALONE_ONTO_EDGE.map(|drawing| drawn(drawing, turn));
        status.add(pairs.runs.compare(Fault::OnEdge, &board, &control));
        if status.evidence().is_some() {
            break;
        }
    }
    status
}
