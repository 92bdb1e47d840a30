//! Takes off the line numbers that a code viewer has put beside a program, above it or between its lines.

use std::collections::HashSet;

use super::{bare, filled, indent_of};

/// Fewer numbers in a row could be chance.
const FEWEST_NUMBERS: usize = 2;

pub fn remove(lines: &mut [String]) -> bool {
    remove_beside(lines) || remove_on_own_lines(lines)
}

/// A line that starts with its number.
struct Numbered<'a> {
    /// The width of the number, with the spaces before it and the sign after it.
    width: usize,
    code: &'a str,
}

fn remove_beside(lines: &mut [String]) -> bool {
    let filled = filled(lines);
    let Some(numbered) = split_numbers(lines, &filled) else { return false };
    if numbered.len() < FEWEST_NUMBERS || numbered.iter().all(|line| bare(line.code).is_empty()) {
        return false;
    }
    // Where the numbers are padded to one width, the code keeps its columns only if they turn into spaces.
    let cut: Vec<String> = numbered.iter().map(|line| line.code.into()).collect();
    let blanked: Vec<String> =
        numbered.iter().map(|line| " ".repeat(line.width) + line.code).collect();
    let chosen = if count_indents(&blanked) < count_indents(&cut) { blanked } else { cut };
    for (index, line) in filled.into_iter().zip(chosen) {
        lines[index] = line;
    }
    true
}

/// Returns `None` unless every line starts with its number. A blank line may have lost its own.
fn split_numbers<'a>(lines: &'a [String], filled: &[usize]) -> Option<Vec<Numbered<'a>>> {
    let first = lines[*filled.first()?].trim_start();
    let digits = first.len() - first.trim_start_matches(|char: char| char.is_ascii_digit()).len();
    let mut number: usize = first[..digits].parse::<u16>().ok()?.into();
    let mut numbered = Vec::new();
    let mut previous = filled[0];
    for &index in filled {
        let line = &lines[index];
        let without_padding = line.trim_start().trim_start_matches('0');
        let blank_lines = index.saturating_sub(previous + 1);
        number = [number, number + blank_lines]
            .into_iter()
            .find(|number| without_padding.starts_with(&number.to_string()))?;
        let after = &without_padding[number.to_string().len()..];
        let code =
            after.strip_prefix(" |").or(after.strip_prefix(['.', ':', '|'])).unwrap_or(after);
        numbered.push(Numbered { width: line.len() - code.len(), code });
        number += 1;
        previous = index;
    }
    Some(numbered)
}

fn count_indents(lines: &[String]) -> usize {
    let indents: HashSet<&str> = filled(lines).iter().map(|&at| indent_of(&lines[at])).collect();
    indents.len()
}

fn remove_on_own_lines(lines: &mut [String]) -> bool {
    let filled = filled(lines);
    let mut numbers = Vec::new();
    for &index in &filled {
        if bare(&lines[index]).parse() == Ok(numbers.len() + 1) {
            numbers.push(index);
        }
    }
    let has_code = numbers.len() < filled.len();
    if numbers.len() < FEWEST_NUMBERS || numbers.first() != filled.first() || !has_code {
        return false;
    }
    for index in numbers {
        lines[index].clear();
    }
    true
}
