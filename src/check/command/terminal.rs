//! The command's driver. It does each of the pipeline's tasks with the user's own compilers.

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use tempfile::TempDir;

use super::error::CheckError;
use super::process::{Program, Workplace};
use super::tools::{self, Built, Tool};
use super::{Flags, json, text};
use crate::check::driver::{Ending, Progress, Run, Task};
use crate::check::program::Language;
use crate::check::report::{Report, Verdict};
use crate::check::request::Request;
use crate::cli::{CommandError, print, save, tell};
use crate::engine::answer;
use crate::messages::{Message, Sentences};
use crate::text::write;

pub struct Terminal<'a> {
    flags: &'a Flags,
    sentences: &'a Sentences,
    bar: ProgressBar,
}

/// A program that was given as a file.
pub struct SourceFile<'a> {
    pub file: &'a Path,
    pub language: Language,
    pub tool: &'a dyn Tool,
    /// Where its copy was built.
    pub folder: &'a Path,
    /// Why it may run otherwise on a judge.
    pub doubt: Option<Message>,
}

/// Builds mutants, each in the place of the one before.
struct MutantBuilder<'a> {
    tool: &'a dyn Tool,
    /// A bundle of C programs is C++.
    cpp: Option<Box<dyn Tool>>,
    is_confined: bool,
    folder: Option<TempDir>,
}

impl<'a> Terminal<'a> {
    pub fn new(flags: &'a Flags, sentences: &'a Sentences) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        Self { flags, sentences, bar }
    }

    pub fn drive(
        &self,
        request: Request,
        mut program: Option<Program>,
        source: Option<SourceFile>,
    ) -> Result<ExitCode, CheckError> {
        let mut pipeline = crate::check::start_checking(request);
        let mut builder = None;
        let mut report = None;
        let mut saving = Ok(());
        while let Some(task) = pipeline.take_question() {
            let started = Instant::now();
            let mut run = Run::default();
            match (task, &source) {
                (Task::Run { input, seconds, .. }, _) => match &program {
                    Some(it) => run = it.run(&input.text(), Duration::from_secs_f64(seconds))?,
                    None => run = refused(String::new()),
                },
                (Task::Confine, Some(source)) => {
                    if !builder.insert(MutantBuilder::new(source)?).is_confined {
                        run = refused(String::new());
                    }
                }
                (Task::Compile { source, is_bundle, .. }, _) => {
                    if let Some(builder) = &mut builder {
                        (program, run) = builder.build(&source, is_bundle)?;
                    }
                }
                (Task::Progress(progress), _) => self.show_progress(&progress),
                (Task::Report { report: mut latest }, _) => {
                    if let Some(source) = &source {
                        source.name_users_file(&mut latest);
                    }
                    if report.is_none() {
                        saving = self.show_verdict(&latest, source.as_ref())?;
                    }
                    report = Some(latest);
                }
                (Task::Confine | Task::Trace { .. } | Task::Play { .. }, _) => {}
            }
            // The search for a fix is bounded by how long the user waits, and not by the runs alone.
            if builder.is_some() {
                run.time = started.elapsed();
            }
            pipeline.answer(run);
        }

        let report = report.unwrap_or_default();
        self.show_end(&report)?;
        saving?;
        Ok(if report.verdict == Verdict::Passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// With `--json`, standard output holds only the object.
    pub fn note(&self, note: &Message) -> Result<(), CommandError> {
        let note = self.sentences.word(note);
        if self.flags.json {
            tell(&note);
            return Ok(());
        }
        self.print(&format!("{note}\n\n"))
    }

    fn print(&self, text: &str) -> Result<(), CommandError> {
        self.bar.finish_and_clear();
        print(text.as_bytes())
    }

    fn show_progress(&self, progress: &Progress) {
        let template = if progress.total > 0 { "{bar:30} {wide_msg}" } else { "{wide_msg}" };
        self.bar.reset();
        self.bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.bar.set_length(progress.total as u64);
        self.bar.set_position(progress.done as u64);
        let messages = [&progress.doing].into_iter().chain(progress.known.last());
        let worded: Vec<String> = messages.map(|message| self.sentences.word(message)).collect();
        self.bar.set_message(worded.join("  "));
    }

    /// The inner result is that of `--save`, whose failure must not cost the user the report.
    fn show_verdict(
        &self,
        report: &Report,
        source: Option<&SourceFile>,
    ) -> Result<Result<(), CommandError>, CheckError> {
        if let Some(source) = source {
            source.confirm(report)?;
        }
        let folder = self.flags.save.as_deref().filter(|_| report.failure.is_some());
        let saving = folder.map_or(Ok(()), |folder| save_failure(folder, report));
        if !self.flags.json {
            let saved_in = folder.filter(|_| saving.is_ok());
            self.print(&text::verdict(report, saved_in, self.sentences))?;
        }
        Ok(saving)
    }

    fn show_end(&self, report: &Report) -> Result<(), CommandError> {
        let search = report.fix_diagnostic();
        if !self.flags.json {
            return self.print(&search.map(|it| text::fix(it, self.sentences)).unwrap_or_default());
        }
        if let Some(skipped) = search.filter(|it| it.message.code == "fix.skipped") {
            self.note(&skipped.message)?;
        }
        self.print(&format!("{}\n", json::object(report, self.flags.fix)))
    }
}

impl SourceFile<'_> {
    fn name_users_file(&self, report: &mut Report) {
        for line in &mut report.errors {
            if let Value::String(text) = line {
                *text = tools::about_users_file(text, self.tool, self.folder, self.file);
            }
        }
    }

    /// Fails if the failure may be this computer's.
    fn confirm(&self, report: &Report) -> Result<(), CheckError> {
        let Some(failure) = &report.failure else { return Ok(()) };
        if report.passed == 0 {
            tools::verify(self.tool, false)?;
        }
        match self.doubt.clone().or_else(|| self.tool.doubt(report, &failure.errors)) {
            Some(doubt) => Err(CheckError::NoVerdict(doubt)),
            None => Ok(()),
        }
    }
}

impl<'a> MutantBuilder<'a> {
    fn new(source: &SourceFile<'a>) -> Result<Self, CheckError> {
        let is_confined = match tools::verify(source.tool, true) {
            Err(CheckError::Interrupted) => return Err(CheckError::Interrupted),
            verified => verified.is_ok(),
        };
        let is_c = source.language == Language::C;
        let cpp = is_c.then(|| tools::find(Language::Cpp, "cpp")).transpose()?;
        Ok(Self { tool: source.tool, cpp, is_confined, folder: None })
    }

    fn build(&mut self, text: &str, is_bundle: bool) -> Result<(Option<Program>, Run), CheckError> {
        // Each gets a new folder, so that no class of an earlier one is found there.
        let folder = self.folder.insert(tools::new_folder()?).path();
        let built = if is_bundle {
            self.cpp.as_deref().unwrap_or(self.tool).build_bundle(text, folder)
        } else {
            self.tool.build(text, folder)
        };
        match built {
            Ok(Built::Program(mut executable)) => {
                if self.is_confined {
                    executable.program.place = Workplace::ConfinedIn(folder.into());
                }
                Ok((Some(executable.program), Run::default()))
            }
            Ok(Built::Complaints(errors)) => Ok((None, refused(errors))),
            Err(CheckError::NoVerdict(_)) => Ok((None, refused(String::new()))),
            Err(error) => Err(error),
        }
    }
}

fn refused(errors: String) -> Run {
    Run { ending: Ending::Crashed(String::new()), errors, ..Run::default() }
}

pub fn save_failure(folder: &Path, report: &Report) -> Result<(), CommandError> {
    let (Some(board), Some(failure)) = (&report.board, &report.failure) else { return Ok(()) };
    let input = write::puzzle(&board.puzzle);
    let expected = answer::answer(board.puzzle.clone());
    let actual = &failure.output;
    save(folder, &[("failure.in", &input), ("failure.out", &expected), ("failure.actual", actual)])
}
