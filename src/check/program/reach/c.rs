use super::{first_where, is_own_file, is_reading_flag, is_reading_mode};
use crate::check::program::Code;
use crate::check::program::tokens::{TokenKind, is_one_of};

const ALWAYS: &str = "filesystem popen _popen _unlink unlinkat rmdir _rmdir mkdir _mkdir \
    mkfifo mkstemp creat _creat openat renameat symlink chmod _chmod chown chdir _chdir utime utimes \
    vfork execl execlp execle execv execvp execve posix_spawn posix_spawnp _spawnl _spawnv _wsystem \
    _wremove _wfopen fopen64 _fsopen dlopen syscall socket asm __asm__";
/// These begin the names of Windows' functions, which end in A, W or Ex.
const WINDOWS: &str = "CreateFile DeleteFile MoveFile CopyFile ReplaceFile CreateDirectory RemoveDirectory \
    SetCurrentDirectory SetFileAttributes CreateProcess ShellExecute WinExec SHFileOperation LoadLibrary";
/// Solutions have functions and variables of their own with these names.
const COMMON_WORDS: &str = "remove rename link unlink truncate system fork kill open _open";

pub fn first_in(code: &Code) -> Option<usize> {
    first_where(code, |index| {
        let name = code.word(index);
        let arguments = code.arguments(index);
        match name {
            "fopen" | "freopen" | "fopen_s" | "freopen_s" => {
                // Visual Studio's forms first take the place for their result.
                let arguments =
                    &arguments[usize::from(name.ends_with("_s")).min(arguments.len())..];
                let reads = arguments.len() >= 2 && is_reading_mode(code, arguments.get(1));
                !reads && !is_own_file(code, arguments.first())
            }
            // In `ofstream log("log.txt")`, the file comes after the variable. It may be opened again.
            "ofstream" | "wofstream" | "fstream" | "wfstream" | "filebuf" => {
                let opens_other = |call: usize| !is_own_file(code, code.arguments(call).first());
                let has_no_file = code.word(index + 2) == ";";
                let is_alone = code.word(code.after(index + 2)) == ";";
                let mode = code.arguments(index + 1).get(1).map(|mode| code.text(mode));
                let reads = name == "fstream"
                    && mode.is_some_and(|it| is_one_of(it, "ios::in std::ios::in"));
                let is_harmless = has_no_file || (is_alone && (reads || !opens_other(index + 1)));
                !is_harmless || code.all_of("open").any(opens_other)
            }
            _ if is_one_of(name, COMMON_WORDS) => calls_the_librarys(code, index),
            _ => {
                is_one_of(name, ALWAYS) || WINDOWS.split_whitespace().any(|it| name.starts_with(it))
            }
        }
    })
}

fn calls_the_librarys(code: &Code, index: usize) -> bool {
    let name = code.word(index);
    let arguments = code.arguments(index);
    // After a `>` it is being declared, as in `vector<int> link(n)`.
    let is_call = code.word(index + 1) == "(" && !is_one_of(code.word_before(index), ". -> > >>");
    // In C++ the library's function is still there, for a call with other arguments.
    let has_text = arguments.iter().any(|argument| is_text(code, argument.start));
    let fits = |other: usize| {
        let is_lambda = code.word(other + 1) == "=" && code.word(other + 2) == "[";
        is_lambda || (code.is_defined_at(other) && code.arguments(other).len() >= arguments.len())
    };
    let is_own = code.word_before(index) != "::" && !has_text && code.all_of(name).any(fits);
    match name {
        _ if !is_call || is_own => false,
        // With three arguments, it is the one of <algorithm>.
        "remove" => arguments.len() == 1,
        "open" | "_open" => !is_reading_flag(code, arguments.get(1)),
        // Linux and macOS have no such commands, and for Windows they are taken out.
        "system" => !arguments
            .first()
            .and_then(|it| code.literal(it))
            .is_some_and(|it| is_one_of(it, "pause PAUSE cls ")),
        _ => true,
    }
}

/// Tells whether an argument starts with a string, or with a name that stands for one.
fn is_text(code: &Code, start: usize) -> bool {
    let is_given_text = |index: usize| {
        let follows_type = code.word_before(index) == "string"
            || (code.word_before(index) == "*" && code.word(index.wrapping_sub(2)) == "char");
        let value = code.find(&(index..index + 4), "=").map_or(index + 1, |sign| sign + 1);
        follows_type || code.word(value).starts_with('"')
    };
    code.word(start).starts_with('"')
        || (code.is(start, TokenKind::Name) && code.all_of(code.word(start)).any(is_given_text))
}
