// Each test file uses its own part of this.
#![allow(dead_code)]

pub mod brute;

use proptest::test_runner::{Config, RngSeed};
use rollboard::Shape;

pub const BALLS_SHAPES: [Shape; 7] = [
    Shape::Random,
    Shape::Terrain,
    Shape::Bowl,
    Shape::Ramp,
    Shape::Snake,
    Shape::Spiral,
    Shape::Pits,
];

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(16957),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn python() -> String {
    std::env::var("ROLLBOARD_PYTHON").unwrap_or("python3".into())
}

pub fn lines<T: ToString>(rows: &[Vec<T>]) -> String {
    let line = |row: &Vec<T>| row.iter().map(T::to_string).collect::<Vec<_>>().join(" ") + "\n";
    rows.iter().map(line).collect()
}

pub fn numbers(text: &str) -> Vec<Vec<i64>> {
    text.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
}
