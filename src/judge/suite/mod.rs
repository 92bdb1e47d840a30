//! The judge's tests, small ones first. Every one is legal for the real judge.

mod extremes;

use super::series;
use crate::generate::{self, Dice, Recipe, Shape};
use crate::model::limits::*;
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

const SMALL_BOARDS: u64 = 100;
/// No board of the small tests has a longer side.
pub const LONGEST_SMALL_SIDE: usize = 10;
/// Pits has no long path, so it can fail only for its size. Most failures then come on the snake.
const SHAPES_IN_ORDER: [Shape; 8] = [
    Shape::Pits,
    Shape::Snake,
    Shape::Random,
    Shape::Plateaus,
    Shape::Terrain,
    Shape::Bowl,
    Shape::Ramp,
    Shape::Spiral,
];

pub struct Test {
    pub name: String,
    input: Input,
}

enum Input {
    Given(Puzzle),
    /// A full-size shape is made when its turn comes, and can be made again at any size.
    Shape(Recipe),
}

impl Test {
    pub fn puzzle(&self) -> Puzzle {
        match &self.input {
            Input::Given(puzzle) => puzzle.clone(),
            Input::Shape(recipe) => made(*recipe),
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.input {
            Input::Given(_) => None,
            Input::Shape(recipe) => Some(recipe),
        }
    }
}

pub fn tests(problem: Problem) -> Vec<Test> {
    let mut tests = Vec::new();
    let edge_cases = match problem {
        Problem::Balls => balls_edge_cases(),
        Problem::Marbles => marbles_edge_cases(),
    };
    for (name, puzzle) in edge_cases {
        tests.push(Test { name: format!("edge-{name}"), input: Input::Given(puzzle) });
    }
    let mut small_boards = series::boards(problem);
    small_boards.extend((0..SMALL_BOARDS).map(|seed| small_board(problem, seed)));
    for (index, puzzle) in small_boards.into_iter().enumerate() {
        tests.push(Test { name: format!("small-{:03}", index + 1), input: Input::Given(puzzle) });
    }
    for recipe in full_size_recipes(problem) {
        let name = format!("full-{}", shape_name(&recipe));
        tests.push(Test { name, input: Input::Shape(recipe) });
    }
    let extremes = match problem {
        Problem::Balls => extremes::balls(),
        Problem::Marbles => extremes::marbles(),
    };
    for (name, puzzle) in extremes {
        tests.push(Test { name: format!("extreme-{name}"), input: Input::Given(puzzle) });
    }
    tests
}

pub fn made(recipe: Recipe) -> Puzzle {
    generate::puzzle(&recipe).unwrap_or_else(|_| unreachable!("the suite's recipes are valid"))
}

pub fn at_side(recipe: Recipe, side: u64) -> Recipe {
    let marbles = recipe.marbles.map(|count| count.min(side * side));
    Recipe { rows: side, cols: side, marbles, ..recipe }
}

pub fn resized(recipe: Recipe, side: u64) -> Puzzle {
    made(at_side(recipe, side))
}

pub fn shape_name(recipe: &Recipe) -> String {
    let name = format!("{:?}", recipe.shape).to_lowercase();
    if recipe.flip { name + "-flipped" } else { name }
}

/// Returns the largest board of a shape that the real judge could send.
pub fn largest(problem: Problem, shape: Shape) -> Recipe {
    let side = *judge_sides(problem).end() as u64;
    let ticks = match problem {
        Problem::Balls => None,
        Problem::Marbles => Some(u64::from(*JUDGE_MARBLES_TICKS.end())),
    };
    Recipe { problem, ticks, ..Recipe::new(shape, side, side) }
}

fn balls_edge_cases() -> Vec<(&'static str, Puzzle)> {
    let balls = |rows, cols, heights: &[i32]| Puzzle {
        board: Board { rows, cols, heights: heights.to_vec() },
        rules: Rules::JUDGE_BALLS,
    };
    let top = *JUDGE_BALLS_HEIGHTS.end();
    let side = *JUDGE_BALLS_SIDES.end() as u64;
    vec![
        ("one-cell", balls(1, 1, &[0])),
        ("one-high-cell", balls(1, 1, &[top])),
        ("one-row", balls(1, 2, &[top, 0])),
        ("one-column", balls(2, 1, &[0, top])),
        ("lowest-values", balls(2, 3, &[3, 1, 4, 2, 5, 0])),
        ("highest-values", balls(3, 2, &[3, 1, 4, 2, 5, 0].map(|below| top - below))),
        ("longest-row", made(Recipe::new(Shape::Random, 1, side))),
        ("longest-column", made(Recipe::new(Shape::Random, side, 1))),
    ]
}

fn marbles_edge_cases() -> Vec<(&'static str, Puzzle)> {
    let marbles = |heights: [i32; 4], starts: &[u32], ticks| Puzzle {
        board: Board { rows: 2, cols: 2, heights: heights.to_vec() },
        rules: Rules::Marbles { starts: starts.to_vec(), ticks },
    };
    vec![
        ("one-marble", marbles([1, 2, 3, 4], &[0], 1)),
        ("swap", marbles([1, 1, 1, 2], &[1, 3], 1)),
        ("collision", marbles([1, 1, 1, 2], &[1, 2], 1)),
        ("lowest-values", marbles([1; 4], &[0, 3], 2)),
        ("highest-values", marbles([100; 4], &[0, 1], 2)),
        ("full-board", marbles([1, 100, 100, 1], &[0, 1, 2, 3], 1)),
        ("most-ticks", marbles([4, 3, 2, 1], &[0, 2], 100)),
    ]
}

/// The suite is a released format, so the dice must be thrown in this order.
fn small_board(problem: Problem, seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let mut up_to = |most: u64| 1 + dice.below(most as usize) as u64;
    let rows = up_to(LONGEST_SMALL_SIDE as u64 - 1);
    let cols = up_to(LONGEST_SMALL_SIDE as u64 - 1);
    match problem {
        Problem::Balls => {
            let shape = if seed % 3 == 1 { Shape::Terrain } else { Shape::Random };
            let mut puzzle = made(Recipe { seed, ..Recipe::new(shape, rows, cols) });
            // Values of different lengths catch a program that compares them as text.
            let stretch = up_to(*JUDGE_BALLS_HEIGHTS.end() as u64 / (rows * cols)) as i32;
            for height in &mut puzzle.board.heights {
                *height = (*height - 1) * stretch;
            }
            puzzle
        }
        Problem::Marbles => {
            let shape = if seed % 2 == 1 { Shape::Random } else { Shape::Plateaus };
            // The judge sends no board with only one cell.
            let side = rows + 1;
            let marbles = Some(up_to(side * side));
            let ticks = Some(up_to(8));
            made(Recipe { problem, seed, marbles, ticks, ..Recipe::new(shape, side, side) })
        }
    }
}

/// Each shape also comes flipped, since a chain can be deep in one direction and flat in the other.
fn full_size_recipes(problem: Problem) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for shape in SHAPES_IN_ORDER {
        if !Shape::all_for(problem).contains(&shape) {
            continue;
        }
        let recipe = largest(problem, shape);
        let mut flipped = Recipe { flip: true, ..recipe };
        if problem == Problem::Marbles {
            flipped.marbles = Some(recipe.rows * recipe.cols);
        }
        recipes.extend([recipe, flipped]);
    }
    recipes
}
