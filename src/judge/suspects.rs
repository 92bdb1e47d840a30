//! Which of the known mistakes a program may have.

use super::marking::Marking;
use super::mistakes::Variant;
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;

/// The variants that no board has ruled out.
pub struct Suspects(Vec<Suspect>);

struct Suspect {
    variant: Variant,
    has_given_wrong_output: bool,
}

impl Suspects {
    pub fn all(problem: Problem) -> Self {
        let suspect = |variant| Suspect { variant, has_given_wrong_output: false };
        Self(Variant::all(problem).into_iter().map(suspect).collect())
    }

    /// Holds each against what the program printed, if it ran to its end.
    ///
    /// Where a variant has no result, a program with that mistake may do anything. So that board
    /// speaks neither for it nor against it.
    pub fn weigh(&mut self, puzzle: &Puzzle, printed: Option<&Marking>) {
        self.0.retain_mut(|suspect| {
            let Some(output) = suspect.variant.output(puzzle) else { return true };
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
        let shown = self.0.iter().filter(|suspect| suspect.has_given_wrong_output);
        let mut variants: Vec<_> = shown.map(|suspect| suspect.variant).collect();
        variants.dedup_by_key(|variant| variant.id());
        variants
    }
}
