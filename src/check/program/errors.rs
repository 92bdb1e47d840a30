//! Reads what a compiler or a crash says of a program.

use serde_json::Value;

use crate::messages::Message;

/// This many lines fit on a screen beside the rest of a report.
pub const LINES_SHOWN: usize = 14;
/// A recursion seldom goes through more functions than this before it repeats.
const LONGEST_CYCLE: usize = 6;
/// Folding fewer repeats than this would save hardly any lines.
const FEWEST_REPEATS: usize = 4;

/// Every compiler and interpreter is given the program under one of these names. A line's number follows.
const PLACES: [&str; 7] =
    ["main.py\", line ", "main.js:", "main.cjs:", "main.mjs:", "main.cpp:", "main.c:", ".java:"];

/// Finds every line of the program that is named.
pub fn lines_named(errors: &str) -> Vec<u32> {
    errors.lines().filter_map(line_named_by).collect()
}

/// Finds the line on which the program crashed, or the first that the compiler refused.
pub fn faulty_line(errors: &str) -> Option<u32> {
    if errors.contains(PLACES[0]) {
        // Python lists the innermost call last.
        return lines_named(errors).pop();
    }
    // A C compiler also names lines in its warnings, and on its way to an error.
    let is_fault = |said: &&str| {
        let is_about_c = said.contains("main.c:") || said.contains("main.cpp:");
        !is_about_c || ["error", "Assertion", "no return"].iter().any(|word| said.contains(word))
    };
    errors.lines().filter(is_fault).find_map(line_named_by)
}

fn line_named_by(said: &str) -> Option<u32> {
    // A note may point at a place that is not at fault, and Java's own frames name their module.
    if said.contains("note:") || said.contains("at java.") {
        return None;
    }
    // The page's C library says "Assertion failed: test (main.c: function: 12)".
    let mut rest = PLACES.iter().find_map(|place| said.split_once(place))?.1;
    if said.starts_with("Assertion failed") {
        rest = said.rsplit_once(": ")?.1;
    }
    rest.split(|char: char| !char.is_ascii_digit()).next()?.parse().ok()
}

pub fn name_an_overflow(errors: &str) -> bool {
    let names = ["RecursionError", "StackOverflowError", "Maximum call stack"];
    names.iter().any(|name| errors.contains(name))
}

/// Python, Java and Node name an overflow. A native program dies of one without a word.
pub fn may_be_an_overflow(errors: &str) -> bool {
    let other_causes = ["Error", "Exception", "terminate called", "Assertion", "memory"];
    name_an_overflow(errors) || !other_causes.iter().any(|cause| errors.contains(cause))
}

/// The line that says what went wrong, or else an empty one.
pub fn exception(errors: &str) -> Value {
    let is_telling = |line: &&str| {
        names_exception(line)
            || ["Exit", "SystemExit", "Uncaught"].iter().any(|start| line.starts_with(start))
    };
    shown(errors.lines().rfind(is_telling).unwrap_or_default())
}

/// Returns the last lines, with repeats folded. The line that names the exception is always kept.
pub fn digest(errors: &str) -> Vec<Value> {
    digest_to(errors, LINES_SHOWN)
}

/// For a tool's own failure, of which the count of repeats is of no interest.
pub fn digest_as_text(errors: &str) -> String {
    digest(errors).iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
}

fn digest_to(errors: &str, most_lines: usize) -> Vec<Value> {
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let lines = fold_repeats(&lines);
    let mut start = lines.len().saturating_sub(most_lines);
    // Java and Node name the exception first. The frames just below it are where it was thrown.
    if let Some(headline) = lines.iter().rposition(|it| it.as_str().is_some_and(names_exception)) {
        start = start.min(headline);
    }
    lines.into_iter().skip(start).take(most_lines).collect()
}

fn names_exception(line: &str) -> bool {
    let is_frame = line.starts_with(char::is_whitespace);
    !is_frame && (line.contains("Error") || line.contains("Exception"))
}

/// The page's runtimes add a few lines of their own. Those become messages, to be translated.
fn shown(line: &str) -> Value {
    if line == "Out of memory" {
        return Message::new("errors.outOfMemory").into();
    }
    if let Some(status) = line.strip_prefix("Exit status ") {
        return Message::new("errors.exitStatus").with("status", status).into();
    }
    if let Some(number) = line_named_by(line).filter(|_| line.ends_with(": no return")) {
        return Message::new("errors.noReturn").with_text("line", number).into();
    }
    line.into()
}

fn fold_repeats(mut lines: &[&str]) -> Vec<Value> {
    let mut kept = Vec::new();
    while let Some(&first) = lines.first() {
        let Some(Cycle { length, times }) = cycle_at_start(lines) else {
            kept.push(shown(first));
            lines = &lines[1..];
            continue;
        };
        kept.extend(lines[..length].iter().map(|line| shown(line)));
        kept.push(
            Message::new("errors.repeated").with("lines", length).with("times", times - 1).into(),
        );
        lines = &lines[length * times..];
    }
    kept
}

/// The same `length` lines come `times` times in a row.
struct Cycle {
    length: usize,
    times: usize,
}

fn cycle_at_start(lines: &[&str]) -> Option<Cycle> {
    for length in 1..=LONGEST_CYCLE {
        let first = lines.get(..length)?;
        let times = lines.chunks_exact(length).take_while(|&chunk| chunk == first).count();
        if times >= FEWEST_REPEATS {
            return Some(Cycle { length, times });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_folded_and_the_exception_is_kept() {
        let overflow =
            format!("debug\nStackOverflowError\n{}\tat main\n", "\tat a\n\tat b\n".repeat(500));
        let repeats = Message::new("errors.repeated").with("lines", 2).with("times", 499);
        let folded: [Value; 4] =
            ["StackOverflowError".into(), "\tat a".into(), "\tat b".into(), repeats.into()];
        let all = [&["debug".into()][..], &folded, &["\tat main".into()]].concat();
        assert_eq!(digest_to(&overflow, 9), all);
        assert_eq!(digest_to(&overflow, 4), folded);
        assert_eq!(digest_to("1\n2\n3\nValueError\n", 2), ["3", "ValueError"]);
    }

    #[test]
    fn the_faulty_line_is_the_innermost_of_the_users_own() {
        for errors in [
            "File \"main.py\", line 3\nFile \"/x/main.py\", line 12\nFile \"heapq.py\", line 5",
            "/x/main.js:12\n  at f (main.js:12:5)\n  at main.js:3:1\n  at node:internal/a.js:9",
            "\tat java.base/java.util.Scanner.next(Scanner.java:9)\n\tat Main.f(Main.java:12)",
            "main.cpp:3:1: warning: unused\nmain.cpp:12:5: error: no\nmain.cpp:20:5: error: no",
            "Assertion failed: n > 0 (main.c: main: 12)",
            "main.cpp:12: no return",
        ] {
            assert_eq!(faulty_line(errors), Some(12), "{errors}");
        }
        assert_eq!(faulty_line("Segmentation fault"), None);
    }
}
