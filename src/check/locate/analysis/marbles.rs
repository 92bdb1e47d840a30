//! Works out where a Marbles program keeps its marbles, from runs with one marble and one tick.

use std::ops::Range;

use super::rounds::TickLoop;
use super::{Analysis, UserArray, likeliest};
use crate::check::locate::boards::LONE_CONTROLS;
use crate::check::locate::evidence::height_reads;
use crate::check::locate::indexing::Indexing;
use crate::check::locate::run::TracedRun;
use crate::check::locate::table::{Change, counts_before, during, step_that_makes};
use crate::trace::recording::memory::Role;

/// Arrays are named by their index in the analysis.
#[derive(Clone, Default)]
pub struct MarblesPatterns {
    pub tick_loop: Option<TickLoop>,
    /// A marble that has chosen its cell is first put down in this array.
    pub arrivals: Option<usize>,
    /// These lines put it there.
    pub arrival_lines: Vec<u32>,
    /// These lines only place marbles, or copy them from one array to another.
    pub copying_lines: Vec<u32>,
    /// This array has the marbles at the start, and again at the end of a tick.
    pub board: Option<usize>,
    /// It reads heights all over the board, so its reads say nothing of one marble's choice.
    pub reads_everywhere: bool,
}

/// Even a faulty choice for one marble reads the heights of no more cells than this.
const MOST_CELLS_OF_A_CHOICE: usize = 12;

impl MarblesPatterns {
    /// Gives the steps of each round. With no loop, the whole run is one.
    pub fn rounds(&self, run: &TracedRun) -> Vec<Range<usize>> {
        match &self.tick_loop {
            Some(tick_loop) => tick_loop.rounds(run),
            None => std::iter::once(1..run.steps.len()).collect(),
        }
    }
}

/// A run with one marble and one tick.
struct Control<'a> {
    run: &'a TracedRun,
    start: usize,
    round: Range<usize>,
    /// The round's first step that reads a height.
    first_read: Option<usize>,
    cells_read: usize,
}

pub fn analyse(analysis: &mut Analysis, runs: &[TracedRun], heights: Option<&UserArray>) {
    analysis.marbles.tick_loop = TickLoop::find(runs);
    let mut controls = Vec::new();
    for run in runs.iter().take(LONE_CONTROLS) {
        controls.push(Control::new(run, &analysis.marbles, heights));
    }
    analysis.marbles.reads_everywhere =
        controls.iter().any(|control| control.cells_read > MOST_CELLS_OF_A_CHOICE);
    let mut names = runs[0].log.names.clone();
    names.retain(|name| heights.is_none_or(|heights| heights.name != *name));

    for name in &names {
        let holds_start =
            |&indexing: &Indexing| controls.iter().all(|it| it.holds_start(name, indexing));
        if let Some(indexing) = indexings_of(name, &runs[0]).into_iter().find(holds_start)
            && analysis.has_room()
        {
            analysis.arrays.push(UserArray::new(name, indexing, Role::Counts));
        }
    }
    analysis.marbles.board =
        (0..analysis.arrays.len()).find(|&it| is_board(&analysis.arrays[it], &controls));

    let mut grids = analysis.arrays.iter().chain(heights).map(|array| array.indexing);
    let usual_indexing = grids.find(|indexing| !indexing.is_list());
    for name in &names {
        if !analysis.has(name)
            && analysis.has_room()
            && let Some(indexing) = indexing_for_moved_marbles(name, &controls, usual_indexing)
        {
            analysis.arrays.push(UserArray::new(name, indexing, Role::Counts));
        }
    }
    find_lines(analysis, &controls);
}

fn indexings_of(name: &str, run: &TracedRun) -> Vec<Indexing> {
    let Some(number) = run.number_of(name) else { return Vec::new() };
    let mut indexings = run.tables[number].indexings(run.expected.board());
    indexings.extend(Indexing::LISTS);
    indexings
}

/// The input's list of positions holds the start too, but no tick changes it.
fn is_board(array: &UserArray, controls: &[Control]) -> bool {
    let mut is_ever_right = false;
    let mut is_what_is_counted = true;
    let mut has_changed = false;
    for control in controls {
        let run = control.run;
        let changes = run.changes(&array.name, array.indexing);
        let held = counts_before(&changes, control.round.end, run.expected.cells());
        let total = held.iter().fold(0_i32, |total, &count| total.saturating_add(count));
        is_ever_right |= held == run.expected.final_counts();
        is_what_is_counted &= run.has_printed(&[total]);
        has_changed |= !during(&changes, control.moving()).is_empty();
    }
    is_ever_right || (is_what_is_counted && has_changed)
}

/// A faulty program does not always move its marble rightly, so the tests go from strict to loose.
fn indexing_for_moved_marbles(
    name: &str,
    controls: &[Control],
    usual_indexing: Option<Indexing>,
) -> Option<Indexing> {
    let mut indexings = indexings_of(name, controls[0].run);
    indexings
        .retain(|&indexing| controls.iter().all(|control| control.is_like_marbles(name, indexing)));
    let times_right =
        |indexing| controls.iter().filter(|it| it.gets_marble(name, indexing)).count();
    if let Some(&indexing) =
        indexings.iter().find(|&&indexing| times_right(indexing) == controls.len())
    {
        return Some(indexing);
    }
    let gets_any = |indexing| controls.iter().any(|it| !it.gains(name, indexing).is_empty());
    let mut grids = indexings.clone();
    grids.retain(|&indexing| !indexing.is_list() && gets_any(indexing));
    let list =
        indexings.into_iter().find(|&indexing| indexing.is_list() && times_right(indexing) > 0);
    // Any list of small numbers could be positions, so it must have been right at least once.
    likeliest(&grids, usual_indexing).or(list)
}

fn find_lines(analysis: &mut Analysis, controls: &[Control]) {
    let patterns = &mut analysis.marbles;
    for control in controls {
        let Some((array, step)) = control.first_arrival(&analysis.arrays) else { continue };
        if *patterns.arrivals.get_or_insert(array) == array {
            patterns.arrival_lines.push(control.run.line_at(step));
        }
    }
    for control in controls {
        for array in &analysis.arrays {
            for change in control.run.changes(&array.name, array.indexing) {
                let line = control.run.line_at(change.write.step);
                if change.adds_marble() && !patterns.arrival_lines.contains(&line) {
                    patterns.copying_lines.push(line);
                }
            }
        }
    }
}

impl<'a> Control<'a> {
    fn new(run: &'a TracedRun, patterns: &MarblesPatterns, heights: Option<&UserArray>) -> Self {
        let end = run.steps.len();
        let round = patterns.rounds(run).into_iter().next().unwrap_or(end..end);
        let mut reads = Vec::new();
        if let Some(heights) = heights {
            reads = height_reads(run, &heights.name, heights.indexing, round.clone());
        }
        let is_read = |&cell: &usize| reads.iter().any(|read| read.cell == cell);
        Self {
            run,
            start: run.expected.puzzle().starts()[0] as usize,
            round,
            first_read: reads.first().map(|read| read.logged.step),
            cells_read: (0..run.expected.cells()).filter(is_read).count(),
        }
    }

    /// A marble cannot have moved before the program has read a height.
    fn moving(&self) -> Range<usize> {
        self.first_read.unwrap_or(self.round.start)..self.round.end
    }

    fn holds_start(&self, name: &str, indexing: Indexing) -> bool {
        let changes = self.run.changes(name, indexing);
        let step = step_that_makes(&changes, &self.run.expected.counts_at(0));
        step.is_some_and(|step| step < self.first_read.unwrap_or(self.round.end))
    }

    fn gains(&self, name: &str, indexing: Indexing) -> Vec<Change> {
        let mut gains = during(&self.run.changes(name, indexing), self.moving()).to_vec();
        gains.retain(Change::adds_marble);
        gains
    }

    fn gets_marble(&self, name: &str, indexing: Indexing) -> bool {
        let right = self.run.expected.next(self.start);
        self.gains(name, indexing).iter().any(|change| change.cell == right)
    }

    /// A list of the neighbours, or a grid of directions, gets far more than one marble could cause.
    fn is_like_marbles(&self, name: &str, indexing: Indexing) -> bool {
        let expected = &self.run.expected;
        let gains = self.gains(name, indexing);
        if indexing.is_list() {
            return gains.len() <= 1;
        }
        // The worst that a faulty program does is to send marbles from empty cells.
        let is_from_empty_cells = gains.len() > expected.cells() / 3
            && gains.iter().all(|gain| gain.gain() == 1)
            && gains.iter().any(|gain| gain.new.count() > 1);
        if is_from_empty_cells {
            return true;
        }
        // Rows that are one list get a whole column at once.
        gains.len() <= 2 * expected.board().rows && gains.iter().all(|gain| gain.new.count() <= 2)
    }

    /// Gives the array and the step.
    fn first_arrival(&self, arrays: &[UserArray]) -> Option<(usize, usize)> {
        let mut first: Option<(usize, usize)> = None;
        for (index, array) in arrays.iter().enumerate() {
            let mut gains = self.gains(&array.name, array.indexing);
            // Where no height is seen to be read, a marble that stays looks like a copy.
            gains.retain(|gain| self.first_read.is_some() || gain.cell != self.start);
            if let Some(gain) = gains.first()
                && first.is_none_or(|(_, step)| gain.write.step < step)
            {
                first = Some((index, gain.write.step));
            }
        }
        first
    }
}
