//! The search, with a driver that runs nothing. It tells from a version's text how it would behave,
//! and makes up the time that each task takes.

use std::time::Duration;

use crate::judge::advice::Language;
use crate::judge::fake_programs::*;
use crate::judge::mistakes::{self, Variant};
use crate::judge::trial::Run;
use crate::mend::{self, Mend, MendTask, Symptoms};
use crate::model::options::{Options, Problem};
use crate::model::puzzle::Puzzle;
use crate::text::read;

const RIGHT: &str = "best = 0\nif a[y][x] > best:\n  after[y][x] += 1\n  show(after)\n";

/// It says what a version does on a board.
type Behaviour = fn(&str, &Puzzle) -> Run;

/// A version has a known mistake for each of these lines that it lacks.
fn marbles(source: &str, board: &Puzzle) -> Run {
    let mut variants = Vec::new();
    for (line, variant) in [("best = 0", Variant::StaysOnPeak), ("] += 1", Variant::Merges)] {
        if !source.contains(line) {
            variants.push(variant);
        }
    }
    printing_values(board, mistakes::output(&variants, board))
}

struct Driver {
    problem: Problem,
    behaviour: Behaviour,
    seconds_a_task: f64,
    time_limit: Duration,
    /// If this is false, a bundle crashes at once.
    runs_bundles: bool,
    is_confined: bool,
    compiled: String,
    tasks: usize,
}

impl Driver {
    fn new(problem: Problem, behaviour: Behaviour) -> Self {
        Self {
            problem,
            behaviour,
            seconds_a_task: 0.0,
            time_limit: TIME_LIMIT,
            runs_bundles: true,
            is_confined: true,
            compiled: String::new(),
            tasks: 0,
        }
    }

    fn mend(&mut self, source: &str, suspected_lines: &[u32]) -> Option<Mend> {
        let judgement = judged(self.problem, |board| (self.behaviour)(source, board));
        let mut symptoms = Symptoms::of(&judgement).expect("the program is wrong");
        symptoms.lines = suspected_lines.into();
        let mut mender = mend::start(
            source.into(),
            Language::Python,
            symptoms,
            self.time_limit,
            self.is_confined,
        );
        while let Some(task) = mender.question() {
            self.tasks += 1;
            let run = match task {
                MendTask::Compile { source, .. } => {
                    self.compiled = source.clone();
                    printing("")
                }
                MendTask::Run { input, .. } => self.run(input),
            };
            mender.answer(taking(self.seconds_a_task, run));
        }
        mender.result().cloned().expect("the search has ended")
    }

    fn run(&self, input: &str) -> Run {
        let versions: Vec<&str> =
            self.compiled.lines().filter(|line| line.starts_with("versions[")).collect();
        if versions.is_empty() {
            return (self.behaviour)(&self.compiled, &self.board(input));
        }
        if !self.runs_bundles {
            return crashing();
        }
        let mut printed = printing("");
        for job in input.split(';') {
            let (head, board) = job.split_once('\n').unwrap();
            let number: usize = head.split(' ').next().unwrap().parse().unwrap();
            let run = (self.behaviour)(versions[number], &self.board(board));
            if run.time > TIME_LIMIT {
                // As in a browser, all that was printed is lost with the run.
                return crashing();
            }
            printed.output += &run.output;
            printed.output.push(';');
        }
        printed
    }

    fn board(&self, input: &str) -> Puzzle {
        let options = Options { problem: Some(self.problem), ..Options::default() };
        read::read(input.as_bytes(), &options).unwrap().puzzle
    }
}

fn merging() -> String {
    RIGHT.replace("+=", "=")
}

#[test]
fn one_fault_takes_one_edit() {
    let mend = Driver::new(Problem::Marbles, marbles).mend(&merging(), &[]).unwrap();
    assert_eq!((&*mend.source, mend.edits, mend.answers_only), (RIGHT, 1, false));
    assert_eq!(mend.lines, [3]);
}

#[test]
fn two_faults_take_two() {
    let source = merging().replace("= 0", "= a[r][c]");
    let mend = Driver::new(Problem::Marbles, marbles).mend(&source, &[]).unwrap();
    assert_eq!((&*mend.source, mend.edits, mend.lines), (RIGHT, 2, vec![1, 3]));
}

#[test]
fn an_edit_that_explains_is_preferred_to_one_that_deletes() {
    let mut driver = Driver::new(Problem::Marbles, |source, board| {
        if source.contains("] = 1") { marbles(source, board) } else { right(board) }
    });
    assert_eq!(driver.mend(&merging(), &[]).unwrap().source, RIGHT);
}

#[test]
fn a_version_that_is_wrong_on_one_test_is_no_mend() {
    let mut driver = Driver::new(Problem::Marbles, |source, board| {
        let is_edge_case = board.board.heights == [1, 100, 100, 1];
        if is_edge_case { printing("9") } else { marbles(source, board) }
    });
    assert!(driver.mend(&merging(), &[]).is_none());
}

#[test]
fn a_version_that_is_right_only_on_the_suite_is_no_mend() {
    let mut driver = Driver::new(Problem::Marbles, |source, board| {
        // The suite has no board of this side.
        if board.board.rows == 19 { printing("999") } else { marbles(source, board) }
    });
    assert!(driver.mend(&merging(), &[]).is_none());
}

#[test]
fn a_program_that_is_also_too_slow_has_only_its_answers_mended() {
    let mut driver = Driver::new(Problem::Balls, |source, board| {
        if !source.contains("+= 1") {
            return printing_values(board, mistakes::output(&[Variant::FourNeighbours], board));
        }
        let is_large = board.board.heights.len() > 10_000;
        if is_large { ending(crate::judge::trial::Ending::TimedOut) } else { right(board) }
    });
    let mend = driver.mend(&merging(), &[]).unwrap();
    assert_eq!((&*mend.source, mend.answers_only), (RIGHT, true));
}

#[test]
fn a_version_that_takes_its_bundle_down_hides_no_other() {
    let mut driver = Driver::new(Problem::Marbles, |source, board| {
        if source.contains(">= best") { hanging() } else { marbles(source, board) }
    });
    assert_eq!(driver.mend(&merging(), &[]).unwrap().source, RIGHT);
}

#[test]
fn a_program_that_a_bundle_cannot_run_is_tried_alone_and_suspected_lines_first() {
    let tasks_with = |lines: &[u32]| {
        let mut driver = Driver::new(Problem::Marbles, |source, board| {
            if source.contains("show") { printing("999") } else { right(board) }
        });
        driver.runs_bundles = false;
        assert_eq!(driver.mend(RIGHT, lines).unwrap().lines, [4]);
        driver.tasks
    };
    assert!(tasks_with(&[4]) < tasks_with(&[]));
}

#[test]
fn the_search_ends_when_its_time_is_up_and_a_longer_limit_gives_it_more() {
    let mut driver = Driver::new(Problem::Marbles, marbles);
    driver.seconds_a_task = 30.0;
    assert!(driver.mend(&merging(), &[]).is_none());
    assert_eq!(driver.tasks, 3);
    driver.time_limit = 100 * TIME_LIMIT;
    assert!(driver.mend(&merging(), &[]).is_some());
}

#[test]
fn a_program_that_passes_or_is_only_slow_has_no_symptoms() {
    assert!(Symptoms::of(&judged(Problem::Marbles, right)).is_none());
    assert!(Symptoms::of(&judged(Problem::Marbles, |_| hanging())).is_none());
    assert!(Symptoms::of(&misjudged(Problem::Balls)).is_none());
}

#[test]
fn without_confinement_no_change_that_reaches_outside_is_run() {
    // Only one change would cure it, and after that one `open` is Python's own function.
    let source = "open = show\nwrite = open\n";
    let mut driver = Driver::new(Problem::Marbles, |source, board| {
        let is_cured = !source.contains("open =") && source.contains("write = open");
        if is_cured { right(board) } else { marbles("", board) }
    });
    assert!(driver.mend(source, &[]).is_some());
    driver.is_confined = false;
    assert!(driver.mend(source, &[]).is_none());
}
