//! The report, the JSON and the saved files, for programs that are functions.

use std::fs;

use serde_json::json;

use super::report::Report;
use super::{json, save_trial};
use crate::judge::Judgement;
use crate::judge::fake_programs::*;
use crate::judge::mistakes::{self, Variant};
use crate::model::options::Problem::{Balls, Marbles};
use crate::model::puzzle::Puzzle;
use crate::{Options, Simulation, check, solve};

/// Returns the report, after checking that it has these phrases and ends on its verdict.
#[track_caller]
fn report_saying(judgement: &Judgement, phrases: &[&str]) -> String {
    let report = Report {
        judgement,
        context: CONTEXT,
        errors: &[],
        warnings: &[],
        ran_on: None,
        saved_in: None,
    }
    .text();
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
    for dropped in ["Kept", "Cannot be told", " tests, then"] {
        assert!(!report.contains(dropped), "{report}");
    }
    let verdict = if judgement.failure.is_some() { "FAILED" } else { "PASSED" };
    assert!(report.lines().last().unwrap().starts_with(verdict), "{report}");
    report
}

#[test]
fn each_mistake_is_caught_shrunk_named_and_saved() {
    let last_smaller = [(1, 1), (1, 0), (1, -1), (0, 1), (0, -1), (-1, 1), (-1, 0), (-1, -1)];
    let last_of_equals = [(0, 1), (0, -1), (1, 0), (-1, 0)];
    for (problem, variant) in [
        (Balls, Variant::OneTick),
        (Balls, Variant::FourNeighbours),
        (Balls, Variant::FirstSmaller(last_smaller)),
        (Balls, Variant::KeepsPassing),
        (Balls, Variant::UnionBySize { cell_wins_ties: true }),
        (Marbles, Variant::StaysOnPeak),
        (Marbles, Variant::Merges),
        (Marbles, Variant::OneTick),
        (Marbles, Variant::TieOrder(last_of_equals)),
        (Marbles, Variant::ZeroBased),
        (Marbles, Variant::InPlace { moves_from_piles: false }),
    ] {
        let judgement = with_mistakes(problem, &[variant]);
        let report = report_saying(&judgement, &[&format!("the mistake `{}`", variant.id())]);
        for once in ["the mistake `", "Broken rule `"] {
            assert_eq!(report.matches(once).count(), 1, "{report}");
        }

        let folder = tempfile::tempdir().unwrap();
        save_trial(folder.path(), &judgement.failure.unwrap().smallest).unwrap();
        let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let input = saved("failure.in");
        let board = Simulation::new(&input, &Options::default()).unwrap();
        assert!(board.notes().is_empty() && board.rows() * board.cols() <= 16, "{input}");
        assert_eq!(saved("failure.out"), solve(&input, &Options::default()).unwrap());

        let actual = saved("failure.actual");
        let check = check(&input, &actual, &Options::default()).unwrap();
        assert!(!check.ok);
        if variant == Variant::ZeroBased {
            assert_eq!(actual, "", "it crashes on a marble in the last row or column");
        } else {
            assert!(check.mistakes.contains(&variant.id()), "{check:?}");
        }
    }
}

#[test]
fn an_unknown_mistake_is_not_given_a_name() {
    let phrases = ["No known mistake", "Expected:", "Given:", "wrong answer"];
    let report = report_saying(&judged(Balls, unheard_of), &phrases);
    assert!(!report.contains("the mistake `"), "{report}");
}

#[test]
fn a_pass_is_slow_only_over_the_judges_two_seconds() {
    let is_random = |board: &Puzzle| board.board.heights[0].abs_diff(board.board.heights[1]) > 1;
    let report_with_times = |longest_column: f64, longest_row: f64| {
        let judgement = judged(Balls, |board| match (board.board.rows, board.board.cols) {
            (500, 1) if is_random(board) => taking(longest_column, right(board)),
            (1, 500) if is_random(board) => taking(longest_row, right(board)),
            _ => right(board),
        });
        report_saying(&judgement, &[])
    };
    assert_eq!(
        report_with_times(2.0, 1.0),
        "PASSED all 137 tests. The slowest was edge-longest-column, at 2.00 s.\n"
    );
    assert_eq!(
        report_with_times(2.1, 1.0),
        "Slow: edge-longest-column passed in 2.10 s.\n\
         PASSED all 137 tests. But a judge allows only 2 s for each.\n"
    );
    let report = report_with_times(2.1, 3.0);
    assert!(
        report.starts_with("Slow: edge-longest-row passed in 3.00 s, and 1 more took over 2 s.\n")
    );
}

#[test]
fn recursion_fails_only_on_a_long_path() {
    let judgement = judged(Balls, |board| recursive(board, 1000));
    report_saying(
        &judgement,
        &[
            "It failed full-snake, and judging stopped there.",
            "The smallest failing board found is 45 × 45, of shape snake.",
            "This board's longest path is 1012 moves.",
            "one call deeper",
            "the program crashed (exit status: 1)",
        ],
    );
}

#[test]
fn repeated_walking_fails_only_on_a_long_path() {
    let judgement = judged(Balls, |board| quadratic(board, 2e7));
    report_saying(
        &judgement,
        &[
            "failed full-snake,",
            "It solved 32 × 32 in",
            "times the cells of the last, and took over",
            "longest path is",
            "walked only once",
            "Broken rule `largest-size`",
            "time limit. The program was stopped after 10 s.",
        ],
    );
}

#[test]
fn a_failure_on_the_first_board_is_not_blamed_on_the_paths() {
    let crashes = judged(Balls, |_| crashing());
    let report = report_saying(&crashes, &["short, so look at array sizes"]);
    assert!(!report.contains("Broken rule"), "{report}");
    report_saying(&judged(Balls, |_| hanging()), &["short, so look for an endless loop"]);

    let report = report_saying(&judged(Marbles, |_| hanging()), &["time limit"]);
    assert!(!report.contains("longest path") && !report.contains("--problem"), "{report}");
}

#[test]
fn a_program_for_the_other_problem_is_given_its_flag() {
    report_saying(&misjudged(Marbles), &["`--problem marbles`"]);
    report_saying(&misjudged(Balls), &["`--problem balls`"]);
}

#[test]
fn a_programs_own_text_is_cut_short_and_cannot_act_on_the_terminal() {
    let line = format!("Enter the size: \u{1b}[2J{}\n", "x".repeat(5000));
    let judgement = judged(Balls, |_| printing(&line.repeat(20)));
    let report = report_saying(&judgement, &["has \"Enter\", which is no plain", "(6 more lines;"]);
    assert!(report.len() < 3000 && !report.contains('\u{1b}'), "{report}");
}

#[test]
fn the_object_names_two_mistakes_their_rules_and_a_board_that_fails() {
    let variants = [Variant::StaysOnPeak, Variant::Merges];
    let judgement = judged(Marbles, |board| {
        let marbles_left = mistakes::output(&variants, board).unwrap()[0];
        printing(&format!("[ [ 0, 1 ] ]\n{marbles_left}\n"))
    });
    let object = json::judged(&judgement, &[], &[]);
    assert_eq!(object["verdict"], "wrong-answer");
    assert_eq!(object["mistakes"], json!(["stays-on-peak", "merges"]));
    assert_eq!(object["brokenRules"], json!(["two-vanish", "always-moves"]));
    assert_eq!(object["rules"][0]["standing"], "broken");
    assert!(object["rules"][0]["input"].is_string());
    let answer = solve(object["input"].as_str().unwrap(), &Options::default()).unwrap();
    assert_eq!(object["expected"], answer);
    assert!(object["output"].as_str().unwrap().starts_with("[ [ 0, 1 ] ]\n"));

    let together = "the mistake `stays-on-peak` and the mistake `merges` would";
    report_saying(&judgement, &[together, "It prints other lines first"]);
}
