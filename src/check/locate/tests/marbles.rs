//! A Marbles program with one flaw at a time, and what must be found of it.

use super::tracer::Tracer;
use super::{analysis_of, fault_after_probes, random_puzzles, told};
use crate::check::locate::Watch;
use crate::check::locate::log::Log;
use crate::check::locate::wrong_step::{Arrows, WrongStep};
use crate::model::options::Problem;
use crate::model::puzzle::{Puzzle, Rules};

#[derive(Clone, Copy, PartialEq)]
enum MarblesFlaw {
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
    program(MarblesFlaw::None, puzzle)
}

fn program(flaw: MarblesFlaw, puzzle: &Puzzle) -> Log {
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
        let shift = if flaw == MarblesFlaw::CountsFromOne { side + 1 } else { 0 };
        tracer.line(PLACE);
        tracer.write(NOW, (start as usize + shift) % empty.len(), 1);
    }
    for _ in u32::from(flaw == MarblesFlaw::OneTickShort)..*ticks {
        tracer.line(LOOP);
        if !matches!(flaw, MarblesFlaw::NextMadeOnce | MarblesFlaw::OneList) {
            tracer.line(MAKE);
            tracer.make(NEXT, empty.clone());
        }
        tick(&mut tracer, flaw, side);
    }
    tracer.line(LOOP);
    tracer.line(PRINT);
    let left =
        tracer.values(NOW).iter().sum::<i32>() + i32::from(flaw == MarblesFlaw::PrintsOneMore);
    tracer.finish(left.to_string())
}

fn tick(tracer: &mut Tracer, flaw: MarblesFlaw, side: usize) {
    let target = if flaw == MarblesFlaw::InPlace { NOW } else { NEXT };
    for cell in 0..side * side {
        let (row, col) = ((cell / side) as i32, (cell % side) as i32);
        tracer.line(SCAN);
        if tracer.read(NOW, row, col) == 0 && flaw != MarblesFlaw::FromEveryCell {
            continue;
        }
        let chosen = choose(tracer, flaw, row, col, side as i32);
        let count = if flaw == MarblesFlaw::Merges { 1 } else { tracer.values(target)[chosen] + 1 };
        tracer.line(PUT);
        tracer.write(target, chosen, count);
        if flaw == MarblesFlaw::InPlace {
            tracer.write(NOW, cell, 0);
        }
        if flaw == MarblesFlaw::ClearsEarly && count == 2 {
            tracer.line(CLEAR_EARLY);
            tracer.write(NEXT, chosen, 0);
        }
    }
    let least_cleared = if flaw == MarblesFlaw::ClearsOnlyThree { 3 } else { 2 };
    for cell in 0..side * side {
        tracer.line(TEST);
        if tracer.read(target, (cell / side) as i32, (cell % side) as i32) >= least_cleared {
            tracer.line(CLEAR);
            tracer.write(target, cell, 0);
        }
    }
    tracer.line(HAND_ON);
    match flaw {
        MarblesFlaw::InPlace => {}
        MarblesFlaw::NextMadeOnce => tracer.make(NOW, tracer.values(NEXT)),
        _ => tracer.share(NOW, NEXT),
    }
}

fn choose(tracer: &mut Tracer, flaw: MarblesFlaw, row: i32, col: i32, side: i32) -> usize {
    let directions: &[(i32, i32)] = match flaw {
        MarblesFlaw::DownBeforeUp => &[(1, 0), (-1, 0), (0, -1), (0, 1)],
        MarblesFlaw::NeverRight => &[(-1, 0), (1, 0), (0, -1)],
        _ => &[(-1, 0), (1, 0), (0, -1), (0, 1)],
    };
    tracer.line(START_BEST);
    let mut best =
        if flaw == MarblesFlaw::StartsAtOwnHeight { tracer.read(HEIGHTS, row, col) } else { -1 };
    let mut chosen = tracer.cell(row, col);
    let inside = if flaw == MarblesFlaw::Wraps { -1..side } else { 0..side };
    for (down, right) in directions {
        tracer.line(COMPARE);
        if !inside.contains(&(row + down)) || !inside.contains(&(col + right)) {
            continue;
        }
        let height = tracer.read(HEIGHTS, row + down, col + right);
        if height > best || (height == best && flaw == MarblesFlaw::LastOfEquals) {
            best = height;
            chosen = tracer.cell(row + down, col + right);
        }
    }
    chosen
}

fn found(flaw: MarblesFlaw) -> Option<WrongStep> {
    fault_after_probes(Problem::Marbles, |puzzle| program(flaw, puzzle))
}

#[track_caller]
fn assert_told(flaw: MarblesFlaw, names: &[&str], expected: &str, line: u32) {
    let wrong = found(flaw).unwrap();
    let cause = wrong.message.values.get("cause").cloned();
    assert_eq!(told(&cause.unwrap_or(wrong.message.into()), names), expected);
    assert_eq!(wrong.line, Some(line));
}

#[test]
fn a_tie_names_both_moves_the_order_tried_and_the_comparison() {
    let tried = vec![7, 1, 3, 5];
    let arrows = Arrows { from: 4, to: Some(7), right: Some(1), around: None, tried };
    assert_eq!(found(MarblesFlaw::DownBeforeUp).unwrap().arrows, Some(arrows));
    assert_told(MarblesFlaw::DownBeforeUp, &["height"], "cause.tieFirst 7", COMPARE);
    assert_told(MarblesFlaw::LastOfEquals, &["height"], "cause.tieLast 7", COMPARE);
}

#[test]
fn a_wrong_move_leads_back_to_the_read_that_decided_it() {
    assert_told(MarblesFlaw::StartsAtOwnHeight, &["height"], "cause.ownHeight 9", START_BEST);
    assert_told(MarblesFlaw::NeverRight, &["height"], "cause.neverRead 70", COMPARE);
    assert_told(MarblesFlaw::Wraps, &["entry"], "cause.wrapped a[0][-1]", COMPARE);
}

#[test]
fn positions_that_count_from_one_lead_back_to_where_they_were_stored() {
    let expected = "step.storedOffByOne (3, 1) (4, 2) now[4][2]";
    assert_told(MarblesFlaw::CountsFromOne, &["from", "around", "stored"], expected, PLACE);
    assert_eq!(found(MarblesFlaw::CountsFromOne).unwrap().arrows.unwrap().tried, [17, 21, 23]);
}

#[test]
fn a_marble_too_many_is_traced_to_the_line_that_puts_it_down() {
    assert_told(MarblesFlaw::InPlace, &["from", "to"], "step.movedTwice (2, 3) (3, 3)", PUT);
    assert_told(MarblesFlaw::FromEveryCell, &["alive"], "step.tooMany 1", PUT);
}

#[test]
fn what_a_collision_leaves_is_named() {
    let names = ["name", "cell", "arrived"];
    assert_told(MarblesFlaw::Merges, &names, "step.merged next (1, 1) 2", PUT);
    assert_told(MarblesFlaw::ClearsOnlyThree, &names, "step.leftByLine now (1, 1) 2", TEST);
}

#[test]
fn two_names_for_one_list_lead_back_to_where_they_became_so() {
    assert_told(MarblesFlaw::OneList, &["name", "other"], "step.oneList next now", HAND_ON);
}

#[test]
fn a_fault_that_has_no_sentence_of_its_own_lights_no_innocent_line() {
    use MarblesFlaw::{ClearsEarly, NextMadeOnce, OneTickShort, PrintsOneMore};
    for flaw in [ClearsEarly, NextMadeOnce, OneTickShort, PrintsOneMore] {
        assert_eq!(found(flaw).and_then(|wrong| wrong.line), None);
    }
}

#[test]
fn a_right_program_is_not_accused_even_if_it_is_said_to_be_wrong() {
    assert!(fault_after_probes(Problem::Marbles, right).is_none());
    let analysis = analysis_of(Problem::Marbles, right);
    for puzzle in random_puzzles(Problem::Marbles, 60) {
        let watch = Watch::new(puzzle.clone(), right(&puzzle), analysis.clone(), "", true).unwrap();
        assert!(watch.run.is_right());
        assert!(watch.first_wrong.is_none());
        assert_eq!(watch.ticks.len() as u32, watch.run.expected.last_tick());
    }
}

#[test]
fn a_wrong_move_with_a_right_answer_is_shown_only_of_a_program_that_has_failed() {
    let faulty = |puzzle: &Puzzle| program(MarblesFlaw::StartsAtOwnHeight, puzzle);
    let peak = super::puzzle("3 1 1\n1 2 1\n3 9 4\n1 5 1\n2 2\n");
    for is_known_wrong in [false, true] {
        let analysis = analysis_of(Problem::Marbles, faulty);
        let watch = Watch::new(peak.clone(), faulty(&peak), analysis, "", is_known_wrong).unwrap();
        assert_eq!(watch.first_wrong.is_some(), is_known_wrong);
    }
}
