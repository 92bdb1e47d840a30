//! Gives each cell a shade by its height.

pub const SHADES: usize = 64;
/// The scale is made from this many heights. It is prime, so that they do not line up with columns.
const SAMPLES: usize = 4099;
/// The range of the heights is cut into at most this many equal slices.
const SLICES: usize = SAMPLES;

/// Shades follow rank, not value, so that one outlier cannot wash out the rest of the board.
pub fn by_rank(heights: &[i32]) -> Vec<u8> {
    let levels = sampled_levels(heights);
    if levels.len() == 1 {
        return vec![SHADES as u8 / 2; heights.len()];
    }
    let scale = Scale::new(&levels);
    heights.iter().map(|&height| scale.shade_of(height)).collect()
}

/// Returns the different heights in an even sample of the board, lowest first.
fn sampled_levels(heights: &[i32]) -> Vec<i32> {
    let count = heights.len().min(SAMPLES) as u64;
    let mut levels = Vec::new();
    for sample in 0..count {
        let cell = sample * heights.len() as u64 / count;
        levels.push(heights[cell as usize]);
    }
    levels.sort_unstable();
    levels.dedup();
    levels
}

struct Scale {
    /// Each shade but the darkest starts at one of these heights.
    floors: [i32; SHADES - 1],
    lowest: i32,
    /// A slice is `1 << slice_bits` heights wide.
    slice_bits: u32,
    /// The shade at the start of each slice.
    slice_shades: Vec<u8>,
}

impl Scale {
    fn new(levels: &[i32]) -> Self {
        let last = levels.len() - 1;
        let floors = std::array::from_fn(|below| {
            let shade = below + 1;
            levels[(shade * last).div_ceil(SHADES - 1)]
        });
        let lowest = levels[0];
        let narrowest_slice = levels[last].abs_diff(lowest) / SLICES as u32 + 1;
        let slice_bits = narrowest_slice.ilog2() + 1;
        let mut scale = Self { floors, lowest, slice_bits, slice_shades: Vec::new() };
        for slice in 0..=SLICES as i64 {
            let start = i64::from(lowest) + (slice << slice_bits);
            let shade = scale.search(i32::try_from(start).unwrap_or(i32::MAX));
            scale.slice_shades.push(shade);
        }
        scale
    }

    /// A search for each of millions of cells is slow, but most slices lie within one shade.
    #[inline(always)]
    fn shade_of(&self, height: i32) -> u8 {
        let above_lowest = height.max(self.lowest).abs_diff(self.lowest);
        let slice = (above_lowest >> self.slice_bits) as usize;
        match self.slice_shades.get(slice..slice + 2) {
            Some(&[at_start, at_end]) if at_start == at_end => at_start,
            _ => self.search(height),
        }
    }

    fn search(&self, height: i32) -> u8 {
        self.floors.partition_point(|&floor| floor <= height) as u8
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_outlier_leaves_the_other_heights_apart() {
        assert_eq!(super::by_rank(&[3, i32::MAX, 1, 2]), [42, 63, 0, 21]);
    }
}
