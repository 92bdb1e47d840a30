//! The strategies' listings, and the boards on which they are held against their traces.

use std::fs;
use std::path::PathBuf;

use rollboard::{Options, Problem, Recipe, Shape, Trace, generate};

use super::BALLS_SHAPES;

pub struct Listing {
    pub strategy: String,
    pub path: PathBuf,
}

/// Every strategy for this board's problem, as found by its folder.
pub fn listings_for(board: &str) -> Vec<Listing> {
    let folders = fs::read_dir("src/trace/strategies").unwrap().map(|entry| entry.unwrap().path());
    let listing = |folder: PathBuf| Listing {
        strategy: folder.file_name().unwrap().to_str().unwrap().replace('_', "-"),
        path: folder.join("listing.py"),
    };
    let suits = |it: &Listing| Trace::new(board, &it.strategy, &Options::default()).is_ok();
    folders.filter(|path| path.is_dir()).map(listing).filter(suits).collect()
}

pub fn finished(board: &str, strategy: &str, options: &Options) -> Trace {
    let mut trace = Trace::new(board, strategy, options).unwrap();
    assert!(trace.complete(), "{strategy} hit the cap");
    trace.seek(usize::MAX);
    trace
}

pub fn widen(values: Vec<u32>) -> Vec<i64> {
    values.into_iter().map(i64::from).collect()
}

pub fn balls_boards() -> Vec<String> {
    let mut boards = vec!["1 1\n5\n".to_owned(), "3 4\n1 5 1 5\n5 5 5 5\n2 2 5 -3\n".to_owned()];
    for (shape, seed) in BALLS_SHAPES.into_iter().zip(0..) {
        for (rows, cols, flip) in [(1, 9, true), (8, 1, false), (9, 12, false), (11, 7, true)] {
            boards
                .push(generate(&Recipe { seed, flip, ..Recipe::new(shape, rows, cols) }).unwrap());
        }
    }
    boards
}

pub fn marbles_boards() -> Vec<String> {
    let board = |seed: u64| {
        let (shape, side) = ([Shape::Random, Shape::Plateaus][seed as usize % 2], 1 + seed % 7);
        let marbles = Some(1 + seed * 7 % (side * side));
        generate(&Recipe {
            problem: Problem::Marbles,
            seed,
            marbles,
            ..Recipe::new(shape, side, side)
        })
    };
    (0..60).map(|seed| board(seed).unwrap()).collect()
}
