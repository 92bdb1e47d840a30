//! The choice of advice and of a cure.

use crate::generate::Shape;
use crate::judge::advice::{Advice, Context, Language, advise, cure, is_about_paths};
use crate::judge::fake_programs::*;
use crate::judge::marking::Verdict;
use crate::judge::mistakes::Variant;
use crate::judge::other_problem::read_by_java;
use crate::judge::trial::Ending;
use crate::judge::{Budget, Judge, Judgement};
use crate::model::options::Problem::{Balls, Marbles};

fn advice_on(judgement: &Judgement) -> Vec<Advice> {
    advise(judgement, CONTEXT)
}

#[test]
fn a_pass_is_told_its_slowest_time_and_has_no_cure() {
    let judgement = judged(Balls, |board| {
        let is_slow = board.board.heights == [300_000];
        taking(if is_slow { 2.5 } else { 2.0 }, right(board))
    });
    assert_eq!(
        advice_on(&judgement),
        [Advice::Slowest { seconds: 2.5, slow: 1, allowed: 2 }, Advice::RanOn]
    );
    assert_eq!(cure(&judgement, Language::Python), None);
    assert!(!is_about_paths(&judgement));
}

#[test]
fn a_file_is_always_mentioned() {
    let context = Context { reads_file: true, ..CONTEXT };
    let pass = advise(&judged(Marbles, right), context);
    assert_eq!(pass[2..], [Advice::ReadsFile]);
    let failure = advise(&judged(Marbles, |_| crashing()), context);
    assert_eq!(failure, [Advice::ReadsFile]);
}

#[test]
fn marbles_is_held_to_its_own_judges_time() {
    let judgement = judged(Marbles, |board| taking(1.5, right(board)));
    let slow = judgement.total;
    assert_eq!(advice_on(&judgement)[0], Advice::Slowest { seconds: 1.5, slow, allowed: 1 });
}

#[test]
fn a_known_mistake_gets_the_strategy_that_avoids_it() {
    for (problem, variant, strategy) in [
        (Balls, Variant::UnionBySize { cell_wins_ties: true }, "carry"),
        (Balls, Variant::KeepsPassing, "sweep"),
        (Marbles, Variant::InPlace { moves_from_piles: true }, "two-boards"),
    ] {
        let judgement = with_mistakes(problem, &[variant]);
        let advice = advice_on(&judgement);
        assert!(matches!(advice[..], [Advice::WrongOutput { has_debug: false, .. }]), "{advice:?}");
        assert_eq!(cure(&judgement, Language::Cpp), Some(strategy));
        assert!(!is_about_paths(&judgement));
    }
}

#[test]
fn a_mistake_that_no_strategy_is_about_gets_no_cure() {
    for (problem, variant) in [
        (Balls, Variant::FourNeighbours),
        (Balls, Variant::OneTick),
        (Marbles, Variant::Merges),
        (Marbles, Variant::StaysOnPeak),
    ] {
        assert_eq!(cure(&with_mistakes(problem, &[variant]), Language::Cpp), None, "{variant:?}");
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
        run.output.insert_str(0, "debug\n");
        run
    });
    let wrong_output = Advice::WrongOutput { has_debug: true, marking: Verdict::Right };
    assert_eq!(advice_on(&judgement), [wrong_output]);
}

#[test]
fn a_failure_on_the_first_board_is_not_blamed_on_the_paths() {
    let timed_out = Advice::TimedOut { limit: 10.0 };
    let short_crash = Advice::ShortPathCrash { longest_path: 0 };
    let crashes = judged(Balls, |_| crashing());
    assert_eq!(advice_on(&crashes), [short_crash]);
    assert_eq!(cure(&crashes, Language::C), None);
    assert!(!is_about_paths(&crashes));

    let overflows = judged(Balls, |_| ending(Ending::TooDeep));
    assert_eq!(advice_on(&overflows), [Advice::Endless]);
    let floods = judged(Balls, |_| ending(Ending::Flooded));
    assert_eq!(advice_on(&floods), [Advice::Flooded]);
    assert_eq!(
        advice_on(&judged(Balls, |_| hanging())),
        [timed_out.clone(), Advice::Loops { longest_path: Some(0) }]
    );
    assert_eq!(
        advice_on(&judged(Marbles, |_| hanging())),
        [timed_out, Advice::Loops { longest_path: None }]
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
    let advice_in = |language| advise(&judgement, Context { language: Some(language), ..CONTEXT });
    assert_eq!(advice_in(Language::Cpp)[2], Advice::JudgeStack { calls: 10_000_000 });
    let advice = advice_in(Language::JavaScript);
    let [
        Advice::Fits,
        Advice::Depth { longest_path },
        Advice::JudgeStack { calls: 600_000 },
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
        let is_slope = is_longest_row && board.board.heights[0] > 500;
        if is_longest_row && !is_slope { ending(Ending::TooDeep) } else { right(board) }
    });
    assert_eq!(advice_on(&judgement), [Advice::Fits, Advice::Shallow]);
    assert!(!is_about_paths(&judgement));
}

#[test]
fn the_other_problem_is_named_only_for_a_program_that_solves_it() {
    for (problem, other) in [(Balls, Marbles), (Marbles, Balls)] {
        let judgement = misjudged(other);
        assert_eq!(advice_on(&judgement), [Advice::OtherProblem { problem, other }]);
        assert_eq!(judgement.broken_rules().count(), 0);
        let judge = Judge::new(problem, Budget::USUAL);
        assert!(!judged_by(judge, other, |_| printing("7")).fits_other_problem);
    }
}

#[test]
fn a_java_listing_shows_its_problem_in_how_it_starts_to_read() {
    let balls = include_str!("../../trace/strategies/sweep/listing.java");
    let marbles = include_str!("../../trace/strategies/two_boards/listing.java");
    assert_eq!([balls, marbles].map(read_by_java), [Some(Balls), Some(Marbles)]);
    assert_eq!(read_by_java("void main() { init(); }"), None);
}
