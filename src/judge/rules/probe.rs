//! A probe is a tiny board that tries one rule, with the way to read the program's answer on it.

use super::Rule;
use crate::judge::marking::Marking;
use crate::model::puzzle::Puzzle;

/// Some probes of one rule.
pub struct ProbeSet {
    pub rule: Rule,
    /// Breaking one of these rules could make the probes fail too. Their sets must come earlier.
    pub upset_by: &'static [Rule],
    pub needs: Needs,
    pub probes: Vec<Probe>,
}

/// Says how many of a set's probes a program must get right to keep the rule.
pub enum Needs {
    EveryProbe,
    /// Each probe may fail for another reason, so one success is enough.
    OneProbe,
}

pub struct Probe {
    pub board: Puzzle,
    /// This board is much the same, but lacks what is tested. The probe counts only if it is passed.
    pub control: Option<Puzzle>,
    pub read: Reader,
}

/// It is called only with an answer that has the right number of values.
pub type Reader = fn(&Puzzle, &Marking) -> Finding;

/// What one answer shows of a rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Kept,
    Broken,
    /// The answer is missing, or is wrong in a way that the rule does not explain.
    Unclear,
}

impl Probe {
    /// Makes a probe of each board.
    pub fn each(boards: &[Puzzle], read: Reader) -> Vec<Self> {
        boards.iter().map(|board| Self { board: board.clone(), control: None, read }).collect()
    }

    /// Makes a probe of each board, all with the same control.
    pub fn each_against(control: &Puzzle, boards: &[Puzzle], read: Reader) -> Vec<Self> {
        let mut probes = Self::each(boards, read);
        for probe in &mut probes {
            probe.control = Some(control.clone());
        }
        probes
    }

    /// Returns the boards in the order in which they are run.
    pub fn boards(&self) -> impl Iterator<Item = &Puzzle> {
        self.control.iter().chain([&self.board])
    }
}

impl Finding {
    pub fn kept_if(is_kept: bool) -> Self {
        if is_kept { Self::Kept } else { Self::Broken }
    }
}

pub fn is_exact(_: &Puzzle, marking: &Marking) -> Finding {
    Finding::kept_if(marking.gave(&marking.expected))
}
