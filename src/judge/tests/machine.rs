//! A slow or stalling machine changes no verdict and no diagnosis.

use crate::judge::advice::{Advice, advise, cure, is_about_paths};
use crate::judge::fake_programs::*;
use crate::judge::mistakes::{self, Variant};
use crate::judge::trial::{Ending, Run};
use crate::judge::{Budget, Judge, Judgement, advice::Language};
use crate::model::options::Problem::{Balls, Marbles};
use crate::model::puzzle::Puzzle;

fn findings(judgement: &Judgement) -> String {
    let smallest = judgement.failure.as_ref().map(|failure| &failure.smallest.puzzle);
    let Judgement { rules, mistakes, quadratic, .. } = judgement;
    format!("{} {smallest:?} {rules:?} {mistakes:?} {quadratic:?}", judgement.outcome().id())
}

fn merging(board: &Puzzle) -> Run {
    printing_values(board, mistakes::output(&[Variant::Merges], board))
}

#[test]
fn one_stall_at_any_run_changes_nothing() {
    let stalls: [fn() -> Run; 2] = [hanging, || ending(Ending::Killed)];
    for program in [right, merging] {
        let undisturbed = judged(Marbles, program);
        for stalled_run in (0..undisturbed.runs).step_by(3) {
            let mut runs = 0;
            let judgement = judged(Marbles, |board| {
                runs += 1;
                if runs == stalled_run + 1 { stalls[stalled_run % 2]() } else { program(board) }
            });
            assert_eq!(findings(&judgement), findings(&undisturbed), "run {stalled_run}");
        }
    }
}

#[test]
fn a_slow_machine_finds_the_same_board_and_rules() {
    let slow = judged(Marbles, |board| taking(4.0, merging(board)));
    assert_eq!(findings(&slow), findings(&judged(Marbles, merging)));
}

/// Runs the small tests and the survey, and returns what is known then, and after how many seconds.
fn survey(mut program: impl FnMut(&Puzzle) -> Run) -> (bool, f64) {
    let mut judge = Judge::new(Balls, Budget::USUAL);
    let mut seconds = 0.0;
    while let Some(board) = judge.board().filter(|board| board.board.heights.len() < 250_000) {
        let run = program(board);
        seconds += run.time.as_secs_f64();
        judge.take(run);
    }
    let progress = judge.progress();
    assert!(progress.is_right_on_small);
    (progress.quadratic.is_some(), seconds)
}

#[test]
fn quadratic_growth_is_known_before_any_full_size_board_at_any_speed() {
    for moves_a_second in [3e5, 5e6, 1e8, 1e9] {
        let (is_quadratic, seconds) = survey(|board| quadratic(board, moves_a_second));
        assert!(is_quadratic && seconds < 3.0, "{seconds} s at {moves_a_second}");
    }
}

#[test]
fn one_slow_run_does_not_make_a_linear_program_quadratic() {
    for slow_run in 1..12 {
        let mut snakes = 0;
        let (is_quadratic, _) = survey(|board| {
            let is_snake = board.board.rows > 10 && board.board.rows == board.board.cols;
            snakes += usize::from(is_snake);
            let delay = if is_snake && snakes == slow_run { 3.0 } else { 0.0 };
            taking(0.05 + delay + board.board.heights.len() as f64 / 1e5, right(board))
        });
        assert!(!is_quadratic, "run {slow_run}");
    }
}

#[test]
fn quadratic_growth_is_told_after_a_pass_and_beside_a_full_stack() {
    let passing = judged(Balls, |board| quadratic(board, 3e9));
    let too_deep = judged(Balls, |board| {
        let run = recursive_in_browser(board, 10_000);
        if run.output.is_empty() { run } else { quadratic(board, 5e8) }
    });
    for (judgement, verdict) in [(passing, "passed"), (too_deep, "too-deep")] {
        assert_eq!(judgement.outcome().id(), verdict);
        let advice = advise(&judgement, CONTEXT);
        assert!(matches!(advice.last(), Some(Advice::Quadratic(_))), "{advice:?}");
    }
}

#[test]
fn only_a_crash_that_may_be_an_overflow_gets_advice_on_recursion() {
    let on_long_paths = |failure: fn() -> Run| {
        judged(Balls, |board| {
            let run = recursive(board, 1000);
            if run.output.is_empty() { failure() } else { run }
        })
    };
    let mut killed = on_long_paths(|| ending(Ending::Killed));
    killed.allow_for(&[]);
    assert_eq!(advise(&killed, CONTEXT), [Advice::Killed]);
    assert_eq!(killed.broken_rules().count(), 0);
    assert_eq!(cure(&killed, Language::Python), None);

    let bad_index = on_long_paths(|| Run { errors: "IndexError: no".into(), ..crashing() });
    assert_eq!(advise(&bad_index, CONTEXT), []);
    assert!(!is_about_paths(&bad_index));
}
