//! What rollboard accepts, and the narrower limits of the two judges.

use std::ops::RangeInclusive;

use super::options::Problem;

pub const MAX_CELLS: u64 = 1 << 24;
pub const MAX_BYTES: usize = 256 << 20;
pub const MAX_TICKS: u64 = 1_000_000_000;

pub const JUDGE_BALLS_SIDES: RangeInclusive<usize> = 1..=500;
pub const JUDGE_BALLS_HEIGHTS: RangeInclusive<i32> = 0..=300_000;
pub const JUDGE_MARBLES_SIDES: RangeInclusive<usize> = 2..=20;
pub const JUDGE_MARBLES_HEIGHTS: RangeInclusive<i32> = 1..=100;
pub const JUDGE_MARBLES_TICKS: RangeInclusive<u32> = 1..=100;

// About this many calls of a recursive `find` fit in each language's default stack on a desktop.
pub const PYTHON_STACK: u32 = 1000;
pub const NODE_STACK: u32 = 10_000;
/// This is 8 MiB, at 48 bytes a call.
pub const NATIVE_STACK: u32 = 170_000;
pub const STACK_LIMITS: [(&str, u32); 4] =
    [("Python", PYTHON_STACK), ("Java", 10_000), ("Node", NODE_STACK), ("C++", NATIVE_STACK)];

pub fn judge_sides(problem: Problem) -> RangeInclusive<usize> {
    match problem {
        Problem::Balls => JUDGE_BALLS_SIDES,
        Problem::Marbles => JUDGE_MARBLES_SIDES,
    }
}
