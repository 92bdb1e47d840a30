//! `rollboard check -- PROGRAM`, on real processes.
//!
//! What the judge concludes is tested in `src/`, where no clock is read. Nothing here may depend on
//! the machine's speed: a program either has all the time it could need or never ends, and no test
//! asks how far the search or the probes got.

#![cfg(feature = "cli")]

mod support;

use std::fs;

use rollboard::{Options, check, solve};
use support::command::{AMPLE_TIME, BALLS_TESTS, MARBLES_TESTS, Printed, rollboard, run};
use support::python;

const BALLS: &str = "tests/programs/balls.js";
const MARBLES: &str = "tests/programs/marbles.js";
const UNRULY: &str = "tests/programs/unruly.js";
/// This limit is for a program that never ends, so any length would do.
const SHORT_TIME: &str = "0.5";

fn judge(flags: &[&str], program: &[&str]) -> Printed {
    judge_within(AMPLE_TIME, flags, program)
}

fn judge_within(seconds: &str, flags: &[&str], program: &[&str]) -> Printed {
    run(rollboard().args(["check", "--time-limit", seconds]).args(flags).arg("--").args(program))
}

#[test]
fn a_wrong_program_is_named_and_its_board_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--save", folder.path().to_str().unwrap()];
    let printed = judge(&flags, &["node", BALLS, "four-neighbours"]);
    printed.assert_fails_with(&["may look at 4 neighbours", "Saved in"]);

    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let input = saved("failure.in");
    assert_eq!(saved("failure.out"), solve(&input, &Options::default()).unwrap());
    let check = check(&input, saved("failure.actual"), &Options::default()).unwrap();
    assert!(check.mistakes.contains(&"four-neighbours"), "{check:?}");
}

/// The programs share no code with the judge's own model of each mistake.
fn assert_recognised(problem: &str, program: &str, mistakes: &[&str]) {
    for mistake in mistakes {
        let printed = judge(&["--json", "--problem", problem], &["node", program, mistake]);
        let object: serde_json::Value = serde_json::from_str(&printed.output).unwrap();
        assert_eq!(object["mistakes"], serde_json::json!([mistake]), "{object}");
    }
}

#[test]
fn each_balls_mistake_is_recognised_as_people_write_it() {
    let mistakes =
        ["one-tick", "four-neighbours", "first-smaller", "keeps-passing", "union-by-size"];
    assert_recognised("balls", BALLS, &mistakes);
}

#[test]
fn each_marbles_mistake_is_recognised_as_people_write_it() {
    let mistakes = ["stays-on-peak", "merges", "one-tick", "tie-order", "zero-based", "in-place"];
    assert_recognised("marbles", MARBLES, &mistakes);
}

#[test]
fn a_program_that_reads_dev_stdin_and_exits_as_soon_as_it_has_printed_passes() {
    judge(&[], &["node", BALLS, "exits-at-once"]).assert_passes(BALLS_TESTS);
}

#[test]
fn a_balls_listing_passes() {
    judge(&[], &[python(), "src/trace/strategies/sweep/listing.py"]).assert_passes(BALLS_TESTS);
}

#[test]
fn a_marbles_listing_passes() {
    let program = [python(), "src/trace/strategies/two_boards/listing.py"];
    judge(&["--problem", "marbles"], &program).assert_passes(MARBLES_TESTS);
}

#[test]
fn the_output_limit_is_exact_for_a_program_that_exits_at_once() {
    judge(&[], &["node", UNRULY, "fills"]).assert_fails_with(&["The output is empty"]);
    judge(&[], &["node", UNRULY, "overfills"]).assert_fails_with(&["too much output"]);
}

#[test]
fn unruly_programs_get_clear_verdicts() {
    for (kind, seconds, phrase) in [
        ("hangs", SHORT_TIME, "time limit"),
        ("floods-errors", SHORT_TIME, "time limit"),
        ("floods", AMPLE_TIME, "too much output"),
        ("chatty", AMPLE_TIME, "has “Enter”, which is no plain integer"),
    ] {
        let printed = judge_within(seconds, &[], &["node", UNRULY, kind]);
        printed.assert_fails_with(&[phrase]);
        let report = printed.output;
        assert!(report.len() < 3000 && !report.contains('\u{1b}'), "{report}");
    }
}

#[test]
fn a_failed_save_still_gives_the_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("failure.in")).unwrap();
    let flags = ["--save", folder.path().to_str().unwrap()];
    let Printed { status, output, errors } = judge(&flags, &[python(), "-c", ""]);
    assert_eq!(status, 2);
    assert!(output.contains("FAILED") && !output.contains("Saved"), "{output}");
    assert!(errors.contains("cannot write") && errors.contains("failure.in"), "{errors}");
}

/// The program starts two children, and writes their ids and its own to a file.
#[cfg(target_os = "linux")]
mod no_process_is_left_behind {
    use std::path::Path;
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;
    use tempfile::NamedTempFile;

    use super::*;

    fn program<'a>(kind: &'a str, id_file: &'a NamedTempFile) -> [&'a str; 4] {
        ["node", UNRULY, kind, id_file.path().to_str().unwrap()]
    }

    fn has_started(id_file: &NamedTempFile) -> bool {
        fs::read_to_string(id_file).unwrap().lines().count() >= 3
    }

    #[track_caller]
    fn assert_all_gone(id_file: &NamedTempFile) {
        assert!(has_started(id_file));
        for id in fs::read_to_string(id_file).unwrap().lines() {
            assert!(!Path::new("/proc").join(id).exists(), "{id} is still running");
        }
    }

    #[test]
    fn after_the_program_ends() {
        let id_file = NamedTempFile::new().unwrap();
        judge(&[], &program("silent", &id_file)).assert_fails_with(&["The output is empty"]);
        assert_all_gone(&id_file);
    }

    #[test]
    fn after_a_time_out() {
        let id_file = NamedTempFile::new().unwrap();
        // A slow machine may reach the limit before the children start, and then gets a longer one.
        let mut seconds = 0.5;
        while !has_started(&id_file) {
            let printed = judge_within(&seconds.to_string(), &[], &program("hangs", &id_file));
            printed.assert_fails_with(&["time limit"]);
            seconds *= 2.0;
        }
        assert_all_gone(&id_file);
    }

    #[test]
    fn after_ctrl_c() {
        let id_file = NamedTempFile::new().unwrap();
        let mut command = rollboard();
        command.args(["check", "--time-limit", AMPLE_TIME, "--"]).args(program("hangs", &id_file));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while !has_started(&id_file) && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_gone(&id_file);
    }
}
