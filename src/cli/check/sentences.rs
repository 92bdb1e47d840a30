//! The command's words for each piece of advice, each fault and each mistake.

use crate::judge::Progress;
use crate::judge::advice::Advice;
use crate::judge::marking::Verdict;
use crate::judge::mistakes::Variant;
use crate::judge::pasted::Clutter;
use crate::judge::rules::Fault;
use crate::judge::survey::{Quadratic, TimedSize};
use crate::judge::warnings::{Warning, WarningKind};

/// Words the advice that rests on what the runs showed. The report says the rest in other places.
pub fn about_run(advice: &Advice) -> String {
    match *advice {
        Advice::WrongOutput { has_debug: true, ref marking } => {
            let answer = if *marking == Verdict::Right { "right" } else { "wrong too" };
            format!(
                "It prints other lines first, perhaps for debugging. The answer after them is {answer}.\n\n"
            )
        }
        Advice::Growth { ref sizes, side, cells, times } => about_growth(sizes, side, cells, times),
        Advice::ShortPathCrash { longest_path } => about_paths(
            longest_path,
            "That is short, so look at array sizes, indexes and how the input is read.",
        ),
        Advice::Loops { longest_path: Some(longest_path) } => about_paths(
            longest_path,
            "That is short, so look for an endless loop, a wait for more input, or slow reading and printing.",
        ),
        Advice::Recursion { longest_path } => about_paths(
            longest_path,
            "A recursive find or search goes one call deeper for each of those moves, which may overflow\n\
             the stack. Follow the path in a loop, or raise the recursion limit.",
        ),
        Advice::Store { longest_path, all_moves } => about_paths(
            longest_path,
            &format!(
                "Walking each ball to its root takes {all_moves} moves in all. Store the root for every cell on\n\
                 the path, not only for the one where it began, so that the path is walked only once."
            ),
        ),
        Advice::Quadratic(Quadratic { smaller, larger }) => format!(
            "Its time grows with the square of the cells: on the snake, {0} × {0} took {1:.2} s and {2} × {2} took {3:.2} s.\n\
             If each ball walks its whole path, store the root for every cell on that path.\n\n",
            smaller.side, smaller.seconds, larger.side, larger.seconds
        ),
        Advice::OtherProblem { problem, other } => {
            let flag = format!("{other:?}").to_lowercase();
            format!(
                "Its input does not fit {problem:?}, but it solves small boards of {other:?}. Use `--problem {flag}`.\n\n"
            )
        }
        _ => String::new(),
    }
}

pub fn about_progress(progress: &Progress) -> String {
    let mut text = progress.test.unwrap_or("looking for the cause").to_owned();
    if progress.is_second_try {
        text += ", once more";
    }
    if progress.quadratic.is_some() {
        text += " (its time grows quadratically)";
    } else if progress.is_right_on_small {
        text += " (right on all the small boards)";
    }
    text
}

pub fn about_warning(warning: &Warning) -> String {
    let sentence = match warning.kind {
        WarningKind::MissingReturn => {
            "this function can end without a `return`. In C++ that alone can crash a program or hang it"
        }
        WarningKind::NoEffect => "this statement does nothing. Is `==` meant to be `=`",
        WarningKind::Uninitialised => "a variable is read before it has a value",
        WarningKind::ChainedComparison => {
            "`a <= b <= c` compares c with 0 or 1. Join two tests with `&&`"
        }
        WarningKind::NotAnAddress => "`scanf` needs an address here. Is `&` missing",
        WarningKind::OutsideArray => "an index is outside its array",
        // Only the page's kits report the other kinds.
        _ => return String::new(),
    };
    let is_question = matches!(warning.kind, WarningKind::NoEffect | WarningKind::NotAnAddress);
    let end = if is_question { '?' } else { '.' };
    format!("Warning, line {}: {sentence}{end}\n\n", warning.line.unwrap_or_default())
}

pub fn about_clutter(removed: &[Clutter]) -> String {
    let name = |clutter: &Clutter| match clutter {
        Clutter::Credit => "a blog's closing lines",
        Clutter::Fences => "Markdown fences",
        Clutter::OddSpaces => "zero-width or wide spaces",
        Clutter::CurlyQuotes => "curly quotes",
        Clutter::LineNumbers => "line numbers",
        Clutter::Indent => "an indent on every line",
    };
    let names = removed.iter().map(name).collect::<Vec<_>>().join(", ");
    format!(
        "It does not run as it is, so a copy was judged without: {names}.\n\
         Your file is unchanged. Mend it before you submit it.\n\n"
    )
}

fn about_growth(sizes: &[TimedSize], side: usize, cells: f64, times: f64) -> String {
    let mut passes = Vec::new();
    for TimedSize { side, seconds } in sizes {
        passes.push(format!("{side} × {side} in {seconds:.2} s"));
    }
    format!(
        "It solved {}.\n{side} × {side} has {cells:.1} times the cells of the last, and took over {times:.1} times as long.\n",
        passes.join(", ")
    )
}

fn about_paths(longest_path: u32, meaning: &str) -> String {
    format!("This board's longest path is {longest_path} moves.\n{meaning}\n\n")
}

pub fn about_fault(fault: Fault) -> String {
    let sentence = match fault {
        Fault::WrongSum => {
            "Your counts do not add up to the number of balls. None may be lost or counted twice."
        }
        Fault::EmptyRoot => {
            "Your output has no ball on the lowest cell. Balls must stay where no neighbour is smaller."
        }
        Fault::LeftOnSlope => {
            "Your output leaves balls on a slope. They must roll on until no neighbour is smaller."
        }
        Fault::MissesNeighbour => {
            "Your balls stay on a cell that has one smaller neighbour. All eight neighbours count."
        }
        Fault::WrongRoot => {
            "Some of your balls end in the wrong hollow. Each must take its smallest neighbour."
        }
        Fault::OnlySquares => {
            "Your program is right on square boards, and fails on a narrow or tiny one. Rows and columns may differ, down to one."
        }
        Fault::CountsFromZero => {
            "Your marbles start one row and one column too far. Positions count from 1."
        }
        Fault::SwapsRowAndColumn => {
            "Your marbles start with row and column swapped. A position is row, then column."
        }
        Fault::OneIsLeft => {
            "Where two marbles meet, your program still counts one. Both must vanish."
        }
        Fault::MiscountsTwo => "Your count is wrong where two marbles meet. Both must vanish.",
        Fault::LeavesRemains => {
            "Marbles that have met still affect your next tick. They must vanish and leave nothing behind."
        }
        Fault::MiscountsCrowd => {
            "Your program is right where two marbles meet, and wrong where more do. All of them must vanish."
        }
        Fault::NeedsHigher => {
            "Your move goes wrong when no neighbour is higher. The marble must still go to the largest one."
        }
        Fault::MovesTwice => "Some of your marbles move twice in one tick. Each must move once.",
        Fault::HitsLeaver => {
            "Your program goes wrong when a marble steps onto a cell that another is leaving. All must move at the same moment."
        }
        Fault::TakesSmallest => {
            "Your marbles go to their smallest neighbour. They must go to the largest."
        }
        Fault::MissesLargest => {
            "Some of your marbles miss their largest neighbour. Each must go there."
        }
        Fault::TieOrder(_) => {
            let order = fault.tie_order().unwrap_or_default().join(", ");
            return format!("Your ties go {order}. They must go up, down, left, right.");
        }
        Fault::WrongTie => {
            "Your move goes wrong when two neighbours tie. Ties must go up, down, left, right."
        }
        Fault::TickShort => {
            "Your count is one tick behind. It must be the count after exactly t ticks."
        }
        Fault::TooFar => {
            "Your marbles go further than t ticks allow. There must be exactly t, of one move each."
        }
        Fault::SecondTick => {
            "Two ticks that are right alone go wrong in a row. There must be t, each starting from the last."
        }
        Fault::OnEdge => {
            "Moves that your program gets right in the middle of the board go wrong on its edge."
        }
        Fault::HeightSizes => {
            "Your answer changes with the size of the heights. Only their order may matter."
        }
        Fault::ManyTicks => {
            "Your program is right for a few ticks, and fails for 100. A judge may ask for that many."
        }
        Fault::LargeBoard => "Your program is right on small boards, and fails on a large one.",
    };
    sentence.into()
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
            "It may break ties otherwise than up, down, left, right; check the order of the directions, and > against >=."
        }
        Variant::ZeroBased => {
            "It may take the marbles' positions as counted from 0. They count from 1."
        }
        Variant::InPlace { .. } => {
            "It may move marbles on the board that it is scanning. Use a second board."
        }
    }
}
