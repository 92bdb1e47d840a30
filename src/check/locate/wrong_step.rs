//! The first thing that a traced program was seen to do wrong. Nothing in it is a guess.

use serde::Serialize;
use tsify::Tsify;

use crate::messages::Message;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrongStep {
    pub message: Message,
    /// The fault is seen best after this step.
    pub step: usize,
    /// The line that decided it, which may have run at an earlier step.
    pub line: Option<u32>,
    /// The array that shows it.
    pub array: Option<usize>,
    /// Each is a cell, and the count that it should have.
    pub wrong_cells: Vec<(usize, i32)>,
    pub arrows: Option<Arrows>,
}

/// A wrong move beside the right one, as the board shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Arrows {
    pub from: usize,
    /// The program's choice. There is none if it never put the marble down.
    pub to: Option<usize>,
    pub right: Option<usize>,
    /// The program tried the neighbours of this cell, and not those of `from`.
    pub around: Option<usize>,
    /// The other cells whose heights were read, in order.
    pub tried: Vec<usize>,
}

impl WrongStep {
    pub fn at(step: usize, line: Option<u32>, message: Message) -> Self {
        let message = message.with_text("line", line.unwrap_or_default());
        Self { message, step, line, array: None, wrong_cells: Vec::new(), arrows: None }
    }

    pub fn in_array(self, array: usize) -> Self {
        Self { array: Some(array), ..self }
    }

    pub fn in_tick(self, tick: u32) -> Self {
        Self { message: self.message.with("tick", tick), ..self }
    }

    pub fn with_wrong_cell(self, cell: usize, expected: i32) -> Self {
        Self { wrong_cells: vec![(cell, expected)], ..self }
    }

    pub fn with_arrows(self, arrows: Arrows) -> Self {
        Self { arrows: Some(arrows), ..self }
    }
}
