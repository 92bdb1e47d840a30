//! The words of `rollboard check`.

use std::path::Path;
use std::time::Duration;

use super::advice;
use crate::Problem;
use crate::engine::answer;
use crate::judge::errors::LINES_SHOWN;
use crate::judge::marking::{Marking, Verdict};
use crate::judge::output::quote;
use crate::judge::rules::Standing;
use crate::judge::suite::shape_name;
use crate::judge::trial::{Ending, JUDGE_TIME_LIMIT, MOST_OUTPUT, Outcome, Trial};
use crate::judge::{Failure, Judgement};
use crate::model::puzzle::Puzzle;
use crate::text::decode::decode;
use crate::text::write;

const LINE_LENGTH: usize = 100;
/// A larger board is no use on one line.
const MOST_CELLS_ON_A_LINE: usize = 100;

type Times = [(String, Duration)];

pub struct Report<'a> {
    pub judgement: &'a Judgement,
    pub errors: Vec<String>,
    /// Whether the program may be reading `input.txt`.
    pub wants_file: bool,
    pub saved_in: Option<&'a Path>,
    pub time_limit: Duration,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let mut text = slow_passes(&self.judgement.passes);
        let Some(failure) = &self.judgement.failure else {
            return text + &pass(&self.judgement.passes);
        };
        text += &self.evidence(failure);
        text += &self.causes(failure);
        if self.wants_file {
            text += advice::WANTS_FILE;
        }
        if let Some(folder) = self.saved_in.map(Path::display) {
            text +=
                &format!("Saved in {folder}. Drop the three files on the page to see them.\n\n");
        }
        text + &verdict(&failure.smallest, self.time_limit)
    }

    fn evidence(&self, Failure { test, recipe, smallest: trial, .. }: &Failure) -> String {
        let (Judgement { passes, total, .. }, board) = (self.judgement, &trial.puzzle.board);
        let mut text = format!("Passed {} of {total} tests, then failed {test}.\n", passes.len());
        text += &format!("The smallest failing board found is {} × {}", board.rows, board.cols);
        match recipe.filter(|_| trial.outcome != Outcome::Wrong) {
            Some(recipe) => text += &format!(", of shape {}.\n\n", shape_name(&recipe)),
            None => {
                text += ".\n\n";
                text += &block("Input", &write::puzzle(&trial.puzzle));
                text += &block("Expected", &answer::answer(trial.puzzle.clone()));
                text += &block("Given", &decode(&trial.run.output));
            }
        }
        if !self.errors.is_empty() {
            text += &block("From its standard error", &self.errors.join("\n"));
        }
        text
    }

    fn causes(&self, failure: &Failure) -> String {
        let (Judgement { runs, mistakes, are_together, .. }, trial) =
            (self.judgement, &failure.smallest);
        let mut text = String::new();
        if trial.outcome == Outcome::TimedOut {
            text += &advice::about_growth(failure, self.time_limit);
        }
        match (trial.puzzle.problem(), trial.outcome) {
            (Problem::Balls, Outcome::Crashed | Outcome::TimedOut) => {
                text += &advice::about_paths(trial)
            }
            (_, Outcome::Wrong) => text += &debug_prints(trial),
            (Problem::Balls | Problem::Marbles, _) => {}
        }
        text += &rules(self.judgement, trial.puzzle.problem());
        for set in mistakes.chunks(if *are_together { 2 } else { 1 }) {
            let names: Vec<_> = set.iter().map(|it| format!("the mistake `{}`", it.id())).collect();
            let names = names.join(" and ");
            text += &format!(
                "On all {runs} boards tried, it behaves as a program with {names} would.\n"
            );
            text.extend(set.iter().map(|&variant| format!("{}\n", advice::about_mistake(variant))));
            text += "\n";
        }
        if mistakes.is_empty() && trial.verdict.has_wrong_values() && trial.has_answered() {
            text += "No known mistake matches on all the boards tried.\n\n";
        }
        if self.judgement.passes.is_empty() && trial.puzzle.problem() == Problem::Balls {
            text += "It was judged on Balls. For Marbles, add `--problem marbles`.\n\n";
        }
        text
    }
}

pub fn not_compiled(complaints: &str) -> String {
    let first: Vec<_> = complaints.lines().take(LINES_SHOWN).collect();
    block("The compiler says", &first.join("\n")) + "FAILED: the program does not compile.\n"
}

fn slow_passes(times: &Times) -> String {
    let mut slow: Vec<_> = times.iter().filter(|(_, time)| *time > JUDGE_TIME_LIMIT).collect();
    slow.sort_by_key(|(_, time)| time);
    let Some((name, time)) = slow.pop() else { return String::new() };
    let others = match slow.len() {
        0 => String::new(),
        count => format!(", and {count} more took over 2 s"),
    };
    format!("Slow: {name} passed in {:.2} s{others}.\n", time.as_secs_f64())
}

fn pass(times: &Times) -> String {
    let mut text = format!("PASSED all {} tests.", times.len());
    match times.iter().max_by_key(|(_, time)| time) {
        Some((_, time)) if *time > JUDGE_TIME_LIMIT => {
            text += " But a judge allows only 2 s for each."
        }
        Some((name, time)) => {
            text += &format!(" The slowest was {name}, at {:.2} s.", time.as_secs_f64())
        }
        None => {}
    }
    text + "\n"
}

fn debug_prints(Trial { puzzle, run, .. }: &Trial) -> String {
    Marking::after_debug(puzzle, &run.output).map_or(String::new(), |Marking { verdict, .. }| {
        let answer = if verdict == Verdict::Right { "right" } else { "wrong too" };
        format!("It prints other lines first, perhaps for debugging. The answer after them is {answer}.\n\n")
    })
}

/// Nothing if no rule can be told.
fn rules(judgement: &Judgement, problem: Problem) -> String {
    let mut text = String::new();
    for (rule, board) in judgement.broken_rules() {
        text += &format!("Broken rule `{}`: {}.\n", rule.id(), advice::about_rule(rule, problem));
        text += &on_one_line(board);
    }
    let ids = |wanted: Standing| {
        let rules = judgement.rules.iter().filter(|(_, standing)| *standing == wanted);
        rules.map(|(rule, _)| rule.id()).collect::<Vec<_>>().join(", ")
    };
    let (kept, unknown) = (ids(Standing::Kept), ids(Standing::Unknown));
    if !kept.is_empty() {
        text += &format!("Kept on their own boards: {kept}.\n");
    }
    match (text.is_empty(), unknown.is_empty()) {
        (true, _) => text,
        (false, true) => text + "\n",
        (false, false) => text + &format!("Cannot be told: {unknown}.\n\n"),
    }
}

fn on_one_line(puzzle: &Puzzle) -> String {
    if puzzle.board.heights.len() > MOST_CELLS_ON_A_LINE {
        return String::new();
    }
    format!("  Shown by: {}\n", write::puzzle(puzzle).trim_end().replace('\n', " / "))
}

fn verdict(trial: &Trial, time_limit: Duration) -> String {
    let (seconds, mebibytes) = (time_limit.as_secs_f64(), MOST_OUTPUT >> 20);
    match &trial.run.ending {
        Ending::Finished => format!("FAILED: wrong answer. {}\n", trial.verdict),
        Ending::Crashed(how) => format!("FAILED: the program crashed ({how}).\n"),
        Ending::TooDeep => "FAILED: the program crashed (stack overflow).\n".into(),
        Ending::TimedOut => {
            format!("FAILED: time limit. The program was stopped after {seconds} s.\n")
        }
        Ending::Flooded => {
            format!("FAILED: too much output. The program was stopped after {mebibytes} MiB.\n")
        }
    }
}

/// A titled excerpt: the first lines of a text. With no indent, it can be copied.
fn block(title: &str, text: &str) -> String {
    let count = text.lines().count();
    let left_out = count.saturating_sub(LINES_SHOWN);
    let mut block = format!("{title}:\n");
    for line in text.lines().take(LINES_SHOWN) {
        block += &format!("{}\n", quote(line, LINE_LENGTH));
    }
    match (count, left_out) {
        (0, _) => block + "(nothing)\n\n",
        (_, 1..) => block + &format!("({left_out} more lines; --save keeps them all)\n\n"),
        _ => block + "\n",
    }
}
