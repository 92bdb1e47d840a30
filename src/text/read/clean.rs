//! The fast path: plain integers, spaces and line breaks, as the judges send them.

use super::digits;
use super::table::Table;
use crate::model::limits::MAX_CELLS;

/// Gives exactly the table that [`super::rows::scan`] would, or `None` to leave the text to it.
pub fn scan(bytes: &[u8]) -> Option<Table> {
    let mut scanner = Scanner::new(bytes.len());
    scanner.lines(bytes)?;
    scanner.finish()
}

/// The same, a part of the text at a time.
#[derive(Default)]
pub struct Scanner {
    table: Table,
    text_length: usize,
    gap: usize,
    first_indent: usize,
    scratch: Vec<u8>,
}

impl Scanner {
    pub fn new(text_length: usize) -> Self {
        Self { text_length, ..Self::default() }
    }

    #[cfg(feature = "cli")]
    pub fn value_count(&self) -> usize {
        self.table.values.len()
    }

    /// Takes whole lines. Only the text's last may lack its line break.
    pub fn lines(&mut self, bytes: &[u8]) -> Option<()> {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes) {
            let line = &bytes[start..end];
            self.line(line.strip_suffix(b"\r").unwrap_or(line))?;
            start = end + 1;
        }
        if start < bytes.len() { self.line(&bytes[start..]) } else { Some(()) }
    }

    pub fn finish(self) -> Option<Table> {
        (!self.table.values.is_empty()).then_some(self.table)
    }

    fn line(&mut self, line: &[u8]) -> Option<()> {
        let table = &mut self.table;
        let start = table.values.len();
        digits::push_integers(line, &mut table.values, &mut self.scratch)?;
        let width = table.values.len() - start;
        if width == 0 {
            self.gap += 1;
            return Some(());
        }
        let indent = || line.iter().take_while(|&&byte| byte == b' ').count();
        match table.groups[..] {
            [] => self.first_indent = indent(),
            [only] if only.rows == 1 => table.first_row_indented = self.first_indent > indent(),
            _ => {}
        }
        let sizes =
            |values: &[i32]| values.iter().map(|&value| value.max(0) as u64).collect::<Vec<_>>();
        if start == 0 && width <= 3 {
            let promised = match sizes(&table.values)[..] {
                [rows, cols] => MAX_CELLS.min(rows * cols),
                [side, marbles, _] => MAX_CELLS.min(side * side) + 2 * MAX_CELLS.min(marbles),
                _ => 0,
            };
            // A likely size line saves regrowing, but never gets more than the text could fill.
            table.values.reserve((promised as usize).min(self.text_length / 2) + digits::OVERSHOOT);
        }
        table.end_row(width, std::mem::take(&mut self.gap));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::text::read::{rows, typed_text::TypedText};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 4000, ..Default::default() })]

        #[test]
        fn takes_clean_text_and_agrees_with_the_general_path(
            text in "[ \n]{0,3}((0|-?[1-9][0-9]{0,8})( |  |\n| \r\n|\n\n|\n  )){1,20}[1-9]?"
        ) {
            let general = rows::scan(TypedText(&text), |_| {}).unwrap();
            prop_assert_eq!(super::scan(text.as_bytes()), Some(general));
        }

        #[test]
        fn never_accepts_what_the_general_path_reads_differently(
            text in "([-0-9 \r\n]|[0-9] |214748364[789]){0,12}"
        ) {
            if let Some(fast) = super::scan(text.as_bytes()) {
                prop_assert_eq!(rows::scan(TypedText(&text), |_| {}), Ok(fast));
            }
        }
    }
}
