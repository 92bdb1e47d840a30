//! Lays out the report of `rollboard check`.

use std::path::Path;

use super::sentences;
use crate::code::reach::Reach;
use crate::engine::answer;
use crate::judge::advice::{self, Advice, Context};
use crate::judge::errors::LINES_SHOWN;
use crate::judge::mistakes::Variant;
use crate::judge::output::quote;
use crate::judge::suite::shape_name;
use crate::judge::trial::{Ending, MOST_OUTPUT, Outcome, Trial};
use crate::judge::warnings::Warning;
use crate::judge::{Failure, Judgement};
use crate::mend::Mend;
use crate::model::limits::judge_seconds;
use crate::model::puzzle::Puzzle;
use crate::text::write;

/// A quoted line is cut here, so that it fits a terminal.
const LINE_LENGTH: usize = 100;
/// A larger board is no use on one line.
const MOST_CELLS_ON_A_LINE: usize = 100;

pub struct Report<'a> {
    pub judgement: &'a Judgement,
    pub context: Context,
    /// These are the lines that are shown of the program's standard error.
    pub errors: &'a [String],
    pub warnings: &'a [Warning],
    /// This names the compiler and its version, if the program came as a source file.
    pub ran_on: Option<String>,
    pub saved_in: Option<&'a Path>,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let judgement = self.judgement;
        let mut text = slow_passes(judgement);
        if let Some(failure) = &judgement.failure {
            text += &self.evidence(failure);
        }
        for warning in self.warnings {
            text += &sentences::about_warning(warning);
        }
        let advice = advice::advise(judgement, self.context);
        for item in &advice {
            text += &sentences::about_run(item);
        }
        let Some(failure) = &judgement.failure else {
            if let Some(compiler) = &self.ran_on {
                text += &format!("It ran on {compiler}. A judge's compiler may differ.\n");
            }
            return text + &pass(judgement);
        };
        text += &rules(judgement);
        text += &mistakes(judgement);
        text += &hints(&advice, self.context);
        if let Some(folder) = self.saved_in {
            let folder = folder.display();
            text +=
                &format!("Saved in {folder}. Drop the three files on the page to see them.\n\n");
        }
        text + &self.verdict(&failure.smallest)
    }

    fn evidence(&self, failure: &Failure) -> String {
        let trial = &failure.smallest;
        let board = &trial.puzzle.board;
        let mut text = format!("It failed {}, and judging stopped there.\n", failure.test);
        text += &format!("The smallest failing board found is {} × {}", board.rows, board.cols);
        // The search cuts a board up only after a wrong answer. Otherwise it is still the shape.
        if let Some(recipe) = &failure.recipe
            && trial.outcome != Outcome::Wrong
        {
            text += &format!(", of shape {}.\n\n", shape_name(recipe));
        } else {
            text += ".\n\n";
            text += &block("Input", &write::puzzle(&trial.puzzle));
            text += &block("Expected", &answer::answer(trial.puzzle.clone()));
            text += &block("Given", &trial.run.output);
        }
        if !self.errors.is_empty() {
            text += &block("From its standard error", &self.errors.join("\n"));
        }
        text
    }

    fn verdict(&self, trial: &Trial) -> String {
        match &trial.run.ending {
            Ending::Finished => format!("FAILED: wrong answer. {}\n", trial.verdict),
            Ending::Crashed(how) => format!("FAILED: the program crashed ({how}).\n"),
            Ending::TooDeep => "FAILED: the program crashed (stack overflow).\n".into(),
            Ending::Killed => "FAILED: the program crashed (out of memory).\n".into(),
            Ending::TimedOut => {
                let seconds = self.context.time_limit.as_secs_f64();
                format!("FAILED: time limit. The program was stopped after {seconds} s.\n")
            }
            Ending::Flooded => {
                let mebibytes = MOST_OUTPUT >> 20;
                format!("FAILED: too much output. The program was stopped after {mebibytes} MiB.\n")
            }
        }
    }
}

pub fn not_compiled(complaints: &str) -> String {
    let first_lines: Vec<_> = complaints.lines().take(LINES_SHOWN).collect();
    block("The compiler says", &first_lines.join("\n")) + "FAILED: the program does not compile.\n"
}

pub fn not_searched(reach: &Reach) -> String {
    format!(
        "\nNo mend was looked for. Line {} has `{}`, with which a changed program could write, remove or\n\
         start something, and this system cannot confine it. Take that out, and try again.\n",
        reach.line,
        quote(&reach.name, LINE_LENGTH)
    )
}

pub fn mend(mend: Option<&Mend>) -> String {
    let Some(mend) = mend else { return "\nNo mend was found.\n".into() };
    let count = if mend.edits == 1 { "one change" } else { "two changes" };
    let mut text = if mend.answers_only {
        format!(
            "\nWith {count}, its answers are right. That mends the answers only: it is still too slow or\n\
             too deep for the largest boards.\n"
        )
    } else {
        format!("\nWith {count}, it passes every test.\n")
    };
    for change in &mend.changes {
        let place = if change.old.is_empty() { "After line" } else { "Line" };
        text += &format!("\n{place} {}:\n", change.line);
        for (sign, lines) in [('-', &change.old), ('+', &change.new)] {
            for line in lines {
                text += &format!("{sign} {}\n", quote(line, usize::MAX));
            }
        }
    }
    text
}

fn slow_passes(judgement: &Judgement) -> String {
    let count = judgement.slow_pass_count();
    let Some(slowest) = judgement.slowest_pass().filter(|_| count > 0) else {
        return String::new();
    };
    let mut text = format!("Slow: {} passed in {:.2} s", slowest.test, slowest.time.as_secs_f64());
    if count > 1 {
        let allowed = judge_seconds(judgement.problem);
        text += &format!(", and {} more took over {allowed} s", count - 1);
    }
    text + ".\n"
}

fn pass(judgement: &Judgement) -> String {
    let mut text = format!("PASSED all {} tests.", judgement.passes.len());
    if judgement.slow_pass_count() > 0 {
        text +=
            &format!(" But a judge allows only {} s for each.", judge_seconds(judgement.problem));
    } else if let Some(slowest) = judgement.slowest_pass() {
        let seconds = slowest.time.as_secs_f64();
        text += &format!(" The slowest was {}, at {seconds:.2} s.", slowest.test);
    }
    text + "\n"
}

fn rules(judgement: &Judgement) -> String {
    let mut text = String::new();
    for evidence in judgement.faults() {
        let rule = evidence.fault.rule().id();
        text += &format!("Broken rule `{rule}`: {}\n", sentences::about_fault(evidence.fault));
        text += &on_one_line(&evidence.board);
        text += "\n";
    }
    text
}

fn on_one_line(puzzle: &Puzzle) -> String {
    if puzzle.board.heights.len() > MOST_CELLS_ON_A_LINE {
        return String::new();
    }
    format!("  Shown by: {}\n", write::puzzle(puzzle).trim_end().replace('\n', " / "))
}

fn mistakes(judgement: &Judgement) -> String {
    let per_paragraph = if judgement.are_together { 2 } else { 1 };
    let mut text = String::new();
    for variants in judgement.mistakes.chunks(per_paragraph) {
        let name = |variant: &Variant| format!("the mistake `{}`", variant.id());
        let names = variants.iter().map(name).collect::<Vec<_>>().join(" and ");
        text += &format!("On every board compared, it prints what a program with {names} would.\n");
        for &variant in variants {
            text += sentences::about_mistake(variant);
            text += "\n";
        }
        text += "\n";
    }
    text
}

/// Words the advice that is only a guess, which comes after all that was seen.
fn hints(advice: &[Advice], context: Context) -> String {
    let mut text = String::new();
    if advice.contains(&Advice::NoKnownMistake) {
        text += "No known mistake matches on all the boards tried.\n\n";
    }
    let may_be_too_deep = advice.iter().any(|item| matches!(item, Advice::Recursion { .. }));
    if may_be_too_deep && context.language.is_none() {
        text += "A command may have a smaller stack than the judge's. A source file is run with the judge's.\n\n";
    }
    if advice.contains(&Advice::ReadsFile) {
        text += "It may be reading input.txt. A judge gives the board on standard input.\n\n";
    }
    text
}

/// Quotes the first lines of a text under a title. They have no indent, so that they can be copied.
fn block(title: &str, text: &str) -> String {
    let mut block = format!("{title}:\n");
    for line in text.lines().take(LINES_SHOWN) {
        block += &quote(line, LINE_LENGTH);
        block += "\n";
    }
    let count = text.lines().count();
    if count == 0 {
        block += "(nothing)\n";
    } else if count > LINES_SHOWN {
        block += &format!("({} more lines; --save keeps them all)\n", count - LINES_SHOWN);
    }
    block + "\n"
}
