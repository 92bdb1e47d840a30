//! Boards on which the known mistakes differ from the answer and from each other. A Marbles answer
//! is one number, which a mistake can match by chance, so those are chosen with care.

use std::sync::LazyLock;

use super::mistakes::{self, Variant};
use super::suite;
use crate::engine::answer;
use crate::generate::{Dice, Recipe, Shape};
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

const LENGTH: usize = 5;
const CANDIDATES: u64 = 150;

pub fn boards(problem: Problem) -> Vec<Puzzle> {
    // Chosen once: the page asks for them on every keystroke.
    static MARBLES: LazyLock<Vec<Puzzle>> = LazyLock::new(choose);
    let random = |seed| suite::made(Recipe { seed, ..Recipe::new(Shape::Random, 7, 8) });
    match problem {
        Problem::Balls => (0..LENGTH as u64).map(random).collect(),
        Problem::Marbles => MARBLES.clone(),
    }
}

/// Greedy: each board is the one that tells the most variants apart, and then the one on which the
/// most of them are wrong.
fn choose() -> Vec<Puzzle> {
    let variants = Variant::all(Problem::Marbles);
    let with_answers = |puzzle: Puzzle| {
        let mut answers = vec![answer::values(puzzle.clone())];
        answers.extend(
            variants
                .iter()
                .map(|&variant| mistakes::output(&[variant], &puzzle).unwrap_or_default()),
        );
        (puzzle, answers.concat())
    };
    let mut candidates: Vec<_> = (0..CANDIDATES).map(candidate).map(with_answers).collect();
    let mut patterns = vec![Vec::new(); 1 + variants.len()];
    let mut chosen = Vec::new();
    while chosen.len() < LENGTH {
        let score = |&at: &usize| {
            let answers = &candidates[at].1;
            let pattern = |at: usize| (answers[at], &patterns[at]);
            let is_new = |&at: &usize| (0..at).all(|earlier| pattern(earlier) != pattern(at));
            let distinct = (0..patterns.len()).filter(is_new).count();
            (distinct, answers.iter().filter(|&&answer| answer != answers[0]).count())
        };
        let best = (0..candidates.len()).max_by_key(score).unwrap_or(0);
        let (puzzle, answers) = candidates.swap_remove(best);
        patterns.iter_mut().zip(answers).for_each(|(pattern, answer)| pattern.push(answer));
        chosen.push(puzzle);
    }
    chosen
}

/// Few heights, for ties. No marble is in the last row or column, so `zero-based` has a result.
fn candidate(seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let side = 5 + dice.below(2);
    let heights = (0..side * side).map(|_| 1 + dice.below(4) as i32).collect();
    let inner = (0..side * (side - 1)).filter(|cell| cell % side < side - 1);
    let mut starts: Vec<u32> = inner.map(|cell| cell as u32).collect();
    dice.shuffle(&mut starts);
    starts.truncate(8 + dice.below(5));
    starts.sort_unstable();
    let rules = Rules::Marbles { starts, ticks: 2 + dice.below(3) as u32 };
    Puzzle { board: Board { rows: side, cols: side, heights }, rules }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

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
