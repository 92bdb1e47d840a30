//! Makes a program that was written for the judge's Linux do the same on Windows. No change moves a line.

use super::Code;
use super::splice::spliced;
use crate::check::program::Language;

pub fn for_windows(source: &str, language: Language) -> String {
    let code = Code::scan(source, language);
    let takes_descriptors = matches!(language, Language::Python | Language::JavaScript);
    let mut splices = Vec::new();
    for index in 0..code.tokens.len() {
        let token = index..index + 1;
        let replacement = match code.literal(&token) {
            // Each run has the board in this file of its own folder.
            Some("/dev/stdin" | "/dev/fd/0" | "/proc/self/fd/0") => "\"dev/stdin\"",
            Some("/dev/stdout" | "/dev/fd/1") if takes_descriptors => "1",
            // Linux has no such commands, where Windows would print their prompts among the answer.
            Some("pause" | "PAUSE" | "cls") if code.word(index.wrapping_sub(2)) == "system" => {
                "\"\""
            }
            _ => continue,
        };
        splices.push(code.replacement(&token, replacement));
    }
    spliced(source, &splices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linuxs_names_for_the_streams_are_replaced_where_they_are_whole_strings() {
        let source = "read('/dev/stdin'); write(`/dev/stdout`, 'in /dev/stdin'); // '/dev/stdin'";
        let expected = "read(\"dev/stdin\"); write(1, 'in /dev/stdin'); // '/dev/stdin'";
        assert_eq!(for_windows(source, Language::JavaScript), expected);
        assert_eq!(for_windows("system(\"pause\");", Language::C), "system(\"\");");
    }
}
