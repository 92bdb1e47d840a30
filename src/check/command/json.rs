//! The object of `rollboard check --json`, which `docs/api.md` describes. It is the same in every language.

use serde_json::{Value, json};

use crate::check::report::{Diagnostic, Report, Verdict};
use crate::cli::language::Locale;
use crate::engine::answer;
use crate::messages::Sentences;
use crate::text::write;

pub fn object(report: &Report, has_fix_field: bool) -> Value {
    let mut rules = Vec::new();
    for &id in &report.broken_rules {
        rules.extend(report.diagnostics.iter().find(|it| it.rule() == Some(id)).map(broken_rule));
    }
    let mut object = json!({
        "verdict": report.verdict,
        "brokenRules": report.broken_rules,
        "rules": rules,
        "mistakes": report.mistakes,
        "warnings": report.diagnostics.iter().filter_map(warning).collect::<Vec<_>>(),
    });
    if report.verdict != Verdict::DoesNotCompile {
        object["passed"] = json!(report.passed);
        object["total"] = json!(report.total);
    }
    if report.verdict != Verdict::Passed {
        object["errors"] = json!(joined(&report.errors, &Sentences::new(super::files(Locale::En))));
    }
    if let (Some(failure), Some(board)) = (&report.failure, &report.board) {
        object["test"] = json!(failure.test);
        object["input"] = json!(write::puzzle(&board.puzzle));
        object["expected"] = json!(answer::answer(board.puzzle.clone()));
        object["output"] = json!(failure.output);
    }
    if has_fix_field {
        object["mend"] = json!(report.fix_diagnostic().and_then(fix));
    }
    object
}

pub fn joined(lines: &[Value], sentences: &Sentences) -> String {
    lines.iter().map(|line| sentences.word_value(line)).collect::<Vec<_>>().join("\n")
}

fn broken_rule(diagnostic: &Diagnostic) -> Value {
    let input = diagnostic.board.as_ref().map(|board| write::puzzle(&board.puzzle));
    let mut object = json!({ "id": diagnostic.rule(), "standing": "broken", "input": input });
    if let Some(Value::Array(ways)) = diagnostic.message.values.get("order") {
        object["order"] =
            ways.iter().map(|way| way["code"].as_str()?.strip_prefix("way.")).collect();
    }
    object
}

fn warning(diagnostic: &Diagnostic) -> Option<Value> {
    let kind = diagnostic.message.code.strip_prefix("warning.")?;
    Some(json!({ "kind": kind, "line": diagnostic.lines.first() }))
}

fn fix(diagnostic: &Diagnostic) -> Option<Value> {
    let fix = diagnostic.fix.as_ref()?;
    let mut object = json!({ "lines": diagnostic.lines, "source": fix.source });
    if fix.answers_only {
        object["answersOnly"] = json!(true);
    }
    Some(object)
}
