use serde::Serialize;
use tsify::Tsify;

use crate::engine::simulation::Simulation;

/// As many heights as a sentence can hold.
const OPENING: usize = 7;

/// Where the ball or marble of one cell goes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Path {
    cell: u32,
    /// The root, or the cell at which the path enters its loop.
    end: u32,
    /// The other cell of that loop; a root's is itself.
    partner: u32,
    ticks: u32,
    /// The first few heights along the way.
    heights: Vec<i32>,
    end_height: i32,
    /// The first cell, each cell where the path turns, and the last.
    corners: Vec<u32>,
    is_start: bool,
    /// If a marble starts here and collides within the run.
    vanish_tick: Option<u32>,
}

impl Path {
    pub fn new(simulation: &Simulation, cell: usize) -> Option<Self> {
        let (heights, next) = (&simulation.puzzle.board.heights, simulation.next());
        let ticks = *simulation.forest.depth.get(cell)?;
        let walk = || std::iter::successors(Some(cell), |&at| Some(next[at] as usize));
        let cols = simulation.cols();
        let (mut corners, mut heading, mut end) = (Vec::new(), None, cell);
        for at in walk().skip(1).take(ticks as usize) {
            let direction = ((at / cols).cmp(&(end / cols)), (at % cols).cmp(&(end % cols)));
            if heading.replace(direction) != Some(direction) {
                corners.push(end as u32);
            }
            end = at;
        }
        corners.push(end as u32);
        let vanish = simulation.vanish_tick(cell);
        Some(Self {
            cell: cell as u32,
            end: end as u32,
            partner: next[end],
            ticks,
            heights: walk().take(OPENING.min(ticks as usize + 1)).map(|at| heights[at]).collect(),
            end_height: heights[end],
            corners,
            is_start: vanish > 0,
            vanish_tick: (1..=simulation.last_tick()).contains(&vanish).then_some(vanish),
        })
    }
}
