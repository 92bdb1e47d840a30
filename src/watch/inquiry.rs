//! Traces a program on the controls, and then on one question after another until a fault shows.
//! Like the judge it does no I/O: its driver traces the program on each board that it asks for.

use super::evidence::Evidence;
use super::log::{Ending, Log};
use super::run::TracedRun;
use super::study::Study;
use super::{boards, faults};
use crate::judge::dialogue::{Asker, Dialogue};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// The answer to a board is its log. A program that brings its interpreter down leaves none.
pub type Inquiry = Dialogue<Puzzle, Option<Log>, Conclusion>;

pub struct Conclusion {
    pub study: Study,
    /// This is the first board on which a fault was seen.
    pub board: Option<Puzzle>,
}

/// Without `seeks_fault`, it only studies the program's arrays.
pub fn start(problem: Problem, seeks_fault: bool) -> Inquiry {
    Dialogue::start(move |asker| inquire(asker, problem, seeks_fault))
}

async fn inquire(
    asker: Asker<Puzzle, Option<Log>>,
    problem: Problem,
    seeks_fault: bool,
) -> Conclusion {
    let mut controls = Vec::new();
    let mut has_answered_all = true;
    for puzzle in boards::controls(problem) {
        let log = asker.ask(puzzle.clone()).await;
        // A program that never ends would make each further board a long wait.
        has_answered_all = log.as_ref().is_some_and(|log| log.ending != Ending::Capped);
        controls.extend(log.map(|log| TracedRun::new(puzzle, log)));
        if !has_answered_all {
            break;
        }
    }
    let study = Study::new(&controls);
    let mut board = None;
    // The controls of Balls are too large to show a fault well.
    if seeks_fault && has_answered_all && problem == Problem::Marbles {
        board = first_board_with_fault(&asker, &controls, &study).await;
    }
    Conclusion { study, board }
}

async fn first_board_with_fault(
    asker: &Asker<Puzzle, Option<Log>>,
    controls: &[TracedRun],
    study: &Study,
) -> Option<Puzzle> {
    // The simplest boards come first, since they show a fault most plainly.
    let (lone, longer) = controls.split_at(boards::LONE_CONTROLS);
    if let Some(run) = lone.iter().find(|run| shows_fault(run, study)) {
        return Some(run.expected.puzzle().clone());
    }
    for puzzle in boards::questions(Problem::Marbles) {
        let log = asker.ask(puzzle.clone()).await?;
        if log.ending == Ending::Capped {
            return None;
        }
        if shows_fault(&TracedRun::new(puzzle.clone(), log), study) {
            return Some(puzzle);
        }
    }
    let run = longer.iter().find(|run| shows_fault(run, study))?;
    Some(run.expected.puzzle().clone())
}

fn shows_fault(run: &TracedRun, study: &Study) -> bool {
    faults::first(&Evidence::new(run, study)).is_some()
}
