//! Settles where a Marbles program keeps its marbles, from runs with one marble and one tick.

use std::ops::Range;

use super::rounds::TickLoop;
use super::{Array, Study, likeliest};
use crate::trace::recording::memory::Role;
use crate::watch::boards::LONE_CONTROLS;
use crate::watch::evidence::looks_at;
use crate::watch::layout::Layout;
use crate::watch::run::TracedRun;
use crate::watch::table::{Change, counts_before, during, step_that_makes};

/// Arrays are named by their index in the study.
#[derive(Clone, Default)]
pub struct Habits {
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
    pub looks_everywhere: bool,
}

/// Even a faulty choice for one marble reads the heights of no more cells than this.
const MOST_CELLS_OF_A_CHOICE: usize = 12;

impl Habits {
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
    /// This is the round's first step that reads a height.
    first_look: Option<usize>,
    cells_looked_at: usize,
}

pub fn settle(study: &mut Study, runs: &[TracedRun], heights: Option<&Array>) {
    study.marbles.tick_loop = TickLoop::find(runs);
    let mut controls = Vec::new();
    for run in runs.iter().take(LONE_CONTROLS) {
        controls.push(Control::new(run, &study.marbles, heights));
    }
    study.marbles.looks_everywhere =
        controls.iter().any(|control| control.cells_looked_at > MOST_CELLS_OF_A_CHOICE);
    let mut names = runs[0].log.names.clone();
    names.retain(|name| heights.is_none_or(|heights| heights.name != *name));

    for name in &names {
        let holds_start = |&layout: &Layout| controls.iter().all(|it| it.holds_start(name, layout));
        if let Some(layout) = layouts_of(name, &runs[0]).into_iter().find(holds_start)
            && study.has_room()
        {
            study.arrays.push(Array::new(name, layout, Role::Counts));
        }
    }
    study.marbles.board =
        (0..study.arrays.len()).find(|&it| is_board(&study.arrays[it], &controls));

    let mut grids = study.arrays.iter().chain(heights).map(|array| array.layout);
    let usual_layout = grids.find(|layout| !layout.is_list());
    for name in &names {
        if !study.has(name)
            && study.has_room()
            && let Some(layout) = layout_for_moved_marbles(name, &controls, usual_layout)
        {
            study.arrays.push(Array::new(name, layout, Role::Counts));
        }
    }
    settle_lines(study, &controls);
}

fn layouts_of(name: &str, run: &TracedRun) -> Vec<Layout> {
    let Some(number) = run.number_of(name) else { return Vec::new() };
    let mut layouts = run.tables[number].layouts(run.expected.board());
    layouts.extend(Layout::LISTS);
    layouts
}

/// The input's list of positions holds the start too, but no tick changes it.
fn is_board(array: &Array, controls: &[Control]) -> bool {
    let mut is_ever_right = false;
    let mut is_what_is_counted = true;
    let mut has_changed = false;
    for control in controls {
        let run = control.run;
        let changes = run.changes(&array.name, array.layout);
        let held = counts_before(&changes, control.round.end, run.expected.cells());
        let total = held.iter().fold(0_i32, |total, &count| total.saturating_add(count));
        is_ever_right |= held == run.expected.final_counts();
        is_what_is_counted &= run.has_printed(&[total]);
        has_changed |= !during(&changes, control.moving()).is_empty();
    }
    is_ever_right || (is_what_is_counted && has_changed)
}

/// A faulty program does not always move its marble rightly, so the tests go from strict to loose.
fn layout_for_moved_marbles(
    name: &str,
    controls: &[Control],
    usual_layout: Option<Layout>,
) -> Option<Layout> {
    let mut layouts = layouts_of(name, controls[0].run);
    layouts.retain(|&layout| controls.iter().all(|control| control.is_like_marbles(name, layout)));
    let times_right = |layout| controls.iter().filter(|it| it.gets_marble(name, layout)).count();
    if let Some(&layout) = layouts.iter().find(|&&layout| times_right(layout) == controls.len()) {
        return Some(layout);
    }
    let gets_any = |layout| controls.iter().any(|it| !it.gains(name, layout).is_empty());
    let mut grids = layouts.clone();
    grids.retain(|&layout| !layout.is_list() && gets_any(layout));
    let list = layouts.into_iter().find(|&layout| layout.is_list() && times_right(layout) > 0);
    // Any list of small numbers could be positions, so it must have been right at least once.
    likeliest(&grids, usual_layout).or(list)
}

fn settle_lines(study: &mut Study, controls: &[Control]) {
    let habits = &mut study.marbles;
    for control in controls {
        let Some((array, step)) = control.first_arrival(&study.arrays) else { continue };
        if *habits.arrivals.get_or_insert(array) == array {
            habits.arrival_lines.push(control.run.line_at(step));
        }
    }
    for control in controls {
        for array in &study.arrays {
            for change in control.run.changes(&array.name, array.layout) {
                let line = control.run.line_at(change.write.step);
                if change.adds_marble() && !habits.arrival_lines.contains(&line) {
                    habits.copying_lines.push(line);
                }
            }
        }
    }
}

impl<'a> Control<'a> {
    fn new(run: &'a TracedRun, habits: &Habits, heights: Option<&Array>) -> Self {
        let end = run.steps.len();
        let round = habits.rounds(run).into_iter().next().unwrap_or(end..end);
        let mut looks = Vec::new();
        if let Some(heights) = heights {
            looks = looks_at(run, &heights.name, heights.layout, round.clone());
        }
        let is_looked_at = |&cell: &usize| looks.iter().any(|look| look.cell == cell);
        Self {
            run,
            start: run.expected.puzzle().starts()[0] as usize,
            round,
            first_look: looks.first().map(|look| look.read.step),
            cells_looked_at: (0..run.expected.cells()).filter(is_looked_at).count(),
        }
    }

    /// A marble cannot have moved before the program has read a height.
    fn moving(&self) -> Range<usize> {
        self.first_look.unwrap_or(self.round.start)..self.round.end
    }

    fn holds_start(&self, name: &str, layout: Layout) -> bool {
        let changes = self.run.changes(name, layout);
        let step = step_that_makes(&changes, &self.run.expected.counts_at(0));
        step.is_some_and(|step| step < self.first_look.unwrap_or(self.round.end))
    }

    fn gains(&self, name: &str, layout: Layout) -> Vec<Change> {
        let mut gains = during(&self.run.changes(name, layout), self.moving()).to_vec();
        gains.retain(Change::adds_marble);
        gains
    }

    fn gets_marble(&self, name: &str, layout: Layout) -> bool {
        let right = self.run.expected.next(self.start);
        self.gains(name, layout).iter().any(|change| change.cell == right)
    }

    /// A list of the neighbours, or a grid of directions, gets far more than one marble could cause.
    fn is_like_marbles(&self, name: &str, layout: Layout) -> bool {
        let expected = &self.run.expected;
        let gains = self.gains(name, layout);
        if layout.is_list() {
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
    fn first_arrival(&self, arrays: &[Array]) -> Option<(usize, usize)> {
        let mut first: Option<(usize, usize)> = None;
        for (index, array) in arrays.iter().enumerate() {
            let mut gains = self.gains(&array.name, array.layout);
            // Where no height is seen to be read, a marble that stays looks like a copy.
            gains.retain(|gain| self.first_look.is_some() || gain.cell != self.start);
            if let Some(gain) = gains.first()
                && first.is_none_or(|(_, step)| gain.write.step < step)
            {
                first = Some((index, gain.write.step));
            }
        }
        first
    }
}
