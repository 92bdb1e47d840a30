//! Explains a marble that is put where none should come.

use super::decision::{WrongMove, tried};
use super::round::Round;
use super::state;
use crate::watch::evidence::Look;
use crate::watch::finding::{Finding, RunFault};
use crate::watch::log::Value;
use crate::watch::table::{Change, Write, during};

pub fn first_stray<'a>(round: &'a Round) -> Option<&'a Change> {
    let mut owed = round.moved.clone();
    for arrival in &round.arrivals {
        if owed[arrival.cell] == 0 {
            return Some(arrival);
        }
        owed[arrival.cell] -= 1;
    }
    None
}

pub fn explain(round: &Round, previous: Option<&Round>) -> Option<Finding> {
    let stray = first_stray(round)?;
    let array = round.evidence.study.marbles.arrivals?;
    let looks = round.looks_for(stray);
    let origin = empty_cell_looked_around(round, &looks);
    let alive = round.marbles().len();
    let has_too_many = round.arrivals.len() > alive;

    if let Some(finding) = state::shared_cells(round) {
        return Some(finding.in_tick(round.tick));
    }
    if let Some(previous) = previous.filter(|_| has_too_many)
        && let Some(finding) = survivor_of_collision(previous, stray, origin)
    {
        return Some(finding.in_tick(previous.tick));
    }

    let step = stray.write.step;
    let to = stray.cell;
    let has_arrived =
        |cell| round.arrivals.iter().any(|it| it.cell == cell && it.write.step < step);
    let finding = match origin {
        Some(from) if has_arrived(from) => {
            round.finding_at(step, RunFault::MovedTwice { from, to })
        }
        Some(from) if has_too_many => round.finding_at(step, RunFault::Ghost { from, to }),
        Some(around) if alive == 1 => looked_elsewhere(round, around, &looks),
        None if has_too_many => {
            let fault = RunFault::TooMany { alive };
            round.finding_at(step, fault).with_wrong_cell(to, round.moved[to])
        }
        _ => match wrong_move(round, stray).filter(|_| origin.is_none()) {
            Some(wrong_move) => wrong_move.finding(round.evidence),
            None => {
                let finding = round.finding_at(step, RunFault::Stray { cell: to });
                finding.with_wrong_cell(to, round.moved[to])
            }
        },
    };
    Some(finding.in_array(array).in_tick(round.tick))
}

/// Finds the one cell whose neighbours are just the cells that were read, if it has no marble.
fn empty_cell_looked_around(round: &Round, looks: &[Look]) -> Option<usize> {
    let expected = &round.evidence.run.expected;
    let mut read = Vec::new();
    for look in looks {
        if !look.is_wrapped && !read.contains(&look.cell) {
            read.push(look.cell);
        }
    }
    let are_all_near = |cell| read.iter().all(|&other| expected.is_near(cell, other));
    if round.marbles().into_iter().any(are_all_near) {
        return None;
    }
    let mut centres = Vec::new();
    for cell in 0..expected.cells() {
        let mut neighbours = expected.puzzle().neighbours(cell);
        if neighbours.all(|neighbour| read.contains(&neighbour)) && are_all_near(cell) {
            centres.push(cell);
        }
    }
    only(&centres)
}

fn survivor_of_collision(
    previous: &Round,
    stray: &Change,
    origin: Option<usize>,
) -> Option<Finding> {
    let expected = &previous.evidence.run.expected;
    for cell in 0..expected.cells() {
        let could_come_from_here =
            origin.map_or(expected.next(cell) == stray.cell, |it| it == cell);
        if previous.moved[cell] > 1 && could_come_from_here {
            return state::collision(previous, cell);
        }
    }
    None
}

fn looked_elsewhere(round: &Round, around: usize, looks: &[Look]) -> Finding {
    let evidence = round.evidence;
    let first_look = looks[0].read.step;
    let mut line = looks[0].line;
    let mut stored = None;
    if round.tick == 1
        && let Some((array, placing)) = last_placing(round, first_look)
        && (names_cell(round, placing, around) || is_stored_swapped(round, placing, around))
    {
        let log = &evidence.run.log;
        let mut entry = log.entry(&evidence.name(array), placing.write.key);
        if evidence.study.arrays[array].layout.is_list() {
            entry = format!("{entry} = {}", log.text(placing.write.value));
        }
        line = evidence.run.line_at(placing.write.step);
        stored = Some(entry);
    }
    let from = round.marbles()[0];
    let fault = RunFault::Elsewhere { from, around, tried: tried(looks, around), stored };
    Finding::at(first_look, Some(line), fault)
}

/// Tells whether the marble was stored on that cell, or with the numbers that the heights give it.
fn names_cell(round: &Round, placing: Change, cell: usize) -> bool {
    let Some(heights) = round.evidence.study.heights() else { return false };
    let board = round.evidence.run.expected.board();
    let Write { key, value, .. } = placing.write;
    let is_that_cell = |&numbers: &Value| heights.layout.cell_at(numbers, board) == Some(cell);
    placing.cell == cell || [key, value].iter().any(is_that_cell)
}

/// Tells whether the marble was stored with its column first, and that cell is its mirror image.
fn is_stored_swapped(round: &Round, placing: Change, cell: usize) -> bool {
    let cols = round.evidence.run.expected.board().cols;
    let marble = round.marbles()[0];
    let (row, col) = (marble / cols, marble % cols);
    let Value::Pair(first, second) = placing.write.key else { return false };
    // The difference is the same whether the program counts from 0 or from 1.
    let has_column_first = i64::from(first) - i64::from(second) == col as i64 - row as i64;
    has_column_first && cell == col * cols + row
}

/// Finds where the input's marble was last stored, and in which array.
fn last_placing(round: &Round, first_look: usize) -> Option<(usize, Change)> {
    let evidence = round.evidence;
    let has_loop = evidence.study.marbles.tick_loop.is_some();
    let end = if has_loop { round.steps.start } else { first_look };
    let mut last: Option<(usize, Change)> = None;
    for array in evidence.study.arrays_of_counts() {
        for &change in during(&evidence.changes[array], 0..end) {
            let is_later = last.is_none_or(|(_, last)| last.write.step < change.write.step);
            if change.adds_marble() && is_later {
                last = Some((array, change));
            }
        }
    }
    last
}

/// The stray marble is known if just one marble never reaches its cell.
fn wrong_move(round: &Round, stray: &Change) -> Option<WrongMove> {
    let expected = &round.evidence.run.expected;
    let mut missing = round.marbles();
    let is_alone = missing.len() == 1;
    missing.retain(|&marble| {
        let right = expected.next(marble);
        let arrived = round.arrivals.iter().filter(|arrival| arrival.cell == right).count();
        arrived < round.moved[right] as usize
    });
    let from = only(&missing)?;

    // Another marble may have come to that cell too, and rightly. The looks tell the two apart.
    let mut candidates = round.arrivals.clone();
    candidates.retain(|arrival| {
        let looks = round.looks_for(arrival);
        let is_near = |look: &Look| look.is_wrapped || expected.is_near(from, look.cell);
        arrival.cell == stray.cell && (is_alone || looks.iter().all(is_near))
    });
    let own_arrival = only(&candidates);
    let mut looks = own_arrival.map(|arrival| round.looks_for(&arrival)).unwrap_or_default();
    if round.evidence.study.marbles.looks_everywhere {
        looks.clear();
    }
    let step = own_arrival.unwrap_or(*stray).write.step;
    Some(WrongMove { from, to: Some(stray.cell), stored_at: Some(step), end: step, looks })
}

fn only<Item: Copy>(items: &[Item]) -> Option<Item> {
    match items {
        [item] => Some(*item),
        _ => None,
    }
}
