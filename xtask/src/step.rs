//! A step of the build, which is skipped while its files are as its last run left them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::run::root;

pub struct Step {
    pub name: &'static str,
    /// These and the outputs are glob patterns, from the checkout's top folder.
    pub inputs: &'static [&'static str],
    pub outputs: &'static [&'static str],
    /// These environment variables are inputs too.
    pub variables: &'static [&'static str],
}

impl Step {
    pub fn run(&self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.run_in(root(), work)
    }

    fn run_in(&self, top: &Path, work: impl FnOnce() -> Result<()>) -> Result<()> {
        let folder = top.join("target/steps");
        let record = folder.join(self.name);
        // The inputs are listed first, so that a file saved during the work counts as changed.
        let mut inputs = list_files(top, self.inputs)?;
        for variable in self.variables {
            writeln!(inputs, "{variable} {:?}", std::env::var_os(variable))?;
        }
        let files_now = inputs.clone() + &list_files(top, self.outputs)?;
        if fs::read_to_string(&record).is_ok_and(|files_then| files_then == files_now) {
            return Ok(());
        }
        work()?;
        fs::create_dir_all(folder)?;
        let files_now = inputs + &list_files(top, self.outputs)?;
        fs::write(&record, files_now).with_context(|| format!("writing {}", record.display()))
    }
}

/// Gives a line for each file, with its size and the time of its last change.
fn list_files(top: &Path, patterns: &[&str]) -> Result<String> {
    let top = glob::Pattern::escape(&top.to_string_lossy());
    let mut list = String::new();
    for pattern in patterns {
        for path in glob::glob(&format!("{top}/{pattern}"))? {
            let path = path?;
            // An editor's lock file may be a link to nothing.
            let Ok(file) = path.metadata() else { continue };
            if file.is_file() {
                writeln!(list, "{} {} {:?}", path.display(), file.len(), file.modified()?)?;
            }
        }
    }
    Ok(list)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_runs_again_only_when_a_file_differs_or_it_failed() {
        let folder = tempfile::Builder::new().prefix("a [folder]").tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let step = Step { name: "copy", inputs: &["*.in"], outputs: &["out"], variables: &[] };
        let runs = || {
            let mut has_run = false;
            let work = || {
                has_run = true;
                write("out", "made");
                Ok(())
            };
            step.run_in(folder.path(), work).unwrap();
            has_run
        };

        write("one.in", "1");
        assert!(runs());
        assert!(!runs());
        write("other.txt", "1");
        assert!(!runs());
        write("one.in", "12");
        assert!(runs());
        write("two.in", "2");
        assert!(step.run_in(folder.path(), || anyhow::bail!("failed")).is_err());
        assert!(runs());
        fs::remove_file(folder.path().join("out")).unwrap();
        assert!(runs());
        assert!(!runs());
    }
}
