//! The judge's tests, small ones first. Every one is legal for the real judge.

use super::series;
use crate::generate::{self, Dice, Recipe, Shape};
use crate::model::limits::*;
use crate::model::options::Problem;
use crate::model::puzzle::{Board, Puzzle, Rules};

const SMALL_BOARDS: u64 = 100;

pub struct Test {
    pub name: String,
    input: Input,
}

enum Input {
    Given(Puzzle),
    /// A full-size shape, which is made when its turn comes, and can be made again at any size.
    Shape(Recipe),
}

impl Test {
    pub fn numbered(
        kind: &str,
        puzzles: impl Iterator<Item = Puzzle>,
    ) -> impl Iterator<Item = Self> {
        let test = move |(puzzle, number): (Puzzle, u32)| Self {
            name: format!("{kind}-{number:03}"),
            input: Input::Given(puzzle),
        };
        puzzles.zip(1..).map(test)
    }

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
    let edge = |(name, puzzle)| Test { name: format!("edge-{name}"), input: Input::Given(puzzle) };
    let small = (0..SMALL_BOARDS).map(|seed| small_board(problem, seed));
    let small = Test::numbered("small", series::boards(problem).into_iter().chain(small));
    edge_cases(problem).into_iter().map(edge).chain(small).chain(full_size(problem)).collect()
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
    format!("{:?}{}", recipe.shape, if recipe.flip { "-flipped" } else { "" }).to_lowercase()
}

/// The largest board of a shape that the real judge could send.
pub fn largest(problem: Problem, shape: Shape) -> Recipe {
    let side = *judge_sides(problem).end() as u64;
    let ticks = match problem {
        Problem::Balls => None,
        Problem::Marbles => Some(u64::from(*JUDGE_MARBLES_TICKS.end())),
    };
    Recipe { problem, ticks, ..Recipe::new(shape, side, side) }
}

fn edge_cases(problem: Problem) -> Vec<(&'static str, Puzzle)> {
    let balls = |rows, cols, heights: &[i32]| Puzzle {
        board: Board { rows, cols, heights: heights.to_vec() },
        rules: Rules::JUDGE_BALLS,
    };
    let marbles = |heights: [i32; 4], starts: &[u32], ticks| Puzzle {
        board: Board { rows: 2, cols: 2, heights: heights.to_vec() },
        rules: Rules::Marbles { starts: starts.to_vec(), ticks },
    };
    let (top, side) = (*JUDGE_BALLS_HEIGHTS.end(), *JUDGE_BALLS_SIDES.end() as u64);
    match problem {
        Problem::Balls => vec![
            ("one-cell", balls(1, 1, &[0])),
            ("one-high-cell", balls(1, 1, &[top])),
            ("one-row", balls(1, 2, &[top, 0])),
            ("one-column", balls(2, 1, &[0, top])),
            ("lowest-values", balls(2, 3, &[3, 1, 4, 2, 5, 0])),
            ("highest-values", balls(3, 2, &[3, 1, 4, 2, 5, 0].map(|below| top - below))),
            ("longest-row", made(Recipe::new(Shape::Random, 1, side))),
            ("longest-column", made(Recipe::new(Shape::Random, side, 1))),
        ],
        Problem::Marbles => vec![
            ("one-marble", marbles([1, 2, 3, 4], &[0], 1)),
            ("swap", marbles([1, 1, 1, 2], &[1, 3], 1)),
            ("collision", marbles([1, 1, 1, 2], &[1, 2], 1)),
            ("lowest-values", marbles([1; 4], &[0, 3], 2)),
            ("highest-values", marbles([100; 4], &[0, 1], 2)),
            ("full-board", marbles([1, 100, 100, 1], &[0, 1, 2, 3], 1)),
            ("most-ticks", marbles([4, 3, 2, 1], &[0, 2], 100)),
        ],
    }
}

fn small_board(problem: Problem, seed: u64) -> Puzzle {
    let mut dice = Dice::new(seed);
    let mut up_to = |most: u64| 1 + dice.below(most as usize) as u64;
    let (rows, cols) = (up_to(9), up_to(9));
    match problem {
        Problem::Balls => {
            let shape = [Shape::Random, Shape::Terrain, Shape::Random][seed as usize % 3];
            let mut puzzle = made(Recipe { seed, ..Recipe::new(shape, rows, cols) });
            // Values of different lengths catch a program that compares them as text.
            let stretch = up_to(*JUDGE_BALLS_HEIGHTS.end() as u64 / (rows * cols)) as i32;
            puzzle.board.heights.iter_mut().for_each(|height| *height = (*height - 1) * stretch);
            puzzle
        }
        Problem::Marbles => {
            let (shape, side) = ([Shape::Plateaus, Shape::Random][seed as usize % 2], rows + 1);
            let (marbles, ticks) = (Some(up_to(side * side)), Some(up_to(8)));
            made(Recipe { problem, seed, marbles, ticks, ..Recipe::new(shape, side, side) })
        }
    }
}

fn full_size(problem: Problem) -> impl Iterator<Item = Test> {
    use Shape::*;
    // Pits has no long path, so it fails only for its size. Most failures then come on the snake.
    let shapes = [Pits, Snake, Random, Plateaus, Terrain, Bowl, Ramp, Spiral].into_iter();
    let shapes = shapes.filter(move |shape| Shape::all_for(problem).contains(shape));
    shapes.flat_map(|shape| [(shape, false), (shape, true)]).map(move |(shape, flip)| {
        let recipe = largest(problem, shape);
        let marbles = match problem {
            Problem::Balls => None,
            Problem::Marbles => flip.then_some(recipe.rows * recipe.cols),
        };
        let recipe = Recipe { flip, marbles, ..recipe };
        Test { name: format!("full-{}", shape_name(&recipe)), input: Input::Shape(recipe) }
    })
}
