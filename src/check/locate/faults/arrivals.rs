//! Explains a marble that is put where none should come.

use super::decision::{WrongMove, tried};
use super::round::Round;
use super::state;
use crate::check::locate::evidence::HeightRead;
use crate::check::locate::log::Value;
use crate::check::locate::table::{Change, LoggedWrite, during};
use crate::check::locate::wrong_step::{Arrows, WrongStep};
use crate::messages::Message;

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

pub fn explain(round: &Round, previous: Option<&Round>) -> Option<WrongStep> {
    let stray = first_stray(round)?;
    let array = round.evidence.analysis.marbles.arrivals?;
    let reads = round.reads_for(stray);
    let origin = empty_cell_looked_around(round, &reads);
    let alive = round.marbles().len();
    let has_too_many = round.arrivals.len() > alive;

    if let Some(wrong) = state::one_list(round) {
        return Some(wrong.in_tick(round.tick));
    }
    if let Some(previous) = previous.filter(|_| has_too_many)
        && let Some(wrong) = survivor_of_collision(previous, stray, origin)
    {
        return Some(wrong.in_tick(previous.tick));
    }

    let step = stray.write.step;
    // A line that fills several cells at once may write to rows that another line has made the same.
    if round.arrivals.iter().filter(|arrival| arrival.write.step == step).count() > 1 {
        return Some(state::wrong_end(round)?.in_tick(round.tick));
    }
    let to = stray.cell;
    let has_arrived =
        |cell| round.arrivals.iter().any(|it| it.cell == cell && it.write.step < step);
    let wrong = match origin {
        Some(from) if has_arrived(from) => {
            let message = Message::new("step.movedTwice")
                .with("from", round.evidence.cell_name(from))
                .with("to", round.evidence.cell_name(to));
            let arrows = Arrows { from, to: Some(to), right: Some(from), ..Arrows::default() };
            round.wrong_at(step, message).with_arrows(arrows)
        }
        _ if has_too_many => {
            let message = Message::new("step.tooMany").with("alive", alive);
            round.wrong_at(step, message).with_wrong_cell(to, round.moved[to])
        }
        Some(around) if alive == 1 => looked_elsewhere(round, around, &reads),
        _ => match wrong_move(round, stray).filter(|_| origin.is_none()) {
            Some(wrong_move) => wrong_move.wrong_step(round.evidence),
            None => {
                let message = round.evidence.about("step.stray", array, to);
                round.wrong_at(step, message).with_wrong_cell(to, round.moved[to])
            }
        },
    };
    Some(wrong.in_array(array).in_tick(round.tick))
}

/// Finds the one cell whose neighbours are just the cells that were read, if it has no marble.
fn empty_cell_looked_around(round: &Round, reads: &[HeightRead]) -> Option<usize> {
    let expected = &round.evidence.run.expected;
    let mut cells_read = Vec::new();
    for read in reads {
        if !read.is_wrapped && !cells_read.contains(&read.cell) {
            cells_read.push(read.cell);
        }
    }
    let are_all_near = |cell| cells_read.iter().all(|&other| expected.is_near(cell, other));
    if round.marbles().into_iter().any(are_all_near) {
        return None;
    }
    let mut centres = Vec::new();
    for cell in 0..expected.cells() {
        let mut neighbours = expected.puzzle().neighbours(cell);
        if neighbours.all(|neighbour| cells_read.contains(&neighbour)) && are_all_near(cell) {
            centres.push(cell);
        }
    }
    only(&centres)
}

fn survivor_of_collision(
    previous: &Round,
    stray: &Change,
    origin: Option<usize>,
) -> Option<WrongStep> {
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

fn looked_elsewhere(round: &Round, around: usize, reads: &[HeightRead]) -> WrongStep {
    let evidence = round.evidence;
    let first_read = reads[0].logged.step;
    let mut line = reads[0].line;
    let from = round.marbles()[0];
    let mut message = Message::new("step.elsewhere");
    if round.tick == 1
        && let Some((array, placing)) = last_placing(round, first_read)
        && (names_cell(round, placing, around) || is_stored_swapped(round, placing, around))
    {
        let log = &evidence.run.log;
        let mut entry = log.entry(&evidence.name(array), placing.write.key);
        if evidence.analysis.arrays[array].indexing.is_list() {
            entry = format!("{entry} = {}", log.text(placing.write.value));
        }
        line = evidence.run.line_at(placing.write.step);
        let is_off_by_one = around == from + evidence.run.expected.board().cols + 1;
        let code = if is_off_by_one { "step.storedOffByOne" } else { "step.storedElsewhere" };
        message = Message::new(code).with("stored", entry);
    }
    message = message.with("from", evidence.cell_name(from));
    message = message.with("around", evidence.cell_name(around));
    let tried = tried(reads, around);
    let arrows = Arrows { from, around: Some(around), tried, ..Arrows::default() };
    WrongStep::at(first_read, Some(line), message).with_arrows(arrows)
}

/// Tells whether the marble was stored on that cell, or with the numbers that the heights give it.
fn names_cell(round: &Round, placing: Change, cell: usize) -> bool {
    let Some(heights) = round.evidence.analysis.heights() else { return false };
    let board = round.evidence.run.expected.board();
    let LoggedWrite { key, value, .. } = placing.write;
    let is_that_cell = |&numbers: &Value| heights.indexing.cell_at(numbers, board) == Some(cell);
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
fn last_placing(round: &Round, first_read: usize) -> Option<(usize, Change)> {
    let evidence = round.evidence;
    let has_loop = evidence.analysis.marbles.tick_loop.is_some();
    let end = if has_loop { round.steps.start } else { first_read };
    let mut last: Option<(usize, Change)> = None;
    for array in evidence.analysis.arrays_of_counts() {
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

    // Another marble may have come to that cell too, and rightly. The reads tell the two apart.
    let mut candidates = round.arrivals.clone();
    candidates.retain(|arrival| {
        let reads = round.reads_for(arrival);
        let is_near = |read: &HeightRead| read.is_wrapped || expected.is_near(from, read.cell);
        arrival.cell == stray.cell && (is_alone || reads.iter().all(is_near))
    });
    let own_arrival = only(&candidates);
    let mut reads = own_arrival.map(|arrival| round.reads_for(&arrival)).unwrap_or_default();
    if round.evidence.analysis.marbles.reads_everywhere {
        reads.clear();
    }
    let step = own_arrival.unwrap_or(*stray).write.step;
    Some(WrongMove { from, to: Some(stray.cell), stored_at: Some(step), end: step, reads })
}

fn only<Item: Copy>(items: &[Item]) -> Option<Item> {
    match items {
        [item] => Some(*item),
        _ => None,
    }
}
