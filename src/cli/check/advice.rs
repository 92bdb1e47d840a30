//! What `rollboard check` says of each cause.

use std::time::Duration;

use crate::Problem;
use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::judge::Failure;
use crate::judge::mistakes::Variant;
use crate::judge::rules::Rule;
use crate::judge::trial::{LONG_PATH, Outcome, Trial};

pub const WANTS_FILE: &str =
    "It may be reading input.txt. A judge gives the board on standard input.\n\n";

pub fn about_growth(Failure { growth, smallest, .. }: &Failure, time_limit: Duration) -> String {
    let Some(&(last, last_time)) = growth.last() else { return String::new() };
    let side = smallest.puzzle.board.rows;
    let passes =
        growth.iter().map(|(side, time)| format!("{side} × {side} in {:.2} s", time.as_secs_f64()));
    let cells = (side as f64 / last as f64).powi(2);
    let time = time_limit.div_duration_f64(last_time);
    format!(
        "It solved {}.\n{side} × {side} has {cells:.1} times the cells of the last, and took over {time:.1} times as long.\n",
        passes.collect::<Vec<_>>().join(", ")
    )
}

pub fn about_rule(rule: Rule, problem: Problem) -> &'static str {
    match (rule, problem) {
        (Rule::PicksBest, Problem::Balls) => "A ball takes its smallest neighbour",
        (Rule::PicksBest, Problem::Marbles) => "A marble takes its largest neighbour",
        (Rule::Edges, _) => "Moves work along the edges, and none leaves the board",
        (Rule::LargestSize, _) => "What works on small boards must work at the judge's limits too",
        (Rule::Diagonals, _) => "All eight neighbours count",
        (Rule::Stops, _) => "A ball stays on a cell with no smaller neighbour",
        (Rule::RollsOn, _) => "A ball rolls on until no neighbour is smaller",
        (Rule::KeepsBalls, _) => "No ball is lost or counted twice",
        (Rule::AnyShape, _) => "Rows and columns may differ, down to one",
        (Rule::Positions, _) => "A position is row then column, counted from 1",
        (Rule::AlwaysMoves, _) => "A marble moves even to a lower or equal cell",
        (Rule::Ties, _) => "Ties go up, down, left, right",
        (Rule::TwoVanish | Rule::Meeting, _) => {
            "Two marbles that head for one cell meet there and vanish"
        }
        (Rule::ThreeVanish, _) => "Three or four on a cell all vanish",
        (Rule::Together, _) => "All marbles move at the same moment, once each",
        (Rule::EveryTick, _) => "There are exactly t ticks, each starting from the last",
    }
}

pub fn about_paths(trial: &Trial) -> String {
    let forest = Forest::new(&Flow::new(&trial.puzzle));
    let (longest, moves) = (forest.longest_path(), forest.all_moves());
    let advice = match trial.outcome {
        Outcome::Crashed if longest < LONG_PATH => "That is short, so look at array sizes, indexes and how the input is read.".into(),
        _ if longest < LONG_PATH => "That is short, so look for an endless loop, a wait for more input, or slow reading and printing.".into(),
        Outcome::Crashed => "A recursive find or search goes one call deeper for each of those moves, which may overflow\n\
            the stack here (a judge's stack can be larger). Follow the path in a loop, or raise the limit."
            .into(),
        _ => format!(
            "Walking each ball to its root takes {moves} moves in all. Store the root for every cell on\n\
             the path, not only for the one where it began, so that the path is walked only once."
        ),
    };
    format!("This board's longest path is {longest} moves.\n{advice}\n\n")
}

pub fn about_mistake(variant: Variant) -> &'static str {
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
        Variant::StaysOnPeak | Variant::StaysAboveAll => {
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
