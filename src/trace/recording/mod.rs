//! A program's run that can be played in both directions: named arrays, their changes, and a call
//! stack. It does not know who made it.

pub mod memory;
pub mod recorder;
pub mod stack;

use memory::{ArrayId, Memory, Write};
use stack::{Frame, Function};

/// `Step` is what the producer keeps of each step, and gives its place in the source. For a strategy
/// it is an event, which names an anchor; a line number will do as well.
pub struct Recording<Step> {
    memory: Memory,
    functions: Vec<Function>,
    steps: Vec<Logged<Step>>,
    writes: Vec<Write>,
    complete: bool,
    position: usize,
}

struct Logged<Step> {
    step: Step,
    /// How many of the writes are done by the end of this step.
    writes_end: u32,
}

impl<Step> Recording<Step> {
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn complete(&self) -> bool {
        self.complete
    }

    /// Costs as much as the changes between here and there.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.length());
        let (done, wanted) = (self.writes_by(self.position), self.writes_by(position));
        self.memory.toggle(&self.writes[done.min(wanted)..done.max(wanted)]);
        self.position = position;
    }

    /// The step that ends at `position`; none at 0.
    pub fn step_at(&self, position: usize) -> Option<&Step> {
        Some(&self.steps.get(position.checked_sub(1)?)?.step)
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The entries that the last step changed.
    pub fn changes(&self) -> impl Iterator<Item = (ArrayId, usize)> {
        let start = self.writes_by(self.position.saturating_sub(1));
        self.writes[start..self.writes_by(self.position)].iter().map(|write| write.place())
    }

    /// The open calls, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        stack::frames(&self.memory, &self.functions)
    }

    fn writes_by(&self, position: usize) -> usize {
        self.steps[..position].last().map_or(0, |logged| logged.writes_end as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::memory::Role;
    use super::recorder::{Purpose, Recorded, Recorder};

    #[test]
    fn any_producer_can_fill_one_and_every_step_is_restored() -> Recorded {
        let mut recorder = Recorder::new(Purpose::Record);
        let cnt = recorder.add_array("cnt", Role::Counts, vec![1, 1])?;
        recorder.call("main", &[]);
        recorder.end_step(12)?;
        recorder.call("dfs", &[0, 1, 7]);
        let late = recorder.add_array("nxt", Role::Counts, vec![0, 0])?;
        recorder.set(late, 1, 5);
        recorder.end_step(3)?;
        recorder.leave();
        recorder.call("inside", &[9]);
        recorder.set(cnt, 0, 0);
        recorder.end_step(8)?;

        let mut recording = recorder.finish(true);
        for (position, expected) in [
            (3, "Some(8) cnt[0, 1] nxt[0, 5] inside[9]2 main[]1"),
            (1, "Some(12) cnt[1, 1] nxt[0, 0] main[]1"),
            (2, "Some(3) cnt[1, 1] nxt[0, 5] dfs[0, 1, 7]2 main[]1"),
            (0, "None cnt[1, 1] nxt[0, 0]"),
        ] {
            recording.seek(position);
            let mut seen = format!("{:?}", recording.step_at(position));
            for (_, array) in recording.memory().shown() {
                seen += &format!(" {}{:?}", array.name, array.values);
            }
            for frame in recording.frames() {
                seen += &format!(" {}{:?}{}", frame.name, frame.arguments, frame.depth);
            }
            assert_eq!(seen, expected);
        }
        Ok(())
    }
}
