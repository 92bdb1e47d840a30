//! What rollboard accepts, and the narrower limits of the two judges.

use std::ops::RangeInclusive;

use super::options::Problem;

pub const MAX_CELLS: u64 = 1 << 24;
pub const MAX_BYTES: usize = 256 << 20;
pub const MAX_TICKS: u64 = 1_000_000_000;
/// A program may print this much, which is sixteen times the longest right answer.
pub const MOST_OUTPUT: usize = 8 << 20;

pub const JUDGE_BALLS_SIDES: RangeInclusive<usize> = 1..=500;
pub const JUDGE_BALLS_HEIGHTS: RangeInclusive<i32> = 0..=300_000;
pub const JUDGE_MARBLES_SIDES: RangeInclusive<usize> = 2..=20;
pub const JUDGE_MARBLES_HEIGHTS: RangeInclusive<i32> = 1..=100;
pub const JUDGE_MARBLES_TICKS: RangeInclusive<u32> = 1..=100;

/// Baekjoon lets the stack take all of a program's memory, and gives Java this much with `-Xss`.
#[cfg(feature = "cli")]
pub const JUDGE_STACK_BYTES: u64 = 512 << 20;
/// Baekjoon gives Node this much, with `--stack-size`.
#[cfg(feature = "cli")]
pub const JUDGE_NODE_STACK_BYTES: u64 = 64 << 20;

// About this many calls of a recursive `find` fit on the judge.
/// Python's own recursion limit, which a program may raise.
pub const PYTHON_STACK: u32 = 1000;
pub const NODE_STACK: u32 = 600_000;
/// This goes for Java too. A call takes about 48 bytes.
pub const NATIVE_STACK: u32 = 10_000_000;
pub const STACK_LIMITS: [(&str, u32); 3] =
    [("Python", PYTHON_STACK), ("Node", NODE_STACK), ("C++, Java", NATIVE_STACK)];

/// A run that takes longer may fail on the real judge, which allows some languages more.
pub fn judge_seconds(problem: Problem) -> u32 {
    match problem {
        Problem::Balls => 2,
        Problem::Marbles => 1,
    }
}

pub fn judge_sides(problem: Problem) -> RangeInclusive<usize> {
    match problem {
        Problem::Balls => JUDGE_BALLS_SIDES,
        Problem::Marbles => JUDGE_MARBLES_SIDES,
    }
}
