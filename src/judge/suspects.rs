//! Which of the known mistakes a program may have.

use super::marking::Marking;
use super::mistakes::{self, Variant};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// The variants that no board has ruled out.
pub struct Suspects(Vec<Suspect>);

struct Suspect {
    /// One, or two together.
    variants: Vec<Variant>,
    has_given_wrong_output: bool,
}

impl Suspects {
    pub fn all(problem: Problem) -> Self {
        Self::of(Variant::all(problem).into_iter().map(|variant| vec![variant]))
    }

    /// Also the rarer variants, and every two mistakes together. Only many boards tell those apart.
    pub fn with_pairs(problem: Problem) -> Self {
        let mut all = Variant::all(problem);
        if let Some(at) = all.iter().position(|&variant| variant == Variant::StaysOnPeak) {
            all.insert(at + 1, Variant::StaysAboveAll);
        }
        let pairs = all.iter().enumerate().flat_map(|(at, &one)| {
            let others = all[at..].iter().filter(move |other| other.id() != one.id());
            others.map(move |&other| vec![one, other])
        });
        Self::of(all.iter().map(|&variant| vec![variant]).chain(pairs))
    }

    fn of(sets: impl Iterator<Item = Vec<Variant>>) -> Self {
        Self(sets.map(|variants| Suspect { variants, has_given_wrong_output: false }).collect())
    }

    /// Holds each against what the program printed, if it ran to its end.
    ///
    /// Where a variant has no result, a program with that mistake may do anything. So that board
    /// speaks neither for it nor against it.
    pub fn weigh(&mut self, puzzle: &Puzzle, printed: Option<&Marking>) {
        self.0.retain_mut(|suspect| {
            let Some(output) = mistakes::output(&suspect.variants, puzzle) else { return true };
            let Some(marking) = printed.filter(|marking| marking.gave(&output)) else {
                return false;
            };
            suspect.has_given_wrong_output |= marking.verdict.has_wrong_values();
            true
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One variant of each mistake that is left and has given one of the program's wrong outputs.
    pub fn named(&self) -> Vec<Variant> {
        let mut variants: Vec<_> = self.shown(1).map(|variants| variants[0]).collect();
        variants.dedup_by_key(|variant| variant.id());
        variants
    }

    /// Two mistakes that do so together, unless another two would do as well.
    pub fn named_pair(&self) -> Vec<Variant> {
        let Some(first) = self.shown(2).next() else { return Vec::new() };
        let is_only = self.shown(2).all(|other| mistakes::ids(other) == mistakes::ids(first));
        if is_only { first.to_vec() } else { Vec::new() }
    }

    fn shown(&self, count: usize) -> impl Iterator<Item = &[Variant]> {
        let shown = self.0.iter().filter(|suspect| suspect.has_given_wrong_output);
        shown.map(|suspect| &suspect.variants[..]).filter(move |variants| variants.len() == count)
    }
}
