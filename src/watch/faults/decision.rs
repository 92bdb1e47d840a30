//! Goes from a wrong move back to the read of a height that decided it.

use crate::watch::evidence::{Evidence, Look};
use crate::watch::finding::{Cause, Finding, RunFault};
use crate::watch::log::Value;

/// A marble or a ball that did not go to its next cell.
pub struct WrongMove {
    pub from: usize,
    /// There is none if it was never put down.
    pub to: Option<usize>,
    /// This step stored the result.
    pub stored_at: Option<usize>,
    /// The move was over by this step.
    pub end: usize,
    /// These were made to choose it. They are empty if they cannot be told from others.
    pub looks: Vec<Look>,
}

impl WrongMove {
    pub fn finding(&self, evidence: &Evidence) -> Finding {
        let run = evidence.run;
        let (cause, look) = self.cause(evidence);
        let deciding_step = look.map(|look| look.read.step).or(self.stored_at);
        let fault = RunFault::Move {
            from: self.from,
            to: self.to,
            right: run.expected.next(self.from),
            cause,
            tried: tried(&self.looks, self.from),
            stored_by: self.stored_at.map(|step| run.line_at(step)),
        };
        let line = deciding_step.map(|step| run.line_at(step));
        Finding::at(deciding_step.unwrap_or(self.end), line, fault)
    }

    fn cause(&self, evidence: &Evidence) -> (Cause, Option<Look>) {
        let expected = &evidence.run.expected;
        let heights = &expected.board().heights;
        let is_balls = expected.puzzle().piles_up();
        let right = expected.next(self.from);
        let entry = |look: Look| {
            let log = &evidence.run.log;
            log.entry(&log.names[look.read.name], look.read.key)
        };

        let is_uphill = |to| to != self.from && expected.leads(to, self.from);
        if is_balls && self.looks.is_empty() && self.to.is_some_and(is_uphill) {
            return (Cause::Backwards, None);
        }
        if let Some(look) = self.find(|look| look.is_wrapped && Some(look.cell) == self.to) {
            return (Cause::Wrapped { entry: entry(look) }, Some(look));
        }
        let went_to_neighbour =
            self.to.is_some_and(|to| to != self.from && expected.is_near(self.from, to));
        let is_on_peak = !is_balls && heights[self.from] >= heights[right];
        if is_on_peak
            && !went_to_neighbour
            && let Some(look) = self.find(|look| look.cell == self.from)
        {
            return (Cause::OwnHeight { height: heights[self.from] }, Some(look));
        }
        let is_far = |look: &Look| !look.is_wrapped && !expected.is_near(self.from, look.cell);
        let far_and_chosen = self.find(|look| is_far(look) && Some(look.cell) == self.to);
        if let Some(look) = far_and_chosen.or(self.find(is_far)) {
            return (Cause::NoNeighbour { entry: entry(look) }, Some(look));
        }

        match self.find(|look| look.cell == right) {
            Some(at_right) => self.comparison(heights, at_right, is_balls),
            None => {
                match self.looks.iter().rfind(|look| look.cell != self.from).or(self.looks.last()) {
                    Some(&last) => {
                        (Cause::NeverRead { height: heights[right] }, Some(self.start_of(last)))
                    }
                    None => (Cause::Unseen, None),
                }
            }
        }
    }

    /// The right cell was read, so it lost a comparison.
    fn comparison(&self, heights: &[i32], at_right: Look, is_balls: bool) -> (Cause, Option<Look>) {
        let right = at_right.cell;
        let height = heights[right];
        let to = self.to.unwrap_or(self.from);
        let mut deciding = at_right;
        let mut kept_first = None;
        if to != self.from
            && let Some(&last) = self.looks.iter().rfind(|look| look.cell == to)
        {
            // A program may find the best height in one loop, and its cell in another.
            deciding = self.start_of(last);
            if let Some(at_chosen) = self.first_by_line(deciding.line, to)
                && let Some(at_right) = self.first_by_line(deciding.line, right)
            {
                kept_first = Some(at_chosen < at_right);
                deciding = self.looks[at_chosen.max(at_right)];
            }
        }
        let is_text = matches!(at_right.read.value, Value::Text(_));
        let is_less_as_text = heights[to].to_string() < height.to_string();
        let cause = if to != self.from && heights[to] == height {
            Cause::Tie { height, kept_first }
        } else if is_text && is_less_as_text == is_balls && heights[to] != height {
            Cause::AsText { chosen: heights[to], height }
        } else {
            Cause::PassedOver { height }
        };
        (cause, Some(deciding))
    }

    fn find(&self, test: impl Fn(&Look) -> bool) -> Option<Look> {
        self.looks.iter().copied().find(test)
    }

    /// A height is often read twice in a row: to compare it, and then to keep it. This finds the first.
    fn start_of(&self, look: Look) -> Look {
        let mut start = look;
        for &earlier in self.looks.iter().rev().skip_while(|it| it.read.step > look.read.step) {
            if earlier.cell == look.cell {
                start = earlier;
            } else if earlier.read.step < start.read.step {
                break;
            }
        }
        start
    }

    /// Gives the index of the first look at a cell by one line.
    fn first_by_line(&self, line: u32, cell: usize) -> Option<usize> {
        self.looks.iter().position(|look| look.line == line && look.cell == cell)
    }
}

/// Gives the cells that were read, other than `own`, in the order in which they were first read.
pub fn tried(looks: &[Look], own: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    for look in looks {
        if look.cell != own && !cells.contains(&look.cell) {
            cells.push(look.cell);
        }
    }
    cells
}
