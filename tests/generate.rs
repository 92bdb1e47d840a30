mod support;

use std::collections::HashSet;

use rollboard::{Options, Problem, Recipe, Shape, Simulation, generate};
use support::{BALLS_SHAPES, numbers};

fn simulate(recipe: &Recipe) -> Simulation {
    Simulation::new(generate(recipe).unwrap(), &Options::default()).unwrap()
}

fn root_count(recipe: &Recipe) -> u64 {
    simulate(recipe).roots().iter().collect::<HashSet<_>>().len() as u64
}

fn marbles(shape: Shape, side: u64) -> Recipe {
    Recipe { problem: Problem::Marbles, ..Recipe::new(shape, side, side) }
}

fn small_sizes() -> impl Iterator<Item = (u64, u64)> {
    (1..14).flat_map(|rows| (1..14).map(move |cols| (rows, cols)))
}

#[test]
fn balls_boards_are_legal_for_the_judge() {
    for shape in BALLS_SHAPES {
        for (rows, cols) in small_sizes().chain([(1, 500), (500, 1), (500, 500)]) {
            let text =
                generate(&Recipe { seed: rows + cols, ..Recipe::new(shape, rows, cols) }).unwrap();
            let lines = numbers(&text);
            assert_eq!(lines[0], [rows as i64, cols as i64]);
            assert!(lines[1..].iter().all(|row| row.len() as u64 == cols));
            let mut heights = lines[1..].concat();
            heights.sort_unstable();
            assert!(heights.into_iter().eq(1..=(rows * cols) as i64), "{shape:?} {rows} × {cols}");
            assert_eq!(Simulation::new(text, &Options::default()).unwrap().notes(), []);
        }
    }
}

#[test]
fn marbles_boards_are_legal_for_the_judge() {
    for shape in BALLS_SHAPES.into_iter().chain([Shape::Plateaus]) {
        for side in 2..=20 {
            let recipe = Recipe { seed: side, flip: side % 3 == 0, ..marbles(shape, side) };
            let lines = numbers(&generate(&recipe).unwrap());
            let (heights, starts) = lines[1..].split_at(side as usize);
            assert_eq!(lines[0][..2], [side as i64, starts.len() as i64]);
            assert!((1..=100).contains(&lines[0][2]) && !starts.is_empty());
            assert!(heights.concat().iter().all(|height| (1..=100).contains(height)));
            assert_eq!(simulate(&recipe).notes(), []);
        }
    }
}

#[test]
fn shapes_have_the_roots_they_promise() {
    for (rows, cols) in small_sizes() {
        for shape in [Shape::Bowl, Shape::Ramp, Shape::Snake, Shape::Spiral] {
            assert_eq!(root_count(&Recipe::new(shape, rows, cols)), 1, "{shape:?} {rows} × {cols}");
        }
        assert_eq!(
            root_count(&Recipe::new(Shape::Pits, rows, cols)),
            rows.div_ceil(2) * cols.div_ceil(2)
        );
    }
    for seed in 0..10 {
        let roots = root_count(&Recipe { seed, ..Recipe::new(Shape::Terrain, 200, 200) });
        assert!((3..=24).contains(&roots), "seed {seed} has {roots} roots");
    }
}

#[test]
fn corridors_are_long_both_ways() {
    for shape in [Shape::Snake, Shape::Spiral] {
        for flip in [false, true] {
            let longest = simulate(&Recipe { flip, ..Recipe::new(shape, 500, 500) }).last_tick();
            assert!(longest >= 124_000, "{shape:?} has {longest}");
        }
    }
}

#[test]
fn flip_turns_the_board_and_its_marbles() {
    for recipe in [Recipe::new(Shape::Random, 4, 5), marbles(Shape::Plateaus, 6)] {
        let flipped = Recipe { flip: true, ..recipe };
        let heights =
            |recipe| numbers(&generate(recipe).unwrap())[1..=recipe.rows as usize].concat();
        assert!(heights(&recipe).iter().rev().eq(&heights(&flipped)));
        assert!(simulate(&recipe).balls().iter().rev().eq(&simulate(&flipped).balls()));
    }
}

#[test]
fn bad_recipes_are_refused() {
    let small = marbles(Shape::Random, 3);
    for (recipe, code) in [
        (Recipe::new(Shape::Random, 0, 3), "option"),
        (Recipe::new(Shape::Random, 4097, 4096), "too-large"),
        (Recipe::new(Shape::Random, u64::MAX, u64::MAX), "too-large"),
        (Recipe::new(Shape::Plateaus, 3, 3), "option"),
        (Recipe { ticks: Some(3), ..Recipe::new(Shape::Random, 3, 3) }, "option"),
        (Recipe { cols: 4, ..small }, "option"),
        (Recipe { marbles: Some(0), ..small }, "option"),
        (Recipe { marbles: Some(10), ..small }, "marble"),
        (Recipe { ticks: Some(1_000_000_001), ..small }, "too-large"),
    ] {
        assert_eq!(generate(&recipe).unwrap_err().code(), code, "{recipe:?}");
    }
}
