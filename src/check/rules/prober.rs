//! Runs the boards that the rules ask about. Each is run only once, so a rule may ask as often as it likes.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Rule, Sighting, Status};
use crate::check::judge::marking::Marking;
use crate::check::judge::suite::LONGEST_SMALL_SIDE;
use crate::check::judge::trial::Trial;
use crate::check::judge::{Failure, Judge};
use crate::check::report::Verdict;
use crate::messages::Message;
use crate::model::puzzle::Puzzle;

pub struct Prober<'a> {
    judge: &'a Judge<'a>,
    failure: Option<&'a Failure>,
    trials: RefCell<Vec<Rc<Trial>>>,
    statuses: RefCell<Vec<(&'static str, Status)>>,
}

impl<'a> Prober<'a> {
    pub fn new(judge: &'a Judge<'a>, failure: Option<&'a Failure>) -> Self {
        Self { judge, failure, trials: RefCell::default(), statuses: RefCell::default() }
    }

    pub async fn status_of(&self, rule: &'static Rule) -> Status {
        if let Some((_, status)) = self.statuses.borrow().iter().find(|(id, _)| *id == rule.id) {
            return status.clone();
        }
        let status = (rule.probe)(self).await;
        self.statuses.borrow_mut().push((rule.id, status.clone()));
        status
    }

    /// A rule calls this for each rule that it relies on. No two may rely on each other.
    pub async fn keeps(&self, rule: &'static Rule) -> bool {
        self.status_of(rule).await == Status::Kept
    }

    pub async fn breaks(&self, rule: &'static Rule) -> bool {
        self.status_of(rule).await.is_broken()
    }

    /// Blames the program if a board is wrong though its control is right. `code` names the sentence.
    pub async fn compare(&self, code: &str, board: &Puzzle, control: &Puzzle) -> Status {
        if self.is_right(board).await {
            Status::Kept
        } else if self.is_wrong(board).await && self.is_right(control).await {
            self.broken(code, board).await
        } else {
            Status::Unknown
        }
    }

    pub async fn broken(&self, code: &str, board: &Puzzle) -> Status {
        let has_crashed = self.trial(board).await.is_some_and(|it| it.verdict == Verdict::Crashed);
        Status::Broken(Sighting { message: Message::new(code), board: board.clone(), has_crashed })
    }

    /// There is none unless the program printed the right number of values.
    pub async fn answer(&self, board: &Puzzle) -> Option<Marking> {
        self.trial(board).await?.answer.clone().filter(Marking::has_all_values)
    }

    pub async fn is_right(&self, board: &Puzzle) -> bool {
        self.answer(board).await.is_some_and(|marking| marking.gave(&marking.expected))
    }

    /// A board that was never answered is neither right nor wrong.
    pub async fn is_wrong(&self, board: &Puzzle) -> bool {
        self.trial(board).await.is_some() && !self.is_right(board).await
    }

    /// Probes stop short of the full size, so there the failed test is the evidence.
    pub fn or_failed_large_test(&self, status: Status) -> Status {
        let Some(Failure { recipe, smallest, .. }) = self.failure else { return status };
        let board = &smallest.puzzle.board;
        // A shape is tried only after every small test has been passed.
        let fails_only_when_large =
            recipe.is_some() && board.rows.max(board.cols) > LONGEST_SMALL_SIDE;
        if status.is_broken() || !fails_only_when_large {
            return status;
        }
        Status::Broken(Sighting {
            message: Message::new("rule.largest-size.large-board"),
            board: smallest.puzzle.clone(),
            has_crashed: smallest.verdict == Verdict::Crashed,
        })
    }

    /// A run that was stopped is no evidence either way. After one, no new board is run.
    async fn trial(&self, board: &Puzzle) -> Option<Rc<Trial>> {
        if let Some(trial) = self.trials.borrow().iter().find(|trial| trial.puzzle == *board) {
            return Some(Rc::clone(trial)).filter(|trial| !trial.was_stopped());
        }
        if self.trials.borrow().last().is_some_and(|trial| trial.was_stopped()) {
            return None;
        }
        let trial = Rc::new(self.judge.run(board.clone()).await);
        self.trials.borrow_mut().push(Rc::clone(&trial));
        Some(trial).filter(|trial| !trial.was_stopped())
    }
}
