//! All that the page needs to know before it has a board. It keeps no second copy of any of it.

use serde::Serialize;
use tsify::Tsify;

use super::compare::SLOW_WORK;
use super::explain::GHOST_STEPS;
use super::roll::SHADES;
use crate::generate::{Recipe, Shape};
use crate::model::limits::{MAX_BYTES, MOST_OUTPUT, STACK_LIMITS};
use crate::model::options::{Problem, Toward};
use crate::model::puzzle::Rules;
use crate::trace::run::Counter;
use crate::trace::strategies::Strategy;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    /// The first is the one that the page opens on.
    problems: Vec<ProblemEntry>,
    judge_rules: RuleChoice,
    /// A user may pick from these values.
    #[tsify(type = "(4 | 8)[]")]
    neighbours: [u8; 2],
    toward: [Toward; 2],
    most_bytes: usize,
    most_output: usize,
    slow_work: u64,
    stack_limits: Vec<(&'static str, u32)>,
    ghost_steps: usize,
    shades: usize,
}

#[derive(Serialize, Tsify)]
pub struct RuleChoice {
    #[tsify(type = "4 | 8")]
    neighbours: usize,
    toward: Toward,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemEntry {
    id: Problem,
    has: Traits,
    shapes: Vec<Shape>,
    /// The judge's largest board, in the shape that troubles most programs.
    hardest: Recipe,
    strategies: Vec<&'static str>,
    first_strategy: &'static str,
    counters: Vec<Counter>,
    /// Compare's chart counts the work at these sides.
    chart_sides: Vec<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    /// The user may change the neighbours and the direction.
    choice_of_rules: bool,
    /// The input says where the pieces start and for how many ticks they move.
    starts_and_ticks: bool,
    square_board: bool,
    /// The board's shape decides how much work a strategy does.
    hard_shapes: bool,
    /// Pieces that meet pile up. Otherwise they vanish.
    piles: bool,
    /// The answer has a value for each cell. Otherwise it is one number, which may be right by chance.
    answer_per_cell: bool,
}

impl Catalogue {
    pub fn new() -> Self {
        Self {
            problems: [Problem::Balls, Problem::Marbles].map(ProblemEntry::new).into(),
            judge_rules: RuleChoice {
                neighbours: Rules::JUDGE_BALLS.directions().len(),
                toward: Toward::default(),
            },
            neighbours: [8, 4],
            toward: [Toward::Lowest, Toward::Highest],
            most_bytes: MAX_BYTES,
            most_output: MOST_OUTPUT,
            slow_work: SLOW_WORK,
            stack_limits: STACK_LIMITS.into(),
            ghost_steps: GHOST_STEPS,
            shades: SHADES,
        }
    }
}

impl ProblemEntry {
    fn new(id: Problem) -> Self {
        use Counter::*;
        let shapes = Shape::all_for(id).into();
        let strategies = Strategy::all_for(id).map(|strategy| strategy.id).collect();
        match id {
            Problem::Balls => Self {
                id,
                has: Traits {
                    choice_of_rules: true,
                    starts_and_ticks: false,
                    square_board: false,
                    hard_shapes: true,
                    piles: true,
                    answer_per_cell: true,
                },
                shapes,
                hardest: Recipe::largest(id, Shape::Snake),
                strategies,
                first_strategy: "compress",
                counters: vec![Comparisons, LinksFollowed, LinksRewritten, Deepest],
                chart_sides: vec![4, 8, 16, 32, 64, 128, 250, 500],
            },
            Problem::Marbles => Self {
                id,
                has: Traits {
                    choice_of_rules: false,
                    starts_and_ticks: true,
                    square_board: true,
                    hard_shapes: false,
                    piles: false,
                    answer_per_cell: false,
                },
                shapes,
                hardest: Recipe::largest(id, Shape::Plateaus),
                strategies,
                first_strategy: "two-boards",
                counters: vec![Comparisons],
                chart_sides: vec![4, 8, 16, 32, 64, 128],
            },
        }
    }
}
