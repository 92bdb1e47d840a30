//! The real Windows binary, under Wine, with Windows' own Python, Node, Java and MinGW.
//! `cargo xtask test --slow` builds it, and names it in `ROLLBOARD_WINDOWS`.

#![cfg(all(feature = "cli", target_os = "linux"))]

mod support;

use std::fs;
use std::process::Command;

use support::command::{AMPLE_TIME, BALLS_TESTS, MARBLES_TESTS, Printed, run};

const MARBLES: [&str; 2] = ["--problem", "marbles"];
const WRONG_PYTHON: &str = include_str!("programs/faults/marbles-stays-on-peak.py.txt");

fn check(name: &str, source: &str, flags: &[&str]) -> Printed {
    let binary = std::env::var("ROLLBOARD_WINDOWS").expect("it names the binary");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    // At random addresses, Wine now and then finds one that it needs taken, and cannot start a process.
    let mut wine = Command::new("setarch");
    wine.args(["--addr-no-randomize", "wine"]);
    wine.current_dir(&folder).args([&binary, "--lang", "en", "check", "--time-limit", AMPLE_TIME]);
    run(wine.args(flags).arg(name))
}

#[test]
#[ignore = "it needs Wine"]
fn the_usual_node_idiom_passes_with_a_recursive_find() {
    check("풀이.js", include_str!("programs/right/recursive-find.js.txt"), &[])
        .assert_passes(BALLS_TESTS);
    check("a.mjs", "import 'node:fs';\nnull.x", &[]).assert_fails_with(&["TypeError", "a.mjs:2"]);
}

#[test]
#[ignore = "it needs Wine"]
fn python_passes_with_linuxs_names_and_a_deep_stack() {
    check("a.py", include_str!("programs/right/recursive-find.py.txt"), &[])
        .assert_passes(BALLS_TESTS);
}

#[test]
#[ignore = "it needs Wine"]
fn mingw_has_the_judges_stack_and_widths() {
    check("a.cpp", include_str!("programs/right/recursive-find.cpp.txt"), &[])
        .assert_passes(BALLS_TESTS);
    let pausing = include_str!("programs/right/wide-types.cpp.txt")
        .replace("0L));", "0L)); system(\"pause\");");
    check("구슬.cpp", &pausing, &MARBLES).assert_passes(MARBLES_TESTS);
}

#[test]
#[ignore = "it needs Wine"]
fn java_passes_under_any_file_name() {
    let source = include_str!("programs/right/recursive-find.java.txt");
    check("BOJ16957_Main.java", source, &[]).assert_passes(BALLS_TESTS);
}

#[test]
#[ignore = "it needs Wine"]
fn only_a_program_that_could_do_no_harm_is_searched() {
    let flags = ["--mend", "--problem", "marbles"];
    let printed = check("a.py", WRONG_PYTHON, &flags);
    assert!(printed.output.contains("it passes every test"), "{printed:?}");
    let printed = check("a.py", "import os\nif 0: os.remove(NOTES)\nprint(7)", &flags);
    assert!(printed.output.contains("Line 2 has `os`"), "{printed:?}");
}

#[test]
#[ignore = "it needs Wine"]
fn a_run_is_stopped_at_its_memory_limit() {
    let hoarding = "import time\nkept = [b'x' * 2**26 for _ in range(64)]\ntime.sleep(20)";
    check("a.py", hoarding, &[]).assert_fails_with(&["out of memory"]);
}
