//! The command in English and in Korean.

#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::process::Command;

use support::command::{AMPLE_TIME, Printed, run};

const WRONG_PROGRAM: [&str; 4] = ["--", "node", "tests/programs/balls.js", "four-neighbours"];

fn on_system(locale: &str, arguments: &[&str]) -> Printed {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollboard"));
    run(command.env_remove("LANGUAGE").env("LC_ALL", locale).args(arguments))
}

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

fn judge(flags: &[&str]) -> Printed {
    on_system("C", &[&["check", "--time-limit", AMPLE_TIME], flags, &WRONG_PROGRAM].concat())
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_chooses_the_language_and_without_it_the_system_does() {
    for (locale, arguments, is_korean) in [
        ("ko_KR.UTF-8", "solve missing.in", true),
        ("ko_KR.UTF-8", "--lang en solve missing.in", false),
        ("en_US.UTF-8", "solve missing.in --lang=ko", true),
        ("kok_IN.UTF-8", "solve missing.in", false),
        ("C", "solve missing.in", false),
        ("C", "check -- missing-program --lang ko", false),
    ] {
        let printed = on_system(locale, &arguments.split(' ').collect::<Vec<_>>());
        assert_eq!((printed.status, has_hangul(&printed.errors)), (2, is_korean), "{printed:?}");
    }
    on_system("C", &["--lang", "fr", "solve"]).assert_refuses_with("possible values: en, ko");
}

#[test]
fn a_bad_board_keeps_its_code_and_place_in_korean() {
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, "1 2\n3 x\n").unwrap();
    let printed = on_system("C", &["--lang", "ko", "solve", board.path().to_str().unwrap()]);
    printed.assert_refuses_with("error[not-a-number]: 2번째 줄");
}

#[test]
fn a_report_is_worded_in_korean_and_its_last_line_starts_as_in_english() {
    let printed = judge(&["--lang", "ko"]);
    printed.assert_fails_with(&["`diagonals`", "이웃"]);
    assert!(!printed.output.contains("board"), "{printed:?}");
}

#[test]
fn the_json_is_the_same_in_both_languages() {
    let english = judge(&["--json", "--lang", "en"]).output;
    assert!(english.contains("diagonals"), "{english}");
    assert_eq!(judge(&["--json", "--lang", "ko"]).output, english);
}

#[test]
fn every_flag_has_its_help_in_both_languages() {
    for language in ["en", "ko"] {
        for command in [&[][..], &["solve"], &["gen"], &["check"]] {
            let help =
                on_system("C", &[&["--lang", language], command, &["--help"]].concat()).output;
            // A sentence that is missing is shown as its code.
            assert!(help.contains("--lang") && !help.contains("help."), "{help}");
            assert_eq!(has_hangul(&help), language == "ko", "{help}");
        }
    }
}
