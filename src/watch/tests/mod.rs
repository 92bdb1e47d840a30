mod balls;
mod marbles;
mod tracer;

use super::finding::{Finding, RunFault};
use super::log::{Ending, Log};
use super::study::Study;
use super::{Watch, inquiry};
use crate::generate::{self, Dice, Recipe, Shape};
use crate::model::options::{Options, Problem};
use crate::model::puzzle::Puzzle;
use crate::text::read;
use crate::trace::recording::memory::Role;

fn puzzle(text: &str) -> Puzzle {
    read::read(text.as_bytes(), &Options::default()).unwrap().puzzle
}

fn random_puzzles(problem: Problem, count: u64) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for seed in 0..count {
        let side = 2 + seed % 4;
        let recipe = Recipe { problem, seed, ..Recipe::new(Shape::Random, side, side) };
        puzzles.push(generate::puzzle(&recipe).unwrap());
    }
    puzzles
}

fn inquire(problem: Problem, mut program: impl FnMut(&Puzzle) -> Log) -> (Study, Option<Puzzle>) {
    let mut inquiry = inquiry::start(problem, true);
    while let Some(puzzle) = inquiry.question() {
        let log = program(puzzle);
        inquiry.answer(Some(log));
    }
    let conclusion = inquiry.result().unwrap();
    (conclusion.study.clone(), conclusion.board.clone())
}

fn study_of(problem: Problem, program: impl Fn(&Puzzle) -> Log) -> Study {
    inquire(problem, program).0
}

fn fault_after_inquiry(problem: Problem, program: impl Fn(&Puzzle) -> Log) -> Option<Finding> {
    let (study, board) = inquire(problem, &program);
    let board = board?;
    let log = program(&board);
    let finding = Watch::of_trace(board, log, study, "", true).unwrap().first_wrong;
    assert!(finding.is_some(), "The inquiry's board must show a fault.");
    finding
}

/// A program can write its own log. This is a real one with some words changed.
fn damaged(mut log: Log, dice: &mut Dice) -> Log {
    const ODD_WORDS: [i32; 9] = [0, 1, 2, 3, -1, -7, i32::MAX, i32::MIN, i32::MIN + 1];
    for _ in 0..dice.below(12) {
        let at = dice.below(log.words.len());
        log.words[at] = ODD_WORDS[dice.below(ODD_WORDS.len())];
    }
    match dice.below(12) {
        0 => log.ending = Ending::Crashed { line: dice.below(15) as u32 },
        1..5 => log.output = "7".into(),
        _ => {}
    }
    log
}

#[test]
fn any_log_can_be_studied_and_played() {
    let mut dice = Dice::new(7);
    let programs =
        [(Problem::Balls, balls::right as fn(&Puzzle) -> Log), (Problem::Marbles, marbles::right)];
    for (problem, program) in programs {
        let sound_study = study_of(problem, program);
        for (number, puzzle) in random_puzzles(problem, 240).into_iter().enumerate() {
            let mut study = sound_study.clone();
            if number % 4 == 0 {
                study = inquire(problem, |puzzle| damaged(program(puzzle), &mut dice)).0;
            }
            let log = damaged(program(&puzzle), &mut dice);
            let mut watch = Watch::of_trace(puzzle, log, study, "a[now][next]", true).unwrap();
            let length = watch.recording.length();
            assert!(watch.first_wrong.as_ref().is_none_or(|finding| finding.step <= length));
            for position in (0..=length).rev().step_by(1 + length / 20) {
                watch.recording.seek(position);
                watch.step();
                watch.picture(Some(position % 3), [Role::Parents, Role::Counts][position % 2], 4);
            }
        }
    }
}

#[test]
fn a_program_that_never_ends_is_asked_only_once() {
    let mut asked = 0;
    let (_, board) = inquire(Problem::Marbles, |puzzle| {
        asked += 1;
        Log { ending: Ending::Capped, ..marbles::right(puzzle) }
    });
    assert_eq!((asked, board), (1, None));
}

#[test]
fn the_first_wrong_printed_grid_has_its_wrong_cells_marked() {
    let board = puzzle("2 2 3\n1 2\n3 4\n1 1\n1 2\n");
    let printed = "1 1\n0 0\n0 0\n1 1\n0 0\n0 2\n0\n";
    let finding = Watch::of_prints(board.clone(), printed.into()).unwrap().first_wrong.unwrap();
    assert_eq!((finding.fault, finding.step, finding.tick), (RunFault::Grid, 3, 2));
    assert_eq!(finding.wrong_cells, [(2, 1), (3, 1)]);

    let right_grids_and_wrong_answer = "1 1\n0 0\n0 0\n1 1\n0\n";
    let watch = Watch::of_prints(board, right_grids_and_wrong_answer.into()).unwrap();
    assert!(watch.first_wrong.is_none());
}
