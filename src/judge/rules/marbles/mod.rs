//! The experiments of Marbles. The answer is one number, so a move shows only in whether two marbles
//! meet. Marbles climb, keep off the edges and meet no tie, unless that is what is tested.

mod boards;
mod choosing;
mod limits;
mod meeting;
mod ticks;
mod together;

use super::runs::Runs;
use super::{Fault, Findings, Rule, RuleStatus};
use crate::model::puzzle::Puzzle;

pub fn examine(runs: &Runs, findings: &mut Findings) {
    let Some(left) = meeting::examine(runs, findings) else { return };
    let pairs = Pairs { runs, left_after_meeting: left };
    let together = together::one_move_each(&pairs);
    if together == RuleStatus::Unknown {
        // The marbles go astray in some way that could upset any other board.
        return;
    }
    findings.set(Rule::Together, together);
    // Its marbles move against a scan's order, so that none of them moves twice.
    findings.set(Rule::AlwaysMoves, choosing::always_moves(&pairs));
    if !findings.keeps(Rule::Together) {
        return;
    }
    if findings.keeps(Rule::AlwaysMoves) {
        findings.set(Rule::Together, together::swapping(&pairs));
    }
    findings.set(Rule::PicksBest, choosing::picks_best(&pairs));
    if !findings.keeps(Rule::PicksBest) {
        return;
    }
    findings.set(Rule::Ties, choosing::ties(&pairs));
    findings.set(Rule::Edges, choosing::edges(&pairs));
    findings.set(Rule::EveryTick, ticks::every_tick(&pairs));
    if findings.keeps(Rule::TwoVanish) {
        findings.set(Rule::ThreeVanish, meeting::crowds(runs));
        if findings.keeps(Rule::EveryTick) {
            findings.set(Rule::TwoVanish, ticks::nothing_remains(runs));
        }
    }
    if findings.keeps_all_but(Rule::LargestSize) {
        findings.set(Rule::LargestSize, limits::largest_size(runs));
    }
}

/// Reads boards of two marbles, for a program whose marbles have been seen to meet.
struct Pairs<'a> {
    runs: &'a Runs<'a>,
    /// The program prints this after two marbles meet. It should be 0, but any number but 2 will do.
    left_after_meeting: i64,
}

impl Pairs<'_> {
    fn have_met(&self, board: &Puzzle) -> bool {
        count(self.runs, board) == Some(self.left_after_meeting)
    }

    fn are_apart(&self, board: &Puzzle) -> bool {
        count(self.runs, board) == Some(2)
    }

    /// Blames the fault if the marbles should meet on both boards, and do so only on the control.
    fn compare(&self, fault: Fault, board: &Puzzle, control: &Puzzle) -> RuleStatus {
        if self.have_met(board) {
            RuleStatus::Kept
        } else if self.runs.is_wrong(board) && self.have_met(control) {
            self.runs.broken(fault, board)
        } else {
            RuleStatus::Unknown
        }
    }
}

/// Returns the number that the program printed, if it printed one.
fn count(runs: &Runs, board: &Puzzle) -> Option<i64> {
    runs.answer(board).map(|marking| marking.given[0])
}
