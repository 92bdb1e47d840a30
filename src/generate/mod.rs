//! Seeded boards. People keep seeds, so a recipe must give the same board on every platform and in
//! every release; `tests/fixtures/generators.json` pins the outputs.

pub mod corridor;
mod dice;
mod shapes;
mod terrain;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::messages::Message;
use crate::model::error::{Error, Fault};
use crate::model::limits::*;
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};
use crate::text::write;
pub use dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Shuffled heights: many small basins
    Random,
    /// Smooth hills and a few wide basins
    Terrain,
    /// Lowest in the middle
    Bowl,
    /// Rising in reading order
    Ramp,
    /// One long corridor, back and forth from the top left
    Snake,
    /// One long corridor, winding in from the top left
    Spiral,
    /// As many roots as fit
    Pits,
    /// Patches of equal height (marbles only)
    Plateaus,
}

impl Shape {
    /// The shapes that a problem has, in the order of the page's menus.
    pub(crate) fn all_for(problem: Problem) -> &'static [Self] {
        use Shape::*;
        match problem {
            Problem::Balls => &[Terrain, Random, Bowl, Ramp, Snake, Spiral, Pits],
            Problem::Marbles => &[Terrain, Random, Bowl, Ramp, Snake, Spiral, Pits, Plateaus],
        }
    }
}

/// Everything that decides a generated board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Recipe {
    #[serde(default)]
    pub problem: Problem,
    #[tsify(type = "Shape | (string & {})")]
    pub shape: Shape,
    pub rows: u64,
    pub cols: u64,
    /// 0 by default.
    #[serde(default)]
    pub seed: u64,
    /// Turns the board by 180 degrees.
    #[serde(default)]
    pub flip: bool,
    /// Marbles only; by default, one for every four cells.
    #[tsify(optional)]
    pub marbles: Option<u64>,
    /// Marbles only; by default, the board's side, up to 100.
    #[tsify(optional)]
    pub ticks: Option<u64>,
}

impl Recipe {
    /// The largest board of a shape that the problem's judge could send.
    pub(crate) fn largest(problem: Problem, shape: Shape) -> Self {
        let side = *judge_sides(problem).end() as u64;
        let ticks = match problem {
            Problem::Balls => None,
            Problem::Marbles => Some(u64::from(*JUDGE_MARBLES_TICKS.end())),
        };
        Self { problem, ticks, ..Self::new(shape, side, side) }
    }

    /// A Balls board with seed 0.
    pub fn new(shape: Shape, rows: u64, cols: u64) -> Self {
        let problem = Problem::Balls;
        Self { problem, shape, rows, cols, seed: 0, flip: false, marbles: None, ticks: None }
    }
}

/// Makes a board, as exactly the input that its judge would send.
///
/// # Errors
/// If the recipe contradicts itself, or [`solve`](crate::solve) would refuse the result.
pub fn generate(recipe: &Recipe) -> Result<String, Error> {
    let puzzle = puzzle(recipe)?;
    crate::text::read::check_size(write::length(&puzzle))?;
    Ok(write::puzzle(&puzzle))
}

pub fn puzzle(recipe: &Recipe) -> Result<Puzzle, Error> {
    validate(recipe)?;
    let (rows, cols) = (recipe.rows as usize, recipe.cols as usize);
    let mut dice = Dice::new(recipe.seed);
    let mut heights = shapes::heights(recipe.shape, rows, cols, &mut dice);
    let rules = match recipe.problem {
        Problem::Balls => Rules::JUDGE_BALLS,
        Problem::Marbles => {
            suit_marbles(&mut heights, recipe.shape, rows);
            marbles(recipe, &mut dice)
        }
    };
    if recipe.flip {
        heights.reverse();
    }
    Ok(Puzzle { board: Board { rows, cols, heights }, rules })
}

fn validate(recipe: &Recipe) -> Result<(), Error> {
    let require = |holds: bool, name, reason| {
        holds.then_some(()).ok_or_else(|| Error::option(name, Message::new(reason)))
    };
    let within = |holds: bool, fault| holds.then_some(()).ok_or(Error::new(fault, None));
    let cells = recipe.rows.saturating_mul(recipe.cols);
    require(recipe.rows > 0, "rows", "option.atLeastOne")?;
    require(recipe.cols > 0, "cols", "option.atLeastOne")?;
    within(cells <= MAX_CELLS, Fault::TooManyCells)?;
    let has_shape = Shape::all_for(recipe.problem).contains(&recipe.shape);
    require(has_shape, "shape", "option.plateaus")?;
    match recipe.problem {
        Problem::Balls => {
            let reason = "option.forMarbles";
            require(recipe.marbles.is_none(), "marbles", reason)?;
            require(recipe.ticks.is_none(), "ticks", reason)
        }
        Problem::Marbles => {
            let is_square = recipe.rows == recipe.cols;
            require(is_square, "cols", "option.square")?;
            require(recipe.marbles != Some(0), "marbles", "option.atLeastOne")?;
            within(recipe.marbles <= Some(cells), Fault::TooManyMarbles { room: cells as usize })?;
            within(recipe.ticks <= Some(MAX_TICKS), Fault::TooManyTicks)
        }
    }
}

/// Marbles climb, so the shapes that are about where things go are turned upside down. Heights are
/// squeezed into the judge's range only at the judge's sizes: that would flatten a large board.
fn suit_marbles(heights: &mut [i32], shape: Shape, side: usize) {
    let cells = heights.len() as i32;
    if matches!(shape, Shape::Snake | Shape::Spiral | Shape::Pits) {
        heights.iter_mut().for_each(|height| *height = cells + 1 - *height);
    }
    if shape != Shape::Plateaus && JUDGE_MARBLES_SIDES.contains(&side) {
        let span = JUDGE_MARBLES_HEIGHTS.end() - 1;
        heights.iter_mut().for_each(|height| *height = 1 + (*height - 1) * span / (cells - 1));
    }
}

fn marbles(recipe: &Recipe, dice: &mut Dice) -> Rules {
    let cells = (recipe.rows * recipe.cols) as u32;
    let mut starts: Vec<u32> = (0..cells).collect();
    dice.shuffle(&mut starts);
    starts.truncate(recipe.marbles.unwrap_or(u64::from(cells.div_ceil(4))) as usize);
    if recipe.flip {
        starts.iter_mut().for_each(|start| *start = cells - 1 - *start);
    }
    starts.sort_unstable();
    let usual_ticks = recipe.rows.min(u64::from(*JUDGE_MARBLES_TICKS.end()));
    Rules::Marbles { starts, ticks: recipe.ticks.unwrap_or(usual_ticks) as u32 }
}
