//! Explains a tick that ends wrong though no marble was put on a wrong cell.

use super::decision::WrongMove;
use super::round::Round;
use crate::watch::finding::{Finding, RunFault};
use crate::watch::run::Sharing;
use crate::watch::table::{Change, during};

pub fn wrong_end(round: &Round) -> Option<Finding> {
    let evidence = round.evidence;
    let Some(board) = evidence.study.marbles.board else {
        return shared_cells(round).or_else(|| not_emptied(round)).or_else(|| lost_alone(round));
    };
    let held = evidence.counts_before(board, round.steps.end);
    // A program may leave a count of two, and then treat it as no marble.
    let is_wrong = |&cell: &usize| (held[cell] == 1) != (round.after[cell] == 1);
    let mut wrong: Vec<usize> = (0..held.len()).filter(is_wrong).collect();
    if evidence.study.arrays[board].layout.is_list() && may_list_the_dead(round) {
        wrong.clear();
    }
    let missing = wrong.iter().copied().find(|&cell| round.after[cell] == 1);
    let cell = missing.or(wrong.first().copied())?;

    let mut found = shared_cells(round).or_else(|| not_emptied(round));
    if found.is_none() && round.moved[cell] > 1 {
        found = collision(round, cell);
    }
    if found.is_none() && round.after[cell] == 1 && held[cell] <= 0 {
        found = lost(round, cell, &held).or_else(|| erased(round, board, cell));
    }
    // A list may count its positions in another way from tick to tick, so its cells are not sure.
    if evidence.study.arrays[board].layout.is_list() {
        return found;
    }
    found.or_else(|| {
        let expected = round.after[cell];
        let fault =
            RunFault::WrongEnd { name: evidence.name(board), cell, held: held[cell], expected };
        let finding = Finding::at(round.last_step(), None, fault);
        Some(finding.in_array(board).with_wrong_cell(cell, expected))
    })
}

/// Once marbles have collided, a list may keep them and mark them as dead in some other place.
fn may_list_the_dead(round: &Round) -> bool {
    round.marbles().len() < round.evidence.run.expected.puzzle().starts().len()
}

/// Every tick looked right, and yet the output is wrong.
pub fn wrong_output(last: &Round) -> Option<Finding> {
    let evidence = last.evidence;
    let board = evidence.study.marbles.board?;
    let held = evidence.counts_before(board, evidence.run.steps.len());
    if held == last.after {
        let fault = RunFault::Miscounted { name: evidence.name(board), held: held.iter().sum() };
        return Some(Finding::at(evidence.run.steps.len(), None, fault).in_array(board));
    }
    let marbles = held.iter().fold(0_i32, |total, &count| total.saturating_add(count));
    let taken_cells = held.iter().filter(|&&count| count > 0).count() as i32;
    if !evidence.run.has_printed(&[marbles]) && !evidence.run.has_printed(&[taken_cells]) {
        return None;
    }
    let cell = (0..held.len()).find(|&cell| last.moved[cell] > 1 && held[cell] > 0)?;
    collision(last, cell)
}

/// Finds lists that share their cells while this round's marbles are moved.
pub fn shared_cells(round: &Round) -> Option<Finding> {
    let evidence = round.evidence;
    let run = evidence.run;
    let array = evidence.study.marbles.arrivals?;
    let name = evidence.name(array);
    let number = run.number_of(&name)?;
    let last_arrival = round.arrivals.last().map_or(round.last_step(), |it| it.write.step);
    let changes = during(round.changes(array), 0..last_arrival + 1);

    for &Sharing { step, name: one, other } in run.sharings.iter().rev() {
        if step >= last_arrival || (one != number && other != number) {
            continue;
        }
        let later = during(changes, step + 1..usize::MAX);
        let (change, fault) = if one == other {
            (change_of_a_column(round), RunFault::SharedRows { name: name.clone() })
        } else {
            let other = run.log.names[if one == number { other } else { one }].clone();
            (change_in_both(round, later, &other), RunFault::OneList { name: name.clone(), other })
        };
        if let Some(change) = change {
            let finding = Finding::at(change.write.step, Some(run.line_at(step)), fault);
            return Some(finding.in_array(array));
        }
    }
    None
}

fn change_of_a_column(round: &Round) -> Option<Change> {
    let cols = round.evidence.run.expected.board().cols;
    let is_above = |pair: &&[Change]| {
        pair[0].write.step == pair[1].write.step && pair[0].cell + cols == pair[1].cell
    };
    Some(round.arrivals.windows(2).find(is_above)?[0])
}

/// Finds a change that the array of that name, which holds the marbles to move, gets in the same step.
fn change_in_both(round: &Round, changes: &[Change], other: &str) -> Option<Change> {
    let study = round.evidence.study;
    let twin = study.arrays_of_counts().find(|&array| study.arrays[array].name == other)?;
    if study.marbles.board.is_some_and(|board| board != twin) {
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

fn not_emptied(round: &Round) -> Option<Finding> {
    let evidence = round.evidence;
    let habits = &evidence.study.marbles;
    let array = habits.arrivals.filter(|&array| habits.board != Some(array))?;
    let first = round.arrivals.first()?.write.step;
    let last = round.arrivals.last()?.write.step;
    let at_first = evidence.counts_before(array, first);
    let at_last = evidence.counts_before(array, last + 1);
    let is_left_over = |&cell: &usize| at_first[cell] > 0 && at_last[cell] > round.moved[cell];
    let cell = (0..at_first.len()).find(is_left_over).filter(|_| round.tick > 1)?;

    // Its history at that cell must end with being empty, and then getting marbles.
    let earlier = during(&evidence.changes[array], 0..first);
    let emptying = earlier.iter().rfind(|change| change.cell == cell && change.new.count() == 0);
    let emptied_by = emptying.map(|change| evidence.run.line_at(change.write.step));
    let line = emptied_by.unwrap_or(evidence.run.line_at(first));
    let fault = RunFault::NotEmptied { name: evidence.name(array), cell, emptied_by };
    let finding = Finding::at(last, Some(line), fault);
    Some(finding.in_array(array).with_wrong_cell(cell, round.moved[cell]))
}

/// Explains why marbles that collided on a cell are still there.
pub fn collision(round: &Round, cell: usize) -> Option<Finding> {
    let evidence = round.evidence;
    let habits = &evidence.study.marbles;
    let array = habits.arrivals?;
    let board = habits.board.unwrap_or(array);
    let arrived = round.moved[cell];
    let held = evidence.counts_before(board, round.steps.end)[cell];
    if held <= 0 {
        return None;
    }
    let own_changes = round.changes(array).iter().filter(|change| change.cell == cell);
    let most = own_changes.clone().map(|change| change.new.count()).max()?;
    let is_at_arrival_line =
        |&step: &usize| habits.arrival_lines.contains(&evidence.run.line_at(step));
    if most == 1 && round.arrivals.iter().filter(|arrival| arrival.cell == cell).count() == 1 {
        let step = round.steps.clone().rfind(is_at_arrival_line)?;
        let fault = RunFault::Merged { name: evidence.name(array), cell, arrived };
        return Some(round.finding_at(step, fault).in_array(array).with_wrong_cell(cell, 0));
    }
    let last_arrival = round.arrivals.iter().rfind(|arrival| arrival.cell == cell)?.write.step;
    let is_early = |change: &&Change| change.old.count() > 1 && change.new.count() == 0;
    if let Some(clearing) = own_changes.filter(is_early).find(|it| it.write.step < last_arrival) {
        let fault = RunFault::ClearedEarly { name: evidence.name(array), cell, arrived };
        let line = evidence.run.line_at(clearing.write.step);
        return Some(
            Finding::at(last_arrival, Some(line), fault).in_array(array).with_wrong_cell(cell, 0),
        );
    }
    let step = step_that_dealt_with(round, cell, [array, board]);
    let line = step.map(|step| evidence.run.line_at(step));
    let fault = RunFault::Left { name: evidence.name(board), cell, arrived, held };
    Some(Finding::at(round.last_step(), line, fault).in_array(board).with_wrong_cell(cell, 0))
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
            let known = &evidence.study.arrays[array];
            run.log.names[read.name] == known.name
                && known.layout.cell_at(read.key, run.expected.board()) == Some(cell)
        };
        let is_copy = evidence.study.marbles.copying_lines.contains(&line);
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
fn lost(round: &Round, cell: usize, held: &[i32]) -> Option<Finding> {
    let evidence = round.evidence;
    let expected = &evidence.run.expected;
    let habits = &evidence.study.marbles;
    // Putting a marble on a cell that is marked as taken may change nothing that can be seen.
    let array = habits.arrivals.or(habits.board)?;
    let was_taken = evidence.counts_before(array, round.steps.start)[cell] > 0;
    let gets_marble = |change: &Change| change.cell == cell && change.adds_marble();
    let mut arrays = evidence.study.arrays_of_counts();
    if was_taken || arrays.any(|array| round.changes(array).iter().any(gets_marble)) {
        return None;
    }
    let marbles = round.marbles();
    let from = marbles.iter().copied().find(|&marble| expected.next(marble) == cell)?;
    let has_stayed = held[from] > round.after[from];
    let mut looks = Vec::new();
    if marbles.len() == 1 && !habits.looks_everywhere {
        looks = evidence.looks(round.steps.clone());
    }
    let to = has_stayed.then_some(from);
    let wrong_move = WrongMove { from, to, stored_at: None, end: round.last_step(), looks };
    Some(wrong_move.finding(evidence).in_array(array))
}

/// With no array that holds the marbles between ticks, only a lone one is known to be lost.
fn lost_alone(round: &Round) -> Option<Finding> {
    let evidence = round.evidence;
    let is_alone = evidence.run.expected.puzzle().starts().len() == 1;
    if !is_alone || !round.arrivals.is_empty() || !evidence.run.has_printed(&[0]) {
        return None;
    }
    let cell = round.after.iter().position(|&count| count == 1)?;
    lost(round, cell, &vec![0; round.after.len()])
}

fn erased(round: &Round, board: usize, cell: usize) -> Option<Finding> {
    let evidence = round.evidence;
    let arrival = round.arrivals.iter().find(|arrival| arrival.cell == cell)?;
    let later = arrival.write.step..round.steps.end;
    let has_reached_board = |it: &Change| it.cell == cell && it.adds_marble();
    let is_on_board = during(&evidence.changes[board], later.clone()).iter().any(has_reached_board);
    let array = if is_on_board { board } else { evidence.study.marbles.arrivals? };
    let empties = |it: &&Change| it.cell == cell && it.takes_marble() && it.new.count() <= 0;
    let change = during(&evidence.changes[array], later).iter().rfind(empties)?;
    let finding =
        round.finding_at(change.write.step, RunFault::Erased { name: evidence.name(array), cell });
    Some(finding.in_array(array).with_wrong_cell(cell, 1))
}
