//! The zoomed-out picture. Its cost follows the pixels, however many cells they cover.

use serde::Deserialize;
use tsify::Tsify;

use super::hues::NO_HUE;
use super::{Pieces, SHADES, ground};
use crate::engine::marbles::Marbles;
use crate::views::scene::Scene;

/// An ink's strength is out of this.
const OPAQUE: u32 = 256;
const MARBLE_STRENGTH: u32 = 150;
/// A pile's ink gains this with each doubling. One ball is faint, because at first every cell has one.
const STRENGTH_PER_DOUBLING: u32 = 40;
/// With larger blocks each sample misses the cache, so a pixel takes only one sample of the balls.
const LARGEST_BLOCK_SAMPLED_TWICE: usize = 2;
/// The palette's inks come after the shades of every hue and of the neutral colour.
const FIRST_INK: usize = (NO_HUE as usize + 1) * SHADES;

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

/// The picture, and what is kept of it for the next one.
#[derive(Default)]
pub struct Canvas {
    pub rgba: Vec<u8>,
    /// `rgba` shows this tick, in the colours of `palette`.
    tick: u32,
    palette: Vec<[u8; 4]>,
    /// Each pixel has an index into the palette, which no tick changes.
    ground: Vec<u16>,
    ground_made_for: Option<(Area, Sampling, Layers)>,
    marble_blocks: MarbleBlocks,
}

/// The two rows and the two columns at which each pixel samples the board.
pub struct Samples {
    pub block: usize,
    pub down: Vec<[usize; 2]>,
    pub across: Vec<[usize; 2]>,
}

/// Balls are only sampled, but a lone marble must show. So every block is searched for marbles.
#[derive(Default)]
struct MarbleBlocks {
    /// This covers the whole board, row by row.
    has_marble: Vec<bool>,
    /// The tick and the size of the blocks.
    made_for: Option<(u32, usize)>,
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
        let samples = Samples::new(self, area, sampling);
        let tick = self.moment.facts.tick;
        // The canvas is taken out, so that the rest of the scene can be read while it changes.
        let mut canvas = std::mem::take(&mut self.canvas);
        let is_new_ground = canvas.ground_made_for != Some((area, sampling, layers));
        if is_new_ground {
            ground::shade(self, &samples, sampling, layers, &mut canvas.ground);
            canvas.ground_made_for = Some((area, sampling, layers));
        }
        if is_new_ground || canvas.tick != tick || canvas.palette != palette {
            canvas.tick = tick;
            canvas.palette = palette.into();
            canvas.ink(self, &samples, layers);
        }
        self.canvas = canvas;
        samples.across.len()
    }
}

impl Canvas {
    /// Colours the ground, and lays the balls or marbles over it.
    fn ink(&mut self, scene: &Scene, samples: &Samples, layers: Layers) {
        self.rgba.resize(4 * self.ground.len(), 0);
        if self.ground.is_empty() {
            return;
        }
        let colours: Vec<WideColour> = self.palette.iter().copied().map(WideColour::new).collect();
        let inks = &colours[FIRST_INK..];
        let width = samples.across.len();
        let (pixels, _) = self.rgba.as_chunks_mut::<4>();
        let rows = pixels.chunks_mut(width).zip(self.ground.chunks(width));
        for ((pixels, grounds), &sampled_rows) in rows.zip(&samples.down) {
            let row = pixels.iter_mut().zip(grounds.iter().map(|&ground| usize::from(ground)));
            if !layers.balls {
                for (pixel, ground) in row {
                    *pixel = self.palette[ground];
                }
            } else if let Pieces::Marbles(marbles) = &scene.moment.pieces {
                let marble_ink = inks[inks.len() - 1];
                let cols = scene.simulation.cols();
                let blocks = self.marble_blocks.of(marbles, self.tick, samples.block, cols);
                let has_marble = &blocks[samples.first_block(sampled_rows[0], cols)..];
                for ((pixel, ground), &has_marble) in row.zip(has_marble) {
                    let strength = MARBLE_STRENGTH * u32::from(has_marble);
                    *pixel = colours[ground].under(marble_ink, strength);
                }
            } else {
                for (x, (pixel, ground)) in row.enumerate() {
                    let balls = samples.count_balls(scene, sampled_rows, x);
                    let doublings = u32::BITS - balls.leading_zeros();
                    let strength = (STRENGTH_PER_DOUBLING * doublings).min(OPAQUE);
                    *pixel = colours[ground].under(inks[ground / SHADES], strength);
                }
            }
        }
    }
}

impl Samples {
    fn new(scene: &Scene, area: Area, sampling: Sampling) -> Self {
        let block = sampling.block.max(1);
        // The distance is odd, so that the two samples lie on different stripes.
        let apart = if sampling.soft || block > 1 { (block / 2) | 1 } else { 0 };
        let pairs = |start: usize, end: usize, edge: usize| {
            let mut pairs = Vec::new();
            for first in (start..end.min(edge)).step_by(block) {
                let second =
                    if first + apart < edge { first + apart } else { first.saturating_sub(apart) };
                pairs.push([first, second]);
            }
            pairs
        };
        Self {
            block,
            down: pairs(area.top, area.bottom, scene.simulation.rows()),
            across: pairs(area.left, area.right, scene.simulation.cols()),
        }
    }

    /// Returns the number of the first block in view, among those that this row goes through.
    fn first_block(&self, row: usize, cols: usize) -> usize {
        let [left, _] = self.across[0];
        row / self.block * cols.div_ceil(self.block) + left / self.block
    }

    #[inline(always)]
    fn count_balls(&self, scene: &Scene, [upper, lower]: [usize; 2], x: usize) -> u32 {
        let cols = scene.simulation.cols();
        let [left, right] = self.across[x];
        let first = upper * cols + left;
        let second = lower * cols + right;
        if self.block <= LARGEST_BLOCK_SAMPLED_TWICE {
            return scene.moment.count(first).max(scene.moment.count(second));
        }
        // The pixels take turns, so that both stripes are seen.
        scene.moment.count(if x.is_multiple_of(2) { second } else { first })
    }
}

impl MarbleBlocks {
    /// Tells of each block whether it holds a marble.
    fn of(&mut self, marbles: &Marbles, tick: u32, block: usize, cols: usize) -> &[bool] {
        if self.made_for != Some((tick, block)) {
            self.made_for = Some((tick, block));
            self.search(marbles.board(tick), block, cols);
        }
        &self.has_marble
    }

    fn search(&mut self, board: &[u8], block: usize, cols: usize) {
        self.has_marble.clear();
        let mut in_column = vec![0; cols];
        // On a very wide board the product passes the 32 bits that wasm has for it.
        for band in board.chunks(block.saturating_mul(cols)) {
            in_column.fill(0);
            for row in band.chunks(cols) {
                for (any, &count) in in_column.iter_mut().zip(row) {
                    *any |= count;
                }
            }
            self.has_marble
                .extend(in_column.chunks(block).map(|columns| columns.iter().any(|&any| any > 0)));
        }
    }
}

/// A colour with sixteen bits to each part, so that all four can be scaled and added at once.
#[derive(Clone, Copy)]
struct WideColour(u64);

impl WideColour {
    fn new(colour: [u8; 4]) -> Self {
        let [red, green, blue, alpha] = colour.map(u64::from);
        Self(red | (green << 16) | (blue << 32) | (alpha << 48))
    }

    #[inline(always)]
    fn under(self, ink: Self, strength: u32) -> [u8; 4] {
        let mixed = self.0 * u64::from(OPAQUE - strength) + ink.0 * u64::from(strength);
        // Taking the high byte of each part divides it by `OPAQUE`.
        let [_, red, _, green, _, blue, _, alpha] = mixed.to_le_bytes();
        [red, green, blue, alpha]
    }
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
