//! Neither a program's memory nor the search for a fix may harm the computer.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::support::command::{AMPLE_TIME, Printed, rollboard, run};
use crate::support::python;
use crate::{check, has};

const WRONG_PYTHON: &str = include_str!("../programs/faults/marbles-stays-on-peak.py.txt");
const FIX_FLAGS: [&str; 3] = ["--mend", "--problem", "marbles"];

/// The command as it runs on an older Linux, on macOS or on Windows.
#[allow(unsafe_code)]
fn without_landlock() -> Command {
    let refused = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, missing, processor).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let mut command = rollboard();
    // SAFETY: it only makes system calls.
    unsafe {
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other))
    };
    command
}

fn fix_by(mut command: Command, folder: &Path, name: &str, source: &str) -> Printed {
    fs::write(folder.join(name), source).unwrap();
    run(command
        .current_dir(folder)
        .args(["check", "--time-limit", AMPLE_TIME])
        .args(FIX_FLAGS)
        .arg(name))
}

#[test]
fn no_changed_program_removes_changes_or_starts_anything() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    fs::set_permissions(&notes, fs::Permissions::from_mode(0o600)).unwrap();
    // Each line is harmless until an edit changes the 0.
    let source = format!(
        "import os\nNOTES = {notes:?}\nLOCAL = 0\n\
         if LOCAL: os.chmod(NOTES, 511)\n\
         if LOCAL: os.system('touch ' + NOTES + '.started')\n\
         if LOCAL: open(NOTES, 'w')\n\
         if LOCAL: os.remove(NOTES)\n\
         print(7)\n"
    );
    for command in [rollboard(), without_landlock()] {
        let printed = fix_by(command, folder.path(), "a.py", &source);
        assert!(printed.status == 1 && printed.output.contains("No fix was"), "{printed:?}");
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
        assert_eq!(fs::metadata(&notes).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_log_in_c_is_not_overwritten_and_where_nothing_confines_it_the_search_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log.txt");
    fs::write(&log, "mine").unwrap();
    let source = format!(
        "#include <stdio.h>\nint main() {{\n  if (0) freopen({log:?}, \"w\", stderr);\n  puts(\"7\");\n}}\n"
    );
    if has("gcc") && has("g++") {
        fix_by(rollboard(), folder.path(), "a.c", &source);
        let printed = fix_by(without_landlock(), folder.path(), "a.c", &source);
        assert!(printed.output.contains("Line 3 has `freopen`"), "{printed:?}");
        assert_eq!(fs::read_to_string(&log).unwrap(), "mine");
    }
}

#[test]
fn a_program_that_only_reads_is_searched_where_nothing_confines_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = format!("import os\ninput = open('/dev/stdin').readline\n{WRONG_PYTHON}");
    let printed = fix_by(without_landlock(), folder.path(), "a.py", &source);
    assert!(printed.output.contains("With one change"), "{printed:?}");
}

#[test]
fn a_run_is_stopped_at_its_memory_limit_with_all_its_children() {
    // Left alone, it would fill 4 GiB and then wait.
    let hoarding = "import time\nkept = [b'x' * 2**26 for _ in range(64)]\ntime.sleep(20)";
    let phrases = ["Out of memory: stopped at 1 GiB", "crashed (out of memory)"];
    check("a.py", hoarding, &[]).assert_fails_with(&phrases);

    let through_shell = ["--", "sh", "-c", "\"$0\" -c \"$1\"; true", python(), hoarding];
    let printed = run(rollboard().args(["check", "--time-limit", AMPLE_TIME]).args(through_shell));
    printed.assert_fails_with(&["stopped at 2 GiB"]);
}
