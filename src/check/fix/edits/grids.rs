//! What several families of edits need to know and to say about a program's grids.

use crate::check::program::Language;
use crate::check::program::tokens::is_one_of;
use crate::check::program::{Code, Statement, StatementKind};

pub fn grids_in_sight<'a>(code: &Code<'a>, statement: &Statement) -> Vec<&'a str> {
    let mut names = code.variables_in_sight(statement.head.start);
    names.retain(|name| code.dimensions(name) == 2);
    names
}

/// Tells whether a block may write to a variable, by itself or through the functions that it calls.
pub fn may_change(code: &Code, block: &Statement, name: &str) -> bool {
    let mut reached = vec![block];
    let mut next = 0;
    while let Some(&statement) = reached.get(next) {
        next += 1;
        for index in statement.head.end..statement.end {
            if code.word(index) == name && may_be_written(code, index) {
                return true;
            }
            if code.word(index + 1) == "("
                && let Some(function) = function_called(code, code.word(index))
                && reached.iter().all(|known| known.head != function.head)
            {
                reached.push(function);
            }
        }
    }
    false
}

/// `a[r][c] = 0` writes to `a`, and `a.clear()` or `fill(a, 0)` may. So may `a[r] == 0`, if `=` was meant.
fn may_be_written(code: &Code, variable: usize) -> bool {
    let last_token = code.subscripts(variable).last().map_or(variable, |last| last.end);
    let next = code.word(last_token + 1);
    let is_assigned = is_one_of(next, "= == += -= ++ --");
    let is_handed_on = is_one_of(next, ", . )");
    is_assigned || is_handed_on
}

fn function_called<'a>(code: &'a Code, name: &str) -> Option<&'a Statement> {
    code.statements.iter().find(|statement| {
        statement.kind == StatementKind::Function
            && statement
                .head
                .clone()
                .any(|index| code.word(index) == name && is_one_of(code.word(index + 1), "( ="))
    })
}

pub fn copy_of(code: &Code, grid: &str) -> String {
    match code.language {
        Language::Python => format!("[row[:] for row in {grid}]"),
        Language::JavaScript => format!("{grid}.map((row) => [...row])"),
        Language::Java => {
            format!("java.util.Arrays.stream({grid}).map(int[]::clone).toArray(int[][]::new)")
        }
        Language::C | Language::Cpp => grid.into(),
    }
}

/// Returns the test that a cell is on the board, whose rows count from 0 or from 1.
pub fn is_on_board(code: &Code, cell: usize, lowest: usize) -> Option<String> {
    // The problem's statement calls the side `n`, and so do nearly all programs.
    let side = ["n", "N"].into_iter().find(|name| code.mentions(name) > 0)?;
    let below = if lowest == 0 { "<" } else { "<=" };
    let mut tests = Vec::new();
    for index in code.subscripts(cell) {
        let index = code.text(&index);
        tests.push(if code.is_python() {
            format!("{lowest} <= {index} {below} {side}")
        } else {
            format!("{lowest} <= {index} && {index} {below} {side}")
        });
    }
    Some(tests.join(if code.is_python() { " and " } else { " && " }))
}
