//! Tells rows of numbers from the text around them.

use super::typed_text::{ByteRange, ascii};

/// Ends a line as a label would, without being text that was skipped.
pub const BREAK: u8 = 0x1E;
/// Starts a line that stood in brackets, and so is a row whatever it holds.
pub const ROW: u8 = 0x1D;

#[derive(PartialEq)]
pub enum Line {
    /// Also a ruled line, or a row of empty cells.
    Blank,
    Label,
    /// Possibly with bad values in it.
    Row,
}

/// Rewrites rows that hold more than values. Labels are left alone, as `C:\new` has no line break.
/// Returns the first label that shared its line with a row.
pub fn set_apart(text: &mut [u8]) -> Option<ByteRange> {
    let is_one_line = !text.trim_ascii().contains(&b'\n');
    let is_break = |byte: &u8| matches!(*byte, b'\n' | BREAK | ROW);
    let (mut first, mut next) = (None, 0);
    while next < text.len() {
        let (start, is_bracketed) = (next, text[..next].ends_with(&[ROW]));
        let Some(line) = text[start..].split_mut(is_break).next() else { break };
        next += line.len() + 1;
        if !line.iter().any(u8::is_ascii_alphabetic) || classify(ascii(line)) != Line::Row {
            continue;
        }
        if let Some(end) = label_end(ascii(line), is_one_line).filter(|_| !is_bracketed) {
            first.get_or_insert(start..start + end);
            line[end] = b'\n';
            // The answer may follow, under a label of its own.
            let word = |from: usize, starts: fn(&u8) -> bool| {
                (from..line.len() - 1).find(|&at| line[at] == b' ' && starts(&line[at + 1]))
            };
            let label = word(end, u8::is_ascii_alphabetic);
            let answer = label.and_then(|label| word(label, u8::is_ascii_digit));
            label.into_iter().chain(answer).for_each(|at| line[at] = b'\n');
        }
        let first_word = line.iter().position(u8::is_ascii_alphanumeric);
        for at in 0..line.len() {
            let plain: &[u8] = match &line[at..] {
                [b'\\', b'r', b'\\', b'n', ..] => b"   \n",
                [b'\\', b'n', ..] => b" \n",
                [b'\\', b't', ..] => b" \t",
                // `console.table` names the corner that pandas leaves empty.
                rest if rest.starts_with(b"(index)") && Some(at + 1) == first_word => b"       ",
                _ => continue,
            };
            line[at..at + plain.len()].copy_from_slice(plain);
        }
    }
    first
}

/// Where the label of `Input: 2 3` ends. With no colon, a word before one of several rows may be
/// a bad value.
fn label_end(line: &str, is_one_line: bool) -> Option<usize> {
    let is_end = |&at: &usize| classify(&line[..at]) == Line::Label && is_numeric(&line[at + 1..]);
    let words = &line[..line.find(|char: char| char.is_ascii_digit())?];
    let space = words.rfind(' ').filter(|&at| is_one_line && line[..at].trim().len() > 1);
    line.find([':', '=']).filter(is_end).or(space.filter(is_end))
}

/// Turns `Input : 2 3` into `Input: 2 3`. Returns `None` if no sign has a space before it.
pub fn with_signs_closed_up(text: &str) -> Option<String> {
    const SPACED_SIGNS: [(&str, &str); 3] = [(" :", ": "), (" ：", "： "), (" =", "= ")];
    let mut closed_up = None;
    for (spaced, closed) in SPACED_SIGNS {
        if text.contains(spaced) {
            closed_up = Some(closed_up.as_deref().unwrap_or(text).replace(spaced, closed));
        }
    }
    closed_up
}

pub fn classify(line: &str) -> Line {
    let Some(first) = line.bytes().find(|&byte| byte.is_ascii_alphanumeric() || byte == b'$')
    else {
        return classify_punctuation(line);
    };
    if first.is_ascii_digit() {
        // "1. Example" is a numbered heading, where "1. x" and "1. abc 3." are rows of floats.
        let rest =
            line.trim_start_matches(|char: char| char.is_ascii_digit() || " *".contains(char));
        let is_heading = matches!(rest.as_bytes(), [b'.' | b')', b' ', a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
        return if is_heading && !rest[1..].contains('.') {
            classify(&rest[1..])
        } else {
            Line::Row
        };
    }
    let words = || line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty());
    let opener = words().find(|word| word.contains(first as char)).unwrap_or_default();
    let (total, numbers) = words().fold((0, 0), |(total, numbers), word| {
        (total + 1, numbers + usize::from(is_numeric(word)))
    });
    // "x 5" is a short row with a slip of the finger, where "Example 5" is a label.
    let is_slip = opener.len() == 1 && numbers > 0 && numbers + 1 == total;
    let is_row = 2 * numbers > total || is_slip || is_mistyped(opener) || is_missing_value(opener);
    if is_row { Line::Row } else { Line::Label }
}

fn classify_punctuation(line: &str) -> Line {
    let marks = line.trim_matches([' ', '\t']);
    let only = |allowed: &str| marks.chars().all(|char| allowed.contains(char));
    if ["```", "~~~", "\"\"\"", "'''", "*/"].iter().any(|fence| marks.starts_with(fence)) {
        return Line::Label;
    }
    let has_stroke =
        ["--", "==", "__", "**", "|-|", ":-", "-:"].iter().any(|run| marks.contains(run));
    if only(" \t,;|\"'`") || (has_stroke && only(" -=_*+:|")) { Line::Blank } else { Line::Row }
}

/// `input = "1 3 4`: a label that may have swallowed the first row.
pub fn ends_in_row(label: &str) -> bool {
    let Some((_, values)) = label.rsplit_once([':', '=', '"', '`']) else { return false };
    let mut values = values.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    values.clone().count() >= 2 && values.all(is_numeric)
}

/// `int a[2][3] =` or `.reshape(2, 3)`, which turn one list into several rows.
pub fn states_shape(label: &str) -> bool {
    label.contains("reshape") || label.contains("][")
}

/// Whether the word starts with a digit, once signs and quotes are passed over.
pub fn is_numeric(word: &str) -> bool {
    let bare = word.trim_start_matches([' ', '\n', '\t', '"', '\'', '*', '`', '-', '+', '.']);
    bare.starts_with(|char: char| char.is_ascii_digit())
}

/// Digits with letters that look like digits: `O`, `l2`.
fn is_mistyped(word: &str) -> bool {
    let look_alike = |char: char| char.is_ascii_digit() || "OolI".contains(char);
    word.chars().all(look_alike) && (word.len() == 1 || word.contains(|c: char| c.is_ascii_digit()))
}

/// What programs and spreadsheets print where a number should be.
pub fn is_missing_value(word: &str) -> bool {
    const WORDS: [&str; 11] = [
        "nan",
        "inf",
        "infinity",
        "null",
        "none",
        "nil",
        "undefined",
        "na",
        "n/a",
        "true",
        "false",
    ];
    const SPREADSHEET_ERRORS: [&str; 7] =
        ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NUM!", "#NAME?", "#NULL!"];
    let bare = word.trim_matches(|char: char| !char.is_ascii_alphanumeric());
    let is_limit = |name| {
        bare.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with(['_', '.']))
    };
    is_limit("MAX")
        || is_limit("MIN")
        || WORDS.iter().any(|known| bare.eq_ignore_ascii_case(known))
        || SPREADSHEET_ERRORS.iter().any(|error| word.trim_start_matches('"').starts_with(error))
}
