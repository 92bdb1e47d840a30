//! Blanks out comments, or only their marks where the whole board is commented out.

use super::labels::{self, BREAK, Line};
use super::typed_text::{ByteRange, ascii};

/// Returns the first comment.
pub fn strip(text: &mut [u8]) -> Option<ByteRange> {
    let is_break = |&byte: &u8| byte == b'\n';
    let has_plain_row = text.split(is_break).any(|line| mark_length(line) == 0 && holds_row(line));
    let (mut first, mut start) = (None, 0);
    for line in text.split_mut(is_break) {
        let mut found =
            |part: ByteRange| _ = first.get_or_insert(start + part.start..start + part.end);
        let mark = mark_length(line);
        if mark > 0 && !has_plain_row {
            line[..mark].fill(b' ');
            found(0..mark);
        } else if mark > 0 && !matches!(line.trim_ascii_start(), [b'*' | b'>', ..]) {
            // A star may be a typo and ">" a prompt, so those lines are left to be judged as rows.
            line.fill(b' ');
            line[0] = BREAK;
            found(0..line.len());
        }
        strip_trailing(line, found);
        start += line.len() + 1;
    }
    first
}

fn holds_row(line: &[u8]) -> bool {
    let opens_list = line.windows(2).any(|pair| matches!(pair, [b'[' | b'{', b'[' | b'{']));
    line.iter().any(u8::is_ascii_digit)
        && (opens_list || labels::classify(ascii(line)) == Line::Row)
}

/// How much of the line its indent and comment mark take; 0 if it is no comment.
fn mark_length(line: &[u8]) -> usize {
    let rest = line.trim_ascii_start();
    let run_of = |marks: &[u8]| rest.iter().take_while(|byte| marks.contains(byte)).count();
    let length = match rest {
        // A spreadsheet shows "####" in a cell too narrow for its number.
        [b'#', b'#', ..] if matches!(rest.get(run_of(b"#")), Some(b'\t' | b',' | b';')) => 0,
        [b'#', b'A'..=b'Z', ..] if labels::is_missing_value(ascii(rest)) => 0,
        [b'#' | b'%' | b'>', ..] => run_of(&rest[..1]),
        [b'/', b'/' | b'*', ..] => run_of(b"/*!"),
        [b'-', b'-', b' ', ..] => 2,
        [b'*'] | [b'*', b' ', ..] => 1,
        _ => 0,
    };
    if length == 0 { 0 } else { line.len() - rest.len() + length }
}

fn strip_trailing(line: &mut [u8], mut found: impl FnMut(ByteRange)) {
    let last_letter = line.iter().rposition(u8::is_ascii_alphabetic).unwrap_or(0);
    let first_digit = line.iter().position(u8::is_ascii_digit).unwrap_or(line.len());
    // Between two "\n" that stand for line breaks, a comment would swallow the later rows.
    let mut escapes = ascii(line).match_indices("\\n").map(|(at, _)| at);
    let escaped = escapes.next().unwrap_or(0)..escapes.last().unwrap_or(0);
    for at in (1..line.len()).filter(|at| !escaped.contains(at)) {
        let end = match line[at - 1..] {
            [_, b'/', b'*', ..] => {
                let close = line[at..].windows(2).position(|pair| pair == b"*/");
                close.map_or(line.len(), |close| at + close + 2)
            }
            [b' ' | b'\t', b'*', b'/', ..] if first_digit < at => line.len(),
            [b' ' | b'\t' | b',' | b';' | b']' | b'}', b'/', b'/', ..] => line.len(),
            // With no words after it, "#" is more likely a wall in a map than a comment.
            [b' ' | b'\t', b'#', b' ', ..] if last_letter > at => line.len(),
            _ => continue,
        };
        line[at..end].fill(b' ');
        found(at..end);
    }
}
