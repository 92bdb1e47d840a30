//! Each strategy's trace, against `solve` and against its Python listing.
//!
//! One interpreter runs a listing on all the boards. `sources/listings.rs` runs them as a judge would.

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use rollboard::{Neighbours, Options, Recipe, Shape, Toward, Trace, generate, solve};
use support::listings::{Listing, balls_boards, finished, listings_for, marbles_boards, widen};
use support::{BALLS_SHAPES, numbers, python};

#[test]
fn every_folder_is_a_strategy_of_one_problem() {
    let entries = fs::read_dir("src/trace/strategies").unwrap();
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count();
    let [balls, marbles] = [balls_boards(), marbles_boards()].map(|it| listings_for(&it[0]).len());
    assert!(balls > 0 && marbles > 0);
    assert_eq!(balls + marbles, folders);
}

/// For each board, what the listing prints and then its parent array, if it has one.
fn run_listing(path: &Path, boards: &[String]) -> Vec<Vec<i64>> {
    const DRIVER: &str = "
import io, runpy, sys
for board in sys.stdin.read().split('|'):
    sys.stdin = io.StringIO(board)
    print(*(found := runpy.run_path(sys.argv[1])).get('parent', found['root'] if 'seen' in found else []), '|')
";
    let mut child = Command::new(python())
        .args(["-c", DRIVER])
        .arg(path)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Python 3 is needed");
    child.stdin.take().unwrap().write_all(boards.join("|").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let values = |text: &str| text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let runs: Vec<_> = String::from_utf8(output.stdout).unwrap().split('|').map(values).collect();
    assert_eq!(runs.len(), boards.len() + 1);
    runs
}

#[test]
fn balls_traces_equal_their_listings() {
    let boards = balls_boards();
    for Listing { strategy, path } in listings_for(&boards[0]) {
        for (board, mut printed) in boards.iter().zip(run_listing(&path, &boards)) {
            let trace = finished(board, &strategy, &Options::default());
            // With no parent array, each cell is its own parent.
            if printed.len() == trace.balls().len() {
                printed.extend(0..printed.len() as i64);
            }
            let state = [trace.balls(), trace.parents()].concat();
            assert_eq!(widen(state), printed, "{strategy} on {board}");
        }
    }
}

#[test]
fn balls_traces_end_on_the_answer_under_every_option() {
    let other = Options {
        neighbours: Some(Neighbours::Four),
        toward: Some(Toward::Highest),
        ..Options::default()
    };
    for options in [Options::default(), other] {
        for board in balls_boards() {
            let answer = numbers(&solve(&board, &options).unwrap()).concat();
            for Listing { strategy, .. } in listings_for(&board) {
                assert_eq!(
                    widen(finished(&board, &strategy, &options).balls()),
                    answer,
                    "{strategy}"
                );
            }
        }
    }
}

#[test]
fn marbles_traces_equal_their_listings_and_are_wrong_only_on_purpose() {
    let boards = marbles_boards();
    for Listing { strategy, path } in listings_for(&boards[0]) {
        let mut wrong = 0;
        for (board, printed) in boards.iter().zip(run_listing(&path, &boards)) {
            let left: u32 = finished(board, &strategy, &Options::default()).balls().iter().sum();
            assert_eq!(printed, [i64::from(left)], "{strategy} on {board}");
            wrong += usize::from(solve(board, &Options::default()).unwrap() != format!("{left}\n"));
        }
        assert_eq!(wrong > 0, fs::read_to_string(path).unwrap().contains("WRONG ON PURPOSE"));
    }
}

#[test]
fn the_linear_strategies_record_every_full_size_shape() {
    record_full_size_shapes(false);
}

#[test]
fn the_linear_strategies_record_every_full_size_shape_flipped() {
    record_full_size_shapes(true);
}

fn record_full_size_shapes(flip: bool) {
    for shape in BALLS_SHAPES {
        let board = generate(&Recipe { flip, ..Recipe::new(shape, 500, 500) }).unwrap();
        let answer = numbers(&solve(&board, &Options::default()).unwrap()).concat();
        for strategy in ["compress", "carry", "sweep", "memo", "iterative"] {
            let balls = finished(&board, strategy, &Options::default()).balls();
            assert!(widen(balls) == answer, "{strategy} on {shape:?}");
        }
    }
}

#[test]
fn long_runs_stop_at_the_cap_and_still_rewind() {
    let snake = generate(&Recipe::new(Shape::Snake, 200, 200)).unwrap();
    let endless = "2 1 1000000000\n1 1\n1 2\n2 1\n";
    for (board, strategy) in [(&*snake, "simulate"), (&snake, "union"), (endless, "two-boards")] {
        let mut trace = Trace::new(board, strategy, &Options::default()).unwrap();
        assert!(!trace.complete() && trace.length() <= 4_000_000);
        let start = (trace.balls(), trace.parents());
        trace.seek(usize::MAX);
        trace.seek(0);
        assert!((trace.balls(), trace.parents()) == start);
    }
}
