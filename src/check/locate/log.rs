//! What a tracer saw of a program. `log.js` and `log.py` in `www/check/runner/inside/` write these words.

/// What a variable or an entry holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Absent,
    Number(i32),
    Pair(i32, i32),
    /// An index into [`Log::texts`].
    Text(usize),
}

// A value is two words. They are a pair of numbers, unless the second is one of these.
const NUMBER: i32 = i32::MIN;
const TEXT: i32 = NUMBER + 1;
const ABSENT: i32 = NUMBER + 2;

// Each record starts with one of these words.
const LINE: i32 = 0;
const CALL: i32 = 1;
const RETURN: i32 = 2;
const LOCAL: i32 = 3;
const OUTER: i32 = 4;
const ENTRY: i32 = 5;
const KEYED: i32 = 6;
const PRINTED: i32 = 7;
const READ: i32 = 8;
const SHARED: i32 = 9;

impl Value {
    fn of(first: i32, second: i32) -> Self {
        match second {
            NUMBER => Self::Number(first),
            TEXT => Self::Text(first as usize),
            ABSENT => Self::Absent,
            _ => Self::Pair(first, second),
        }
    }

    /// A recording starts with zeros, so in this form two zeros are [`Value::Absent`].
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
pub enum StepKind {
    Line,
    /// It has the function's name.
    Call(usize),
    /// The program is back on the caller's line.
    Return,
    End,
}

/// All that follows a step in the log, up to the next one, is what it did.
#[derive(Clone, Copy)]
pub struct Step {
    pub line: u32,
    pub kind: StepKind,
}

/// Each name is an index into [`Log::names`].
#[derive(Clone, Copy)]
pub enum Record {
    Step(Step),
    /// One that is not local is whichever variable of that name is in sight.
    Variable {
        name: usize,
        value: Value,
        is_local: bool,
    },
    /// Its key is an index, or a pair of them. An entry of a dictionary or a set `is_keyed`.
    Entry {
        name: usize,
        key: Value,
        value: Value,
        is_keyed: bool,
    },
    /// This many bytes have been printed by now.
    Printed(u32),
    Read {
        name: usize,
        key: Value,
        value: Value,
    },
    /// The two names have the same cells from now on.
    Shared {
        name: usize,
        other: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum LogEnd {
    Finished,
    /// The line is 0 if the error names none.
    Crashed {
        line: u32,
    },
    /// The tracer reached one of its limits.
    Capped,
}

pub struct Log {
    pub words: Vec<i32>,
    pub names: Vec<String>,
    pub texts: Vec<String>,
    pub output: String,
    pub errors: String,
    pub ending: LogEnd,
}

impl Log {
    /// A program could write the log itself, so it ends at the first words that make no sense.
    pub fn records(&self) -> impl Iterator<Item = Record> + Clone {
        let mut words = &self.words[..];
        std::iter::from_fn(move || {
            let (record, length) = self.record_at_start_of(words)?;
            words = &words[length..];
            Some(record)
        })
    }

    /// Also gives how many words the record takes.
    fn record_at_start_of(&self, words: &[i32]) -> Option<(Record, usize)> {
        let known = |name: i32| Some(name as usize).filter(|&name| name < self.names.len());
        let step = |line: i32, kind| Record::Step(Step { line: line as u32, kind });
        match *words {
            [LINE, line, ..] => Some((step(line, StepKind::Line), 2)),
            [CALL, line, name, ..] => Some((step(line, StepKind::Call(known(name)?)), 3)),
            [RETURN, line, ..] => Some((step(line, StepKind::Return), 2)),
            [scope @ (LOCAL | OUTER), name, first, second, ..] => {
                let value = Value::of(first, second);
                Some((Record::Variable { name: known(name)?, value, is_local: scope == LOCAL }, 4))
            }
            [code @ (ENTRY | KEYED | READ), name, row, col, first, second, ..] => {
                let name = known(name)?;
                let key = Value::of(row, col);
                let value = Value::of(first, second);
                if code == READ {
                    return Some((Record::Read { name, key, value }, 6));
                }
                Some((Record::Entry { name, key, value, is_keyed: code == KEYED }, 6))
            }
            [PRINTED, length, ..] => Some((Record::Printed(length as u32), 2)),
            [SHARED, name, other, ..] => {
                Some((Record::Shared { name: known(name)?, other: known(other)? }, 3))
            }
            _ => None,
        }
    }

    /// Step 0 is the start. The calls that a crash unwound are left out, so it ends on its line.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step { line: 0, kind: StepKind::Line }];
        for record in self.records() {
            if let Record::Step(step) = record {
                steps.push(step);
            }
        }
        if let LogEnd::Crashed { line } = self.ending {
            let last_before_unwinding =
                steps.iter().rposition(|step| step.kind != StepKind::Return).unwrap_or(0);
            let returns = steps[last_before_unwinding..].iter().position(|step| step.line == line);
            steps.truncate(last_before_unwinding + returns.unwrap_or(0) + 1);
        }
        steps
    }

    pub fn text(&self, value: Value) -> String {
        match value {
            Value::Absent => String::new(),
            Value::Number(number) => number.to_string(),
            Value::Pair(first, second) => format!("({first},\u{A0}{second})"),
            Value::Text(index) => self.texts.get(index).cloned().unwrap_or_default(),
        }
    }

    /// Writes an entry as a program would, such as `a[1][2]`.
    pub fn entry(&self, name: &str, key: Value) -> String {
        match key {
            Value::Pair(row, col) => format!("{name}[{row}][{col}]"),
            _ => format!("{name}[{}]", self.text(key)),
        }
    }
}
