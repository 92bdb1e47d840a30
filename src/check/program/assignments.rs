//! Finds the statements that give variables their values.

use super::{Code, Span, Statement, StatementKind};

pub struct Assignment<'a> {
    pub statement: &'a Statement,
    /// The types of a declaration are no part of this.
    pub targets: Span,
    pub value: Span,
}

impl Code<'_> {
    pub fn assignments(&self) -> Vec<Assignment<'_>> {
        self.statements.iter().filter_map(|statement| self.assignment_in(statement)).collect()
    }

    pub fn assignment_in<'a>(&self, statement: &'a Statement) -> Option<Assignment<'a>> {
        if statement.kind != StatementKind::Simple {
            return None;
        }
        let head = &statement.head;
        let sign = self.find(head, "=")?;
        let declared = (head.start..sign).rfind(|&index| self.is_declared_at(index));
        let end = self.find(&(sign..head.end), ";").unwrap_or(head.end);
        let targets = declared.unwrap_or(head.start)..sign;
        Some(Assignment { statement, targets, value: sign + 1..end })
    }

    /// Returns what a variable was last set to before this token. It reads `x, y = r, c` too.
    pub fn last_value(&self, name: &str, before: usize) -> Option<Span> {
        for Assignment { statement, targets, value } in self.assignments().iter().rev() {
            if statement.end > before {
                continue;
            }
            let targets = self.split(targets, ",");
            let values = self.split(value, ",");
            if let Some(place) = targets.iter().position(|target| self.text(target) == name) {
                return values.get(place).cloned();
            }
        }
        None
    }
}
