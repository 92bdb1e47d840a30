//! Where the first tick that ends wrong went wrong.

use std::ops::Range;

use super::{Blame, Evidence, Misstep};
use crate::trace::recording::memory::Role;
use crate::watch::layout::{Change, during};

pub fn first_wrong(evidence: &Evidence) -> Option<Blame> {
    let Evidence { truth, steps, arrays, ticks, .. } = *evidence;
    let main = evidence.marbles?;
    let (mut own, mut before) = (vec![0; truth.cells()], vec![0; truth.cells()]);
    let ends = ticks.iter().copied().chain([steps.len()]);
    for ((start, end), tick) in [0].iter().chain(ticks).copied().zip(ends).zip(0..) {
        let changes = during(&arrays[main].changes, start..end);
        if tick > truth.simulation.last_tick() {
            return changes.first().map(|it| Blame::on(main, it, Misstep::ExtraTick { tick }));
        }
        changes.iter().for_each(|change| own[change.cell] = change.new.count());
        let right = truth.counts_at(tick);
        if own != right {
            let moved = if tick == 0 { right.clone() } else { truth.moved(&before) };
            let wrong = WrongTick { evidence, main, tick, steps: start..end, before, moved, right };
            let found = wrong.stray_marble().or_else(|| wrong.last_change(&own));
            return found.or(Some(Blame::at(end - 1, Misstep::TickEnd { tick })));
        }
        before = right;
    }
    None
}

/// The counts are the right ones: at its start, once all have moved, and at its end.
struct WrongTick<'a> {
    evidence: &'a Evidence<'a>,
    main: usize,
    tick: u32,
    steps: Range<usize>,
    before: Vec<i32>,
    moved: Vec<i32>,
    right: Vec<i32>,
}

impl WrongTick<'_> {
    /// Of all arrays of marbles, in order, without the copies of the tick before.
    fn changes(&self) -> Vec<(usize, &Change)> {
        let mut all = Vec::new();
        for (index, array) in self.evidence.arrays.iter().enumerate() {
            let is_copy = |change: &Change| {
                let line = self.evidence.steps[change.write.step].line;
                index != self.main && array.reading.copying_lines.contains(&line)
            };
            if index == self.main || (array.reading.role == Role::Counts && self.tick > 0) {
                let changes = during(&array.changes, self.steps.clone()).iter();
                all.extend(changes.filter(|change| !is_copy(change)).map(|change| (index, change)));
            }
        }
        all.sort_by_key(|(_, change)| (change.write.step, change.gain()));
        all
    }

    fn stray_marble(&self) -> Option<Blame> {
        // One that is put on the board itself may meet one that has not left yet.
        let mut not_left = self.before.clone();
        let (index, change) = self.changes().into_iter().find(|&(index, change)| {
            let (cell, count) = (change.cell, change.new.count());
            if index == self.main {
                not_left[cell] = not_left[cell].min(count);
            }
            let waiting = if index == self.main { not_left[cell] } else { 0 };
            change.gain() > 0 && count > self.moved[cell] + waiting
        })?;
        let (truth, cell) = (self.evidence.truth, change.cell);
        let near = truth.simulation.puzzle.neighbours(cell).chain([cell]);
        let strays = near.filter(|&from| self.before[from] > 0 && truth.next(from) != cell);
        let fault = match strays.collect::<Vec<_>>()[..] {
            _ if self.tick == 0 => Misstep::Placed,
            [from] => Misstep::Astray { from, to: truth.next(from) },
            _ => Misstep::Crowded { tick: self.tick, expected: self.moved[cell] },
        };
        Some(Blame::on(index, change, fault))
    }

    /// Where a cell got its wrong count, and not where that was handed on to another array.
    fn last_change(&self, own: &[i32]) -> Option<Blame> {
        let mut origins = vec![None; own.len()];
        for (index, change @ &Change { cell, new, .. }) in self.changes() {
            let origin: &mut Option<(usize, &Change)> = &mut origins[cell];
            let is_handed_on = origin.is_some_and(|(first, _)| first != index);
            let is_wrong = new.count() == own[cell] && own[cell] != self.right[cell];
            if is_wrong && !is_handed_on && change.gain() != 0 {
                *origin = Some((index, change));
            } else if !is_wrong && !is_handed_on {
                *origin = None;
            }
        }
        let (index, change) = origins.into_iter().flatten().min_by_key(|(_, it)| it.write.step)?;
        let expected = self.right[change.cell];
        let had_arrived = change.old.count() == self.moved[change.cell] && change.gain() < 0;
        let fault = match had_arrived && index != self.main {
            true => Misstep::Cleared { tick: self.tick, expected },
            false => Misstep::Unsure { expected },
        };
        Some(Blame::on(index, change, fault))
    }
}
