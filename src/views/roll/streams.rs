//! The flow as a map shows rivers: in each block of cells, only the busiest stream.

use super::pixels::Area;
use crate::engine::simulation::Simulation;

/// Blocks this wide are kept, so that no zoom has to visit every cell again.
const TILE: usize = 8;

/// A rank, and its cell.
type Busiest = (u32, u32);

#[derive(Default)]
pub struct Streams {
    /// Row by row. Empty until it is needed.
    tiles: Vec<Busiest>,
}

impl Streams {
    /// For each block of the area that a stream leaves or ends in: its busiest cell, the cell that the
    /// line goes to, and its traffic. `block` is a power of two.
    pub fn within(&mut self, simulation: &Simulation, area: Area, block: usize) -> Vec<u32> {
        let (rows, cols) = (simulation.rows(), simulation.cols());
        let (next, traffic) = (simulation.next(), &simulation.forest.traffic);
        let depth = &simulation.forest.depth;
        if block >= TILE && self.tiles.is_empty() {
            self.tiles = tiles(simulation);
        }
        let across = cols.div_ceil(block);
        let unit = if block >= TILE { TILE } else { 1 };
        let (span, units_down, units_across) =
            (block / unit, rows.div_ceil(unit), cols.div_ceil(unit));
        let busiest = |index: usize| {
            let (top, left) = (index / across * span, index % across * span);
            let mut best = (0, 0);
            for row in top..units_down.min(top + span) {
                for at in (left..units_across.min(left + span)).map(|col| row * units_across + col)
                {
                    best =
                        best.max(if unit == 1 { ranked(simulation, at) } else { self.tiles[at] });
                }
            }
            best.1 as usize
        };
        let block_of = |cell: usize| cell / cols / block * across + cell % cols / block;
        // A stream that carries less than its own block's balls is no stream at this scale.
        let least = 8 * block.ilog2() + 5;
        let mut lines = Vec::new();
        for row in area.top / block..area.bottom.min(rows).div_ceil(block) {
            for col in area.left / block..area.right.min(cols).div_ceil(block) {
                let from = busiest(row * across + col);
                if u32::from(traffic[from]) < least {
                    continue;
                }
                let mut to = from;
                while block_of(to) == block_of(from) && !simulation.flow.is_end(to) {
                    to = next[to] as usize;
                }
                let joined = busiest(block_of(to));
                // A corridor comes back through the block many laps later. That is no junction.
                let joins = simulation.roots()[joined] == simulation.roots()[to]
                    && depth[joined].abs_diff(depth[to]) as usize <= 4 * block;
                let to = if joins { joined } else { to };
                lines.extend([from as u32, to as u32, traffic[from].into()]);
            }
        }
        lines
    }
}

/// Of equally busy cells, the one furthest downstream.
#[inline(always)]
fn ranked(simulation: &Simulation, cell: usize) -> Busiest {
    let forest = &simulation.forest;
    (u32::from(forest.traffic[cell]) << 25 | ((1 << 24) - forest.depth[cell]), cell as u32)
}

fn tiles(simulation: &Simulation) -> Vec<Busiest> {
    let (down, across) = (simulation.rows().div_ceil(TILE), simulation.cols().div_ceil(TILE));
    (0..down * across)
        .map(|tile| busiest_in_tile(simulation, tile / across, tile % across))
        .collect()
}

fn busiest_in_tile(simulation: &Simulation, row: usize, col: usize) -> Busiest {
    let (rows, cols) = (simulation.rows(), simulation.cols());
    let mut best = (0, 0);
    for first in (row * TILE..rows.min((row + 1) * TILE)).map(|row| row * cols) {
        for cell in first + col * TILE..first + cols.min((col + 1) * TILE) {
            // Most cells lose on their traffic alone.
            if u32::from(simulation.forest.traffic[cell]) >= best.0 >> 25 {
                best = best.max(ranked(simulation, cell));
            }
        }
    }
    best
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
