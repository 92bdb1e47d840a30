//! Shows a known mistake beside the right movement, around a cell where the two part.

use serde::Serialize;
use tsify::Tsify;

use super::excerpt::square;
use crate::judge::mistakes::marbles::Game;
use crate::judge::mistakes::{Variant, balls};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// This shows the cell with its neighbours, and with theirs.
const EXCERPT_SIDE: usize = 5;

#[derive(Serialize, Tsify)]
pub struct Contrast {
    mistake: &'static str,
    /// For Marbles, this is the first tick on which the boards differ.
    tick: Option<u32>,
    /// These are the cells that are shown, row by row.
    cells: Vec<usize>,
    heights: Vec<i32>,
    right: Movement,
    wrong: Movement,
}

#[derive(Serialize, Tsify)]
pub struct Movement {
    /// Each move is `[from, to]`.
    moves: Vec<(u32, u32)>,
    /// This is what each cell holds afterwards.
    counts: Vec<u32>,
}

/// The two movements on the whole board, and the first cell at which they differ.
struct Parting {
    cell: usize,
    tick: Option<u32>,
    right: Movement,
    wrong: Movement,
}

impl Contrast {
    /// Returns `None` if the mistake makes no difference on this board.
    pub fn new(puzzle: &Puzzle, variant: Variant) -> Option<Self> {
        let parting = match puzzle.problem() {
            Problem::Balls => Parting::of_balls(puzzle, variant)?,
            Problem::Marbles => Parting::of_marbles(puzzle, variant)?,
        };
        let board = &puzzle.board;
        let cells: Vec<usize> =
            square(parting.cell, EXCERPT_SIDE, board.rows, board.cols).collect();
        Some(Self {
            mistake: variant.id(),
            tick: parting.tick,
            heights: cells.iter().map(|&cell| board.heights[cell]).collect(),
            right: parting.right.within(&cells),
            wrong: parting.wrong.within(&cells),
            cells,
        })
    }
}

impl Parting {
    fn of_balls(puzzle: &Puzzle, variant: Variant) -> Option<Self> {
        let right = balls::solve(puzzle, &[]);
        let wrong = balls::solve(puzzle, &[variant]);
        // A wrong move is the cause of the wrong counts, so it is shown if there is one.
        let wrong_move = first_difference(&right.next, &wrong.next);
        let cell = wrong_move.or_else(|| first_difference(&right.counts, &wrong.counts))?;
        let movement = |solution: balls::Solution| Movement {
            moves: (0..).zip(solution.next).collect(),
            counts: solution.counts,
        };
        Some(Self { cell, tick: None, right: movement(right), wrong: movement(wrong) })
    }

    fn of_marbles(puzzle: &Puzzle, variant: Variant) -> Option<Self> {
        let mut right = Game::new(puzzle, &[])?;
        let mut wrong = Game::new(puzzle, &[variant])?;
        let mut tick = 0;
        while right.board == wrong.board && right.is_running() {
            right.tick();
            wrong.tick();
            tick += 1;
        }
        let cell = first_difference(&right.board, &wrong.board)?;
        let movement = |game: Game| Movement { moves: game.moves, counts: game.board };
        Some(Self { cell, tick: Some(tick), right: movement(right), wrong: movement(wrong) })
    }
}

impl Movement {
    /// Keeps the counts of these cells, and the moves that start or end on them.
    fn within(mut self, cells: &[usize]) -> Self {
        let is_shown = |cell: u32| cells.contains(&(cell as usize));
        self.moves.retain(|&(from, to)| from != to && (is_shown(from) || is_shown(to)));
        self.counts = cells.iter().map(|&cell| self.counts[cell]).collect();
        self
    }
}

fn first_difference(one: &[u32], other: &[u32]) -> Option<usize> {
    one.iter().zip(other).position(|(one, other)| one != other)
}
