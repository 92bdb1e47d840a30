//! What one tick hands on to the next. The controls try each of the ticks alone.

use super::Pairs;
use super::boards::{Cell, Sketch};
use crate::judge::rules::runs::Runs;
use crate::judge::rules::{Fault, RuleStatus};
use crate::model::puzzle::Puzzle;

/// Two slopes lead up to the 9, one from the west and one from the south.
const SLOPES: &str = "....... ....... ....... .6789.. ....7.. ....6..";
/// A marble on one of these cells is that many ticks from the top.
const WEST_1: Cell = (3, 3);
const WEST_2: Cell = (3, 2);
const WEST_3: Cell = (3, 1);
const SOUTH_1: Cell = (4, 4);
const SOUTH_2: Cell = (5, 4);
/// A marble on one of these cells steps onto a slope, one tick from the top.
const ABOVE_WEST_1: Cell = (2, 3);
const BELOW_WEST_1: Cell = (4, 3);
const BESIDE_SOUTH_1: Cell = (4, 5);

pub fn every_tick(pairs: &Pairs) -> RuleStatus {
    let runs = pairs.runs;
    // These show every single move of the two marbles that meet on the second tick.
    for marbles in [[WEST_2, ABOVE_WEST_1], [SOUTH_2, BESIDE_SOUTH_1], [WEST_1, SOUTH_1]] {
        if !pairs.have_met(&on_slopes(&marbles, 1)) {
            return RuleStatus::Unknown;
        }
    }
    let too_soon = on_slopes(&[WEST_2, SOUTH_2], 1);
    if pairs.have_met(&too_soon) {
        return runs.broken(Fault::TooFar, &too_soon);
    }
    if !pairs.are_apart(&too_soon) {
        return RuleStatus::Unknown;
    }
    let in_time = on_slopes(&[WEST_2, SOUTH_2], 2);
    let mut status = pairs.compare(Fault::SecondTick, &in_time, &on_slopes(&[WEST_1, SOUTH_1], 1));
    // One marble reaches the cell that the other held a tick earlier.
    let trailing = [WEST_3, ABOVE_WEST_1];
    if runs.is_right(&on_slopes(&trailing, 1)) {
        let second_tick = on_slopes(&[WEST_2, WEST_1], 1);
        status.add(runs.compare(Fault::SecondTick, &on_slopes(&trailing, 2), &second_tick));
    } else {
        status.add(RuleStatus::Unknown);
    }
    status
}

/// Two marbles vanish on the first tick. On the second, another may reach the cell where they met,
/// or the one to which they would have gone on.
pub fn nothing_remains(runs: &Runs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for others in [&[][..], &[WEST_3], &[SOUTH_2]] {
        let marbles = [&[ABOVE_WEST_1, BELOW_WEST_1], others].concat();
        let board = on_slopes(&marbles, 2);
        if runs.is_right(&board) {
            continue;
        }
        let is_right_without_them = others.is_empty() || runs.is_right(&on_slopes(others, 2));
        if is_right_without_them {
            status.add(runs.compare(Fault::LeavesRemains, &board, &on_slopes(&marbles, 1)));
        } else {
            status.add(RuleStatus::Unknown);
        }
    }
    status
}

/// Tells whether two marbles that should meet on the second tick vanish only with a third.
pub fn meet_a_tick_late(runs: &Runs) -> bool {
    let marbles = [WEST_2, SOUTH_2];
    super::count(runs, &on_slopes(&marbles, 2)) == Some(2) && runs.is_right(&on_slopes(&marbles, 3))
}

fn on_slopes(marbles: &[Cell], ticks: u32) -> Puzzle {
    Sketch::drawn(SLOPES).with_marbles(marbles).with_ticks(ticks).board()
}
