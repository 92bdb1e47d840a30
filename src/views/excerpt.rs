//! Picks the part of an array or a board that lies around one cell.

use std::ops::Range;

/// Returns up to `length` indexes below `end`, with `middle` as near the middle as the ends allow.
pub fn window(middle: usize, length: usize, end: usize) -> Range<usize> {
    let start = middle.saturating_sub(length / 2).min(end.saturating_sub(length));
    start..end.min(start + length)
}

/// Takes a [`window`] of rows and one of columns, and lists their cells row by row.
pub fn square(middle: usize, side: usize, rows: usize, cols: usize) -> impl Iterator<Item = usize> {
    let across = window(middle % cols, side, cols);
    window(middle / cols, side, rows)
        .flat_map(move |row| across.clone().map(move |col| row * cols + col))
}
