//! What Check shows of a [`Watch`].

use serde::Serialize;
use tsify::Tsify;

use super::explain::trees::{self, TreeNode};
use crate::trace::recording::memory::Role;
use crate::watch::blame::Blame;
use crate::watch::layout::{Change, during};
use crate::watch::log::{Ending, Kind, Value};
use crate::watch::{Array, Watch};

const CALLS_SHOWN: usize = 5;
/// Of the cells that the open calls began with, the innermost.
const LONGEST_PATH: usize = 2500;

/// What holds for the whole run.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchOutline {
    length: usize,
    complete: bool,
    arrays: Vec<(String, Role)>,
    first_wrong: Option<Blame>,
    is_right: bool,
    /// The first step with the most calls open, and how many those are.
    deepest: (usize, u32),
}

/// What is said of one step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchStep {
    position: usize,
    line: u32,
    #[tsify(type = r#""start" | "line" | "call" | "return" | "end""#)]
    kind: &'static str,
    /// Innermost first.
    calls: Vec<String>,
    depth: u32,
    /// The innermost call's and then the program's own: name, value, and whether it just changed.
    variables: Vec<(String, String, bool)>,
    /// One for each array that changed.
    writes: Vec<Written>,
    /// Bytes, by the end of the step.
    printed: u32,
    prints: bool,
    tick: u32,
}

#[derive(Serialize, Tsify)]
pub struct Written {
    array: usize,
    /// How many cells changed. The rest is about the one that matters most.
    count: usize,
    entry: String,
    value: String,
}

/// What is drawn of one array at one step, per cell.
#[derive(Default, Serialize, Tsify)]
pub struct WatchPicture {
    counts: Vec<i32>,
    /// -1 where there is none.
    parents: Vec<i32>,
    labels: Vec<String>,
    trees: Vec<TreeNode>,
    /// The cells that this step changed, each with the cell that it pointed at, or itself.
    changed: Vec<(usize, usize)>,
    cell: Option<usize>,
    path: Vec<u32>,
    /// The right counts at the end of this tick, or of all, and before it.
    right: Vec<i32>,
    before: Vec<i32>,
    tick: Option<u32>,
}

impl Watch {
    pub fn outline(&self) -> WatchOutline {
        let (mut depth, mut deepest) = (0_u32, (0, 0));
        for position in 1..self.recording.length() {
            match self.recording.step_at(position).map(|step| step.kind) {
                Some(Kind::Call(_)) => depth += 1,
                Some(Kind::Return) => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > deepest.1 {
                deepest = (position + 1, depth);
            }
        }
        WatchOutline {
            deepest,
            length: self.recording.length(),
            complete: self.recording.complete(),
            arrays: self
                .arrays
                .iter()
                .map(|it| (it.reading.name.clone(), it.reading.role))
                .collect(),
            first_wrong: self.first_wrong,
            is_right: self.log.ending == Ending::Finished && self.truth.is_answer(&self.log.output),
        }
    }

    pub fn step(&self) -> WatchStep {
        let (recording, places) = (&self.recording, &self.places);
        let position = recording.position();
        let step = recording.step_at(position);
        let calls = recording.frames().take(CALLS_SHOWN).map(|frame| {
            let values = frame.arguments.chunks(2).map(|words| self.text(Value::restored(words)));
            format!("{}({})", frame.name, values.collect::<Vec<_>>().join(", "))
        });
        let writes = self.arrays.iter().enumerate().filter_map(|(index, array)| {
            let changes = self.changed(array);
            let blamed = self.first_wrong.and_then(|blame| blame.entry);
            let weight = |it: &&Change| (blamed == Some((index, it.cell)), it.gain());
            let Change { write, .. } = changes.iter().max_by_key(weight)?;
            let key = match write.key {
                Value::Pair(row, col) => format!("{row}][{col}"),
                key => self.text(key),
            };
            let entry = format!("{}[{key}]", array.reading.name);
            Some(Written {
                array: index,
                count: changes.len(),
                entry,
                value: self.text(write.value),
            })
        });
        WatchStep {
            position,
            line: step.map_or(0, |step| step.line),
            kind: step.map_or("start", |step| match step.kind {
                Kind::Line => "line",
                Kind::Call(_) => "call",
                Kind::Return => "return",
                Kind::End => "end",
            }),
            calls: calls.collect(),
            depth: self.depth(),
            variables: self.variables(),
            writes: writes.collect(),
            printed: recording.memory()[places.now].values[1],
            prints: recording.changes().any(|change| change == (places.now, 1)),
            tick: self.tick(),
        }
    }

    /// With no array, the picture is of the visits. `levels` nodes fit above each other in a tree.
    pub fn picture(&self, array: Option<usize>, role: Role, levels: usize) -> WatchPicture {
        let (memory, places, truth) = (self.recording.memory(), &self.places, &self.truth);
        let is_in_ticks = !self.ticks.is_empty() || !truth.piles_up();
        let tick = is_in_ticks.then(|| self.tick());
        let path = memory[places.path].values.iter().take(self.depth() as usize + 1).skip(1);
        let mut picture = WatchPicture {
            cell: (memory[places.now].values[0] as usize).checked_sub(1),
            path: path.rev().take(LONGEST_PATH).filter_map(|kept| kept.checked_sub(1)).collect(),
            right: tick.map_or_else(|| truth.final_counts(), |tick| truth.counts_at(tick)),
            before: tick.filter(|&it| it > 0).map_or(Vec::new(), |it| truth.counts_at(it - 1)),
            tick,
            ..WatchPicture::default()
        };
        let Some((array, &id)) =
            array.and_then(|at| self.arrays.get(at).zip(places.arrays.get(at)))
        else {
            picture.counts = memory[places.visits].values.iter().map(|&it| it as i32).collect();
            return picture;
        };
        let values = memory[id].values.chunks(2).map(Value::restored);
        let target = |value| array.reading.code.cell(value, truth.board());
        let old = |it: &Change| target(it.old).filter(|_| it.old != array.reading.blank);
        let changed = self.changed(array).iter().map(|it| (it.cell, old(it).unwrap_or(it.cell)));
        picture.changed = changed.collect();
        match role {
            Role::Parents => {
                let mut parents = vec![-1; truth.cells()];
                // A blank may look like a cell, so only its change tells.
                for change in during(&array.changes, 0..self.recording.position() + 1) {
                    let parent = array.reading.target(change, truth);
                    parents[change.cell] = parent.map_or(-1, |parent| parent as i32);
                }
                let anchor = picture.cell.unwrap_or(0);
                picture.trees =
                    trees::around(&as_forest(&parents), truth.board().cols, anchor, levels);
                picture.parents = parents;
            }
            Role::Numbers => picture.labels = values.map(|value| self.text(value)).collect(),
            _ => picture.counts = values.map(Value::count).collect(),
        }
        picture
    }

    /// The nearest step in that direction that changes the array, or else the end there.
    pub fn next_change(&self, array: usize, from: usize, is_forward: bool) -> usize {
        let changes = self.arrays.get(array).map_or(&[][..], |array| &array.changes);
        let step = |change: &Change| change.write.step;
        match is_forward {
            true => {
                during(changes, from + 1..usize::MAX).first().map_or(self.recording.length(), step)
            }
            false => during(changes, 0..from).last().map_or(0, step),
        }
    }

    fn changed<'a>(&self, array: &'a Array) -> &'a [Change] {
        during(&array.changes, self.recording.position()..self.recording.position() + 1)
    }

    fn depth(&self) -> u32 {
        self.recording.frames().next().map_or(0, |frame| frame.depth)
    }

    fn tick(&self) -> u32 {
        let begun = self.ticks.partition_point(|&start| start <= self.recording.position());
        self.truth.simulation.last_tick().min(begun as u32)
    }

    fn variables(&self) -> Vec<(String, String, bool)> {
        let (id, depth) = (self.places.variables, self.depth());
        let step = self.recording.step_at(self.recording.position());
        let mut is_new = vec![false; self.log.names.len()];
        // A return only uncovers the caller's variables.
        for (array, index) in self.recording.changes() {
            if array == id && step.is_some_and(|step| step.kind != Kind::Return) {
                is_new[index / 3] = true;
            }
        }
        let mut all: Vec<_> = self.recording.memory()[id].values.chunks(3).enumerate().collect();
        all.retain(|(name, words)| words[2] == depth || words[2] == 0 || is_new[*name]);
        all.sort_by_key(|&(name, words)| std::cmp::Reverse((words[2], name)));
        let values = all.into_iter().map(|(name, words)| (name, Value::restored(words)));
        let set = values.filter(|&(_, value)| value != Value::Absent);
        set.map(|(name, value)| (self.log.names[name].clone(), self.text(value), is_new[name]))
            .collect()
    }

    fn text(&self, value: Value) -> String {
        match value {
            Value::Absent => String::new(),
            Value::Number(number) => number.to_string(),
            Value::Pair(first, second) => format!("({first},\u{A0}{second})"),
            Value::Text(index) => self.log.texts.get(index).cloned().unwrap_or_default(),
        }
    }
}

/// A cell with no parent is a root, and so is one cell of each cycle that a faulty program made.
fn as_forest(parents: &[i32]) -> Vec<u32> {
    let own_if_none = |(&parent, cell)| u32::try_from(parent).unwrap_or(cell);
    let mut forest: Vec<_> = parents.iter().zip(0..).map(own_if_none).collect();
    let mut reached_from = vec![None; forest.len()];
    for start in 0..forest.len() {
        let mut cell = start;
        while reached_from[cell].is_none() {
            reached_from[cell] = Some(start);
            cell = forest[cell] as usize;
        }
        if reached_from[cell] == Some(start) {
            forest[cell] = cell as u32;
        }
    }
    forest
}
