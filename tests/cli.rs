#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn rollboard(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_rollboard"))
        .args(["--lang", "en"])
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

const BOARD: &str = "3 3\n1 3 4\n5 6 7\n8 9 2\n";

#[test]
fn solves_standard_input_and_files() {
    let solved = (0, "6 0 0\n0 0 0\n0 0 3\n".into(), String::new());
    assert_eq!(rollboard("solve", BOARD), solved);
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/board.in"), BOARD).unwrap();
    assert_eq!(rollboard("solve board.in", ""), solved);
}

#[test]
fn a_file_is_read_as_a_pipe_is_whatever_it_holds() {
    let board = rollboard("gen --shape terrain --rows 150 --cols 160", "").1;
    let wide = rollboard("gen --shape random --rows 1 --cols 30000", "").1;
    for text in [
        board.replace('\n', "\r\n"),
        board.trim().into(),
        format!("{board}The end"),
        format!("{board}1"),
        wide,
    ] {
        std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/long.in"), &text).unwrap();
        assert!(rollboard("solve long.in", "") == rollboard("solve", &text));
    }
}

#[test]
fn options_have_flags() {
    assert_eq!(rollboard("solve --neighbours 4", BOARD).1, "6 0 0\n0 0 0\n0 0 3\n");
    assert_eq!(rollboard("solve --neighbours 4", "2 2\n1 4\n3 2\n").1, "3 0\n0 1\n");
    assert_eq!(rollboard("solve --toward highest", BOARD).1, "0 0 0\n0 0 0\n0 9 0\n");
    assert_eq!(rollboard("solve --size-line false", "2 2\n4 3\n1 5\n").1, "1 1\n0 0\n4 0\n");
    assert_eq!(rollboard("solve --problem marbles", "1 0 5 7").1, "0\n");
}

#[test]
fn gen_feeds_solve() {
    let (status, board, _) = rollboard("gen --shape ramp --rows 2 --cols 3 --flip", "");
    assert_eq!((status, board.as_str()), (0, "2 3\n6 5 4\n3 2 1\n"));
    let recipe =
        "gen --problem marbles --shape bowl --rows 4 --cols 4 --marbles 1 --ticks 9 --seed 3";
    let board = rollboard(recipe, "").1;
    assert!(board.starts_with("4 1 9\n"));
    assert_eq!(rollboard("solve", &board).1, "1\n");
}

#[test]
fn notes_go_to_standard_error() {
    let (status, answer, notes) = rollboard("solve", "1 3\n1 5 1\n");
    assert_eq!((status, answer.as_str()), (0, "2 0 1\n"));
    assert!(notes.starts_with("note[ties]: 1 occurs more than once"), "{notes}");
}

#[test]
fn skipped_text_is_quoted() {
    let notes = rollboard("solve", "np.array([[5,1,4],[2,6,3]]).T").2;
    assert!(notes.contains("skipped: “np.array … .T”"), "{notes}");
}

#[test]
fn bad_input_and_usage_exit_with_2() {
    for (arguments, input, expected) in [
        ("solve", "1 2\n3 x\n", "error[not-a-number]: Line 2, column 3: “x” is not a number"),
        ("solve missing.in", "", "cannot read missing.in"),
        ("solve --neighbours 6", "", "possible values: 4, 8"),
        ("gen --shape cube --rows 2 --cols 2", "", "possible values: random"),
        ("gen --shape ramp --rows 5000 --cols 5000", "", "error[too-large]"),
    ] {
        let (status, output, error) = rollboard(arguments, input);
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(error.contains(expected), "{error}");
    }
}
