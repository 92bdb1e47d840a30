//! Changes how a program makes, copies and empties what it keeps.

use super::grids::{copy_of, grids_in_sight, may_change};
use super::{EditKind, Edits};
use crate::check::program::Language;
use crate::check::program::tokens::is_one_of;
use crate::check::program::{Assignment, Statement, StatementKind};

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    let assignments = code.assignments();
    for assignment in &assignments {
        make_apart(edits, assignment);
    }
    for block in code.statements.iter().filter(|block| block.kind != StatementKind::Other) {
        if let Some(first) = code.body_of(block).first() {
            reset(edits, block, first, &assignments);
        }
    }
}

fn make_apart(edits: &mut Edits, Assignment { targets, value, .. }: &Assignment) {
    let code = edits.code;
    let text = code.text(value);
    // `next = board` becomes `next = [row[:] for row in board]`.
    let is_grid = |index: usize| code.is_variable(index) && code.dimensions(code.word(index)) == 2;
    let is_shallow = value.len() == 1 || text.ends_with("[:]") || text.ends_with(".copy()");
    if targets.len() == 1 && is_shallow && (is_grid(targets.start) || is_grid(value.start)) {
        edits.replace(EditKind::Making, value, &copy_of(code, code.word(value.start)));
    }
    // `[row] * n` has one row n times, and becomes `[row for _ in range(n)]`.
    if code.is_python() && code.word(value.start) == "[" && code.word(value.start + 1) == "[" {
        let sign = code.after(value.start);
        if code.word(sign) == "*" {
            let row = code.text(&code.inside(value.start));
            let count = code.text(&(sign + 1..value.end));
            edits.replace(EditKind::Making, value, &format!("[{row} for _ in range({count})]"));
        }
    }
    // `line.split(" ")` becomes `line.split(" ").map(Number)`, and `fill(row)` becomes `fill().map(() => row)`.
    for call in value.clone().filter(|&index| code.word(index + 1) == "(") {
        let whole = call..code.after(call + 1);
        match (code.language, code.word(call)) {
            (Language::JavaScript, "fill")
                if code.items(call + 1).iter().any(|it| it.len() > 1) =>
            {
                let row = code.text(&code.inside(call + 1));
                edits.replace(EditKind::Making, &whole, &format!("fill().map(() => {row})"));
            }
            (Language::JavaScript, "split") => {
                edits.replace(
                    EditKind::Making,
                    &whole,
                    &format!("{}.map(Number)", code.text(&whole)),
                );
            }
            (Language::Python, "split") if call >= 4 && code.word(call - 4) == "input" => {
                let words = call - 4..whole.end;
                let numbers = format!("list(map(int, {}))", code.text(&words));
                edits.replace(EditKind::Making, &words, &numbers);
            }
            _ => {}
        }
    }
}

/// Repeats, at the top of a block, what gave a first value to something that the block uses: the loop
/// over the ticks gets its own `next = [[0] * n for _ in range(n)]`.
fn reset(edits: &mut Edits, block: &Statement, first: &Statement, assignments: &[Assignment]) {
    let code = edits.code;
    let end = edits.python_or("", ";");
    let mut lines = Vec::new();
    for Assignment { statement, targets, value } in assignments {
        let is_outside = !block.whole().contains(&statement.head.start);
        let is_new_array = code.text(value).starts_with("Array.from");
        let is_blank = value.clone().all(|index| !is_one_of(code.word(index), "input split ."))
            || code.text(value).contains("fill")
            || is_new_array;
        let is_whole_variable = !code.text(targets).contains('[');
        let is_table = code.text(value).matches(',').count() >= 3 && !is_new_array;
        let name = code.word(targets.start);
        if !is_outside
            || !is_blank
            || !is_whole_variable
            || is_table
            || !may_change(code, block, name)
        {
            continue;
        }
        let is_in_function =
            code.around(first.head.start).any(|outer| outer.kind == StatementKind::Function);
        let targets = code.text(targets);
        let value = code.text(value);
        if code.is_python() && is_in_function && value.starts_with('[') {
            // A plain assignment would make a local variable.
            lines.push(format!("{targets}[:] = {value}"));
        }
        lines.push(format!("{targets} = {value}{end}"));
    }
    for grid in grids_in_sight(code, first) {
        if !may_change(code, block, grid) {
            continue;
        }
        match code.language {
            Language::C => lines.push(format!("memset({grid}, 0, sizeof {grid});")),
            Language::Cpp => {
                lines.push(format!("for (auto &row : {grid}) for (auto &cell : row) cell = 0;"));
            }
            // These make a grid by an assignment, which has been repeated above.
            Language::Python | Language::JavaScript | Language::Java => {}
        }
    }
    for line in lines {
        edits.add_if_possible(EditKind::Reset, edits.line_above(first, &line));
    }
}
