//! `check`. `judge.rs` tests that each mistake is recognised in a real program.

mod support;

use proptest::prelude::*;
use rollboard::{Check, Options, Problem, Recipe, Shape, check, generate, solve};
use support::brute::{self, Grid};
use support::{lines, numbers, seeded};

const BOARD: &str = "2 3\n5 1 4\n6 9 0\n";

fn checked(input: &str, output: impl AsRef<[u8]>) -> Check {
    check(input, output, &Options::default()).unwrap()
}

#[test]
fn white_space_and_encoding_do_not_matter() {
    let utf16: Vec<u8> =
        "\u{FEFF}0 0 0\r\n0 0 6\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for output in [&b"0 0 0\n0 0 6"[..], b"0 0 0 \r\n0  0 6 \r\n\r\n", b"0 0 0 0 0 6", &utf16] {
        let check = checked(BOARD, output);
        assert_eq!(
            (check.ok, check.reason, check.wrong_cells, check.mistakes),
            (true, "ok", vec![], vec![])
        );
    }
}

#[test]
fn a_malformed_output_fails_with_a_sentence() {
    for (output, reason, words) in [
        ("", "wrong-shape", "empty"),
        ("0 0 0\n", "wrong-shape", "has 3 values, but the answer has 6"),
        ("2 3\n0 0 0\n0 0 6\n", "wrong-shape", "has 8 values"),
        ("0 0\n0 6\n0 0\n", "wrong-shape", "has 3 lines, but the answer has 2"),
        ("0 0 0\n0 0 6\nDone!\n", "stray-text", "Line 3 of your output has “Done!”"),
        ("[0, 0, 0]\n[0, 0, 6]\n", "stray-text", "“[0,”"),
        ("0 0 0\n0 0 6.0\n", "stray-text", "“6.0”"),
        ("0 0 0\n0 0 06\n", "stray-text", "“06”"),
    ] {
        let check = checked(BOARD, output);
        assert_eq!((check.ok, check.reason, check.mistakes), (false, reason, vec![]), "{output}");
        assert!(check.message.contains(words), "{}", check.message);
    }
}

#[test]
fn wrong_values_are_listed_and_no_mistake_is_made_up() {
    let check = checked(BOARD, "0 -1 0\n0 0 99999999999999999999999\n");
    assert_eq!(
        (check.reason, check.wrong_cells, check.mistakes),
        ("wrong-values", vec![1, 5], vec![])
    );
    assert!(check.message.contains("(1, 2): it should be 0, but is -1. No known mistake"));
}

#[test]
fn one_marbles_answer_is_only_consistent_with_mistakes() {
    let check = checked("2 2 1\n1 1\n1 2\n1 2\n2 1\n", "1");
    assert_eq!((check.reason, &*check.mistakes), ("wrong-values", &["merges"][..]));
    assert!(check.message.contains("consistent with: merges"));
}

#[test]
fn huge_runs_are_checked_without_replaying_them() {
    let recipe = Recipe {
        problem: Problem::Marbles,
        ticks: Some(1_000_000_000),
        ..Recipe::new(Shape::Snake, 60, 60)
    };
    assert!(checked(&generate(&recipe).unwrap(), "3600").mistakes.is_empty());
    let snake = generate(&Recipe::new(Shape::Snake, 500, 500)).unwrap();
    assert_eq!(checked(&snake, "1 ".repeat(250_000)).wrong_cells.len(), 250_000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mistake_is_named_exactly_when_it_gives_the_output(seed: u32, rows in 1..7_u64, cols in 1..7_u64) {
        let input = generate(&Recipe { seed: seed.into(), ..Recipe::new(Shape::Random, rows, cols) }).unwrap();
        let grid: Grid = numbers(&input)[1..].iter().map(|row| row.iter().map(|&h| h as i32).collect()).collect();
        let history = brute::roll(&grid, true, true);
        let outputs = [
            ("one-tick", history.get(1).unwrap_or(&history[0]).clone()),
            ("four-neighbours", brute::roll(&grid, false, true).pop().unwrap()),
        ].map(|(id, balls)| (id, lines(&brute::counts(&grid, &balls))));
        for (_, given) in &outputs {
            let is_wrong = *given != solve(&input, &Options::default()).unwrap();
            for (id, output) in &outputs {
                prop_assert_eq!(checked(&input, given).mistakes.contains(id), is_wrong && output == given);
            }
        }
    }

    #[test]
    fn no_output_is_an_error(output in proptest::collection::vec(any::<u8>(), 0..40)) {
        prop_assert!(!checked(BOARD, output).ok);
    }
}
