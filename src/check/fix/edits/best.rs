//! Changes how a search for the best neighbour starts, and how it keeps what it has found.

use super::grids::is_on_board;
use super::{EditKind, Edits};
use crate::check::program::tokens::is_one_of;
use crate::check::program::{Span, Statement, StatementKind};

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    // `best = a[r][c]` becomes `best = 0`.
    for assignment in code.assignments() {
        let is_to_cell = code.cell_at(assignment.targets.start).is_some();
        for cell in assignment.value.filter_map(|index| code.cell_at(index)) {
            if !is_to_cell {
                edits.replace(EditKind::FreshBest, &cell, "0");
            }
        }
    }
    for statement in &code.statements {
        for sign in statement.head.clone().filter(|&at| is_one_of(code.word(at), "< <= > >=")) {
            let left = statement.head.clone().filter_map(|at| code.cell_at(at));
            let left = left.into_iter().find(|cell| cell.end == sign);
            match (left, code.cell_at(sign + 1)) {
                (Some(left), Some(right)) => {
                    count_as_nothing(edits, &left);
                    count_as_nothing(edits, &right);
                }
                (Some(cell), None) => keep_best(edits, statement, sign + 1, &cell),
                (None, Some(cell)) => keep_best(edits, statement, sign.saturating_sub(1), &cell),
                (None, None) => {}
            }
        }
    }
}

/// `if a[y][x] > best:` gets the `best = a[y][x]` that it lacks.
fn keep_best(edits: &mut Edits, statement: &Statement, best: usize, cell: &Span) {
    let code = edits.code;
    if statement.kind != StatementKind::If || !code.is_variable(best) {
        return;
    }
    let best = code.word(best);
    let is_kept = (statement.head.end..statement.end).any(|index| code.word(index) == best);
    if !is_kept && let Some(last) = code.body_of(statement).last() {
        let line = format!("{best} = {}{}", code.text(cell), edits.python_or("", ";"));
        edits.add_if_possible(EditKind::NewStep, edits.line_below(last, &line));
    }
}

/// A program may keep only the best cell's place. The place that it starts from must then lose to any
/// neighbour, whether it is the marble's own or is off the board: `a[y][x]` becomes
/// `(a[y][x] if y != r or x != c else 0)`.
fn count_as_nothing(edits: &mut Edits, cell: &Span) {
    let code = edits.code;
    let text = code.text(cell);
    let only_if = |test: &str| {
        if code.is_python() {
            format!("({text} if {test} else 0)")
        } else {
            format!("({test} ? {text} : 0)")
        }
    };
    if let Some(test) = is_on_board(code, cell.start, 0) {
        edits.replace(EditKind::Bounds, cell, &only_if(&test));
    }
    // The search starts before the loop over the neighbours.
    let loops = code.around(cell.start).filter(|outer| outer.kind == StatementKind::Loop);
    let Some(search) = loops.last() else { return };
    let mut differences = Vec::new();
    for index in code.subscripts(cell.start) {
        let name = code.text(&index);
        let Some(first) = code.last_value(name, search.head.start) else { return };
        differences.push(format!("{name} != {}", code.text(&first)));
    }
    let has_moved = differences.join(edits.python_or(" or ", " || "));
    edits.replace(EditKind::FreshBest, cell, &only_if(&has_moved));
}
