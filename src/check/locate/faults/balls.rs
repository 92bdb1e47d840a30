//! Finds where a Balls program's wrong output came from: a wrong parent, or a wrong count.

use super::decision::WrongMove;
use crate::check::locate::analysis::balls::{counts_by, final_parents, roots_by};
use crate::check::locate::evidence::Evidence;
use crate::check::locate::table::{Change, during, step_that_makes};
use crate::check::locate::wrong_step::WrongStep;
use crate::trace::recording::memory::Role;

pub fn first(evidence: &Evidence) -> Option<WrongStep> {
    let run = evidence.run;
    if !run.has_wrong_values() {
        return None;
    }
    for (index, array) in evidence.analysis.arrays.iter().enumerate() {
        let found = match array.role {
            Role::Parents => wrong_parent(evidence, index),
            Role::Counts => wrong_count(evidence, index),
            _ => None,
        };
        if let Some(wrong) = found {
            return Some(wrong.in_array(index));
        }
    }
    None
}

/// Parents are at fault only if the output is what they lead to. Union by size links in any direction.
fn wrong_parent(evidence: &Evidence, index: usize) -> Option<WrongStep> {
    let run = evidence.run;
    let parents = final_parents(&evidence.analysis.arrays[index], run);
    if !run.has_printed(&counts_by(&roots_by(&parents)?)) {
        return None;
    }
    let mut changes_by_cell = vec![Vec::new(); parents.len()];
    for &change in &evidence.changes[index] {
        changes_by_cell[change.cell].push(change);
    }
    let turns = evidence.analysis.balls.turns(run);
    let mut earliest: Option<WrongMove> = None;
    for (from, changes) in changes_by_cell.iter().enumerate() {
        if is_right_parent(evidence, from, parents[from].unwrap_or(from)) {
            continue;
        }
        let write = first_lasting_wrong_write(evidence, index, changes);
        let stored_at = write.map(|(change, _)| change.write.step);
        let to = write.map_or(parents[from].unwrap_or(from), |(_, to)| to);
        let turn = turns.get(from).cloned();
        let end = stored_at.or(turn.as_ref().map(|turn| turn.end - 1)).unwrap_or(run.steps.len());
        // A wrong link says more than the root that the same step fails to link.
        let is_earlier =
            |other: &WrongMove| other.end < end || (other.end == end && write.is_none());
        if earliest.as_ref().is_some_and(is_earlier) {
            continue;
        }
        // Writing 0 over a blank of 0 changes nothing, so the fault may lie in that write.
        let is_own_at_first = evidence.analysis.balls.own_at_first.contains(&index);
        let may_be_stored_unseen = write.is_none() && parents[from].is_some() && !is_own_at_first;
        // A link that is made in another cell's turn was not chosen by this cell's reads.
        let own_turn = turn.filter(|turn| turn.contains(&end) && !may_be_stored_unseen);
        let reads =
            own_turn.map(|turn| evidence.height_reads(turn.start..end + 1)).unwrap_or_default();
        earliest = Some(WrongMove { from, to: Some(to), stored_at, end, reads });
    }
    Some(earliest?.wrong_step(evidence))
}

/// Any cell further down the ball's path will do.
fn is_right_parent(evidence: &Evidence, cell: usize, parent: usize) -> bool {
    let expected = &evidence.run.expected;
    if parent == cell {
        return expected.next(cell) == cell;
    }
    expected.leads(cell, parent)
}

/// Of one cell's changes, this finds the wrong one that no later change put right, and its target.
fn first_lasting_wrong_write(
    evidence: &Evidence,
    index: usize,
    changes: &[Change],
) -> Option<(Change, usize)> {
    let run = evidence.run;
    let array = &evidence.analysis.arrays[index];
    let mut found: Option<(Change, usize)> = None;
    for change in changes {
        let Some(target) = array.target(change, run.expected.board()) else { continue };
        let is_setting_up =
            target == change.cell && evidence.analysis.balls.own_at_first.contains(&index);
        if is_setting_up || is_right_parent(evidence, change.cell, target) {
            found = None;
            continue;
        }
        // A line may store each better neighbour in turn, and then its last one is the choice.
        let line = run.line_at(change.write.step);
        if found.is_none_or(|(first, _)| run.line_at(first.write.step) == line) {
            found = Some((*change, target));
        }
    }
    found
}

fn wrong_count(evidence: &Evidence, index: usize) -> Option<WrongStep> {
    let run = evidence.run;
    let changes = &evidence.changes[index];
    let last = evidence.counts_before(index, usize::MAX);
    if !run.has_printed(&last) {
        return None;
    }
    if evidence.analysis.balls.poured.contains(&index) {
        let filled = step_that_makes(changes, &vec![1; last.len()])?;
        let pours = during(changes, filled + 1..usize::MAX);
        return wrong_pour(evidence, index, pours).or_else(|| never_poured(evidence, pours));
    }
    let right = run.expected.final_counts();
    let passes = |change: &&Change| {
        let expected = right[change.cell];
        change.new.count() > expected && last[change.cell] >= change.new.count()
    };
    let Change { cell, write, .. } = *changes.iter().find(passes)?;
    let message = evidence.about("step.overfull", index, cell).with("expected", right[cell]);
    let wrong = WrongStep::at(write.step, Some(run.line_at(write.step)), message);
    Some(wrong.with_wrong_cell(cell, right[cell]))
}

/// A pour is two changes, which take from one cell what they give to another further on.
fn wrong_pour(evidence: &Evidence, index: usize, changes: &[Change]) -> Option<WrongStep> {
    let run = evidence.run;
    for pour in changes.chunks(2) {
        let is_balanced = pour.len() == 2 && pour[0].gain() + pour[1].gain() == 0;
        if !is_balanced {
            // The program may work in an order of its own, and make up for it later.
            let is_made_up = changes.iter().map(Change::gain).sum::<i64>() == 0;
            let step = pour[0].write.step;
            let message = evidence.about("step.unbalanced", index, pour[0].cell);
            return (!is_made_up).then(|| WrongStep::at(step, Some(run.line_at(step)), message));
        }
        let (taking, giving) =
            if pour[0].gain() < 0 { (pour[0], pour[1]) } else { (pour[1], pour[0]) };
        if !run.expected.leads(taking.cell, giving.cell) {
            let step = giving.write.step;
            let to = Some(giving.cell);
            let wrong_move = WrongMove {
                from: taking.cell,
                to,
                stored_at: Some(step),
                end: step,
                reads: Vec::new(),
            };
            return Some(wrong_move.wrong_step(evidence));
        }
    }
    None
}

/// Finds a cell that is no root, and whose balls never left it.
fn never_poured(evidence: &Evidence, pours: &[Change]) -> Option<WrongStep> {
    let run = evidence.run;
    let mut has_poured = vec![false; run.expected.cells()];
    for change in pours {
        has_poured[change.cell] |= change.takes_marble();
    }
    let from = (0..has_poured.len()).find(|&it| !has_poured[it] && run.expected.next(it) != it)?;
    let end = run.steps.len();
    let stayed = WrongMove { from, to: Some(from), stored_at: None, end, reads: Vec::new() };
    Some(stayed.wrong_step(evidence))
}
