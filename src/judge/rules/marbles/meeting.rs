//! Whether the program's marbles ever meet, and what is left when they do. All else relies on it.

use super::boards::{Cell, DOWN, LEFT, PEAK, RIGHT, Sketch, UP, around_peak, step};
use super::{count, ticks};
use crate::judge::rules::runs::Runs;
use crate::judge::rules::{Fault, Findings, Rule, RuleStatus};
use crate::model::puzzle::{Direction, Puzzle};

/// There is room for marbles that start a cell too far, or with row and column swapped.
const SIDE: isize = 8;
const SUMMIT: Cell = (3, 4);
const OTHER_SUMMIT: Cell = (5, 2);
/// A marble starts above the ground, so that a summit is its only higher neighbour.
const START_HEIGHT: i32 = 7;
/// Two marbles start on these sides of the summit. The first two move against a scan's order.
const APPROACHES: [[Direction; 2]; 3] = [[DOWN, RIGHT], [LEFT, RIGHT], [UP, DOWN]];

/// Changes a board so that a program with some fault sees what the board was before.
type Allowance = fn(Sketch) -> Sketch;

/// A board on which two marbles were seen to meet.
struct Meeting {
    board: Puzzle,
    left: i64,
}

/// Returns what the program prints after two marbles meet, if they do so where they should.
pub fn examine(runs: &Runs, findings: &mut Findings) -> Option<i64> {
    let seen = meetings(runs, |sketch| sketch);
    let Some(first) = seen.first() else {
        findings.blame(why_none_meet(runs));
        return None;
    };
    findings.set(Rule::Positions, RuleStatus::Kept);
    if first.left == 0 {
        findings.set(Rule::TwoVanish, RuleStatus::Kept);
    } else if seen.iter().all(|meeting| meeting.left == first.left) {
        let fault = if first.left == 1 { Fault::OneIsLeft } else { Fault::MiscountsTwo };
        findings.blame(runs.broken(fault, &first.board));
    }
    Some(first.left)
}

/// Every two marbles of a crowd have been seen to meet and vanish, so only their number is new.
pub fn crowds(runs: &Runs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for sides in [&[UP, DOWN, LEFT][..], &[DOWN, LEFT, RIGHT], &[UP, DOWN, LEFT, RIGHT]] {
        let control = around_peak(&sides[..2]);
        status.add(runs.compare(Fault::MiscountsCrowd, &around_peak(sides), &control));
    }
    status
}

/// Marbles that never meet may never move. So a fault is blamed only if they do meet once it is
/// allowed for.
fn why_none_meet(runs: &Runs) -> RuleStatus {
    let shown = towards_summit(APPROACHES[0]).board();
    if !runs.is_wrong(&shown) {
        return RuleStatus::Unknown;
    }
    let allowances: [(Fault, Allowance); 3] = [
        (Fault::CountsFromZero, |sketch| sketch.with_marbles_moved(|cell| step(cell, (-1, -1)))),
        (Fault::SwapsRowAndColumn, |sketch| sketch.with_marbles_moved(|(row, col)| (col, row))),
        (Fault::TakesSmallest, |sketch| sketch.with_heights_changed(|height| PEAK + 1 - height)),
    ];
    for (fault, allowance) in allowances {
        // One meeting could be chance.
        if meetings(runs, allowance).len() >= 2 {
            return runs.broken(fault, &shown);
        }
    }

    let late = meetings(runs, |sketch| sketch.with_ticks(2));
    if late.len() == APPROACHES.len() {
        if late.iter().all(|meeting| meeting.left == 1) {
            return runs.broken(Fault::MiscountsTwo, &shown);
        }
        if late.iter().all(|meeting| meeting.left == 0) && ticks::meet_a_tick_late(runs) {
            return runs.broken(Fault::TickShort, &shown);
        }
    }

    let two = around_peak(&[DOWN, RIGHT]);
    let three = around_peak(&[DOWN, RIGHT, LEFT]);
    if count(runs, &two) == Some(2) && runs.is_right(&three) {
        return runs.broken(Fault::MiscountsTwo, &two);
    }
    RuleStatus::Unknown
}

/// Marbles count as having met only if both controls, on which they stay apart, still give 2.
fn meetings(runs: &Runs, allowance: Allowance) -> Vec<Meeting> {
    let mut seen = Vec::new();
    for sides in APPROACHES {
        let board = allowance(towards_summit(sides)).board();
        let Some(left) = count(runs, &board) else { continue };
        let stay_apart = |control: Sketch| count(runs, &allowance(control).board()) == Some(2);
        if left != 2 && stay_apart(with_same_starts(sides)) && stay_apart(with_same_moves(sides)) {
            seen.push(Meeting { board, left });
        }
    }
    seen
}

fn towards_summit(sides: [Direction; 2]) -> Sketch {
    let mut sketch = Sketch::new(SIDE);
    sketch.set_height(SUMMIT, PEAK);
    for side in sides {
        sketch.add_marble(step(SUMMIT, side), START_HEIGHT);
    }
    sketch
}

/// The marbles start on the same cells, and climb away from each other.
fn with_same_starts(sides: [Direction; 2]) -> Sketch {
    let mut sketch = Sketch::new(SIDE);
    for side in sides {
        let start = step(SUMMIT, side);
        sketch.add_marble(start, START_HEIGHT);
        sketch.set_height(step(start, side), PEAK);
    }
    sketch
}

/// The marbles move in the same directions, each to a summit of its own. The second summit is lower,
/// which upsets a program that carries the largest height over from one marble to the next.
fn with_same_moves([first, second]: [Direction; 2]) -> Sketch {
    let mut sketch = Sketch::new(SIDE);
    sketch.set_height(SUMMIT, PEAK);
    sketch.add_marble(step(SUMMIT, first), START_HEIGHT);
    sketch.set_height(OTHER_SUMMIT, PEAK - 1);
    sketch.add_marble(step(OTHER_SUMMIT, second), START_HEIGHT);
    sketch
}
