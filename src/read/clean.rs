//! The fast path: plain integers, spaces and line breaks, as the judges send them.

use super::table::Table;

/// Gives exactly the table that [`super::rows::scan`] would, or `None` to leave the text to it.
pub fn scan(bytes: &[u8]) -> Option<Table> {
    let mut table = Table::default();
    let (mut row_start, mut gap) = (0, 0);
    let (mut line_start, mut first_indent) = (0, 0);
    let mut at = 0;
    while at <= bytes.len() {
        match bytes.get(at).unwrap_or(&b'\n') {
            b' ' => at += 1,
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => at += 1,
            b'\n' => {
                let width = table.values.len() - row_start;
                if width == 0 {
                    gap += 1;
                } else {
                    let indent = || bytes[line_start..].iter().take_while(|&&b| b == b' ').count();
                    match table.runs[..] {
                        [] => first_indent = indent(),
                        [only] if only.rows == 1 => {
                            table.first_row_indented = first_indent > indent()
                        }
                        _ => {}
                    }
                    table.end_row(width, gap);
                    (row_start, gap) = (table.values.len(), 0);
                }
                at += 1;
                line_start = at;
            }
            _ => {
                let (value, length) = integer(&bytes[at..])?;
                table.values.push(value);
                at += length;
            }
        }
    }
    (!table.values.is_empty()).then_some(table)
}

/// The integer that `bytes` starts with, and its length.
fn integer(bytes: &[u8]) -> Option<(i32, usize)> {
    let sign_length = usize::from(bytes[0] == b'-');
    let digits = &bytes[sign_length..];
    let (mut magnitude, mut length) = (0_i64, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(length) {
        magnitude = magnitude.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
        length += 1;
    }
    let ends_cleanly = matches!(digits.get(length), None | Some(b' ' | b'\r' | b'\n'));
    // A leading zero may be the tail of "1 000".
    if !ends_cleanly || !(1..=10).contains(&length) || (length > 1 && digits[0] == b'0') {
        return None;
    }
    let value = if sign_length == 1 { -magnitude } else { magnitude };
    Some((value.try_into().ok()?, sign_length + length))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::read::{rows, source::Source};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 4000, ..Default::default() })]

        #[test]
        fn takes_clean_text_and_agrees_with_the_general_path(
            text in "[ \n]{0,3}((0|-?[1-9][0-9]{0,8})( |  |\n| \r\n|\n\n|\n  )){1,20}[1-9]?"
        ) {
            let general = rows::scan(Source(&text), |_| {}).unwrap();
            prop_assert_eq!(super::scan(text.as_bytes()), Some(general));
        }

        #[test]
        fn never_accepts_what_the_general_path_reads_differently(
            text in "([-0-9 \r\n]|[0-9] |214748364[789]){0,12}"
        ) {
            if let Some(fast) = super::scan(text.as_bytes()) {
                prop_assert_eq!(rows::scan(Source(&text), |_| {}), Ok(fast));
            }
        }
    }
}
