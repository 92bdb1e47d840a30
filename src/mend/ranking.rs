//! Decides which edits are tried first, and which of them came nearest to a mend.

use super::Symptoms;
use super::boards::TestBoard;
use super::edits::{Edit, EditKind};
use super::lab::{Answer, lines_named};
use crate::judge::mistakes::{self, Variant};

/// An edit that the symptoms point to is tried as if it came this many kinds earlier.
const HEAD_START: usize = 6;

/// Returns the `count` items with the least keys, in order. Of equal ones, the earlier comes first.
pub fn least<Item>(items: Vec<Item>, count: usize, key: impl Fn(&Item) -> usize) -> Vec<Item> {
    // Only numbers are sorted, because the code of each further kind of sort would weigh on the page.
    let mut order: Vec<(usize, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<Item>> = items.into_iter().map(Some).collect();
    order.iter().take(count).filter_map(|&(_, index)| items[index].take()).collect()
}

pub fn likeliest_first(edits: Vec<Edit>, source: &str, symptoms: &Symptoms) -> Vec<Edit> {
    let lines = [symptoms.lines.clone(), lines_named(&symptoms.errors)].concat();
    least(edits, usize::MAX, |edit| {
        let line_of = |byte: usize| 1 + source[..byte].matches('\n').count() as u32;
        let is_on_suspect_line =
            edit.splices.iter().any(|splice| lines.contains(&line_of(splice.bytes.start)));
        let fits_mistake = symptoms.mistakes.iter().any(|&mistake| may_mend(edit.kind, mistake));
        edit.kind as usize + if is_on_suspect_line || fits_mistake { 0 } else { HEAD_START }
    })
}

fn may_mend(kind: EditKind, mistake: Variant) -> bool {
    use EditKind::*;
    let kinds: &[EditKind] = match mistake {
        Variant::TieOrder(_) => &[Directions, Boundary],
        Variant::StaysOnPeak | Variant::StaysAboveAll => &[FreshBest, DropCondition],
        Variant::Merges => &[Assignment],
        Variant::ZeroBased => &[Origin],
        Variant::OneTick => &[NewStep, Move],
        Variant::FourNeighbours => &[Directions, Number],
        Variant::InPlace { .. } => &[Making, Reset],
        Variant::FirstSmaller(_) | Variant::KeepsPassing | Variant::UnionBySize { .. } => &[],
    };
    kinds.contains(&kind)
}

pub fn is_same(answer: &Answer, values: &[u32]) -> bool {
    let values = values.iter().map(|&value| i64::from(value));
    answer.as_ref().is_some_and(|answer| answer.iter().copied().eq(values))
}

/// Measures how far a program is from being right, or from having just one known mistake. One with a
/// single mistake may still get most boards wrong, though it is only one edit from right.
pub struct Likeness {
    /// These are the outputs of the right program on the screen, and then those of each mistake.
    outputs: Vec<Vec<Option<Vec<u32>>>>,
}

impl Likeness {
    pub fn new(screen: &[TestBoard]) -> Self {
        let outputs_with = |variants: &[Variant]| {
            screen.iter().map(|board| mistakes::output(variants, &board.puzzle)).collect()
        };
        let mut outputs = vec![outputs_with(&[])];
        for variant in Variant::all_with_rarer(screen[0].puzzle.problem()) {
            outputs.push(outputs_with(&[variant]));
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
