//! What a tracer saw of a program. `log.js` and `log.py` in `www/runner/inside/` write these words.

/// What a variable or an entry holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Absent,
    Number(i32),
    Pair(i32, i32),
    /// An index into [`Log::texts`].
    Text(usize),
}

/// In place of a pair's second number, these say what the first is.
const NUMBER: i32 = i32::MIN;
const TEXT: i32 = NUMBER + 1;
const ABSENT: i32 = NUMBER + 2;

impl Value {
    fn of(first: i32, second: i32) -> Self {
        match second {
            NUMBER => Self::Number(first),
            TEXT => Self::Text(first as usize),
            ABSENT => Self::Absent,
            _ => Self::Pair(first, second),
        }
    }

    /// As a recording holds it, where two zeros are nothing.
    pub fn stored(self) -> [u32; 2] {
        let (first, second) = match self {
            Self::Absent => (0, ABSENT),
            Self::Number(number) => (number, NUMBER),
            Self::Pair(first, second) => (first, second),
            Self::Text(index) => (index as i32, TEXT),
        };
        [first as u32, (second ^ ABSENT) as u32]
    }

    pub fn restored(words: &[u32]) -> Self {
        Self::of(words[0] as i32, words[1] as i32 ^ ABSENT)
    }

    /// A cell that lists its marbles is logged as their number, but two look like any pair.
    pub fn count(self) -> i32 {
        match self {
            Self::Number(number) => number,
            Self::Pair(..) => 2,
            Self::Absent | Self::Text(_) => 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Line,
    Call(usize),
    /// Back on the caller's line.
    Return,
    End,
}

/// All that follows a step in the log is what it did.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub kind: Kind,
}

/// Each `name` is an index into [`Log::names`].
#[derive(Clone, Copy)]
pub enum Happening {
    Step(Step),
    /// One that is not local is whichever of that name is in sight.
    Variable {
        name: usize,
        value: Value,
        is_local: bool,
    },
    /// Its key is an index, or a pair of them. A dictionary's or a set's `is_keyed`.
    Entry {
        name: usize,
        key: Value,
        value: Value,
        is_keyed: bool,
    },
    /// How many bytes have been printed by now.
    Printed(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Crashed { line: u32 },
    Capped,
}

pub struct Log {
    pub words: Vec<i32>,
    pub names: Vec<String>,
    pub texts: Vec<String>,
    pub output: Vec<u8>,
    pub ending: Ending,
}

impl Log {
    /// A program could write the log itself, so it ends at the first words that make no sense.
    pub fn happenings(&self) -> impl Iterator<Item = Happening> + Clone {
        let mut words = &self.words[..];
        std::iter::from_fn(move || {
            let known = |name: i32| Some(name as usize).filter(|&name| name < self.names.len());
            let step = |line: i32, kind| Happening::Step(Step { line: line as u32, kind });
            let (happening, length) = match *words {
                [0, line, ..] => (step(line, Kind::Line), 2),
                [1, line, name, ..] => (step(line, Kind::Call(known(name)?)), 3),
                [2, line, ..] => (step(line, Kind::Return), 2),
                [code @ (3 | 4), name, first, second, ..] => {
                    let (name, value) = (known(name)?, Value::of(first, second));
                    (Happening::Variable { name, value, is_local: code == 3 }, 4)
                }
                [code @ (5 | 6), name, row, col, first, second, ..] => {
                    let (key, value) = (Value::of(row, col), Value::of(first, second));
                    (Happening::Entry { name: known(name)?, key, value, is_keyed: code == 6 }, 6)
                }
                [7, length, ..] => (Happening::Printed(length as u32), 2),
                _ => return None,
            };
            words = &words[length..];
            Some(happening)
        })
    }

    /// Step 0 is the start. The calls that a crash unwound are left out, so it ends on its line.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step { line: 0, kind: Kind::Line }];
        steps.extend(self.happenings().filter_map(|happening| match happening {
            Happening::Step(step) => Some(step),
            _ => None,
        }));
        if let Ending::Crashed { line } = self.ending {
            let unwound = steps.iter().rposition(|step| step.kind != Kind::Return).unwrap_or(0);
            let failing = steps[unwound..].iter().position(|step| step.line == line);
            steps.truncate(unwound + failing.unwrap_or(0) + 1);
        }
        steps
    }

    /// Each with its step.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Happening)> + Clone {
        self.happenings().scan(0, |step, happening| {
            *step += usize::from(matches!(happening, Happening::Step(_)));
            Some((*step, happening))
        })
    }

    /// For a log that no tracer wrote: a step that fills the grid called `names[0]`.
    pub fn add_grid(&mut self, values: &[i32], cols: usize, printed: usize) {
        self.words.extend([0, 0, 7, printed as i32]);
        for (cell, &value) in values.iter().enumerate() {
            self.words.extend([5, 0, (cell / cols) as i32, (cell % cols) as i32, value, NUMBER]);
        }
    }
}
