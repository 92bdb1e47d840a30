//! The call stack. It lies in [`Memory`], so it is undone like any array, and the real stack never
//! grows with the recorded one.

use super::memory::Memory;

/// A function and its depth come after a call's arguments.
const AFTER_ARGUMENTS: usize = 2;

pub struct Function {
    pub name: String,
    pub arguments: usize,
}

pub struct Frame<'a> {
    pub name: &'a str,
    pub arguments: &'a [u32],
    /// 1 for a call from the main program.
    pub depth: u32,
    /// Where the caller's frame ends.
    pub(super) below: u32,
}

/// Innermost first.
pub fn frames<'a>(
    memory: &'a Memory,
    functions: &'a [Function],
) -> impl Iterator<Item = Frame<'a>> {
    let words = &memory[Memory::STACK].values;
    let ending_at = |end: u32| {
        let &[function, depth] = words[1..][..end as usize].last_chunk::<AFTER_ARGUMENTS>()?;
        let Function { name, arguments } = &functions[function as usize];
        let below = end as usize - AFTER_ARGUMENTS - arguments;
        Some(Frame {
            name,
            arguments: &words[below + 1..][..*arguments],
            depth,
            below: below as u32,
        })
    };
    std::iter::successors(ending_at(words[0]), move |frame| ending_at(frame.below))
}
