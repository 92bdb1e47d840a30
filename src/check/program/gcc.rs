//! Where the page's clang and a judge's GCC differ over a source. What only clang refuses is changed so
//! that it compiles, and what only GCC refuses gets a warning. No change moves a line.

use serde::Serialize;
use tsify::Tsify;

use super::splice::{Splice, insertion, spliced};
use super::tokens::{TokenKind, is_one_of};
use super::warnings::{Warning, WarningKind};
use super::{Code, Language};

const EVERY_HEADER: &str = "bits/stdc++.h";
/// GCC's <iostream> declares these too, so a global with one of these names clashes on a judge.
const DECLARED_BY_IOSTREAM: &str =
    "begin data div empty end left max min move next prev rank right size swap time";
/// With GCC 12, each use compiles only after one of these headers. The first is the right one.
const HEADERS_NEEDED: [(&str, &str); 5] = [
    ("memset|memcpy|memcmp|strlen|strcpy|strcmp (", "cstring string.h memory.h"),
    ("INT_MAX|INT_MIN|UINT_MAX|LONG_MAX|LONG_MIN|LLONG_MAX|LLONG_MIN", "climits limits.h"),
    ("sort|stable_sort|max_element|min_element (", "algorithm functional"),
    ("vector <", "vector queue functional random"),
    ("sqrt|pow|ceil|floor (", "cmath math.h complex random"),
];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Adapted {
    pub source: String,
    pub warnings: Vec<Warning>,
    has_main: bool,
    has_every_header: bool,
}

/// `errors` are what clang said when it refused this source, and are empty before the first try. The
/// source comes back unchanged if nothing in them can be helped.
pub fn adapted(source: &str, language: Language, errors: &str) -> Adapted {
    let code = Code::scan(source, language);
    let mut warnings = Vec::new();
    let mut splices = Vec::from_iter(usual_main(&code, &mut warnings));
    for name in clashing_names(&code, errors) {
        let uses = own_uses(&code, name);
        let first_line = uses.first().map_or(1, |&first| code.tokens[first].line);
        warnings.push(Warning::on_line(WarningKind::NameClash, first_line, Some(name)));
        splices.extend(uses.iter().map(|&at| insertion(code.tokens[at].bytes.end, "_")));
    }
    splices.extend(early_declarations(&code, errors));
    Adapted {
        source: spliced(source, &splices),
        warnings,
        has_main: code.has_any_of("main"),
        has_every_header: includes(&code, EVERY_HEADER),
    }
}

/// What works with the page's C++ library, and fails with GCC's.
pub fn refusals(source: &str) -> Vec<Warning> {
    let code = Code::scan(source, Language::Cpp);
    let mut warnings = Vec::new();
    for (words, headers) in HEADERS_NEEDED {
        let Some(first_use) = first_compiled(&code, words) else { continue };
        let name = code.word(first_use);
        let is_programs_own =
            first_compiled(&code, &format!("#define|int|void|long|double|struct|class {name}"));
        let mut headers_that_do = headers.split(' ').chain([EVERY_HEADER]);
        if is_programs_own.is_none() && !headers_that_do.any(|header| includes(&code, header)) {
            let line = code.tokens[first_use].line;
            let header = headers.split(' ').next();
            warnings.push(Warning::on_line(WarningKind::MissingInclude, line, header));
        }
    }

    let has = |words| first_compiled(&code, words).is_some();
    let reads_both_ways = has("cin >>") && has("scanf|getchar (");
    let prints_both_ways = has("cout <<") && has("printf|puts|putchar (");
    let unsynced = compiled(&code).find(|&at| code.has_at(at, "sync_with_stdio ( false|0|NULL )"));
    if let Some(call) = unsynced.filter(|_| reads_both_ways || prints_both_ways) {
        warnings.push(Warning::on_line(WarningKind::MixedStreams, code.tokens[call].line, None));
    }
    warnings
}

/// GCC lets `main` go without its type, and in C lets it be void. Wasm needs the usual one.
fn usual_main(code: &Code, warnings: &mut Vec<Warning>) -> Option<Splice> {
    let main = first_compiled(code, "main (")?;
    // `int` would be expanded by the common `#define int long long`.
    if code.language == Language::C && code.word_before(main) == "void" {
        warnings.push(Warning::on_line(WarningKind::VoidMain, code.tokens[main].line, None));
        return Some(code.replacement(&(main - 1..main), "signed"));
    }
    let start_of_line_before = (0..main).rfind(|&index| code.starts_line(index));
    let follows_directive = code.starts_line(main)
        && start_of_line_before.is_none_or(|start| code.is(start, TokenKind::Directive));
    let has_no_type = follows_directive || is_one_of(code.word_before(main), "; }");
    has_no_type.then(|| insertion(code.tokens[main].bytes.start, "signed "))
}

/// Clang's headers declare more than GCC's, so a global such as `count` or `y1` can clash here and not
/// on a judge. One that surely clashes there too is left alone.
fn clashing_names<'a>(code: &Code, errors: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    // The name of the last error, until a note says which header has it.
    let mut clashing = None;
    for said in errors.lines().filter(|_| !includes(code, EVERY_HEADER)) {
        if said.contains("error: ") {
            let is_clash = said.ends_with("' is ambiguous") || said.contains("' as different kind");
            clashing = said.split('\'').nth(1).filter(|_| is_clash && said.starts_with("main."));
        } else if said.contains(": note")
            && !said.starts_with("main.")
            && let Some(name) = clashing.take()
            && !names.contains(&name)
            && !clashes_on_judge(code, name, said.split(':').next().unwrap_or_default())
        {
            names.push(name);
        }
    }
    names
}

/// `header` is the path at which clang's library declares the name.
fn clashes_on_judge(code: &Code, name: &str, header: &str) -> bool {
    // A container, such as `map`, is named after its header.
    if includes(code, name) {
        return true;
    }
    if is_one_of(name, DECLARED_BY_IOSTREAM) {
        return includes(code, "iostream");
    }
    if header.contains("/__algorithm/") {
        return includes(code, "algorithm");
    }
    // `strings.h` comes with `string.h`.
    let file = header.rsplit('/').next().unwrap_or_default();
    let library = file.trim_end_matches(".h").trim_end_matches('s');
    includes(code, &format!("{library}.h")) || includes(code, &format!("c{library}"))
}

/// For `count`, that is every use but `std::count` and `set.count(`.
fn own_uses(code: &Code, name: &str) -> Vec<usize> {
    let is_the_librarys = |at: usize| at >= 2 && code.has_at(at - 2, "std ::");
    let is_method_call = |at: usize| is_member(code, at) && code.word(at + 1) == "(";
    code.all_of(name).filter(|&at| !is_the_librarys(at) && !is_method_call(at)).collect()
}

/// In C, GCC only warns of a void function that is called before it is declared.
fn early_declarations(code: &Code, errors: &str) -> Vec<Splice> {
    let starts_statement = |&at: &usize| code.starts_line(at) && code.is(at, TokenKind::Name);
    let Some(first_statement) = compiled(code).find(starts_statement) else { return Vec::new() };
    let mut splices = Vec::new();
    for rest in errors.split("error: conflicting types for '").skip(1) {
        let name = rest.split('\'').next().unwrap_or_default();
        let has = |words: String| first_compiled(code, &words).is_some();
        let is_declared_late = errors.contains("previous implicit declaration");
        if is_declared_late && has(format!("void {name} (")) && !has(format!("void {name} ( ) ;")) {
            let start = code.tokens[first_statement].bytes.start;
            splices.push(insertion(start, &format!("void {name}();")));
        }
    }
    splices
}

fn includes(code: &Code, header: &str) -> bool {
    let directives = (0..code.tokens.len()).filter(|&index| code.is(index, TokenKind::Directive));
    directives.map(|index| code.word(index)).any(|directive| {
        directive.contains("include") && directive.split(['<', '>', '"']).nth(1) == Some(header)
    })
}

fn is_member(code: &Code, index: usize) -> bool {
    is_one_of(code.word_before(index), ". ->")
}

fn first_compiled(code: &Code, words: &str) -> Option<usize> {
    compiled(code).find(|&index| code.has_at(index, words) && !is_member(code, index))
}

/// Lists the tokens outside the blocks that a judge's flags leave out, where solutions keep their debugging.
fn compiled(code: &Code) -> impl Iterator<Item = usize> {
    let mut is_left_out = false;
    (0..code.tokens.len()).filter(move |&index| {
        if code.is(index, TokenKind::Directive) {
            let words: Vec<&str> = code.word(index)[1..].split_whitespace().collect();
            match words[..] {
                ["ifdef", "ONLINE_JUDGE", ..] => {}
                ["ifdef", ..] | ["ifndef", "ONLINE_JUDGE", ..] | ["if", "0", ..] => {
                    is_left_out = true
                }
                ["else" | "endif", ..] => is_left_out = false,
                _ => {}
            }
        }
        !is_left_out
    })
}
