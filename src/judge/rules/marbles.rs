//! The probes of Marbles. The answer is one number, so a move shows only in whether two marbles
//! meet. Marbles climb, and keep off the edges, unless that is what is tested.

use super::{Experiment, Probe, Reader, Rule, is_exact};
use crate::judge::marking::Marking;
use crate::model::limits::{JUDGE_MARBLES_HEIGHTS, JUDGE_MARBLES_SIDES, JUDGE_MARBLES_TICKS};
use crate::model::puzzle::{Board, Puzzle, Rules};

const GROUND: i32 = 5;
/// In tie order.
const SIDES: [isize; 4] = [-5, 5, -1, 1];
const MIDDLE: usize = 12;

pub fn experiments() -> Vec<Experiment> {
    use Rule::*;
    const BASIC: &[Rule] = &[Meeting, Positions, Together, PicksBest];
    const ALL: &[Rule] = &[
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
    ];
    let plain = |read: Reader| move |board| Probe { board, control: None, read };
    let against = |control: Puzzle, read: Reader| {
        move |board| Probe { board, control: Some(control.clone()), read }
    };
    // These marbles meet whether they take the largest, the smallest or any larger neighbour, and
    // also when rows and columns are swapped or counted from 0. On one board of each two they move
    // against the order of a scan.
    let sure = ["9.... .1g.. .g9.. ...1. ....9", "1.... .9g.. .g1.. ...9. ....1"];
    // The last 9 draws one marble away if they start a row and a column too far.
    let off_diagonal = ["..... ..1g. ..g8. ..... ...9.", "..... ..9g. ..g1. ..... ...9."];
    let meetings: Vec<_> =
        sure.map(|rows| drawn(rows, 1)).into_iter().chain(pairs().map(around_peak)).collect();
    let any = |rule, upset_by, boards: &[Puzzle], read| Experiment {
        one_is_enough: true,
        ..Experiment::new(rule, upset_by, boards.iter().cloned().map(plain(read)))
    };
    let must_move = ["..... .7i.. .f1.. ..... .....", "..... .7g.. .f1.. ..... ....."];
    let climbing = drawn("..... .7f.. .f1.. ..... .....", 1);
    let following = turns(drawn("..... ..... .af9. ..... .....", 1));
    let moving_twice = turns(drawn("..... ..9a. .a7.. ..... .....", 1));
    let swapping = turns(drawn("..... ..... .hi.. ..... .....", 1));
    let crowds = [&SIDES[..3], &SIDES[1..], &SIDES].map(around_peak);
    let edges = [
        "9a... a.... ..... ..... .....",
        "..a.. .a9.. ..... ..... .....",
        "..9.. ..a.. ..... ..... .....",
        "..a.. .a7.. ..... ..... ..9..",
        "9a... ..... ..... ..... .....",
        "..... .a..9 a7... ..... .....",
    ];
    let inside = drawn("..... ..a.. .a9.. ..... .....", 1);
    let far = |ticks| drawn("...... .987a. .8.... .7.... .a.... ......", ticks);
    let reused = drawn("..... ..a.. .a97a ..... .....", 2);

    vec![
        any(Meeting, &[], &meetings, meet_as_they_should),
        any(TwoVanish, &[], &meetings, is_exact),
        any(Positions, &[Meeting], &off_diagonal.map(|rows| drawn(rows, 1)), meet_as_they_should),
        Experiment::new(
            AlwaysMoves,
            &BASIC[..2],
            must_move.map(|rows| drawn(rows, 1)).map(against(climbing, meet_as_they_should)),
        ),
        Experiment::new(
            Together,
            &BASIC[..2],
            following.chain(moving_twice).map(plain(meet_as_they_should)),
        ),
        Experiment::new(
            Together,
            &[Meeting, Positions, AlwaysMoves],
            swapping.map(plain(meet_as_they_should)),
        ),
        Experiment::new(
            PicksBest,
            &BASIC[..3],
            pairs().map(around_peak).map(plain(meet_as_they_should)),
        ),
        Experiment::new(Ties, BASIC, pairs().map(tie).map(plain(meet_as_they_should))),
        Experiment::new(
            ThreeVanish,
            &[Meeting, TwoVanish, Positions, Together, PicksBest],
            crowds.map(plain(is_exact)),
        ),
        Experiment::new(
            Edges,
            BASIC,
            edges
                .into_iter()
                .flat_map(|rows| turns(drawn(rows, 1)))
                .map(against(inside.clone(), meet_as_they_should)),
        ),
        Experiment::new(EveryTick, BASIC, [2, 3].map(far).map(plain(meet_as_they_should))),
        Experiment::new(EveryTick, &ALL[..9], [plain(is_exact)(reused)]),
        Experiment::new(LargestSize, ALL, at_the_limits().map(against(inside, is_exact))),
    ]
}

/// It does not ask how many are left after a meeting.
fn meet_as_they_should(puzzle: &Puzzle, marking: &Marking) -> Option<bool> {
    let Rules::Marbles { starts, .. } = &puzzle.rules else { return None };
    let (all, given) = (starts.len() as i64, marking.given[0]);
    (0..=all).contains(&given).then(|| (given < all) == (i64::from(marking.expected[0]) < all))
}

/// A digit is a height, a dot is the ground, and `a` to `i` are marbles at heights 1 to 9.
fn drawn(rows: &str, ticks: u32) -> Puzzle {
    let cells: Vec<u8> = rows.bytes().filter(|&byte| byte != b' ').collect();
    let height = |&byte: &u8| match byte {
        b'.' => GROUND,
        b'a'.. => i32::from(byte - b'a' + 1),
        _ => i32::from(byte - b'0'),
    };
    let starts = (0..cells.len()).filter(|&cell| cells[cell] >= b'a');
    made(cells.iter().map(height).collect(), starts, ticks)
}

fn made(heights: Vec<i32>, starts: impl Iterator<Item = usize>, ticks: u32) -> Puzzle {
    let side = heights.len().isqrt();
    let mut starts: Vec<u32> = starts.map(|cell| cell as u32).collect();
    starts.sort_unstable();
    Puzzle {
        board: Board { rows: side, cols: side, heights },
        rules: Rules::Marbles { starts, ticks },
    }
}

/// The board, and its three quarter turns.
fn turns(puzzle: Puzzle) -> impl Iterator<Item = Puzzle> {
    let turn = |Puzzle { board, rules }: &Puzzle| {
        let Rules::Marbles { starts, ticks } = rules else { return None };
        let (side, cells) = (board.cols, 0..board.heights.len());
        let from = |cell: usize| (side - 1 - cell % side) * side + cell / side;
        let heights = cells.clone().map(|cell| board.heights[from(cell)]).collect();
        Some(made(heights, cells.filter(|&cell| starts.contains(&(from(cell) as u32))), *ticks))
    };
    std::iter::successors(Some(puzzle), turn).take(4)
}

/// Each two sides, the one that wins a tie first.
fn pairs() -> impl Iterator<Item = [isize; 2]> {
    (0..4).flat_map(|first| (first + 1..4).map(move |second| [SIDES[first], SIDES[second]]))
}

/// Marbles on cells of height 1, and peaks, each as its offset from the middle of a 5 × 5 board.
fn placed(marbles: &[isize], peaks: &[isize]) -> Puzzle {
    let cell = |&offset: &isize| MIDDLE.wrapping_add_signed(offset);
    let mut heights = vec![GROUND; 25];
    marbles.iter().for_each(|offset| heights[cell(offset)] = 1);
    peaks.iter().for_each(|offset| heights[cell(offset)] = 9);
    made(heights, marbles.iter().map(cell), 1)
}

fn around_peak(sides: impl AsRef<[isize]>) -> Puzzle {
    placed(sides.as_ref(), &[0])
}

/// A second marble climbs onto the cell that should win.
fn tie([winner, loser]: [isize; 2]) -> Puzzle {
    let aside = if winner == -loser { 5 / winner.abs() } else { -loser };
    placed(&[0, winner + aside], &[winner, loser])
}

fn at_the_limits() -> impl Iterator<Item = Puzzle> {
    let (side, top) = (*JUDGE_MARBLES_SIDES.end(), *JUDGE_MARBLES_HEIGHTS.end());
    let mut heights = vec![top - 1; side * side];
    heights[0] = top;
    let corners = turns(made(heights, [1, side].into_iter(), 1));
    corners.chain([drawn("..... ..... .a98. ..... .....", *JUDGE_MARBLES_TICKS.end())])
}
