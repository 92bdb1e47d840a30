//! Cuts a program's standard error down to what a person needs.

pub const LINES_SHOWN: usize = 14;
/// The longest run of frames that is seen to repeat.
const LONGEST_CYCLE: usize = 6;

/// The last `most` lines, with repeats folded, under the line that names the exception.
pub fn digest(errors: &str, most: usize) -> Vec<String> {
    let mut lines =
        folded(&errors.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>());
    let start = lines.len().saturating_sub(most);
    let names_exception = |line: &String| {
        !line.starts_with(char::is_whitespace)
            && (line.contains("Error") || line.contains("Exception"))
    };
    match lines.iter().rposition(names_exception) {
        // The frames just below it are the innermost, where it was thrown.
        Some(headline) if headline < start => {
            lines.truncate(headline + most);
            lines.split_off(headline)
        }
        _ => lines.split_off(start),
    }
}

fn folded(mut lines: &[&str]) -> Vec<String> {
    let mut kept = Vec::new();
    while !lines.is_empty() {
        let repeats =
            |length| lines.chunks_exact(length).take_while(|run| *run == &lines[..length]).count();
        let cycle = (1..=LONGEST_CYCLE)
            .map(|length| (length, repeats(length)))
            .find(|&(_, times)| times > 3);
        let (length, times) = cycle.unwrap_or((1, 1));
        kept.extend(lines[..length].iter().map(|&line| line.to_owned()));
        if times > 1 {
            let what = if length == 1 { "line".into() } else { format!("{length} lines") };
            kept.push(format!("  [the {what} above, {} more times]", times - 1));
        }
        lines = &lines[length * times..];
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn repeats_are_folded_and_the_exception_is_kept() {
        let overflow =
            format!("debug\nStackOverflowError\n{}\tat main\n", "\tat a\n\tat b\n".repeat(500));
        let folded =
            ["StackOverflowError", "\tat a", "\tat b", "  [the 2 lines above, 499 more times]"];
        assert_eq!(digest(&overflow, 9), [&["debug"][..], &folded, &["\tat main"]].concat());
        assert_eq!(digest(&overflow, 4), folded);
        assert_eq!(digest("1\n2\n3\nValueError\n", 2), ["3", "ValueError"]);
    }
}
