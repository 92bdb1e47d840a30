//! Reduces text to ASCII, one byte per visible character, and maps spans of that back.
//!
//! Later stages overwrite those bytes but never move them, so any span leads back to what the user
//! typed.

use std::ops::Range;

use super::table::Flaw;
use crate::model::error::{Fault, Place};

/// A range of the simplified bytes.
pub type ByteRange = Range<usize>;

/// Stand-ins for characters outside ASCII.
const LETTER: u8 = b'w';
const SYMBOL: u8 = b'@';

/// The most characters that a message quotes in one piece.
const QUOTED: usize = 24;

#[derive(Clone, Copy)]
pub struct TypedText<'a>(pub &'a str);

impl<'a> TypedText<'a> {
    pub fn visible(self) -> impl Iterator<Item = char> + 'a {
        self.0.chars().filter(|&char| !is_invisible(char))
    }

    /// Every kind of line break becomes `\n`.
    pub fn simplify(self) -> Result<Vec<u8>, Flaw> {
        let mut bytes = Vec::with_capacity(self.0.len());
        let mut previous = ' ';
        for char in self.visible() {
            let at = bytes.len();
            // Between two digits, a character that was lost can only have been a kind of space.
            let follows_lost_space = previous == char::REPLACEMENT_CHARACTER
                && char.is_ascii_digit()
                && matches!(bytes[..], [.., b'0'..=b'9', _]);
            if follows_lost_space || (previous, char) == ('\r', '\n') {
                bytes[at - 1] = b' ';
            }
            bytes.push(simple(char).ok_or_else(|| Flaw::in_text(Fault::Binary, at..at + 1))?);
            previous = char;
        }
        Ok(bytes)
    }

    fn part(self, span: ByteRange) -> String {
        self.visible().skip(span.start).take(span.len()).collect()
    }

    /// The start of a span as the user wrote it, short enough for a message.
    pub fn quote(self, span: ByteRange) -> String {
        let ellipsis = if span.len() > QUOTED { "…" } else { "" };
        self.part(span.start..span.end.min(span.start + QUOTED)) + ellipsis
    }

    /// Both ends of a span, on one line.
    pub fn gist(self, span: ByteRange) -> String {
        let tail = span.start.max(span.end.saturating_sub(QUOTED));
        let head = if span.len() > 2 * QUOTED {
            self.quote(span.clone())
        } else {
            self.part(span.start..tail)
        };
        (head + &self.part(tail..span.end)).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// A span between its neighbours, as far as they are on its first line.
    pub fn excerpt(self, span: ByteRange) -> [String; 3] {
        let from = span.start.saturating_sub(QUOTED);
        let before = if from > 0 { "…" } else { "" }.to_owned() + &self.part(from..span.start);
        let before = before.rsplit(['\r', '\n']).next().unwrap_or_default().into();
        let line = self.visible().skip(span.start).take_while(|char| !"\r\n".contains(*char));
        let line_end = span.start + line.count();
        let end = span.end.min(line_end);
        [before, self.quote(span.start..end), self.quote(end..line_end)]
    }

    /// Lines are counted as editors and text areas count them: by LF, CR and CRLF.
    pub fn place(self, span: ByteRange) -> Place {
        let mut place = Place { line: 1, column: 1, length: 0 };
        let (mut seen, mut previous) = (0, ' ');
        for char in self.0.chars() {
            if seen >= span.end.max(span.start + 1) {
                break;
            }
            seen += usize::from(!is_invisible(char));
            match (previous, char) {
                ('\r', '\n') => {}
                _ if seen > span.start => place.length += 1,
                (_, '\r' | '\n') => (place.line, place.column) = (place.line + 1, 1),
                _ => place.column += 1,
            }
            previous = char;
        }
        place
    }
}

/// Simplified bytes as text.
pub fn ascii(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or_default()
}

/// Zero-width characters, direction marks and the DOS end-of-file mark.
fn is_invisible(char: char) -> bool {
    matches!(char, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(char, '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// `None` for the control characters that mark binary data.
fn simple(char: char) -> Option<u8> {
    Some(match char {
        ' '..='~' | '\t' => char as u8,
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\0'..='\u{7F}' => return None,
        '！'..='～' => (char as u32 - '！' as u32) as u8 + b'!',
        '−' | '‐'..='―' | '﹣' => b'-',
        '“' | '”' | '„' => b'"',
        '‘' | '’' => b'\'',
        '、' => b',',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'-',
        '\u{3164}' => b' ', // The Hangul filler is blank, though Unicode calls it a letter.
        char::REPLACEMENT_CHARACTER => LETTER,
        _ if char.is_whitespace() => b' ',
        _ if char.is_alphabetic() => LETTER,
        _ => SYMBOL,
    })
}
