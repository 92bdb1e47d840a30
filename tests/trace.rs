//! Each strategy's trace, against `solve` and against its listings.

mod support;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rollboard::{Neighbours, Options, Problem, Recipe, Shape, Toward, Trace, generate, solve};
use support::{BALLS_SHAPES, numbers, python};

struct Listing {
    strategy: String,
    path: PathBuf,
}

/// Every strategy for this board's problem, as found by its folder.
fn listings_for(board: &str) -> Vec<Listing> {
    let folders = fs::read_dir("src/trace/strategies").unwrap().map(|entry| entry.unwrap().path());
    let listing = |folder: PathBuf| Listing {
        strategy: folder.file_name().unwrap().to_str().unwrap().replace('_', "-"),
        path: folder.join("listing.py"),
    };
    let suits = |it: &Listing| Trace::new(board, &it.strategy, &Options::default()).is_ok();
    folders.filter(|path| path.is_dir()).map(listing).filter(suits).collect()
}

#[test]
fn every_folder_is_a_strategy_of_one_problem() {
    let entries = fs::read_dir("src/trace/strategies").unwrap();
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count();
    let [balls, marbles] = [balls_boards(), marbles_boards()].map(|it| listings_for(&it[0]).len());
    assert!(balls > 0 && marbles > 0);
    assert_eq!(balls + marbles, folders);
}

fn finished(board: &str, strategy: &str, options: &Options) -> Trace {
    let mut trace = Trace::new(board, strategy, options).unwrap();
    assert!(trace.complete(), "{strategy} hit the cap");
    trace.seek(usize::MAX);
    trace
}

fn widen(values: Vec<u32>) -> Vec<i64> {
    values.into_iter().map(i64::from).collect()
}

fn balls_boards() -> Vec<String> {
    let mut boards = vec!["1 1\n5\n".to_owned(), "3 4\n1 5 1 5\n5 5 5 5\n2 2 5 -3\n".to_owned()];
    for (shape, seed) in BALLS_SHAPES.into_iter().zip(0..) {
        for (rows, cols, flip) in [(1, 9, true), (8, 1, false), (9, 12, false), (11, 7, true)] {
            boards
                .push(generate(&Recipe { seed, flip, ..Recipe::new(shape, rows, cols) }).unwrap());
        }
    }
    boards
}

fn marbles_boards() -> Vec<String> {
    let board = |seed: u64| {
        let (shape, side) = ([Shape::Random, Shape::Plateaus][seed as usize % 2], 1 + seed % 7);
        let marbles = Some(1 + seed * 7 % (side * side));
        generate(&Recipe {
            problem: Problem::Marbles,
            seed,
            marbles,
            ..Recipe::new(shape, side, side)
        })
    };
    (0..60).map(|seed| board(seed).unwrap()).collect()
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

/// Compiles a listing in a folder of its own. `None` if this machine lacks the compiler.
fn built(listing: &Path, language: &str, folder: &Path) -> Option<Vec<String>> {
    let file = format!("Main.{language}");
    fs::copy(listing.with_extension(language), folder.join(&file)).unwrap();
    let program = folder.join("program").to_string_lossy().into_owned();
    let python = python();
    let (compile, run): (&[&str], &[&str]) = match language {
        "cpp" => (&["g++", "-O1", "-Wall", "-Werror", "-o", &program], &[&program]),
        "java" => (&["javac"], &["java", "-XX:TieredStopAtLevel=1", "Main"]),
        "js" => (&["node", "--check"], &["node", &file]),
        _ => (&[&python, "-m", "py_compile"], &[&python, &file]),
    };
    let status =
        Command::new(compile[0]).args(&compile[1..]).arg(&file).current_dir(folder).status();
    assert!(status.is_ok() || std::env::var_os("CI").is_none(), "{} is missing", compile[0]);
    assert!(status.ok()?.success(), "{listing:?} in {language}");
    Some(run.iter().map(ToString::to_string).collect())
}

/// Those that are meant to pass the judge also get its two hardest boards.
fn listings_print_what_their_traces_end_on(language: &str) {
    let snakes = [false, true].map(|flip| Recipe { flip, ..Recipe::new(Shape::Snake, 500, 500) });
    let snakes = snakes.map(|recipe| generate(&recipe).unwrap());
    for boards in [balls_boards(), marbles_boards()] {
        for Listing { strategy, path } in listings_for(&boards[0]) {
            let folder = tempfile::tempdir().unwrap();
            let Some(command) = built(&path, language, folder.path()) else { return };
            let is_balls = Trace::new(&boards[0], "sweep", &Options::default()).is_ok();
            let passes = ["sweep", "iterative"].contains(&&*strategy)
                || (["compress", "carry", "memo"].contains(&&*strategy) && language != "js");
            for board in boards.iter().step_by(4).chain(snakes.iter().filter(|_| passes)) {
                fs::write(folder.path().join("in"), board).unwrap();
                let input = fs::File::open(folder.path().join("in")).unwrap();
                let mut run = Command::new(&command[0]);
                let output =
                    run.args(&command[1..]).current_dir(&folder).stdin(input).output().unwrap();
                let mut expected = widen(finished(board, &strategy, &Options::default()).balls());
                if !is_balls {
                    expected = vec![expected.iter().sum()];
                }
                let printed = numbers(&String::from_utf8(output.stdout).unwrap()).concat();
                assert!(printed == expected, "{strategy} in {language} on {board:.200}");
            }
        }
    }
}

#[test]
fn cpp_listings_equal_their_traces() {
    listings_print_what_their_traces_end_on("cpp");
}

#[test]
fn java_listings_equal_their_traces() {
    listings_print_what_their_traces_end_on("java");
}

#[test]
fn javascript_listings_equal_their_traces() {
    listings_print_what_their_traces_end_on("js");
}

#[test]
fn python_listings_equal_their_traces_at_full_size() {
    listings_print_what_their_traces_end_on("py");
}

#[test]
fn the_linear_strategies_record_every_full_size_shape() {
    for (shape, flip) in BALLS_SHAPES.into_iter().flat_map(|shape| [(shape, false), (shape, true)])
    {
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
