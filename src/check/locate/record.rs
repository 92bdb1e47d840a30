//! Fills a [`Recording`] from a log.

use super::analysis::UserArray;
use super::evidence::Evidence;
use super::log::{Log, LogEnd, Record, Step, StepKind, Value};
use super::table::during;
use crate::trace::recording::Recording;
use crate::trace::recording::memory::{ArrayId, Role};
use crate::trace::recording::recorder::{Purpose, Recorded, Recorder};

const MOST_ARGUMENTS: usize = 4;

/// The recording keeps a [`Value`] in this many words.
pub const VALUE_WORDS: usize = 2;
/// It keeps a variable as its value, and then the depth of the call that owns it.
pub const VARIABLE_WORDS: usize = VALUE_WORDS + 1;
// It keeps two numbers in its array `now`, at these indexes.
pub const CURRENT_CELL: usize = 0;
pub const BYTES_PRINTED: usize = 1;

/// Where the recording keeps what. A cell is kept as its number plus 1, and no cell as 0.
pub struct Places {
    /// Each has a value for every cell.
    pub arrays: Vec<ArrayId>,
    /// This has a variable for each of the log's names.
    pub variables: ArrayId,
    /// This has for each cell how often the program has come to it.
    pub visits: ArrayId,
    /// This has for each depth the cell that its call began with.
    pub path: ArrayId,
    pub now: ArrayId,
}

/// An array and the variables that index it, such as `a[r][c]`, `parent[x]` or `root[r, c]`.
struct Subscript<'a> {
    array: &'a UserArray,
    indexes: Vec<usize>,
}

struct Filler<'a> {
    evidence: &'a Evidence<'a>,
    recorder: Recorder<Step>,
    places: Places,
    /// The subscripts on each line, from line 0.
    subscripts: Vec<Vec<Subscript<'a>>>,
    /// For each open call, these are the variables that its own hide.
    hidden: Vec<Vec<(usize, [u32; VARIABLE_WORDS])>>,
    last_visited: Option<usize>,
}

pub fn record(evidence: &Evidence, source: &str) -> Recorded<(Recording<Step>, Places)> {
    let run = evidence.run;
    let cells = run.expected.cells();
    let calls = run.steps.iter().filter(|step| matches!(step.kind, StepKind::Call(_))).count();
    let mut recorder = Recorder::new(Purpose::Record);
    let mut arrays = Vec::new();
    for array in &evidence.analysis.arrays {
        arrays.push(recorder.add_array(&array.name, array.role, vec![0; VALUE_WORDS * cells])?);
    }
    let mut add_own = |length| recorder.add_array("", Role::Bookkeeping, vec![0; length]);
    let places = Places {
        arrays,
        variables: add_own(VARIABLE_WORDS * run.log.names.len())?,
        visits: add_own(cells)?,
        path: add_own(calls + 1)?,
        now: add_own(2)?,
    };
    let mut subscripts = vec![Vec::new()];
    for line in source.lines() {
        subscripts.push(subscripts_on(line, &run.log, &evidence.analysis.arrays));
    }
    let mut filler =
        Filler { evidence, recorder, places, subscripts, hidden: Vec::new(), last_visited: None };
    let is_whole = filler.fill().is_ok() && run.log.ending != LogEnd::Capped;
    Ok((filler.recorder.finish(is_whole), filler.places))
}

impl Filler<'_> {
    fn fill(&mut self) -> Recorded {
        let run = self.evidence.run;
        let mut rest = run.log.records().skip_while(|it| !matches!(it, Record::Step(_))).skip(1);
        for (number, &step) in run.steps.iter().enumerate().skip(1) {
            match step.kind {
                StepKind::Call(name) => self.call(&run.log.names[name], rest.clone()),
                StepKind::Return => self.leave(),
                StepKind::Line | StepKind::End => {}
            }
            // The line's indexes are those that the variables have before it runs.
            let indexed = self.cell_indexed_on(step.line);
            self.take_records_of_step(&mut rest);
            if let Some(cell) = self.apply_changes(number) {
                self.come_to(cell, true);
            } else if let Some((cell, is_visit)) = indexed {
                self.come_to(cell, is_visit);
            }
            self.recorder.end_step(step)?;
        }
        let line = match run.log.ending {
            LogEnd::Crashed { line } if line > 0 => line,
            _ => run.line_at(run.steps.len() - 1),
        };
        self.recorder.set(self.places.now, BYTES_PRINTED as u32, run.log.output.len() as u32);
        self.recorder.end_step(Step { line, kind: StepKind::End })
    }

    fn take_records_of_step(&mut self, rest: &mut impl Iterator<Item = Record>) {
        for record in rest {
            match record {
                Record::Step(_) => return,
                Record::Variable { name, value, is_local } => self.assign(name, value, is_local),
                Record::Printed(length) => {
                    self.recorder.set(self.places.now, BYTES_PRINTED as u32, length);
                }
                Record::Entry { .. } | Record::Read { .. } | Record::Shared { .. } => {}
            }
        }
    }

    /// If the step changes just one cell of an array, this gives that cell.
    fn apply_changes(&mut self, step: usize) -> Option<usize> {
        let mut only_cell = None;
        for (changes, &id) in self.evidence.changes.iter().zip(&self.places.arrays) {
            let changes = during(changes, step..step + 1);
            for change in changes {
                set(&mut self.recorder, id, VALUE_WORDS * change.cell, &change.new.stored());
            }
            if let [only] = changes {
                only_cell = Some(only.cell);
            }
        }
        only_cell
    }

    /// Its arguments are the variables that come next.
    fn call(&mut self, name: &str, rest: impl Iterator<Item = Record>) {
        let mut arguments = Vec::new();
        for record in rest {
            let Record::Variable { value, .. } = record else { break };
            if value != Value::Absent && arguments.len() < VALUE_WORDS * MOST_ARGUMENTS {
                arguments.extend(value.stored());
            }
        }
        self.recorder.call(name, &arguments);
        self.hidden.push(Vec::new());
        self.recorder.set(self.places.path, self.hidden.len() as u32, 0);
    }

    fn leave(&mut self) {
        self.recorder.leave();
        for (name, words) in self.hidden.pop().unwrap_or_default() {
            set(&mut self.recorder, self.places.variables, VARIABLE_WORDS * name, &words);
        }
    }

    fn assign(&mut self, name: usize, value: Value, is_local: bool) {
        let old = self.variable(name);
        let mut owner = old[VALUE_WORDS];
        let depth = self.hidden.len() as u32;
        if is_local
            && owner != depth
            && let Some(hidden) = self.hidden.last_mut()
        {
            hidden.push((name, old));
            owner = depth;
        }
        let [first, second] = value.stored();
        let start = VARIABLE_WORDS * name;
        set(&mut self.recorder, self.places.variables, start, &[first, second, owner]);
    }

    fn variable(&self, name: usize) -> [u32; VARIABLE_WORDS] {
        self.recorder.values(self.places.variables).as_chunks().0[name]
    }

    /// Also tells whether that is a visit. With parents to walk along, a read of the heights is none.
    fn cell_indexed_on(&self, line: u32) -> Option<(usize, bool)> {
        for Subscript { array, indexes } in self.subscripts.get(line as usize)? {
            let mut key = Value::restored(&self.variable(indexes[0]));
            if let Some(&second) = indexes.get(1)
                && let Value::Number(row) = key
                && let Value::Number(col) = Value::restored(&self.variable(second))
            {
                key = Value::Pair(row, col);
            }
            if let Some(cell) = array.indexing.cell_at(key, self.evidence.run.expected.board()) {
                let has_parents = self.evidence.analysis.arrays[0].role == Role::Parents;
                return Some((cell, !(has_parents && array.is_heights)));
            }
        }
        None
    }

    fn come_to(&mut self, cell: usize, is_visit: bool) {
        let Places { visits, path, now, .. } = self.places;
        let kept = cell as u32 + 1;
        let depth = self.hidden.len();
        self.recorder.set(now, CURRENT_CELL as u32, kept);
        if is_visit && self.last_visited != Some(cell) {
            self.last_visited = Some(cell);
            self.recorder.set(visits, cell as u32, self.recorder.values(visits)[cell] + 1);
        }
        if self.recorder.values(path)[depth] == 0 {
            self.recorder.set(path, depth as u32, kept);
        }
    }
}

fn set(recorder: &mut Recorder<Step>, array: ArrayId, start: usize, words: &[u32]) {
    for (offset, &word) in words.iter().enumerate() {
        recorder.set(array, (start + offset) as u32, word);
    }
}

fn subscripts_on<'a>(line: &str, log: &Log, arrays: &'a [UserArray]) -> Vec<Subscript<'a>> {
    let line = line.replace("][", ",").replace(['(', ')'], " ");
    let is_in_name = |char: char| char.is_alphanumeric() || "_$".contains(char);
    let number_of = |index: &str| log.names.iter().position(|name| name == index.trim());
    let mut subscripts = Vec::new();
    for (at, _) in line.match_indices('[') {
        let name = line[..at].rsplit(|char| !is_in_name(char)).next().unwrap_or_default();
        let inside = line[at + 1..].split(']').next().unwrap_or_default();
        if let Some(array) = arrays.iter().find(|array| array.name == name)
            && let Some(indexes) = inside.split(',').take(2).map(number_of).collect()
        {
            subscripts.push(Subscript { array, indexes });
        }
    }
    subscripts
}
