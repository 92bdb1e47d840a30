//! The words of `rollboard check`.

use std::time::Duration;

use crate::Problem;
use crate::engine::answer;
use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::judge::mistakes::Variant;
use crate::judge::output::quote;
use crate::judge::suite::shape_name;
use crate::judge::trial::{Ending, JUDGE_TIME_LIMIT, MOST_OUTPUT, Outcome, Trial};
use crate::judge::{Failure, Judgement};
use crate::text::decode::decode;
use crate::text::write;

const LINES_SHOWN: usize = 14;
const LINE_LENGTH: usize = 100;
/// A shorter path troubles no stack and no loop.
const LONG_PATH: u32 = 100;

type Times = [(String, Duration)];

pub fn slow_passes(times: &Times) -> String {
    let slow = times.iter().filter(|(_, time)| *time > JUDGE_TIME_LIMIT);
    slow.map(|(name, time)| format!("Slow: {name} passed in {:.2} s.\n", time.as_secs_f64()))
        .collect()
}

pub fn pass(times: &Times) -> String {
    let slow = times.iter().filter(|(_, time)| *time > JUDGE_TIME_LIMIT).count();
    let mut text = format!("PASSED all {} tests.", times.len());
    if let Some((name, time)) = times.iter().max_by_key(|(_, time)| time) {
        text += &format!(" The slowest was {name}, at {:.2} s.", time.as_secs_f64());
    }
    if slow > 0 {
        text += &format!("\nBut {slow} took longer here than the judge's 2 s.");
    }
    text + "\n"
}

pub fn failure(judgement: &Judgement, failure: &Failure) -> String {
    let Judgement { passes, total, runs, mistakes, .. } = judgement;
    let Failure { test, recipe, smallest: trial } = failure;
    let board = &trial.puzzle.board;
    let mut text = format!("Passed {} of {total} tests, then failed {test}.\n", passes.len());
    text += &format!("The smallest failing board found is {} × {}", board.rows, board.cols);
    match recipe.filter(|_| trial.outcome != Outcome::Wrong) {
        Some(recipe) => text += &format!(", of shape {}.\n\n", shape_name(&recipe)),
        None => {
            text += ".\n\n";
            text += &block("Input", &write::puzzle(&trial.puzzle), false);
            text += &block("Expected", &answer::answer(trial.puzzle.clone()), false);
            text += &block("Given", &decode(&trial.run.output), false);
        }
    }
    if !trial.run.errors.is_empty() {
        text += &block(
            "The end of its standard error",
            &String::from_utf8_lossy(&trial.run.errors),
            true,
        );
    }
    match (trial.puzzle.problem(), trial.outcome) {
        (Problem::Balls, Outcome::Crashed | Outcome::TimedOut) => text += &about_paths(trial),
        (Problem::Balls | Problem::Marbles, _) => {}
    }
    for &variant in mistakes {
        text += &format!(
            "On all {runs} boards tried, it behaves as a program with the mistake `{}` would.\n{}\n\n",
            variant.id(),
            explanation(variant)
        );
    }
    if mistakes.is_empty() && trial.verdict.has_wrong_values() && trial.has_answered() {
        text += "No known mistake matches on all the boards tried.\n\n";
    }
    text
}

pub fn verdict(trial: &Trial, time_limit: Duration) -> String {
    let (seconds, mebibytes) = (time_limit.as_secs_f64(), MOST_OUTPUT >> 20);
    match &trial.run.ending {
        Ending::Finished => format!("FAILED: wrong answer. {}\n", trial.verdict),
        Ending::Crashed(how) => format!("FAILED: the program crashed ({how}).\n"),
        Ending::TimedOut => {
            format!("FAILED: time limit. The program was stopped after {seconds} s.\n")
        }
        Ending::Flooded => {
            format!("FAILED: too much output. The program was stopped after {mebibytes} MiB.\n")
        }
    }
}

fn about_paths(trial: &Trial) -> String {
    let forest = Forest::new(&Flow::new(&trial.puzzle));
    let (longest, moves) = (forest.longest_path, forest.all_moves());
    let advice = match trial.outcome {
        Outcome::Crashed if longest < LONG_PATH => "That is short, so look at array sizes, indexes and how the input is read.".into(),
        _ if longest < LONG_PATH => "That is short, so look for an endless loop, a wait for more input, or slow reading and printing.".into(),
        Outcome::Crashed => "A recursive find or search goes one call deeper for each of those moves, which may overflow\n\
            the stack here (a judge's stack can be larger). Follow the path in a loop, or raise the limit."
            .into(),
        _ => format!(
            "Walking each ball to its root takes {moves} moves in all. Remember where a path ends, by\n\
             path compression or by pouring the cells from high to low, so that it is walked only once."
        ),
    };
    format!("This board's longest path is {longest} moves.\n{advice}\n\n")
}

fn explanation(variant: Variant) -> &'static str {
    match variant {
        Variant::OneTick => "It may stop after one tick, or not carry the board into the next.",
        Variant::FourNeighbours => "It may look at 4 neighbours. A ball also moves diagonally.",
        Variant::FirstSmaller(_) => {
            "It may take the first or last smaller neighbour, not the smallest."
        }
        Variant::KeepsPassing => {
            "It may pour a cell's balls onward without setting that cell to 0."
        }
        Variant::UnionBySize { .. } => {
            "It may use union by size. Here the lower cell's root must win."
        }
        Variant::StaysOnPeak => {
            "It may move a marble only to a larger cell. A marble always moves."
        }
        Variant::Merges => {
            "It may set the target cell to 1 where it should add 1, so marbles merge."
        }
        Variant::TieOrder(_) => {
            "It may break ties otherwise than up, down, left, right; check > against >=."
        }
        Variant::ZeroBased => {
            "It may take the marbles' positions as counted from 0. They count from 1."
        }
        Variant::InPlace { .. } => {
            "It may move marbles on the board that it is scanning. Use a second board."
        }
    }
}

/// A titled excerpt: the first lines of a text, or the last. With no indent, it can be copied.
fn block(title: &str, text: &str, from_end: bool) -> String {
    let count = text.lines().count();
    let left_out = count.saturating_sub(LINES_SHOWN);
    let mut block = format!("{title}:\n");
    for line in text.lines().skip(if from_end { left_out } else { 0 }).take(LINES_SHOWN) {
        block += &format!("{}\n", quote(line, LINE_LENGTH));
    }
    match (count, left_out) {
        (0, _) => block + "(nothing)\n\n",
        (_, 1..) if !from_end => {
            block + &format!("({left_out} more lines; --save keeps them all)\n\n")
        }
        _ => block + "\n",
    }
}
