//! `make_pair(read(), read())` reads the second value first under GCC, and the first under clang.

use super::tokens::{TokenKind, is_one_of};
use super::{Code, Span};
use crate::check::program::Language;

const LIBRARY_READERS: &str = "cin scanf fscanf getchar getchar_unlocked getc fgetc fread strtok";
const KEYWORDS: &str = "for while if switch return";
/// One reader seldom calls another more deeply than this.
const MOST_LEVELS: usize = 3;

/// Finds a call in C or C++ that reads input in two of its arguments.
pub fn line_that_depends_on_order(source: &str) -> Option<u32> {
    let code = Code::read(source, Language::Cpp)?;
    let readers = readers(&code);
    let is_read = |index: usize| readers.contains(&code.word(index)) && code.word(index + 1) == "(";
    for opener in code.all_of("(") {
        // After a keyword or a sign, the commas are operators, which go from left to right.
        let is_call = code.word_before(opener).ends_with('>')
            || (code.is(opener.wrapping_sub(1), TokenKind::Name)
                && !is_one_of(code.word_before(opener), KEYWORDS));
        let reading = code.items(opener).into_iter().filter(|item| item.clone().any(is_read));
        if is_call && reading.count() >= 2 {
            return Some(code.tokens[opener].line);
        }
    }
    None
}

/// Lists the functions and the macros that take something from the input.
fn readers<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let has_own_read = code.all_of("read").any(|index| code.is_defined_at(index));
    let reads_all_at_once =
        code.has_any_of("fread mmap") || (code.has_any_of("read") && !has_own_read);
    let mut readers: Vec<&str> = LIBRARY_READERS.split(' ').collect();
    for _ in 0..MOST_LEVELS {
        for name in 0..code.tokens.len() {
            let reads = |index: usize| {
                readers.contains(&code.word(index))
                    || (reads_all_at_once && takes_from_buffer(code, index))
            };
            if !readers.contains(&code.word(name)) && body_of(code, name).any(reads) {
                readers.push(code.word(name));
            }
        }
    }
    readers
}

/// Recognises the `++` of `*at++` and of `buffer[at++] - '0'`, but not that of `stack[top++] = x`.
fn takes_from_buffer(code: &Code, index: usize) -> bool {
    let is_through_pointer = code.word(index.wrapping_sub(2)) == "*" && code.word(index + 1) != "=";
    let is_by_index = code.word(index + 1) == "]" && code.word(index + 2) != "=";
    code.word(index) == "++" && (is_through_pointer || is_by_index)
}

/// It is empty unless a function, a lambda or a macro gets this name here.
fn body_of(code: &Code, name: usize) -> Span {
    let rest = name + 1..code.tokens.len();
    if !code.is(name, TokenKind::Name) || is_one_of(code.word(name), KEYWORDS) {
        return 0..0;
    }
    if code.word_before(name) == "#define" {
        return rest.start..rest.clone().find(|&index| code.starts_line(index)).unwrap_or(rest.end);
    }
    let is_lambda = code.word(name + 1) == "=" && code.word(name + 2) == "[";
    if !is_lambda && !code.is_defined_at(name) {
        return 0..0;
    }
    match code.find(&rest, "{ ;") {
        Some(opener) if code.word(opener) == "{" => code.inside(opener),
        _ => 0..0,
    }
}

#[cfg(test)]
mod tests {
    use super::line_that_depends_on_order;

    #[test]
    fn a_find_that_keeps_a_stack_reads_nothing() {
        let source = "int read() { return getchar(); } int find(int x) { stack[top++] = x; }
            int main() { unite(find(1), find(2)); }";
        assert_eq!(line_that_depends_on_order(source), None);
    }

    #[test]
    fn only_two_reads_in_the_arguments_of_one_call_depend_on_the_order() {
        for reader in [
            r#"int next() { int x; scanf("%d", &x); return x; }"#,
            "int digit() { return getchar(); } int next() { return digit() - 48; }",
            "#define next() getchar_unlocked()",
            "auto next = [&]() -> int { int x; cin >> x; return x; };",
            "int next() { return *at++; } void load() { read(0, at, 9); }",
        ] {
            let line_in = |call: &str| line_that_depends_on_order(&format!("{reader}\n{call}"));
            assert_eq!(line_in("v.push_back(make_pair(next() - 1, next() - 1));"), Some(2));
            assert_eq!(line_in("v.push_back(pair<int, int>(next(), next()));"), Some(2));
            for harmless in [
                "v.push_back({next(), next()});",
                "for (n = next(), m = next(); n; n--);",
                "put(next(), find(1), find(2));",
            ] {
                assert_eq!(line_in(harmless), None, "{harmless}");
            }
        }
    }
}
