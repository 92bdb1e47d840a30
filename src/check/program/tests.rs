use super::StatementKind::{self, Function, If, Loop, Other, Simple};
use super::*;

/// Lists each statement's kind and head, with how many statements it is inside.
fn outline(source: &str, language: Language) -> Vec<(usize, StatementKind, &str)> {
    let code = Code::read(source, language).unwrap();
    let mut outline = Vec::new();
    for statement in &code.statements {
        let depth = code.around(statement.head.start).count() - 1;
        outline.push((depth, statement.kind, code.text(&statement.head)));
    }
    outline
}

#[test]
fn python_is_read_by_its_indents() {
    let source =
        "def f(a):  # a (\n  for x in [1,\n2]:\n    if x: a += 1; break\n  return ':'\nf(0)";
    let expected = [
        (0, Function, "def f(a):"),
        (1, Loop, "for x in [1,\n2]:"),
        (2, If, "if x:"),
        (3, Simple, "a += 1"),
        (3, Simple, "break"),
        (1, Simple, "return ':'"),
        (0, Simple, "f(0)"),
    ];
    assert_eq!(outline(source, Language::Python), expected);
}

#[test]
fn a_body_needs_no_braces_and_a_table_is_no_body() {
    let source = "#include <x>\nint d[] = {1, 2};\nint main() { for (;;) if (a) b(); else c(); }";
    let expected = [
        (0, Other, "#include <x>"),
        (0, Simple, "int d[] = {1, 2};"),
        (0, Function, "int main()"),
        (1, Loop, "for (;;)"),
        (2, If, "if (a)"),
        (3, Simple, "b();"),
        (1, Other, "else"),
        (2, Simple, "c();"),
    ];
    assert_eq!(outline(source, Language::Cpp), expected);
}

#[test]
fn a_macro_for_a_loops_head_starts_a_loop() {
    let macros = "#define rep(i, n) for (int i = 0; i < n; i++)\n#define grid rep(r, 9) rep(c, 9)\n\
        #define clear(a) rep(i, 9) a[i] = 0\n";
    let source = format!("{macros}rep(t, 250'001) {{ grid f(r); clear(a); }}");
    let expected = [
        (0, Loop, "rep(t, 250'001)"),
        (1, Loop, "grid"),
        (2, Simple, "f(r);"),
        (1, Simple, "clear(a);"),
    ];
    assert_eq!(outline(&source, Language::Cpp)[3..], expected);
}

#[test]
fn a_regular_expression_hides_its_brackets_and_quotes() {
    let expected = [(0, Simple, "a = b.split(/[('/]/)"), (0, Simple, "c = a / 2 / b")];
    assert_eq!(outline("a = b.split(/[('/]/)\nc = a / 2 / b", Language::JavaScript), expected);
}

#[test]
fn javascript_needs_no_semicolons() {
    let expected = [(0, Simple, "let a = 1 +\nb"), (0, Simple, "a++"), (0, Simple, "f(a)")];
    assert_eq!(outline("let a = 1 +\nb\na++\nf(a)", Language::JavaScript), expected);
}

#[test]
fn another_functions_variables_are_out_of_sight() {
    let source = "n = 3\ndef f(a):\n  b = a\ndef g(c):\n  return c\nlate = 1";
    let code = Code::read(source, Language::Python).unwrap();
    let last_return = (0..code.tokens.len()).find(|&at| code.word(at) == "return").unwrap();
    assert_eq!(code.variables_in_sight(last_return), ["c", "n", "late"]);
}

#[test]
fn what_is_built_in_is_no_variable() {
    let code = Code::read("row = line.split(gap).map(Number)", Language::JavaScript).unwrap();
    assert_eq!(code.variables_in_sight(0), ["gap", "line", "row"]);
}

#[test]
fn a_program_whose_brackets_do_not_match_or_that_is_long_is_not_read() {
    for source in ["f(", "f)", &"a ".repeat(MOST_TOKENS + 1), &" ".repeat(MOST_BYTES + 1)] {
        assert!(Code::read(source, Language::C).is_none());
    }
}
