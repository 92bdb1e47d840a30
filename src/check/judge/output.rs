//! Reads a program's output as a judge would: plain integers and white space, nothing else.

use super::marking::Mark;

/// This much of a stray word is enough to find it in the program.
const LONGEST_QUOTE: usize = 24;

pub struct Output {
    pub values: Vec<i64>,
    /// This many lines hold a value.
    pub lines: usize,
}

/// Reads exactly `expected` values, or says why the output is no answer.
pub fn read(output: &str, expected: usize) -> Result<Output, Mark> {
    let mut values = Vec::new();
    let mut given = 0;
    let mut lines = 0;
    for (index, line) in output.trim_start_matches('\u{FEFF}').lines().enumerate() {
        let given_before = given;
        // Blogs turn the spaces of a pasted output into non-breaking ones, and this splits at those too.
        for word in line.split_whitespace() {
            let Some(value) = plain_integer(word) else {
                return Err(Mark::StrayText { line: index + 1, text: quote(word, LONGEST_QUOTE) });
            };
            // A flood of values is only counted, so that it takes no memory.
            if given < expected {
                values.push(value);
            }
            given += 1;
        }
        if given > given_before {
            lines += 1;
        }
    }
    if given == 0 {
        return Err(Mark::Nothing);
    }
    if given != expected {
        return Err(Mark::ValueCount { expected, given });
    }
    Ok(Output { values, lines })
}

/// Judges compare text, so `06` and `+6` are not 6.
fn plain_integer(word: &str) -> Option<i64> {
    if word == "0" {
        return Some(0);
    }
    let digits = word.strip_prefix('-').unwrap_or(word);
    let are_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !are_digits || digits.starts_with('0') {
        return None;
    }
    // A number that overflows is wrong, but it is still a number.
    Some(word.parse().unwrap_or(i64::MAX))
}

/// Returns the start of a program's text, with no control character that could act on a terminal.
pub fn quote(text: &str, longest: usize) -> String {
    let mut quote = String::new();
    for (index, char) in text.chars().enumerate() {
        if index == longest {
            quote.push('…');
            break;
        }
        let is_printable = char == '\t' || !char.is_control();
        quote.push(if is_printable { char } else { char::REPLACEMENT_CHARACTER });
    }
    quote
}
