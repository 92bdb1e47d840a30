//! Programs for tests. Each is a function that makes up its own time, so no clock is read.

use std::time::Duration;

use super::advice::Context;
use super::mistakes::{self, Variant};
use super::paths::Paths;
use super::trial::{Ending, Run};
use super::{Budget, Judge, Judgement};
use crate::engine::answer;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::text::write;

pub const TIME_LIMIT: Duration = Duration::from_secs(10);
pub const CONTEXT: Context = Context { time_limit: TIME_LIMIT, language: None, reads_file: false };

/// Drives a judge to its end. A run that would take longer than [`TIME_LIMIT`] is stopped there.
pub fn judged(problem: Problem, program: impl FnMut(&Puzzle) -> Run) -> Judgement {
    judged_by(Judge::new(problem, Budget::USUAL), problem, program)
}

/// A right program for one problem is judged on the other.
pub fn misjudged(written_for: Problem) -> Judgement {
    judged_by(Judge::new(written_for.other(), Budget::USUAL), written_for, right)
}

/// As a real program would, it crashes on the input of a problem that it was not written for.
pub fn judged_by(
    mut judge: Judge,
    written_for: Problem,
    mut program: impl FnMut(&Puzzle) -> Run,
) -> Judgement {
    while let Some(board) = judge.board() {
        let mut run = if board.problem() == written_for { program(board) } else { crashing() };
        if run.time > TIME_LIMIT {
            run = Run { time: TIME_LIMIT, ..ending(Ending::TimedOut) };
        }
        judge.take(run);
    }
    judge.judgement()
}

pub fn with_mistakes(problem: Problem, variants: &[Variant]) -> Judgement {
    judged(problem, |board| printing_values(board, mistakes::output(variants, board)))
}

pub fn printing(output: &str) -> Run {
    Run { output: output.into(), ..ending(Ending::Finished) }
}

/// A program that has no values to print crashes.
pub fn printing_values(board: &Puzzle, values: Option<Vec<u32>>) -> Run {
    match values {
        Some(values) => printing(&write::grid(&values, board.board.cols)),
        None => crashing(),
    }
}

pub fn ending(ending: Ending) -> Run {
    Run { ending, time: Duration::ZERO, output: String::new(), errors: String::new() }
}

pub fn taking(seconds: f64, run: Run) -> Run {
    Run { time: Duration::from_secs_f64(seconds), ..run }
}

pub fn right(board: &Puzzle) -> Run {
    printing(&answer::answer(board.clone()))
}

pub fn crashing() -> Run {
    ending(Ending::Crashed("exit status: 1".into()))
}

pub fn hanging() -> Run {
    taking(f64::from(u32::MAX), printing(""))
}

/// It walks every ball to its root.
pub fn quadratic(board: &Puzzle, moves_a_second: f64) -> Run {
    taking(Paths::of(board).all_moves as f64 / moves_a_second, right(board))
}

/// It crashes where a path does not fit in its stack.
pub fn recursive(board: &Puzzle, stack: u32) -> Run {
    if Paths::of(board).longest < stack { right(board) } else { crashing() }
}

/// It overflows the browser's own stack where a path does not fit in that.
pub fn recursive_in_browser(board: &Puzzle, stack: u32) -> Run {
    if Paths::of(board).longest < stack { right(board) } else { ending(Ending::TooDeep) }
}

/// It is right until a basin has more than nine balls, which is no known mistake.
pub fn unheard_of(board: &Puzzle) -> Run {
    let counts = answer::values(board.clone());
    printing_values(board, Some(counts.into_iter().map(|count| count.min(9)).collect()))
}
