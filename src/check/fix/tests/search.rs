//! The search, with a driver that runs nothing. It tells from a mutant's text how it would behave,
//! and makes up the time that each task takes.

use crate::check::driver::{Ending, Input, Run, Task};
use crate::check::fix::Fix;
use crate::check::program::Language;
use crate::check::program::warnings::{Warning, WarningKind};
use crate::check::report::Report;
use crate::check::request::{Request, SourceCode};
use crate::check::tests::fake_programs::*;
use crate::model::options::{Options, Problem};
use crate::model::puzzle::Puzzle;
use crate::text::read;

const RIGHT: &str = "best = 0\nif a[y][x] > best:\n  after[y][x] += 1\n  show(after)\n";

/// It says what a mutant does on a board.
type Behaviour = fn(&str, &Puzzle) -> Run;

/// A mutant has a known mistake for each of these lines that it lacks.
fn marbles(source: &str, board: &Puzzle) -> Run {
    let mut ids = Vec::new();
    for (line, id) in [("best = 0", "stays-on-peak"), ("] += 1", "merges")] {
        if !source.contains(line) {
            ids.push(id);
        }
    }
    making(&ids, board)
}

struct FakeDriver {
    problem: Problem,
    behaviour: Behaviour,
    seconds_a_task: f64,
    time_limit: f64,
    /// If this is false, a bundle crashes at once.
    runs_bundles: bool,
    is_confined: bool,
    compiled: String,
    /// Of the search alone.
    tasks: usize,
}

impl FakeDriver {
    fn new(problem: Problem, behaviour: Behaviour) -> Self {
        Self {
            problem,
            behaviour,
            seconds_a_task: 0.0,
            time_limit: TIME_LIMIT.as_secs_f64(),
            runs_bundles: true,
            is_confined: true,
            compiled: String::new(),
            tasks: 0,
        }
    }

    fn fix(&mut self, source: &str, suspected_lines: &[u32]) -> Option<Fix> {
        self.report(source, suspected_lines).fix_diagnostic().unwrap().fix.clone()
    }

    fn report(&mut self, source: &str, suspected_lines: &[u32]) -> Report {
        let warn = |&line: &u32| Warning::on_line(WarningKind::NoEffect, line, None);
        let request = Request {
            source: Some(SourceCode { language: Language::Python, text: source.into() }),
            warnings: suspected_lines.iter().map(warn).collect(),
            time_limit: self.time_limit,
            wants_fix: true,
            ..request(self.problem, Language::Python)
        };
        self.compiled = source.into();
        let mut last_report = None;
        let work = |driver| crate::check::check(driver, request);
        driven(work, |task| {
            let run = match task {
                Task::Compile { source, .. } => {
                    self.compiled = source;
                    printing("")
                }
                Task::Run { input: Input::Jobs(jobs), .. } => self.run(&jobs),
                Task::Run { input: Input::Board(board), .. } if board.problem() == self.problem => {
                    return (self.behaviour)(&self.compiled, &board);
                }
                Task::Confine if self.is_confined => return printing(""),
                Task::Report { report } => {
                    last_report = Some(*report);
                    return printing("");
                }
                _ => return crashing(),
            };
            self.tasks += 1;
            taking(self.seconds_a_task, run)
        });
        last_report.unwrap()
    }

    fn run(&self, input: &str) -> Run {
        let mutants: Vec<&str> =
            self.compiled.lines().filter(|line| line.starts_with("mutants[")).collect();
        if mutants.is_empty() {
            return (self.behaviour)(&self.compiled, &self.board(input));
        }
        if !self.runs_bundles {
            return crashing();
        }
        let mut printed = printing("");
        for job in input.split(';') {
            let (head, board) = job.split_once('\n').unwrap();
            let number: usize = head.split(' ').next().unwrap().parse().unwrap();
            let run = (self.behaviour)(mutants[number], &self.board(board));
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
    let fix = FakeDriver::new(Problem::Marbles, marbles).fix(&merging(), &[]).unwrap();
    assert_eq!((&*fix.source, fix.edits, fix.answers_only), (RIGHT, 1, false));
    assert_eq!(fix.hunks[0].lines(), 3..4);
}

#[test]
fn two_faults_take_two() {
    let source = merging().replace("= 0", "= a[r][c]");
    let fix = FakeDriver::new(Problem::Marbles, marbles).fix(&source, &[]).unwrap();
    assert_eq!((&*fix.source, fix.edits), (RIGHT, 2));
    assert_eq!(Vec::from_iter(fix.hunks.iter().map(|hunk| hunk.line)), [1, 3]);
}

#[test]
fn an_edit_that_explains_is_preferred_to_one_that_deletes() {
    let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
        if source.contains("] = 1") { marbles(source, board) } else { right(board) }
    });
    assert_eq!(driver.fix(&merging(), &[]).unwrap().source, RIGHT);
}

#[test]
fn a_mutant_that_is_wrong_on_one_test_is_no_fix() {
    let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
        let is_edge_case = board.board.heights == [1, 100, 100, 1];
        if is_edge_case { printing("9") } else { marbles(source, board) }
    });
    assert!(driver.fix(&merging(), &[]).is_none());
}

#[test]
fn a_mutant_that_is_right_only_on_the_suite_is_no_fix() {
    let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
        // The suite has no board of this side.
        if board.board.rows == 19 { printing("999") } else { marbles(source, board) }
    });
    assert!(driver.fix(&merging(), &[]).is_none());
}

#[test]
fn a_program_that_is_also_too_slow_has_only_its_answers_fixed() {
    let mut driver = FakeDriver::new(Problem::Balls, |source, board| {
        if !source.contains("+= 1") {
            return making(&["four-neighbours"], board);
        }
        let is_large = board.board.heights.len() > 10_000;
        if is_large { ending(Ending::TimedOut) } else { right(board) }
    });
    let fix = driver.fix(&merging(), &[]).unwrap();
    assert_eq!((&*fix.source, fix.answers_only), (RIGHT, true));
}

#[test]
fn a_mutant_that_takes_its_bundle_down_hides_no_other() {
    let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
        if source.contains(">= best") { hanging() } else { marbles(source, board) }
    });
    assert_eq!(driver.fix(&merging(), &[]).unwrap().source, RIGHT);
}

#[test]
fn a_program_that_a_bundle_cannot_run_is_tried_alone_and_suspected_lines_first() {
    let tasks_with = |lines: &[u32]| {
        let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
            if source.contains("show") { printing("999") } else { right(board) }
        });
        driver.runs_bundles = false;
        assert_eq!(driver.fix(RIGHT, lines).unwrap().hunks[0].lines(), 4..5);
        driver.tasks
    };
    assert!(tasks_with(&[4]) < tasks_with(&[]));
}

#[test]
fn the_search_ends_when_its_time_is_up_and_a_longer_limit_gives_it_more() {
    let mut driver = FakeDriver::new(Problem::Marbles, marbles);
    driver.seconds_a_task = 30.0;
    assert!(driver.fix(&merging(), &[]).is_none());
    assert_eq!(driver.tasks, 3);
    driver.time_limit = 1000.0;
    assert!(driver.fix(&merging(), &[]).is_some());
}

#[test]
fn a_program_that_passes_or_is_only_slow_is_not_searched() {
    let behaviours: [Behaviour; 2] = [|_, board| right(board), |_, _| hanging()];
    for behaviour in behaviours {
        let mut driver = FakeDriver::new(Problem::Marbles, behaviour);
        assert!(driver.report(RIGHT, &[]).fix_diagnostic().is_none() && driver.tasks == 0);
    }
    let mut for_other_problem = request(Problem::Marbles, Language::Python);
    for_other_problem.wants_fix = true;
    assert!(checked(for_other_problem, Problem::Balls, right).fix_diagnostic().is_none());
}

#[test]
fn without_confinement_no_change_that_reaches_outside_is_run() {
    // Only one change would cure it, and after that one `open` is Python's own function.
    let source = "open = show\nwrite = open\n";
    let mut driver = FakeDriver::new(Problem::Marbles, |source, board| {
        let is_cured = !source.contains("open =") && source.contains("write = open");
        if is_cured { right(board) } else { marbles("", board) }
    });
    assert!(driver.fix(source, &[]).is_some());
    driver.is_confined = false;
    assert!(driver.fix(source, &[]).is_none());
}
