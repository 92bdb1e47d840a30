//! The functions and loops that several listings have in common.

use crate::model::puzzle::Rules;
use crate::trace::event::{Event, Phase};
use crate::trace::recording::memory::Role;
use crate::trace::recording::recorder::Recorded;
use crate::trace::run::{Counter, StrategyRun};

#[derive(Clone, Copy, PartialEq)]
pub enum Paths {
    Keep,
    Compress,
}

/// `waiting` calls of it are open already.
pub fn call_find(run: &mut StrategyRun, cell: u32, waiting: u32) {
    run.recorder.call("find", &[cell]);
    run.count(Counter::Deepest, u32::from(waiting == run.counters().deepest));
}

/// Gives the caller's cell.
pub fn return_to_caller(run: &mut StrategyRun) -> u32 {
    run.recorder.leave();
    run.recorder.innermost().map_or(0, |caller| caller.arguments[0])
}

/// The recursive `find`, unrolled: down to the root, then back up through each waiting call.
pub fn find(run: &mut StrategyRun, mut cell: u32, paths: Paths) -> Recorded<u32> {
    let mut waiting = 0;
    loop {
        call_find(run, cell, waiting);
        let next = run.get(Role::Parents, cell);
        if next == cell {
            break;
        }
        run.count(Counter::LinksFollowed, 1);
        run.report(Event::Follow { cell, next })?;
        (cell, waiting) = (next, waiting + 1);
    }
    let root = cell;
    run.report(Event::Found { cell })?;

    for _ in 0..waiting {
        let cell = return_to_caller(run);
        let old = run.get(Role::Parents, cell);
        if paths == Paths::Keep {
            run.report(Event::Return { cell, next: old, root })?;
        } else if old == root {
            run.report(Event::Keep { cell, root })?;
        } else {
            run.link(cell, root);
            run.report(Event::Rewire { cell, old, root })?;
        }
    }
    run.recorder.leave();
    Ok(root)
}

/// Calls `union` for each cell and its next cell. `after` gets the old root and the new.
pub fn join_all(
    run: &mut StrategyRun,
    paths: Paths,
    after: fn(&mut StrategyRun, u32, u32) -> Recorded,
) -> Recorded {
    run.phase(Phase::Join, 1)?;
    for cell in run.cells() {
        let next = run.look(cell)?;
        if next == cell {
            continue;
        }
        run.recorder.call("union", &[cell, next]);
        run.report(Event::Union { cell, next })?;
        let (old, new) = (find(run, cell, paths)?, find(run, next, paths)?);
        run.link(old, new);
        run.report(Event::Hang { cell: old, root: new })?;
        after(run, old, new)?;
        run.recorder.leave();
    }
    Ok(())
}

pub fn point_all(run: &mut StrategyRun) -> Recorded {
    run.start("parent", Role::Parents, |cell| cell)?;
    run.start("balls", Role::Counts, |_| 0)?;
    run.phase(Phase::Point, 1)?;
    for cell in run.cells() {
        let next = run.look(cell)?;
        run.link(cell, next);
        run.report(Event::Point { cell, next })?;
    }
    Ok(())
}

pub fn count_all(
    run: &mut StrategyRun,
    find: fn(&mut StrategyRun, u32) -> Recorded<u32>,
) -> Recorded {
    run.phase(Phase::Count, 1)?;
    for cell in run.cells() {
        run.report(Event::Ask { cell })?;
        let root = find(run, cell)?;
        let balls = run.add(Role::Counts, root, 1);
        run.report(Event::Count { cell, root, balls })?;
    }
    Ok(())
}

pub fn pour(run: &mut StrategyRun, cell: u32, next: u32) -> Recorded {
    let balls = run.get(Role::Counts, cell);
    run.add(Role::Counts, next, balls as i32);
    run.set(Role::Counts, cell, 0);
    run.report(Event::Pour { cell, next, balls })
}

/// Puts the marbles on the board and returns the tick count.
pub fn place_marbles(run: &mut StrategyRun) -> Recorded<u32> {
    let Rules::Marbles { starts, ticks } = &run.puzzle.rules else { return Ok(0) };
    let mut board = vec![0; run.cells().len()];
    starts.iter().for_each(|&start| board[start as usize] = 1);
    run.start("board", Role::Counts, |cell| board[cell as usize])?;
    Ok(*ticks)
}

/// Counts the test that a scan makes on every cell, all at once to keep the log small.
pub fn count_scan(run: &mut StrategyRun) {
    run.count(Counter::Comparisons, run.cells().len() as u32);
}

pub fn clear_collisions(run: &mut StrategyRun, board: Role, missed: u32) -> Recorded {
    count_scan(run);
    for cell in run.cells() {
        let marbles = run.get(board, cell);
        if marbles >= 2 {
            run.set(board, cell, 0);
            run.report(Event::Collide { cell, marbles, missed })?;
        }
    }
    Ok(())
}
