//! Runs the `rollboard` command.

use std::process::Command;

use tempfile::TempDir;

/// In seconds. A right program needs a few at most, so only one that hangs reaches this.
pub const AMPLE_TIME: &str = "120";

pub const BALLS_TESTS: usize = 137;
pub const MARBLES_TESTS: usize = 157;

#[derive(Debug)]
pub struct Printed {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

/// It speaks English, whatever this computer's language.
pub fn rollboard() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollboard"));
    command.args(["--lang", "en"]);
    command
}

pub fn run(command: &mut Command) -> Printed {
    let result = command.output().unwrap();
    Printed {
        status: result.status.code().unwrap(),
        output: String::from_utf8(result.stdout).unwrap(),
        errors: String::from_utf8(result.stderr).unwrap(),
    }
}

pub fn write_suite(problem: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let printed =
        run(rollboard().args(["gen", "--problem", problem, "--suite"]).arg(folder.path()));
    assert_eq!(printed.status, 0, "{printed:?}");
    folder
}

impl Printed {
    #[track_caller]
    pub fn assert_passes(&self, tests: usize) {
        assert_eq!(self.status, 0, "{self:?}");
        assert!(self.last_line().starts_with(&format!("PASSED all {tests} tests.")), "{self:?}");
    }

    #[track_caller]
    pub fn assert_fails_with(&self, phrases: &[&str]) {
        assert_eq!(self.status, 1, "{self:?}");
        assert!(self.last_line().starts_with("FAILED"), "{self:?}");
        for phrase in phrases {
            assert!(self.output.contains(phrase), "no {phrase:?} in:\n{}", self.output);
        }
    }

    #[track_caller]
    pub fn assert_refuses_with(&self, phrase: &str) {
        assert!(self.status == 2 && self.errors.contains(phrase), "{self:?}");
    }

    fn last_line(&self) -> &str {
        self.output.lines().last().unwrap_or_default()
    }
}
