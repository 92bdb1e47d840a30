//! Text in the judges' formats.

use crate::model::puzzle::{Puzzle, Rules};

/// One space between values, and a newline after each row.
pub fn grid<T: itoa::Integer>(values: &[T], cols: usize) -> String {
    let mut text = String::with_capacity(values.len() * 2);
    push_grid(&mut text, values, cols);
    text
}

/// As [`grid`], for answers, a part at a time. Most counts are 0 and nearly all are below 100.
pub fn counts(values: &[u32], cols: usize, mut emit: impl FnMut(&[u8])) {
    const PART: usize = 1 << 16;
    const GROUP: usize = 16;
    let spell = |count: usize| match count as u8 {
        digit @ ..10 => [b'0' + digit, b' ', 0, 2],
        count => [b'0' + count / 10, b'0' + count % 10, b' ', 3],
    };
    // Each count's text, and in the last byte its length.
    let small: [[u8; 4]; 100] = std::array::from_fn(spell);
    let (mut text, mut end) = (vec![0; PART + GROUP * 11], 0);
    for row in values.chunks(cols) {
        for group in row.chunks(GROUP) {
            if end >= PART {
                emit(&text[..std::mem::take(&mut end)]);
            }
            if group.iter().fold(0, |any, count| any | count) == 0 {
                text[end..end + 2 * GROUP].copy_from_slice([*b"0 "; GROUP].as_flattened());
                end += 2 * group.len();
                continue;
            }
            for &count in group {
                if let Some(spelling) = small.get(count as usize) {
                    text[end..end + 4].copy_from_slice(spelling);
                    end += usize::from(spelling[3]);
                    continue;
                }
                for &byte in itoa::Buffer::new().format(count).as_bytes().iter().chain(b" ") {
                    text[end] = byte;
                    end += 1;
                }
            }
        }
        text[end - 1] = b'\n';
    }
    emit(&text[..end]);
}

/// Exactly the judge's input.
pub fn puzzle(Puzzle { board, rules }: &Puzzle) -> String {
    let mut text = match rules {
        Rules::Balls { .. } => grid(&[board.rows, board.cols], 2),
        Rules::Marbles { starts, ticks } => grid(&[board.rows, starts.len(), *ticks as usize], 3),
    };
    push_grid(&mut text, &board.heights, board.cols);
    if let Rules::Marbles { starts, .. } = rules {
        for start in starts.iter().map(|&start| start as usize) {
            push_grid(&mut text, &[start / board.cols + 1, start % board.cols + 1], 2);
        }
    }
    text
}

/// How long [`puzzle`] would be, without writing it.
pub fn length(Puzzle { board, rules }: &Puzzle) -> usize {
    let word = |value: usize| value.checked_ilog10().unwrap_or(0) as usize + 2;
    let height = |&height: &i32| word(height.unsigned_abs() as usize) + usize::from(height < 0);
    let start = |&start: &u32| {
        word(start as usize / board.cols + 1) + word(start as usize % board.cols + 1)
    };
    let rest = match rules {
        Rules::Balls { .. } => word(board.cols),
        Rules::Marbles { starts, ticks } => {
            word(starts.len()) + word(*ticks as usize) + starts.iter().map(start).sum::<usize>()
        }
    };
    word(board.rows) + rest + board.heights.iter().map(height).sum::<usize>()
}

fn push_grid<T: itoa::Integer>(text: &mut String, values: &[T], cols: usize) {
    let mut digits = itoa::Buffer::new();
    for row in values.chunks(cols) {
        for &value in row {
            text.push_str(digits.format(value));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    #[test]
    fn the_length_is_that_of_the_text() {
        for (side, problem) in (1..40).zip([Problem::Balls, Problem::Marbles].into_iter().cycle()) {
            let recipe = Recipe { problem, ..Recipe::new(Shape::Random, side, side) };
            let mut puzzle = puzzle(&recipe).unwrap();
            puzzle.board.heights.iter_mut().for_each(|height| *height -= 11);
            assert_eq!(super::length(&puzzle), super::puzzle(&puzzle).len());
        }
    }
}
