//! Cuts a program in any of the five languages into tokens. Comments and spaces are left out.

use std::ops::Range;

use crate::check::program::Language;

/// A sign comes before any other that it starts with. All other signs have one character.
const LONG_SIGNS: &str = "=== !== ... **= //= <<= >>= == != <= >= && || ++ -- += -= *= /= %= |= &= ^= << >> ** // => -> ::";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Name,
    Number,
    Text,
    Regex,
    Sign,
    /// A whole line for C's preprocessor, or only the word `#define`.
    Directive,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub bytes: Range<usize>,
    /// Lines count from 1.
    pub line: u32,
}

pub fn tokens(source: &str, language: Language) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while start < source.len() {
        let previous = tokens.last().map_or("", |token| &source[token.bytes.clone()]);
        let starts_line = tokens.last().is_none_or(|token| token.line < line);
        let (kind, length) = first_in(&source[start..], previous, starts_line, language);
        let bytes = start..start + length;
        if let Some(kind) = kind {
            tokens.push(Token { kind, bytes: bytes.clone(), line });
        }
        line += source[bytes].matches('\n').count() as u32;
        start += length;
    }
    tokens
}

/// Returns the kind and the length of what `rest` starts with. A space or a comment has no kind.
fn first_in(
    rest: &str,
    previous: &str,
    starts_line: bool,
    language: Language,
) -> (Option<TokenKind>, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    let length_while = |test: fn(char) -> bool| rest.find(|char| !test(char)).unwrap_or(rest.len());
    if first.is_whitespace() || first == '\u{FEFF}' {
        return (None, first.len_utf8());
    }
    if let Some(length) = comment_or_string_length(rest, language) {
        let is_comment = first == '#' || first == '/';
        return ((!is_comment).then_some(TokenKind::Text), length);
    }
    if language == Language::JavaScript
        && let Some(length) = regex_length(rest, previous)
    {
        return (Some(TokenKind::Regex), length);
    }
    // Further on in a line it is a macro's `#x`.
    if first == '#' && starts_line && matches!(language, Language::C | Language::Cpp) {
        let name = rest[1..].trim_start_matches([' ', '\t']);
        let length = if let Some(after) = name.strip_prefix("define") {
            rest.len() - after.len()
        } else {
            length_while(|char| char != '\n')
        };
        return (Some(TokenKind::Directive), length);
    }
    if first.is_ascii_digit() {
        return (Some(TokenKind::Number), number_length(rest, language));
    }
    if is_in_name(first) {
        return (Some(TokenKind::Name), length_while(is_in_name));
    }
    let long_sign = LONG_SIGNS.split(' ').find(|sign| rest.starts_with(sign));
    (Some(TokenKind::Sign), long_sign.map_or(first.len_utf8(), str::len))
}

/// Measures the comment or the string that `rest` starts with, if it does.
pub fn comment_or_string_length(rest: &str, language: Language) -> Option<usize> {
    let kinds: &[(&str, &str)] = match language {
        Language::Python => {
            &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
        }
        Language::JavaScript => &[("//", "\n"), ("/*", "*/"), ("`", "`"), ("\"", "\""), ("'", "'")],
        Language::C | Language::Cpp | Language::Java => {
            &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")]
        }
    };
    let (opener, closer) = kinds.iter().find(|(opener, _)| rest.starts_with(opener))?;
    let is_string = opener == closer;
    let ends_with_line = matches!(*opener, "\"" | "'");
    let mut is_escaped = false;
    for (at, char) in rest.char_indices().skip(opener.len()) {
        if !is_escaped && rest[at..].starts_with(closer) {
            return Some(at + closer.len());
        }
        if !is_escaped && ends_with_line && char == '\n' {
            return Some(at);
        }
        is_escaped = is_string && !is_escaped && char == '\\';
    }
    Some(rest.len())
}

fn number_length(rest: &str, language: Language) -> usize {
    for (at, char) in rest.char_indices() {
        // C++ may write 250'001.
        let is_separator = char == '\''
            && language == Language::Cpp
            && rest[at + 1..].starts_with(|next: char| next.is_ascii_hexdigit());
        if !is_in_name(char) && char != '.' && !is_separator {
            return at;
        }
    }
    rest.len()
}

/// A slash divides if a value comes before it, and otherwise it opens a regular expression.
fn regex_length(rest: &str, previous: &str) -> Option<usize> {
    let ends_value = |char: char| is_in_name(char) || ")]\"'`".contains(char);
    let follows_value = previous.ends_with(ends_value) || is_one_of(previous, "++ --");
    if !rest.starts_with('/') || (follows_value && previous != "return") {
        return None;
    }
    let mut is_escaped = false;
    let mut is_in_class = false;
    for (at, char) in rest.char_indices().skip(1) {
        match char {
            '\n' => return Some(at),
            _ if is_escaped => {}
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '/' if !is_in_class => {
                let after_flags =
                    rest[at + 1..].trim_start_matches(|it: char| it.is_ascii_lowercase());
                return Some(rest.len() - after_flags.len());
            }
            _ => {}
        }
        is_escaped = !is_escaped && char == '\\';
    }
    Some(rest.len())
}

fn is_in_name(char: char) -> bool {
    char.is_alphanumeric() || char == '_' || char == '$'
}

/// Tells whether a word is in a list that has spaces between its words.
pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
