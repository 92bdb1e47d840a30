//! Refuses a huge text that cannot be a board, before any of it is copied or stored.

use super::table::Flaw;
use super::typed_text::TypedText;
use crate::model::error::Fault;
use crate::model::limits::MAX_CELLS;

/// Room for a size line, or for the names and index column of the widest square table.
const SLACK: u64 = 2 * 4096 + 3;
/// Enough of the text to hold a size line.
const OPENING: usize = 64;
/// No value, and no word of a label, comes near this many characters.
const LONGEST_WORD: usize = 1 << 16;

pub fn check(typed: TypedText) -> Result<(), Flaw> {
    let text = typed.0;
    // A value and its separator take two bytes at least.
    if text.len() as u64 <= 2 * MAX_CELLS {
        return Ok(());
    }
    if let Some(at) = endless_word(text.as_bytes()) {
        let start = TypedText(&text[..at]).visible().count();
        let word = start..start + LONGEST_WORD;
        return Err(Flaw::in_text(Fault::NotANumber { text: typed.quote(word.clone()) }, word));
    }
    let first_line: String = text.chars().take(OPENING).take_while(|&char| char != '\n').collect();
    if has_more_values_than(text.as_bytes(), MAX_CELLS + SLACK + 2 * marble_count(&first_line)) {
        return Err(Flaw::in_text(Fault::TooManyCells, 0..first_line.trim_end().chars().count()));
    }
    Ok(())
}

/// Where a very long stretch of ASCII with no separator starts.
fn endless_word(bytes: &[u8]) -> Option<usize> {
    let in_word = |byte: &u8| byte.is_ascii_graphic() && !b",;|".contains(byte);
    let mut blocks = bytes.chunks_exact(LONGEST_WORD);
    let inside = blocks.position(|block| block.iter().all(in_word))? * LONGEST_WORD;
    Some(bytes[..inside].iter().rposition(|byte| !in_word(byte)).map_or(0, |before| before + 1))
}

/// How many marbles the line announces, if it can be `n m t`.
fn marble_count(line: &str) -> u64 {
    let words = line.split([' ', ',', ';', '\t', '\r']);
    match words.filter_map(|word| word.parse().ok()).collect::<Vec<u64>>()[..] {
        [side, marbles, _, ..] if side.saturating_mul(side) <= MAX_CELLS => {
            marbles.min(side * side)
        }
        _ => 0,
    }
}

/// Counts runs of digits, except those that may continue a number: `1.0`, `1e+3`, `"1,000"`.
fn has_more_values_than(bytes: &[u8], limit: u64) -> bool {
    if super::digits::most_numbers(bytes) <= limit {
        return false;
    }
    let mut count = 0;
    // Whether this line has shown a separator or a quote that lets commas group thousands.
    let mut commas_may_group = false;
    for (at, pair) in bytes.windows(2).enumerate() {
        match pair[0] {
            b'\n' => commas_may_group = false,
            b'"' | b'\t' | b';' | b'|' => commas_may_group = true,
            _ => {}
        }
        if !pair[1].is_ascii_digit() {
            continue;
        }
        let continues = match pair[0] {
            b'0'..=b'9' | b'.' | b'_' | b'e' | b'E' => true,
            b'+' | b'-' => at > 0 && matches!(bytes[at - 1], b'e' | b'E'),
            b',' => commas_may_group && at > 0 && bytes[at - 1].is_ascii_digit(),
            _ => false,
        };
        count += u64::from(!continues);
        if count > limit {
            return true;
        }
    }
    false
}
