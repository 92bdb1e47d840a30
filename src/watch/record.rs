//! Fills a [`Recording`] from a log.

use super::Array;
use super::layout::during;
use super::log::{Ending, Happening, Kind, Log, Step, Value};
use super::study::Reading;
use crate::model::puzzle::Board;
use crate::trace::recording::Recording;
use crate::trace::recording::memory::{ArrayId, Role};
use crate::trace::recording::recorder::{Outcome, Purpose, Recorder};

const MOST_ARGUMENTS: usize = 4;

/// Where the recording keeps what. A cell is kept as its number plus 1.
pub struct Places {
    /// Two words for each cell.
    pub arrays: Vec<ArrayId>,
    /// Per name: its value in two words, and the depth of the call that owns it.
    pub variables: ArrayId,
    /// Per cell, how often the program has come to it.
    pub visits: ArrayId,
    /// Per depth, the cell that its call began with.
    pub path: ArrayId,
    /// The cell that the program is working on, and how much it has printed.
    pub now: ArrayId,
}

/// An array and the variables that index it, on one line of the source.
type Subscript<'a> = (&'a Reading, Vec<usize>);

struct Filler<'a> {
    recorder: Recorder<Step>,
    places: Places,
    board: &'a Board,
    /// For each open call, the variables that its own hide.
    hidden: Vec<Vec<(usize, [u32; 3])>>,
    last_visited: Option<usize>,
}

pub fn record(
    log: &Log,
    steps: &[Step],
    arrays: &[Array],
    source: &str,
    board: &Board,
) -> Outcome<(Recording<Step>, Places)> {
    let mut recorder = Recorder::new(Purpose::Record);
    let cells = board.heights.len();
    let calls = steps.iter().filter(|step| matches!(step.kind, Kind::Call(_))).count();
    let mut add = |name, role, length| recorder.add_array(name, role, vec![0; length]);
    let shown = arrays.iter().map(|it| add(&it.reading.name, it.reading.role, 2 * cells));
    let places = Places {
        arrays: shown.collect::<Outcome<_>>()?,
        variables: add("", Role::Bookkeeping, 3 * log.names.len())?,
        visits: add("", Role::Bookkeeping, cells)?,
        path: add("", Role::Bookkeeping, calls + 1)?,
        now: add("", Role::Bookkeeping, 2)?,
    };
    let mut filler = Filler { recorder, places, board, hidden: Vec::new(), last_visited: None };
    let is_whole = filler.fill(log, steps, arrays, source).is_ok();
    Ok((filler.recorder.finish(is_whole && log.ending != Ending::Capped), filler.places))
}

impl Filler<'_> {
    fn fill(&mut self, log: &Log, steps: &[Step], arrays: &[Array], source: &str) -> Outcome {
        let lines = [""].into_iter().chain(source.lines());
        let subscripts: Vec<_> = lines.map(|line| subscripts(line, log, arrays)).collect();
        // Where there are parents to walk along, a look at the heights is no visit.
        let has_parents = arrays.iter().any(|array| array.reading.role == Role::Parents);
        let mut rest = log.happenings().skip_while(|it| !matches!(it, Happening::Step(_)));
        rest.next();
        for (number, &step) in steps.iter().enumerate().skip(1) {
            match step.kind {
                Kind::Call(name) => self.call(&log.names[name], rest.clone()),
                Kind::Return => self.leave(),
                Kind::Line | Kind::End => {}
            }
            let on_line = subscripts.get(step.line as usize).into_iter().flatten();
            let mut cell = on_line
                .into_iter()
                .find_map(|it| Some((self.cell_of(it)?, !(has_parents && it.0.is_heights()))));
            for happening in rest.by_ref() {
                match happening {
                    Happening::Step(_) => break,
                    Happening::Variable { name, value, is_local } => {
                        self.assign(name, value, is_local)
                    }
                    Happening::Printed(length) => self.recorder.set(self.places.now, 1, length),
                    Happening::Entry { .. } => {}
                }
            }
            for (array, &id) in arrays.iter().zip(&self.places.arrays) {
                let changes = during(&array.changes, number..number + 1);
                for change in changes {
                    set(&mut self.recorder, id, 2 * change.cell, &change.new.stored());
                }
                if let [only] = changes {
                    cell = Some((only.cell, true));
                }
            }
            cell.inspect(|&(cell, is_visit)| self.come_to(cell, is_visit));
            self.recorder.end_step(step)?;
        }
        let line = match log.ending {
            Ending::Crashed { line } if line > 0 => line,
            _ => steps[steps.len() - 1].line,
        };
        self.recorder.set(self.places.now, 1, log.output.len() as u32);
        self.recorder.end_step(Step { line, kind: Kind::End })
    }

    /// Its arguments are the variables that come next.
    fn call(&mut self, name: &str, rest: impl Iterator<Item = Happening>) {
        let values = rest.map_while(|happening| match happening {
            Happening::Variable { value, .. } => Some(value),
            _ => None,
        });
        let values = values.filter(|&value| value != Value::Absent).take(MOST_ARGUMENTS);
        self.recorder.call(name, &values.flat_map(Value::stored).collect::<Vec<_>>());
        self.hidden.push(Vec::new());
        self.recorder.set(self.places.path, self.hidden.len() as u32, 0);
    }

    fn leave(&mut self) {
        self.recorder.leave();
        for (name, words) in self.hidden.pop().unwrap_or_default() {
            set(&mut self.recorder, self.places.variables, 3 * name, &words);
        }
    }

    fn assign(&mut self, name: usize, value: Value, is_local: bool) {
        let old @ [.., mut owner] =
            self.recorder.values(self.places.variables).as_chunks::<3>().0[name];
        let depth = self.hidden.len() as u32;
        if let Some(hidden) = self.hidden.last_mut().filter(|_| is_local && owner != depth) {
            hidden.push((name, old));
            owner = depth;
        }
        let [first, second] = value.stored();
        set(&mut self.recorder, self.places.variables, 3 * name, &[first, second, owner]);
    }

    fn cell_of(&self, (reading, indexes): &Subscript) -> Option<usize> {
        let variables = self.recorder.values(self.places.variables);
        let mut values = indexes.iter().map(|name| Value::restored(&variables[3 * name..]));
        let key = match (values.next()?, values.next()) {
            (Value::Number(row), Some(Value::Number(col))) => Value::Pair(row, col),
            (key, _) => key,
        };
        reading.layout.cell_at(key, self.board)
    }

    fn come_to(&mut self, cell: usize, is_visit: bool) {
        let Places { visits, path, now, .. } = self.places;
        let (kept, depth) = (cell as u32 + 1, self.hidden.len());
        self.recorder.set(now, 0, kept);
        if is_visit && self.last_visited.replace(cell) != Some(cell) {
            self.recorder.set(visits, cell as u32, self.recorder.values(visits)[cell] + 1);
        }
        if self.recorder.values(path)[depth] == 0 {
            self.recorder.set(path, depth as u32, kept);
        }
    }
}

fn set(recorder: &mut Recorder<Step>, array: ArrayId, start: usize, words: &[u32]) {
    words.iter().zip(start as u32..).for_each(|(&word, index)| recorder.set(array, index, word));
}

/// Such as `a[r][c]`, `parent[x]` and `root[r, c]`.
fn subscripts<'a>(line: &str, log: &Log, arrays: &'a [Array]) -> Vec<Subscript<'a>> {
    let line = line.replace("][", ",").replace(['(', ')'], " ");
    let is_in_name = |char: char| char.is_alphanumeric() || "_$".contains(char);
    let found = line.match_indices('[').filter_map(|(at, _)| {
        let name = line[..at].rsplit(|char| !is_in_name(char)).next()?;
        let array = arrays.iter().find(|array| array.reading.name == name)?;
        let indexes = line[at + 1..].split(']').next()?.split(',').take(2);
        let indexes = indexes.map(|index| log.names.iter().position(|name| name == index.trim()));
        Some((&array.reading, indexes.collect::<Option<_>>()?))
    });
    found.collect()
}
