//! The small edits that are tried on a program. Each file beside this one makes one family of them.

mod best;
mod conditions;
mod directions;
mod grids;
mod indexes;
mod names;
mod state;
mod statements;
mod ticks;
mod words;

pub use crate::check::program::splice::{Splice, spliced};
use crate::check::program::{Code, Span, Statement};
use crate::model::options::Problem;

/// An edit of an earlier kind is tried sooner, and is preferred as a fix. So those that explain a
/// fault come first, and those that may only hide one, such as deleting, come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// `=` becomes `+=`, or the like.
    Assignment,
    /// `>` becomes `>=`, or the like.
    Boundary,
    /// The directions come in another order.
    Directions,
    /// A search for the best starts from nothing, and not from a cell's height.
    FreshBest,
    /// A list or a loop's counter is made so that it shares nothing, or texts become numbers.
    Making,
    /// Something is made or emptied again at the top of a loop.
    Reset,
    /// A row and its column both gain or lose 1.
    Origin,
    /// A cell is tested for being on the board.
    Bounds,
    /// What was printed for debugging is taken out.
    Prints,
    Number,
    Operator,
    NearName,
    /// A statement goes into or out of a block, or changes places with the next.
    Move,
    /// A missing step is added, such as handing one board on to another.
    NewStep,
    Index,
    DropCondition,
    Delete,
    FarName,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// They do not overlap.
    pub splices: Vec<Splice>,
}

impl Edit {
    /// Of two fixes, that with the lesser cost is preferred. The kind counts first, and then the size.
    pub fn cost(&self) -> usize {
        let size: usize = self.splices.iter().map(|it| it.bytes.len().max(it.text.len())).sum();
        1000 * self.kind as usize + size.min(999)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.splices.iter().any(|own| other.splices.iter().any(|splice| own.overlaps(splice)))
    }
}

impl Splice {
    fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }
}

pub fn all(code: &Code, problem: Problem) -> Vec<Edit> {
    let mut edits = Edits { code, list: Vec::new() };
    directions::add(&mut edits, problem);
    words::add(&mut edits);
    best::add(&mut edits);
    state::add(&mut edits);
    conditions::add(&mut edits);
    indexes::add(&mut edits);
    statements::add(&mut edits);
    names::add(&mut edits);
    if problem == Problem::Marbles {
        ticks::add(&mut edits);
    }
    edits.list
}

struct Edits<'a> {
    code: &'a Code<'a>,
    list: Vec<Edit>,
}

impl Edits<'_> {
    /// Leaves out the splices that change nothing, and an edit that is there already.
    fn add(&mut self, kind: EditKind, mut splices: Vec<Splice>) {
        splices.retain(|splice| self.code.source[splice.bytes.clone()] != splice.text);
        if !splices.is_empty() && self.list.iter().all(|edit| edit.splices != splices) {
            self.list.push(Edit { kind, splices });
        }
    }

    fn add_if_possible(&mut self, kind: EditKind, splice: Option<Splice>) {
        self.add(kind, splice.into_iter().collect());
    }

    fn replace(&mut self, kind: EditKind, span: &Span, text: &str) {
        self.add(kind, vec![self.splice(span, text)]);
    }

    fn splice(&self, span: &Span, text: &str) -> Splice {
        Splice { bytes: self.code.bytes(span), text: text.into() }
    }

    /// Adds a line after the one on which this token ends, and so after any comment there.
    fn line_after(&self, token: usize, indent: &str, text: &str) -> Splice {
        let source = self.code.source;
        let start = self.code.bytes(&(token..token + 1)).end;
        let end = source[start..].find(['\r', '\n']).map_or(source.len(), |at| start + at);
        let line_break = if source.contains("\r\n") { "\r\n" } else { "\n" };
        Splice { bytes: end..end, text: format!("{line_break}{indent}{text}") }
    }

    fn line_above(&self, statement: &Statement, text: &str) -> Option<Splice> {
        let start = statement.head.start;
        let token_before = start.checked_sub(1).filter(|_| self.has_room_beside(statement))?;
        Some(self.line_after(token_before, self.code.indent(start), text))
    }

    fn line_below(&self, statement: &Statement, text: &str) -> Option<Splice> {
        let indent = self.code.indent(statement.head.start);
        self.has_room_beside(statement).then(|| self.line_after(statement.end - 1, indent, text))
    }

    /// Tells whether it has its lines to itself, in a block that can hold more than one statement.
    fn has_room_beside(&self, statement: &Statement) -> bool {
        let code = self.code;
        let has_braces = |parent: usize| code.word(code.statements[parent].head.end) == "{";
        code.starts_line(statement.head.start)
            && code.starts_line(statement.end)
            && (code.is_python() || statement.parent.is_none_or(has_braces))
    }

    /// Returns the way of saying something that fits the program's language.
    fn python_or<'t>(&self, python: &'t str, others: &'t str) -> &'t str {
        if self.code.is_python() { python } else { others }
    }
}
