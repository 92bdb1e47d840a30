//! The judge, on programs that are functions.

mod advice;
mod learners;
mod machine;
mod unknown_faults;

use std::time::Duration;

use super::fake_programs::*;
use super::marking::Marking;
use super::mistakes::{self, Variant};
use super::rules::Prober;
use super::trial::{Outcome, Trial};
use super::{Budget, Judge, Judgement};
use crate::model::options::Problem::{Balls, Marbles};
use crate::model::puzzle::Puzzle;
use crate::text::write;
use crate::{Options, Simulation};

fn broken_rules(judgement: &Judgement) -> Vec<&'static str> {
    judgement.broken_rules().map(|(rule, _)| rule.id()).collect()
}

/// One mistake is in both problems, and has a rule in each.
fn rules_of(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::OneTick => &["rolls-on", "every-tick"],
        Variant::FourNeighbours => &["diagonals"],
        Variant::FirstSmaller(_) => &["picks-best"],
        Variant::KeepsPassing => &["keeps-balls"],
        Variant::UnionBySize { .. } => &["stops"],
        Variant::StaysOnPeak | Variant::StaysAboveAll => &["always-moves"],
        Variant::Merges => &["two-vanish"],
        Variant::TieOrder(_) => &["ties"],
        Variant::ZeroBased => &["positions"],
        Variant::InPlace { .. } => &["together"],
    }
}

#[test]
fn a_right_program_passes_and_keeps_every_probe() {
    for problem in [Balls, Marbles] {
        let judgement = with_mistakes(problem, &[]);
        assert!(judgement.failure.is_none() && judgement.mistakes.is_empty());
        assert_eq!(judgement.passes.len(), judgement.total);

        let mut prober = Prober::new(problem);
        while let Some(board) = prober.next_board() {
            let input = write::puzzle(&board);
            let simulation = Simulation::new(&input, &Options::default()).unwrap();
            assert_eq!(simulation.notes(), [], "the judge could not send {input}");
            let run = right(&board);
            let marking = Marking::new(&board, &run.output);
            prober.take(Trial::new(board, run, marking.verdict.clone()), Some(marking));
        }
        assert_eq!(prober.statuses(), judgement.rules);
    }
}

#[test]
fn every_variant_is_named_alone_and_breaks_only_its_own_rule() {
    for problem in [Balls, Marbles] {
        for variant in Variant::all_with_rarer(problem) {
            let judgement = with_mistakes(problem, &[variant]);
            assert_eq!(mistakes::ids(&judgement.mistakes), [variant.id()], "{variant:?}");
            let rules = broken_rules(&judgement);
            assert_eq!(rules.len(), 1, "{variant:?} {rules:?}");
            assert!(rules_of(variant).contains(&rules[0]), "{variant:?} {rules:?}");
            for (_, board) in judgement.broken_rules() {
                assert_ne!(mistakes::output(&[variant], board), mistakes::output(&[], board));
            }
            let smallest = judgement.failure.unwrap().smallest;
            assert!(smallest.puzzle.board.heights.len() <= 25, "{variant:?}");
        }
    }
}

#[test]
fn of_two_mistakes_no_third_is_named_and_no_third_rule_is_blamed() {
    for problem in [Balls, Marbles] {
        for [one, other] in mistakes::pairs(&Variant::all(problem)) {
            let judgement = with_mistakes(problem, &[one, other]);
            for id in mistakes::ids(&judgement.mistakes) {
                assert!(id == one.id() || id == other.id(), "{one:?} {other:?}: {id}");
            }
            for rule in broken_rules(&judgement) {
                let is_true = rules_of(one).contains(&rule) || rules_of(other).contains(&rule);
                assert!(is_true, "{one:?} {other:?}: {rule}");
            }
        }
    }
    let last_of_equals = Variant::TieOrder([(0, 1), (0, -1), (1, 0), (-1, 0)]);
    let both = with_mistakes(Marbles, &[Variant::StaysOnPeak, last_of_equals]);
    assert_eq!(mistakes::ids(&both.mistakes), ["stays-on-peak", "tie-order"]);
    assert_eq!(broken_rules(&both), ["always-moves", "ties"]);
}

#[test]
fn a_quadratic_program_meets_the_time_limit_once_at_any_speed() {
    for moves_a_second in [5e6, 2e7, 1e8, 1e9] {
        let mut total = Duration::ZERO;
        let judgement = judged(Balls, |board| {
            let run = quadratic(board, moves_a_second);
            total += run.time.min(TIME_LIMIT);
            run
        });
        assert_eq!(broken_rules(&judgement), ["largest-size"]);
        let failure = judgement.failure.unwrap();
        assert!(failure.smallest.outcome == Outcome::TimedOut && !failure.growth.is_empty());
        assert!(total < Duration::from_secs(14), "{total:?} at {moves_a_second}");
    }
}

#[test]
fn the_search_stops_once_its_budget_is_spent() {
    let runs_with = |budget| {
        let program =
            |board: &Puzzle| printing_values(board, mistakes::output(&[Variant::OneTick], board));
        judged_by(Judge::new(Balls, budget), Balls, program).runs
    };
    // The five boards of the series are run whatever the budget.
    let fewest = runs_with(Budget { runs: 0, ..Budget::USUAL });
    assert_eq!(runs_with(Budget { runs: 5, ..Budget::USUAL }), fewest);
    assert_eq!(runs_with(Budget { runs: 7, ..Budget::USUAL }), fewest + 2);
    assert_eq!(runs_with(Budget { cells: 1, ..Budget::USUAL }), fewest);
    assert!(runs_with(Budget::USUAL) > fewest + 2);
}

#[test]
fn a_program_that_hangs_at_once_is_run_twice_and_not_probed() {
    let mut runs = 0;
    judged(Balls, |_| {
        runs += 1;
        hanging()
    });
    assert_eq!(runs, 2);
}

#[test]
fn a_full_stack_is_no_failure_and_hides_none() {
    let too_deep = judged(Balls, |board| recursive_in_browser(board, 5000));
    assert_eq!(too_deep.outcome().id(), "too-deep");
    assert!(broken_rules(&too_deep).is_empty());
    assert_eq!(too_deep.passes.len() + too_deep.overflows.len(), too_deep.total);
    // A snake's path is half of its cells, so 100 × 100 is the largest that fits.
    let (_, side) = too_deep.overflows[0].fits.unwrap();
    assert!((75..=100).contains(&side), "{side}");

    let mut has_met_full_size = false;
    let mut has_overflowed = false;
    let wrong_later = judged(Balls, |board: &Puzzle| {
        let run = recursive_in_browser(board, 5000);
        let is_full_size = board.board.rows == 500 && board.board.cols == 500;
        has_met_full_size |= is_full_size;
        // The survey overflows too, before any full-size test.
        if run.output.is_empty() && has_met_full_size {
            has_overflowed = true;
        } else if has_overflowed && is_full_size {
            return printing("0");
        }
        run
    });
    assert!(!wrong_later.overflows.is_empty());
    assert_eq!(wrong_later.outcome().id(), "wrong-answer");

    let endless = judged(Balls, |board| recursive_in_browser(board, 0));
    assert_eq!(endless.outcome().id(), "crashed");
}
