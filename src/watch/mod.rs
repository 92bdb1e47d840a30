//! A user's program on the board: its arrays, every step of it, and the first that goes wrong.
//!
//! ```text
//! log on the probe ─study→ readings ─┐
//! log on the board ──────────────────┴→ arrays ─┬→ recording
//! printed grids ─→ log ───────────────→         └→ blame
//! ```

pub mod blame;
pub mod layout;
pub mod log;
mod printed;
mod record;
pub mod study;
pub mod truth;

use crate::model::puzzle::Puzzle;
use crate::trace::recording::Recording;
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Outcome;
use blame::{Blame, Evidence};
use layout::{Change, Code, Layout, Table, replay};
use log::{Kind, Log, Step};
use record::Places;
use study::{Reading, Study};
use truth::Truth;

pub struct Array {
    pub reading: Reading,
    pub changes: Vec<Change>,
}

pub struct Watch {
    pub truth: Truth,
    /// The most telling first.
    pub arrays: Vec<Array>,
    pub recording: Recording<Step>,
    pub places: Places,
    /// The step that begins each tick.
    pub ticks: Vec<usize>,
    pub first_wrong: Option<Blame>,
    /// Without its words.
    pub log: Log,
}

impl Watch {
    /// With no study, the log itself is studied.
    pub fn of_trace(puzzle: Puzzle, log: Log, study: Option<Study>, source: &str) -> Outcome<Self> {
        let truth = Truth::new(puzzle);
        let Study { readings, tick_line, marbles } =
            study.unwrap_or_else(|| Study::new(&truth, &log));
        let steps = log.steps();
        let arrays = arrays_in(&log, steps.len(), readings, &truth);
        let marbles = arrays.iter().position(|it| Some(&it.reading.name) == marbles.as_ref());
        let is_start =
            |&at: &usize| Some(steps[at].line) == tick_line && steps[at].kind == Kind::Line;
        let mut ticks: Vec<_> = (1..steps.len()).filter(is_start).collect();
        if let (None, Some(marbles)) = (tick_line, marbles) {
            // With no loop, its one tick begins once the marbles are placed.
            let starts = truth.counts_at(0);
            replay(&arrays[marbles].changes, truth.cells(), |change, counts| {
                ticks.extend(
                    (ticks.is_empty() && counts == starts).then_some(change.write.step + 1),
                );
            });
        }
        let evidence = Evidence {
            truth: &truth,
            log: &log,
            steps: &steps,
            arrays: &arrays,
            ticks: &ticks,
            marbles,
        };
        let first_wrong = blame::first_wrong(&evidence);
        Self::new(truth, log, arrays, source, ticks, first_wrong)
    }

    pub fn of_prints(puzzle: Puzzle, output: Vec<u8>) -> Outcome<Self> {
        let truth = Truth::new(puzzle);
        let printed::Grids { log, ticks, first_wrong } = printed::grids(&truth, output);
        let reading = Reading::plain("", Layout::Grid(Code::PLAIN), Role::Counts);
        let arrays = arrays_in(&log, usize::MAX, vec![reading], &truth);
        Self::new(truth, log, arrays, "", ticks, first_wrong)
    }

    fn new(
        truth: Truth,
        log: Log,
        arrays: Vec<Array>,
        source: &str,
        ticks: Vec<usize>,
        first_wrong: Option<Blame>,
    ) -> Outcome<Self> {
        let (recording, places) =
            record::record(&log, &log.steps(), &arrays, source, truth.board())?;
        let first_wrong = first_wrong.filter(|blame| blame.step <= recording.length());
        let log = Log { words: Vec::new(), ..log };
        Ok(Self { truth, arrays, recording, places, ticks, first_wrong, log })
    }
}

fn arrays_in(log: &Log, steps: usize, readings: Vec<Reading>, truth: &Truth) -> Vec<Array> {
    let tables = Table::all_in(log, steps);
    let found = readings.into_iter().filter_map(|reading| {
        let table = &tables[log.names.iter().position(|name| *name == reading.name)?];
        Some(Array { changes: table.changes(reading.layout, truth.board()), reading })
    });
    found.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Dice, Recipe, Shape, puzzle};
    use crate::model::options::Problem;
    use log::Ending;

    #[test]
    fn any_log_can_be_played_and_a_right_answer_is_never_blamed() {
        let mut dice = Dice::new(7);
        for (seed, problem) in (0..300).zip([Problem::Balls, Problem::Marbles].into_iter().cycle())
        {
            let side = 1 + seed % 3;
            let puzzle =
                puzzle(&Recipe { problem, seed, ..Recipe::new(Shape::Random, side, side) })
                    .unwrap();
            let mut words = Vec::new();
            for _ in 0..200 {
                let code = dice.below(8);
                let mut word = |at| match (at, dice.below(8)) {
                    (2 | 4, 0..5) if code > 2 => i32::MIN,
                    (3, 7) => i32::MAX,
                    (_, small) => small as i32 % 3,
                };
                words.push(code as i32);
                words.extend((0..[1, 2, 1, 3, 3, 5, 5, 1][code]).map(&mut word));
            }
            let is_right = seed % 5 == 0;
            let output =
                if is_right { crate::engine::answer::answer(puzzle.clone()) } else { "9".into() };
            let ending = if seed % 5 == 1 { Ending::Crashed { line: 1 } } else { Ending::Finished };
            let names = ["a", "b", "c"].map(String::from).into();
            let log = Log { words, names, texts: Vec::new(), output: output.into(), ending };
            let mut watch = Watch::of_trace(puzzle, log, None, "a[b][c]\nb[a]").unwrap();
            assert_eq!(watch.first_wrong.is_none(), is_right);
            for position in (0..=watch.recording.length()).rev() {
                watch.recording.seek(position);
                watch.step();
                watch.picture(Some(position % 3), [Role::Parents, Role::Counts][position % 2], 4);
            }
        }
    }
}
