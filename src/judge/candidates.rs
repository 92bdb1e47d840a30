//! Narrows down which of the known mistakes a program may have.

use super::marking::Marking;
use super::mistakes::{self, Variant};
use super::suite;
use crate::generate::{Recipe, Shape};
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};

const CONFIRMING_BOARDS: u64 = 16;
const CONFIRMING_SIDE: u32 = 7;

/// The variants that no board has ruled out.
pub struct Candidates(Vec<Candidate>);

struct Candidate {
    /// This holds one variant, or two that act together.
    variants: Vec<Variant>,
    /// It has matched a wrong output. To match only right ones is no evidence for a mistake.
    explains_a_failure: bool,
}

impl Candidates {
    /// Starts with each common variant on its own.
    pub fn singles(problem: Problem) -> Self {
        let variants = Variant::all(problem);
        Self(variants.into_iter().map(|variant| Candidate::new(vec![variant])).collect())
    }

    /// Also has the rarer variants, and every two mistakes together. Only many boards tell those apart.
    pub fn with_pairs(problem: Problem) -> Self {
        let variants = Variant::all_with_rarer(problem);
        let mut candidates = Vec::new();
        for &variant in &variants {
            candidates.push(Candidate::new(vec![variant]));
        }
        for pair in mistakes::pairs(&variants) {
            candidates.push(Candidate::new(pair.into()));
        }
        Self(candidates)
    }

    /// Returns one variant of each mistake that gives exactly this one output, if that is wrong.
    pub fn matching(puzzle: &Puzzle, marking: &Marking) -> Vec<Variant> {
        if !marking.verdict.has_wrong_values() {
            return Vec::new();
        }
        let mut candidates = Self::singles(puzzle.problem());
        candidates.narrow(puzzle, Some(marking));
        candidates.named()
    }

    /// Drops those that would not have given this answer. A run that did not finish has no answer.
    pub fn narrow(&mut self, puzzle: &Puzzle, answer: Option<&Marking>) {
        for mut candidate in std::mem::take(&mut self.0) {
            let Some(values) = mistakes::output(&candidate.variants, puzzle) else {
                // A program with this mistake may do anything here, so the board proves nothing.
                self.0.push(candidate);
                continue;
            };
            if let Some(answer) = answer
                && answer.gave(&values)
            {
                candidate.explains_a_failure |= answer.verdict.has_wrong_values();
                self.0.push(candidate);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn explain_a_failure(&self) -> bool {
        self.explanations().next().is_some()
    }

    /// Returns one variant of each mistake that explains the program on its own.
    pub fn named(&self) -> Vec<Variant> {
        let mut named = Vec::new();
        for variants in self.explanations() {
            if let [variant] = variants {
                named.push(*variant);
            }
        }
        named.dedup_by_key(|variant| variant.id());
        named
    }

    /// Returns two mistakes that explain the program together, unless another two would do as well.
    pub fn named_pair(&self) -> Vec<Variant> {
        let mut pairs = self.explanations().filter(|variants| variants.len() == 2);
        let Some(first) = pairs.next() else { return Vec::new() };
        let is_the_only = pairs.all(|other| mistakes::ids(other) == mistakes::ids(first));
        if is_the_only { first.to_vec() } else { Vec::new() }
    }

    fn explanations(&self) -> impl Iterator<Item = &[Variant]> {
        let explaining = self.0.iter().filter(|candidate| candidate.explains_a_failure);
        explaining.map(|candidate| candidate.variants.as_slice())
    }
}

/// A mistake must also match on these before the judge names it. An answer of Marbles is one small
/// number, which matches by chance on small boards. An answer of Balls has a number for every cell.
pub fn confirming_boards(problem: Problem) -> Vec<Puzzle> {
    let mut boards = Vec::new();
    if problem == Problem::Balls {
        return boards;
    }
    let side = u64::from(CONFIRMING_SIDE);
    for seed in 0..CONFIRMING_BOARDS {
        let shape = if seed % 2 == 0 { Shape::Plateaus } else { Shape::Random };
        let marbles = Some(side * side / 2);
        let ticks = Some(1 + seed / 4);
        let recipe = Recipe { problem, seed, marbles, ticks, ..Recipe::new(shape, side, side) };
        let mut board = suite::made(recipe);
        if let Rules::Marbles { starts, .. } = &mut board.rules {
            // In the last row or column, a marble that is counted from 0 would be off the board.
            let last = CONFIRMING_SIDE - 1;
            starts.retain(|start| start / CONFIRMING_SIDE < last && start % CONFIRMING_SIDE < last);
        }
        boards.push(board);
    }
    boards
}

impl Candidate {
    fn new(variants: Vec<Variant>) -> Self {
        Self { variants, explains_a_failure: false }
    }
}
