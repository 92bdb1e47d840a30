//! Where the counts that a Balls program prints went wrong.

use super::{Blame, Evidence, Misstep};
use crate::watch::layout::{Change, during, replay};
use crate::watch::truth::Truth;

pub fn first_wrong(&Evidence { truth, log, arrays, .. }: &Evidence) -> Option<Blame> {
    let (index, changes, last) = arrays.iter().enumerate().find_map(|(index, array)| {
        let last = replay(&array.changes, truth.cells(), |_, _| {});
        truth.prints(&log.output, &last).then_some((index, &array.changes, last))
    })?;
    // Some start with a ball on each cell and pour them on. The others count each where it ends.
    let mut filled = None;
    replay(changes, truth.cells(), |change, counts| {
        if arrays[index].reading.starts_with_ones
            && filled.is_none()
            && counts.iter().all(|&count| count == 1)
        {
            filled = Some(change.write.step + 1);
        }
    });
    let moves = during(changes, filled.unwrap_or(0)..usize::MAX);
    let right = truth.final_counts();

    let mut passing = vec![None; truth.cells()];
    for change @ &Change { cell, old, new, .. } in moves {
        if old.count() <= right[cell] && right[cell] < new.count().min(last[cell]) {
            passing[cell] = Some((change, Misstep::TooMany { expected: right[cell] }));
        }
    }
    let poured = filled.and_then(|_| wrong_pour(moves, truth));
    let certain = poured.into_iter().chain(passing.into_iter().flatten());
    let (change, fault) = certain.min_by_key(|(change, _)| change.write.step).or_else(|| {
        let change = moves.iter().rfind(|change| last[change.cell] != right[change.cell])?;
        Some((change, Misstep::Unsure { expected: right[change.cell] }))
    })?;
    Some(Blame::on(index, change, fault))
}

/// A pour is two changes, which take from one cell what they give to another further on.
fn wrong_pour<'a>(moves: &'a [Change], truth: &Truth) -> Option<(&'a Change, Misstep)> {
    for pour in moves.chunks(2) {
        let (taking, giving) = match pour {
            [one, other] if one.gain() + other.gain() == 0 => {
                if one.gain() < 0 {
                    (one, other)
                } else {
                    (other, one)
                }
            }
            _ => {
                let is_made_up = moves.iter().map(Change::gain).sum::<i64>() == 0;
                return (!is_made_up).then_some((&pour[0], Misstep::Unbalanced));
            }
        };
        if !truth.leads(taking.cell, giving.cell) {
            return Some((
                giving,
                Misstep::Pour { from: taking.cell, to: truth.next(taking.cell) },
            ));
        }
    }
    None
}
