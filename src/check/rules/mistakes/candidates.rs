//! Narrows down which of the known mistakes a program may have.

use super::Solver;
use crate::check::judge::marking::Marking;
use crate::check::judge::{Judge, suite};
use crate::check::rules::Rule;
use crate::generate::{Recipe, Shape};
use crate::messages::Message;
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};

const CONFIRMING_SIDE: u32 = 7;

/// The mistakes that no board has ruled out.
pub struct Candidates(Vec<Candidate>);

/// One mistake, or two that act together.
struct Candidate {
    ids: Vec<&'static str>,
    rules: Vec<&'static Rule>,
    solver: Solver,
    /// It has matched a wrong output. To match only right ones is no evidence for a mistake.
    explains_a_failure: bool,
}

/// The mistakes that give what the program printed, on every board.
#[derive(Default)]
pub struct Identified {
    pub ids: Vec<&'static str>,
    pub rules: Vec<&'static Rule>,
    /// None does so alone, so these are two that do so together.
    are_together: bool,
}

/// A mistake can match by chance on a few small boards, so it must also match on larger ones.
pub async fn identify(judge: &Judge<'_>) -> Identified {
    for board in confirming_boards(judge.problem) {
        if judge.candidates.borrow().0.is_empty() {
            break;
        }
        judge.run(board).await;
    }
    judge.candidates.borrow().identified()
}

impl Candidates {
    pub fn alone_and_in_pairs(problem: Problem) -> Self {
        let all = super::all(problem);
        let mut candidates = Self::alone(problem);
        for (index, (rule, one)) in all.iter().enumerate() {
            for (other_rule, other) in all[index + 1..].iter().filter(|(_, it)| it.id != one.id) {
                candidates.0.push(Candidate {
                    ids: vec![one.id, other.id],
                    rules: vec![rule, other_rule],
                    solver: Solver::with(&[one, other]),
                    explains_a_failure: false,
                });
            }
        }
        candidates
    }

    /// Lists the mistakes that give exactly this one output, if it is wrong.
    pub fn giving(puzzle: &Puzzle, marking: &Marking) -> Vec<&'static str> {
        if !marking.mark.has_wrong_values() {
            return Vec::new();
        }
        let mut candidates = Self::alone(puzzle.problem());
        candidates.narrow(puzzle, Some(marking));
        candidates.identified().ids
    }

    /// Drops those that would not have given this answer. A run that did not finish has no answer.
    pub fn narrow(&mut self, puzzle: &Puzzle, answer: Option<&Marking>) {
        self.0.retain_mut(|candidate| {
            // A program with this mistake may do anything here, so the board proves nothing.
            let Some(values) = candidate.solver.output(puzzle) else { return true };
            let Some(answer) = answer else { return false };
            candidate.explains_a_failure |= answer.mark.has_wrong_values();
            answer.gave(&values)
        });
    }

    fn alone(problem: Problem) -> Self {
        let mut candidates = Vec::new();
        for (rule, mistake) in super::all(problem) {
            candidates.push(Candidate {
                ids: vec![mistake.id],
                rules: vec![rule],
                solver: Solver::with(&[&mistake]),
                explains_a_failure: false,
            });
        }
        Self(candidates)
    }

    fn identified(&self) -> Identified {
        let explaining = self.0.iter().filter(|candidate| candidate.explains_a_failure);
        let (singles, pairs): (Vec<_>, Vec<_>) = explaining.partition(|it| it.ids.len() == 1);
        let mut found = Identified::default();
        for single in singles {
            if !found.ids.contains(&single.ids[0]) {
                found.ids.extend(&single.ids);
                found.rules.extend(&single.rules);
            }
        }
        // Two are named together only if no other two would do as well.
        if let Some(first) = pairs.first().filter(|_| found.ids.is_empty())
            && pairs.iter().all(|pair| pair.ids == first.ids)
        {
            let (ids, rules) = (first.ids.clone(), first.rules.clone());
            return Identified { ids, rules, are_together: true };
        }
        found
    }
}

impl Identified {
    /// Only the likeness of the outputs was seen, and each sentence says so.
    pub fn messages(&self) -> Vec<Message> {
        let about = |id: &str| Message::new(&format!("mistake.{id}"));
        if self.are_together {
            let both = Message::new("judged.together").with("first", about(self.ids[0]));
            return vec![both.with("second", about(self.ids[1]))];
        }
        self.ids.iter().map(|id| Message::new("judged.alike").with("mistake", about(id))).collect()
    }
}

/// An answer of Balls has a number for every cell. That of Marbles is one number, so it takes more boards.
fn confirming_boards(problem: Problem) -> Vec<Puzzle> {
    let side = u64::from(CONFIRMING_SIDE);
    if problem == Problem::Balls {
        let random = Recipe::new(Shape::Random, side, side + 1);
        return (0..5).map(|seed| suite::made(Recipe { seed, ..random })).collect();
    }
    let mut boards = Vec::new();
    for seed in 0..16 {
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
