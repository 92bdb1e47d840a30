//! What Check shows of a judgement.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::flow::Flow;
use crate::engine::forest::Forest;
use crate::generate::Recipe;
use crate::judge::marking::{Marking, Verdict};
use crate::judge::rules::Standing;
use crate::judge::trial::{Ending, JUDGE_TIME_LIMIT, LONG_PATH, Trial};
use crate::judge::{Failure, Judgement, Overflow, errors, mistakes, suite};
use crate::model::puzzle::Puzzle;
use crate::text::decode::decode;
use crate::text::write;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgementFacts {
    #[tsify(type = r#""passed" | "too-deep" | "wrong-answer" | "crashed" | "timed-out""#)]
    verdict: &'static str,
    passed: usize,
    total: usize,
    runs: usize,
    slowest_seconds: f64,
    /// How many passes took longer than a judge allows.
    slow: usize,
    /// The smallest board that fails, or else the deepest that could not be run.
    board: Option<Witness>,
    failure: Option<FailureFacts>,
    /// The shapes that were too deep, each with the largest side that was passed.
    fits: Vec<(Recipe, u64)>,
    rules: Vec<RuleFacts>,
    mistakes: Vec<&'static str>,
    are_together: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Witness {
    /// As a recipe if one makes it, which keeps a large board small in a link.
    recipe: Option<Recipe>,
    text: String,
    rows: usize,
    cols: usize,
    longest_path: u32,
    /// Its longest path could overflow a stack, or make walking every ball slow.
    is_deep: bool,
    all_moves: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailureFacts {
    #[tsify(type = r#""finished" | "crashed" | "timedOut" | "flooded" | "tooDeep""#)]
    ending: &'static str,
    /// Of the answer after any debug prints.
    marking: Verdict,
    has_debug: bool,
    output: String,
    errors: String,
    /// Smaller sides of the shape that were passed, and their seconds.
    growth: Vec<(u64, f64)>,
}

#[derive(Serialize, Tsify)]
pub struct RuleFacts {
    id: &'static str,
    #[tsify(type = r#""kept" | "broken" | "unknown""#)]
    standing: &'static str,
    board: Option<Witness>,
}

impl JudgementFacts {
    pub fn new(judgement: &Judgement) -> Self {
        let Judgement { passes, failure, overflows, .. } = judgement;
        let recipe = failure.as_ref().and_then(|failure| failure.recipe);
        let rules = judgement.rules.iter().map(|(rule, standing)| {
            let board = match standing {
                Standing::Broken(board) => Some(Witness::new(board, recipe)),
                Standing::Kept | Standing::Unknown => None,
            };
            RuleFacts { id: rule.id(), standing: standing.id(), board }
        });
        let too_deep = |Overflow { puzzle, fits }: &Overflow| {
            Witness::new(puzzle, fits.map(|(recipe, _)| recipe))
        };
        let times = || passes.iter().map(|&(_, time)| time);
        Self {
            verdict: judgement.outcome().id(),
            passed: passes.len(),
            total: judgement.total,
            runs: judgement.runs,
            slowest_seconds: times().max().unwrap_or_default().as_secs_f64(),
            slow: times().filter(|&time| time > JUDGE_TIME_LIMIT).count(),
            board: match failure {
                Some(failure) => Some(Witness::new(&failure.smallest.puzzle, recipe)),
                None => overflows.iter().map(too_deep).max_by_key(|board| board.longest_path),
            },
            failure: failure.as_ref().map(FailureFacts::new),
            fits: overflows.iter().filter_map(|overflow| overflow.fits).collect(),
            rules: rules.collect(),
            mistakes: mistakes::ids(&judgement.mistakes),
            are_together: judgement.are_together,
        }
    }
}

impl Witness {
    fn new(puzzle: &Puzzle, shape: Option<Recipe>) -> Self {
        let (rows, cols) = (puzzle.board.rows, puzzle.board.cols);
        let recipe = shape.filter(|_| rows == cols).map(|shape| suite::at_side(shape, rows as u64));
        let recipe = recipe.filter(|&recipe| suite::made(recipe) == *puzzle);
        let forest = Forest::new(&Flow::new(puzzle));
        Self {
            text: if recipe.is_some() { String::new() } else { write::puzzle(puzzle) },
            recipe,
            rows,
            cols,
            longest_path: forest.longest_path(),
            is_deep: forest.longest_path() >= LONG_PATH,
            all_moves: forest.all_moves() as f64,
        }
    }
}

impl FailureFacts {
    fn new(Failure { smallest: Trial { puzzle, run, verdict, .. }, growth, .. }: &Failure) -> Self {
        let after_debug = Marking::after_debug(puzzle, &run.output);
        Self {
            ending: match run.ending {
                Ending::Finished => "finished",
                Ending::Crashed(_) => "crashed",
                Ending::TimedOut => "timedOut",
                Ending::Flooded => "flooded",
                Ending::TooDeep => "tooDeep",
            },
            has_debug: after_debug.is_some(),
            marking: after_debug.map_or(verdict.clone(), |marking| marking.verdict),
            output: decode(&run.output).into(),
            errors: errors::digest(&decode(&run.errors), errors::LINES_SHOWN).join("\n"),
            growth: growth.iter().map(|(side, time)| (*side, time.as_secs_f64())).collect(),
        }
    }
}
