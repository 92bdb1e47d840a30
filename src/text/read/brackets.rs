//! Rewrites lists and arrays as plain lines: each innermost pair of brackets becomes one row.

use super::cells::Cells;
use super::labels::{self, BREAK, ROW};
use super::number::{self, Bad};
use super::table::Flaw;
use super::typed_text::ascii;
use crate::model::error::Fault;

const DEEPEST: usize = 16;
const OPENERS: &[u8] = b"[{(";
const CLOSERS: &[u8] = b"]})";

/// Returns whether the rows stood in a list of their own, as in `[[5, 1]]` but not `array([5, 1])`.
pub fn unwrap(text: &mut [u8]) -> Result<bool, Flaw> {
    let mut is_list_of_rows = false;
    text.split_mut(|&byte| byte == b'\n').for_each(drop_debugger_index);
    let mut open: Vec<usize> = Vec::new();
    let mut is_innermost = false;
    // Where the last row ended, and whether other brackets were open around it.
    let mut last_row: Option<(usize, bool)> = None;
    for at in 0..text.len() {
        if OPENERS.contains(&text[at]) {
            if open.len() == DEEPEST {
                return Err(Flaw::in_text(Fault::TooDeep, at..at + 1));
            }
            open.push(at);
            is_innermost = true;
        } else if CLOSERS.contains(&text[at])
            && let Some(start) = open.pop()
            && !drop_scalar_wrapper(text, start, at)
            && std::mem::take(&mut is_innermost)
            && is_row(text, start, at, !open.is_empty())
        {
            let (closer, nested) = (text[at], !open.is_empty());
            is_list_of_rows |=
                last_row.is_none() && open.last().is_some_and(|&outer| text[outer] != b'(');
            match last_row {
                Some((end, was_nested)) => between_rows(&mut text[end..start], closer, was_nested),
                None => blank(&mut text[*open.first().unwrap_or(&start)..start], OPENERS),
            }
            make_row(&mut text[start..=at], nested);
            if last_row.is_none() {
                split_strings(&mut text[start + 1..=at]);
            }
            last_row = Some((at + 1, nested));
        }
    }
    let Some((end, _)) = last_row else { return Ok(false) };
    let is_cut_off =
        |&&start: &&usize| start < end || labels::is_numeric(ascii(&text[start + 1..]));
    if let Some(&start) = open.iter().find(is_cut_off) {
        return Err(Flaw::in_text(Fault::Unclosed, start..start + 1));
    }
    blank(&mut text[end..], CLOSERS);
    Ok(is_list_of_rows)
}

/// Debuggers list rows as `0: (3) [5, 1, 4]` or `0 = {list: 3} [5, 1, 4]`.
fn drop_debugger_index(line: &mut [u8]) {
    let rest = line.trim_ascii();
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0
        && let [b':' | b'=', .., last, b']' | b'}'] = rest[digits..].trim_ascii_start()
        && !CLOSERS.contains(last)
        && let Some(start) = line.iter().rposition(|byte| b"[{".contains(byte))
        && !line[..start].contains(&b',')
    {
        line[..start].fill(b' ');
    }
}

/// NumPy 2 prints the 5 in a list as `np.int64(5)`. Returns whether these brackets were that.
fn drop_scalar_wrapper(text: &mut [u8], start: usize, end: usize) -> bool {
    let name = text[..start].iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_wrapper = text[..start - name].ends_with(b"np.")
        && text[start + 1..end].iter().all(|byte| byte.is_ascii_digit() || b"-.".contains(byte));
    if is_wrapper {
        text[start - name - 3..=start].fill(b' ');
        text[end] = b' ';
    }
    is_wrapper
}

/// Tells `[5, 1]` from the brackets in `int a[2][3]`, `Out[3]` and `size (2, 3)`.
fn is_row(text: &[u8], start: usize, end: usize, nested: bool) -> bool {
    let content = ascii(&text[start + 1..end]);
    let (is_numeric, is_list) = (labels::is_numeric(content), content.contains([',', ' ', '\n']));
    if text[start] == b'(' && !content.contains(',') {
        return false;
    }
    let skipped: &[u8] = if nested { &[b' ', b'\t', b'\n', BREAK] } else { b" \t" };
    let before = text[..start].iter().rev().find(|byte| !skipped.contains(byte));
    match (nested, before) {
        (true, Some(b'[' | b'{' | b'(' | b',' | b'!')) => true,
        (true, _) if text[start - 1].is_ascii_alphanumeric() => is_numeric && is_list,
        (true, _) | (false, None | Some(b'\n' | b'=' | b',' | &BREAK)) => is_numeric,
        (false, _) => false,
    }
}

fn make_row(row: &mut [u8], nested: bool) {
    let indent = row[1..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    row[1..=indent].fill(b' ');
    if nested {
        unwrap_lines(row);
    }
    for byte in row.iter_mut() {
        *byte = match *byte {
            // NumPy and pretty-printers wrap long rows. A lone pair holds rows as MATLAB does.
            b'\n' | BREAK if nested => b' ',
            b';' if !nested => b'\n',
            other => other,
        };
    }
    (row[0], row[row.len() - 1]) = (ROW, b'\n');
}

/// Turns a line break after a number and its comma into tabs. As spaces it would pass for the spacing that shows
/// `100,200` to be one value.
fn unwrap_lines(row: &mut [u8]) {
    let mut follows_number = false;
    for cell in row.split_mut(|&byte| byte == b',') {
        let gap = cell.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        if follows_number && cell[..gap].contains(&b'\n') {
            cell[..gap].fill(b'\t');
        }
        follows_number = cell.last().is_some_and(u8::is_ascii_digit);
    }
}

/// In `["5 1 4", "2 6 3"]` each string is a line, where in `["5", "1,000"]` it is a value.
fn split_strings(row: &mut [u8]) {
    let is_join = |text: &[u8], at: usize| {
        matches!(text[at - 1..=at], [b'"' | b'\'', b','])
            && text[at + 1..].iter().find(|&&byte| byte != b' ') == Some(&text[at - 1])
    };
    let is_several = |cell: &str| {
        let is_bad = |separator| number::parse(cell, separator) == Err(Bad::NotANumber);
        cell.contains([' ', ',']) && is_bad(',') && is_bad(';')
    };
    let has_join = |line: &&str| (1..line.len()).any(|at| is_join(line.as_bytes(), at));
    let double_quoted = ascii(row).replace('\'', "\"");
    if double_quoted.lines().filter(has_join).flat_map(Cells::new).any(is_several) {
        for at in 1..row.len() {
            row[at] = if is_join(row, at) { b'\n' } else { row[at] };
        }
        blank(row, b"\"");
        row[row.len() - 1] = BREAK;
    }
}

/// Drops the commas and constructors that join two rows. Anything else stays, to be refused.
fn between_rows(gap: &mut [u8], row_closer: u8, nested: bool) {
    let list_end = gap.iter().position(|&byte| byte == row_closer).filter(|&at| {
        nested && (at == 0 || !OPENERS.contains(&gap[at - 1])) // Not the "[]" of "new int[]".
    });
    blank(gap, OPENERS);
    blank(gap, CLOSERS);
    if let Some(at) = list_end {
        gap[at] = BREAK;
    } else if nested {
        let is_filler = |word: &str| {
            let is_name = word.starts_with(|char: char| char.is_ascii_alphabetic())
                && word.chars().all(|char| char.is_ascii_alphabetic() || "!.".contains(char));
            word.is_empty() || (is_name && !labels::is_missing_value(word))
        };
        if ascii(gap).split([' ', '\t', '\n', ',', BREAK as char]).all(is_filler) {
            gap.fill(b' ');
        }
    }
}

fn blank(text: &mut [u8], unwanted: &[u8]) {
    text.iter_mut().filter(|byte| unwanted.contains(byte)).for_each(|byte| *byte = b' ');
}
