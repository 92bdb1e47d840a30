//! Shades the zoomed-out board itself, without its balls or marbles.

use super::SHADES;
use super::pixels::{Layers, Samples, Sampling};
use crate::views::scene::Scene;

/// A slope is at most this many shades lighter or darker.
const MOST_RELIEF: f32 = 20.0;
/// A slope of the board's usual steepness gets this many shades.
const USUAL_RELIEF: f32 = MOST_RELIEF / 2.0;
/// The usual steepness is measured on about this many cells.
const SLOPE_SAMPLES: usize = 499;

/// Fills `ground` with an index into the palette for each pixel.
pub fn shade(
    scene: &Scene,
    samples: &Samples,
    sampling: Sampling,
    layers: Layers,
    ground: &mut Vec<u16>,
) {
    let rows = scene.simulation.rows();
    let cols = scene.simulation.cols();
    let heights = &scene.simulation.puzzle.board.heights;
    // The distance is even, so that a slope is taken between cells of one stripe.
    let apart = 2 * samples.block;
    let has_relief = sampling.relief && layers.heights;
    let light = if has_relief { light_per_height(scene, apart) } else { 0.0 };
    ground.clear();
    for &[upper_row, lower_row] in &samples.down {
        let upper = upper_row * cols;
        let lower = lower_row * cols;
        let [above, below] = either_side(upper_row, apart, rows).map(|row| row * cols);
        ground.extend(samples.across.iter().map(|&[left, right]| {
            let sum = scene.shade(upper + left, layers)
                + scene.shade(upper + right, layers)
                + scene.shade(lower + left, layers)
                + scene.shade(lower + right, layers);
            let mut shade = sum / 4;
            if light != 0.0 {
                let [before, after] = either_side(left, apart, cols);
                let rise = heights[below + after] as f32 - heights[above + before] as f32;
                let relief = (rise * light).clamp(-MOST_RELIEF, MOST_RELIEF) as isize;
                shade = shade.saturating_add_signed(relief).min(SHADES - 1);
            }
            // Hues are not mixed, or small basins would run together into grey.
            (scene.hue(upper + left, layers) * SHADES + shade) as u16
        }));
    }
}

/// Returns the shades of light for each unit of rise, such that a usual slope shows on any board.
fn light_per_height(scene: &Scene, apart: usize) -> f32 {
    let rows = scene.simulation.rows();
    let cols = scene.simulation.cols();
    let heights = &scene.simulation.puzzle.board.heights;
    let mut near_differences = 0.0_f32;
    let mut far_differences = 0.0_f32;
    let odd_stride = (heights.len() / SLOPE_SAMPLES) | 1;
    for cell in (0..heights.len()).step_by(odd_stride) {
        let [above, below] = either_side(cell / cols, apart, rows);
        let [before, after] = either_side(cell % cols, apart, cols);
        let opposite = heights.len() - 1 - cell;
        near_differences +=
            heights[below * cols + after].abs_diff(heights[above * cols + before]) as f32;
        far_differences += heights[cell].abs_diff(heights[opposite]) as f32;
    }
    // Where near cells differ half as much as far ones, relief would be only noise, so there is none.
    let smoothness = (1.0 - 2.0 * near_differences / far_differences.max(1.0)).max(0.0);
    let sample_count = heights.len().min(SLOPE_SAMPLES) as f32;
    USUAL_RELIEF * smoothness * sample_count / near_differences.max(1.0)
}

/// `middle` itself stands in for a side that is off the board.
#[inline(always)]
fn either_side(middle: usize, apart: usize, end: usize) -> [usize; 2] {
    let before = middle.checked_sub(apart).unwrap_or(middle);
    let after = if middle + apart < end { middle + apart } else { middle };
    [before, after]
}
