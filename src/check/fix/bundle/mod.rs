//! Packs many mutants of a program into one, since starting a compiler or an interpreter costs far
//! more than a run on a tiny board. Each loop gets a guard, so that an endless one costs only a moment.
//!
//! A bundle's input lists jobs, with `;` between them. A job is a line with the mutant's number and
//! the rounds that its loops may take, and then a board. After each job's output, the bundle prints `;`.
//! A bundle only picks out promising edits. A fix is always proven on the plain program.

use std::fmt::Write;
use std::ops::Range;

use crate::check::program::Language;
use crate::check::program::splice::{Splice, insertion, spliced};
use crate::check::program::tokens::{TokenKind, is_one_of};
use crate::check::program::{Code, StatementKind};

pub const SEPARATOR: char = ';';

pub struct Bundle {
    pub source: String,
    pub language: Language,
    /// Each mutant lies on these lines, so that a compiler's errors tell which to leave out.
    pub lines: Vec<Range<u32>>,
}

/// A native program's globals are fresh only in a new process.
pub fn runs_one_job(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp)
}

/// A mutant that is `None` keeps its number, and fails every job.
pub fn pack(mutants: &[Option<String>], language: Language) -> Bundle {
    // C has no namespaces, and nearly all of it is C++ too.
    let language = if language == Language::C { Language::Cpp } else { language };
    let frame = match language {
        Language::Python => include_str!("frame.py.txt"),
        Language::JavaScript => include_str!("frame.js.txt"),
        Language::Java => include_str!("frame.java.txt"),
        Language::C | Language::Cpp => include_str!("frame.cpp.txt"),
    };
    let (top, bottom) = frame.split_once("MUTANTS\n").unwrap_or_default();
    let mut imports = String::new();
    let mut texts = Vec::new();
    for (number, mutant) in mutants.iter().enumerate() {
        let code = mutant.as_deref().and_then(|source| Code::read(source, language));
        texts.push(match code {
            Some(code) => {
                imports = imports_of(&code);
                packed(&code, number)
            }
            None => String::new(),
        });
    }

    let mut source = imports + top;
    let mut line = 1 + source.matches('\n').count() as u32;
    let mut lines = Vec::new();
    for text in texts {
        let length = text.matches('\n').count() as u32;
        lines.push(line..line + length);
        line += length;
        source += &text;
    }
    Bundle { source: source + bottom, language, lines }
}

fn packed(code: &Code, number: usize) -> String {
    let mut splices = guards(code);
    match code.language {
        Language::Python | Language::JavaScript => {
            format!("mutants[{number}] = \"{}\";\n", escaped(&spliced(code.source, &splices)))
        }
        Language::Java => {
            splices.extend(as_nested_classes(code));
            let text = spliced(code.source, &splices);
            format!("class Mutant{number} extends RollboardGuard {{\n{text}\n}}\n")
        }
        Language::C | Language::Cpp => {
            splices.extend(as_namespace(code));
            let mut text = format!("namespace mutant{number} {{\n");
            text += &spliced(code.source, &splices);
            text += "\n";
            for index in (0..code.tokens.len()).filter(|&index| code.word(index) == "#define") {
                let _ = writeln!(text, "#undef {}", code.word(index + 1));
            }
            text + &format!("static bool listed = (rollboardMains[{number}] = main);\n}}\n")
        }
    }
}

/// Python and JavaScript read the same escapes in a string.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\r', "").replace('\n', "\\n")
}

fn guards(code: &Code) -> Vec<Splice> {
    let mut splices = Vec::new();
    for statement in code.statements.iter().filter(|it| it.kind == StatementKind::Loop) {
        let head = &statement.head;
        if !code.is_python() {
            splices.push(insertion(code.bytes(head).end, " if (rollboardRound()) {} else "));
            continue;
        }
        // Counting every round of a `for` would slow Python by half, so such a loop is only cut short.
        let (keyword, before, after) = match code.find(head, "in") {
            Some(keyword) if code.word(head.start) == "for" => {
                (keyword, " rollboard_first((", "), rollboard_longest)")
            }
            _ => (head.start, " rollboard_round() and (", ")"),
        };
        splices.push(insertion(code.tokens[keyword].bytes.end, before));
        splices.push(insertion(code.tokens[head.end - 1].bytes.start, after));
    }
    splices
}

fn is_import(code: &Code, index: usize) -> bool {
    match code.language {
        Language::Java => code.word(index) == "import",
        Language::C | Language::Cpp => {
            code.is(index, TokenKind::Directive) && code.word(index).contains("include")
        }
        Language::Python | Language::JavaScript => false,
    }
}

/// These must stand at the top of the file, and no edit changes them.
fn imports_of(code: &Code) -> String {
    let imports = code.statements.iter().filter(|statement| is_import(code, statement.head.start));
    imports.map(|statement| format!("{}\n", code.text(&statement.head))).collect()
}

fn as_nested_classes(code: &Code) -> Vec<Splice> {
    let mut splices = Vec::new();
    for statement in code.body(None) {
        let bytes = code.bytes(&statement.head);
        if is_one_of(code.word(statement.head.start), "import package") {
            splices.push(Splice { bytes, text: String::new() });
        } else if code.find(&statement.head, "class").is_some() {
            splices.push(insertion(bytes.start, "static "));
        }
    }
    splices
}

/// In a namespace, `main` is a function like any other, and so it must return a value.
fn as_namespace(code: &Code) -> Vec<Splice> {
    let mut splices = Vec::new();
    for statement in code.body(None) {
        let head = &statement.head;
        if is_import(code, head.start) || code.word(head.start).starts_with("#pragma") {
            splices.push(Splice { bytes: code.bytes(head), text: String::new() });
        }
        if statement.kind == StatementKind::Function
            && let Some(main) = code.find(head, "main")
        {
            splices.push(Splice { bytes: code.bytes(&code.inside(main + 1)), text: String::new() });
            splices.push(insertion(code.tokens[statement.end - 1].bytes.start, " return 0; "));
        }
    }
    splices
}
