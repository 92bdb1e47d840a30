//! The judge's tests, cheapest first. Every one is legal for the real judge.

use clap::ValueEnum;

use crate::generate::{self, Dice};
use crate::judge::series;
use crate::model::limits::*;
use crate::model::puzzle::{Board, Puzzle, Rules};
use crate::{Neighbours, Problem, Recipe, Shape, Toward};

const SMALL_BOARDS: u64 = 100;

pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
    /// Set for the full-size shapes, which can be made again at any size.
    pub recipe: Option<Recipe>,
}

pub fn cases(problem: Problem) -> impl Iterator<Item = Case> {
    let case = |name: String, puzzle| Case { name, puzzle, recipe: None };
    let edges = edge_cases(problem)
        .into_iter()
        .map(move |(name, puzzle)| case(format!("edge-{name}"), puzzle));
    let telling = telling_boards(problem).into_iter();
    let small = telling.chain((0..SMALL_BOARDS).map(move |seed| small_board(problem, seed)));
    let small =
        small.zip(1..).map(move |(puzzle, number)| case(format!("small-{number:03}"), puzzle));
    edges.chain(small).chain(full_size(problem))
}

/// Boards on which the known mistakes differ from the answer and from each other.
pub fn telling_boards(problem: Problem) -> Vec<Puzzle> {
    match problem {
        Problem::Marbles => series::boards().to_vec(),
        Problem::Balls => {
            (0..5).map(|seed| made(Recipe { seed, ..Recipe::new(Shape::Random, 7, 8) })).collect()
        }
    }
}

pub fn made(recipe: Recipe) -> Puzzle {
    generate::puzzle(&recipe).expect("the suite's recipes are valid")
}

pub fn shape_name(recipe: &Recipe) -> String {
    let shape = recipe.shape.to_possible_value().map(|value| value.get_name().to_owned());
    shape.unwrap_or_default() + if recipe.flip { "-flipped" } else { "" }
}

fn edge_cases(problem: Problem) -> Vec<(&'static str, Puzzle)> {
    let balls = |rows, cols, heights: &[i32]| Puzzle {
        board: Board { rows, cols, heights: heights.to_vec() },
        rules: Rules::Balls { neighbours: Neighbours::Eight, toward: Toward::Lowest },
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
    if problem == Problem::Marbles {
        let (shape, side) = ([Shape::Plateaus, Shape::Random][seed as usize % 2], rows + 1);
        let (marbles, ticks) = (Some(up_to(side * side)), Some(up_to(8)));
        return made(Recipe { problem, seed, marbles, ticks, ..Recipe::new(shape, side, side) });
    }
    let shape = [Shape::Random, Shape::Terrain, Shape::Random][seed as usize % 3];
    let mut puzzle = made(Recipe { seed, ..Recipe::new(shape, rows, cols) });
    // Values of different lengths catch a program that compares them as text.
    let stretch = up_to(*JUDGE_BALLS_HEIGHTS.end() as u64 / (rows * cols)) as i32;
    puzzle.board.heights.iter_mut().for_each(|height| *height = (*height - 1) * stretch);
    puzzle
}

fn full_size(problem: Problem) -> impl Iterator<Item = Case> {
    use Shape::*;
    let shapes = [Pits, Random, Plateaus, Terrain, Bowl, Ramp, Snake, Spiral].into_iter();
    let shapes = shapes.filter(move |&shape| shape != Plateaus || problem == Problem::Marbles);
    shapes.flat_map(|shape| [(shape, false), (shape, true)]).map(move |(shape, flip)| {
        let is_marbles = problem == Problem::Marbles;
        let side = *if is_marbles { JUDGE_MARBLES_SIDES } else { JUDGE_BALLS_SIDES }.end() as u64;
        let ticks = is_marbles.then_some(u64::from(*JUDGE_MARBLES_TICKS.end()));
        let marbles = (is_marbles && flip).then_some(side * side);
        let recipe = Recipe { problem, flip, ticks, marbles, ..Recipe::new(shape, side, side) };
        Case {
            name: format!("full-{}", shape_name(&recipe)),
            puzzle: made(recipe),
            recipe: Some(recipe),
        }
    })
}
