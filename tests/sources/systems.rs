//! Right programs pass, and a tool that fails is no verdict, on systems that are not the judge's.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::support::command::{AMPLE_TIME, BALLS_TESTS, MARBLES_TESTS, Printed, rollboard, run};
use crate::support::python;
use crate::{MARBLES_IN_C, check, has};

const FIND_IN_CPP: &str = include_str!("../programs/right/recursive-find.cpp.txt");
const FIND_IN_JAVA: &str = include_str!("../programs/right/recursive-find.java.txt");
const FIND_IN_JAVASCRIPT: &str = include_str!("../programs/right/recursive-find.js.txt");
const FIND_IN_PYTHON: &str = include_str!("../programs/right/recursive-find.py.txt");
const WIDE_TYPES: &str = include_str!("../programs/right/wide-types.cpp.txt");
const MARBLES: &[&str] = &["--problem", "marbles"];

/// A folder whose scripts come first on the PATH.
struct System(TempDir);

impl System {
    fn with(scripts: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = std::env::var("PATH").unwrap();
        for (name, text) in scripts {
            let script = folder.path().join(name);
            fs::write(&script, format!("#!/bin/sh\nPATH='{path}'\n{text}\n")).unwrap();
            fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        }
        Self(folder)
    }

    /// Apple's `g++` is clang with its own library, which has no `bits/stdc++.h`.
    fn like_a_mac() -> Self {
        Self::with(&[("g++", r#"exec clang++ -stdlib=libc++ "$@""#), ("gcc", r#"exec clang "$@""#)])
    }

    fn check(&self, name: &str, source: &str, flags: &[&str]) -> Printed {
        self.check_by(rollboard(), name, source, flags)
    }

    fn check_by(&self, mut command: Command, name: &str, source: &str, flags: &[&str]) -> Printed {
        fs::write(self.0.path().join(name), source).unwrap();
        let path = format!("{}:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        command.current_dir(&self.0).env("PATH", path);
        run(command.args(["check", "--time-limit", AMPLE_TIME]).args(flags).arg(name))
    }
}

/// As on macOS and Windows, a program cannot inherit the judge's stack from it.
fn with_fixed_stack() -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -s 8192 && exec "$@""#, "sh"]).arg(rollboard().get_program());
    shell.args(rollboard().get_args());
    shell
}

#[test]
fn a_recursive_find_has_the_judges_stack_in_cpp_and_node() {
    check("a.js", FIND_IN_JAVASCRIPT, &[]).assert_passes(BALLS_TESTS);
    if has("g++") {
        check("a.cpp", FIND_IN_CPP, &[]).assert_passes(BALLS_TESTS);
    }
}

#[test]
fn java_has_the_judges_stack_and_definitions_under_any_file_name() {
    if has("javac") {
        check("BOJ16957_Main.java", FIND_IN_JAVA, &[]).assert_passes(BALLS_TESTS);
    }
}

#[test]
fn an_anonymous_class_in_main_is_not_taken_for_the_program() {
    let source = "public class Solution { public static void main(String[] words) {
        new Runnable() { public void run() { System.out.println(7); } }.run();
    } }";
    if has("javac") {
        check("Solution.java", source, &[]).assert_fails_with(&["Given:\n7\n"]);
    }
}

#[test]
fn pythons_own_recursion_limit_still_counts() {
    let source = FIND_IN_PYTHON.replace("sys.setrecursionlimit(10**6)", "");
    check("a.py", source, &[]).assert_fails_with(&["RecursionError"]);
}

#[test]
fn where_the_stack_is_fixed_scripts_get_a_thread_and_cpp_is_not_blamed() {
    let system = System::with(&[]);
    let check = |name, source| system.check_by(with_fixed_stack(), name, source, &[]);
    check("a.js", FIND_IN_JAVASCRIPT).assert_passes(BALLS_TESTS);
    check("a.js", "\nnull.x").assert_fails_with(&["TypeError", "a.js:2", "crashed"]);
    check("a.mjs", "for await (const _ of process.stdin) console.log(7)")
        .assert_fails_with(&["Given:\n7\n"]);
    let printed = check("a.py", "print(7)\n[][0]");
    printed.assert_fails_with(&["\"a.py\", line 2", "IndexError", "crashed"]);
    assert!(!printed.output.contains("as_on_judge"), "{printed:?}");
    if has("g++") {
        check("a.cpp", FIND_IN_CPP).assert_refuses_with("a smaller stack than the judge's");
    }
}

#[test]
fn clang_passes_what_gcc_does() {
    if has("clang++") {
        let mac = System::like_a_mac();
        mac.check("a.cpp", WIDE_TYPES, MARBLES).assert_passes(MARBLES_TESTS);
        let undeclared = MARBLES_IN_C.replace("#include <string.h>", "");
        mac.check("a.c", &undeclared, MARBLES).assert_passes(MARBLES_TESTS);
    }
}

#[test]
fn clang_blames_only_what_gcc_would_refuse_too() {
    if has("clang++") {
        let mac = System::like_a_mac();
        mac.check("a.cpp", "int main() {\n  oops;\n}", &[]).assert_fails_with(&["a.cpp:2"]);
        for (source, reason) in [
            (
                "#include <queue>\nusing namespace std;\nint count;\nint main() { count++; }",
                "ambiguous",
            ),
            ("bool less(auto a, auto b) { return a < b; }\nint main() {}", "'auto' not allowed"),
            ("#include <ext/rope>\nint main() {}", "file not found"),
            (
                "#include <cstdio>\nint main() {\n  printf(\"%c%c\", getchar(), getchar());\n}",
                "line 3",
            ),
        ] {
            mac.check("a.cpp", source, &[]).assert_refuses_with(reason);
        }
    }
}

#[test]
fn clang_finds_a_fix() {
    if has("clang++") {
        let wrong = MARBLES_IN_C.replace("] += count", "] = count");
        let printed =
            System::like_a_mac().check("a.c", &wrong, &["--mend", "--problem", "marbles"]);
        assert!(printed.output.contains("With one change"), "{printed:?}");
    }
}

const STORE_STUB: &str = "echo 'Python was not found; install it from the Store' >&2; exit 49";

#[test]
fn pythons_launcher_is_tried_when_python_is_only_a_stub() {
    let launcher = format!("exec '{}' \"$@\"", python());
    let system =
        System::with(&[("python3", STORE_STUB), ("python", STORE_STUB), ("py", &launcher)]);
    system.check("a.py", "print(7)", &[]).assert_fails_with(&["wrong answer"]);
}

#[test]
fn a_broken_tool_gives_no_verdict() {
    let only_answers = r#"case "$*" in *-dM*|*version*) exec g++ "$@";; esac"#;
    let lacks_its_parts =
        format!("{only_answers}; echo 'g++: fatal error: no cc1plus' >&2; exit 1");
    let says_nothing = format!("{only_answers}; exit 1");
    let older_java =
        r#"case "$*" in *-version*) exit;; esac; echo UnsupportedClassVersionError >&2; exit 1"#;
    let stubs = [("python3", STORE_STUB), ("python", STORE_STUB), ("py", STORE_STUB)];
    for (scripts, name, source, said) in [
        (&stubs[..], "a.py", "print(1)", "from the Store"),
        (&[("node", "echo 'no libnode.so' >&2; exit 127")], "a.js", "", "libnode"),
        (
            &[("g++", "echo 'xcrun: invalid developer path' >&2; exit 1")],
            "a.cpp",
            WIDE_TYPES,
            "xcrun",
        ),
        (&[("g++", &*lacks_its_parts)], "a.cpp", WIDE_TYPES, "cc1plus"),
        (&[("g++", &*says_nothing)], "a.cpp", WIDE_TYPES, "does not work"),
        (&[("java", older_java)], "a.java", FIND_IN_JAVA, "UnsupportedClassVersionError"),
        // These bytes are Korean, as a compiler on Windows writes it.
        (&[("gcc", r"printf '\277\300\267\371' >&2; exit 1")], "a.c", MARBLES_IN_C, "오류"),
    ] {
        if has("g++") && has("javac") {
            let printed = System::with(scripts).check(name, source, &["--json"]);
            printed.assert_refuses_with(said);
            assert_eq!(printed.output, "");
        }
    }
}

#[test]
fn a_compiler_is_given_no_path_with_the_users_name_in_it() {
    let like_mingw = r#"case "$* $TMPDIR $TMP $TEMP" in *main.c*길동*|*길동*main.c*) exit 1;; esac; exec gcc "$@""#;
    let system = System::with(&[("gcc", like_mingw)]);
    let temporary = system.0.path().join("홍길동");
    fs::create_dir(&temporary).unwrap();
    let mut command = rollboard();
    command.env("TMPDIR", temporary);
    if has("gcc") {
        system.check_by(command, "길동.c", MARBLES_IN_C, MARBLES).assert_passes(MARBLES_TESTS);
    }
}

#[test]
fn the_users_packages_are_found_and_one_that_is_missing_is_no_verdict() {
    let system = System::with(&[]);
    let mut site = Command::new(python());
    site.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", system.0.path());
    let packages = std::path::PathBuf::from(run(&mut site).output.trim());
    fs::create_dir_all(&packages).unwrap();
    fs::write(packages.join("own_package.py"), "SEVEN = 7").unwrap();
    let mut command = rollboard();
    command.env("PYTHONUSERBASE", system.0.path());
    let source = "import own_package, queue\nprint(own_package.SEVEN)";
    system.check_by(command, "queue.py", source, &[]).assert_fails_with(&["Given:\n7\n"]);

    check("a.py", "import pypyjit", &[]).assert_refuses_with("the module `pypyjit`");
    check("a.js", "require('collections/heap')", &[]).assert_refuses_with("package `collections`");
    check("a.py", "import collection", &[]).assert_fails_with(&["ModuleNotFoundError"]);
}
