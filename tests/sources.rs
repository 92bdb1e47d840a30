//! Sources through their real compilers: `rollboard check FILE`, and the strategies' listings.
//!
//! As in `judge.rs`, nothing here may depend on the machine's speed.

#![cfg(feature = "cli")]

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use rollboard::{Options, Recipe, Shape, generate};
use serde_json::{Value, json};
use support::command::{AMPLE_TIME, Printed, rollboard, run};
use support::listings::{Listing, balls_boards, finished, listings_for, marbles_boards, widen};
use support::{numbers, python};

/// Writes the file in a folder of its own, and judges it there.
fn check(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Printed {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = rollboard();
    command.current_dir(&folder).args(["check", "--time-limit", AMPLE_TIME]);
    let printed = run(command.args(flags).arg(name));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left beside {name}");
    printed
}

fn as_json(name: &str, source: impl AsRef<[u8]>, problem: &str) -> Value {
    let printed = check(name, source, &["--json", "--problem", problem]);
    assert_eq!(printed.errors, "");
    let object: Value = serde_json::from_str(&printed.output).expect(&printed.output);
    assert_eq!(printed.status, i32::from(object["verdict"] != "passed"), "{printed:?}");
    object
}

/// A test whose compiler is missing says that it was skipped. CI must have them all.
fn has(compiler: &str) -> bool {
    if Command::new(compiler).arg("--version").output().is_ok() {
        return true;
    }
    assert!(std::env::var_os("CI").is_none(), "{compiler} is missing");
    // The test harness would hide what `eprintln!` says in a test that passes.
    let _ = writeln!(std::io::stderr(), "Skipped: {compiler} is missing.");
    false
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
fn a_wrong_answer_is_one_object_too() {
    let object = as_json("a.py", "print(7)", "balls");
    assert_eq!(object["verdict"], "wrong-answer");
    assert_eq!(object["expected"], "1\n");
    assert_eq!(object["output"].as_str().unwrap().trim_end(), "7");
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
        let printed = check("공 굴리기.java", source, &[]);
        printed.assert_fails_with(&[
            "StackOverflowError",
            "Solution.java:4",
            "more times]",
            "crashed",
        ]);
        assert!(!printed.output.contains("Broken rule"), "{printed:?}");
    }
}

#[test]
fn python_in_a_korean_encoding_compiles_and_the_other_problem_is_mentioned() {
    let source = b"# coding: euc-kr\n# \xb0\xf8 \xb0\n\nprint(7)\n1 / 0\n";
    let phrases = ["line 5", "ZeroDivisionError", "--problem marbles"];
    check("a.py", source, &[]).assert_fails_with(&phrases);
}

#[test]
fn nodes_overflow_is_named_and_a_program_that_mentions_a_file_is_told_so() {
    let source = "const find = (cell) => find(cell) + 1;\n\
        find(0);\n\
        // The lines above are all that Node quotes.\n\
        require('fs').readFileSync('./input.txt');\n";
    let phrases = ["Maximum call stack", "crashed", "It may be reading input.txt"];
    check("a.js", source, &[]).assert_fails_with(&phrases);
}

#[cfg(unix)]
#[test]
fn a_version_managers_script_is_not_started_for_each_test() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("python3");
    let starts = folder.path().join("starts");
    let path = std::env::var("PATH").unwrap();
    let text = format!("#!/bin/sh\necho >> {starts:?}\nPATH={path:?} exec python3 \"$@\"\n");
    fs::write(&script, text).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("a.py"), "print(7)").unwrap();
    let mut command = rollboard();
    command.current_dir(&folder).env("PATH", format!("{}:{path}", folder.path().display()));
    run(command.args(["check", "--time-limit", AMPLE_TIME, "a.py"]))
        .assert_fails_with(&["wrong answer"]);
    assert_eq!(fs::read(starts).unwrap().len(), 2, "to find the interpreter and to check syntax");
}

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
        // These recurse, and a Node program cannot raise its own stack limit.
        "compress" | "carry" | "memo" => language != "js",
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
