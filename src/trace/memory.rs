//! All that a strategy remembers, counters included, as plain arrays. One kind of log entry can
//! therefore undo anything.

use std::ops::Index;

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy)]
pub enum Array {
    Parent,
    /// Balls, or marbles on the current board.
    Balls,
    /// A second board of marbles.
    Spare,
    /// The cell of each `find` call under way, outermost first.
    Stack,
    Registers,
}

#[derive(Clone, Copy)]
pub enum Register {
    Comparisons,
    LinksFollowed,
    LinksRewritten,
    Depth,
    Deepest,
    /// The arguments of the `union` call under way. They are equal when there is none.
    UnionHigh,
    UnionLow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Counters {
    pub comparisons: u32,
    pub links_followed: u32,
    pub links_rewritten: u32,
    pub deepest: u32,
}

/// One change, as the bits that it flipped: applying it again undoes it.
#[derive(Clone, Copy)]
pub struct Write {
    /// The array in the top bits, and the index below them.
    slot: u32,
    flipped: u32,
}

const INDEX_BITS: u32 = 28;

/// An array that a strategy does not use stays empty.
pub struct Memory([Vec<u32>; Array::Registers as usize + 1]);

impl Memory {
    pub fn new() -> Self {
        Self([vec![], vec![], vec![], vec![], vec![0; Register::UnionLow as usize + 1]])
    }

    pub fn array_mut(&mut self, array: Array) -> &mut Vec<u32> {
        &mut self.0[array as usize]
    }

    pub fn register(&self, register: Register) -> u32 {
        self[Array::Registers][register as usize]
    }

    pub fn counters(&self) -> Counters {
        Counters {
            comparisons: self.register(Register::Comparisons),
            links_followed: self.register(Register::LinksFollowed),
            links_rewritten: self.register(Register::LinksRewritten),
            deepest: self.register(Register::Deepest),
        }
    }

    /// `None` if the value was there already.
    pub fn set(&mut self, array: Array, index: u32, value: u32) -> Option<Write> {
        let flipped = std::mem::replace(&mut self.array_mut(array)[index as usize], value) ^ value;
        (flipped != 0).then_some(Write { slot: (array as u32) << INDEX_BITS | index, flipped })
    }

    /// Redoes the writes if they are undone, and undoes them if they are done. Order does not matter.
    pub fn toggle(&mut self, writes: &[Write]) {
        for &Write { slot, flipped } in writes {
            self.0[(slot >> INDEX_BITS) as usize][(slot % (1 << INDEX_BITS)) as usize] ^= flipped;
        }
    }
}

impl Index<Array> for Memory {
    type Output = [u32];

    fn index(&self, array: Array) -> &[u32] {
        &self.0[array as usize]
    }
}
