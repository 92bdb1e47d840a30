//! All that a program remembers, its call stack included, as plain arrays. One kind of log entry
//! can therefore undo anything.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What an array's entries mean, which decides how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Per cell, another cell.
    Parents,
    /// Per cell, its balls or marbles.
    Counts,
    /// The same, for the tick that is being worked out.
    NextCounts,
    /// The same, as they were when the tick began.
    OldCounts,
    /// Per ball, the cell that it is on.
    Places,
    /// Per cell, yes or no.
    Flags,
    /// Per cell, anything else.
    Numbers,
    /// Not per cell, and not shown.
    Bookkeeping,
}

pub struct Array {
    /// As the program calls it; empty for one that only the recording keeps.
    pub name: String,
    pub role: Role,
    pub values: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ArrayId(u8);

/// One change, as the bits that it flipped: applying it again undoes it.
#[derive(Clone, Copy)]
pub struct Write {
    /// The array in the top bits, and the index below them.
    slot: u32,
    flipped: u32,
}

const INDEX_BITS: u32 = 26;
const MOST_ARRAYS: usize = 1 << (u32::BITS - INDEX_BITS);

pub struct Memory(Vec<Array>);

impl Write {
    pub fn place(self) -> (ArrayId, usize) {
        (ArrayId((self.slot >> INDEX_BITS) as u8), (self.slot % (1 << INDEX_BITS)) as usize)
    }
}

impl Memory {
    /// Each open call is its arguments, then its function, then its depth. Entry 0 is where the
    /// innermost one ends.
    pub(super) const STACK: ArrayId = ArrayId(0);

    pub(super) fn new() -> Self {
        Self(vec![Array { name: String::new(), role: Role::Bookkeeping, values: vec![0] }])
    }

    /// `None` if a log entry could not name it.
    pub(super) fn add(&mut self, array: Array) -> Option<ArrayId> {
        (self.0.len() < MOST_ARRAYS && array.values.len() <= 1 << INDEX_BITS).then(|| {
            self.0.push(array);
            ArrayId(self.0.len() as u8 - 1)
        })
    }

    /// Those that are per cell, in the order in which they were made.
    pub fn shown(&self) -> impl Iterator<Item = (ArrayId, &Array)> {
        (0..=u8::MAX).map(ArrayId).zip(&self.0).filter(|(_, array)| array.role != Role::Bookkeeping)
    }

    /// The first array with this role; empty if there is none.
    pub fn with_role(&self, role: Role) -> &[u32] {
        self.0.iter().find(|array| array.role == role).map_or(&[], |array| &array.values)
    }

    /// `None` if the value was there already.
    pub(super) fn set(&mut self, array: ArrayId, index: u32, value: u32) -> Option<Write> {
        let flipped = std::mem::replace(&mut self[array].values[index as usize], value) ^ value;
        (flipped != 0).then_some(Write { slot: u32::from(array.0) << INDEX_BITS | index, flipped })
    }

    /// Redoes the writes if they are undone, and undoes them if they are done. Order does not matter.
    pub(super) fn toggle(&mut self, writes: &[Write]) {
        for write in writes {
            let (array, index) = write.place();
            self[array].values[index] ^= write.flipped;
        }
    }
}

impl Index<ArrayId> for Memory {
    type Output = Array;

    fn index(&self, array: ArrayId) -> &Array {
        &self.0[usize::from(array.0)]
    }
}

impl IndexMut<ArrayId> for Memory {
    fn index_mut(&mut self, array: ArrayId) -> &mut Array {
        &mut self.0[usize::from(array.0)]
    }
}
