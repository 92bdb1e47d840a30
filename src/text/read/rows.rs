//! The general path: any text to a [`Table`].

use super::ambiguity::{self, Doubts};
use super::cells::{Cells, offset_in};
use super::labels::{self, BREAK, Line, ROW};
use super::number::{self, Bad};
use super::table::{Flaw, Table};
use super::typed_text::{ByteRange, TypedText, ascii};
use super::{brackets, comments, grid};
use crate::model::error::Fault;

/// A named index takes pandas a second line of headings.
const HEADINGS_KEPT: usize = 2;

/// Reports the span of each value to `on_value`.
pub fn scan(typed: TypedText, on_value: impl FnMut(ByteRange)) -> Result<Table, Flaw> {
    let mut bytes = typed.simplify()?;
    if !bytes.iter().any(u8::is_ascii_digit) {
        return Err(Flaw::anywhere(Fault::Empty));
    }
    let comment = comments::strip(&mut bytes);
    let is_list_of_rows = brackets::unwrap(&mut bytes)?;
    let inline_label = labels::set_apart(&mut bytes);
    let text = ascii(&bytes);
    let doubt = inline_label.map(|label| Flaw::in_text(Fault::LabelledRow, label));
    let table = Table { doubt, bracketed: true, ..Table::default() };
    let doubts = Doubts { is_list_of_rows, ..Doubts::default() };
    RowScanner { typed, text, table, on_value, doubts, margin: "", leading_empties: None }
        .run(comment)
}

/// Each line with its kind, and whether it stood in brackets. A `BREAK` counts as an empty label.
fn lines(text: &str) -> impl Iterator<Item = (Line, &str, bool)> {
    text.split(['\n', BREAK as char, ROW as char]).flat_map(|line| {
        let opener = offset_in(text, line).checked_sub(1).map(|at| text.as_bytes()[at]);
        let bracketed = opener == Some(ROW);
        let kind = if bracketed { Line::Row } else { labels::classify(line) };
        let silent_label = (opener == Some(BREAK)).then(|| (Line::Label, &line[..0], false));
        silent_label.into_iter().chain([(kind, line, bracketed)])
    })
}

struct RowScanner<'a, F> {
    typed: TypedText<'a>,
    text: &'a str,
    table: Table,
    on_value: F,
    doubts: Doubts,
    /// What comes before the first row's first value.
    margin: &'a str,
    /// Of the last row whose separator can enclose empty cells.
    leading_empties: Option<usize>,
}

impl<'a, F: FnMut(ByteRange)> RowScanner<'a, F> {
    fn run(mut self, comment: Option<ByteRange>) -> Result<Table, Flaw> {
        let mut headings = Vec::new();
        let (mut gap, mut label_below, mut above, mut below) = (0, None, None, None);
        for (kind, line, bracketed) in lines(self.text) {
            let span = self.span(line.trim());
            match kind {
                Line::Blank => gap += 1,
                Line::Label => {
                    if labels::states_shape(line) {
                        self.doubts.stated_shape = Some(span.clone());
                    }
                    if !self.table.groups.is_empty() {
                        label_below.get_or_insert(line);
                        below = below.or((!line.is_empty()).then_some(span.start));
                    } else if !line.is_empty() {
                        above.get_or_insert(span.clone()).end = span.end;
                        headings.insert(0, line);
                        headings.truncate(HEADINGS_KEPT);
                    }
                }
                Line::Row if label_below.is_some() => {
                    let culprit = label_below.filter(|label| !label.is_empty()).unwrap_or(line);
                    self.table.interruption = Some(self.span(culprit.trim()));
                    below.get_or_insert(span.start);
                    // "top: 1 2 3 4" above "low: 5 6 7 8" is no 1 × 2 board with its answer.
                    if let Some(doubt) =
                        self.table.doubt.as_ref().filter(|doubt| doubt.fault == Fault::LabelledRow)
                        && self.table.row_count() == 1
                        && Cells::new(line).count() == self.table.values.len()
                    {
                        return Err(doubt.clone());
                    }
                    break;
                }
                Line::Row => {
                    self.table.bracketed &= bracketed;
                    self.row(line, std::mem::take(&mut gap))?;
                }
            }
        }
        let below = below.map(|start| start..self.text.len());
        let is_apart = |comment: &ByteRange| {
            !above.iter().chain(&below).any(|text| text.contains(&comment.start))
        };
        let comment = comment.filter(is_apart);
        self.table.skipped = [above, comment, below].into_iter().flatten().collect();
        self.finish(&headings)
    }

    fn row(&mut self, line: &'a str, gap: usize) -> Result<(), Flaw> {
        let cells = Cells::new(line);
        let (separator, first_value) = (cells.separator, self.table.values.len());
        let is_second_row = matches!(self.table.groups[..], [only] if only.rows == 1);
        if self.table.groups.is_empty() {
            self.margin = &line[..cells.indent];
        } else if is_second_row {
            self.table.first_row_indented = self.margin.len() > cells.indent;
            if separator != ' ' && self.margin.matches(separator).count() > cells.leading_empties {
                self.table.empty_corner = Some(self.span(self.margin));
            }
        }
        if separator != ' ' {
            self.align(line, &cells, is_second_row)?;
        }

        self.doubts.numbered_rows += usize::from(ambiguity::has_gutter(line));
        self.doubts.has_spaced_thousands |= cells.has_thousands;
        let bare_row = line.trim_matches([' ', '\t', ',', '-']);
        if number::is_grouped(bare_row, &[',']) {
            self.doubts.lone_thousands = Some(self.span(bare_row));
        }

        let mut previous = None;
        for cell in cells {
            // Tabs and spaces may be mixed, but "1 000" between tabs could be one value.
            if separator == '\t' && cell.contains(' ') && !number::is_grouped(cell, &[' ']) {
                cell.split_ascii_whitespace().try_for_each(|part| self.value(part, separator))?;
            } else {
                self.value(cell, separator)?;
            }
            if let Some(head) = previous.replace(cell) {
                self.doubt_tail(head, cell);
            }
        }
        self.table.end_row(self.table.values.len() - first_value, gap);
        Ok(())
    }

    /// Empty cells before the rows are a margin only if every row has as many. The first row may
    /// have one more: the corner above an index column.
    fn align(&mut self, line: &str, cells: &Cells, is_second_row: bool) -> Result<(), Flaw> {
        let empties = cells.leading_empties;
        let Some(before) = self.leading_empties.replace(empties) else { return Ok(()) };
        let width = || Cells::new(line).count();
        let is_below_corner =
            is_second_row && before == empties + 1 && width() == self.table.values.len() + 1;
        if before == empties || is_below_corner {
            return Ok(());
        }
        Err(if before > empties {
            Flaw::in_values(Fault::EmptyCell, 0..1)
        } else {
            Flaw::in_text(Fault::EmptyCell, self.span(&line[..cells.indent]))
        })
    }

    fn value(&mut self, cell: &str, separator: char) -> Result<(), Flaw> {
        let span = self.span(cell);
        let flaw =
            |bad: Bad| Flaw::in_text(bad.fault(self.typed.quote(span.clone())), span.clone());
        let value = match number::parse(cell, separator) {
            Ok(value) => value,
            Err(Bad::OutOfRange) if self.table.groups.is_empty() && !cell.starts_with('-') => {
                self.table.overflow.get_or_insert_with(|| flaw(Bad::OutOfRange));
                i32::MAX
            }
            Err(bad) => return Err(flaw(bad)),
        };
        if !cell.contains(['.', ',']) && value != 0 {
            self.doubts.last_bare_integer = Some(self.table.values.len());
        } else if number::may_be_thousands(cell, separator) {
            self.doubts.dotted_thousands.get_or_insert(span.clone());
        }
        self.table.values.push(value);
        (self.on_value)(span);
        Ok(())
    }

    /// Nobody pads one value with zeros and not the one before it.
    fn doubt_tail(&mut self, head: &str, tail: &str) {
        if tail.len() == 3 && tail.starts_with('0') && self.table.doubt.is_none() {
            let span = self.span(head).start..self.span(tail).end;
            let joined = self.text[span.clone()].trim_start_matches('-');
            if head.trim_start_matches('-').len() < 3 && number::is_grouped(joined, &[',', ' ']) {
                self.table.doubt = Some(ambiguity::thousands(self.typed, span));
            }
        }
    }

    fn finish(mut self, headings: &[&str]) -> Result<Table, Flaw> {
        if self.table.values.is_empty() {
            return Err(Flaw::anywhere(Fault::Empty));
        }
        self.doubts.judge(self.typed, &self.table)?;
        if let Some(label) = headings.first().filter(|label| labels::ends_in_row(label)) {
            self.table.doubt = Some(Flaw::in_text(Fault::LabelledRow, self.span(label.trim())));
        }
        self.table.named_index = headings.iter().find_map(|heading| {
            let cells = Cells::new(heading);
            let is_indented = cells.indent > self.margin.len();
            let index = grid::named_index(&self.table, cells.count(), is_indented)?;
            Some(index.map_err(|fault| Flaw::in_text(fault, self.span(heading.trim()))))
        });
        Ok(self.table)
    }

    fn span(&self, part: &str) -> ByteRange {
        let start = offset_in(self.text, part);
        start..start + part.len()
    }
}
