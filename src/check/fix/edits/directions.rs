//! Puts the directions in another order, wherever a program lists them: `dr = [1, -1, 0, 0]` becomes
//! `dr = [-1, 1, 0, 0]`.

use super::{EditKind, Edits, Splice};
use crate::check::program::tokens::is_one_of;
use crate::check::program::{Span, StatementKind};
use crate::check::rules::mistakes::orders_of_four;
use crate::model::options::Problem;
use crate::model::puzzle::{Direction, Rules};

/// A list of rows' steps and the list of their columns' steps start within this many tokens.
const MOST_TOKENS_APART: usize = 50;

pub fn add(edits: &mut Edits, problem: Problem) {
    let code = edits.code;
    let mut last_table: Option<usize> = None;
    for opener in 0..code.tokens.len() {
        if !is_one_of(code.word(opener), "( [ {") {
            continue;
        }
        let items = code.items(opener);
        if items.len() < 4 {
            continue;
        }
        if items.iter().all(|item| is_step(edits, item)) {
            if let Some(first) = last_table.filter(|first| opener - first < MOST_TOKENS_APART) {
                two_tables(edits, problem, first, opener);
            }
            last_table = Some(opener);
        } else if items.iter().all(|item| code.items(item.start).len() == 2) {
            table_of_pairs(edits, problem, opener);
        }
    }
    for parent in 0..code.statements.len() {
        // A program with no table has an `if` for each direction.
        for four in code.body(Some(parent)).windows(4) {
            let has_else = is_one_of(code.word(four[3].end), "else elif");
            let is_plain_if = |at: usize| {
                four[at].kind == StatementKind::If && code.word(four[at].head.start) == "if"
            };
            if (0..4).all(is_plain_if) && !has_else {
                reorder(edits, &four.iter().map(|statement| statement.whole()).collect::<Vec<_>>());
            }
        }
    }
}

fn is_step(edits: &Edits, item: &Span) -> bool {
    edits.code.integer(item).is_some_and(|step| (-1..=1).contains(&step))
}

/// The last of equal neighbours may win, and `x` may be the column, so there are four right tables.
fn right_tables(problem: Problem) -> Vec<Vec<Direction>> {
    let rules = match problem {
        Problem::Balls => Rules::JUDGE_BALLS,
        Problem::Marbles => Rules::Marbles { starts: Vec::new(), ticks: 0 },
    };
    let forward = rules.directions().to_vec();
    let backward: Vec<Direction> = forward.iter().rev().copied().collect();
    let turned = |table: &[Direction]| table.iter().map(|&(down, right)| (right, down)).collect();
    vec![forward.clone(), turned(&forward), backward.clone(), turned(&backward)]
}

fn two_tables(edits: &mut Edits, problem: Problem, rows: usize, cols: usize) {
    for table in right_tables(problem) {
        let downs: Vec<String> = table.iter().map(|(down, _)| down.to_string()).collect();
        let rights: Vec<String> = table.iter().map(|(_, right)| right.to_string()).collect();
        let mut splices = with_items(edits, rows, &downs);
        splices.extend(with_items(edits, cols, &rights));
        edits.add(EditKind::Directions, splices);
    }
}

fn table_of_pairs(edits: &mut Edits, problem: Problem, opener: usize) {
    let code = edits.code;
    let items = code.items(opener);
    let has_only_steps = |item: &Span| code.items(item.start).iter().all(|it| is_step(edits, it));
    if !items.iter().all(has_only_steps) {
        // These are cells, such as `(r - 1, c)`.
        if items.len() == 4 {
            reorder(edits, &items);
        }
        return;
    }
    let open = code.word(items[0].start);
    let close = code.word(items[0].end - 1);
    let comma = if code.text(&items[0]).contains(", ") { ", " } else { "," };
    for table in right_tables(problem) {
        let pair = |(down, right): &Direction| format!("{open}{down}{comma}{right}{close}");
        let pairs: Vec<String> = table.iter().map(pair).collect();
        edits.add(EditKind::Directions, with_items(edits, opener, &pairs));
    }
}

/// Keeps the list's own spacing, unless its length changes.
fn with_items(edits: &Edits, opener: usize, texts: &[String]) -> Vec<Splice> {
    let items = edits.code.items(opener);
    if items.len() != texts.len() {
        return vec![edits.splice(&edits.code.inside(opener), &texts.join(", "))];
    }
    items.iter().zip(texts).map(|(item, text)| edits.splice(item, text)).collect()
}

fn reorder(edits: &mut Edits, four: &[Span]) {
    for order in orders_of_four() {
        let moved = |at: usize| edits.splice(&four[at], edits.code.text(&four[order[at]]));
        let splices = (0..4).map(moved).collect();
        edits.add(EditKind::Directions, splices);
    }
}
