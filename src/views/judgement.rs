//! What Check shows of a judgement.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::generate::Recipe;
use crate::judge::advice::{self, Advice, Context, Language};
use crate::judge::marking::{Marking, Verdict};
use crate::judge::paths::Paths;
use crate::judge::trial::Ending;
use crate::judge::warnings::{self, Warning};
use crate::judge::{Failure, Judgement, errors, mistakes, suite};
use crate::model::puzzle::Puzzle;
use crate::text::write;

/// What the page knows about the program that it ran.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgedProgram {
    language: Language,
    /// It failed without `input.txt`, and so was given one.
    reads_file: bool,
    /// These come from its compiler and its runs.
    warnings: Vec<Warning>,
    time_limit_seconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgementFacts {
    #[tsify(type = r#""passed" | "too-deep" | "wrong-answer" | "crashed" | "timed-out""#)]
    verdict: &'static str,
    slowest_seconds: f64,
    /// This many passes took longer than a judge allows.
    slow: usize,
    /// This is the smallest board that fails, or else the deepest that could not be run.
    board: Option<BoardFacts>,
    failure: Option<FailureFacts>,
    /// These are the shapes that were too deep, each with the largest side that was passed.
    fits: Vec<(Recipe, u64)>,
    /// There is one for each broken rule.
    faults: Vec<FaultFacts>,
    mistakes: Vec<&'static str>,
    are_together: bool,
    /// The advice is in the order in which it is to be shown.
    advice: Vec<Advice>,
    warnings: Vec<Warning>,
    /// This is the id of a strategy that does not have the fault.
    cure: Option<&'static str>,
    /// The program was stopped by the length of the paths, and not by a wrong answer.
    is_about_paths: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardFacts {
    /// If a recipe makes the board, `text` is empty. That keeps a large board small in a link.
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
    #[tsify(type = r#""finished" | "crashed" | "timedOut" | "flooded" | "tooDeep" | "killed""#)]
    ending: &'static str,
    /// If the program printed debug lines first, this is about the rest of its output.
    marking: Verdict,
    has_debug: bool,
    output: String,
    errors: String,
    /// These are the smaller sides of the shape that were passed, each with its seconds.
    growth: Vec<(u64, f64)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FaultFacts {
    id: &'static str,
    rule: &'static str,
    #[tsify(type = r#"("up" | "down" | "left" | "right")[] | undefined"#)]
    tie_order: Option<[&'static str; 4]>,
    /// This fault is the one to tell first. It may be that none is.
    is_main: bool,
    board: BoardFacts,
}

impl JudgementFacts {
    pub fn new(mut judgement: Judgement, program: &JudgedProgram) -> Self {
        judgement.allow_for(&program.warnings);
        let judgement = &judgement;
        let mut advice = advice::advise(judgement, program.context());
        advice.retain(Advice::is_for_page);
        let mut warnings = warnings::tidied(&program.warnings);
        if judgement.fits_other_problem {
            // Any program goes astray on input that it was not written for.
            warnings.clear();
        }
        Self {
            verdict: judgement.outcome().id(),
            slowest_seconds: judgement.slowest_seconds(),
            slow: judgement.slow_pass_count(),
            board: hardest_board(judgement),
            failure: judgement.failure.as_ref().map(FailureFacts::new),
            fits: judgement.overflows.iter().filter_map(|overflow| overflow.fits).collect(),
            faults: fault_facts(judgement),
            mistakes: mistakes::ids(&judgement.mistakes),
            are_together: judgement.are_together,
            advice,
            warnings,
            cure: advice::cure(judgement, program.language),
            is_about_paths: advice::is_about_paths(judgement),
        }
    }
}

impl JudgedProgram {
    fn context(&self) -> Context {
        Context {
            time_limit: Duration::try_from_secs_f64(self.time_limit_seconds).unwrap_or_default(),
            language: Some(self.language),
            reads_file: self.reads_file,
        }
    }
}

fn hardest_board(judgement: &Judgement) -> Option<BoardFacts> {
    if let Some(failure) = &judgement.failure {
        return Some(BoardFacts::new(&failure.smallest.puzzle, failure.recipe));
    }
    let overflow = judgement.deepest_overflow()?;
    let recipe = overflow.fits.map(|(recipe, _)| recipe);
    Some(BoardFacts::new(&overflow.puzzle, recipe))
}

fn fault_facts(judgement: &Judgement) -> Vec<FaultFacts> {
    let recipe = judgement.failure.as_ref().and_then(|failure| failure.recipe);
    let main_fault = judgement.main_fault();
    let mut facts = Vec::new();
    for evidence in judgement.faults() {
        facts.push(FaultFacts {
            id: evidence.fault.id(),
            rule: evidence.fault.rule().id(),
            tie_order: evidence.fault.tie_order(),
            is_main: main_fault == Some(evidence),
            board: BoardFacts::new(&evidence.board, recipe),
        });
    }
    facts
}

impl BoardFacts {
    /// `shape` is the recipe of the test that the board came from, at its full size.
    fn new(puzzle: &Puzzle, shape: Option<Recipe>) -> Self {
        let recipe = shape.and_then(|shape| recipe_for(puzzle, shape));
        let paths = Paths::of(puzzle);
        Self {
            text: if recipe.is_some() { String::new() } else { write::puzzle(puzzle) },
            recipe,
            rows: puzzle.board.rows,
            cols: puzzle.board.cols,
            longest_path: paths.longest,
            is_deep: paths.is_deep(),
            all_moves: paths.all_moves as f64,
        }
    }
}

/// Returns the shape at the puzzle's size, unless the search has changed the puzzle in other ways.
fn recipe_for(puzzle: &Puzzle, shape: Recipe) -> Option<Recipe> {
    if puzzle.board.rows != puzzle.board.cols {
        return None;
    }
    let recipe = suite::at_side(shape, puzzle.board.rows as u64);
    (suite::made(recipe) == *puzzle).then_some(recipe)
}

impl FailureFacts {
    fn new(failure: &Failure) -> Self {
        let trial = &failure.smallest;
        let run = &trial.run;
        let after_debug = Marking::after_debug(&trial.puzzle, &run.output);
        Self {
            ending: match run.ending {
                Ending::Finished => "finished",
                Ending::Crashed(_) => "crashed",
                Ending::TimedOut => "timedOut",
                Ending::Flooded => "flooded",
                Ending::TooDeep => "tooDeep",
                Ending::Killed => "killed",
            },
            has_debug: after_debug.is_some(),
            marking: after_debug.map_or(trial.verdict.clone(), |marking| marking.verdict),
            output: run.output.clone(),
            errors: errors::digest(&run.errors).join("\n"),
            growth: failure.growth.iter().map(|(side, time)| (*side, time.as_secs_f64())).collect(),
        }
    }
}
