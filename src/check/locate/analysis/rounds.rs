//! Finds a Marbles program's loop over the ticks: the lines that run more often when `t` is larger.

use std::ops::Range;

use crate::check::locate::boards::{THREE_TICKS, TWO_TICKS, TWO_TICKS_TWO_MARBLES};
use crate::check::locate::log::StepKind;
use crate::check::locate::run::TracedRun;

/// A loop that only tests whether to stop runs fewer of its lines than this.
const LINES_OF_A_ROUND: usize = 3;

#[derive(Clone)]
pub struct TickLoop {
    /// The first line that runs more often for one more tick.
    pub line: u32,
    /// It runs twice if the loop and its body are on one line.
    runs_per_round: usize,
    /// The other lines that run more often.
    body: Vec<u32>,
    /// The program takes one marble through all the ticks, and then the next.
    pub is_per_marble: bool,
}

impl TickLoop {
    pub fn find(controls: &[TracedRun]) -> Option<Self> {
        let shorter = controls.get(TWO_TICKS)?;
        let longer = controls.get(THREE_TICKS)?;
        let with_two_marbles = controls.get(TWO_TICKS_TWO_MARBLES)?;
        if !shorter.has_finished() || !longer.has_finished() {
            return None;
        }
        let mut body = longer.lines();
        body.retain(|&line| longer.runs_of(line).len() > shorter.runs_of(line).len());
        let begins_rounds = |&line: &u32| starts_in_loop(line, &body, longer);
        let line = body.iter().copied().find(begins_rounds).or(body.first().copied())?;
        body.retain(|&other| other != line);
        let runs_per_round = longer.runs_of(line).len() - shorter.runs_of(line).len();
        let is_per_marble = with_two_marbles.runs_of(line).len() != shorter.runs_of(line).len();
        Some(Self { line, runs_per_round, body, is_per_marble })
    }

    /// Gives the steps of each round.
    pub fn rounds(&self, run: &TracedRun) -> Vec<Range<usize>> {
        let starts: Vec<usize> =
            run.runs_of(self.line).into_iter().step_by(self.runs_per_round).collect();
        let mut rounds = Vec::new();
        for pair in starts.windows(2) {
            rounds.push(pair[0]..pair[1]);
        }
        // A loop's head mostly runs once more, to find that it is done.
        if let Some(&last) = starts.last()
            && self.runs_body(run, last)
        {
            rounds.push(last..run.steps.len());
        }
        rounds
    }

    fn runs_body(&self, run: &TracedRun, start: usize) -> bool {
        let steps = &run.steps[start..];
        let has_run = |&&line: &&u32| steps.iter().any(|step| step.line == line);
        self.body.iter().filter(has_run).count() >= LINES_OF_A_ROUND.min(self.body.len())
    }
}

/// A function that makes an empty board runs in each tick, and also once before the input is read.
fn starts_in_loop(line: u32, growing_lines: &[u32], run: &TracedRun) -> bool {
    let [first, second, ..] = run.runs_of(line)[..] else { return false };
    let mut lines_between =
        run.steps[first..second].iter().filter(|step| step.kind == StepKind::Line);
    lines_between.all(|step| growing_lines.contains(&step.line))
}
