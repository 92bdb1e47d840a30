//! The flow as a map shows rivers: in each block of cells, only the busiest stream.

use std::ops::Range;

use super::pixels::Area;
use crate::engine::forest::TRAFFIC_PER_DOUBLING;
use crate::engine::simulation::Simulation;
use crate::model::limits::MAX_CELLS;

/// The busiest cell of each square this wide is kept, so that no zoom has to visit every cell again.
const TILE: usize = 8;
/// A stream must carry this much more traffic than its own block's balls, which is over twice as many.
const LEAST_INFLOW: u32 = TRAFFIC_PER_DOUBLING + 1;
/// Two streams in one block join only if their depths differ by at most this many blocks.
const JUNCTION_BLOCKS: usize = 4;
/// A rank keeps the traffic above this many bits, which hold how far downstream the cell is.
const DEPTH_BITS: u32 = MAX_CELLS.ilog2() + 1;

#[derive(Default)]
pub struct Streams {
    /// This has the busiest cell of each tile, row by row. It is empty until it is needed.
    tiles: Vec<RankedCell>,
}

/// The greatest of these is the busiest cell, and of equally busy cells the one furthest downstream.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct RankedCell {
    rank: u32,
    cell: u32,
}

impl Streams {
    /// Returns three numbers for each block of the area that has a stream: its busiest cell, the cell
    /// that its line goes to, and its traffic. `block` is a power of two.
    pub fn within(&mut self, simulation: &Simulation, area: Area, block: usize) -> Vec<u32> {
        if block >= TILE && self.tiles.is_empty() {
            self.tiles = busiest_of_tiles(simulation);
        }
        let block_traffic = TRAFFIC_PER_DOUBLING * 2 * block.ilog2();
        let block_rows = area.top / block..area.bottom.min(simulation.rows()).div_ceil(block);
        let block_cols = area.left / block..area.right.min(simulation.cols()).div_ceil(block);
        let mut lines = Vec::new();
        for row in block_rows {
            for col in block_cols.clone() {
                let from = self.busiest_in_block(simulation, block, row, col);
                let traffic = u32::from(simulation.forest.traffic[from]);
                if traffic >= block_traffic + LEAST_INFLOW {
                    let to = self.end_of_line(simulation, block, from);
                    lines.extend([from as u32, to as u32, traffic]);
                }
            }
        }
        lines
    }

    /// Follows a stream out of its block. Its line ends on the next block's own stream if it joins that.
    fn end_of_line(&self, simulation: &Simulation, block: usize, from: usize) -> usize {
        let cols = simulation.cols();
        let block_of = |cell: usize| (cell / cols / block, cell % cols / block);
        let mut to = from;
        while block_of(to) == block_of(from) && !simulation.flow.is_end(to) {
            to = simulation.next()[to] as usize;
        }
        let (row, col) = block_of(to);
        let busiest = self.busiest_in_block(simulation, block, row, col);
        let depth = &simulation.forest.depth;
        let is_same_basin = simulation.roots()[busiest] == simulation.roots()[to];
        // A corridor comes back through the block many laps later. That is no junction.
        let is_same_lap = depth[busiest].abs_diff(depth[to]) as usize <= JUNCTION_BLOCKS * block;
        if is_same_basin && is_same_lap { busiest } else { to }
    }

    fn busiest_in_block(
        &self,
        simulation: &Simulation,
        block: usize,
        row: usize,
        col: usize,
    ) -> usize {
        if block < TILE {
            return busiest_in_square(simulation, block, row, col).cell as usize;
        }
        let tiles_down = simulation.rows().div_ceil(TILE);
        let tiles_across = simulation.cols().div_ceil(TILE);
        let mut busiest = RankedCell::default();
        for tile_row in span(row, block / TILE, tiles_down) {
            for tile_col in span(col, block / TILE, tiles_across) {
                busiest = busiest.max(self.tiles[tile_row * tiles_across + tile_col]);
            }
        }
        busiest.cell as usize
    }
}

fn busiest_of_tiles(simulation: &Simulation) -> Vec<RankedCell> {
    let down = simulation.rows().div_ceil(TILE);
    let across = simulation.cols().div_ceil(TILE);
    let mut tiles = Vec::with_capacity(down * across);
    for row in 0..down {
        for col in 0..across {
            tiles.push(busiest_in_square(simulation, TILE, row, col));
        }
    }
    tiles
}

/// The board is cut into squares of this side, and `row` and `col` count those.
#[inline(always)]
fn busiest_in_square(simulation: &Simulation, side: usize, row: usize, col: usize) -> RankedCell {
    let forest = &simulation.forest;
    let mut busiest = RankedCell::default();
    for cell_row in span(row, side, simulation.rows()) {
        for cell_col in span(col, side, simulation.cols()) {
            let cell = cell_row * simulation.cols() + cell_col;
            let traffic = u32::from(forest.traffic[cell]);
            // Most cells lose on their traffic alone, which saves reading their depth.
            if traffic >= busiest.rank >> DEPTH_BITS {
                let downstream = MAX_CELLS as u32 - forest.depth[cell];
                let rank = (traffic << DEPTH_BITS) | downstream;
                busiest = busiest.max(RankedCell { rank, cell: cell as u32 });
            }
        }
    }
    busiest
}

/// Cuts `0..end` into parts of one length, and returns the part with this index.
#[inline(always)]
fn span(index: usize, length: usize, end: usize) -> Range<usize> {
    index * length..end.min((index + 1) * length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};

    #[test]
    fn lines_stay_in_their_basin_and_carry_as_many_balls_as_pass() {
        let all = Area { top: 0, left: 0, bottom: 999, right: 999 };
        use Shape::{Snake, Terrain};
        for (shape, rows, block) in
            [(Terrain, 61, 1), (Terrain, 61, 4), (Snake, 61, 8), (Terrain, 333, 16)]
        {
            let simulation = Simulation::of(puzzle(&Recipe::new(shape, rows, 70)).unwrap(), vec![]);
            let mut passing = vec![0.0_f64; rows as usize * 70];
            for start in 0..passing.len() {
                let mut cell = start;
                passing[cell] += 1.0;
                while simulation.next()[cell] as usize != cell {
                    cell = simulation.next()[cell] as usize;
                    passing[cell] += 1.0;
                }
            }
            let lines = Streams::default().within(&simulation, all, block);
            assert!(lines.len() > 60, "{shape:?}");
            for &[from, to, traffic] in lines.as_chunks().0 {
                let [from, to] = [from as usize, to as usize];
                assert_eq!(simulation.roots()[from], simulation.roots()[to]);
                let depth = &simulation.forest.depth;
                assert!(depth[from].abs_diff(depth[to]) as usize <= 8 * block, "a false shortcut");
                assert!((4.0 * passing[from].log2() - f64::from(traffic)).abs() < 1.4);
            }
        }
    }
}
