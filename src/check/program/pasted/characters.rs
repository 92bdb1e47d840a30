//! Repairs the spaces and quotes that a web page or a word processor has changed, outside of strings
//! and comments.

use super::Clutter;
use crate::check::program::Language;
use crate::check::program::tokens::comment_or_string_length;

pub fn is_invisible(char: char) -> bool {
    matches!(char, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

fn is_wide_space(char: char) -> bool {
    matches!(char, '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}')
}

fn straightened(char: char) -> char {
    match char {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        other => other,
    }
}

/// Adds to `removed` each kind of character that it has repaired.
pub fn plain(source: &str, language: Language, removed: &mut Vec<Clutter>) -> String {
    let mut text = String::new();
    let mut rest = source;
    while let Some(char) = rest.chars().next() {
        if let Some(length) = comment_or_string_length(rest, language) {
            text += &rest[..length];
            rest = &rest[length..];
            continue;
        }
        rest = &rest[char.len_utf8()..];
        let clutter = if straightened(char) != char {
            rest = straighten_string(straightened(char), rest, &mut text);
            Clutter::CurlyQuotes
        } else if is_wide_space(char) {
            text.push(' ');
            Clutter::OddSpaces
        } else if is_invisible(char) {
            Clutter::OddSpaces
        } else {
            text.push(char);
            continue;
        };
        if !removed.contains(&clutter) {
            removed.push(clutter);
        }
    }
    text
}

/// Copies a string that a curly quote has opened, and returns what follows it.
fn straighten_string<'a>(quote: char, rest: &'a str, text: &mut String) -> &'a str {
    text.push(quote);
    for (at, char) in rest.char_indices() {
        if char == '\n' {
            return &rest[at..];
        }
        if straightened(char) == quote {
            text.push(quote);
            return &rest[at + char.len_utf8()..];
        }
        text.push(char);
    }
    ""
}
