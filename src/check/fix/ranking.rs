//! Decides which edits are tried first, and which of them came nearest to a fix.

use super::Symptoms;
use super::boards::TestBoard;
use super::edits::Edit;
use super::runner::Answer;
use crate::check::rules::mistakes::{self, Mistake};

/// An edit that the symptoms point to is tried as if it came this many kinds earlier.
const HEAD_START: usize = 6;

pub fn sort_likeliest_first(edits: &mut [Edit], source: &str, symptoms: &Symptoms) {
    let line_of = |byte: usize| 1 + source[..byte].matches('\n').count() as u32;
    edits.sort_by_cached_key(|edit| {
        let mut lines = edit.splices.iter().map(|splice| line_of(splice.bytes.start));
        let is_likely = symptoms.likely_kinds.contains(&edit.kind)
            || lines.any(|line| symptoms.suspected_lines.contains(&line));
        edit.kind as usize + if is_likely { 0 } else { HEAD_START }
    });
}

pub fn is_same(answer: &Answer, values: &[u32]) -> bool {
    let values = values.iter().map(|&value| i64::from(value));
    answer.as_ref().is_some_and(|answer| answer.iter().copied().eq(values))
}

/// Measures how far a program is from being right, or from having just one known mistake. One with a
/// single mistake may still get most boards wrong, though it is only one edit from right.
pub struct Likeness {
    /// The outputs of the right program on the smoke tests, and then those of each mistake.
    outputs: Vec<Vec<Option<Vec<u32>>>>,
}

impl Likeness {
    pub fn new(smoke_tests: &[TestBoard]) -> Self {
        let outputs_with = |mistakes: &[&Mistake]| {
            smoke_tests.iter().map(|board| mistakes::output(mistakes, &board.puzzle)).collect()
        };
        let mut outputs = vec![outputs_with(&[])];
        for (_, mistake) in mistakes::all(smoke_tests[0].puzzle.problem()) {
            outputs.push(outputs_with(&[&mistake]));
        }
        Self { outputs }
    }

    pub fn distance<'a>(&self, answer_on: impl Fn(usize) -> Option<&'a Answer>) -> usize {
        let differences = |outputs: &Vec<Option<Vec<u32>>>| {
            let mut count = 0;
            for (board, output) in outputs.iter().enumerate() {
                let answer = answer_on(board).unwrap_or(&None);
                let is_alike = output.as_ref().map_or(answer.is_none(), |it| is_same(answer, it));
                count += usize::from(!is_alike);
            }
            count
        };
        let from_right = differences(&self.outputs[0]);
        let from_nearest = self.outputs.iter().map(differences).min().unwrap_or(from_right);
        from_right + 2 * from_nearest
    }
}
