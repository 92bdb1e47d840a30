//! The boards that a program is traced on. Controls show how it works, and each probe asks one thing.

use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

/// The first controls of Marbles have one marble and one tick, and send it each of the four ways.
pub const LONE_CONTROLS: usize = 4;
// The others differ from each other in one thing only.
pub const TWO_TICKS: usize = 4;
pub const THREE_TICKS: usize = 5;
pub const TWO_TICKS_TWO_MARBLES: usize = 6;

/// A control is wide enough that no table of directions, or list of positions, covers it.
const CONTROL_SIDE: usize = 5;
const PROBE_SIDE: usize = 3;

pub fn controls(problem: Problem) -> Vec<Puzzle> {
    match problem {
        Problem::Balls => balls_controls(),
        Problem::Marbles => marbles_controls(),
    }
}

/// Each has a root in every corner, and no height that could be an index or a count.
fn balls_controls() -> Vec<Puzzle> {
    let wide = [
        [140, 152, 171, 183, 166, 131, 120],
        [158, 163, 177, 190, 174, 149, 137],
        [181, 186, 194, 198, 188, 179, 168],
        [127, 143, 161, 176, 184, 156, 145],
        [112, 118, 135, 165, 172, 133, 104],
    ];
    let mut tall = Vec::new();
    for col in 0..7 {
        for row in &wide {
            tall.push(row[col]);
        }
    }
    let puzzle = |rows, cols, heights| Puzzle {
        board: Board { rows, cols, heights },
        rules: Rules::JUDGE_BALLS,
    };
    vec![puzzle(5, 7, wide.concat()), puzzle(7, 5, tall)]
}

/// No first move touches the diagonal, so that a row that is taken for a column shows.
fn marbles_controls() -> Vec<Puzzle> {
    let winding = [(1, 2), (2, 2), (2, 3), (3, 3)];
    vec![
        climb(&[(3, 1), (2, 1), (1, 1)], &[], 1),
        climb(&[(1, 3), (2, 3), (3, 3)], &[], 1),
        climb(&[(1, 3), (1, 2), (1, 1)], &[], 1),
        climb(&[(3, 1), (3, 2), (3, 3)], &[], 1),
        climb(&winding, &[], 2),
        climb(&winding, &[], 3),
        climb(&winding, &[(3, 0)], 2),
    ]
}

/// A marble starts on the lowest cell, and the heights rise along its path. All of them differ.
fn climb(path: &[(usize, usize)], other_marbles: &[(usize, usize)], ticks: u32) -> Puzzle {
    let cells = (CONTROL_SIDE * CONTROL_SIDE) as i32;
    let mut heights: Vec<i32> = (0..cells).map(|cell| 31 + cell * 7 % cells).collect();
    for (&(row, col), height) in path.iter().zip([30, 70, 80, 90]) {
        heights[row * CONTROL_SIDE + col] = height;
    }
    let mut starts = vec![path[0]];
    starts.extend(other_marbles);
    marbles(CONTROL_SIDE, heights, &starts, ticks)
}

/// Heights differ, unless ties are the point.
pub fn marbles_probes() -> Vec<Puzzle> {
    let ask = |rows: [[i32; 3]; 3], starts: &[(usize, usize)], ticks| {
        marbles(PROBE_SIDE, rows.concat(), starts, ticks)
    };
    let middle = [(1, 1)];
    let peak = [[1, 6, 2], [5, 9, 7], [3, 8, 4]];
    vec![
        // Does a marble leave a peak?
        ask(peak, &middle, 1),
        // Does it keep off the far side of the board, and reach the last column?
        ask([[1, 2, 9], [3, 4, 5], [8, 6, 7]], &[(0, 0)], 1),
        ask([[7, 6, 8], [5, 4, 3], [9, 2, 1]], &[(2, 2)], 1),
        ask([[1, 2, 9], [3, 4, 8], [5, 6, 7]], &[(1, 0)], 1),
        ask([[9, 3, 6], [2, 1, 5], [7, 4, 8]], &middle, 1),
        // Does up win over down, down over left, and left over right? Is the lowest height enough?
        ask([[2, 7, 1], [4, 3, 5], [1, 7, 2]], &middle, 1),
        ask([[2, 4, 1], [7, 3, 5], [1, 7, 2]], &middle, 1),
        ask([[2, 4, 1], [7, 3, 7], [1, 5, 2]], &middle, 1),
        ask([[1, 1, 1], [1, 1, 1], [1, 1, 1]], &middle, 1),
        // Does a second tick start from the first one's end, and can a marble come back to a cell?
        ask([[1, 3, 2], [5, 4, 8], [6, 7, 9]], &middle, 2),
        ask(peak, &[(0, 1)], 3),
        // Does one marble's choice leave the next one's alone?
        ask([[1, 9, 2], [3, 4, 5], [6, 7, 8]], &[(0, 0), (2, 2)], 1),
        // May a marble take the cell that another leaves, and may two swap?
        ask(peak, &[(0, 1), (1, 1)], 1),
        ask(peak, &[(1, 1), (2, 1)], 1),
        // What do two marbles leave, and three, and what does the next tick start from?
        ask(peak, &[(1, 0), (1, 2)], 1),
        ask(peak, &[(0, 1), (1, 0), (1, 2)], 1),
        ask(peak, &[(0, 0), (1, 0), (1, 2)], 2),
    ]
}

fn marbles(side: usize, heights: Vec<i32>, starts: &[(usize, usize)], ticks: u32) -> Puzzle {
    let starts = starts.iter().map(|&(row, col)| (row * side + col) as u32).collect();
    let board = Board { rows: side, cols: side, heights };
    Puzzle { board, rules: Rules::Marbles { starts, ticks } }
}
