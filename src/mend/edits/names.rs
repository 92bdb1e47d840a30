//! Puts another variable of the same shape in the place of one.

use super::{EditKind, Edits};
use crate::code::{Code, Statement, StatementKind};

/// So many of the variables that were mentioned last are near. Then come so many more.
const NEAR: usize = 2;
const FAR: usize = 5;

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for statement in &code.statements {
        if statement.kind == StatementKind::Function || statement.kind == StatementKind::Other {
            continue;
        }
        let in_sight = code.variables_in_sight(statement.head.start);
        let shapes: Vec<usize> = in_sight.iter().map(|name| code.dimensions(name)).collect();
        for index in statement.head.clone() {
            if !code.is_variable(index) || is_being_defined(code, statement, index) {
                continue;
            }
            let name = code.word(index);
            let shape = code.dimensions(name);
            let mut rank = 0;
            for (&other, &other_shape) in in_sight.iter().zip(&shapes) {
                if other == name || other_shape != shape {
                    continue;
                }
                rank += 1;
                let is_near = rank <= NEAR || are_twins(name, other) || is_unknown(code, name);
                if is_near || rank <= NEAR + FAR {
                    let kind = if is_near { EditKind::NearName } else { EditKind::FarName };
                    edits.replace(kind, &(index..index + 1), other);
                }
            }
        }
    }
}

fn is_being_defined(code: &Code, statement: &Statement, index: usize) -> bool {
    let is_loop_variable = statement.kind == StatementKind::Loop
        && code.find(&statement.head, "in").is_some_and(|keyword| index < keyword);
    is_loop_variable || code.is_declared_at(index)
}

/// Such as `nx` and `ny`, or `x` and `nx`.
fn are_twins(one: &str, other: &str) -> bool {
    let differing = one.bytes().zip(other.bytes()).filter(|(one, other)| one != other).count();
    let is_one_letter_off = one.len() == other.len() && one.len() > 1 && differing == 1;
    is_one_letter_off || one.ends_with(other) || other.ends_with(one)
}

/// A name that occurs only once is probably misspelt.
fn is_unknown(code: &Code, name: &str) -> bool {
    (0..code.tokens.len()).filter(|&index| code.word(index) == name).count() == 1
}
