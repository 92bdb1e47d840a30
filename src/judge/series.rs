//! Boards on which the known mistakes differ from the answer and from each other. A Marbles answer
//! is one number, which a mistake can match by chance, so those are chosen with care.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::mistakes::{self, Variant};
use super::suite;
use crate::engine::answer;
use crate::generate::{Dice, Recipe, Shape};
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

/// A user may paste an output for each board by hand, so there are few.
const LENGTH: usize = 5;
/// The Marbles boards are chosen from this many random ones.
const POOL_SIZE: u64 = 150;

pub fn boards(problem: Problem) -> Vec<Puzzle> {
    // The page asks for the boards on every keystroke, so they are chosen only once.
    static MARBLES: LazyLock<Vec<Puzzle>> = LazyLock::new(choose_marbles_boards);
    match problem {
        Problem::Balls => (0..LENGTH as u64).map(random_balls_board).collect(),
        Problem::Marbles => MARBLES.clone(),
    }
}

/// A board with what each solver prints on it. The first solver is the right one, and the others
/// are the variants.
struct Solved {
    puzzle: Puzzle,
    answers: Vec<u32>,
}

/// Chooses greedily. Each board is the one that tells the most solvers apart, together with those
/// before it. Of equally good boards, it is the one on which the most variants are wrong.
fn choose_marbles_boards() -> Vec<Puzzle> {
    let mut pool: Vec<Solved> = (0..POOL_SIZE).map(random_marbles_board).map(Solved::new).collect();
    let mut chosen = Vec::new();
    while chosen.len() < LENGTH {
        let score = |board: &Solved| (solvers_told_apart(&chosen, board), board.wrong_count());
        let best = (0..pool.len()).max_by_key(|&index| score(&pool[index])).unwrap_or(0);
        chosen.push(pool.swap_remove(best));
    }
    chosen.into_iter().map(|board| board.puzzle).collect()
}

fn solvers_told_apart(chosen: &[Solved], added: &Solved) -> usize {
    let mut patterns = BTreeSet::new();
    for solver in 0..added.answers.len() {
        let boards = chosen.iter().chain([added]);
        let pattern: Vec<u32> = boards.map(|board| board.answers[solver]).collect();
        patterns.insert(pattern);
    }
    patterns.len()
}

impl Solved {
    fn new(puzzle: Puzzle) -> Self {
        let mut answers = answer::values(puzzle.clone());
        for variant in Variant::all(Problem::Marbles) {
            let output = mistakes::output(&[variant], &puzzle);
            answers.extend(output.expect("every variant has a result on the pool's boards"));
        }
        Self { puzzle, answers }
    }

    fn wrong_count(&self) -> usize {
        self.answers.iter().filter(|&&answer| answer != self.answers[0]).count()
    }
}

fn random_balls_board(seed: u64) -> Puzzle {
    suite::made(Recipe { seed, ..Recipe::new(Shape::Random, 7, 8) })
}

fn random_marbles_board(seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let side = 5 + dice.below(2);
    // With so few heights there are many ties.
    let heights = (0..side * side).map(|_| 1 + dice.below(4) as i32).collect();
    // No marble starts in the last row or column, so that `zero-based` has a result.
    let mut starts = Vec::new();
    for row in 0..side - 1 {
        for col in 0..side - 1 {
            starts.push((row * side + col) as u32);
        }
    }
    dice.shuffle(&mut starts);
    starts.truncate(8 + dice.below(5));
    starts.sort_unstable();
    let ticks = 2 + dice.below(3) as u32;
    Puzzle {
        board: Board { rows: side, cols: side, heights },
        rules: Rules::Marbles { starts, ticks },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_tells_every_variant_from_every_other_and_from_the_answer() {
        let boards = boards(Problem::Marbles);
        let variants = Variant::all(Problem::Marbles);
        let pattern = |variant: &Variant| {
            boards.iter().map(|board| mistakes::output(&[*variant], board).unwrap()).collect()
        };
        let mut patterns: BTreeSet<Vec<_>> = variants.iter().map(pattern).collect();
        patterns.insert(boards.iter().cloned().map(answer::values).collect());
        assert_eq!(patterns.len(), variants.len() + 1);
    }
}
