use serde::Serialize;
use tsify::Tsify;

use crate::engine::simulation::Simulation;
use crate::model::puzzle::Direction;

/// A sentence can hold this many heights.
const HEIGHTS_TOLD: usize = 7;

/// Where the ball or marble of one cell goes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Path {
    cell: u32,
    /// The root, or the cell at which the path enters its loop.
    end: u32,
    /// The other cell of that loop. A root is its own partner.
    partner: u32,
    ticks: u32,
    /// The first few heights along the way.
    heights: Vec<i32>,
    end_height: i32,
    /// The first cell, each cell where the path turns, and the last.
    corners: Vec<u32>,
    is_start: bool,
    /// Set if a marble starts here and collides by the last tick.
    vanish_tick: Option<u32>,
}

impl Path {
    /// Returns `None` if the board has no such cell.
    pub fn new(simulation: &Simulation, cell: usize) -> Option<Self> {
        let ticks = *simulation.forest.depth.get(cell)?;
        let all_heights = &simulation.puzzle.board.heights;
        let mut heights = vec![all_heights[cell]];
        let mut corners = Vec::new();
        let mut heading = None;
        let mut end = cell;
        for _ in 0..ticks {
            let next = simulation.next()[end] as usize;
            let direction = direction(end, next, simulation.cols());
            if heading != Some(direction) {
                heading = Some(direction);
                corners.push(end as u32);
            }
            if heights.len() < HEIGHTS_TOLD {
                heights.push(all_heights[next]);
            }
            end = next;
        }
        corners.push(end as u32);
        let vanish_tick = simulation.vanish_tick(cell);
        let is_start = vanish_tick > 0;
        let vanishes = is_start && vanish_tick <= simulation.last_tick();
        Some(Self {
            cell: cell as u32,
            end: end as u32,
            partner: simulation.next()[end],
            ticks,
            heights,
            end_height: all_heights[end],
            corners,
            is_start,
            vanish_tick: vanishes.then_some(vanish_tick),
        })
    }
}

fn direction(from: usize, to: usize, cols: usize) -> Direction {
    let down = (to / cols) as isize - (from / cols) as isize;
    let right = (to % cols) as isize - (from % cols) as isize;
    (down, right)
}
