//! Blanks out comments, or only their marks where the whole board is commented out.

use super::labels::{self, BREAK, Line};

/// Returns whether there was any comment.
pub fn strip(text: &mut [u8]) -> bool {
    let is_break = |&byte: &u8| byte == b'\n';
    let has_plain_row = text.split(is_break).any(|line| mark_length(line) == 0 && holds_row(line));
    let mut found = false;
    for line in text.split_mut(is_break) {
        let mark = mark_length(line);
        if mark > 0 && !has_plain_row {
            line[..mark].fill(b' ');
            found = true;
        } else if mark > 0 && !matches!(line.trim_ascii_start(), [b'*' | b'>', ..]) {
            // A star may be a typo and ">" a prompt, so those lines are left to be judged as rows.
            line.fill(b' ');
            line[0] = BREAK;
            found = true;
        }
        found |= strip_trailing(line);
    }
    found
}

fn holds_row(line: &[u8]) -> bool {
    let opens_list = line.windows(2).any(|pair| matches!(pair, [b'[' | b'{', b'[' | b'{']));
    let is_row = || std::str::from_utf8(line).is_ok_and(|line| labels::classify(line) == Line::Row);
    line.iter().any(u8::is_ascii_digit) && (opens_list || is_row())
}

/// How much of the line its indent and comment mark take; 0 if it is no comment.
fn mark_length(line: &[u8]) -> usize {
    let rest = line.trim_ascii_start();
    let run_of = |marks: &[u8]| rest.iter().take_while(|byte| marks.contains(byte)).count();
    let length = match rest {
        // A spreadsheet shows "####" in a cell too narrow for its number.
        [b'#', b'#', ..] if matches!(rest.get(run_of(b"#")), Some(b'\t' | b',' | b';')) => 0,
        [b'#', b'A'..=b'Z', ..]
            if std::str::from_utf8(rest).is_ok_and(labels::is_missing_value) =>
        {
            0
        }
        [b'#' | b'%' | b'>', ..] => run_of(&rest[..1]),
        [b'/', b'/' | b'*', ..] => run_of(b"/*!"),
        [b'-', b'-', b' ', ..] => 2,
        [b'*'] | [b'*', b' ', ..] => 1,
        _ => 0,
    };
    if length == 0 { 0 } else { line.len() - rest.len() + length }
}

fn strip_trailing(line: &mut [u8]) -> bool {
    let mut found = false;
    let last_letter = line.iter().rposition(u8::is_ascii_alphabetic).unwrap_or(0);
    let first_digit = line.iter().position(u8::is_ascii_digit).unwrap_or(line.len());
    for at in 1..line.len() {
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
        found = true;
    }
    found
}
