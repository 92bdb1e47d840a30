//! One clock for two traces. Both start each cell's turn together, and the quicker one waits.

use super::Trace;
use super::event::{Begins, Event, Phase};

/// The pass over the board, or the tick; its part; and the cell plus 1. Turns come in this order.
type Key = (u32, u8, u32);

/// Where a turn begins.
#[derive(Clone, Copy)]
struct Turn {
    clock: usize,
    positions: [usize; 2],
}

/// The last turn is the end.
pub struct Alignment(Vec<Turn>);

impl Alignment {
    pub fn new(traces: [&Trace; 2]) -> Self {
        let mut all = traces.map(turns);
        // Counting is the second pass. If neither has two, it goes beside the other's only one.
        let passes = |turns: &[(Key, usize)]| turns.iter().filter(|(key, _)| key.2 == 0).count();
        if all.iter().all(|turns| passes(turns) == 1) {
            all.iter_mut().flatten().for_each(|(key, _)| key.0 = 1);
        }
        let (mut next, mut last) = ([0, 0], Turn { clock: 0, positions: [0, 0] });
        let mut aligned = vec![last];
        loop {
            let coming = [0, 1].map(|side| all[side].get(next[side]));
            // The step before a turn's first, where a trace waits for the other.
            let ends = [0, 1].map(|side| coming[side].map_or(traces[side].length(), |it| it.1 - 1));
            let longest = (ends[0] - last.positions[0]).max(ends[1] - last.positions[1]);
            last = Turn { clock: last.clock + longest, positions: ends };
            aligned.push(last);
            let Some(key) = coming.iter().flatten().map(|(key, _)| key).min() else {
                return Self(aligned);
            };
            for side in 0..2 {
                next[side] += usize::from(coming[side].is_some_and(|it| it.0 == *key));
            }
        }
    }

    pub fn length(&self) -> usize {
        self.0[self.0.len() - 1].clock
    }

    pub fn positions(&self, clock: usize) -> [usize; 2] {
        let next = self.0.partition_point(|turn| turn.clock < clock).clamp(1, self.0.len() - 1);
        let (turn, end) = (self.0[next - 1], self.0[next]);
        [0, 1].map(|side| end.positions[side].min(turn.positions[side] + clock - turn.clock))
    }

    /// When that side first gets to this position.
    pub fn clock(&self, side: usize, position: usize) -> usize {
        let next = self.0.partition_point(|turn| turn.positions[side] < position);
        let turn = self.0[next.saturating_sub(1)];
        self.length().min(turn.clock + position - turn.positions[side])
    }
}

/// Each with its first step.
fn turns(trace: &Trace) -> Vec<(Key, usize)> {
    let (mut turns, mut key, mut is_sorted) = (Vec::new(), (0, 0, 0), false);
    for at in 1..=trace.length() {
        let event = trace.event_at(at);
        is_sorted |= matches!(event, Event::Sorted { .. });
        let next = match (event, event.meaning().begins) {
            (Event::Phase { phase: Phase::Count, .. }, _) => (2, 0, 0),
            (Event::Phase { number, .. }, _) => (number, 0, 0),
            // A sweep has its own order, so its first turn goes beside the other's first.
            (_, Begins::Turn(_)) if is_sorted => (key.0, 0, key.2 + 1),
            (_, Begins::Turn(cell)) => (key.0, 0, cell + 1),
            (_, Begins::Part(_, Some(cell))) => (key.0, 1, cell + 1),
            (_, Begins::Part(_, None)) => (key.0, 2, 1),
            _ => key,
        };
        if next != std::mem::replace(&mut key, next) {
            turns.push((key, at));
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::flow::Flow;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::model::options::Problem;
    use crate::trace::strategies::Strategy;

    #[test]
    fn any_two_take_every_step_once_and_start_a_cell_together() {
        for problem in [Problem::Balls, Problem::Marbles] {
            let puzzle = puzzle(&Recipe { problem, ..Recipe::new(Shape::Terrain, 5, 5) }).unwrap();
            let record = |strategy| Trace::record(&puzzle, &Flow::new(&puzzle), strategy);
            let traces: Vec<_> = Strategy::all_for(problem).map(record).collect();
            for pair in traces.iter().flat_map(|one| traces.iter().map(move |other| [one, other])) {
                let (both, ids) = (Alignment::new(pair), pair.map(|trace| trace.strategy.id));
                assert_eq!(both.positions(both.length()), pair.map(Trace::length));
                let mut together = 0;
                for clock in 1..=both.length() {
                    let (before, now) = (both.positions(clock - 1), both.positions(clock));
                    assert_ne!(before, now);
                    let turns = [0, 1].map(|side| {
                        assert!(now[side] - before[side] <= 1);
                        assert_eq!(both.clock(side, now[side]) == clock, now[side] > before[side]);
                        match pair[side].event_at(now[side]).meaning().begins {
                            Begins::Turn(cell) if now[side] > before[side] => Some(cell),
                            _ => None,
                        }
                    });
                    if let [Some(one), Some(other)] = turns {
                        assert!(one == other || ids.contains(&"sweep"), "{ids:?}");
                        together += 1;
                    }
                }
                assert!(together >= if problem == Problem::Balls { 25 } else { 3 }, "{ids:?}");
            }
        }
    }
}
