//! Decides what to tell the author of a judged program. The page and the command only word it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::marking::{Marking, Verdict};
use super::mistakes::Variant;
use super::paths::Paths;
use super::rules::Rule;
use super::survey::{Quadratic, TimedSize};
use super::trial::{Ending, Run};
use super::{Failure, Judgement};
use crate::generate::Shape;
use crate::model::limits::{NATIVE_STACK, NODE_STACK, judge_seconds};
use crate::model::options::Problem;

/// A browser rounds a quick run down to no time at all, which cannot be divided by.
const SHORTEST_TIME: Duration = Duration::from_millis(1);

/// One thing to say, with the numbers that its sentence needs. No number is rounded.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    /// The program ran to its end. If it printed debug lines first, `marking` is about the rest.
    #[serde(rename_all = "camelCase")]
    WrongOutput { has_debug: bool, marking: Verdict },
    /// It crashed on a long path, where a recursion would go deep.
    #[serde(rename_all = "camelCase")]
    Recursion { longest_path: u32 },
    /// It overflowed a browser's stack on a tiny board, so its recursion probably never ends.
    Endless,
    /// A browser ended its process, twice on the same board.
    Killed,
    /// Its time was seen to grow with the square of the cells.
    Quadratic(Quadratic),
    /// It printed too much.
    Flooded,
    /// It was stopped after `limit` seconds.
    TimedOut { limit: f64 },
    /// It passed the shape at these `sizes`, and timed out at `side`. That board has `cells` times
    /// the cells of the last pass, and took over `times` times as long.
    Growth { sizes: Vec<TimedSize>, side: usize, cells: f64, times: f64 },
    /// It timed out on a long path, so it should store the roots that it finds.
    #[serde(rename_all = "camelCase")]
    Store { longest_path: u32, all_moves: u64 },
    /// It timed out, and the paths do not explain that. They matter only in Balls.
    #[serde(rename_all = "camelCase")]
    Loops { longest_path: Option<u32> },
    /// It was right on every board that fitted in the browser's stack.
    Fits,
    /// The boards that did not fit have long paths.
    #[serde(rename_all = "camelCase")]
    Depth { longest_path: u32 },
    /// The judge's stack holds about this many calls of a small function, which is enough.
    JudgeStack { calls: u32 },
    /// The boards that did not fit have short paths, so something else fills the stack.
    Shallow,
    /// These are the largest boards that it passed, of the shapes that did not fit.
    Fitted { sizes: Vec<FittedSize> },
    /// It passed every test, and `slow` of them took longer than the seconds that the judge has `allowed`.
    Slowest { seconds: f64, slow: usize, allowed: u32 },
    /// It was right wherever it ran, but a judge's compiler may differ from the one that ran it.
    RanOn,
    /// It reads `input.txt`, which a judge does not have.
    ReadsFile,
    /// It failed `problem` at once, and solved small boards of the `other`.
    OtherProblem { problem: Problem, other: Problem },
    /// It crashed on Balls, though the paths are short. Only the command says so.
    #[serde(skip)]
    ShortPathCrash { longest_path: u32 },
    /// Its values are wrong in a way that no known mistake explains. Only the command says so.
    #[serde(skip)]
    NoKnownMistake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FittedSize {
    pub shape: Shape,
    pub flip: bool,
    pub side: u64,
}

/// What the driver knows about the program, beyond its runs.
#[derive(Clone, Copy)]
pub struct Context {
    pub time_limit: Duration,
    /// A program that was given as a command has none.
    pub language: Option<Language>,
    pub reads_file: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Cpp,
    C,
    JavaScript,
    Java,
}

impl Advice {
    pub fn is_for_page(&self) -> bool {
        !matches!(self, Self::ShortPathCrash { .. } | Self::NoKnownMistake)
    }
}

/// Returns all the advice that applies, in the order in which the page shows it.
pub fn advise(judgement: &Judgement, context: Context) -> Vec<Advice> {
    if judgement.fits_other_problem {
        let problem = judgement.problem;
        return vec![Advice::OtherProblem { problem, other: problem.other() }];
    }
    let mut advice = match (&judgement.failure, judgement.hardest_paths()) {
        (Some(failure), _) => on_failure(judgement, failure, context.time_limit),
        (None, Some(paths)) => on_overflows(judgement, paths, context.language),
        (None, None) => vec![on_pass(judgement), Advice::RanOn],
    };
    let has_shown_growth = advice.iter().any(|item| matches!(item, Advice::Growth { .. }));
    if let Some(quadratic) = judgement.quadratic
        && !has_shown_growth
    {
        advice.push(Advice::Quadratic(quadratic));
    }
    if context.reads_file {
        advice.push(Advice::ReadsFile);
    }
    advice
}

fn on_failure(judgement: &Judgement, failure: &Failure, time_limit: Duration) -> Vec<Advice> {
    let trial = &failure.smallest;
    let balls_paths = match judgement.problem {
        Problem::Balls => Some(Paths::of(&trial.puzzle)),
        Problem::Marbles => None,
    };
    let mut advice = Vec::new();
    match trial.run.ending {
        Ending::Finished => {
            let after_debug = Marking::after_debug(&trial.puzzle, &trial.run.output);
            let has_debug = after_debug.is_some();
            let marking = after_debug.map_or(trial.verdict.clone(), |marking| marking.verdict);
            advice.push(Advice::WrongOutput { has_debug, marking });
            if judgement.mistakes.is_empty() && trial.verdict.has_wrong_values() {
                advice.push(Advice::NoKnownMistake);
            }
        }
        Ending::Crashed(_) => {
            advice.extend(balls_paths.and_then(|paths| on_crash(paths, &trial.run)))
        }
        Ending::Killed => advice.push(Advice::Killed),
        Ending::TooDeep => advice.push(Advice::Endless),
        Ending::Flooded => advice.push(Advice::Flooded),
        Ending::TimedOut => {
            advice.push(Advice::TimedOut { limit: time_limit.as_secs_f64() });
            advice.extend(on_growth(failure, time_limit));
            advice.push(on_time_out(balls_paths));
        }
    }
    advice
}

fn on_crash(paths: Paths, run: &Run) -> Option<Advice> {
    if !paths.is_deep() {
        return Some(Advice::ShortPathCrash { longest_path: paths.longest });
    }
    may_be_overflow(run).then_some(Advice::Recursion { longest_path: paths.longest })
}

/// Python, Java and Node name an overflow. A native program dies of one without a word.
pub fn may_be_overflow(run: &Run) -> bool {
    let names_any = |names: &[&str]| names.iter().any(|name| run.errors.contains(name));
    names_any(&["RecursionError", "StackOverflowError", "Maximum call stack"])
        || !names_any(&["Error", "Exception", "terminate called", "Assertion", "memory"])
}

fn on_time_out(balls_paths: Option<Paths>) -> Advice {
    match balls_paths {
        Some(paths) if paths.is_deep() => {
            Advice::Store { longest_path: paths.longest, all_moves: paths.all_moves }
        }
        Some(paths) => Advice::Loops { longest_path: Some(paths.longest) },
        None => Advice::Loops { longest_path: None },
    }
}

fn on_growth(failure: &Failure, time_limit: Duration) -> Option<Advice> {
    let &(last_side, last_time) = failure.growth.last()?;
    let side = failure.smallest.puzzle.board.rows;
    let mut sizes = Vec::new();
    for &(side, time) in &failure.growth {
        sizes.push(TimedSize { side, seconds: time.as_secs_f64() });
    }
    let cells = (side as f64 / last_side as f64).powi(2);
    let times = time_limit.div_duration_f64(last_time.max(SHORTEST_TIME));
    Some(Advice::Growth { sizes, side, cells, times })
}

fn on_overflows(judgement: &Judgement, deepest: Paths, language: Option<Language>) -> Vec<Advice> {
    let mut advice = vec![Advice::Fits];
    if deepest.is_deep() {
        advice.push(Advice::Depth { longest_path: deepest.longest });
        match language {
            Some(Language::JavaScript) => advice.push(Advice::JudgeStack { calls: NODE_STACK }),
            Some(Language::C | Language::Cpp) => {
                advice.push(Advice::JudgeStack { calls: NATIVE_STACK });
            }
            _ => {}
        }
    } else {
        advice.push(Advice::Shallow);
    }
    let mut sizes = Vec::new();
    for overflow in &judgement.overflows {
        if let Some((recipe, side)) = overflow.fits {
            sizes.push(FittedSize { shape: recipe.shape, flip: recipe.flip, side });
        }
    }
    if !sizes.is_empty() {
        advice.push(Advice::Fitted { sizes });
    }
    advice
}

fn on_pass(judgement: &Judgement) -> Advice {
    Advice::Slowest {
        seconds: judgement.slowest_seconds(),
        slow: judgement.slow_pass_count(),
        allowed: judge_seconds(judgement.problem),
    }
}

/// Returns the id of a strategy whose whole idea is to avoid the fault that was found, if there is one.
pub fn cure(judgement: &Judgement, language: Language) -> Option<&'static str> {
    if is_about_paths(judgement) {
        let has_timed_out = matches!(judgement.ending(), Some(Ending::TimedOut));
        // `compress` is recursive, and would overflow a browser's stack when it is judged there.
        let may_recurse = has_timed_out && language != Language::JavaScript;
        return Some(if may_recurse { "compress" } else { "iterative" });
    }
    if judgement.broken_rules().any(|(rule, _)| rule == Rule::Together) {
        return Some("two-boards");
    }
    judgement.mistakes.iter().find_map(|mistake| match mistake {
        Variant::InPlace { .. } => Some("two-boards"),
        Variant::UnionBySize { .. } => Some("carry"),
        Variant::KeepsPassing => Some("sweep"),
        _ => None,
    })
}

/// Tells whether the program was stopped by the length of the paths, and not by a wrong answer.
pub fn is_about_paths(judgement: &Judgement) -> bool {
    let could_be_the_paths = judgement.failure.as_ref().is_none_or(|failure| {
        let run = &failure.smallest.run;
        match run.ending {
            Ending::TimedOut | Ending::TooDeep => true,
            Ending::Crashed(_) => may_be_overflow(run),
            Ending::Finished | Ending::Flooded | Ending::Killed => false,
        }
    });
    judgement.problem == Problem::Balls
        && could_be_the_paths
        && judgement.hardest_paths().is_some_and(Paths::is_deep)
}
