//! A Balls program with one flaw at a time, and what must be found of it.

use super::tracer::Tracer;
use super::{analysis_of, puzzle, random_puzzles, told};
use crate::check::locate::Watch;
use crate::check::locate::log::Log;
use crate::check::locate::wrong_step::{Arrows, WrongStep};
use crate::model::options::Problem;
use crate::model::puzzle::Puzzle;
use crate::text::write;
use crate::trace::recording::memory::Role;

#[derive(Clone, Copy, PartialEq)]
enum BallsFlaw {
    None,
    SevenNeighbours,
    UnionReversed,
    /// Its parents are right, and it counts each ball one link on.
    NoFind,
}

const HEIGHTS: usize = 0;
const PARENTS: usize = 1;
const COUNTS: usize = 2;

// These are the program's lines.
const SET_UP: u32 = 1;
const START_BEST: u32 = 2;
const COMPARE: u32 = 3;
const LINK: u32 = 4;
const COUNT: u32 = 5;

pub fn right(puzzle: &Puzzle) -> Log {
    program(BallsFlaw::None, puzzle)
}

fn program(flaw: BallsFlaw, puzzle: &Puzzle) -> Log {
    let (rows, cols) = (puzzle.board.rows, puzzle.board.cols);
    let mut tracer = Tracer::new(&["a", "up", "total"], rows, cols);
    tracer.line(SET_UP);
    tracer.make(HEIGHTS, puzzle.board.heights.clone());
    tracer.make(PARENTS, (0..(rows * cols) as i32).collect());
    tracer.make(COUNTS, vec![0; rows * cols]);
    for cell in 0..rows * cols {
        let read =
            |tracer: &mut Tracer, at| tracer.read(HEIGHTS, (at / cols) as i32, (at % cols) as i32);
        tracer.line(START_BEST);
        let mut best = (read(&mut tracer, cell), cell);
        let tried = if flaw == BallsFlaw::SevenNeighbours { 7 } else { 8 };
        for neighbour in puzzle.board.neighbours(cell, &puzzle.rules.directions()[..tried]) {
            tracer.line(COMPARE);
            best = best.min((read(&mut tracer, neighbour), neighbour));
        }
        tracer.line(LINK);
        if flaw == BallsFlaw::UnionReversed {
            tracer.write(PARENTS, root(&tracer, best.1), root(&tracer, cell) as i32);
        } else {
            tracer.write(PARENTS, cell, best.1 as i32);
        }
    }
    for cell in 0..rows * cols {
        let parent = tracer.values(PARENTS)[cell] as usize;
        let end = if flaw == BallsFlaw::NoFind { parent } else { root(&tracer, cell) };
        tracer.line(COUNT);
        tracer.write(COUNTS, end, tracer.values(COUNTS)[end] + 1);
    }
    let output = write::grid(&tracer.values(COUNTS), cols);
    tracer.finish(output)
}

fn root(tracer: &Tracer, mut cell: usize) -> usize {
    let parents = tracer.values(PARENTS);
    while parents[cell] as usize != cell {
        cell = parents[cell] as usize;
    }
    cell
}

fn found(flaw: BallsFlaw, puzzle: Puzzle) -> Option<WrongStep> {
    let analysis = analysis_of(Problem::Balls, |puzzle| program(flaw, puzzle));
    let log = program(flaw, &puzzle);
    Watch::new(puzzle, log, analysis, "", true).unwrap().first_wrong
}

#[test]
fn parents_are_known_by_what_they_lead_to_whichever_way_they_point() {
    for flaw in
        [BallsFlaw::None, BallsFlaw::SevenNeighbours, BallsFlaw::UnionReversed, BallsFlaw::NoFind]
    {
        let analysis = analysis_of(Problem::Balls, |puzzle| program(flaw, puzzle));
        let roles: Vec<_> = analysis.arrays.iter().map(|it| (it.name.as_str(), it.role)).collect();
        assert_eq!(roles, [("up", Role::Parents), ("total", Role::Counts), ("a", Role::Numbers)]);
    }
}

#[test]
fn a_cell_that_stays_a_root_leads_back_to_the_neighbours_tried() {
    let wrong = found(BallsFlaw::SevenNeighbours, puzzle("2 2\n2 3\n4 1\n")).unwrap();
    assert_eq!(told(&wrong.message.values["cause"], &["height"]), "cause.neverRead 1");
    let arrows = Arrows { from: 0, to: Some(0), right: Some(3), around: None, tried: vec![1, 2] };
    assert_eq!((wrong.arrows, wrong.line), (Some(arrows), Some(COMPARE)));
}

#[test]
fn a_reversed_union_is_blamed_on_its_link() {
    let wrong = found(BallsFlaw::UnionReversed, puzzle("1 2\n2 1\n")).unwrap();
    assert_eq!(told(&wrong.message.values["cause"], &[]), "cause.backwards");
    assert_eq!(wrong.arrows.unwrap().from, 1);
    assert_eq!(wrong.line, Some(LINK));
}

#[test]
fn right_parents_are_not_blamed_for_a_wrong_count() {
    let wrong = found(BallsFlaw::NoFind, puzzle("1 3\n3 2 1\n")).unwrap();
    let said = told(&wrong.message.into(), &["name", "cell", "expected"]);
    assert_eq!(said, "step.overfull total (0, 1) 0");
}

#[test]
fn a_right_program_is_not_accused_even_if_it_is_said_to_be_wrong() {
    for puzzle in random_puzzles(Problem::Balls, 10) {
        assert!(found(BallsFlaw::None, puzzle).is_none());
    }
}
