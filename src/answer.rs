use crate::error::Error;
use crate::flow::Flow;
use crate::forest::Forest;
use crate::options::Options;
use crate::puzzle::{Puzzle, Rules};
use crate::{collisions, read, union_find, write};

/// Reads a board and returns exactly what its judge expects a program to print.
///
/// # Errors
/// If the input is no board, can be read in two ways, or is past a limit; see `docs/input.md`.
pub fn solve(input: impl AsRef<[u8]>, options: &Options) -> Result<String, Error> {
    Ok(answer(&read::read(input.as_ref(), options)?.puzzle))
}

pub fn answer(puzzle: &Puzzle) -> String {
    write::grid(&values(puzzle), puzzle.board.cols)
}

/// Each cell's final ball count, or the one number of marbles left.
pub fn values(puzzle: &Puzzle) -> Vec<u32> {
    let flow = Flow::new(puzzle);
    match &puzzle.rules {
        Rules::Balls { .. } => {
            let roots = union_find::roots(&flow);
            drop(flow);
            union_find::tally(&roots)
        }
        Rules::Marbles { starts, ticks } => {
            let vanish = collisions::vanish_ticks(&flow, &Forest::new(&flow), starts);
            vec![vanish.iter().filter(|&tick| tick > ticks).count() as u32]
        }
    }
}
