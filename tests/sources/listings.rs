//! Each strategy's listing, compiled and run as a judge would, prints what its trace ends with.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use rollboard::{Options, Recipe, Shape, generate};

use crate::has;
use crate::support::command::run;
use crate::support::listings::{
    Listing, balls_boards, finished, listings_for, marbles_boards, widen,
};
use crate::support::{numbers, python};

#[test]
fn cpp_listings_equal_their_traces() {
    if has("g++") {
        assert_listings_equal_their_traces("cpp");
    }
}

#[test]
fn java_listings_equal_their_traces() {
    if has("javac") {
        assert_listings_equal_their_traces("java");
    }
}

#[test]
fn javascript_listings_equal_their_traces() {
    assert_listings_equal_their_traces("js");
}

#[test]
fn python_listings_equal_their_traces() {
    assert_listings_equal_their_traces("py");
}

fn assert_listings_equal_their_traces(language: &str) {
    let snakes = [false, true].map(|flip| Recipe { flip, ..Recipe::new(Shape::Snake, 500, 500) });
    let snakes = snakes.map(|recipe| generate(&recipe).unwrap());
    for (boards, is_marbles) in [(balls_boards(), false), (marbles_boards(), true)] {
        for Listing { strategy, path } in listings_for(&boards[0]) {
            let folder = tempfile::tempdir().unwrap();
            let command = compile_listing(&path, language, folder.path());
            let mut boards: Vec<&String> = boards.iter().step_by(4).collect();
            if passes_the_judge(&strategy, language) {
                boards.extend(&snakes);
            }
            for board in boards {
                let mut expected = widen(finished(board, &strategy, &Options::default()).balls());
                if is_marbles {
                    expected = vec![expected.iter().sum()];
                }
                let printed = run_listing(&command, folder.path(), board);
                assert!(printed == expected, "{strategy} in {language} on {board:.200}");
            }
        }
    }
}

/// A listing that is meant to pass the judge also gets the judge's two hardest boards.
fn passes_the_judge(strategy: &str, language: &str) -> bool {
    match strategy {
        "sweep" | "iterative" => true,
        // These recurse, and only Linux can give Node the judge's stack.
        "compress" | "carry" | "memo" => language != "js" || cfg!(target_os = "linux"),
        _ => false,
    }
}

/// Compiles a copy of the listing in the folder, and returns the command that runs it there.
fn compile_listing(listing: &Path, language: &str, folder: &Path) -> Vec<String> {
    let file = format!("Main.{language}");
    fs::copy(listing.with_extension(language), folder.join(&file)).unwrap();
    let binary = folder.join("program").to_string_lossy().into_owned();
    let compile = |compiler: &str, flags: &[&str]| {
        let printed = run(Command::new(compiler).args(flags).arg(&file).current_dir(folder));
        assert_eq!(printed.status, 0, "{listing:?} in {language}: {printed:?}");
    };
    match language {
        "cpp" => {
            compile("g++", &["-O1", "-Wall", "-Werror", "-o", &binary]);
            vec![binary]
        }
        "java" => {
            // So short a run would spend more on Java's optimising compiler than it gains.
            compile("javac", &["-J-XX:TieredStopAtLevel=1"]);
            vec!["java".into(), "-XX:TieredStopAtLevel=1".into(), "Main".into()]
        }
        "js" if cfg!(target_os = "linux") => {
            let as_on_judge = format!("ulimit -s 131072 && exec node --stack-size=65536 {file}");
            vec!["sh".into(), "-c".into(), as_on_judge]
        }
        "js" => vec!["node".into(), file],
        _ => vec![python().into(), file],
    }
}

fn run_listing(command: &[String], folder: &Path, board: &str) -> Vec<i64> {
    fs::write(folder.join("in"), board).unwrap();
    let input = File::open(folder.join("in")).unwrap();
    let printed =
        run(Command::new(&command[0]).args(&command[1..]).current_dir(folder).stdin(input));
    assert_eq!(printed.status, 0, "{}", printed.errors);
    numbers(&printed.output).concat()
}
