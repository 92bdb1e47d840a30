//! The zoomed-out picture. Its cost follows the pixels, however many cells they cover.

use serde::Deserialize;
use tsify::Tsify;

use super::SHADES;
use super::basins::NO_HUE;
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
    pub balls: bool,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Sampling {
    /// One pixel stands for this many cells each way.
    pub block: usize,
    /// Average two cells each way. That cancels stripes one cell wide, such as the snake's, which
    /// would otherwise beat against the screen's pixels.
    pub soft: bool,
    /// Light the slopes from the top left.
    pub relief: bool,
}

/// RGBA colours: one per [`Scene::colour`], then for each hue the ink of its balls, then the ink of
/// marbles.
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
        let inks = &colours[(usize::from(NO_HUE) + 1) * SHADES..];
        let density = self.moment.density(block);
        let heights = &self.simulation.puzzle.board.heights;
        // An even distance, so that a slope is taken between cells of one stripe.
        let apart = 2 * block;
        let light =
            if sampling.relief && layers.heights { self.light_per_height(apart) } else { 0.0 };

        rgba.clear();
        for row in (area.top..area.bottom.min(rows)).step_by(block) {
            let [upper, lower] = pair(row, rows).map(|row| row * cols);
            let bands = pair(row, rows).map(|row| &density[row / block * cols.div_ceil(block)..]);
            let [above, below] = either_side(row, apart, rows).map(|row| row * cols);
            for &([left, right], blocks) in &across {
                let cells = [upper + left, upper + right, lower + left, lower + right];
                // Hues are not mixed: small basins would run together into grey.
                let hue = self.hue(cells[0], layers);
                let shade = cells.iter().map(|&cell| self.shade(cell, layers)).sum::<usize>() / 4;
                let [before, after] = either_side(left, apart, cols);
                let rise = heights[below + after] as f32 - heights[above + before] as f32;
                let lit = (rise * light).clamp(-MOST_RELIEF, MOST_RELIEF) as isize;
                let ground =
                    colours[hue * SHADES + shade.saturating_add_signed(lit).min(SHADES - 1)];
                let balls = bands
                    .iter()
                    .fold(0, |most, band| band[blocks[0]].max(band[blocks[1]]).max(most));
                let balls = if layers.balls { balls } else { 0 };
                // Out of 256. One ball is faint, because at first every cell has one.
                let (ink, strength) = match self.reading.problem {
                    Problem::Balls => {
                        (inks[hue], (40 * (u32::BITS - balls.leading_zeros())).min(256))
                    }
                    Problem::Marbles => (inks[inks.len() - 1], 150 * balls),
                };
                let strength = u64::from(strength);
                rgba.extend(gather((ground * (256 - strength) + ink * strength) >> 8));
            }
        }
        across.len()
    }

    /// Shades of light for each unit of rise, so that a usual slope shows on any board. A rough board
    /// gets none, as there it would be only noise.
    fn light_per_height(&self, apart: usize) -> f32 {
        const SAMPLES: usize = 499;
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let heights = &self.simulation.puzzle.board.heights;
        let (mut rises, mut spread) = (0.0, 0.0);
        for cell in (0..heights.len()).step_by((heights.len() / SAMPLES) | 1) {
            let ([above, below], [before, after]) =
                (either_side(cell / cols, apart, rows), either_side(cell % cols, apart, cols));
            rises += heights[below * cols + after].abs_diff(heights[above * cols + before]) as f32;
            spread += heights[cell].abs_diff(heights[heights.len() - 1 - cell]) as f32;
        }
        let smoothness = (1.0 - 2.0 * rises / spread.max(1.0)).max(0.0);
        0.5 * MOST_RELIEF * smoothness * heights.len().min(SAMPLES) as f32 / rises.max(1.0)
    }
}

/// In shades, each way.
const MOST_RELIEF: f32 = 20.0;

/// `at` itself stands in for a side that is off the board.
fn either_side(at: usize, apart: usize, end: usize) -> [usize; 2] {
    [at.checked_sub(apart).unwrap_or(at), if at + apart < end { at + apart } else { at }]
}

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

    const LAYERS: Layers = Layers { heights: true, basins: true, balls: true };

    /// The red of each pixel: the shade, or up to 255 under ink.
    fn reds(recipe: Recipe, block: usize, layers: Layers) -> Vec<u8> {
        let mut palette: Vec<[u8; 4]> =
            (0..13 * SHADES).map(|at| [(at % SHADES) as u8; 4]).collect();
        palette.extend([[255; 4]; 14]);
        let area = Area { top: 0, left: 0, bottom: 999, right: 999 };
        let mut rgba = Vec::new();
        Scene::new(puzzle(&recipe).unwrap().into()).paint(
            area,
            Sampling { block, soft: true, relief: false },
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
