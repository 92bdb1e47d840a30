//! `rollboard check --mend`, in each language.

use serde_json::{Value, json};

use crate::{as_json, check, has};

/// Puts a fault in a right program, and expects the fix to take it out again.
fn assert_fixes(name: &str, right: &str, right_text: &str, wrong_text: &str) {
    let line = 1 + right.lines().position(|line| line.contains(right_text)).unwrap();
    let wrong = right.replacen(right_text, wrong_text, 1);
    let printed = check(name, wrong, &["--json", "--mend", "--problem", "marbles"]);
    let object: Value = serde_json::from_str(&printed.output).expect(&printed.output);
    assert_eq!(object["mend"], json!({ "lines": [line], "source": right }));
    assert_eq!((printed.status, &object["verdict"]), (1, &json!("wrong-answer")));
}

#[test]
fn python_is_fixed_and_the_report_shows_the_change_after_the_verdict() {
    let source = include_str!("../programs/faults/marbles-stays-on-peak.py.txt");
    let printed = check("a.py", source, &["--mend", "--problem", "marbles"]);
    let (report, fix) = printed.output.split_once("\nWith one change").expect(&printed.output);
    assert!(report.contains("FAILED"));
    let expected = ", it passes every test.\n\nLine 16:\n\
        -                 best, br, bc = a[r][c], r, c\n\
        +                 best, br, bc = 0, r, c\n";
    assert_eq!((printed.status, fix), (1, expected));
}

#[test]
fn javascript_is_fixed() {
    let right = include_str!("../../src/trace/strategies/two_boards/listing.js");
    assert_fixes("a.js", right, "height[other] > height[best]", "height[other] >= height[best]");
}

#[test]
fn c_is_fixed() {
    if has("gcc") && has("g++") {
        assert_fixes("a.c", include_str!("../programs/marbles.c"), "] += count", "] = count");
    }
}

#[test]
fn cpp_is_fixed() {
    if has("g++") {
        let right = include_str!("../../src/trace/strategies/two_boards/listing.cpp");
        assert_fixes("a.cpp", right, "{-1, 1, 0, 0}", "{1, -1, 0, 0}");
    }
}

#[test]
fn a_program_that_clears_a_large_fixed_array_in_each_tick_is_fixed() {
    if has("g++") {
        let clearing = "static int seen[101][101];\n\
            for (auto& row : seen) for (int& cell : row) cell = 0;\n\
            vector<int> next_board";
        let right = include_str!("../../src/trace/strategies/two_boards/listing.cpp")
            .replace("vector<int> next_board", clearing);
        assert_fixes("a.cpp", &right, "{-1, 1, 0, 0}", "{1, -1, 0, 0}");
    }
}

#[test]
fn java_is_fixed() {
    if has("javac") {
        let right = include_str!("../../src/trace/strategies/two_boards/listing.java");
        assert_fixes("Main.java", right, "{0, 0, -1, 1}", "{0, 0, 1, -1}");
    }
}

#[test]
fn where_there_is_no_fix_the_command_says_only_that() {
    let printed = check("a.py", "print(7)", &["--mend"]);
    assert!(printed.output.ends_with("\nNo fix was found.\n"), "{printed:?}");
    for source in ["print(7)", "print("] {
        let printed = check("a.py", source, &["--mend", "--json"]);
        let object: Value = serde_json::from_str(&printed.output).unwrap();
        assert_eq!((printed.status, object.get("mend")), (1, Some(&Value::Null)));
    }
    assert_eq!(as_json("a.py", "print(7)", "balls").get("mend"), None);
}
