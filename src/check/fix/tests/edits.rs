//! Each family of edits makes the change that it is there for.

use crate::check::fix::diff::{Hunk, hunks};
use crate::check::fix::edits::EditKind::{self, *};
use crate::check::fix::edits::{self, Edit, spliced};
use crate::check::program::Code;
use crate::check::program::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::model::options::Problem;

/// Finds the edit that turns the text `old` of a program into `new`.
#[track_caller]
fn edit(language: Language, source: &str, old: &str, new: &str) -> Edit {
    assert!(source.contains(old));
    let wanted = source.replacen(old, new, 1);
    let edits = edits::all(&Code::read(source, language).unwrap(), Problem::Marbles);
    let found = edits.into_iter().find(|edit| spliced(source, &edit.splices) == wanted);
    found.unwrap_or_else(|| panic!("no edit gives:\n{wanted}"))
}

#[track_caller]
fn kind(language: Language, source: &str, old: &str, new: &str) -> EditKind {
    edit(language, source, old, new).kind
}

#[test]
fn directions_are_put_in_order() {
    let tables = "int dx[] = {0,0,1,-1};\nint dy[] = {1,-1,0,0};";
    let right = "int dx[] = {-1,1,0,0};\nint dy[] = {0,0,-1,1};";
    assert_eq!(kind(C, tables, tables, right), Directions);
    let pairs = "steps = [(1, 0), (-1, 0), (0, -1), (0, 1)]";
    assert_eq!(kind(Python, pairs, "(1, 0), (-1, 0)", "(-1, 0), (1, 0)"), Directions);
}

#[test]
fn signs_and_numbers_change() {
    let source = "if a[r][c] > 2:\n  a[r][c] == 0\nb[r][c] = 1\n";
    assert_eq!(kind(Python, source, "> 2", ">= 2"), Boundary);
    assert_eq!(kind(Python, source, "> 2", "> 1"), Number);
    assert_eq!(kind(Python, source, "== 0", "= 0"), Assignment);
    assert_eq!(kind(Python, source, "= 1", "+= 1"), Assignment);
    assert_eq!(kind(Python, "if a[r][c]:\n  f()", "]:", "] == 1:"), Operator);
}

#[test]
fn the_best_starts_from_nothing_and_is_kept() {
    let source = "best = a[r][c]\nfor y, x in near:\n  if a[y][x] > best:\n    to = y, x\n";
    assert_eq!(kind(Python, source, "a[r][c]", "0"), FreshBest);
    assert_eq!(kind(Python, source, "to = y, x\n", "to = y, x\n    best = a[y][x]\n"), NewStep);
    let source = "v, u = r, c\nfor y, x in near:\n  if a[y][x] > a[v][u]:\n    v, u = y, x\n";
    let unless_own = "(a[v][u] if v != r or u != c else 0)";
    assert_eq!(kind(Python, source, "a[v][u]", unless_own), FreshBest);
}

#[test]
fn lists_are_made_apart() {
    assert_eq!(kind(Python, "a = [[0] * n] * n", "] * n] * n", "] * n for _ in range(n)]"), Making);
    assert_eq!(kind(Python, "a = b\nb[0][0] = 1", "= b", "= [row[:] for row in b]"), Making);
    let filled = "a = Array(n).fill(Array(n));";
    assert_eq!(kind(JavaScript, filled, "fill(Array(n))", "fill().map(() => Array(n))"), Making);
}

#[test]
fn a_board_is_emptied_for_each_tick() {
    let source = "int[][] b = new int[n][n];\nwhile (t-- > 0) {\n  b[y][x]++;\n}\n";
    assert_eq!(kind(Java, source, "{\n", "{\n  b = new int[n][n];\n"), Reset);
    let source = "int b[9][9];\nvoid tick() {\n  b[y][x]++;\n}\n";
    assert_eq!(kind(C, source, "{\n", "{\n  memset(b, 0, sizeof b);\n"), Reset);
    let blank = "b = Array.from({ length: n }, (_, r) => Array.from({ length: n }, () => 0));";
    let source = format!("let {blank}\nwhile (t--) {{\n  b[y][x]++;\n}}\n");
    assert_eq!(kind(JavaScript, &source, "{\n", &format!("{{\n  {blank}\n")), Reset);
}

#[test]
fn an_inner_loop_gets_a_counter_of_its_own() {
    let source = "for i in range(n):\n  for i in range(4):\n    f(dx[i])\n  g(i)\n";
    let old = "i in range(4):\n    f(dx[i])";
    assert_eq!(kind(Python, source, old, "d in range(4):\n    f(dx[d])"), Making);
}

#[test]
fn a_row_and_its_column_change_together() {
    assert_eq!(kind(Python, "a[r][c] = 1", "[r][c]", "[r - 1][c - 1]"), Origin);
    let read = "r, c = map(int, input().split())";
    assert_eq!(kind(Python, read, "int,", "lambda word: int(word) - 1,"), Origin);
    assert_eq!(kind(Cpp, "cin >> r >> c;\nf();", "c;\n", "c;\nr--, c--;\n"), Origin);
    let two = "int r = s.nextInt();\nint c = s.nextInt();";
    assert_eq!(kind(Java, two, two, &two.replace("()", "() - 1")), Origin);
    assert_eq!(kind(Python, "h = a[y][x]\nb[r][c] += 1", "[r][c]", "[y][x]"), NearName);
    let sorting = "near.sort(key=lambda x: (-x[0], x[1]))\nlive.append((x, y))";
    assert_eq!(kind(Python, sorting, "(x, y)", "(x + 1, y + 1)"), Origin);
}

#[test]
fn a_cell_is_tested_for_being_on_the_board() {
    assert_eq!(
        kind(Python, "if y < n and x < n: f()", "y < n and x", "0 <= y < n and 0 <= x"),
        Bounds
    );
    let tested = "(0 <= y && y < n && 0 <= x && x < n && a";
    assert_eq!(kind(C, "int n;\nif (a[y][x] > best) f();", "(a", tested), Bounds);
}

#[test]
fn a_tick_gets_the_step_that_it_lacks() {
    let source = "for _ in range(t):\n  for r, c in live:\n    b[r][c] = a[r][c]\n  f()\n";
    for step in [
        "a = [row[:] for row in b]",
        "live = [place for place in live if live.count(place) == 1]",
        "for cells in b: cells[:] = [0 if count > 1 else count for count in cells]",
    ] {
        let source = format!("a = b = live = 0\n{source}");
        assert_eq!(kind(Python, &source, "f()\n", &format!("f()\n  {step}\n")), NewStep);
    }
    assert_eq!(kind(Python, "n, t = f()\nmove(n)", "move", "for _ in range(t): move"), NewStep);
}

#[test]
fn a_scan_looks_at_the_board_as_it_was() {
    let source = "const a = f();
function move(y, x) {
  if (a[y][x] === 0) return;
  a[y][x] -= 1;
}
for (let i = 0; i < t; i++) {
  for (let y = 0; y < n; y++)
    for (let x = 0; x < n; x++)
      move(y, x);
}";
    let scan = "for (let y = 0; y < n; y++)\n    for (let x = 0; x < n; x++)";
    let new = format!("const before = a.map((row) => [...row]);\n  {scan} if (before[y][x] == 1)");
    assert_eq!(kind(JavaScript, source, scan, &new), NewStep);
}

#[test]
fn statements_are_moved_repeated_and_deleted() {
    let source = "for d in ds:\n  if d:\n    continue\n  k += 1\n  print(k)\nprint(n)\n";
    assert_eq!(kind(Python, source, "continue", "k += 1\n    continue"), NewStep);
    assert_eq!(kind(Python, source, "  print(k)\n", ""), Prints);
    assert_eq!(kind(Python, source, "  print(k)", "print(k)"), Move);
    assert_eq!(kind(Python, source, "  k += 1\n", ""), Delete);
    assert_eq!(kind(Cpp, "if (a && b) f();", "a && ", ""), DropCondition);
}

#[test]
fn a_row_and_its_column_are_deleted_together_and_not_assigned_to_themselves() {
    let source = "h = a[r][c]\nfor d in ds:\n  nx = r\n  ny = c\n  f(d)\n";
    assert_eq!(kind(Python, source, "  nx = r\n  ny = c\n", ""), Delete);
    for edit in edits::all(&Code::read(source, Python).unwrap(), Problem::Marbles) {
        assert!(!spliced(source, &edit.splices).contains("r = r\n  c = c"));
    }
}

#[test]
fn a_new_line_ends_as_the_others_do() {
    let source = "b = [0]\r\nfor _ in ts:  # ticks\r\n  b[0] += 1\r\n";
    assert_eq!(kind(Python, source, "ticks\r\n", "ticks\r\n  b = [0]\r\n"), Reset);
}

#[test]
fn a_change_has_only_the_lines_that_differ() {
    let source = "b = [0]\nfor _ in ts:\n  b[0] += 1\n  f()\n";
    let shown = |old, new| hunks(source, &edit(Python, source, old, new).splices);
    let lines = |lines: &[&str]| lines.iter().map(|line| line.to_string()).collect();
    let change = |line, old, new| [Hunk { line, old: lines(old), new: lines(new) }];
    assert_eq!(shown("+=", "="), change(3, &["  b[0] += 1"], &["  b[0] = 1"]));
    assert_eq!(shown("ts:\n", "ts:\n  b = [0]\n"), change(2, &[], &["  b = [0]"]));
    assert_eq!(shown("  f()\n", ""), change(4, &["  f()"], &[]));
}
