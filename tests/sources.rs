//! `rollboard check FILE` and `--json`.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

use rollboard::{Options, solve};
use serde_json::{Value, json};

/// Writes the file in a folder of its own, and gives the exit status and all that was printed.
fn check(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollboard"));
    let output = command.current_dir(&folder).arg("check").args(flags).arg(name).output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left beside {name}");
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn as_json(name: &str, source: impl AsRef<[u8]>, problem: &str) -> Value {
    let (status, printed) = check(name, source, &["--json", "--problem", problem]);
    let object: Value = serde_json::from_str(&printed).expect(&printed);
    assert_eq!(status, i32::from(object["verdict"] != "passed"), "{printed}");
    object
}

/// CI has them all.
fn has(compiler: &str) -> bool {
    let is_there = Command::new(compiler).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "{compiler} is missing");
    is_there
}

#[test]
fn c_and_cpp_pass_as_a_windows_editor_saves_them_from_a_blog() {
    let copied =
        include_str!("programs/marbles.c").replace("  ", "\u{A0}\u{A0}").replace('\n', "\r\n");
    let utf16: Vec<_> =
        format!("\u{FEFF}{copied}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, compiler) in [("구슬 풀이.C", "gcc"), ("-a.cpp", "g++")] {
        if has(compiler) {
            let object = as_json(&format!("./{name}"), &utf16, "marbles");
            assert_eq!(object["verdict"], "passed", "{object}");
            assert_eq!([&object["brokenRules"], &object["mistakes"]], [&json!([]); 2]);
        }
    }
}

#[test]
fn the_object_names_two_mistakes_their_rules_and_a_board_that_fails() {
    let source = include_str!("programs/marbles.js")
        .replace(
            "import { readFileSync } from \"node:fs\"",
            "const { readFileSync } = require(\"fs\")",
        )
        .replace("kind === \"stays-on-peak\"", "true")
        .replace("kind === \"merges\"", "true")
        .replace("console.log(", "console.log(board);\nconsole.log(");
    let object = as_json("a.js", &source, "marbles");
    assert_eq!(object["verdict"], "wrong-answer");
    assert_eq!(object["mistakes"], json!(["stays-on-peak", "merges"]));
    assert_eq!(object["brokenRules"], json!(["two-vanish", "always-moves"]));
    let answer = solve(object["input"].as_str().unwrap(), &Options::default()).unwrap();
    assert_eq!(object["expected"], answer);
    assert_ne!(object["output"], answer);
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    for (name, compiler, source, place) in [
        ("a.py", "python3", "x = 1\nif x\n", "\"a.py\", line 2"),
        ("a.js", "node", "let x;\nlet x;\n", "a.js:2"),
        ("a.cpp", "g++", "int main() {\n  oops;\n}\n", "a.cpp:2"),
        ("Main.java", "javac", "class Main {\n  int x = ;\n}\n", "Main.java:2"),
    ] {
        if has(compiler) {
            let object = as_json(name, source, "balls");
            assert_eq!(object["verdict"], "does-not-compile");
            let errors = object["errors"].as_str().unwrap();
            assert!(errors.contains(place) && !errors.contains(".tmp"), "{errors}");
        }
    }
}

#[test]
fn java_runs_under_any_name_and_its_overflow_is_named() {
    let source = "package week1.boj;\nclass Helper {}\npublic class Solution {\n\
        static int find(int cell) { return find(cell) + 1; }\n\
        public static void main(String[] args) { find(0); }\n}\n";
    if has("javac") {
        let (status, report) = check("공 굴리기.java", source, &[]);
        assert_eq!(status, 1, "{report}");
        for phrase in ["StackOverflowError", "Solution.java:4", "more times]", "crashed"] {
            assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
        }
        assert!(!report.contains("Broken rule"), "{report}");
    }
}

#[test]
fn python_in_a_korean_encoding_compiles_and_the_other_problem_is_mentioned() {
    let (status, report) =
        check("a.py", b"# coding: euc-kr\n# \xb0\xf8 \xb0\n\nprint(7)\n1 / 0\n", &[]);
    assert_eq!(status, 1);
    for phrase in ["line 5", "ZeroDivisionError", "--problem marbles"] {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}

#[test]
fn a_program_that_wants_a_file_is_told_so() {
    let (status, report) = check("a.js", "require('fs').readFileSync('./input.txt')", &[]);
    assert!(status == 1 && report.contains("It may be reading input.txt"), "{report}");
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (name, length, phrase) in
        [("a.rb", 1, "the language of a.rb"), ("a.py", 1 << 21, "over 1 MiB")]
    {
        let (status, printed) = check(name, "#".repeat(length), &[]);
        assert!(status == 2 && printed.contains(phrase), "{printed}");
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollboard"));
    let output =
        command.env("PATH", "").args(["check", "tests/programs/marbles.c"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs `gcc`"));
}

#[cfg(unix)]
#[test]
fn a_version_managers_script_is_not_started_for_each_test() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let (script, starts) = (folder.path().join("python3"), folder.path().join("starts"));
    let path = std::env::var("PATH").unwrap();
    let text = format!("#!/bin/sh\necho >> {starts:?}\nPATH={path:?} exec python3 \"$@\"\n");
    fs::write(&script, text).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("a.py"), "print(7)").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollboard"));
    command.current_dir(&folder).env("PATH", format!("{}:{path}", folder.path().display()));
    assert_eq!(command.args(["check", "a.py"]).output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read(starts).unwrap().len(), 2, "to find the interpreter and to check syntax");
}
