//! Changes how a program makes, empties, copies and hands on what it keeps.

use super::{EditKind, Edits};
use crate::code::tokens::is_one_of;
use crate::code::{Code, Span, Statement, StatementKind};
use crate::judge::advice::Language;

/// A statement that gives one or more variables their values.
struct Assignment<'a> {
    statement: &'a Statement,
    /// The types of a declaration are no part of this.
    targets: Span,
    value: Span,
}

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    let assignments: Vec<Assignment> =
        code.statements.iter().filter_map(|statement| assignment_in(code, statement)).collect();
    for assignment in &assignments {
        start_from_nothing(edits, assignment);
        make_apart(edits, assignment);
    }
    for (index, block) in code.statements.iter().enumerate() {
        let body = code.body(Some(index));
        let (Some(&first), Some(&last)) = (body.first(), body.last()) else { continue };
        let has_room = code.starts_line(first.head.start) && code.starts_line(last.end);
        let has_braces = code.is_python() || code.word(block.head.end) == "{";
        if block.kind != StatementKind::Other && has_room && has_braces {
            reset(edits, block, first, &assignments);
            hand_on(edits, block, last);
        }
    }
    for statement in &code.statements {
        look_before_moving(edits, statement);
    }
}

fn assignment_in<'a>(code: &Code, statement: &'a Statement) -> Option<Assignment<'a>> {
    let head = &statement.head;
    let sign = code.find(head, "=").filter(|_| statement.kind == StatementKind::Simple)?;
    let declared = (head.start..sign).rfind(|&index| code.is_declared_at(index));
    let end = code.find(head, ";").unwrap_or(head.end);
    Some(Assignment {
        statement,
        targets: declared.unwrap_or(head.start)..sign,
        value: sign + 1..end,
    })
}

/// `best = a[r][c]` becomes `best = 0`.
fn start_from_nothing(edits: &mut Edits, assignment: &Assignment) {
    let code = edits.code;
    for index in assignment.value.clone() {
        if let [_, column] = &code.subscripts(index)[..]
            && code.is_variable(index)
        {
            edits.replace(EditKind::FreshBest, &(index..column.end + 1), "0");
        }
    }
}

fn make_apart(edits: &mut Edits, Assignment { targets, value, .. }: &Assignment) {
    let code = edits.code;
    let text = code.text(value);
    // A grid is copied row by row.
    let is_grid = |index: usize| code.is_variable(index) && code.dimensions(code.word(index)) == 2;
    let is_shallow = value.len() == 1 || text.ends_with("[:]") || text.ends_with(".copy()");
    if targets.len() == 1 && is_shallow && (is_grid(targets.start) || is_grid(value.start)) {
        edits.replace(EditKind::Making, value, &copy_of(code, code.word(value.start)));
    }
    // `[row] * n` has one row n times.
    if code.is_python() && code.word(value.start) == "[" && code.word(value.start + 1) == "[" {
        let sign = code.after(value.start);
        if code.word(sign) == "*" {
            let row = code.text(&code.inside(value.start));
            let count = code.text(&(sign + 1..value.end));
            edits.replace(EditKind::Making, value, &format!("[{row} for _ in range({count})]"));
        }
    }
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

fn copy_of(code: &Code, grid: &str) -> String {
    match code.language {
        Language::Python => format!("[row[:] for row in {grid}]"),
        Language::JavaScript => format!("{grid}.map((row) => [...row])"),
        Language::Java => {
            format!("java.util.Arrays.stream({grid}).map(int[]::clone).toArray(int[][]::new)")
        }
        Language::C | Language::Cpp => grid.into(),
    }
}

/// Repeats, at the top of a block, what gave a first value to something that the block uses.
fn reset(edits: &mut Edits, block: &Statement, first: &Statement, assignments: &[Assignment]) {
    let code = edits.code;
    let end = edits.python_or("", ";");
    let mut lines = Vec::new();
    for Assignment { statement, targets, value } in assignments {
        let is_outside = !block.whole().contains(&statement.head.start);
        let is_blank = value.clone().all(|index| !is_one_of(code.word(index), "input split ."))
            || code.text(value).contains("fill");
        let is_whole_variable = !code.text(targets).contains('[');
        let is_table = code.text(value).matches(',').count() >= 3;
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
    if matches!(code.language, Language::C | Language::Cpp) {
        for grid in grids_in_sight(code, first) {
            if may_change(code, block, grid) {
                lines.push(format!("for (auto &row : {grid}) for (auto &cell : row) cell = 0;"));
            }
        }
    }
    for line in lines {
        let splice = edits.line_after(first.head.start - 1, code.indent(first.head.start), &line);
        edits.add(EditKind::Reset, vec![splice]);
    }
}

/// Tells whether a block mentions a name, or may do so through a function. A constant never changes.
fn may_change(code: &Code, block: &Statement, name: &str) -> bool {
    let is_name = |index: &usize| code.word(*index) == name;
    let calls = code.statements.iter().filter(|function| {
        let called = code.find(&function.head, "(").map(|bracket| code.word_before(bracket));
        function.kind == StatementKind::Function
            && (block.head.end..block.end).any(|index| Some(code.word(index)) == called)
    });
    let mut mentions = calls.chain([block]).flat_map(Statement::whole).filter(is_name);
    mentions.any(|index| {
        let after = code.subscripts(index).last().map_or(index, |last| last.end) + 1;
        is_one_of(code.word(after), "= += -= ++ -- , .")
    })
}

fn grids_in_sight<'a>(code: &Code<'a>, statement: &Statement) -> Vec<&'a str> {
    let mut names = code.variables_in_sight(statement.head.start);
    names.retain(|name| code.dimensions(name) == 2);
    names
}

/// Ends an outermost loop by making one grid a copy of another.
fn hand_on(edits: &mut Edits, block: &Statement, last: &Statement) {
    let code = edits.code;
    let loops = code.around(block.head.start).filter(|outer| outer.kind == StatementKind::Loop);
    if block.kind != StatementKind::Loop || loops.count() > 1 {
        return;
    }
    let grids = grids_in_sight(code, last);
    for &from in grids.iter().filter(|grid| may_change(code, block, grid)) {
        for &to in grids.iter().filter(|&&to| to != from) {
            let line = format!("{to} = {}{}", copy_of(code, from), edits.python_or("", ";"));
            let splice = edits.line_after(last.end - 1, code.indent(last.head.start), &line);
            edits.add(EditKind::NewStep, vec![splice]);
        }
    }
}

/// In a scan of the board, `next[y][x] += 1` becomes `next[y][x] += marbles[r][c]`.
fn look_before_moving(edits: &mut Edits, statement: &Statement) {
    let code = edits.code;
    let Some(sign) = code.find(&statement.head, "+=") else { return };
    if code.word_before(sign) != "]" || code.word(sign + 1) != "1" {
        return;
    }
    let mut counters = Vec::new();
    for outer in code.around(sign).filter(|outer| outer.kind == StatementKind::Loop) {
        counters.extend(outer.head.clone().find(|&index| code.is_variable(index)));
    }
    for pair in counters.windows(2) {
        for grid in grids_in_sight(code, statement) {
            let count = format!("{grid}[{}][{}]", code.word(pair[0]), code.word(pair[1]));
            edits.replace(EditKind::NewStep, &(sign + 1..sign + 2), &count);
        }
    }
}
