pub const SHADES: usize = 64;
/// A prime, so that samples do not line up with a board's columns.
const SAMPLES: usize = 4099;

/// Shades follow rank, not value, so that one outlier cannot wash out the rest of the board.
pub fn by_rank(heights: &[i32]) -> Vec<u8> {
    heights.iter().map(scale_for(heights)).collect()
}

fn scale_for(heights: &[i32]) -> impl Fn(&i32) -> u8 + use<> {
    let count = heights.len().min(SAMPLES);
    let pick =
        |sample: usize| heights[(sample as u64 * heights.len() as u64 / count as u64) as usize];
    let mut levels: Vec<i32> = (0..count).map(pick).collect();
    levels.sort_unstable();
    levels.dedup();
    let floors: [i32; SHADES - 1] = std::array::from_fn(|below| {
        levels[((below + 1) * (levels.len() - 1)).div_ceil(SHADES - 1)]
    });
    let is_flat = levels.len() == 1;
    let shade_of = move |height: i32| {
        (if is_flat { SHADES / 2 } else { floors.partition_point(|&floor| floor <= height) }) as u8
    };

    // A search for each of millions of cells is slow. Most slices of the range lie within one shade.
    let low = levels[0];
    let shift = (levels[levels.len() - 1].abs_diff(low) / SAMPLES as u32 + 1).ilog2() + 1;
    let slice_start = |slice: usize| {
        low.saturating_add_unsigned(((slice as u64) << shift).min(u32::MAX.into()) as u32)
    };
    let at_slice: Vec<u8> = (0..=SAMPLES).map(|slice| shade_of(slice_start(slice))).collect();
    move |&height: &i32| {
        let slice = (height.max(low).abs_diff(low) >> shift) as usize;
        match at_slice.get(slice..slice + 2) {
            Some(&[shade, next]) if shade == next => shade,
            _ => shade_of(height),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_outlier_leaves_the_other_heights_apart() {
        assert_eq!(super::by_rank(&[3, i32::MAX, 1, 2]), [42, 63, 0, 21]);
    }
}
