//! Goes from a wrong move back to the read of a height that decided it.

use crate::check::locate::evidence::{Evidence, HeightRead};
use crate::check::locate::log::Value;
use crate::check::locate::wrong_step::{Arrows, WrongStep};
use crate::messages::Message;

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
    pub reads: Vec<HeightRead>,
}

impl WrongMove {
    pub fn wrong_step(&self, evidence: &Evidence) -> WrongStep {
        let run = evidence.run;
        let (cause, read) = self.cause(evidence);
        let deciding_step = read.map(|read| read.logged.step).or(self.stored_at);
        let line = deciding_step.map(|step| run.line_at(step));
        let right = run.expected.next(self.from);
        let cause = cause.with_text("line", line.unwrap_or_default());
        let piece = if run.expected.puzzle().piles_up() { "move.ball" } else { "move.marble" };
        let went = match self.to {
            Some(to) => self.way(evidence, to, "move.went", "move.stayed"),
            None => Message::new("move.lost"),
        };
        let message = Message::new("step.move")
            .with("piece", Message::new(piece))
            .with("from", evidence.cell_name(self.from))
            .with("went", went)
            .with("must", self.way(evidence, right, "move.mustGo", "move.mustStay"))
            .with("cause", cause.with("right", evidence.cell_name(right)));
        let tried = tried(&self.reads, self.from);
        let arrows =
            Arrows { from: self.from, to: self.to, right: Some(right), around: None, tried };
        WrongStep::at(deciding_step.unwrap_or(self.end), line, message).with_arrows(arrows)
    }

    /// Names a move by its direction if it has one, and else by its cell.
    fn way(&self, evidence: &Evidence, to: usize, if_moving: &str, if_staying: &str) -> Message {
        let cols = evidence.run.expected.board().cols as isize;
        let (from, target) = (self.from as isize, to as isize);
        let code = match (target / cols - from / cols, target % cols - from % cols) {
            (0, 0) => return Message::new(if_staying),
            (-1, 0) => "move.up",
            (1, 0) => "move.down",
            (0, -1) => "move.left",
            (0, 1) => "move.right",
            _ => "move.to",
        };
        Message::new(if_moving)
            .with("where", Message::new(code).with("cell", evidence.cell_name(to)))
    }

    /// Says what the program's reads of the heights show, and which of them decided the move.
    fn cause(&self, evidence: &Evidence) -> (Message, Option<HeightRead>) {
        let expected = &evidence.run.expected;
        let heights = &expected.board().heights;
        let is_balls = expected.puzzle().piles_up();
        let right = expected.next(self.from);
        let entry = |read: HeightRead| {
            let log = &evidence.run.log;
            log.entry(&log.names[read.logged.name], read.logged.key)
        };

        let is_uphill = |to| to != self.from && expected.leads(to, self.from);
        if is_balls && self.reads.is_empty() && self.to.is_some_and(is_uphill) {
            return (Message::new("cause.backwards"), None);
        }
        if let Some(read) = self.find(|read| read.is_wrapped && Some(read.cell) == self.to) {
            return (Message::new("cause.wrapped").with("entry", entry(read)), Some(read));
        }
        let went_to_neighbour =
            self.to.is_some_and(|to| to != self.from && expected.is_near(self.from, to));
        let is_on_peak = !is_balls && heights[self.from] >= heights[right];
        if is_on_peak
            && !went_to_neighbour
            && let Some(read) = self.find(|read| read.cell == self.from)
        {
            return (
                Message::new("cause.ownHeight").with_text("height", heights[self.from]),
                Some(read),
            );
        }
        let is_far =
            |read: &HeightRead| !read.is_wrapped && !expected.is_near(self.from, read.cell);
        let far_and_chosen = self.find(|read| is_far(read) && Some(read.cell) == self.to);
        if let Some(read) = far_and_chosen.or(self.find(is_far)) {
            return (Message::new("cause.noNeighbour").with("entry", entry(read)), Some(read));
        }

        if let Some(at_right) = self.find(|read| read.cell == right) {
            return self.comparison(heights, at_right, is_balls);
        }
        let at_other_cell = self.reads.iter().rfind(|read| read.cell != self.from);
        if let Some(&last) = at_other_cell.or(self.reads.last()) {
            let cause = Message::new("cause.neverRead").with_text("height", heights[right]);
            return (cause, Some(self.start_of(last)));
        }
        (Message::new(if self.stored_at.is_some() { "cause.stored" } else { "cause.unseen" }), None)
    }

    /// The right cell was read, so it lost a comparison.
    fn comparison(
        &self,
        heights: &[i32],
        at_right: HeightRead,
        is_balls: bool,
    ) -> (Message, Option<HeightRead>) {
        let right = at_right.cell;
        let height = heights[right];
        let to = self.to.unwrap_or(self.from);
        let mut deciding = at_right;
        let mut if_tied = "cause.tie";
        if to != self.from
            && let Some(&last) = self.reads.iter().rfind(|read| read.cell == to)
        {
            // A program may find the best height in one loop, and its cell in another.
            deciding = self.start_of(last);
            if let Some(at_chosen) = self.first_by_line(deciding.line, to)
                && let Some(at_right) = self.first_by_line(deciding.line, right)
            {
                if_tied = if at_chosen < at_right { "cause.tieFirst" } else { "cause.tieLast" };
                deciding = self.reads[at_chosen.max(at_right)];
            }
        }
        let is_text = matches!(at_right.logged.value, Value::Text(_));
        let is_less_as_text = heights[to].to_string() < height.to_string();
        let code = if to != self.from && heights[to] == height {
            if_tied
        } else if is_text && is_less_as_text == is_balls && heights[to] != height {
            "cause.asText"
        } else {
            "cause.passedOver"
        };
        let cause = Message::new(code).with_text("height", height).with_text("chosen", heights[to]);
        (cause, Some(deciding))
    }

    fn find(&self, test: impl Fn(&HeightRead) -> bool) -> Option<HeightRead> {
        self.reads.iter().copied().find(test)
    }

    /// A height is often read twice in a row: to compare it, and then to keep it. This finds the first.
    fn start_of(&self, read: HeightRead) -> HeightRead {
        let mut start = read;
        for &earlier in self.reads.iter().rev().skip_while(|it| it.logged.step > read.logged.step) {
            if earlier.cell == read.cell {
                start = earlier;
            } else if earlier.logged.step < start.logged.step {
                break;
            }
        }
        start
    }

    /// Gives the index of the first read of a cell by one line.
    fn first_by_line(&self, line: u32, cell: usize) -> Option<usize> {
        self.reads.iter().position(|read| read.line == line && read.cell == cell)
    }
}

/// Gives the cells that were read, other than `own`, in the order in which they were first read.
pub fn tried(reads: &[HeightRead], own: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    for read in reads {
        if read.cell != own && !cells.contains(&read.cell) {
            cells.push(read.cell);
        }
    }
    cells
}
