//! Fills a [`Recording`].

use super::memory::{Array, ArrayId, Memory, Role, Write};
use super::stack::{self, Frame, Function};
use super::{Logged, Recording};

/// With 20 bytes for a strategy's step and 8 for a write, a full log takes 176 MB.
const MOST_STEPS: usize = 4_000_000;
const MOST_WRITES: usize = 3 * MOST_STEPS;

/// A cap was hit. Producers pass it up with `?`.
#[derive(Debug)]
pub struct Stop;
pub type Recorded<T = ()> = Result<T, Stop>;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Record,
    /// Keeps no log, but stops where a recording would.
    Rehearse,
    /// Keeps no log, and never stops.
    Measure,
}

pub struct Recorder<Step> {
    pub purpose: Purpose,
    memory: Memory,
    functions: Vec<Function>,
    steps: Vec<Logged<Step>>,
    writes: Vec<Write>,
    step_count: usize,
    write_count: usize,
}

impl<Step> Recorder<Step> {
    pub fn new(purpose: Purpose) -> Self {
        let (functions, steps, writes) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            purpose,
            memory: Memory::new(),
            functions,
            steps,
            writes,
            step_count: 0,
            write_count: 0,
        }
    }

    /// A recorder with just the room that this rehearsal needed. Growing by doubling could take
    /// three times the memory.
    pub fn for_real(self) -> Self {
        drop(self.memory);
        let (steps, writes) =
            (Vec::with_capacity(self.step_count), Vec::with_capacity(self.write_count));
        Self { steps, writes, ..Self::new(Purpose::Record) }
    }

    /// `values` is what it holds from step 0 until it is first changed.
    pub fn add_array(&mut self, name: &str, role: Role, values: Vec<u32>) -> Recorded<ArrayId> {
        self.memory.add(Array { name: name.into(), role, values }).ok_or(Stop)
    }

    pub fn values(&self, array: ArrayId) -> &[u32] {
        &self.memory[array].values
    }

    pub fn set(&mut self, array: ArrayId, index: u32, value: u32) {
        if let Some(write) = self.memory.set(array, index, value) {
            self.write_count += 1;
            if self.purpose == Purpose::Record {
                self.writes.push(write);
            }
        }
    }

    pub fn innermost(&self) -> Option<Frame<'_>> {
        stack::frames(&self.memory, &self.functions).next()
    }

    pub fn call(&mut self, name: &str, arguments: &[u32]) {
        let is_it = |known: &Function| known.name == name && known.arguments == arguments.len();
        let function = self.functions.iter().position(is_it).unwrap_or_else(|| {
            self.functions.push(Function { name: name.into(), arguments: arguments.len() });
            self.functions.len() - 1
        });
        let depth = self.innermost().map_or(1, |caller| caller.depth + 1);
        let mut end = self.values(Memory::STACK)[0];
        for &word in arguments.iter().chain(&[function as u32, depth]) {
            end += 1;
            let words = &mut self.memory[Memory::STACK].values;
            words.resize(words.len().max(end as usize + 1), 0);
            self.set(Memory::STACK, end, word);
        }
        self.set(Memory::STACK, 0, end);
    }

    pub fn leave(&mut self) {
        self.set(Memory::STACK, 0, self.innermost().map_or(0, |frame| frame.below));
    }

    /// Ends a step, which holds every change since the one before.
    pub fn end_step(&mut self, step: Step) -> Recorded {
        let is_full = self.step_count == MOST_STEPS || self.write_count > MOST_WRITES;
        if is_full && self.purpose != Purpose::Measure {
            return Err(Stop);
        }
        self.step_count += 1;
        if self.purpose == Purpose::Record {
            self.steps.push(Logged { step, writes_end: self.write_count as u32 });
        }
        Ok(())
    }

    /// The recording, before its first step. It is `complete` if the program ran to its end.
    pub fn finish(self, complete: bool) -> Recording<Step> {
        let Self { mut memory, functions, steps, writes, .. } = self;
        memory.toggle(&writes);
        Recording { memory, functions, steps, writes, complete, position: 0 }
    }
}
