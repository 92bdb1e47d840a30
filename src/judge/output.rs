//! Reads a program's output as a judge would: plain integers and white space, nothing else.

use super::marking::Verdict;
use crate::text::decode::decode;

const LONGEST_QUOTE: usize = 24;

/// Exactly `count` values, and how many lines they took.
pub fn values(output: &[u8], count: usize) -> Result<(Vec<i64>, usize), Verdict> {
    let text = decode(output);
    let (mut values, mut given, mut lines) = (Vec::new(), 0, 0);
    for (line, number) in text.trim_start_matches('\u{FEFF}').lines().zip(1..) {
        let given_before = given;
        // Blogs turn the spaces of a pasted output into non-breaking ones.
        for word in line.split_whitespace() {
            let value = integer(word).ok_or_else(|| Verdict::StrayText {
                line: number,
                text: quote(word, LONGEST_QUOTE),
            })?;
            values.extend((given < count).then_some(value));
            given += 1;
        }
        lines += usize::from(given > given_before);
    }
    match given {
        0 => Err(Verdict::Nothing),
        _ if given != count => Err(Verdict::ValueCount { expected: count, given }),
        _ => Ok((values, lines)),
    }
}

/// Judges compare text, so `06` and `+6` are not 6.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0"
        || matches!(digits.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    is_plain.then(|| word.parse().unwrap_or(i64::MAX))
}

/// The start of a program's text, with no control character that could act on a terminal.
pub fn quote(text: &str, longest: usize) -> String {
    let printable = |char: char| {
        if char.is_control() && char != '\t' { char::REPLACEMENT_CHARACTER } else { char }
    };
    let ellipsis = text.chars().nth(longest).map(|_| '…');
    text.chars().take(longest).map(printable).chain(ellipsis).collect()
}
