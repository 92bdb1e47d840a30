//! After a failure: finds a smaller board that fails in the same way, within a budget.

use std::time::{Duration, Instant};

use super::{Judge, Outcome, Trial};
use crate::cli::{Failure, suite};
use crate::model::limits::JUDGE_MARBLES_SIDES;
use crate::model::puzzle::{Board, Puzzle, Rules};
use crate::{Problem, Recipe};

const MOST_RUNS: usize = 300;
/// No run starts after this. One that is under way still gets the time limit.
const MOST_TIME: Duration = Duration::from_secs(25);

struct Search<'a> {
    judge: &'a mut Judge,
    smallest: Trial,
    last_run: usize,
    started: Instant,
}

pub fn investigate(
    judge: &mut Judge,
    failure: Trial,
    recipe: Option<Recipe>,
) -> Result<Trial, Failure> {
    judge.progress.set_message("looking for a smaller board that fails");
    let (problem, last_run) = (failure.puzzle.problem(), judge.runs + MOST_RUNS);
    let mut search = Search { judge, smallest: failure, last_run, started: Instant::now() };

    // A mistake is named only after the boards that tell the mistakes apart have had their say.
    for puzzle in suite::telling_boards(problem) {
        if !search.judge.suspects.is_empty() {
            search.judge.attempt(puzzle)?;
        }
    }
    if let Some(recipe) = recipe {
        search.bisect(recipe)?;
    }
    // Cutting up a shape would lose what the report says about it.
    if recipe.is_none() || search.smallest.outcome == Outcome::Wrong {
        search.shrink()?;
    }
    Ok(search.smallest)
}

impl Search<'_> {
    fn has_budget(&self) -> bool {
        self.judge.runs < self.last_run && self.started.elapsed() < MOST_TIME
    }

    /// Keeps the board if it fails as the first one did.
    fn still_fails(&mut self, puzzle: Puzzle) -> Result<bool, Failure> {
        let trial = self.judge.attempt(puzzle)?;
        let is_same = trial.outcome == self.smallest.outcome
            && trial.verdict.reason() == self.smallest.verdict.reason();
        if is_same {
            self.smallest = trial;
        }
        Ok(is_same)
    }

    /// The same shape at smaller sizes.
    fn bisect(&mut self, recipe: Recipe) -> Result<(), Failure> {
        let (mut passes, mut fails) = (1, recipe.rows);
        while passes + 1 < fails && self.has_budget() {
            let side = passes.midpoint(fails);
            let marbles = recipe.marbles.map(|count| count.min(side * side));
            let puzzle = suite::made(Recipe { rows: side, cols: side, marbles, ..recipe });
            *if self.still_fails(puzzle)? { &mut fails } else { &mut passes } = side;
        }
        Ok(())
    }

    fn shrink(&mut self) -> Result<(), Failure> {
        'smaller: loop {
            for candidate in simpler(&self.smallest.puzzle.clone()) {
                if self.has_budget() && self.still_fails(candidate)? {
                    continue 'smaller;
                }
            }
            return Ok(());
        }
    }
}

/// Legal boards that are one step simpler, boldest first.
fn simpler(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let Board { rows, cols, .. } = puzzle.board;
    let mut crops = Vec::new();
    for cut in halves(rows.max(cols)) {
        let (fewer_rows, fewer_cols) = (rows.saturating_sub(cut), cols.saturating_sub(cut));
        if puzzle.problem() == Problem::Balls {
            crops.extend([(0, 0, fewer_rows, cols), (0, 0, rows, fewer_cols)]);
            crops.extend([(cut, 0, fewer_rows, cols), (0, cut, rows, fewer_cols)]);
        } else if JUDGE_MARBLES_SIDES.contains(&fewer_rows) {
            let corners = [(0, 0), (cut, cut), (0, cut), (cut, 0)];
            crops.extend(corners.map(|(top, left)| (top, left, fewer_rows, fewer_cols)));
        }
    }
    let mut rules = Vec::new();
    if let Rules::Marbles { starts, ticks } = &puzzle.rules {
        let with = |starts: Vec<u32>, ticks| Rules::Marbles { starts, ticks };
        rules.extend(halves(*ticks as usize).map(|cut| with(starts.clone(), ticks - cut as u32)));
        for cut in halves(starts.len()) {
            let without =
                |at: usize| [&starts[..at], &starts[starts.len().min(at + cut)..]].concat();
            rules.extend((0..starts.len()).step_by(cut).map(|at| with(without(at), *ticks)));
        }
    }
    let cropped =
        crops.into_iter().filter_map(|(top, left, rows, cols)| crop(puzzle, top, left, rows, cols));
    let with_rules = rules.into_iter().map(|rules| Puzzle { board: puzzle.board.clone(), rules });
    cropped.chain(with_rules).chain(Some(renumbered(puzzle)).filter(|ranked| ranked != puzzle))
}

/// Half of `amount`, a quarter, and so on down to 1.
fn halves(amount: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(amount / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}

/// `None` if no cell or no marble would be left.
fn crop(puzzle: &Puzzle, top: usize, left: usize, rows: usize, cols: usize) -> Option<Puzzle> {
    let old_cols = puzzle.board.cols;
    let cells: Vec<usize> =
        (0..rows * cols).map(|cell| (top + cell / cols) * old_cols + left + cell % cols).collect();
    let heights = cells.iter().map(|&cell| puzzle.board.heights[cell]).collect();
    let mut rules = puzzle.rules.clone();
    if let Rules::Marbles { starts, .. } = &mut rules {
        *starts = starts
            .iter()
            .filter_map(|&start| Some(cells.binary_search(&(start as usize)).ok()? as u32))
            .collect();
        starts.first()?;
    }
    (!cells.is_empty()).then_some(Puzzle { board: Board { rows, cols, heights }, rules })
}

/// The same order of heights, with the smallest numbers.
fn renumbered(puzzle: &Puzzle) -> Puzzle {
    let mut levels = puzzle.board.heights.clone();
    levels.sort_unstable();
    levels.dedup();
    let mut ranked = puzzle.clone();
    for height in &mut ranked.board.heights {
        *height = 1 + levels.partition_point(|level| level < height) as i32;
    }
    ranked
}
