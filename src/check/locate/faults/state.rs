//! Explains a tick that ends wrong though no marble was put on a wrong cell.

use super::decision::WrongMove;
use super::round::Round;
use crate::check::locate::run::Sharing;
use crate::check::locate::table::{Change, during};
use crate::check::locate::wrong_step::WrongStep;
use crate::messages::Message;

pub fn wrong_end(round: &Round) -> Option<WrongStep> {
    let evidence = round.evidence;
    let Some(board) = evidence.analysis.marbles.board else {
        return one_list(round).or_else(|| lost_alone(round));
    };
    let held = evidence.counts_before(board, round.steps.end);
    // A program may leave a count of two, and then treat it as no marble.
    let is_wrong = |&cell: &usize| (held[cell] == 1) != (round.after[cell] == 1);
    let mut wrong: Vec<usize> = (0..held.len()).filter(is_wrong).collect();
    if evidence.analysis.arrays[board].indexing.is_list() && may_list_the_dead(round) {
        wrong.clear();
    }
    let missing = wrong.iter().copied().find(|&cell| round.after[cell] == 1);
    let cell = missing.or(wrong.first().copied())?;

    let mut found = one_list(round);
    if found.is_none() && round.moved[cell] > 1 {
        found = collision(round, cell);
    }
    if found.is_none() && round.after[cell] == 1 && held[cell] <= 0 {
        found = lost(round, cell, &held);
    }
    // A list may count its positions in another way from tick to tick, so its cells are not sure.
    if evidence.analysis.arrays[board].indexing.is_list() {
        return found;
    }
    found.or_else(|| {
        let expected = round.after[cell];
        let message = evidence.about("step.wrongEnd", board, cell).with("held", held[cell]);
        let wrong = WrongStep::at(round.last_step(), None, message.with("expected", expected));
        Some(wrong.in_array(board).with_wrong_cell(cell, expected))
    })
}

/// Once marbles have collided, a list may keep them and mark them as dead in some other place.
fn may_list_the_dead(round: &Round) -> bool {
    round.marbles().len() < round.evidence.run.expected.puzzle().starts().len()
}

/// Every tick looked right, and yet the output is wrong.
pub fn wrong_output(last: &Round) -> Option<WrongStep> {
    let evidence = last.evidence;
    let board = evidence.analysis.marbles.board?;
    let held = evidence.counts_before(board, evidence.run.steps.len());
    let marbles = held.iter().fold(0_i32, |total, &count| total.saturating_add(count));
    let taken_cells = held.iter().filter(|&&count| count > 0).count() as i32;
    if !evidence.run.has_printed(&[marbles]) && !evidence.run.has_printed(&[taken_cells]) {
        return None;
    }
    let cell = (0..held.len()).find(|&cell| last.moved[cell] > 1 && held[cell] > 0)?;
    collision(last, cell)
}

/// Finds two names for one list while this round's marbles are moved.
pub fn one_list(round: &Round) -> Option<WrongStep> {
    let evidence = round.evidence;
    let run = evidence.run;
    let array = evidence.analysis.marbles.arrivals?;
    let name = evidence.name(array);
    let number = run.number_of(&name)?;
    let last_arrival = round.arrivals.last().map_or(round.last_step(), |it| it.write.step);
    let changes = during(round.changes(array), 0..last_arrival + 1);

    for &Sharing { step, name: one, other } in run.sharings.iter().rev() {
        if step >= last_arrival || (one != number && other != number) {
            continue;
        }
        let later = during(changes, step + 1..usize::MAX);
        let other = &run.log.names[if one == number { other } else { one }];
        if let Some(change) = change_in_both(round, later, other) {
            let message = Message::new("step.oneList").with("name", name).with_text("other", other);
            let wrong = WrongStep::at(change.write.step, Some(run.line_at(step)), message);
            return Some(wrong.in_array(array));
        }
    }
    None
}

/// Finds a change that the array of that name, which holds the marbles to move, gets in the same step.
fn change_in_both(round: &Round, changes: &[Change], other: &str) -> Option<Change> {
    let analysis = round.evidence.analysis;
    let twin = analysis.arrays_of_counts().find(|&array| analysis.arrays[array].name == other)?;
    if analysis.marbles.board.is_some_and(|board| board != twin) {
        return None;
    }
    for change in changes {
        let step = change.write.step;
        let in_twin = during(round.changes(twin), step..step + 1);
        if in_twin.iter().any(|it| it.cell == change.cell && it.new == change.new) {
            return Some(*change);
        }
    }
    None
}

/// Explains why marbles that collided on a cell are still there.
pub fn collision(round: &Round, cell: usize) -> Option<WrongStep> {
    let evidence = round.evidence;
    let patterns = &evidence.analysis.marbles;
    let array = patterns.arrivals?;
    let board = patterns.board.unwrap_or(array);
    let arrived = round.moved[cell];
    let held = evidence.counts_before(board, round.steps.end)[cell];
    if held <= 0 {
        return None;
    }
    let own_changes = round.changes(array).iter().filter(|change| change.cell == cell);
    let most = own_changes.map(|change| change.new.count()).max()?;
    let is_at_arrival_line =
        |&step: &usize| patterns.arrival_lines.contains(&evidence.run.line_at(step));
    if most == 1 && round.arrivals.iter().filter(|arrival| arrival.cell == cell).count() == 1 {
        let step = round.steps.clone().rfind(is_at_arrival_line)?;
        let message = evidence.about("step.merged", array, cell).with("arrived", arrived);
        return Some(round.wrong_at(step, message).in_array(array).with_wrong_cell(cell, 0));
    }
    let step = step_that_dealt_with(round, cell, [array, board]);
    let line = step.map(|step| evidence.run.line_at(step));
    let code = if line.is_some() { "step.leftByLine" } else { "step.left" };
    let message = evidence.about(code, board, cell).with("arrived", arrived).with("held", held);
    Some(WrongStep::at(round.last_step(), line, message).in_array(board).with_wrong_cell(cell, 0))
}

/// Finds the step that changed a collision's count, or else the one that tested it.
fn step_that_dealt_with(round: &Round, cell: usize, arrays: [usize; 2]) -> Option<usize> {
    let evidence = round.evidence;
    let run = evidence.run;
    let last_arrival = round.arrivals.iter().rfind(|arrival| arrival.cell == cell)?;
    let later = last_arrival.write.step + 1..round.steps.end;
    for array in arrays {
        for change in during(&evidence.changes[array], later.clone()) {
            if change.cell == cell && change.new.count() > 0 && change.new != last_arrival.new {
                return Some(change.write.step);
            }
        }
    }
    // A line that runs only for the collision is nearer to the fault than one that runs for each cell.
    let mut rarest: Option<(usize, usize)> = None;
    for read in run.reads_during(later.clone()) {
        let line = run.line_at(read.step);
        let is_of_cell = |&array: &usize| {
            let known = &evidence.analysis.arrays[array];
            run.log.names[read.name] == known.name
                && known.indexing.cell_at(read.key, run.expected.board()) == Some(cell)
        };
        let is_copy = evidence.analysis.marbles.copying_lines.contains(&line);
        if read.value.count() < 2 || is_copy || !arrays.iter().any(is_of_cell) {
            continue;
        }
        let times = later.clone().filter(|&step| run.line_at(step) == line).count();
        if rarest.is_none_or(|(_, fewest)| times < fewest) {
            rarest = Some((read.step, times));
        }
    }
    rarest.map(|(step, _)| step)
}

/// The marble that should have come to a cell was never put down.
fn lost(round: &Round, cell: usize, held: &[i32]) -> Option<WrongStep> {
    let evidence = round.evidence;
    let expected = &evidence.run.expected;
    let patterns = &evidence.analysis.marbles;
    // Putting a marble on a cell that is marked as taken may change nothing that can be seen.
    let array = patterns.arrivals.or(patterns.board)?;
    let was_taken = evidence.counts_before(array, round.steps.start)[cell] > 0;
    let gets_marble = |change: &Change| change.cell == cell && change.adds_marble();
    let mut arrays = evidence.analysis.arrays_of_counts();
    if was_taken || arrays.any(|array| round.changes(array).iter().any(gets_marble)) {
        return None;
    }
    let marbles = round.marbles();
    let from = marbles.iter().copied().find(|&marble| expected.next(marble) == cell)?;
    let has_stayed = held[from] > round.after[from];
    let mut reads = Vec::new();
    if marbles.len() == 1 && !patterns.reads_everywhere {
        reads = evidence.height_reads(round.steps.clone());
    }
    let to = has_stayed.then_some(from);
    let wrong_move = WrongMove { from, to, stored_at: None, end: round.last_step(), reads };
    Some(wrong_move.wrong_step(evidence).in_array(array))
}

/// With no array that holds the marbles between ticks, only a lone one is known to be lost.
fn lost_alone(round: &Round) -> Option<WrongStep> {
    let evidence = round.evidence;
    let is_alone = evidence.run.expected.puzzle().starts().len() == 1;
    if !is_alone || !round.arrivals.is_empty() || !evidence.run.has_printed(&[0]) {
        return None;
    }
    let cell = round.after.iter().position(|&count| count == 1)?;
    lost(round, cell, &vec![0; round.after.len()])
}
