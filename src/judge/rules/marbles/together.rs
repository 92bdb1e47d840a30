//! Whether all marbles move at the same moment, once each. A fault here depends on the order in which
//! the program visits them, so every board is tried in its four turns.

use super::Pairs;
use super::boards::drawn;
use crate::judge::rules::{Fault, RuleStatus};

/// The lower marble would meet the upper one only on a second move.
const ONE_MOVE_SHORT: &str = "..... ..8f. .f7..";
/// Only one cell differs, which the lower marble can see only after its first move.
const SECOND_MOVE_LURED: &str = "..... ..8f. .f7.. ..9..";
/// One marble steps onto the cell that the other leaves.
const FOLLOWING: &str = "..... ..86. .fg..";
const LEAVER_ALONE: &str = "..... ..86. .6g..";
/// The marbles start on the same cells, and the follower goes the other way.
const FOLLOWER_TURNS_AWAY: &str = "..... ..86. 9fg..";
/// A second marble meets the one that leaves, which shows that it does leave.
const LEAVER_IS_MET: &str = "..... ..8f. .6g..";
const SWAPPING: &str = "..... ..... .hi..";

pub fn one_move_each(pairs: &Pairs) -> RuleStatus {
    let status = moving_twice(pairs);
    if status == RuleStatus::Kept { following(pairs) } else { status }
}

fn moving_twice(pairs: &Pairs) -> RuleStatus {
    let mut suspect_turns = Vec::new();
    for turn in 0..4 {
        if !pairs.are_apart(&drawn(ONE_MOVE_SHORT, turn)) {
            suspect_turns.push(turn);
        }
    }
    if suspect_turns.is_empty() {
        return RuleStatus::Kept;
    }
    // Marbles that go too far in every direction may have been given too many ticks.
    if suspect_turns.len() == 4 {
        return RuleStatus::Unknown;
    }
    for turn in suspect_turns {
        let board = drawn(ONE_MOVE_SHORT, turn);
        if pairs.have_met(&board) && pairs.are_apart(&drawn(SECOND_MOVE_LURED, turn)) {
            return pairs.runs.broken(Fault::MovesTwice, &board);
        }
    }
    RuleStatus::Unknown
}

fn following(pairs: &Pairs) -> RuleStatus {
    let mut status = RuleStatus::Kept;
    for turn in 0..4 {
        let board = drawn(FOLLOWING, turn);
        if pairs.are_apart(&board) {
            continue;
        }
        if pairs.runs.is_wrong(&board)
            && pairs.runs.is_right(&drawn(LEAVER_ALONE, turn))
            && pairs.are_apart(&drawn(FOLLOWER_TURNS_AWAY, turn))
            && pairs.have_met(&drawn(LEAVER_IS_MET, turn))
        {
            return pairs.runs.broken(Fault::HitsLeaver, &board);
        }
        status = RuleStatus::Unknown;
    }
    status
}

/// One of two marbles that swap goes downhill, so the program must have been seen to allow that.
pub fn swapping(pairs: &Pairs) -> RuleStatus {
    let boards = [0, 1, 2, 3].map(|turn| drawn(SWAPPING, turn));
    if boards.iter().all(|board| pairs.are_apart(board)) {
        RuleStatus::Kept
    } else if boards.iter().all(|board| pairs.have_met(board)) {
        pairs.runs.broken(Fault::HitsLeaver, &boards[0])
    } else {
        RuleStatus::Unknown
    }
}
