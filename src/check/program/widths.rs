//! Makes C and C++ compute as on the judge, for a compiler whose `long` and `size_t` have 32 bits.
//! Those of WebAssembly and of Windows are such compilers. No change moves a line.

use serde::Serialize;
use tsify::Tsify;

use super::splice::{Splice, insertion, spliced};
use super::tokens::{TokenKind, is_one_of};
use super::{Code, Span};
use crate::check::program::Language;

/// Unlike `long long`, these are not changed by `#define long long long`.
const SIGNED: &str = "__typeof__(0LL)";
const UNSIGNED: &str = "__typeof__(0ULL)";

/// The names on the left stand for something of 64 bits on the judge, as that on the right does everywhere.
const WIDER_NAMES: [(&str, &str); 15] = [
    ("size_t uintptr_t uint_fast16_t uint_fast32_t", UNSIGNED),
    ("ssize_t ptrdiff_t intptr_t int_fast16_t int_fast32_t", SIGNED),
    ("LONG_MAX", "__LONG_LONG_MAX__"),
    ("LONG_MIN", "(-__LONG_LONG_MAX__ - 1)"),
    ("ULONG_MAX SIZE_MAX", "(~0ULL)"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("stol", "std::stoll"),
    ("stoul", "std::stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("lround", "llround"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Widened {
    pub source: String,
    /// If false, it still has something whose result may depend on those widths.
    pub is_exact: bool,
}

pub fn widened(source: &str) -> Widened {
    let code = Code::scan(source, Language::Cpp);
    let mut splices = wider_longs(&code);
    splices.extend(wider_names(&code));
    splices.extend(wider_literals(&code));
    let sizes = library_sizes(&code);
    for size in &sizes {
        splices.extend(wrapped(&code, size, "(", " + 0ULL)"));
    }
    let has_wide_values = !splices.is_empty() || code.has_any_of("long int64_t uint64_t");
    let text = spliced(source, &splices);
    let (casts, are_all_cast) =
        casts_for_printf(&Code::scan(&text, Language::Cpp), has_wide_values);
    let is_exact = (are_all_cast || !has_wide_values) && !has_narrow_rest(&code, &sizes);
    Widened { source: spliced(&text, &casts), is_exact }
}

fn wrapped(code: &Code, span: &Span, before: &str, after: &str) -> [Splice; 2] {
    let bytes = code.bytes(span);
    [insertion(bytes.start, before), insertion(bytes.end, after)]
}

fn defines(code: &Code, name: &str) -> bool {
    code.all_of(name).any(|index| code.is_defined_at(index))
}

/// Tells `long(x)` from `long (*rows)[9]`.
fn is_cast(code: &Code, index: usize) -> bool {
    code.word(index + 1) == "(" && code.word(index + 2) != "*"
}

/// `unsigned long x` becomes `unsigned long long x`.
fn wider_longs(code: &Code) -> Vec<Splice> {
    const MOST_WORDS_BETWEEN: usize = 2;
    let mut splices = Vec::new();
    // Some write `#define long long long`.
    if defines(code, "long") {
        return splices;
    }
    for index in code.all_of("long") {
        let is_on_its_line = |&other: &usize| {
            code.tokens.get(other).is_some_and(|token| token.line == code.tokens[index].line)
        };
        let is_in_type = |&other: &usize| {
            is_one_of(code.word(other), "long double int signed unsigned") && is_on_its_line(&other)
        };
        let before = (0..index).rev().take(MOST_WORDS_BETWEEN).take_while(is_in_type);
        let after = (index + 1..).take(MOST_WORDS_BETWEEN).take_while(is_in_type);
        let others: Vec<&str> = before.chain(after).map(|other| code.word(other)).collect();
        if others.contains(&"long") || others.contains(&"double") {
            continue;
        }
        let needs_one_word = others.is_empty() && is_cast(code, index);
        let wider = if needs_one_word { "decltype(0LL)" } else { "long long" };
        splices.push(code.replacement(&(index..index + 1), wider));
    }
    splices
}

fn wider_names(code: &Code) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (names, wider) in WIDER_NAMES {
        for name in names.split(' ').filter(|name| !defines(code, name)) {
            for index in code.all_of(name) {
                let is_qualified =
                    code.word_before(index) == "::" && code.word_before(index - 1) == "std";
                let start = if is_qualified { index - 2 } else { index };
                // `__typeof__` would take the `(n)` of a cast such as `size_t(n)` for a call.
                let wider = if is_cast(code, index) {
                    &wider.replace("__typeof__", "decltype")
                } else {
                    wider
                };
                splices.push(code.replacement(&(start..index + 1), wider));
            }
        }
    }
    splices
}

/// `0L` becomes `0LL`, and `"%ld"` becomes `"%lld"`.
fn wider_literals(code: &Code) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let word = code.word(index);
        if token.kind == TokenKind::Number && has_one_l(word) {
            let at = word.find(['l', 'L']).unwrap_or_default();
            splices.push(insertion(token.bytes.start + at, &word[at..=at]));
        }
        if token.kind != TokenKind::Text {
            continue;
        }
        for conversion in conversions_in(word) {
            if conversion.is_integer && matches!(&word[conversion.length.clone()], "l" | "z" | "t")
            {
                let Span { start, end } = conversion.length;
                let bytes = token.bytes.start + start..token.bytes.start + end;
                splices.push(Splice { bytes, text: "ll".into() });
            }
        }
    }
    splices
}

fn has_one_l(number: &str) -> bool {
    let number = number.to_lowercase();
    let is_fraction = number.contains('.') || (number.contains('e') && !number.starts_with("0x"));
    !is_fraction && number.matches('l').count() == 1
}

/// Finds the calls that give the library's `size_t`, such as `graph[v].size()`.
fn library_sizes(code: &Code) -> Vec<Span> {
    let mut sizes = Vec::new();
    for name in ["size", "length", "count", "strlen"] {
        if defines(code, name) {
            continue;
        }
        for index in code.all_of(name).filter(|&index| code.word(index + 1) == "(") {
            let is_member = is_one_of(code.word_before(index), ". ->");
            let has_arguments = !code.inside(index + 1).is_empty();
            let gives_size = match name {
                "strlen" => true,
                // With no argument, it may be a duration's.
                "count" => is_member && has_arguments,
                _ => is_member && !has_arguments,
            };
            if gives_size && let Some(start) = start_of_member(code, index) {
                sizes.push(start..code.after(index + 1));
            }
        }
    }
    sizes
}

/// Goes back from `size` to the `a` of `a.b(1)[2].size`.
fn start_of_member(code: &Code, member: usize) -> Option<usize> {
    const LONGEST: usize = 100;
    let mut start = member;
    while is_one_of(code.word_before(start), ". -> ::") && member - start < LONGEST {
        start -= 1;
        // In `(int) (a).size()`, the first brackets are a cast.
        while code.word_before(start) == "]"
            || code.word_before(start) == ")" && code.word(start) != "("
        {
            start = code.partner(start - 1);
        }
        let is_name = code.is(start.checked_sub(1)?, TokenKind::Name)
            && !is_one_of(code.word_before(start), "return else")
            && !code.word_before(start - 1).ends_with("define");
        if is_name {
            start -= 1;
        } else if code.word(start) != "(" || code.word_before(start) == ">" {
            // In `get<0>(t).size()`, where the call starts cannot be told from a comparison.
            return None;
        }
    }
    (member - start < LONGEST).then_some(start)
}

/// A 64-bit processor passes every integer in the same way, so `%d` prints a `long long` and `%lld`
/// an `int`. Here each must be what its format says.
/// It also tells whether every format could be followed.
fn casts_for_printf(code: &Code, has_wide_values: bool) -> (Vec<Splice>, bool) {
    let mut splices = Vec::new();
    let mut are_all_cast = true;
    for call in code.all_of("printf fprintf sprintf snprintf") {
        let before_format = match code.word(call) {
            "printf" => 0,
            "snprintf" => 2,
            _ => 1,
        };
        let arguments = code.arguments(call);
        let Some([format, values @ ..]) = arguments.get(before_format..) else { continue };
        // The comma of `max<int, int>` or of `__VA_ARGS__` puts the values out of step with the format.
        let format = code.literal(format).filter(|format| {
            conversions_in(format).len() == values.len() && !format.contains("%*")
        });
        let Some(format) = format else {
            // A single value lies in the same place whatever its width.
            are_all_cast &= values.len() <= 1;
            continue;
        };
        for (conversion, value) in conversions_in(format).into_iter().zip(values) {
            let is_wide = &format[conversion.length] == "ll";
            if conversion.is_integer && (is_wide || has_wide_values) {
                // `| 0` refuses a `double`, which a cast alone would put right. `int` may be a macro.
                let cast = format!("({})((", if is_wide { SIGNED } else { "signed" });
                splices.extend(wrapped(code, value, &cast, ") | 0)"));
            }
        }
    }
    (splices, are_all_cast)
}

/// One part of a format that takes an argument, such as `%5ld`.
struct Conversion {
    /// Where its `l`, `ll` or the like is, or would be.
    length: Span,
    is_integer: bool,
}

fn conversions_in(format: &str) -> Vec<Conversion> {
    let mut conversions = Vec::new();
    let mut rest = format;
    while let Some((_, after_sign)) = rest.split_once('%') {
        if let Some(after_percent) = after_sign.strip_prefix('%') {
            rest = after_percent;
            continue;
        }
        let from_length = after_sign.trim_start_matches(|char| "0123456789-+ #.*".contains(char));
        rest = from_length.trim_start_matches(['h', 'l', 'z', 't', 'j', 'L']);
        conversions.push(Conversion {
            length: format.len() - from_length.len()..format.len() - rest.len(),
            is_integer: rest.starts_with(['d', 'i', 'u', 'x', 'X', 'o']),
        });
    }
    conversions
}

/// A `size_t` that was not widened goes below zero otherwise than on the judge, and `npos` is no −1.
/// Only a wider variable can show that.
fn has_narrow_rest(code: &Code, sizes: &[Span]) -> bool {
    if !code.has_any_of("long int64_t uint64_t size_t ssize_t double") {
        return false;
    }
    let mut size_ends: Vec<usize> = sizes.iter().map(|size| size.end).collect();
    size_ends.sort_unstable();
    let is_left_narrow = |name: usize| {
        let end = code.after(name + 1);
        let may_be_the_librarys = code.inside(name + 1).is_empty() || code.word(end) == "-";
        code.word(name + 1) == "("
            && may_be_the_librarys
            && !code.is_defined_at(name)
            && size_ends.binary_search(&end).is_err()
    };
    let searches_text = code.has_any_of("string")
        && code.all_of("find rfind").any(|index| code.word_before(index) == ".");
    searches_text || code.has_any_of("size_type") || code.all_of("size length").any(is_left_narrow)
}

#[cfg(test)]
mod tests {
    use super::widened;

    #[test]
    fn what_has_64_bits_on_the_judge_gets_them() {
        for (source, expected) in [
            ("unsigned long int x = 1UL << 0x1el;", "unsigned long long int x = 1ULL << 0x1ell;"),
            ("std::size_t n = long(x);", "__typeof__(0ULL) n = decltype(0LL)(x);"),
            (r#"scanf("%ld %%ld %lf %zu", p);"#, r#"scanf("%lld %%ld %lf %llu", p);"#),
            ("i = g[f(v)].a->size() - 1;", "i = (g[f(v)].a->size() + 0ULL) - 1;"),
            ("return (int)(x).size();", "return (int)((x).size() + 0ULL);"),
            ("#define N (v).size()", "#define N ((v).size() + 0ULL)"),
            ("n = std::strlen(s);", "n = (std::strlen(s) + 0ULL);"),
            (r#"printf("%s %lld", s, n);"#, r#"printf("%s %lld", s, (__typeof__(0LL))((n) | 0));"#),
            (r#"printf("%d", v.size());"#, r#"printf("%d", (signed)(((v.size() + 0ULL)) | 0));"#),
            ("#define ll long\nlong x;", "#define ll long long\nlong long x;"),
        ] {
            let wide = widened(source);
            assert_eq!((&*wide.source, wide.is_exact), (expected, true));
        }
    }

    #[test]
    fn the_rest_is_left_alone() {
        for source in [
            "#define int long long\nlong long x = 1LL; long double y = 1.5L + 1e3L;",
            "#define long long long\nlong x;",
            r#"int longest; /* how long */ puts("long"); printf("%d", longest);"#,
            "vector<int> size(n); struct Q { int length() { return 0; } } q; q.length();",
        ] {
            let wide = widened(source);
            assert_eq!((&*wide.source, wide.is_exact), (source, true));
        }
    }

    #[test]
    fn what_cannot_be_widened_is_in_doubt_only_beside_a_wide_variable() {
        for rest in [
            "i = size(v) - 1;",
            "string s; i = s.find(' ');",
            "\n#define sz size()",
            "get<0>(t).size();",
        ] {
            assert!(!widened(&format!("long long i; {rest}")).is_exact, "{rest}");
            assert!(widened(&format!("int i; {rest}")).is_exact, "{rest}");
        }
    }
}
