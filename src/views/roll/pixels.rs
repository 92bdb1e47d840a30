//! The zoomed-out picture. Its cost follows the pixels, however many cells they cover.

use serde::Deserialize;
use tsify::Tsify;

use super::basins::NO_HUE;
use super::{Pieces, SHADES};
use crate::views::scene::Scene;

/// Rows `top..bottom` and columns `left..right`.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

/// The layers that change a cell's colour.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
pub struct Layers {
    pub heights: bool,
    pub basins: bool,
    pub balls: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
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

/// What is kept between two pictures.
#[derive(Default)]
pub struct Canvas {
    /// Per pixel, an index into the palette. No tick changes it.
    ground: Vec<u16>,
    ground_of: Option<(Area, Sampling, Layers)>,
    /// The tick and the palette of `rgba`.
    inked: (u32, Vec<[u8; 4]>),
    /// Per block of the whole board, whether it holds a marble; and the tick and block size of that.
    marbles: (Vec<bool>, Option<(u32, usize)>),
    pub rgba: Vec<u8>,
}

impl Scene {
    /// Fills the canvas and returns the picture's width. The area must start on a block's corner.
    pub fn paint(
        &mut self,
        area: Area,
        sampling: Sampling,
        layers: Layers,
        palette: Palette,
    ) -> usize {
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let block = sampling.block.max(1);
        // An odd distance, so that the two samples lie on different stripes.
        let reach = if sampling.soft || block > 1 { (block / 2) | 1 } else { 0 };
        let pairs = |start: usize, end: usize, edge: usize| -> Vec<_> {
            let pair = |at: usize| {
                [at, if at + reach < edge { at + reach } else { at.saturating_sub(reach) }]
            };
            (start..end.min(edge)).step_by(block).map(pair).collect()
        };
        let (down, across) =
            (pairs(area.top, area.bottom, rows), pairs(area.left, area.right, cols));
        let mut canvas = std::mem::take(&mut self.canvas);
        if canvas.ground_of.replace((area, sampling, layers)) != Some((area, sampling, layers)) {
            self.shade_ground(&down, &across, sampling, layers, &mut canvas.ground);
        } else if canvas.inked.0 == self.moment.facts.tick && canvas.inked.1 == palette {
            self.canvas = canvas;
            return across.len();
        }
        canvas.inked = (self.moment.facts.tick, palette.into());
        self.find_marbles(block, &mut canvas.marbles);

        let colours: Vec<u64> = palette.iter().copied().map(spread).collect();
        let inks = &colours[(usize::from(NO_HUE) + 1) * SHADES..];
        canvas.rgba.resize(4 * canvas.ground.len(), 0);
        let mut pixels = canvas.rgba.as_chunks_mut().0.iter_mut().zip(&canvas.ground);
        for &[upper, lower] in &down {
            let band =
                &canvas.marbles.0.get(upper / block * cols.div_ceil(block) + area.left / block..);
            for ((at, &[left, right]), (pixel, &ground)) in
                across.iter().enumerate().zip(&mut pixels)
            {
                let ground = usize::from(ground);
                // Out of 256. One ball is faint, because at first every cell has one.
                let (ink, strength) = match self.moment.pieces {
                    _ if !layers.balls => (0, 0),
                    Pieces::Marbles(_) => {
                        (inks.len() - 1, 150 * u32::from(band.is_some_and(|it| it[at])))
                    }
                    _ => {
                        // Far out, each sample misses the cache, so one is taken, from every other stripe.
                        let other = || self.moment.count(lower * cols + right);
                        let balls = match block {
                            ..=2 => self.moment.count(upper * cols + left).max(other()),
                            _ if at % 2 == 0 => other(),
                            _ => self.moment.count(upper * cols + left),
                        };
                        (ground / SHADES, (40 * (u32::BITS - balls.leading_zeros())).min(256))
                    }
                };
                let strength = u64::from(strength);
                *pixel = gather((colours[ground] * (256 - strength) + inks[ink] * strength) >> 8);
            }
        }
        self.canvas = canvas;
        across.len()
    }

    fn shade_ground(
        &self,
        down: &[[usize; 2]],
        across: &[[usize; 2]],
        sampling: Sampling,
        layers: Layers,
        ground: &mut Vec<u16>,
    ) {
        let (rows, cols) = (self.simulation.rows(), self.simulation.cols());
        let heights = &self.simulation.puzzle.board.heights;
        // An even distance, so that a slope is taken between cells of one stripe.
        let apart = 2 * sampling.block.max(1);
        let light =
            if sampling.relief && layers.heights { self.light_per_height(apart) } else { 0.0 };
        ground.clear();
        for &[row, other] in down {
            let (upper, lower) = (row * cols, other * cols);
            let [above, below] = either_side(row, apart, rows).map(|row| row * cols);
            ground.extend(across.iter().map(|&[left, right]| {
                let shades =
                    |first| self.shade(first + left, layers) + self.shade(first + right, layers);
                let mut shade = (shades(upper) + shades(lower)) / 4;
                if light != 0.0 {
                    let [before, after] = either_side(left, apart, cols);
                    let rise = heights[below + after] as f32 - heights[above + before] as f32;
                    let lit = (rise * light).clamp(-MOST_RELIEF, MOST_RELIEF) as isize;
                    shade = shade.saturating_add_signed(lit).min(SHADES - 1);
                }
                // Hues are not mixed: small basins would run together into grey.
                (self.hue(upper + left, layers) * SHADES + shade) as u16
            }));
        }
    }

    /// Balls are only sampled, but a lone marble must show.
    fn find_marbles(
        &self,
        block: usize,
        (blocks, made_for): &mut (Vec<bool>, Option<(u32, usize)>),
    ) {
        let Pieces::Marbles(marbles) = &self.moment.pieces else { return };
        let (wanted, cols) = ((self.moment.facts.tick, block), self.simulation.cols());
        if made_for.replace(wanted) == Some(wanted) {
            return;
        }
        blocks.clear();
        let mut columns = vec![0; cols];
        // On a very wide board the product passes the 32 bits that wasm has for it.
        for band in marbles.board(wanted.0).chunks(block.saturating_mul(cols)) {
            columns.fill(0);
            for row in band.chunks(cols) {
                columns.iter_mut().zip(row).for_each(|(any, &count)| *any |= count);
            }
            blocks
                .extend(columns.chunks(block).map(|counts| counts.iter().any(|&count| count > 0)));
        }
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
#[inline(always)]
fn either_side(at: usize, apart: usize, end: usize) -> [usize; 2] {
    [at.checked_sub(apart).unwrap_or(at), if at + apart < end { at + apart } else { at }]
}

/// Sixteen bits to each part of a colour, so that all four can be added and scaled at once.
fn spread(colour: [u8; 4]) -> u64 {
    colour.iter().rev().fold(0, |parts, &part| parts << 16 | u64::from(part))
}

#[inline(always)]
fn gather(parts: u64) -> [u8; 4] {
    [parts as u8, (parts >> 16) as u8, (parts >> 32) as u8, (parts >> 48) as u8]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Recipe, Shape, puzzle};
    use crate::model::options::Problem;

    const LAYERS: Layers = Layers { heights: true, basins: true, balls: true };

    /// The red of each pixel: the shade, or up to 255 under ink.
    fn reds(recipe: Recipe, block: usize, layers: Layers) -> Vec<u8> {
        let mut palette: Vec<[u8; 4]> =
            (0..13 * SHADES).map(|at| [(at % SHADES) as u8; 4]).collect();
        palette.extend([[255; 4]; 14]);
        let area = Area { top: 0, left: 0, bottom: 999, right: 999 };
        let mut scene = Scene::new(puzzle(&recipe).unwrap().into());
        scene.paint(area, Sampling { block, soft: true, relief: false }, layers, &palette);
        scene.canvas.rgba.into_iter().step_by(4).collect()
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
