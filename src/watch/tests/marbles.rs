//! A Marbles program with one flaw at a time, and what must be found of it.

use super::tracer::Tracer;
use super::{fault_after_inquiry, random_puzzles, study_of};
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};
use crate::watch::Watch;
use crate::watch::finding::{Cause, RunFault};
use crate::watch::log::Log;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    DownBeforeUp,
    LastOfEquals,
    StartsAtOwnHeight,
    NeverRight,
    Wraps,
    CountsFromOne,
    InPlace,
    FromEveryCell,
    Merges,
    ClearsOnlyThree,
    ClearsEarly,
    NextMadeOnce,
    OneList,
    OneTickShort,
    PrintsOneMore,
}

const HEIGHTS: usize = 0;
const NOW: usize = 1;
const NEXT: usize = 2;

// These are the program's lines.
const READ: u32 = 1;
const MAKE_FIRST: u32 = 2;
const PLACE: u32 = 3;
const LOOP: u32 = 4;
const MAKE: u32 = 5;
const SCAN: u32 = 6;
const START_BEST: u32 = 7;
const COMPARE: u32 = 8;
const PUT: u32 = 9;
const CLEAR_EARLY: u32 = 10;
const TEST: u32 = 11;
const CLEAR: u32 = 12;
const HAND_ON: u32 = 13;
const PRINT: u32 = 14;

pub fn right(puzzle: &Puzzle) -> Log {
    program(Flaw::None, puzzle)
}

fn program(flaw: Flaw, puzzle: &Puzzle) -> Log {
    let Rules::Marbles { starts, ticks } = &puzzle.rules else { panic!("This is no Marbles.") };
    let side = puzzle.board.rows;
    let empty = vec![0; side * side];
    let mut tracer = Tracer::new(&["a", "now", "next"], side, side);
    tracer.line(READ);
    tracer.make(HEIGHTS, puzzle.board.heights.clone());
    tracer.line(MAKE_FIRST);
    tracer.make(NOW, empty.clone());
    tracer.make(NEXT, empty.clone());
    for &start in starts {
        let shift = if flaw == Flaw::CountsFromOne { side + 1 } else { 0 };
        tracer.line(PLACE);
        tracer.write(NOW, (start as usize + shift) % empty.len(), 1);
    }
    for _ in u32::from(flaw == Flaw::OneTickShort)..*ticks {
        tracer.line(LOOP);
        if !matches!(flaw, Flaw::NextMadeOnce | Flaw::OneList) {
            tracer.line(MAKE);
            tracer.make(NEXT, empty.clone());
        }
        tick(&mut tracer, flaw, side);
    }
    tracer.line(LOOP);
    tracer.line(PRINT);
    let left = tracer.values(NOW).iter().sum::<i32>() + i32::from(flaw == Flaw::PrintsOneMore);
    tracer.finish(left.to_string())
}

fn tick(tracer: &mut Tracer, flaw: Flaw, side: usize) {
    let target = if flaw == Flaw::InPlace { NOW } else { NEXT };
    for cell in 0..side * side {
        let (row, col) = ((cell / side) as i32, (cell % side) as i32);
        tracer.line(SCAN);
        if tracer.read(NOW, row, col) == 0 && flaw != Flaw::FromEveryCell {
            continue;
        }
        let chosen = choose(tracer, flaw, row, col, side as i32);
        let count = if flaw == Flaw::Merges { 1 } else { tracer.values(target)[chosen] + 1 };
        tracer.line(PUT);
        tracer.write(target, chosen, count);
        if flaw == Flaw::InPlace {
            tracer.write(NOW, cell, 0);
        }
        if flaw == Flaw::ClearsEarly && count == 2 {
            tracer.line(CLEAR_EARLY);
            tracer.write(NEXT, chosen, 0);
        }
    }
    let least_cleared = if flaw == Flaw::ClearsOnlyThree { 3 } else { 2 };
    for cell in 0..side * side {
        tracer.line(TEST);
        if tracer.read(target, (cell / side) as i32, (cell % side) as i32) >= least_cleared {
            tracer.line(CLEAR);
            tracer.write(target, cell, 0);
        }
    }
    tracer.line(HAND_ON);
    match flaw {
        Flaw::InPlace => {}
        Flaw::NextMadeOnce => tracer.make(NOW, tracer.values(NEXT)),
        _ => tracer.share(NOW, NEXT),
    }
}

fn choose(tracer: &mut Tracer, flaw: Flaw, row: i32, col: i32, side: i32) -> usize {
    let directions: &[(i32, i32)] = match flaw {
        Flaw::DownBeforeUp => &[(1, 0), (-1, 0), (0, -1), (0, 1)],
        Flaw::NeverRight => &[(-1, 0), (1, 0), (0, -1)],
        _ => &[(-1, 0), (1, 0), (0, -1), (0, 1)],
    };
    tracer.line(START_BEST);
    let mut best =
        if flaw == Flaw::StartsAtOwnHeight { tracer.read(HEIGHTS, row, col) } else { -1 };
    let mut chosen = tracer.cell(row, col);
    let inside = if flaw == Flaw::Wraps { -1..side } else { 0..side };
    for (down, right) in directions {
        tracer.line(COMPARE);
        if !inside.contains(&(row + down)) || !inside.contains(&(col + right)) {
            continue;
        }
        let height = tracer.read(HEIGHTS, row + down, col + right);
        if height > best || (height == best && flaw == Flaw::LastOfEquals) {
            best = height;
            chosen = tracer.cell(row + down, col + right);
        }
    }
    chosen
}

fn found(flaw: Flaw) -> (RunFault, Option<u32>) {
    let finding = fault_after_inquiry(Problem::Marbles, |puzzle| program(flaw, puzzle)).unwrap();
    (finding.fault, finding.line)
}

fn cause(flaw: Flaw) -> (Cause, Option<u32>) {
    match found(flaw) {
        (RunFault::Move { cause, .. }, line) => (cause, line),
        (other, _) => panic!("{other:?} is no wrong move"),
    }
}

#[test]
fn a_tie_names_both_moves_the_order_tried_and_the_comparison() {
    let fault = RunFault::Move {
        from: 4,
        to: Some(7),
        right: 1,
        cause: Cause::Tie { height: 7, kept_first: Some(true) },
        tried: vec![7, 1, 3, 5],
        stored_by: Some(PUT),
    };
    assert_eq!(found(Flaw::DownBeforeUp), (fault, Some(COMPARE)));
    let later_is_kept = Cause::Tie { height: 7, kept_first: Some(false) };
    assert_eq!(cause(Flaw::LastOfEquals), (later_is_kept, Some(COMPARE)));
}

#[test]
fn a_wrong_move_leads_back_to_the_read_that_decided_it() {
    assert_eq!(cause(Flaw::StartsAtOwnHeight), (Cause::OwnHeight { height: 9 }, Some(START_BEST)));
    assert_eq!(cause(Flaw::NeverRight), (Cause::NeverRead { height: 70 }, Some(COMPARE)));
    assert_eq!(cause(Flaw::Wraps), (Cause::Wrapped { entry: "a[0][-1]".into() }, Some(COMPARE)));
}

#[test]
fn positions_that_count_from_one_lead_back_to_where_they_were_stored() {
    let stored = Some("now[4][2]".into());
    let fault = RunFault::Elsewhere { from: 16, around: 22, tried: vec![17, 21, 23], stored };
    assert_eq!(found(Flaw::CountsFromOne), (fault, Some(PLACE)));
}

#[test]
fn a_marble_too_many_is_traced_to_its_cell() {
    assert_eq!(found(Flaw::InPlace), (RunFault::MovedTwice { from: 13, to: 18 }, Some(PUT)));
    assert_eq!(found(Flaw::FromEveryCell), (RunFault::Ghost { from: 0, to: 5 }, Some(PUT)));
}

#[test]
fn what_a_collision_leaves_is_named() {
    let merged = RunFault::Merged { name: "next".into(), cell: 4, arrived: 2 };
    assert_eq!(found(Flaw::Merges), (merged, Some(PUT)));
    let left = RunFault::Left { name: "now".into(), cell: 4, arrived: 2, held: 2 };
    assert_eq!(found(Flaw::ClearsOnlyThree), (left, Some(TEST)));
    let early = RunFault::ClearedEarly { name: "next".into(), cell: 4, arrived: 3 };
    assert_eq!(found(Flaw::ClearsEarly), (early, Some(CLEAR_EARLY)));
}

#[test]
fn what_the_next_tick_starts_from_is_named() {
    let stale = RunFault::NotEmptied { name: "next".into(), cell: 5, emptied_by: Some(MAKE_FIRST) };
    assert_eq!(found(Flaw::NextMadeOnce), (stale, Some(MAKE_FIRST)));
    let one_list = RunFault::OneList { name: "next".into(), other: "now".into() };
    assert_eq!(found(Flaw::OneList), (one_list, Some(HAND_ON)));
}

#[test]
fn a_loop_is_blamed_only_for_its_count_and_a_print_never() {
    assert_eq!(found(Flaw::OneTickShort), (RunFault::Rounds { made: 0, wanted: 1 }, Some(LOOP)));
    let miscounted = RunFault::Miscounted { name: "now".into(), held: 1 };
    assert_eq!(found(Flaw::PrintsOneMore), (miscounted, None));
}

#[test]
fn a_right_program_is_not_accused_even_if_it_is_said_to_be_wrong() {
    assert!(fault_after_inquiry(Problem::Marbles, right).is_none());
    let study = study_of(Problem::Marbles, right);
    for puzzle in random_puzzles(Problem::Marbles, 60) {
        let watch =
            Watch::of_trace(puzzle.clone(), right(&puzzle), study.clone(), "", true).unwrap();
        assert!(watch.run.is_right());
        assert!(watch.first_wrong.is_none());
        assert_eq!(watch.ticks.len() as u32, watch.run.expected.last_tick());
    }
}

#[test]
fn a_wrong_move_with_a_right_answer_is_shown_only_of_a_program_that_has_failed() {
    let faulty = |puzzle: &Puzzle| program(Flaw::StartsAtOwnHeight, puzzle);
    let peak = super::puzzle("3 1 1\n1 2 1\n3 9 4\n1 5 1\n2 2\n");
    for is_known_wrong in [false, true] {
        let study = study_of(Problem::Marbles, faulty);
        let watch =
            Watch::of_trace(peak.clone(), faulty(&peak), study, "", is_known_wrong).unwrap();
        assert_eq!(watch.first_wrong.is_some(), is_known_wrong);
    }
}
