//! `rollboard check`: drives the judge with a process.

mod confinement;
mod inherited_limits;
mod json;
mod memory;
mod mend;
mod orphans;
mod prepare;
mod process;
mod report;
mod sentences;
pub mod source;
#[cfg(test)]
mod tests;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{CommandError, Printout, print, save, tell};
use crate::Problem;
use crate::engine::answer;
use crate::judge::advice::{Context, Language};
use crate::judge::trial::Trial;
use crate::judge::{Budget, Judge, Judgement, errors};
use crate::mend::Symptoms;
use crate::text::write;
use mend::Search;
use prepare::Prepared;
use process::{AMPLE_MEMORY, Place, Program};
use report::Report;
use tools::{Built, Executable, Tool};

const INPUT_FILE: &str = "input.txt";

#[derive(Args)]
pub struct Check {
    #[arg(long, default_value = "balls")]
    problem: Problem,
    /// For each test. A pass that takes longer than the judge allows is reported as slow
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// On a failure, write failure.in, failure.out (expected) and failure.actual here
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    /// After a failure, also look for a small change that mends the file. The file is never written
    #[arg(long, requires = "file", conflicts_with = "command")]
    mend: bool,
    /// A Python, JavaScript, C, C++ or Java file. A copy is built and run in a temporary folder
    #[arg(conflicts_with = "command", required_unless_present = "command")]
    file: Option<PathBuf>,
    /// Or the program and its arguments. It is run directly, with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds from 0.001 to 86400"),
    }
}

pub fn run(check: Check) -> Result<Printout, CommandError> {
    if let Some(folder) = &check.save {
        // It is better to hear of a bad folder now than after the tests.
        save(folder, &[])?;
    }
    process::prepare();
    let Some(file) = &check.file else {
        let command = check.command.clone();
        let program = Program::new(command, Place::UsersFolder, AMPLE_MEMORY);
        let executable = Executable { program, warnings: Vec::new(), doubt: None };
        return judge_and_report(&check, &executable, None);
    };
    let language = source::language_of(file)?;
    let text = source::text_of(file)?;
    let build_folder = tools::new_folder()?;
    let folder = build_folder.path();
    let tool = tools::find(language, &source::extension_of(file))?;
    let Prepared { built, text, removed } =
        prepare::prepare(&*tool, &text, language, check.problem, check.time_limit, folder)?;
    if !removed.is_empty() {
        check.note(&sentences::about_clutter(&removed))?;
    }
    let source = Source { file, language, text, tool: &*tool, folder };
    match built {
        Built::Program(executable) => judge_and_report(&check, &executable, Some(&source)),
        Built::Complaints(complaints) => report_complaints(&check, &source, &complaints),
    }
}

impl Check {
    /// With `--json`, standard output holds only the object.
    fn note(&self, note: &str) -> Result<(), CommandError> {
        if !self.json {
            return print(note.as_bytes());
        }
        tell(format_args!("{}", note.trim()));
        Ok(())
    }
}

/// A program that was given as a file.
struct Source<'a> {
    file: &'a Path,
    language: Language,
    /// This is the text that was built.
    text: String,
    tool: &'a dyn Tool,
    folder: &'a Path,
}

impl Source<'_> {
    fn shown(&self, message: &str) -> String {
        tools::about_users_file(message, self.tool, self.folder, self.file)
    }

    /// Fails if the failure may be this computer's.
    fn confirm(&self, judgement: &Judgement, executable: &Executable) -> Result<(), CommandError> {
        if judgement.passes.is_empty() {
            tools::verify(self.tool, false)?;
        }
        match executable.doubt.clone().or_else(|| self.tool.doubt(judgement)) {
            Some(doubt) => Err(CommandError::NoVerdict(doubt)),
            None => Ok(()),
        }
    }
}

fn report_complaints(
    check: &Check,
    source: &Source,
    complaints: &str,
) -> Result<Printout, CommandError> {
    tools::verify_complaints(source.tool, complaints)?;
    let complaints = source.shown(complaints);
    if !check.json {
        return Ok(Printout { text: report::not_compiled(&complaints), has_failed: true });
    }
    let mut object = json::not_compiled(&complaints);
    if check.mend {
        object["mend"] = json::mend(None);
    }
    Ok(Printout { text: format!("{object}\n"), has_failed: true })
}

fn judge_and_report(
    check: &Check,
    executable: &Executable,
    source: Option<&Source>,
) -> Result<Printout, CommandError> {
    let warnings = &executable.warnings;
    let mut judgement = judge(check, &executable.program)?;
    judgement.allow_for(warnings);
    let mut all_errors = String::new();
    let mut saved_in = None;
    let mut save_error = None;
    if let Some(failure) = &judgement.failure {
        all_errors = failure.smallest.run.errors.clone();
        if let Some(source) = source {
            source.confirm(&judgement, executable)?;
            all_errors = source.shown(&all_errors);
        }
        if let Some(folder) = &check.save {
            match save_trial(folder, &failure.smallest) {
                Ok(()) => saved_in = Some(folder.as_path()),
                Err(error) => save_error = Some(error),
            }
        }
    }
    let errors = errors::digest(&all_errors);
    let mut object = json::judged(&judgement, &errors, warnings);
    if !check.json {
        // The command cannot see which files are opened. A program that passes a test needs none.
        let reads_file = judgement.passes.is_empty() && mentions_input_file(check, &all_errors);
        let language = source.map(|source| source.language);
        let context = Context { time_limit: check.time_limit, language, reads_file };
        let ran_on = source.map(|source| source.tool.version().into());
        let report =
            Report { judgement: &judgement, context, errors: &errors, warnings, ran_on, saved_in };
        // A search may take a minute, so the verdict is not kept waiting for it.
        print(report.text().as_bytes())?;
    }

    let mut text = String::new();
    if check.mend {
        object["mend"] = json::mend(None);
        if let (Some(source), Some(mut symptoms)) = (source, Symptoms::of(&judgement)) {
            symptoms.lines.extend(warnings.iter().filter_map(|warning| warning.line));
            let Source { tool, language, .. } = *source;
            match mend::search(tool, &source.text, language, symptoms, check.time_limit)? {
                Search::Done(mend) => {
                    object["mend"] = json::mend(mend.as_ref());
                    text = report::mend(mend.as_ref());
                }
                Search::Skipped(reach) => check.note(&report::not_searched(&reach))?,
            }
        }
    }
    if check.json {
        text = format!("{object}\n");
    }
    if let Some(error) = save_error {
        print(text.as_bytes())?;
        return Err(error);
    }
    Ok(Printout { text, has_failed: judgement.failure.is_some() })
}

/// Looks in the program's errors, in its source, and in any file that its command names.
fn mentions_input_file(check: &Check, errors: &str) -> bool {
    let mut files: Vec<&Path> = check.command.iter().map(Path::new).collect();
    files.extend(check.file.as_deref());
    for file in files {
        if file.is_file() && source::text_of(file).is_ok_and(|text| text.contains(INPUT_FILE)) {
            return true;
        }
    }
    errors.contains(INPUT_FILE)
}

fn judge(check: &Check, program: &Program) -> Result<Judgement, CommandError> {
    let mut judge = Judge::new(check.problem, Budget::USUAL);
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    while let Some(board) = judge.board() {
        let progress = judge.progress();
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(sentences::about_progress(&progress));
        judge.take(program.run(&write::puzzle(board), check.time_limit)?);
    }
    Ok(judge.judgement())
}

fn save_trial(folder: &Path, Trial { puzzle, run, .. }: &Trial) -> Result<(), CommandError> {
    let input = write::puzzle(puzzle);
    let expected = answer::answer(puzzle.clone());
    let files = [
        ("failure.in", input.as_bytes()),
        ("failure.out", expected.as_bytes()),
        ("failure.actual", run.output.as_bytes()),
    ];
    save(folder, &files)
}
