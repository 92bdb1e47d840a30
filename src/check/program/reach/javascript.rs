use super::{first_where, is_own_file, is_reading_flag, is_reading_mode};
use crate::check::program::Code;
use crate::check::program::tokens::{TokenKind, is_one_of};

/// Only `fs` and `process` can do harm, and their functions are listed below.
const KNOWN_MODULES: &str = "assert buffer collections console events fs module os path perf_hooks process readline \
    stream string_decoder timers tty url util";
const WRITERS: &str = "writeFile appendFile createWriteStream WriteStream";
/// Each may also end in `Sync`.
const CHANGERS: &str = "unlink rm rmdir rename mkdir mkdtemp copyFile cp truncate chmod fchmod chown \
    fchown utimes futimes link symlink kill chdir dlopen execve binding getBuiltinModule fetch";

pub fn first_in(code: &Code) -> Option<usize> {
    first_where(code, |index| {
        let word = code.word(index);
        let name = word.trim_end_matches("Sync");
        let arguments = code.arguments(index);
        let is_call = code.word(index + 1) == "(";
        match name {
            "require" | "import" if is_call => {
                !arguments.first().and_then(|it| code.literal(it)).is_some_and(is_known)
            }
            "import" | "from" if code.is(index + 1, TokenKind::Text) => {
                !code.literal(&(index + 1..index + 2)).is_some_and(is_known)
            }
            "fs" => code.word(index + 1) == "[",
            _ if !is_one_of(name, WRITERS) && !is_one_of(name, CHANGERS) && name != "open" => false,
            _ if word == name && is_programs_own(code, index) => false,
            _ if !is_call => !is_plain_key(code, index),
            "open" => {
                let mode = arguments.get(1);
                let reads = is_reading_mode(code, mode) || is_reading_flag(code, mode);
                !reads && !is_own_file(code, arguments.first())
            }
            _ => is_one_of(name, CHANGERS) || !is_own_file(code, arguments.first()),
        }
    })
}

fn is_known(module: &str) -> bool {
    let package = module.trim_start_matches("node:").split('/').next().unwrap_or_default();
    is_one_of(package, KNOWN_MODULES)
}

/// Recognises the names in `const { rm } = fs`, which do nothing until they are used, and the key of
/// `{ open: true }`. A name that is changed on its way in could not be followed.
fn is_plain_key(code: &Code, index: usize) -> bool {
    let is_opener =
        |&other: &usize| is_one_of(code.word(other), "{ ( [") && code.partner(other) > index;
    let Some(opener) = (0..index).rev().find(is_opener) else { return false };
    let is_pattern = is_one_of(code.word(code.after(opener)), "= from");
    let is_key = code.word(opener) == "{" && is_one_of(code.word_before(index), "{ ,");
    let has_value = is_one_of(code.word(index + 1), ": as");
    is_key && is_pattern != has_value
}

/// Tells whether a name is given a module, as in `const files = require("fs")`.
fn is_module(code: &Code, name: &str) -> bool {
    code.all_of(name).any(|index| {
        code.word(index + 1) == "from"
            || (code.word(index + 1) == "=" && is_one_of(code.word(index + 2), "require fs"))
    })
}

/// Union-find has its `link`, and a search its `open` list.
fn is_programs_own(code: &Code, index: usize) -> bool {
    let is_declared_at = |other: usize| {
        code.is_defined_at(other)
            || is_one_of(code.word_before(other), "const let var")
            || code.word(other + 1) == "="
    };
    let receiver = code.word(index.wrapping_sub(2));
    let is_the_librarys = code.word_before(index) == "."
        && (is_one_of(receiver, "fs promises process )") || is_module(code, receiver));
    !is_the_librarys && code.all_of(code.word(index)).any(is_declared_at)
}
