//! Finds a program's statements, by their indents in Python and by their braces elsewhere.

use super::tokens::{TokenKind, is_one_of};
use super::{Code, Span};
use crate::check::program::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatementKind {
    /// It has no body.
    Simple,
    Loop,
    If,
    Function,
    /// An `else`, a class, a bare block, a directive, or what follows a callback.
    Other,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// All of a simple statement, with its `;`. Of any other, it is what comes before the body.
    pub head: Span,
    /// The index of the first token after the body.
    pub end: usize,
    /// The index of the statement that has this one in its body.
    pub parent: Option<usize>,
}

impl Statement {
    pub fn whole(&self) -> Span {
        self.head.start..self.end
    }
}

pub fn of(code: &Code) -> Vec<Statement> {
    let mut reader = Reader { code, loop_macros: loop_macros(code), statements: Vec::new() };
    if code.is_python() {
        reader.read_indented();
    } else {
        reader.read_block(0..code.tokens.len(), None);
    }
    reader.statements
}

struct Reader<'a> {
    code: &'a Code<'a>,
    loop_macros: Vec<&'a str>,
    statements: Vec<Statement>,
}

/// Finds the macros that stand for a loop's head, as in `#define rep(i, n) for (int i = 0; i < n; i++)`.
fn loop_macros<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for name in 1..code.tokens.len() {
        if !code.is(name - 1, TokenKind::Directive) || !code.word(name - 1).ends_with("define") {
            continue;
        }
        // A macro may have several heads, and may use an earlier macro for them.
        let body = if code.word(name + 1) == "(" { code.after(name + 1) } else { name + 1 };
        let mut end = body;
        while !code.starts_line(end)
            && (is_one_of(code.word(end), "for while") || names.contains(&code.word(end)))
        {
            end = code.after(end + 1);
        }
        if end > body && code.starts_line(end) {
            names.push(code.word(name));
        }
    }
    names
}

fn kind_of_head(keyword: &str) -> Option<StatementKind> {
    match keyword {
        "for" | "while" | "do" => Some(StatementKind::Loop),
        "if" | "elif" => Some(StatementKind::If),
        "def" => Some(StatementKind::Function),
        "else" | "try" | "except" | "catch" | "finally" | "with" | "switch" => {
            Some(StatementKind::Other)
        }
        _ => None,
    }
}

impl Reader<'_> {
    fn add(&mut self, kind: StatementKind, head: Span, parent: Option<usize>) -> usize {
        self.statements.push(Statement { kind, end: head.end, head, parent });
        self.statements.len() - 1
    }

    fn read_indented(&mut self) {
        let code = self.code;
        // These are the heads whose bodies have not ended, each with the length of its indent.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let mut start = 0;
        while start < code.tokens.len() {
            let mut end = code.after(start);
            while end < code.tokens.len()
                && !(code.starts_line(end) && code.word_before(end) != "\\")
            {
                end = code.after(end);
            }
            let indent = code.indent(start).len();
            open.retain(|&(_, outer_indent)| outer_indent < indent);

            let is_class = code.word(start) == "class";
            let kind = kind_of_head(code.word(start)).or(is_class.then_some(StatementKind::Other));
            if let Some(kind) = kind
                && let Some(colon) = code.find(&(start..end), ":")
            {
                let parent = open.last().map(|&(head, _)| head);
                open.push((self.add(kind, start..colon + 1, parent), indent));
                start = colon + 1;
            }
            for simple in code.split(&(start..end), ";") {
                self.add(StatementKind::Simple, simple, open.last().map(|&(head, _)| head));
            }
            for &(head, _) in &open {
                self.statements[head].end = end;
            }
            start = end;
        }
    }

    fn read_block(&mut self, block: Span, parent: Option<usize>) {
        let mut start = block.start;
        while start < block.end {
            start = self.read_statement(start..block.end, parent);
        }
    }

    /// Reads the first statement of `rest`, and returns the index after it.
    fn read_statement(&mut self, rest: Span, parent: Option<usize>) -> usize {
        let code = self.code;
        let start = rest.start;
        if code.is(start, TokenKind::Directive) {
            let end = (start + 1..rest.end).find(|&at| code.starts_line(at)).unwrap_or(rest.end);
            self.add(StatementKind::Other, start..end, parent);
            return end;
        }
        let of_macro = self.loop_macros.contains(&code.word(start)).then_some(StatementKind::Loop);
        let Some(kind) = kind_of_head(code.word(start)).or(of_macro) else {
            return self.read_plain(rest, parent);
        };
        let has_brackets = code.word(start + 1) == "(" && code.word(start) != "else";
        let body = if has_brackets { code.after(start + 1) } else { start + 1 };
        let head = self.add(kind, start..body, parent);
        let mut end = self.read_body(body..rest.end, head);
        if code.word(start) == "do" && code.word(end) == "while" {
            end = code.after(end + 1).min(rest.end);
        }
        self.statements[head].end = end;
        end
    }

    fn read_body(&mut self, rest: Span, head: usize) -> usize {
        if rest.is_empty() {
            return rest.start;
        }
        if self.code.word(rest.start) != "{" {
            return self.read_statement(rest, Some(head));
        }
        self.read_block(self.code.inside(rest.start), Some(head));
        self.code.after(rest.start)
    }

    /// Reads a simple statement, or else up to the end of the first function or class that it has.
    fn read_plain(&mut self, rest: Span, parent: Option<usize>) -> usize {
        let code = self.code;
        let start = rest.start;
        let mut is_class = false;
        let mut depth = 0;
        let mut end = start;
        while end < rest.end {
            let word = code.word(end);
            is_class |= is_one_of(word, "class struct interface namespace");
            if word == "{" {
                let opens_function = is_one_of(code.word_before(end), ") => -> const")
                    || code.find(&(start..end), "throws").is_some();
                if opens_function || is_class || end == start {
                    let kind =
                        if opens_function { StatementKind::Function } else { StatementKind::Other };
                    let head = self.add(kind, start..end, parent);
                    self.statements[head].end = self.read_body(end..rest.end, head);
                    return self.statements[head].end;
                }
                end = code.after(end) - 1;
            }
            depth += i32::from(is_one_of(word, "( [")) - i32::from(is_one_of(word, ") ]"));
            end += 1;
            if depth <= 0 && (word == ";" || self.lacks_semicolon_before(end)) {
                break;
            }
        }
        let is_whole = depth == 0 && !is_one_of(code.word(start), ") , ;");
        let kind = if is_whole { StatementKind::Simple } else { StatementKind::Other };
        self.add(kind, start..end, parent);
        end
    }

    /// In JavaScript the end of a line may end a statement.
    fn lacks_semicolon_before(&self, index: usize) -> bool {
        let code = self.code;
        let ends_value = !code.is(index - 1, TokenKind::Sign)
            || is_one_of(code.word_before(index), ") ] } ++ --");
        code.language == Language::JavaScript
            && code.starts_line(index)
            && ends_value
            && code.is(index, TokenKind::Name)
    }
}
