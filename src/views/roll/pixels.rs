//! The zoomed-out picture. Its cost follows the pixels, however many cells they cover.

use serde::Deserialize;
use tsify::Tsify;

use crate::model::options::Problem;
use crate::views::scene::Scene;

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
    /// Fills `rgba` and returns the picture's width. The area must start on a block's corner.
    pub fn paint(
        &mut self,
        area: Area,
        sampling: Sampling,
        layers: Layers,
        palette: Palette,
        rgba: &mut Vec<u8>,
    ) -> usize {
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let block = sampling.block.max(1);
        self.moment.coarsen(cols, block);
        // An odd distance, so that the two samples lie on different stripes.
        let reach = if sampling.soft { (block / 2) | 1 } else { 0 };
        let pair = |at: usize, end: usize| {
            [at, if at + reach < end { at + reach } else { at.saturating_sub(reach) }]
        };
        let across = (area.left..area.right.min(cols)).step_by(block);
        let across: Vec<_> =
            across.map(|col| (pair(col, cols), pair(col, cols).map(|col| col / block))).collect();
        let colours: Vec<u64> = palette.iter().copied().map(spread).collect();
        let (ink, density) = (colours[colours.len() - 1], self.moment.density(block));
        // Zoomed further out, most pixels would hold a root, and their marks would bury the board.
        let marks_roots = layers.roots && block == 1 && !sampling.soft;

        rgba.clear();
        for row in (area.top..area.bottom.min(rows)).step_by(block) {
            let [upper, lower] = pair(row, rows).map(|row| row * cols);
            let bands = pair(row, rows).map(|row| &density[row / block * cols.div_ceil(block)..]);
            for &([left, right], blocks) in &across {
                let cells = [upper + left, upper + right, lower + left, lower + right];
                let sum: u64 = cells.iter().map(|&cell| colours[self.colour(cell, layers)]).sum();
                let balls = bands
                    .iter()
                    .fold(0, |most, band| band[blocks[0]].max(band[blocks[1]]).max(most));
                let is_root = marks_roots && self.simulation.roots()[cells[0]] as usize == cells[0];
                let strength = self.ink_strength(if layers.balls { balls } else { 0 }, is_root);
                rgba.extend(gather(
                    ((sum >> 2 & LOW_BYTES) * (256 - strength) + ink * strength) >> 8,
                ));
            }
        }
        across.len()
    }

    /// Out of 256. One ball is faint, because at first every cell has one.
    fn ink_strength(&self, balls: u32, is_root: bool) -> u64 {
        let strength = match self.reading.problem {
            Problem::Balls => (26 * (u32::BITS - balls.leading_zeros())).min(235),
            Problem::Marbles => 150 * balls,
        };
        strength.max(70 * u32::from(is_root)).into()
    }
}

const LOW_BYTES: u64 = 0x00FF_00FF_00FF_00FF;

/// Sixteen bits to each part of a colour, so that all four can be added and scaled at once.
fn spread(colour: [u8; 4]) -> u64 {
    colour.iter().rev().fold(0, |parts, &part| parts << 16 | u64::from(part))
}

fn gather(parts: u64) -> [u8; 4] {
    [0, 16, 32, 48].map(|shift| (parts >> shift) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::views::roll::SHADES;

    const LAYERS: Layers = Layers { heights: true, basins: true, roots: true, balls: true };

    /// The red of each pixel: the shade, or up to 255 under ink.
    fn reds(recipe: Recipe, block: usize, layers: Layers) -> Vec<u8> {
        let mut palette: Vec<[u8; 4]> =
            (0..13 * SHADES).map(|at| [(at % SHADES) as u8; 4]).collect();
        palette.push([255; 4]);
        let area = Area { top: 0, left: 0, bottom: 999, right: 999 };
        let mut rgba = Vec::new();
        Scene::new(puzzle(&recipe).unwrap().into()).paint(
            area,
            Sampling { block, soft: true },
            layers,
            &palette,
            &mut rgba,
        );
        rgba.into_iter().step_by(4).collect()
    }

    #[test]
    fn the_snake_has_no_stripes_at_any_block_size() {
        for block in [1, 2, 4, 8] {
            let reds =
                reds(Recipe::new(Shape::Snake, 201, 200), block, Layers { balls: false, ..LAYERS });
            let width = 200 / block;
            let steps = reds.iter().zip(&reds[width..]).skip(width / 2).step_by(width);
            assert!(steps.map(|(above, below)| above.abs_diff(*below)).max() <= Some(3), "{block}");
        }
    }

    #[test]
    fn one_marble_shows_however_far_out() {
        for seed in 0..20 {
            let recipe = Recipe {
                problem: Problem::Marbles,
                marbles: Some(1),
                seed,
                ..Recipe::new(Shape::Random, 99, 99)
            };
            assert!(reds(recipe, 16, LAYERS).iter().any(|&red| red > 128));
        }
    }
}
