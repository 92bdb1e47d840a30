//! The functions and loops that several listings have in common.

use crate::model::puzzle::Rules;
use crate::trace::event::{Event, Phase};
use crate::trace::memory::{Array, Register};
use crate::trace::recorder::{Outcome, Recorder};

#[derive(Clone, Copy, PartialEq)]
pub enum Paths {
    Keep,
    Compress,
}

/// The recursive `find`, unrolled: down to the root, then back up through each waiting call.
pub fn find(run: &mut Recorder, mut cell: u32, paths: Paths) -> Outcome<u32> {
    run.call(cell);
    while run.get(Array::Parent, cell) != cell {
        let next = run.get(Array::Parent, cell);
        run.count(Register::LinksFollowed, 1);
        run.report(Event::Follow { cell, next })?;
        cell = next;
        run.call(cell);
    }
    let root = cell;
    run.report(Event::Found { cell })?;

    while let Some(cell) = run.leave() {
        let old = run.get(Array::Parent, cell);
        if paths == Paths::Keep {
            run.report(Event::Return { cell, next: old, root })?;
        } else if old == root {
            run.report(Event::Keep { cell, root })?;
        } else {
            run.link(cell, root);
            run.report(Event::Rewire { cell, old, root })?;
        }
    }
    Ok(root)
}

/// Calls `union` for each cell and its next cell. `after` gets the old root and the new.
pub fn join_all(
    run: &mut Recorder,
    paths: Paths,
    after: fn(&mut Recorder, u32, u32) -> Outcome,
) -> Outcome {
    run.phase(Phase::Join, 1)?;
    for cell in run.cells() {
        let next = run.look(cell)?;
        if next == cell {
            continue;
        }
        run.set_register(Register::UnionHigh, cell);
        run.set_register(Register::UnionLow, next);
        run.report(Event::Union { cell, next })?;
        let (old, new) = (find(run, cell, paths)?, find(run, next, paths)?);
        run.link(old, new);
        run.report(Event::Hang { cell: old, root: new })?;
        after(run, old, new)?;
        run.set_register(Register::UnionHigh, next);
    }
    Ok(())
}

pub fn count_all(run: &mut Recorder, paths: Paths) -> Outcome {
    run.phase(Phase::Count, 1)?;
    for cell in run.cells() {
        run.report(Event::Ask { cell })?;
        let root = find(run, cell, paths)?;
        let balls = run.add(Array::Balls, root, 1);
        run.report(Event::Count { cell, root, balls })?;
    }
    Ok(())
}

pub fn pour(run: &mut Recorder, cell: u32, next: u32) -> Outcome {
    let balls = run.get(Array::Balls, cell);
    run.add(Array::Balls, next, balls as i32);
    run.set(Array::Balls, cell, 0);
    run.report(Event::Pour { cell, next, balls })
}

/// The lines of the parts above.
pub fn union_find_line(event: Event) -> &'static str {
    match event {
        Event::Phase { phase: Phase::Join, .. } => "for cell in cells:  # join",
        Event::Phase { .. } => "for cell in cells:  # count",
        Event::Look { .. } => "lowest = lowest_around",
        Event::Union { .. } => "union(cell, lowest)",
        Event::Hang { .. } => "parent[old] = new",
        Event::Ask { .. } => "root = find(cell)",
        Event::Found { .. } => "return cell",
        Event::Follow { .. } | Event::Rewire { .. } | Event::Keep { .. } => "parent[cell] = find(",
        Event::Count { .. } => "balls[root] += 1",
        _ => "parent = list(cells)",
    }
}

/// Puts the marbles on the board and returns the tick count.
pub fn place_marbles(run: &mut Recorder) -> u32 {
    let Rules::Marbles { starts, ticks } = &run.puzzle.rules else { return 0 };
    let mut board = vec![0; run.cells().len()];
    starts.iter().for_each(|&start| board[start as usize] = 1);
    run.start(Array::Balls, |cell| board[cell as usize]);
    run.start(Array::Spare, |_| 0);
    *ticks
}

/// Counts the test that a scan makes on every cell, all at once to keep the log small.
pub fn count_scan(run: &mut Recorder) {
    run.count(Register::Comparisons, run.cells().len() as i32);
}

pub fn clear_collisions(run: &mut Recorder, board: Array) -> Outcome {
    count_scan(run);
    for cell in run.cells() {
        let marbles = run.get(board, cell);
        if marbles >= 2 {
            run.set(board, cell, 0);
            run.report(Event::Collide { cell, marbles })?;
        }
    }
    Ok(())
}
