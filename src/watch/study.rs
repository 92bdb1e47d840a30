//! Finds what a program's arrays are, by their shape and content.
//!
//! The smallest failing board tells little: on 2 × 2, four directions look like a flat array, and
//! two positions like a grid. So the program is first traced on a board made for telling them apart.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Change, Code, Layout, Table, during, replay};
use super::log::{Kind, Log, Step, Value};
use super::truth::Truth;
use crate::model::options::Problem;
use crate::trace::recording::memory::Role;

/// A recording has room for 64 arrays.
const MOST_ARRAYS: usize = 24;

pub fn probe(problem: Problem) -> &'static str {
    match problem {
        // A root in each corner, and no height that could be an index or a count.
        Problem::Balls => {
            "5 7\n140 152 171 183 166 131 120\n158 163 177 190 174 149 137\n\
             181 186 194 198 188 179 168\n127 143 161 176 184 156 145\n112 118 135 165 172 133 104\n"
        }
        // No other loop is likely to go round 11 times. Marbles collide and marbles survive, and
        // all stay on the board if they are counted from 0.
        Problem::Marbles => {
            "5 8 11\n91 83 41 77 95\n52 44 47 58 66\n63 49 88 43 54\n72 55 79 46 85\n97 61 42 68 93\n\
             1 1\n1 4\n2 3\n2 4\n3 1\n3 2\n4 2\n4 4\n"
        }
    }
}

#[derive(Clone)]
pub struct Reading {
    pub name: String,
    pub layout: Layout,
    pub role: Role,
    /// How its values name cells, if they do.
    pub code: Code,
    /// What all its entries are filled with at first.
    pub blank: Value,
    /// Each cell is its own parent at first, so that says nothing yet.
    pub starts_as_own: bool,
    /// Each cell is given its ball at first.
    pub starts_with_ones: bool,
    /// The lines that copy the marbles of the tick before into it.
    pub copying_lines: Vec<u32>,
    /// The higher, the more it tells.
    worth: f64,
}

#[derive(Default)]
pub struct Study {
    /// The most telling first.
    pub readings: Vec<Reading>,
    /// The line that runs once, at the start, in each tick.
    pub tick_line: Option<u32>,
    /// The name of the array that holds the marbles between ticks.
    pub marbles: Option<String>,
}

impl Reading {
    pub fn plain(name: &str, layout: Layout, role: Role) -> Self {
        Self {
            name: name.into(),
            layout,
            role,
            code: Code::PLAIN,
            blank: Value::Absent,
            starts_as_own: false,
            starts_with_ones: false,
            copying_lines: Vec::new(),
            worth: 0.0,
        }
    }

    pub fn is_heights(&self) -> bool {
        self.worth < 0.5 && self.role == Role::Numbers
    }

    /// The cell that a change points at.
    pub fn target(&self, change: &Change, truth: &Truth) -> Option<usize> {
        let is_filling = change.old == Value::Absent && change.new == self.blank;
        self.code.cell(change.new, truth.board()).filter(|_| !is_filling)
    }
}

impl Study {
    pub fn new(truth: &Truth, log: &Log) -> Self {
        let steps = log.steps();
        let is_marbles = !truth.piles_up();
        let tick_line = is_marbles.then(|| tick_line(&steps, truth)).flatten();
        let first_tick = steps.iter().position(|step| Some(step.line) == tick_line);
        let tables = Table::all_in(log, steps.len());
        let read = tables.iter().zip(&log.names).filter_map(|(table, name)| {
            let lists = Code::all().take(3).map(Layout::Positions).filter(|_| is_marbles);
            let readings =
                table.layouts(truth.board()).into_iter().chain(lists).filter_map(|layout| {
                    let changes = table.changes(layout, truth.board());
                    let (mut reading, fit) = read(name, layout, &changes, truth, log)?;
                    reading.worth += changes.len() as f64 * 1e-9;
                    Some((fit + 0.05 * table.share_inside(layout, truth.board()), reading, changes))
                });
            readings.reduce(|best, other| if other.0 > best.0 { other } else { best })
        });
        let mut read: Vec<_> = read.map(|(_, reading, changes)| (reading, changes)).collect();
        read.sort_by(|one, other| other.0.worth.total_cmp(&one.0.worth));
        read.truncate(MOST_ARRAYS);

        let starts = truth.counts_at(0);
        let mut marbles = (None, 0.0);
        for (reading, changes) in
            read.iter_mut().filter(|it| is_marbles && it.0.role == Role::Counts)
        {
            let ticking = during(changes, first_tick.unwrap_or(0)..usize::MAX).len();
            let (before, after) = changes.split_at(changes.len() - ticking);
            let mut fit = likeness(&replay(before, truth.cells(), |_, _| {}), &starts);
            replay(changes, truth.cells(), |Change { write, .. }, counts| {
                if counts == starts && Some(write.step) >= first_tick {
                    reading.copying_lines.push(steps[write.step].line);
                    fit += f64::from(first_tick.is_none());
                }
            });
            fit += f64::from(!after.is_empty() && before.iter().any(|change| change.gain() > 0));
            if fit > marbles.1 {
                marbles = (Some(reading.name.clone()), fit);
            }
        }
        Self { readings: read.into_iter().map(|it| it.0).collect(), tick_line, marbles: marbles.0 }
    }
}

/// The first line that ran once for each tick, or else once too often.
fn tick_line(steps: &[Step], truth: &Truth) -> Option<u32> {
    let lines =
        || steps.iter().skip(1).filter(|step| step.kind == Kind::Line).map(|step| step.line);
    let mut runs = BTreeMap::new();
    lines().for_each(|line| *runs.entry(line).or_insert(0) += 1);
    let ticks = truth.simulation.last_tick();
    [ticks, ticks + 1].into_iter().find_map(|wanted| lines().find(|line| runs[line] == wanted))
}

/// The likeliest meaning of these changes, and how well it fits, up to about 1.
fn read(
    name: &str,
    layout: Layout,
    changes: &[Change],
    truth: &Truth,
    log: &Log,
) -> Option<(Reading, f64)> {
    let counts_fit = match truth.simulation.puzzle.problem() {
        Problem::Balls => fit_as_balls(changes, truth, log),
        Problem::Marbles => fit_as_marbles(layout, changes, truth),
    };
    let reading = |role, worth| Reading { worth, ..Reading::plain(name, layout, role) };
    if let Layout::Positions(_) = layout {
        return (counts_fit > 0.0).then(|| (reading(Role::Counts, 3.0 + counts_fit), counts_fit));
    }
    let is_height = |it: &Change| it.new == Value::Number(truth.board().heights[it.cell]);
    if is_true_of_most_cells(changes, truth, is_height) {
        return Some((reading(Role::Numbers, 0.0), 1.1));
    }

    let filling = changes.first()?.new;
    let is_filled = |change: &Change| change.old == Value::Absent && change.new == filling;
    let is_blank = is_true_of_most_cells(changes, truth, is_filled);
    let blank = if is_blank { filling } else { Value::Absent };
    let as_parents = Code::all().map(|code| {
        let reading = Reading { code, blank, ..reading(Role::Parents, 5.0) };
        (fit_as_parents(&reading, changes, truth), reading)
    });
    let (fit, mut parents) =
        as_parents.reduce(|best, other| if other.0 > best.0 { other } else { best })?;
    let is_own = |change: &Change| parents.target(change, truth) == Some(change.cell);
    parents.starts_as_own = is_true_of_most_cells(changes, truth, is_own);

    parents.starts_with_ones = is_true_of_most_cells(changes, truth, |it| it.new.count() == 1);

    let is_flag = |change: &Change| matches!(change.new, Value::Absent | Value::Number(0 | 1));
    let (role, worth, fit) = match () {
        _ if counts_fit > 0.0 && counts_fit >= fit => (Role::Counts, 3.0 + counts_fit, counts_fit),
        _ if fit > 0.45 => (Role::Parents, 5.0, fit),
        _ if changes.iter().all(is_flag) => (Role::Flags, 2.0, 0.3),
        _ => (Role::Numbers, 1.0, 0.1),
    };
    Some((Reading { role, worth, ..parents }, fit))
}

fn is_true_of_most_cells(
    changes: &[Change],
    truth: &Truth,
    test: impl Fn(&Change) -> bool,
) -> bool {
    let mut has_held = vec![false; truth.cells()];
    changes.iter().for_each(|change| has_held[change.cell] |= test(change));
    10 * has_held.iter().filter(|&&has| has).count() >= 9 * truth.cells()
}

/// A faulty program's links are not all right, but they lead nearby or downhill.
fn fit_as_parents(reading: &Reading, changes: &[Change], truth: &Truth) -> f64 {
    let (puzzle, roots) = (&truth.simulation.puzzle, truth.simulation.roots());
    let (mut fits, mut targets) = (vec![None; truth.cells()], BTreeSet::new());
    for change @ &Change { cell, new, .. } in changes {
        let fit = match reading.target(change, truth) {
            Some(target) if target == cell => continue,
            None if new == reading.blank || new.count() <= 0 => continue,
            Some(target) if truth.leads(cell, target) => 1.0,
            Some(target) if puzzle.neighbours(cell).any(|near| near == target) => 0.8,
            Some(target) if roots[cell] == roots[target] => 0.5,
            Some(target) if puzzle.board.heights[target] < puzzle.board.heights[cell] => 0.3,
            _ => 0.0,
        };
        if fits[cell].is_none() {
            fits[cell] = Some(fit);
            targets.extend(reading.target(change, truth));
        }
    }
    let linked = fits.iter().flatten().count().max(truth.cells() / 3).max(1);
    let fit = fits.iter().flatten().sum::<f64>() / linked as f64;
    // Paths join. A list of all cells, in some order, names each once.
    let is_one_to_one = targets.len() >= truth.cells() * 2 / 3;
    if is_one_to_one && fit < 0.95 { 0.0 } else { fit }
}

fn fit_as_balls(changes: &[Change], truth: &Truth, log: &Log) -> f64 {
    let (last, right) = (replay(changes, truth.cells(), |_, _| {}), truth.final_counts());
    let is_whole = last.iter().map(|&count| i64::from(count)).sum::<i64>() == last.len() as i64;
    match () {
        _ if changes.iter().any(|change| matches!(change.new, Value::Pair(..))) => 0.0,
        _ if truth.prints(&log.output, &last) => 1.05,
        _ if last.iter().zip(&right).all(|(own, &right)| right == 0 || *own == right) => 0.9,
        _ if is_whole && last.iter().any(|&count| count > 1) => 0.8,
        _ => 0.0,
    }
}

fn fit_as_marbles(layout: Layout, changes: &[Change], truth: &Truth) -> f64 {
    let starts = truth.counts_at(0);
    let (moved, most) = (truth.moved(&starts), starts.iter().sum::<i32>());
    let (mut fit, mut is_sparse) = (0.0_f64, true);
    replay(changes, truth.cells(), |_, counts| {
        is_sparse &= counts.iter().all(|count| (0..=most).contains(count))
            && counts.iter().sum::<i32>() <= most + most / 2;
        fit = fit.max(likeness(counts, &starts)).max(likeness(counts, &moved));
    });
    // Any short list of numbers could be positions, so it takes more to believe it.
    let least = if let Layout::Positions(_) = layout { 0.55 } else { 0.0 };
    if is_sparse && fit > least { 0.5 + fit / 2.0 } else { 0.0 }
}

/// From 0, with no marble in common, to 1.
fn likeness(one: &[i32], other: &[i32]) -> f64 {
    let pairs = || one.iter().zip(other).map(|(&one, &other)| (f64::from(one), f64::from(other)));
    let shared: f64 = pairs().map(|(one, other)| one.min(other)).sum();
    2.0 * shared / pairs().map(|(one, other)| one + other).sum::<f64>().max(1.0)
}
