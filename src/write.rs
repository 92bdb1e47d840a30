//! Text in the judges' formats.

use crate::puzzle::{Puzzle, Rules};

/// One space between values, and a newline after each row.
pub fn grid<T: itoa::Integer>(values: &[T], cols: usize) -> String {
    let mut text = String::with_capacity(values.len() * 2);
    push_grid(&mut text, values, cols, 0);
    text
}

/// Exactly the judge's input.
pub fn puzzle(puzzle: &Puzzle) -> String {
    padded_puzzle(puzzle, 0)
}

/// The judge's input with its columns lined up, for people to read.
pub fn aligned_puzzle(puzzle: &Puzzle) -> String {
    padded_puzzle(puzzle, puzzle.board.height_length())
}

fn padded_puzzle(Puzzle { board, rules }: &Puzzle, width: usize) -> String {
    let mut text = match rules {
        Rules::Balls { .. } => grid(&[board.rows, board.cols], 2),
        Rules::Marbles { starts, ticks } => grid(&[board.rows, starts.len(), *ticks as usize], 3),
    };
    push_grid(&mut text, &board.heights, board.cols, width);
    if let Rules::Marbles { starts, .. } = rules {
        for start in starts.iter().map(|&start| start as usize) {
            push_grid(&mut text, &[start / board.cols + 1, start % board.cols + 1], 2, 0);
        }
    }
    text
}

fn push_grid<T: itoa::Integer>(text: &mut String, values: &[T], cols: usize, width: usize) {
    let mut digits = itoa::Buffer::new();
    for row in values.chunks(cols) {
        for &value in row {
            let value = digits.format(value);
            text.extend(std::iter::repeat_n(' ', width.saturating_sub(value.len())));
            text.push_str(value);
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
}
