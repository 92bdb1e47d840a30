//! The object of `rollboard check --json`; `docs/checking.md` describes it.

use serde_json::{Value, json};

use crate::engine::answer;
use crate::judge::rules::RuleStatus;
use crate::judge::warnings::Warning;
use crate::judge::{Judgement, mistakes};
use crate::mend::Mend;
use crate::text::write;

pub fn not_compiled(complaints: &str) -> Value {
    json!({
        "verdict": "does-not-compile",
        "brokenRules": [],
        "rules": [],
        "mistakes": [],
        "warnings": [],
        "errors": complaints,
    })
}

pub fn mend(mend: Option<&Mend>) -> Value {
    let Some(mend) = mend else { return Value::Null };
    let mut object = json!({ "lines": mend.lines, "source": mend.source });
    if mend.answers_only {
        object["answersOnly"] = json!(true);
    }
    object
}

pub fn judged(judgement: &Judgement, errors: &[String], warnings: &[Warning]) -> Value {
    let rules = judgement.rules.iter().map(|(rule, status)| match status {
        RuleStatus::Broken(evidence) => {
            let input = write::puzzle(&evidence.board);
            let mut object = json!({ "id": rule.id(), "standing": status.id(), "input": input });
            if let Some(order) = evidence.fault.tie_order() {
                object["order"] = json!(order);
            }
            object
        }
        _ => json!({ "id": rule.id(), "standing": status.id() }),
    });
    let mut object = json!({
        "verdict": judgement.outcome().id(),
        "passed": judgement.passes.len(),
        "total": judgement.total,
        "brokenRules": judgement.broken_rules().map(|(rule, _)| rule.id()).collect::<Vec<_>>(),
        "rules": rules.collect::<Vec<_>>(),
        "mistakes": mistakes::ids(&judgement.mistakes),
        "warnings": warnings,
    });
    if let Some(failure) = &judgement.failure {
        let trial = &failure.smallest;
        object["test"] = json!(failure.test);
        object["input"] = json!(write::puzzle(&trial.puzzle));
        object["expected"] = json!(answer::answer(trial.puzzle.clone()));
        object["output"] = json!(trial.run.output);
        object["errors"] = json!(errors.join("\n"));
    }
    object
}
