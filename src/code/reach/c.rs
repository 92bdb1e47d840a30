use super::{first_where, is_own_file, is_reading_flag, is_reading_mode};
use crate::code::Code;
use crate::code::tokens::is_one_of;

const ALWAYS: &str = "filesystem popen _popen unlink _unlink unlinkat rmdir _rmdir mkdir _mkdir \
    mkfifo mkstemp creat _creat openat renameat symlink chmod _chmod chown chdir _chdir utime utimes \
    vfork execl execlp execle execv execvp execve posix_spawn posix_spawnp _spawnl _spawnv _wsystem \
    _wremove _wfopen fopen64 fopen_s freopen_s _fsopen dlopen syscall socket asm __asm__";
/// These begin the names of Windows' functions, which end in A, W or Ex.
const WINDOWS: &str = "CreateFile DeleteFile MoveFile CopyFile ReplaceFile CreateDirectory RemoveDirectory \
    SetCurrentDirectory SetFileAttributes CreateProcess ShellExecute WinExec SHFileOperation LoadLibrary";
/// Solutions have functions and variables of their own with these names.
const COMMON_WORDS: &str = "remove rename link truncate system fork kill open _open";

pub fn first_in(code: &Code) -> Option<usize> {
    first_where(code, |index| {
        let name = code.word(index);
        let arguments = code.arguments(index);
        match name {
            "fopen" | "freopen" => {
                let reads = arguments.len() >= 2 && is_reading_mode(code, arguments.get(1));
                !reads && !is_own_file(code, arguments.first())
            }
            // In `ofstream log("log.txt")`, the file comes after the variable. It may be opened again.
            "ofstream" | "wofstream" | "fstream" | "wfstream" | "filebuf" => {
                let opens_other = |call: usize| !is_own_file(code, code.arguments(call).first());
                let has_file = code.word(index + 2) == "(";
                let has_no_file = code.word(index + 2) == ";";
                let is_harmless = has_no_file || (has_file && !opens_other(index + 1));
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
    let is_call = code.word(index + 1) == "(" && !is_one_of(code.word_before(index), ". -> > >>");
    let is_own =
        code.all_of(name).any(|other| code.is_defined_at(other) && !takes_text(code, other));
    let is_qualified = code.word_before(index) == "::";
    match name {
        _ if !is_call || (is_own && !is_qualified) => false,
        // With three arguments, it is the one of <algorithm>.
        "remove" => arguments.len() == 1,
        "open" | "_open" => !is_reading_flag(code, arguments.get(1)),
        _ => true,
    }
}

/// A `remove` of the program's own that takes text is too easily mistaken for the library's.
fn takes_text(code: &Code, definition: usize) -> bool {
    code.inside(definition + 1).any(|index| is_one_of(code.word(index), "char string"))
}
