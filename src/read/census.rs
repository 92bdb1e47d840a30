//! Refuses a text with too many numbers before any of them is stored.

use super::table::Flaw;
use crate::error::Fault;
use crate::limits::MAX_CELLS;

/// Room for a size line, or for the names and index column of the widest square table.
const SLACK: u64 = 2 * 4096 + 3;
/// Enough of the text to hold a size line.
const OPENING: usize = 64;

pub fn check(text: &str) -> Result<(), Flaw> {
    // A value and its separator take two bytes at least.
    if text.len() as u64 <= 2 * MAX_CELLS {
        return Ok(());
    }
    let first_line = text.bytes().take(OPENING).take_while(|&byte| byte != b'\n');
    let first_line = String::from_utf8_lossy(&first_line.collect::<Vec<_>>()).into_owned();
    let opening: Vec<u64> = first_line
        .split([' ', ',', ';', '\t', '\r'])
        .filter_map(|word| word.parse().ok())
        .collect();
    let marbles = match opening[..] {
        [side, marbles, _, ..] if side.saturating_mul(side) <= MAX_CELLS => {
            marbles.min(side * side)
        }
        _ => 0,
    };
    if has_more_values_than(text.as_bytes(), MAX_CELLS + SLACK + 2 * marbles) {
        return Err(Flaw::in_text(Fault::TooManyCells, 0..first_line.trim_end().chars().count()));
    }
    Ok(())
}

/// Counts runs of digits, except those that may continue a number: `1.0`, `1e+3`, `"1,000"`.
fn has_more_values_than(bytes: &[u8], limit: u64) -> bool {
    let mut count = 0;
    let mut commas_may_group = false;
    for (at, pair) in bytes.windows(2).enumerate() {
        if !pair[1].is_ascii_digit() {
            commas_may_group |= matches!(pair[1], b'"' | b'\t' | b';' | b'|');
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
