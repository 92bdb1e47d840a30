//! Reads a pasted Java stack trace. The page cannot run Java, so this is all that it sees of a crash.

use serde::Serialize;
use tsify::Tsify;

use super::errors;

/// This many bytes hold the 1,024 frames that Java prints under the name of an exception.
const LONGEST_TRACE: usize = 256 << 10;
/// An exception with one of these in its name is thrown while the input is being read.
const INPUT_EXCEPTIONS: [&str; 4] =
    ["NumberFormat", "NoSuchElement", "InputMismatch", "FileNotFound"];

#[derive(Serialize, Tsify)]
pub struct JavaTrace {
    /// The name has no package. It is empty if the text names no exception.
    exception: String,
    advice: JavaAdvice,
    /// This is the id of a strategy that does not have the fault.
    cure: Option<&'static str>,
    /// This is the trace, cut down to what a person needs.
    errors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum JavaAdvice {
    StackOverflow,
    IndexOutOfBounds,
    Input,
    Other,
}

impl JavaTrace {
    pub fn read(trace: &str) -> Self {
        let end = (0..=LONGEST_TRACE).rfind(|&end| trace.is_char_boundary(end)).unwrap_or(0);
        let trace = &trace[..end];
        let exception = find_exception(trace).unwrap_or_default();
        let advice = advice_on(exception);
        Self {
            exception: exception.into(),
            advice,
            cure: (advice == JavaAdvice::StackOverflow).then_some("iterative"),
            errors: errors::digest(trace).join("\n"),
        }
    }
}

fn advice_on(exception: &str) -> JavaAdvice {
    if exception == "StackOverflowError" {
        JavaAdvice::StackOverflow
    } else if exception.contains("IndexOutOfBounds") {
        JavaAdvice::IndexOutOfBounds
    } else if INPUT_EXCEPTIONS.iter().any(|name| exception.contains(name)) {
        JavaAdvice::Input
    } else {
        JavaAdvice::Other
    }
}

/// Finds the first of Java's own exceptions that is named on the line above a frame.
fn find_exception(trace: &str) -> Option<&str> {
    let mut line_above = "";
    for line in trace.lines().filter(|line| !line.trim().is_empty()) {
        let is_frame = line.split_whitespace().next() == Some("at");
        if is_frame && let Some(exception) = exception_in(line_above) {
            return Some(exception);
        }
        line_above = line;
    }
    None
}

/// Finds a name such as `java.lang.StackOverflowError`, and returns its last part.
fn exception_in(line: &str) -> Option<&str> {
    let is_in_name = |char: char| char.is_ascii_alphanumeric() || char == '_' || char == '.';
    for full_name in line.split(|char| !is_in_name(char)) {
        let parts: Vec<&str> = full_name.split('.').collect();
        for window in parts.windows(3) {
            if let ["java", _package, name] = *window
                && (name.ends_with("Error") || name.ends_with("Exception"))
            {
                return Some(name);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_exception_gets_its_advice() {
        for (package, name, advice) in [
            ("lang", "StackOverflowError", JavaAdvice::StackOverflow),
            ("lang", "ArrayIndexOutOfBoundsException", JavaAdvice::IndexOutOfBounds),
            ("lang", "NumberFormatException", JavaAdvice::Input),
            ("util", "NoSuchElementException", JavaAdvice::Input),
            ("util", "InputMismatchException", JavaAdvice::Input),
            ("io", "FileNotFoundException", JavaAdvice::Input),
            ("lang", "NullPointerException", JavaAdvice::Other),
        ] {
            let trace = JavaTrace::read(&format!(
                "Exception in thread \"main\" java.{package}.{name}: 5\r\n\r\n\u{A0} at Main.main\r\n"
            ));
            assert_eq!((&*trace.exception, trace.advice), (name, advice));
            assert_eq!(trace.cure, (name == "StackOverflowError").then_some("iterative"));
        }
    }

    #[test]
    fn a_name_with_no_frame_below_it_is_no_exception() {
        let trace = JavaTrace::read("import java.io.IOException;\nclass Main {}\n");
        assert_eq!((&*trace.exception, trace.advice), ("", JavaAdvice::Other));
    }

    #[test]
    fn a_long_trace_is_folded() {
        let frames = "\tat 공.find(Main.java:2)\n".repeat(20_000);
        let trace = JavaTrace::read(&format!("java.lang.StackOverflowError\n{frames}"));
        assert!(trace.errors.starts_with("java.lang.StackOverflowError\n"));
        assert!(trace.errors.contains("more times]") && trace.errors.len() < 200);
    }
}
