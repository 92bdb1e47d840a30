//! `rollboard check` and `gen --suite`, on the programs in `tests/programs/`.

#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rollboard::{Options, Simulation, check, solve};

fn rollboard() -> Command {
    Command::new(env!("CARGO_BIN_EXE_rollboard"))
}

/// The exit status and standard output.
fn judge(flags: &[&str], program: &[&str]) -> (i32, String) {
    let output = rollboard().arg("check").args(flags).arg("--").args(program).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = (fs::remove_dir_all(&path), fs::remove_file(&path));
    path
}

#[track_caller]
fn assert_says((status, report): &(i32, String), expected_status: i32, phrases: &[&str]) {
    assert_eq!(*status, expected_status, "{report}");
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
    let last = report.trim_end().rsplit("\n\n").next().unwrap();
    assert!(last.contains(if *status == 0 { "PASSED" } else { "FAILED" }), "{report}");
}

fn catches_and_names(problem: &str, mistakes: &[&str]) {
    for mistake in mistakes {
        let folder = scratch(&format!("{problem}-{mistake}"));
        let flags = ["--problem", problem, "--save", folder.to_str().unwrap()];
        let result = judge(&flags, &["node", &format!("tests/programs/{problem}.js"), mistake]);
        assert_says(&result, 1, &[&format!("the mistake `{mistake}`")]);
        for once in ["the mistake `", "Broken rule `"] {
            assert_eq!(result.1.matches(once).count(), 1, "{}", result.1);
        }

        let [input, expected, actual] = ["in", "out", "actual"]
            .map(|ending| fs::read_to_string(folder.join(format!("failure.{ending}"))).unwrap());
        let board = Simulation::new(&input, &Options::default()).unwrap();
        assert!(board.notes().is_empty() && board.rows() * board.cols() <= 16, "{input}");
        assert_eq!(solve(&input, &Options::default()).unwrap(), expected);
        let check = check(&input, &actual, &Options::default()).unwrap();
        assert!(!check.ok && (actual.is_empty() || check.mistakes.contains(mistake)), "{check:?}");
    }
}

#[test]
fn each_balls_mistake_is_caught_shrunk_and_named() {
    catches_and_names(
        "balls",
        &["one-tick", "four-neighbours", "first-smaller", "keeps-passing", "union-by-size"],
    );
}

#[test]
fn each_marbles_mistake_is_caught_shrunk_and_named() {
    catches_and_names(
        "marbles",
        &["stays-on-peak", "merges", "one-tick", "tie-order", "zero-based", "in-place"],
    );
}

#[test]
fn an_unknown_mistake_is_not_given_a_name() {
    let result = judge(&[], &["node", "tests/programs/balls.js", "unheard-of"]);
    assert_says(&result, 1, &["No known mistake", "Expected:", "Given:", "wrong answer"]);
}

#[test]
fn a_correct_program_passes_and_a_slow_pass_is_reported() {
    let result = judge(&[], &["node", "tests/programs/balls.js", "slow-once"]);
    assert_says(&result, 0, &["PASSED all 127 tests", "Slow: edge-longest-column passed in"]);
}

#[test]
fn a_program_that_reads_dev_stdin_and_exits_as_soon_as_it_has_printed_passes() {
    let result = judge(&[], &["node", "tests/programs/balls.js", "exits-at-once"]);
    assert_says(&result, 0, &["PASSED all 127 tests"]);
}

#[test]
fn the_output_limit_is_exact_for_a_program_that_exits_at_once() {
    for (kind, phrase) in [("fills", "The output is empty"), ("overfills", "too much output")] {
        assert_says(&judge(&[], &["node", "tests/programs/unruly.js", kind]), 1, &[phrase]);
    }
}

#[test]
fn a_failed_save_still_gives_the_report() {
    let folder = scratch("unsavable");
    fs::create_dir_all(folder.join("failure.in")).unwrap();
    let mut command = rollboard();
    command.args(["check", "--save"]).arg(folder);
    let output =
        command.args(["--", "node", "tests/programs/unruly.js", "silent"]).output().unwrap();
    let [report, error] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(output.status.code(), Some(2));
    assert!(report.contains("FAILED") && !report.contains("Saved"), "{report}");
    assert!(error.contains("cannot write") && error.contains("failure.in"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_missing_temporary_folder_is_not_blamed_on_the_program() {
    let mut command = rollboard();
    command.env("TMPDIR", scratch("no-such-folder")).args(["check", "--", "node"]);
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot use a temporary file in"));
}

#[test]
fn the_listings_pass() {
    let python = support::python();
    assert_says(
        &judge(&["--time-limit", "60"], &[&python, "src/trace/strategies/sweep/listing.py"]),
        0,
        &[],
    );
    assert_says(
        &judge(&["--problem", "marbles"], &[&python, "src/trace/strategies/two_boards/listing.py"]),
        0,
        &[],
    );
}

#[test]
fn recursion_fails_only_on_a_long_path() {
    let result = judge(&[], &["node", "tests/programs/balls.js", "recursive"]);
    assert_says(
        &result,
        1,
        &[
            "failed full-snake.",
            "of shape snake",
            "Maximum call stack",
            "one call deeper",
            "crashed",
        ],
    );
    assert!(!result.1.contains("500 × 500"), "{}", result.1);
}

#[test]
fn repeated_walking_fails_only_on_a_long_path() {
    let result = judge(&["--time-limit", "5"], &["node", "tests/programs/balls.js", "quadratic"]);
    assert_says(
        &result,
        1,
        &[
            "failed full-snake.",
            "longest path is",
            "walked only once",
            "time limit",
            "It solved 32 × 32 in",
            "`largest-size`",
        ],
    );
}

#[test]
fn unruly_programs_get_clear_verdicts() {
    for (kind, limit, phrase) in [
        ("hangs", "1", "time limit"),
        ("floods-errors", "1", "time limit"),
        ("floods", "60", "too much output"),
        ("silent", "60", "The output is empty"),
        ("chatty", "60", "has \"Enter\", which is no plain integer"),
    ] {
        let result = judge(&["--time-limit", limit], &["node", "tests/programs/unruly.js", kind]);
        assert_says(&result, 1, &[phrase]);
        assert!(result.1.len() < 3000 && !result.1.contains('\u{1b}'), "{}", result.1);
    }
    let missing = rollboard().args(["check", "--", "no-such-program here"]).output().unwrap();
    assert_eq!(missing.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cannot run no-such-program here"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind_even_after_ctrl_c() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    for (kind, limit, interrupt, expected) in
        [("silent", "60", false, 1), ("hangs", "3", false, 1), ("hangs", "60", true, 130)]
    {
        let id_file = scratch("process-ids");
        let program = ["node", "tests/programs/unruly.js", kind, id_file.to_str().unwrap()];
        let mut command = rollboard();
        command.args(["check", "--time-limit", limit, "--"]).args(program);
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        let ids = || fs::read_to_string(&id_file).unwrap_or_default();
        if interrupt {
            while ids().is_empty() && child.try_wait().unwrap().is_none() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        }
        assert_eq!(child.wait().unwrap().code(), Some(expected));
        assert!(ids().lines().count() >= 3);
        assert!(ids().lines().all(|id| !Path::new("/proc").join(id).exists()), "{kind}");
    }
}

#[test]
fn the_suite_is_legal_and_answered() {
    for (problem, count) in [("balls", 127), ("marbles", 128)] {
        let folder = scratch(&format!("suite-{problem}"));
        assert!(
            rollboard()
                .args(["gen", "--problem", problem, "--suite"])
                .arg(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );
        let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
        assert_eq!(inputs.len(), count);
        for path in inputs {
            let input = fs::read(&path).unwrap();
            assert_eq!(
                Simulation::new(&input, &Options::default()).unwrap().notes(),
                [],
                "{path:?}"
            );
            assert!(
                solve(&input, &Options::default()).unwrap()
                    == fs::read_to_string(path.with_extension("out")).unwrap()
            );
        }
    }
}
