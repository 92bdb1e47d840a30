use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::engine::{basins, collisions};
use crate::model::error::Error;
use crate::model::options::Options;
use crate::model::puzzle::{Puzzle, Rules};
use crate::text::{read, write};

/// Reads a board and returns exactly what its judge expects a program to print.
///
/// # Errors
/// If the input is no board, can be read in two ways, or is past a limit; see `docs/input.md`.
pub fn solve(input: impl AsRef<[u8]>, options: &Options) -> Result<String, Error> {
    let puzzle = read::read(input.as_ref(), options)?.puzzle;
    // The answer can then take the memory of the text.
    drop(input);
    Ok(answer(puzzle))
}

pub fn answer(puzzle: Puzzle) -> String {
    let cols = puzzle.board.cols;
    // Most counts are one digit and a space, and the roots' longer ones need a little more.
    let mut text = Vec::with_capacity(puzzle.board.heights.len() * 9 / 4);
    write::counts(&values(puzzle), cols, |part| text.extend_from_slice(part));
    String::from_utf8(text).unwrap_or_default()
}

/// Returns each cell's final ball count, or the one number of marbles left.
pub fn values(Puzzle { board, rules }: Puzzle) -> Vec<u32> {
    let flow = Flow::in_place(board, &rules);
    match rules {
        Rules::Balls { .. } => basins::sizes(flow),
        Rules::Marbles { starts, ticks } => {
            let vanish = collisions::find(&flow, &Forest::ordered(&flow), &starts).vanish;
            let marbles_left = vanish.iter().filter(|&&tick| tick > ticks).count();
            vec![marbles_left as u32]
        }
    }
}
