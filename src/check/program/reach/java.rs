use super::{first_where, is_own_file};
use crate::check::program::Code;
use crate::check::program::tokens::is_one_of;

const ALWAYS: &str = "ProcessBuilder ProcessHandle exec Desktop FileHandler FileSystems \
    deleteOnExit renameTo mkdir mkdirs createNewFile createTempFile setWritable setReadable setExecutable \
    setReadOnly setLastModified StandardOpenOption Socket URL HttpClient loadLibrary forName";
const READING_METHODS_OF_FILES: &str = "exists notExists isReadable isRegularFile lines size \
    newBufferedReader newInputStream readAllBytes readAllLines readString";

pub fn first_in(code: &Code) -> Option<usize> {
    first_where(code, |index| {
        let arguments = code.arguments(index);
        let is_call = code.word(index + 1) == "(";
        match code.word(index) {
            "FileWriter" | "FileOutputStream" => is_call && !is_own_file(code, arguments.first()),
            "RandomAccessFile" => {
                is_call && arguments.get(1).and_then(|it| code.literal(it)) != Some("r")
            }
            // These take a stream, or else the name of a file.
            "PrintWriter" | "PrintStream" | "Formatter" => {
                arguments.first().is_some_and(|target| {
                    !is_own_file(code, Some(target)) && !is_stream(code, target.start)
                })
            }
            "Files" => match code.word(index + 1) {
                ";" => false,
                _ => !is_one_of(code.word(index + 2), READING_METHODS_OF_FILES),
            },
            // A StringBuilder's takes two arguments.
            "delete" => {
                is_one_of(code.word_before(index), ". ::")
                    && arguments.is_empty()
                    && code.has_any_of("File toFile")
            }
            name => is_one_of(name, ALWAYS),
        }
    })
}

/// Tells whether a new stream starts at this token, or a variable that is declared as one.
fn is_stream(code: &Code, start: usize) -> bool {
    let is_stream_type = |name: &str| name.ends_with("Writer") || name.ends_with("Stream");
    if code.word(start) == "new" {
        let opener = code.find(&(start..code.tokens.len()), "(");
        return opener.is_some_and(|opener| is_stream_type(code.word_before(opener)));
    }
    let is_declared_at = |index: usize| match code.word_before(index) {
        "var" => code.word(index + 2) == "new" && is_stream_type(code.word(index + 3)),
        before => is_stream_type(before),
    };
    let name = code.word(start);
    let is_systems = name == "out" && code.all_of("out").all(|index| code.word(index + 1) != "=");
    is_systems || code.all_of(name).any(is_declared_at)
}
