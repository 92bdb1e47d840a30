//! The mistakes that real solutions make. Each replaces one step of a right solver, so what a program
//! with that mistake would print is known for any board. The rules' files list them.

pub mod balls;
mod candidates;
pub mod marbles;

use super::Rule;
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};
use balls::BallsSolver;
pub use candidates::{Candidates, Identified, identify};
use marbles::MarblesSolver;

/// A mistake that depends on an order is listed once for each order, with one id.
pub struct Mistake {
    /// It is public. Its sentence is `mistake.ID`.
    pub id: &'static str,
    change: Box<dyn Fn(&mut Solver)>,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub balls: BallsSolver,
    pub marbles: MarblesSolver,
}

impl Mistake {
    pub fn new(id: &'static str, change: impl Fn(&mut Solver) + 'static) -> Self {
        Self { id, change: Box::new(change) }
    }
}

impl Solver {
    /// With no mistake, it is right.
    pub fn with(mistakes: &[&Mistake]) -> Self {
        let mut solver = Self { balls: BallsSolver::RIGHT, marbles: MarblesSolver::RIGHT };
        for mistake in mistakes {
            (mistake.change)(&mut solver);
        }
        solver
    }

    /// There is none if such a program may do anything on this board, or would take too long.
    pub fn output(&self, puzzle: &Puzzle) -> Option<Vec<u32>> {
        match puzzle.rules {
            Rules::Balls { .. } => Some(self.balls.solve(puzzle)),
            Rules::Marbles { ticks, .. } => Some(vec![self.marbles.solve(puzzle, ticks)?]),
        }
    }
}

pub fn output(mistakes: &[&Mistake], puzzle: &Puzzle) -> Option<Vec<u32>> {
    Solver::with(mistakes).output(puzzle)
}

/// Lists every known mistake of a problem, with the rule that it breaks.
pub fn all(problem: Problem) -> Vec<(&'static Rule, Mistake)> {
    let mut all = Vec::new();
    for &rule in super::all(problem) {
        all.extend((rule.mistakes)().into_iter().map(|mistake| (rule, mistake)));
    }
    all
}

/// Lists the 24 orders of the numbers from 0 to 3. The rising one comes first.
pub fn orders_of_four() -> Vec<[usize; 4]> {
    let mut orders = Vec::new();
    for number in 0..4 * 4 * 4 * 4 {
        let digits = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
        if (0..4).all(|digit| digits.contains(&digit)) {
            orders.push(digits);
        }
    }
    orders
}
