//! Drops a part of a condition, sharpens one, or adds the test that a cell is on the board.

use super::grids::is_on_board;
use super::{EditKind, Edits, Splice};
use crate::check::program::Span;
use crate::check::program::tokens::is_one_of;

const JOINERS: &str = "and or && ||";

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for statement in &code.statements {
        let head = &statement.head;
        if let Some(condition) = code.condition(statement) {
            ask_for_one(edits, &condition);
            add_bounds(edits, &condition);
            drop_parts(edits, &condition);
            edits.replace(EditKind::Delete, &condition, edits.python_or("True", "true"));
        } else if code.word(head.start) == "return" {
            let end = code.find(head, ";").unwrap_or(head.end);
            add_bounds(edits, &(head.start + 1..end));
            drop_parts(edits, &(head.start + 1..end));
        }
    }
}

/// `if a and not b` becomes `if a`, `if not b` or `if a and b`.
fn drop_parts(edits: &mut Edits, condition: &Span) {
    let code = edits.code;
    let parts = code.split(condition, JOINERS);
    for (at, part) in parts.iter().enumerate() {
        if is_one_of(code.word(part.start), "not !") {
            let bytes = code.bytes(part).start..code.bytes(&(part.start + 1..part.end)).start;
            edits.add(EditKind::Operator, vec![Splice { bytes, text: String::new() }]);
        }
        if code.word(part.start) == "(" && code.after(part.start) == part.end {
            drop_parts(edits, &code.inside(part.start));
        }
        // The part takes one joiner with it.
        let bytes = if let Some(next) = parts.get(at + 1) {
            code.bytes(part).start..code.bytes(next).start
        } else if at > 0 {
            code.bytes(&parts[at - 1]).end..code.bytes(part).end
        } else {
            continue;
        };
        edits.add(EditKind::DropCondition, vec![Splice { bytes, text: String::new() }]);
    }
}

fn add_bounds(edits: &mut Edits, condition: &Span) {
    let code = edits.code;
    let and = edits.python_or("and", "&&");
    // `r < n` becomes `0 <= r < n`.
    let mut upper_bounds = code.split(condition, JOINERS);
    upper_bounds.retain(|part| part.len() == 3 && is_one_of(code.word(part.start + 1), "< <="));
    upper_bounds.retain(|part| code.is_variable(part.start));
    for lowest in 0..2 {
        let bounded = |part: &Span| {
            let text = if code.is_python() {
                format!("{lowest} <= ")
            } else {
                format!("{lowest} <= {} && ", code.word(part.start))
            };
            edits.splice(&(part.start..part.start), &text)
        };
        let splices = upper_bounds.iter().map(bounded).collect();
        edits.add(EditKind::Bounds, splices);
    }

    // `a[r][c] > best` becomes `0 <= r < n and 0 <= c < n and a[r][c] > best`.
    let Some(cell) = condition.clone().find(|&index| code.cell_at(index).is_some()) else {
        return;
    };
    for lowest in 0..2 {
        if let Some(test) = is_on_board(code, cell, lowest) {
            let start = condition.start..condition.start;
            edits.replace(EditKind::Bounds, &start, &format!("{test} {and} "));
        }
    }
}

/// `if count[r][c]` becomes `if count[r][c] == 1`.
fn ask_for_one(edits: &mut Edits, condition: &Span) {
    let code = edits.code;
    let Some(cell) = code.cell_at(condition.start) else { return };
    let test = match &*code.text(&(cell.end..condition.end)).replace(' ', "") {
        "" | ">0" | "!=0" | "!==0" => "== 1",
        "==0" | "===0" => "!= 1",
        _ => return,
    };
    edits.replace(EditKind::Operator, condition, &format!("{} {test}", code.text(&cell)));
}
