//! Shows a fix as the lines that it changes.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::edits::{Splice, spliced};

/// Some lines in a row, before and after a fix.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Hunk {
    /// The number of the first of the old lines. If there are none, the new ones come after it.
    pub line: u32,
    pub old: Vec<String>,
    pub new: Vec<String>,
}

impl Hunk {
    pub fn lines(&self) -> Range<u32> {
        self.line..self.line + self.old.len().max(1) as u32
    }
}

/// The splices of one line, or of lines that touch, make one hunk.
pub fn hunks(source: &str, splices: &[Splice]) -> Vec<Hunk> {
    let mut hunks = Vec::new();
    let mut line = 1;
    let mut start = 0;
    while start < source.len() {
        let mut end = line_end(source, start);
        let mut own: Vec<Splice> = Vec::new();
        let mut left: Vec<&Splice> = splices.iter().filter(|it| it.bytes.start >= start).collect();
        let reaches = |it: &Splice, end: usize| it.bytes.start < end || end == source.len();
        while let Some(at) = left.iter().position(|it| reaches(it, end)) {
            let Splice { bytes, text } = left.remove(at);
            end = end.max(line_end(source, bytes.end.saturating_sub(1).max(bytes.start)));
            own.push(Splice { bytes: bytes.start - start..bytes.end - start, text: text.clone() });
        }
        let old = &source[start..end];
        if !own.is_empty() {
            hunks.push(hunk(line, old, &spliced(old, &own)));
        }
        line += old.lines().count() as u32;
        start = end;
    }
    hunks
}

/// Returns the index after the line break that ends this byte's line.
fn line_end(source: &str, byte: usize) -> usize {
    let rest = &source.as_bytes()[byte..];
    memchr::memchr(b'\n', rest).map_or(source.len(), |at| byte + at + 1)
}

/// Leaves out the lines at the start that stay as they are.
fn hunk(first_line: u32, old: &str, new: &str) -> Hunk {
    let same = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
    let rest = |text: &str| text.lines().skip(same).map(String::from).collect::<Vec<_>>();
    let old = rest(old);
    let is_only_added = old.is_empty() && same > 0;
    Hunk { line: first_line + same as u32 - u32::from(is_only_added), old, new: rest(new) }
}
