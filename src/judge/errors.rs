//! Cuts a program's standard error down to what a person needs.

/// This many lines fit on a screen beside the rest of a report.
pub const LINES_SHOWN: usize = 14;
/// A recursion seldom goes through more functions than this before it repeats.
const LONGEST_CYCLE: usize = 6;
/// Folding fewer repeats than this would save hardly any lines.
const FEWEST_REPEATS: usize = 4;

/// Returns the last lines, with repeats folded. The line that names the exception is always kept.
pub fn digest(errors: &str) -> Vec<String> {
    digest_to(errors, LINES_SHOWN)
}

fn digest_to(errors: &str, most_lines: usize) -> Vec<String> {
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    let lines = fold_repeats(&lines);
    let mut start = lines.len().saturating_sub(most_lines);
    // Java and Node name the exception first. The frames just below it are where it was thrown.
    if let Some(headline) = lines.iter().rposition(|line| names_exception(line)) {
        start = start.min(headline);
    }
    lines.into_iter().skip(start).take(most_lines).collect()
}

fn names_exception(line: &str) -> bool {
    let is_frame = line.starts_with(char::is_whitespace);
    !is_frame && (line.contains("Error") || line.contains("Exception"))
}

fn fold_repeats(mut lines: &[&str]) -> Vec<String> {
    let mut kept = Vec::new();
    while let Some(&first) = lines.first() {
        let Some(Cycle { length, times }) = cycle_at_start(lines) else {
            kept.push(first.to_owned());
            lines = &lines[1..];
            continue;
        };
        kept.extend(lines[..length].iter().map(|&line| line.to_owned()));
        let what = if length == 1 { "line".into() } else { format!("{length} lines") };
        kept.push(format!("  [the {what} above, {} more times]", times - 1));
        lines = &lines[length * times..];
    }
    kept
}

/// The same `length` lines come `times` times in a row.
struct Cycle {
    length: usize,
    times: usize,
}

fn cycle_at_start(lines: &[&str]) -> Option<Cycle> {
    for length in 1..=LONGEST_CYCLE {
        let first = lines.get(..length)?;
        let times = lines.chunks_exact(length).take_while(|&chunk| chunk == first).count();
        if times >= FEWEST_REPEATS {
            return Some(Cycle { length, times });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::digest_to;

    #[test]
    fn repeats_are_folded_and_the_exception_is_kept() {
        let overflow =
            format!("debug\nStackOverflowError\n{}\tat main\n", "\tat a\n\tat b\n".repeat(500));
        let folded =
            ["StackOverflowError", "\tat a", "\tat b", "  [the 2 lines above, 499 more times]"];
        assert_eq!(digest_to(&overflow, 9), [&["debug"][..], &folded, &["\tat main"]].concat());
        assert_eq!(digest_to(&overflow, 4), folded);
        assert_eq!(digest_to("1\n2\n3\nValueError\n", 2), ["3", "ValueError"]);
    }
}
