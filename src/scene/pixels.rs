//! The zoomed-out picture. Its cost follows the pixels, however many cells they cover.

use serde::Deserialize;
use tsify::Tsify;

use super::Scene;
use crate::options::Problem;

/// Rows `top..bottom` and columns `left..right`.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

/// The layers that change a cell's colour.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Layers {
    pub heights: bool,
    pub basins: bool,
    pub roots: bool,
    pub balls: bool,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Sampling {
    /// One pixel stands for this many cells each way.
    pub block: usize,
    /// Average two cells each way. That cancels stripes one cell wide, such as the snake's, which
    /// would otherwise beat against the screen's pixels.
    pub soft: bool,
}

/// RGBA colours, one per [`Scene::colour`], and then the ink of balls and roots.
pub type Palette<'a> = &'a [[u8; 4]];

impl Scene {
    /// Fills `rgba` and returns the picture's width.
    pub fn paint(
        &self,
        area: Area,
        sampling: Sampling,
        layers: Layers,
        palette: Palette,
        rgba: &mut Vec<u8>,
    ) -> usize {
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let block = sampling.block.max(1);
        // An odd distance, so that the two samples lie on different stripes.
        let reach = if sampling.soft { (block / 2) | 1 } else { 0 };
        let pair = |at: usize, end: usize| {
            [at, if at + reach < end { at + reach } else { at.saturating_sub(reach) }]
        };
        let across: Vec<_> =
            (area.left..area.right.min(cols)).step_by(block).map(|col| pair(col, cols)).collect();
        let ink = palette[palette.len() - 1];
        rgba.clear();
        for row in (area.top..area.bottom.min(rows)).step_by(block) {
            let [upper, lower] = pair(row, rows).map(|row| row * cols);
            for &[left, right] in &across {
                let (mut ground, mut strongest) = ([0_u32; 4], 0);
                for cell in [upper + left, upper + right, lower + left, lower + right] {
                    let colour = palette[self.colour(cell, layers)];
                    ground = std::array::from_fn(|part| ground[part] + u32::from(colour[part]));
                    // Not an average: a lone ball must not fade as the board grows.
                    strongest = strongest.max(self.ink_strength(cell, layers));
                }
                let mix = |part: usize| {
                    ground[part] * (256 - strongest) + 4 * u32::from(ink[part]) * strongest
                };
                rgba.extend([0, 1, 2, 3].map(|part| (mix(part) / 1024) as u8));
            }
        }
        across.len()
    }

    /// Out of 256. One ball is faint, because at first every cell has one.
    fn ink_strength(&self, cell: usize, layers: Layers) -> u32 {
        let balls = match self.moment.balls[cell] {
            count if count == 0 || !layers.balls => 0,
            _ if self.reading.problem == Problem::Marbles => 150,
            count => (26 + 26 * count.ilog2()).min(235),
        };
        let root =
            if layers.roots && self.simulation.roots()[cell] == cell as u32 { 70 } else { 0 };
        balls.max(root)
    }
}
