//! The probes of Marbles. The answer is one number, so a move shows only in whether two marbles
//! meet. Marbles climb, and keep off the edges, unless that is what is tested.
//!
//! Most boards are drawn as text, row by row. A digit is a height, a dot is the ground at height 5,
//! and `a` to `i` are marbles at heights 1 to 9.

use super::Rule::{
    AlwaysMoves, Edges, EveryTick, LargestSize, Meeting, PicksBest, Positions, ThreeVanish, Ties,
    Together, TwoVanish,
};
use super::probe::{Finding, Needs, Probe, ProbeSet, is_exact};
use crate::judge::marking::Marking;
use crate::model::limits::{JUDGE_MARBLES_HEIGHTS, JUDGE_MARBLES_SIDES, JUDGE_MARBLES_TICKS};
use crate::model::puzzle::{Board, Puzzle, Rules};

const PIT: i32 = 1;
const GROUND: i32 = 5;
const PEAK: i32 = 9;

/// The boards that are not drawn have this side, and give a cell as its offset from the middle.
const SIDE: usize = 5;
const MIDDLE: usize = SIDE * SIDE / 2;
const UP: isize = -(SIDE as isize);
const DOWN: isize = SIDE as isize;
const LEFT: isize = -1;
const RIGHT: isize = 1;
/// These are all pairs of directions. The one that wins a tie comes first.
const PAIRS: [[isize; 2]; 6] =
    [[UP, DOWN], [UP, LEFT], [UP, RIGHT], [DOWN, LEFT], [DOWN, RIGHT], [LEFT, RIGHT]];

/// These marbles meet whether they take the largest, the smallest or any larger neighbour, and also
/// if rows and columns are swapped or counted from 0. On one board they move against a scan's order.
const SURE_TO_MEET: [&str; 2] = ["9.... .1g.. .g9.. ...1. ....9", "1.... .9g.. .g1.. ...9. ....1"];
/// The last 9 draws one marble away if they start a row and a column too far.
const OFF_DIAGONAL: [&str; 2] = ["..... ..1g. ..g8. ..... ...9.", "..... ..9g. ..g1. ..... ...9."];
/// One marble must move to a lower cell, or to an equal one, to meet the other.
const MUST_MOVE: [&str; 2] = ["..... .7i.. .f1.. ..... .....", "..... .7g.. .f1.. ..... ....."];
const BOTH_CLIMB: &str = "..... .7f.. .f1.. ..... .....";
/// One marble steps onto the cell that the other leaves.
const FOLLOWING: &str = "..... ..... .af9. ..... .....";
/// The marbles meet only if one of them moves twice.
const MOVING_TWICE: &str = "..... ..9a. .a7.. ..... .....";
const SWAPPING: &str = "..... ..... .hi.. ..... .....";
const ON_EDGES: [&str; 6] = [
    "9a... a.... ..... ..... .....",
    "..a.. .a9.. ..... ..... .....",
    "..9.. ..a.. ..... ..... .....",
    "..a.. .a7.. ..... ..... ..9..",
    "9a... ..... ..... ..... .....",
    "..... .a..9 a7... ..... .....",
];
const OFF_EDGES: &str = "..... ..a.. .a9.. ..... .....";
/// The marbles meet on the third tick.
const FAR_APART: &str = "...... .987a. .8.... .7.... .a.... ......";
/// On the second tick, a marble reaches the cell on which two have vanished.
const CELL_USED_AGAIN: &str = "..... ..a.. .a97a ..... .....";
const LONE_MARBLE: &str = "..... ..... .a98. ..... .....";

pub fn probe_sets() -> Vec<ProbeSet> {
    let two_around_peak = PAIRS.map(|pair| around_peak(&pair));
    let meetings = [&SURE_TO_MEET.map(drawn), &two_around_peak[..]].concat();
    let in_each_others_way = [turns(drawn(FOLLOWING)), turns(drawn(MOVING_TWICE))].concat();
    let crowds = [
        around_peak(&[UP, DOWN, LEFT]),
        around_peak(&[DOWN, LEFT, RIGHT]),
        around_peak(&[UP, DOWN, LEFT, RIGHT]),
    ];
    let on_edges = ON_EDGES.map(drawn).map(turns).concat();
    let off_edges = drawn(OFF_EDGES);
    let far_apart = [drawn_for(2, FAR_APART), drawn_for(3, FAR_APART)];
    vec![
        ProbeSet {
            rule: Meeting,
            upset_by: &[],
            needs: Needs::OneProbe,
            probes: Probe::each(&meetings, meet_as_they_should),
        },
        ProbeSet {
            rule: TwoVanish,
            upset_by: &[],
            needs: Needs::OneProbe,
            probes: Probe::each(&meetings, is_exact),
        },
        ProbeSet {
            rule: Positions,
            upset_by: &[Meeting],
            needs: Needs::OneProbe,
            probes: Probe::each(&OFF_DIAGONAL.map(drawn), meet_as_they_should),
        },
        ProbeSet {
            rule: AlwaysMoves,
            upset_by: &[Meeting, Positions],
            needs: Needs::EveryProbe,
            probes: Probe::each_against(
                &drawn(BOTH_CLIMB),
                &MUST_MOVE.map(drawn),
                meet_as_they_should,
            ),
        },
        ProbeSet {
            rule: Together,
            upset_by: &[Meeting, Positions],
            needs: Needs::EveryProbe,
            probes: Probe::each(&in_each_others_way, meet_as_they_should),
        },
        ProbeSet {
            rule: Together,
            upset_by: &[Meeting, Positions, AlwaysMoves],
            needs: Needs::EveryProbe,
            probes: Probe::each(&turns(drawn(SWAPPING)), meet_as_they_should),
        },
        ProbeSet {
            rule: PicksBest,
            upset_by: &[Meeting, Positions, Together],
            needs: Needs::EveryProbe,
            probes: Probe::each(&two_around_peak, meet_as_they_should),
        },
        ProbeSet {
            rule: Ties,
            upset_by: &[Meeting, Positions, Together, PicksBest],
            needs: Needs::EveryProbe,
            probes: Probe::each(&PAIRS.map(tie), meet_as_they_should),
        },
        ProbeSet {
            rule: ThreeVanish,
            upset_by: &[Meeting, TwoVanish, Positions, Together, PicksBest],
            needs: Needs::EveryProbe,
            probes: Probe::each(&crowds, is_exact),
        },
        ProbeSet {
            rule: Edges,
            upset_by: &[Meeting, Positions, Together, PicksBest],
            needs: Needs::EveryProbe,
            probes: Probe::each_against(&off_edges, &on_edges, meet_as_they_should),
        },
        ProbeSet {
            rule: EveryTick,
            upset_by: &[Meeting, Positions, Together, PicksBest],
            needs: Needs::EveryProbe,
            probes: Probe::each(&far_apart, meet_as_they_should),
        },
        ProbeSet {
            rule: EveryTick,
            upset_by: &[
                Meeting,
                TwoVanish,
                Positions,
                AlwaysMoves,
                Together,
                PicksBest,
                Ties,
                ThreeVanish,
                Edges,
            ],
            needs: Needs::EveryProbe,
            probes: Probe::each(&[drawn_for(2, CELL_USED_AGAIN)], is_exact),
        },
        ProbeSet {
            rule: LargestSize,
            upset_by: &[
                Meeting,
                TwoVanish,
                Positions,
                AlwaysMoves,
                Together,
                PicksBest,
                Ties,
                ThreeVanish,
                Edges,
                EveryTick,
            ],
            needs: Needs::EveryProbe,
            probes: Probe::each_against(&off_edges, &at_the_limits(), is_exact),
        },
    ]
}

/// Asks only whether the marbles became fewer, and not how many are left after a meeting.
fn meet_as_they_should(puzzle: &Puzzle, marking: &Marking) -> Finding {
    let all = puzzle.starts().len() as i64;
    let given = marking.given[0];
    if !(0..=all).contains(&given) {
        return Finding::Unclear;
    }
    let have_met = given < all;
    let should_meet = i64::from(marking.expected[0]) < all;
    Finding::kept_if(have_met == should_meet)
}

fn drawn(drawing: &str) -> Puzzle {
    drawn_for(1, drawing)
}

fn drawn_for(ticks: u32, drawing: &str) -> Puzzle {
    let mut heights = Vec::new();
    let mut starts = Vec::new();
    for (cell, sign) in drawing.bytes().filter(|&byte| byte != b' ').enumerate() {
        if sign == b'.' {
            heights.push(GROUND);
        } else if sign.is_ascii_digit() {
            heights.push(i32::from(sign - b'0'));
        } else {
            heights.push(i32::from(sign - b'a') + 1);
            starts.push(cell as u32);
        }
    }
    marbles_on(heights, starts, ticks)
}

fn marbles_on(heights: Vec<i32>, mut starts: Vec<u32>, ticks: u32) -> Puzzle {
    let side = heights.len().isqrt();
    starts.sort_unstable();
    Puzzle {
        board: Board { rows: side, cols: side, heights },
        rules: Rules::Marbles { starts, ticks },
    }
}

/// Returns the board and its three quarter turns.
fn turns(puzzle: Puzzle) -> Vec<Puzzle> {
    std::iter::successors(Some(puzzle), |last| Some(turned(last))).take(4).collect()
}

fn turned(puzzle: &Puzzle) -> Puzzle {
    let side = puzzle.board.cols;
    let clockwise = |cell: usize| cell % side * side + (side - 1 - cell / side);
    let mut turned = puzzle.clone();
    for (cell, &height) in puzzle.board.heights.iter().enumerate() {
        turned.board.heights[clockwise(cell)] = height;
    }
    if let Rules::Marbles { starts, .. } = &mut turned.rules {
        for start in starts.iter_mut() {
            *start = clockwise(*start as usize) as u32;
        }
        starts.sort_unstable();
    }
    turned
}

/// Puts marbles in pits, and peaks, at these offsets from the middle.
fn placed(marbles: &[isize], peaks: &[isize]) -> Puzzle {
    let mut heights = vec![GROUND; SIDE * SIDE];
    let mut starts = Vec::new();
    for &offset in marbles {
        let cell = MIDDLE.wrapping_add_signed(offset);
        heights[cell] = PIT;
        starts.push(cell as u32);
    }
    for &offset in peaks {
        heights[MIDDLE.wrapping_add_signed(offset)] = PEAK;
    }
    marbles_on(heights, starts, 1)
}

fn around_peak(marbles: &[isize]) -> Puzzle {
    placed(marbles, &[0])
}

/// The marble in the middle has two equal peaks, and a second marble climbs the one that should win.
fn tie([winner, loser]: [isize; 2]) -> Puzzle {
    // The second marble starts beside the winner, where it cannot reach the loser.
    let aside = match [winner, loser] {
        [UP, DOWN] => RIGHT,
        [LEFT, RIGHT] => DOWN,
        _ => -loser,
    };
    placed(&[0, winner + aside], &[winner, loser])
}

/// Two marbles meet in each corner of the largest and highest board, and one runs the most ticks.
fn at_the_limits() -> Vec<Puzzle> {
    let side = *JUDGE_MARBLES_SIDES.end();
    let top = *JUDGE_MARBLES_HEIGHTS.end();
    let mut heights = vec![top - 1; side * side];
    heights[0] = top;
    let mut boards = turns(marbles_on(heights, vec![1, side as u32], 1));
    boards.push(drawn_for(*JUDGE_MARBLES_TICKS.end(), LONE_MARBLE));
    boards
}
