//! C and C++. The judge has GCC on 64-bit Linux, where `g++` may here be Apple's clang or MinGW.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::{Built, Compiled, Executable, Tool, ask, compile, for_this_system, words, write};
use crate::check::command::error::CheckError;
use crate::check::command::inherited_limits;
use crate::check::program::argument_order::line_that_depends_on_order;
use crate::check::program::widths::widened;
use crate::check::program::{Language, errors, warnings};
use crate::check::report::{Report, Verdict};
use crate::messages::Message;
use crate::model::limits::JUDGE_STACK_BYTES;

/// Each allows something that clang, or a later GCC, refuses and the judge's GCC accepts.
const LENIENT_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
const LENIENT_CLANG: [&str; 6] = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-error=parentheses",
    "-Wno-error=return-type",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

/// Clang's and MinGW's words for errors that the judge's GCC finds too. It accepts much else
/// that they refuse, such as a global `count`, `bool less(auto a, auto b)` or a `main` with no type.
const SURE_ERRORS: [&str; 14] = [
    "expected ",
    "extraneous ",
    "stray ",
    "missing terminating",
    "undeclared",
    "was not declared",
    "does not name a type",
    "no matching function",
    "too few arguments",
    "too many arguments",
    "subscripted value",
    "for array subscript",
    "is not assignable",
    "lvalue required",
];
/// An unknown name with one of these in it may be Linux's or GCC's, as `getchar_unlocked` and `__lg` are.
const LINUX_NAMES: [&str; 5] = ["_unlocked", "rlimit", "RLIMIT", "'_", "mmap"];

pub struct Compiler {
    language: Language,
    version: String,
    /// What it defines before it reads a program. That tells what it is, and what it compiles for.
    definitions: String,
}

struct Attempt {
    text: String,
    /// It computes as the program does on the judge.
    is_exact: bool,
}

impl Compiler {
    pub fn find(language: Language) -> Result<Self, CheckError> {
        let name = name_for(language);
        let definitions = ask(&[name, "-dM", "-E", "-x", "c", "-"])?.output;
        let version = ask(&[name, "--version"])?.output.lines().next().unwrap_or(name).into();
        Ok(Self { language, version, definitions })
    }

    fn defines(&self, name: &str) -> bool {
        self.definitions.contains(&format!("#define {name} "))
    }

    fn is_clang(&self) -> bool {
        self.defines("__clang__")
    }

    fn has_short_long(&self) -> bool {
        !self.defines("__LP64__")
    }

    fn is_like_the_judges(&self) -> bool {
        self.defines("__linux__") && !self.is_clang() && !self.has_short_long()
    }

    fn compile(&self, source: &str, flags: &[&str], folder: &Path) -> Result<Compiled, CheckError> {
        write(folder, self.file_name(), &for_this_system(source, self.language))?;
        // Only GCC has this header. The copy is searched last, so that GCC takes its own.
        fs::create_dir_all(folder.join("headers/bits")).map_err(CheckError::Temporary)?;
        write(folder, "headers/bits/stdc++.h", include_str!("stdc++.h"))?;

        // On Linux for ARM, a `char` would otherwise not hold −1.
        let mut command = words(&[name_for(self.language), "-DONLINE_JUDGE", "-fsigned-char"]);
        if self.language == Language::C {
            command.push("-std=gnu11".into());
            command.extend(words(&LENIENT_C));
        } else {
            command.extend(words(&["-std=gnu++17", "-idirafter", "headers"]));
        }
        command.extend(words(flags));
        if self.is_clang() {
            command.extend(words(&LENIENT_CLANG));
        }
        command.extend(self.flags_for_system());
        command.extend(words(&[self.file_name(), "-o", BINARY, "-lm"]));
        compile(command, folder)
    }

    /// On Linux a program inherits its stack. Elsewhere the linker sets it.
    fn flags_for_system(&self) -> Vec<OsString> {
        if self.defines("__APPLE__") {
            return words(&[&format!("-Wl,-stack_size,{JUDGE_STACK_BYTES:#x}")]);
        }
        if self.defines("__MINGW32__") {
            // Windows reserves this for each of its own threads too, and a 32-bit program has 2 GiB.
            let stack = format!("-Wl,--stack,{}", JUDGE_STACK_BYTES / 2);
            // Another MinGW's libraries may be on the PATH, and Windows' own `printf` lacks `%lld`.
            return words(&[&stack, "-static", "-D__USE_MINGW_ANSI_STDIO=1"]);
        }
        Vec::new()
    }

    /// Lists the texts to try, best first. On macOS `long` is wide enough, but it is not the type of
    /// `int64_t`, so there the widened text is tried only if the program's own does not compile.
    fn attempts(&self, source: &str) -> Vec<Attempt> {
        let wide = widened(source);
        let has_changed = wide.source != source;
        let needs_widths = has_changed || !wide.is_exact;
        let own =
            Attempt { text: source.into(), is_exact: !(self.has_short_long() && needs_widths) };
        let wide = Attempt { text: wide.source, is_exact: wide.is_exact };
        if self.is_like_the_judges() || !has_changed {
            vec![own]
        } else if self.has_short_long() {
            vec![wide, own]
        } else {
            vec![own, wide]
        }
    }

    /// Returns the errors of a program that is surely wrong.
    fn complaints(
        &self,
        source: &str,
        fails_alike: bool,
        folder: &Path,
    ) -> Result<Built, CheckError> {
        // The errors are asked for again, so that warnings do not bury them.
        let errors = self.compile(source, &["-O2", "-w"], folder)?.messages;
        let first = first_error(&errors);
        let is_sure = fails_alike
            && first.starts_with(self.file_name())
            && SURE_ERRORS.iter().any(|phrase| first.contains(phrase))
            && !LINUX_NAMES.iter().any(|name| first.contains(name));
        // The sample is known to be right, so its errors show that the compiler is broken.
        if self.is_like_the_judges() || is_sure || source == self.sample() {
            return Ok(Built::Complaints(errors));
        }
        let shown = errors::digest_as_text(if first.is_empty() { &errors } else { first });
        Err(self.no_verdict(Message::new("check.mayCompileWithGcc").with("errors", shown)))
    }

    fn no_verdict(&self, why: Message) -> CheckError {
        CheckError::NoVerdict(why.with_text("tool", &self.version))
    }
}

impl Tool for Compiler {
    fn version(&self) -> &str {
        &self.version
    }

    fn file_name(&self) -> &str {
        if self.language == Language::C { "main.c" } else { "main.cpp" }
    }

    fn sample(&self) -> &str {
        if self.language == Language::C {
            return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }";
        }
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n + 1; }"
    }

    fn build(&self, source: &str, folder: &Path) -> Result<Built, CheckError> {
        let reads_last_argument_first =
            !self.is_clang() && (self.defines("__x86_64__") || self.defines("__i386__"));
        if !reads_last_argument_first && let Some(line) = line_that_depends_on_order(source) {
            return Err(self.no_verdict(Message::new("check.argumentOrder").with("line", line)));
        }
        let mut lines_at_fault = Vec::new();
        for Attempt { text, is_exact } in self.attempts(source) {
            let compiled = self.compile(&text, &["-O2", "-Wall"], folder)?;
            if compiled.is_accepted {
                let mut executable = Executable::new(vec![folder.join(BINARY).into()], folder);
                let found = warnings::in_messages(&compiled.messages, self.file_name());
                executable.warnings = warnings::tidied(&found);
                executable.doubt = (!is_exact).then(|| Message::new("check.shortLong"));
                return Ok(Built::Program(executable));
            }
            let place = first_error(&compiled.messages).split(':').nth(1);
            lines_at_fault.push(place.map(String::from));
        }
        // An error that both texts have is the program's own. Any other may come from the widths.
        self.complaints(source, lines_at_fault.first() == lines_at_fault.last(), folder)
    }

    fn build_bundle(&self, source: &str, folder: &Path) -> Result<Built, CheckError> {
        // Each version that an error names is left out of the bundle, so every error is wanted.
        let flags: &[&str] = if self.is_clang() {
            &["-w", "-ferror-limit=0", "-fno-caret-diagnostics"]
        } else {
            &["-w", "-fpermissive", "-fno-diagnostics-show-caret"]
        };
        let text = if self.has_short_long() { &widened(source).source } else { source };
        let compiled = self.compile(text, flags, folder)?;
        if !compiled.is_accepted {
            return Ok(Built::Complaints(compiled.messages));
        }
        Ok(Built::Program(Executable::new(vec![folder.join(BINARY).into()], folder)))
    }

    fn doubt(&self, report: &Report, _: &str) -> Option<Message> {
        let has_small_stack = self.defines("__linux__") && !inherited_limits::are_the_judges();
        let may_have_overflowed = report.verdict == Verdict::Crashed && report.is_about_paths;
        (has_small_stack && may_have_overflowed).then(|| Message::new("check.smallStack"))
    }
}

const BINARY: &str = if cfg!(windows) { "program.exe" } else { "program" };

fn first_error(messages: &str) -> &str {
    messages.lines().find(|line| line.contains("error: ")).unwrap_or_default()
}

fn name_for(language: Language) -> &'static str {
    if language == Language::C { "gcc" } else { "g++" }
}
