//! `make_pair(read(), read())` reads the second value first under GCC, and the first under clang.

use super::tokens::{Kind, is_one_of};
use super::{Code, Span};
use crate::judge::advice::Language;

const LIBRARY_READERS: &str = "cin scanf fscanf getchar getchar_unlocked getc fgetc fread strtok";
/// One reader seldom calls another more deeply than this.
const MOST_LEVELS: usize = 3;

/// Finds a call in C or C++ that reads input in two of its arguments.
pub fn line_that_depends_on_order(source: &str) -> Option<u32> {
    let code = Code::read(source, Language::Cpp)?;
    let readers = readers(&code);
    let is_read = |index: usize| readers.contains(&code.word(index)) && code.word(index + 1) == "(";
    for call in (0..code.tokens.len()).filter(|&index| code.is(index, Kind::Name)) {
        // The commas of these are operators, which go from left to right.
        if is_one_of(code.word(call), "for while if switch return") {
            continue;
        }
        let reading = code.arguments(call).into_iter().filter(|it| it.clone().any(is_read));
        if reading.count() >= 2 {
            return Some(code.tokens[call].line);
        }
    }
    None
}

/// Lists the functions that take something from the input.
fn readers<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut readers: Vec<&str> = LIBRARY_READERS.split(' ').collect();
    for _ in 0..MOST_LEVELS {
        for name in 0..code.tokens.len() {
            let reads = |index: usize| {
                readers.contains(&code.word(index)) || takes_from_buffer(code, index)
            };
            if body_of(code, name).any(reads) && !readers.contains(&code.word(name)) {
                readers.push(code.word(name));
            }
        }
    }
    readers
}

/// Recognises the `++` of `*at++` and of `buffer[at++] - '0'`, in a program that reads all at once.
fn takes_from_buffer(code: &Code, index: usize) -> bool {
    code.word(index) == "++"
        && (code.word(index.wrapping_sub(2)) == "*" || code.word(index + 1) == "]")
        && code.has_any_of("fread mmap read")
}

/// It is empty unless a function or a lambda gets this name here.
fn body_of(code: &Code, name: usize) -> Span {
    let is_lambda = code.word(name + 1) == "=" && code.word(name + 2) == "[";
    let is_function = code.is_defined_at(name)
        && code.word_before(name) != "#define"
        && !is_one_of(code.word(name), "for while if switch");
    if !code.is(name, Kind::Name) || !(is_lambda || is_function) {
        return 0..0;
    }
    match code.find(&(name..code.tokens.len()), "{ ;") {
        Some(opener) if code.word(opener) == "{" => code.inside(opener),
        _ => 0..0,
    }
}

#[cfg(test)]
mod tests {
    use super::line_that_depends_on_order;

    #[test]
    fn only_two_reads_in_the_arguments_of_one_call_depend_on_the_order() {
        for reader in [
            r#"int next() { int x; scanf("%d", &x); return x; }"#,
            "int digit() { return getchar(); } int next() { return digit() - 48; }",
            "auto next = [&]() -> int { int x; cin >> x; return x; };",
            "int next() { return *at++; } void load() { read(0, at, 9); }",
        ] {
            let line_in = |call: &str| line_that_depends_on_order(&format!("{reader}\n{call}"));
            assert_eq!(line_in("v.push_back(make_pair(next() - 1, next() - 1));"), Some(2));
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
