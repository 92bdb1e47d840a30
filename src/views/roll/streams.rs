//! The flow as a map shows rivers: in each block of cells, only the busiest stream.

use super::pixels::Area;
use crate::engine::simulation::Simulation;

#[derive(Default)]
pub struct Streams {
    block: usize,
    /// Per block, row by row, its busiest cell.
    busiest: Vec<u32>,
}

impl Streams {
    /// For each block of the area that a stream leaves or ends in: its busiest cell, the cell that the
    /// line goes to, and its traffic. `block` is a power of two.
    pub fn within(&mut self, simulation: &Simulation, area: Area, block: usize) -> Vec<u32> {
        let (rows, cols) = (simulation.rows(), simulation.cols());
        let (next, traffic) = (simulation.next(), &simulation.forest.traffic);
        let depth = &simulation.forest.depth;
        if self.block != block {
            *self = Self { block, busiest: busiest(simulation, block) };
        }
        let across = cols.div_ceil(block);
        let block_of = |cell: usize| cell / cols / block * across + cell % cols / block;
        // A stream that carries less than its own block's balls is no stream at this scale.
        let least = 8 * block.ilog2() + 5;
        let mut lines = Vec::new();
        for row in area.top / block..area.bottom.min(rows).div_ceil(block) {
            for col in area.left / block..area.right.min(cols).div_ceil(block) {
                let from = self.busiest[row * across + col] as usize;
                if u32::from(traffic[from]) < least {
                    continue;
                }
                let mut to = from;
                while block_of(to) == block_of(from) && !simulation.flow.is_end(to) {
                    to = next[to] as usize;
                }
                let joined = self.busiest[block_of(to)] as usize;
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
fn busiest(simulation: &Simulation, block: usize) -> Vec<u32> {
    let (cols, forest) = (simulation.cols(), &simulation.forest);
    let across = cols.div_ceil(block);
    let mut best = vec![(0, 0); simulation.rows().div_ceil(block) * across];
    for (cell, row) in (0..forest.depth.len()).step_by(cols).zip(0..) {
        let band = &mut best[row / block * across..];
        for (col, cell) in (cell..cell + cols).enumerate() {
            let rank = u32::from(forest.traffic[cell]) << 25 | ((1 << 24) - forest.depth[cell]);
            let held = &mut band[col >> block.ilog2()];
            *held = (rank, cell as u32).max(*held);
        }
    }
    best.into_iter().map(|(_, cell)| cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};

    #[test]
    fn lines_stay_in_their_basin_and_carry_as_many_balls_as_pass() {
        let all = Area { top: 0, left: 0, bottom: 999, right: 999 };
        for (shape, block) in [(Shape::Terrain, 1), (Shape::Terrain, 4), (Shape::Snake, 8)] {
            let simulation = Simulation::of(puzzle(&Recipe::new(shape, 61, 70)).unwrap(), vec![]);
            let mut passing = vec![0.0_f64; 61 * 70];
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
