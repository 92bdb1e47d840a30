//! Adds a step that a tick of Marbles lacks.

use super::grids::{copy_of, grids_in_sight, may_change};
use super::statements::{stands_alone, without};
use super::{EditKind, Edits, Splice};
use crate::check::program::Language;
use crate::check::program::tokens::{TokenKind, is_one_of};
use crate::check::program::{Code, Statement, StatementKind};

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for statement in &code.statements {
        let body = code.body_of(statement);
        let Some(&last) = body.last() else { continue };
        if may_be_tick(code, statement) {
            end_tick(edits, statement, last);
        }
        if statement.kind == StatementKind::Loop && body[0].kind == StatementKind::Loop {
            look_before_moving(edits, statement, body[0]);
        }
        if statement.kind == StatementKind::If && body.len() == 1 {
            collide_later(edits, statement, last);
        }
    }
    repeat_for_each_tick(edits);
}

/// A tick is an outermost loop that calls a function, or has loops of its own and more.
fn may_be_tick(code: &Code, block: &Statement) -> bool {
    let loops = code.around(block.head.start).filter(|outer| outer.kind == StatementKind::Loop);
    let is_outermost = block.kind == StatementKind::Loop && loops.count() == 1;
    let reads_input = block
        .whole()
        .any(|index| is_one_of(code.word(index), "input readline cin scanf nextInt nextToken"));
    let body = code.body_of(block);
    let is_scan = body.len() == 1 && body[0].kind == StatementKind::Loop;
    is_outermost && !reads_input && !is_scan
}

/// Hands a board on, settles the collisions, or lists the marbles that are left: a tick gets
/// the last line `board = [row[:] for row in moved]`.
fn end_tick(edits: &mut Edits, tick: &Statement, last: &Statement) {
    let code = edits.code;
    let grids = grids_in_sight(code, last);
    let lists = lists_of_places(code, last);
    let mut lines = Vec::new();
    for &grid in grids.iter().filter(|grid| may_change(code, tick, grid)) {
        for &other in grids.iter().filter(|&&other| other != grid) {
            lines.push(format!("{other} = {}{}", copy_of(code, grid), edits.python_or("", ";")));
        }
        lines.extend(collisions_on(code, grid));
        for list in &lists {
            lines.push(format!(
                "{list} = [(r, c) for r, row in enumerate({grid}) for c, count in enumerate(row) if count == 1]"
            ));
        }
    }
    for list in &lists {
        lines.push(format!("{list} = [place for place in {list} if {list}.count(place) == 1]"));
    }
    for line in lines {
        edits.add_if_possible(EditKind::NewStep, edits.line_below(last, &line));
    }
}

/// The lists of a Python program that are walked, or are added to.
fn lists_of_places<'a>(code: &Code<'a>, statement: &Statement) -> Vec<&'a str> {
    let is_list_at = |index: usize| {
        let is_walked = code.word_before(index) == "in" && code.word(index + 1) == ":";
        is_walked || is_one_of(code.word(index + 2), "append pop")
    };
    let mut names = code.variables_in_sight(statement.head.start);
    names.retain(|&name| {
        code.is_python() && (0..code.tokens.len()).any(|at| code.word(at) == name && is_list_at(at))
    });
    names
}

/// Returns a statement that empties each cell that holds more than one marble.
fn collisions_on(code: &Code, grid: &str) -> Option<String> {
    Some(match code.language {
        Language::Python => {
            format!(
                "for cells in {grid}: cells[:] = [0 if count > 1 else count for count in cells]"
            )
        }
        Language::JavaScript => format!(
            "for (const cells of {grid}) for (const at in cells) if (cells[at] > 1) cells[at] = 0;"
        ),
        Language::Cpp => {
            format!("for (auto &cells : {grid}) for (auto &cell : cells) if (cell > 1) cell = 0;")
        }
        Language::Java => format!(
            "for (int[] cells : {grid}) java.util.Arrays.setAll(cells, at -> cells[at] > 1 ? 0 : cells[at]);"
        ),
        Language::C => return None,
    })
}

/// A cell that is emptied as soon as two marbles meet on it lets a third one live.
fn collide_later(edits: &mut Edits, test: &Statement, action: &Statement) {
    let code = edits.code;
    let Some(cell) = code.cell_at(action.head.start) else { return };
    let empties_cell = code.word(cell.end) == "=" && code.word(cell.end + 1) == "0";
    if !empties_cell || !stands_alone(code, test) {
        return;
    }
    let Some(line) = collisions_on(code, code.word(cell.start)) else { return };
    for scan in code.around(test.head.start).filter(|outer| outer.kind == StatementKind::Loop) {
        let Some(added) = edits.line_below(scan, &line) else { continue };
        let mut removed = without(code, test);
        if removed.bytes.end > added.bytes.start {
            // The test is the scan's last line, whose line break must stay for the new one.
            removed.bytes = code.source[..removed.bytes.start].trim_end().len()..added.bytes.start;
        }
        edits.add(EditKind::NewStep, vec![removed, added]);
    }
}

/// A scan of the board moves a marble only from a cell that has one, or had one when the scan began.
fn look_before_moving(edits: &mut Edits, rows: &Statement, cols: &Statement) {
    let code = edits.code;
    let counter = |scan: &Statement| scan.head.clone().find(|&index| code.is_variable(index));
    let (Some(row), Some(col)) = (counter(rows), counter(cols)) else { return };
    let place = format!("[{}][{}]", code.word(row), code.word(col));
    let moves_something = (cols.head.end..cols.end).any(|at| is_one_of(code.word(at), "( += ++"));
    if !moves_something {
        return;
    }
    for grid in grids_in_sight(code, rows) {
        let is_tested = |index: &usize| {
            code.word(*index) == grid
                && code.cell_at(*index).is_some_and(|cell| code.text(&cell).ends_with(&place))
        };
        let test =
            code.body_of(cols).first().and_then(|first| code.condition(first)?.find(is_tested));
        if test.is_none() {
            edits.add_if_possible(EditKind::NewStep, only_where(edits, cols, grid, &place));
        }

        let declaration = match code.language {
            Language::Python => "",
            Language::JavaScript => "const ",
            Language::Java => "int[][] ",
            // An array of theirs cannot be copied by an assignment.
            Language::C | Language::Cpp => continue,
        };
        let end = edits.python_or("", ";");
        let copy =
            edits.line_above(rows, &format!("{declaration}before = {}{end}", copy_of(code, grid)));
        let look = match test {
            Some(name) => Some(edits.splice(&(name..name + 1), "before")),
            None => only_where(edits, cols, "before", &place),
        };
        if may_change(code, rows, grid)
            && let (Some(copy), Some(look)) = (copy, look)
        {
            edits.add(EditKind::NewStep, vec![copy, look]);
        }
    }
}

fn only_where(edits: &Edits, scan: &Statement, grid: &str, place: &str) -> Option<Splice> {
    let code = edits.code;
    if code.is_python() {
        let first = *code.body_of(scan).first()?;
        return edits.line_above(first, &format!("if {grid}{place} != 1: continue"));
    }
    let end = code.bytes(&scan.head).end;
    Some(Splice { bytes: end..end, text: format!(" if ({grid}{place} == 1)") })
}

/// A number that is read and never used is probably the number of ticks: `move()` gets a
/// `for _ in range(t):` before it.
fn repeat_for_each_tick(edits: &mut Edits) {
    let code = edits.code;
    // The other languages declare a variable, and may read it in another statement.
    let most_mentions =
        if code.is_python() || code.language == Language::JavaScript { 1 } else { 2 };
    for statement in &code.statements {
        let head = &statement.head;
        let is_call = statement.kind == StatementKind::Simple && code.word(head.start + 1) == "(";
        if !is_call && statement.kind != StatementKind::Loop {
            continue;
        }
        for ticks in code.variables_in_sight(head.start) {
            let is_own = head.clone().any(|index| code.word(index) == ticks);
            if is_own || code.mentions(ticks) > most_mentions {
                continue;
            }
            if is_call && code.starts_line(head.start) {
                let repeat = if code.is_python() {
                    format!("for _ in range({ticks}): ")
                } else {
                    let declaration = if most_mentions == 1 { "let" } else { "int" };
                    format!("for ({declaration} tick = 0; tick < {ticks}; tick++) ")
                };
                edits.replace(EditKind::NewStep, &(head.start..head.start), &repeat);
            } else if may_be_tick(code, statement) {
                for index in head.clone() {
                    if code.is(index, TokenKind::Number) || code.is_variable(index) {
                        edits.replace(EditKind::Number, &(index..index + 1), ticks);
                    }
                }
            }
        }
    }
}
