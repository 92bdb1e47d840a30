//! The choice of advice and of a cure.

use crate::generate::Shape;
use crate::judge::Judgement;
use crate::judge::advice::{
    Advice, Context, Language, advise, cure, is_about_paths, uses_plain_long,
};
use crate::judge::fake_programs::*;
use crate::judge::marking::Verdict;
use crate::judge::mistakes::Variant;
use crate::judge::trial::Ending;
use crate::model::options::Problem::{Balls, Marbles};

const TRY_MARBLES: Advice = Advice::OtherProblem { problem: Balls, other: Marbles };
const TRY_BALLS: Advice = Advice::OtherProblem { problem: Marbles, other: Balls };

fn advice_on(judgement: &Judgement) -> Vec<Advice> {
    advise(judgement, CONTEXT)
}

#[test]
fn a_pass_is_told_its_slowest_time_and_has_no_cure() {
    let judgement = judged(Marbles, |board| {
        let is_slow = board.board.heights == [100; 4];
        taking(if is_slow { 2.5 } else { 2.0 }, right(board))
    });
    assert_eq!(advice_on(&judgement), [Advice::Slowest { seconds: 2.5, slow: 1 }]);
    assert_eq!(cure(&judgement, Language::Python), None);
    assert!(!is_about_paths(&judgement));
}

#[test]
fn a_file_is_always_mentioned_and_a_short_long_only_after_a_failure() {
    let context = Context { reads_file: true, has_short_long: true, ..CONTEXT };
    let pass = advise(&judged(Marbles, right), context);
    assert_eq!(pass[1..], [Advice::ReadsFile]);
    let failure = advise(&judged(Marbles, |_| crashing()), context);
    assert_eq!(failure, [Advice::ReadsFile, Advice::Long, TRY_BALLS]);
}

#[test]
fn only_a_long_on_its_own_is_short() {
    for source in ["long x;", "(unsigned long)x", "long long a; long b;"] {
        assert!(uses_plain_long(source), "{source}");
    }
    for source in ["long long x;", "long\n double x;", "int longest, along, long_path;"] {
        assert!(!uses_plain_long(source), "{source}");
    }
}

#[test]
fn a_known_mistake_gets_the_strategy_that_avoids_it() {
    for (problem, variant, strategy) in [
        (Balls, Variant::UnionBySize { cell_wins_ties: true }, "carry"),
        (Balls, Variant::KeepsPassing, "sweep"),
        (Balls, Variant::FourNeighbours, "iterative"),
        (Marbles, Variant::Merges, "two-boards"),
    ] {
        let judgement = with_mistakes(problem, &[variant]);
        let advice = advice_on(&judgement);
        assert!(matches!(advice[..], [Advice::WrongOutput { has_debug: false, .. }]), "{advice:?}");
        assert_eq!(cure(&judgement, Language::Cpp), Some(strategy));
        assert!(!is_about_paths(&judgement));
    }
}

#[test]
fn only_the_command_says_that_a_mistake_is_unknown() {
    let advice = advice_on(&judged(Balls, unheard_of));
    assert_eq!(advice[1..], [Advice::NoKnownMistake]);
    assert!(advice[0].is_for_page() && !advice[1].is_for_page());
}

#[test]
fn debug_lines_are_told_from_the_answer() {
    let judgement = judged(Balls, |board| {
        let mut run = right(board);
        run.output.splice(0..0, *b"debug\n");
        run
    });
    let wrong_output = Advice::WrongOutput { has_debug: true, marking: Verdict::Right };
    assert_eq!(advice_on(&judgement), [wrong_output, TRY_MARBLES]);
}

#[test]
fn a_failure_on_the_first_board_is_not_blamed_on_the_paths() {
    let timed_out = Advice::TimedOut { limit: 10.0 };
    let short_crash = Advice::ShortPathCrash { longest_path: 0 };
    let crashes = judged(Balls, |_| crashing());
    assert_eq!(advice_on(&crashes), [short_crash, TRY_MARBLES]);
    assert_eq!(cure(&crashes, Language::C), None);
    assert!(!is_about_paths(&crashes));

    let overflows = judged(Balls, |_| ending(Ending::TooDeep));
    assert_eq!(advice_on(&overflows), [Advice::Endless, TRY_MARBLES]);
    let floods = judged(Balls, |_| ending(Ending::Flooded));
    assert_eq!(advice_on(&floods), [Advice::Flooded, TRY_MARBLES]);
    assert_eq!(
        advice_on(&judged(Balls, |_| hanging())),
        [timed_out.clone(), Advice::Loops { longest_path: Some(0) }, TRY_MARBLES]
    );
    assert_eq!(
        advice_on(&judged(Marbles, |_| hanging())),
        [timed_out, Advice::Loops { longest_path: None }, TRY_BALLS]
    );
}

#[test]
fn a_crash_on_a_long_path_is_cured_by_a_loop() {
    let judgement = judged(Balls, |board| recursive(board, 1000));
    assert_eq!(advice_on(&judgement), [Advice::Recursion { longest_path: 1012 }]);
    assert_eq!(cure(&judgement, Language::Python), Some("iterative"));
    assert!(is_about_paths(&judgement));
}

#[test]
fn a_time_out_on_a_long_path_shows_its_growth_and_is_cured_by_storing_roots() {
    let judgement = judged(Balls, |board| quadratic(board, 2e7));
    let advice = advice_on(&judgement);
    let [
        Advice::TimedOut { .. },
        Advice::Growth { sizes, side, cells, times },
        Advice::Store { .. },
    ] = &advice[..]
    else {
        panic!("{advice:?}");
    };
    let last = sizes.last().unwrap();
    assert_eq!(sizes[0].side, 32);
    assert!((cells - (*side as f64 / last.side as f64).powi(2)).abs() < 1e-6);
    assert!((times - 10.0 / last.seconds).abs() < 1e-6);
    assert_eq!(cure(&judgement, Language::Python), Some("compress"));
    assert_eq!(cure(&judgement, Language::JavaScript), Some("iterative"));
    assert!(is_about_paths(&judgement));
}

#[test]
fn a_full_stack_is_explained_by_the_depth_that_is_needed() {
    let judgement = judged(Balls, |board| recursive_in_browser(board, 5000));
    let advice = advice_on(&judgement);
    let [
        Advice::Fits,
        Advice::Depth { longest_path, node_stack: 20_000 },
        Advice::Fitted { sizes },
    ] = &advice[..]
    else {
        panic!("{advice:?}");
    };
    assert!(*longest_path > 124_000);
    assert_eq!((sizes[0].shape, sizes[0].flip), (Shape::Snake, false));
    assert_eq!(cure(&judgement, Language::Cpp), Some("iterative"));
    assert!(is_about_paths(&judgement));
}

#[test]
fn a_full_stack_on_short_paths_has_another_cause() {
    let judgement = judged(Balls, |board| {
        let is_longest_row = board.board.rows == 1 && board.board.cols == 500;
        if is_longest_row { ending(Ending::TooDeep) } else { right(board) }
    });
    assert_eq!(advice_on(&judgement), [Advice::Fits, Advice::Shallow]);
    assert!(!is_about_paths(&judgement));
}
