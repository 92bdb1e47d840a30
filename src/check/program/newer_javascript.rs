//! What a current browser has and a judge's Node may not. Judges run Node 16 to 20.

use super::warnings::{Warning, WarningKind};
use super::{Code, Language};

/// Each use comes with the first Node that has it.
const NEWER_USES: [(&str, &str); 10] = [
    ("structuredClone (", "Node 17"),
    (". findLast|findLastIndex (", "Node 18"),
    (". toSorted|toReversed|toSpliced|with (", "Node 20"),
    ("Object|Map . groupBy (", "Node 21"),
    ("Array . fromAsync (", "Node 22"),
    ("Promise . withResolvers (", "Node 22"),
    (". keys|values|entries ( ) . map|filter|reduce|toArray (", "Node 22"),
    ("Math . sumPrecise (", "Node 26"),
    (". getOrInsert|getOrInsertComputed (", "Node 26"),
    (
        r#""readline/promises"|'readline/promises'|"node:readline/promises"|'node:readline/promises'"#,
        "Node 17",
    ),
];

pub fn warnings(source: &str) -> Vec<Warning> {
    let code = Code::scan(source, Language::JavaScript);
    let mut warnings = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if let Some((_, version)) = NEWER_USES.iter().find(|(words, _)| code.has_at(index, words)) {
            warnings.push(Warning::on_line(WarningKind::NewerLanguage, token.line, Some(version)));
        }
    }
    warnings
}
