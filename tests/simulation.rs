//! `solve` and every tick of `Simulation`, against the brute force.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use rollboard::{Neighbours, Options, Problem, Recipe, Shape, Simulation, Toward, generate, solve};
use support::brute::{self, Grid, Spot};
use support::{lines, numbers, seeded};

fn grid(rows: usize, cols: usize) -> impl Strategy<Value = Grid> {
    let of = |heights: BoxedStrategy<i32>| vec(vec(heights, cols), rows);
    prop_oneof![
        of((0..3).boxed()),
        of((-1000..1000).boxed()),
        of(prop::sample::select(vec![i32::MIN, i32::MIN + 1, 0, i32::MAX - 1, i32::MAX]).boxed()),
        // A rough slope, for long paths that join.
        of((0..6).boxed()).prop_map(|mut grid| {
            for (row, col) in brute::spots(&grid) {
                grid[row][col] += 3 * (row + col) as i32;
            }
            grid
        }),
    ]
}

fn cells(grid: &Grid, spots: impl IntoIterator<Item = Spot>) -> Vec<u32> {
    spots.into_iter().map(|(row, col)| (row * grid[0].len() + col) as u32).collect()
}

fn check_every_tick(mut simulation: Simulation, grid: &Grid, history: &[Vec<Spot>]) {
    let expected = |tick: usize| brute::counts(grid, &history[tick]).concat();
    assert_eq!(simulation.last_tick() as usize, history.len() - 1);
    for tick in 0..history.len() {
        assert_eq!((simulation.tick() as usize, simulation.balls()), (tick, expected(tick)));
        assert_eq!(simulation.step(), tick + 1 < history.len());
    }
    for tick in (0..history.len()).rev() {
        simulation.seek(tick as u32);
        assert_eq!(simulation.balls(), expected(tick), "seeking tick {tick}");
    }
    simulation.seek(u32::MAX);
    assert_eq!(simulation.tick(), simulation.last_tick());
}

fn check_balls(grid: &Grid, diagonals: bool, downhill: bool) {
    let options = Options {
        neighbours: Some(if diagonals { Neighbours::Eight } else { Neighbours::Four }),
        toward: Some(if downhill { Toward::Lowest } else { Toward::Highest }),
        ..Options::default()
    };
    let text = format!("{} {}\n{}", grid.len(), grid[0].len(), lines(grid));
    let history = brute::roll(grid, diagonals, downhill);
    let end = history.last().unwrap();
    assert_eq!(solve(&text, &options).unwrap(), lines(&brute::counts(grid, end)));

    let simulation = Simulation::new(&text, &options).unwrap();
    let moves = history[0].iter().map(|&at| brute::ball_move(grid, at, diagonals, downhill));
    assert_eq!(simulation.next(), cells(grid, moves));
    assert_eq!(simulation.roots(), cells(grid, end.iter().copied()));
    check_every_tick(simulation, grid, &history);
}

fn check_marbles(grid: &Grid, starts: &[Spot], ticks: u32) -> usize {
    let places: Vec<_> = starts.iter().map(|&(row, col)| vec![row + 1, col + 1]).collect();
    let text =
        format!("{} {} {ticks}\n{}{}", grid.len(), starts.len(), lines(grid), lines(&places));
    let options = Options { problem: Some(Problem::Marbles), ..Options::default() };
    let history = brute::climb(grid, starts, ticks);
    let left = history.last().unwrap().len();
    assert_eq!(solve(&text, &options).unwrap(), format!("{left}\n"));

    let simulation = Simulation::new(&text, &options).unwrap();
    let spots = brute::spots(grid);
    let step = |at| brute::marble_move(grid, at);
    let in_loop = spots.iter().map(|&start| spots.iter().fold(start, |at, _| step(at)));
    assert_eq!(simulation.next(), cells(grid, spots.iter().copied().map(step)));
    assert_eq!(simulation.roots(), cells(grid, in_loop.map(|at| at.min(step(at)))));
    check_every_tick(simulation, grid, &history);
    left
}

fn marbles() -> impl Strategy<Value = (Grid, Vec<Spot>)> {
    (1..9_usize).prop_flat_map(|side| grid(side, side)).prop_flat_map(|grid| {
        let spots = brute::spots(&grid);
        (Just(grid), prop::sample::subsequence(spots.clone(), 0..=spots.len()).prop_shuffle())
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn balls_match(
        grid in (1..9_usize, 1..9_usize).prop_flat_map(|(rows, cols)| grid(rows, cols)),
        diagonals: bool,
        downhill: bool,
    ) {
        check_balls(&grid, diagonals, downhill);
    }

    #[test]
    fn marbles_match((grid, starts) in marbles(), ticks in 0..24_u32) {
        check_marbles(&grid, &starts, ticks);
    }
}

#[test]
fn boards_wider_than_a_simd_register_match() {
    for (shape, rows, cols) in [
        (Shape::Random, 5, 67),
        (Shape::Terrain, 40, 33),
        (Shape::Bowl, 30, 16),
        (Shape::Snake, 9, 24),
    ] {
        let lines = numbers(&generate(&Recipe::new(shape, rows, cols)).unwrap());
        let grid = lines[1..].iter().map(|row| row.iter().map(|&h| h as i32).collect()).collect();
        check_balls(&grid, true, true);
        check_balls(&grid, false, false);
    }
}

#[test]
fn thin_boards_match_under_every_option() {
    let row = vec![5, 3, 3, 9, 1, 2, 2, 7];
    for grid in [vec![vec![7]], vec![row.clone()], row.iter().map(|&height| vec![height]).collect()]
    {
        for (diagonals, downhill) in [(true, true), (true, false), (false, true), (false, false)] {
            check_balls(&grid, diagonals, downhill);
        }
    }
}

#[test]
fn marbles_that_swap_survive_and_those_that_meet_vanish() {
    let square = vec![vec![1, 1], vec![1, 2]];
    assert_eq!(check_marbles(&square, &[(0, 1), (1, 1)], 1), 2);
    assert_eq!(check_marbles(&square, &[(0, 1), (1, 0)], 1), 0);
    assert_eq!(check_marbles(&vec![vec![4]], &[(0, 0)], 3), 1);

    let peak = vec![vec![1, 2, 1], vec![2, 9, 2], vec![1, 2, 1]];
    assert_eq!(check_marbles(&peak, &[(0, 1), (1, 0), (1, 2)], 1), 0, "three at once");
    assert_eq!(check_marbles(&peak, &[(0, 1), (1, 0), (1, 2), (2, 1), (1, 1)], 2), 1);
}

#[test]
fn marbles_match_on_generated_shapes() {
    for shape in [Shape::Terrain, Shape::Bowl, Shape::Snake, Shape::Spiral, Shape::Plateaus] {
        for count in [20, 200, 441] {
            let recipe = Recipe {
                problem: Problem::Marbles,
                marbles: Some(count),
                ..Recipe::new(shape, 21, 21)
            };
            let rows = numbers(&generate(&recipe).unwrap());
            let grid =
                rows[1..22].iter().map(|row| row.iter().map(|&h| h as i32).collect()).collect();
            let starts: Vec<_> =
                rows[22..].iter().map(|at| (at[0] as usize - 1, at[1] as usize - 1)).collect();
            check_marbles(&grid, &starts, 260);
        }
    }
}

#[test]
fn a_billion_ticks_need_no_replay() {
    let text = "2 1 1000000000\n1 1\n1 2\n2 1\n";
    let mut simulation = Simulation::new(text, &Options::default()).unwrap();
    simulation.seek(999_999_999);
    assert_eq!(simulation.balls(), [0, 0, 0, 1]);
    simulation.step();
    assert_eq!(simulation.balls(), [0, 1, 0, 0]);
    assert_eq!(solve(text, &Options::default()).unwrap(), "1\n");
}
