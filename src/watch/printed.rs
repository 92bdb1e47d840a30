//! The board-sized grids in what a program printed, as a log, held against the right ticks.

use super::blame::{Blame, Misstep};
use super::log::{Ending, Log};
use super::truth::Truth;

/// Of all grids together.
const MOST_VALUES: usize = 1_000_000;

pub struct Grids {
    pub log: Log,
    /// The step that begins each tick.
    pub ticks: Vec<usize>,
    pub first_wrong: Option<Blame>,
}

pub fn grids(truth: &Truth, output: Vec<u8>) -> Grids {
    let mut found = grids_in(&output, truth.board().cols, truth.cells());
    found.retain(|(grid, _)| *grid != truth.board().heights || *grid == truth.counts_at(0));
    let is_whole = found.len() * truth.cells() <= MOST_VALUES;
    found.truncate(MOST_VALUES / truth.cells());
    let (mut ticks, mut first_wrong) = against_ticks(truth, &found);
    if truth.piles_up() && ticks.is_empty() {
        // They are no ticks, but something on the way to the answer.
        first_wrong = Some(Blame::at(found.len(), Misstep::Output));
    } else if let Some(Blame { step, .. }) = first_wrong {
        ticks.extend(step..=found.len());
    }
    let is_wrong = truth.mark(&output).verdict.has_wrong_values();
    let first_wrong = first_wrong.or(Some(Blame::at(found.len() + 1, Misstep::Output)));

    let ending = if is_whole { Ending::Finished } else { Ending::Capped };
    let (words, texts) = (Vec::new(), Vec::new());
    let mut log = Log { words, names: vec![String::new()], texts, output, ending };
    found.iter().for_each(|(grid, end)| log.add_grid(grid, truth.board().cols, *end));
    Grids { log, ticks, first_wrong: first_wrong.filter(|_| is_wrong && is_whole) }
}

/// A grid may show the next tick, before or after its collisions, or the last one again.
fn against_ticks(truth: &Truth, grids: &[(Vec<i32>, usize)]) -> (Vec<usize>, Option<Blame>) {
    let last_tick = truth.simulation.last_tick();
    let may_repeat = grids.len() > last_tick as usize + 1;
    let (mut ticks, mut shown) = (Vec::new(), None);
    for ((grid, _), step) in grids.iter().zip(1..) {
        let tick = ticks.len() as u32;
        let now = truth.counts_at(tick);
        let is_next = *grid == truth.counts_at(tick + 1) || *grid == truth.moved(&now);
        let is_now = *grid == now && (may_repeat || shown != Some(grid));
        if is_next && tick < last_tick && !(is_now && shown != Some(grid)) {
            ticks.push(step);
        } else if !is_now && (tick < last_tick || *grid != now) {
            let fault = Misstep::Grid { tick: last_tick.min(tick + 1) };
            return (ticks, Some(Blame::at(step, fault)));
        }
        shown = Some(grid);
    }
    (ticks, None)
}

/// Each with the length of the output up to its end.
fn grids_in(output: &[u8], cols: usize, cells: usize) -> Vec<(Vec<i32>, usize)> {
    let (mut grids, mut grid, mut end) = (Vec::new(), Vec::new(), 0);
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        match numbers_in(&String::from_utf8_lossy(line), cols) {
            Some(row) if row.len() == cols => grid.extend(row),
            Some(all) if all.len() == cells => grid = all,
            _ => grid.clear(),
        }
        if grid.len() == cells {
            grids.push((std::mem::take(&mut grid), end));
        }
    }
    grids
}

/// With or without a label, brackets, commas or, for digits, spaces.
fn numbers_in(line: &str, cols: usize) -> Option<Vec<i32>> {
    let values = line.rsplit([':', '=']).next()?.trim();
    if cols > 2 && values.len() == cols && values.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(values.bytes().map(|digit| i32::from(digit - b'0')).collect());
    }
    let words = values.split(|char: char| char.is_whitespace() || "[](){},|".contains(char));
    let number = |word: &str| word.parse().or(word.to_lowercase().parse::<bool>().map(i32::from));
    words.filter(|word| !word.is_empty()).map(|word| number(word).ok()).collect()
}
