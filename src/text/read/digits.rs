//! One line of plain integers. SIMD finds where the numbers end, and then converts four of them at a
//! time.

use wide::bytemuck::cast;
use wide::{i16x8, i32x8, u8x16, u16x8, u64x2};

const BLOCK: usize = 64;
/// Room to load the eight bytes before a number's end.
const LEAD: usize = 8;
/// So many values may be pushed and dropped again.
pub const OVERSHOOT: usize = 3;
/// Shorter lines are not worth copying, and longer ones not worth the memory.
const SIMD_LENGTHS: std::ops::Range<usize> = 32..1 << 20;

/// `None` if the line holds anything but spaces and 32-bit integers with no leading zero, which may
/// be the tail of `1 000`.
pub fn push_integers(line: &[u8], values: &mut Vec<i32>, scratch: &mut Vec<u8>) -> Option<()> {
    let start = values.len();
    if SIMD_LENGTHS.contains(&line.len()) && push_short_unsigned(line, values, scratch) {
        return Some(());
    }
    values.truncate(start);
    for word in line.split(|&byte| byte == b' ').filter(|word| !word.is_empty()) {
        values.push(integer(word)?);
    }
    Some(())
}

fn integer(word: &[u8]) -> Option<i32> {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    if !matches!(digits, [b'0'] | [b'1'..=b'9', ..]) || digits.len() > 10 {
        return None;
    }
    let push =
        |sum: i64, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + i64::from(digit - b'0'));
    let magnitude = digits.iter().try_fold(0, push)?;
    (if digits.len() < word.len() { -magnitude } else { magnitude }).try_into().ok()
}

/// Returns false, with some values pushed, unless all have at most eight digits and no sign.
fn push_short_unsigned(line: &[u8], values: &mut Vec<i32>, padded: &mut Vec<u8>) -> bool {
    padded.clear();
    padded.extend([b' '; LEAD]);
    padded.extend(line);
    padded.resize(LEAD + (line.len() + 1).next_multiple_of(BLOCK), b' ');

    let (mut digits_before, mut zeros_before, mut flaws) = (0, 0, 0);
    for start in (0..padded.len() - LEAD).step_by(BLOCK) {
        let Some(window) = padded[start..].first_chunk::<{ LEAD + BLOCK }>() else { break };
        let [digits, zeros, spaces] = classify(&window[LEAD..]);
        // Bit i of `back(n)` says whether the byte n before byte i is a digit.
        let back = |distance: u32| digits << distance | digits_before >> (64 - distance);
        let nine_in_a_row = (1..9).fold(digits, |run, distance| run & back(distance));
        let after_leading_zero = digits & (zeros << 1 | zeros_before >> 63) & !back(2);
        flaws |= !(digits | spaces) | nine_in_a_row | after_leading_zero;

        let mut ends = spaces & back(1);
        (digits_before, zeros_before) = (digits, zeros);
        let count = ends.count_ones() as usize;
        let length = values.len() + count;
        // What the last group adds past the last number is dropped.
        for _ in 0..count.div_ceil(4) {
            let mut word = || {
                let end = LEAD + ends.trailing_zeros() as usize % BLOCK;
                ends &= ends.wrapping_sub(1);
                window[end - 8..end].try_into().unwrap_or_default()
            };
            values.extend_from_slice(&last_numbers([word(), word(), word(), word()]));
        }
        values.truncate(length);
    }
    flaws == 0
}

/// One bit per byte: the digits, the zeros and the spaces.
#[inline(always)]
fn classify(block: &[u8]) -> [u64; 3] {
    let mut masks = [0; 3];
    for (&bytes, shift) in block.as_chunks::<16>().0.iter().zip([0, 16, 32, 48]) {
        let bytes = u8x16::from_array(bytes);
        let offsets = bytes - u8x16::splat(b'0');
        let is = |byte| bytes.simd_eq(u8x16::splat(byte));
        let kinds = [offsets.min(u8x16::splat(9)).simd_eq(offsets), is(b'0'), is(b' ')];
        for (mask, kind) in masks.iter_mut().zip(kinds) {
            *mask |= u64::from(kind.to_bitmask()) << shift;
        }
    }
    masks
}

/// The number that ends each eight bytes of digits and spaces.
#[inline(always)]
fn last_numbers(words: [[u8; 8]; 4]) -> [i32; 4] {
    let fours = |words: u8x16| {
        // All that lies before the last space is dropped.
        let spaces: u64x2 = cast(words.simd_eq(u8x16::splat(b' ')));
        let spaces = spaces | spaces >> 8_u32;
        let spaces = spaces | spaces >> 16_u32;
        let digits = cast::<_, u64x2>(words & u8x16::splat(0x0F)) & !(spaces | spaces >> 32_u32);
        // Each multiplication joins neighbours: into pairs, then fours, then all eight.
        let pairs = (cast::<_, u16x8>(digits) * u16x8::splat(10 << 8 | 1)) >> 8_u32;
        cast::<u16x8, i16x8>(pairs).dot(i16x8::from_array([100, 1, 100, 1, 100, 1, 100, 1]))
    };
    let [one, other] = cast(words);
    let fours = i16x8::from_i32x8_saturate(cast::<_, i32x8>([fours(one), fours(other)]));
    fours.dot(i16x8::from_array([10_000, 1, 10_000, 1, 10_000, 1, 10_000, 1])).to_array()
}

/// How many runs of digits there are, or a few more.
pub fn most_numbers(bytes: &[u8]) -> u64 {
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    let (mut count, mut before) = (rest.len() as u64, 0_u64);
    for block in blocks {
        let [digits, ..] = classify(block);
        count += u64::from((digits & !(digits << 1 | before >> 63)).count_ones());
        before = digits;
    }
    count
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// The scalar reference: the standard parser, and nothing that would not print back the same.
    fn plainly(line: &str) -> Option<Vec<i32>> {
        let parse = |word: &str| {
            word.parse().ok().filter(|value: &i32| value.to_string() == word || word == "-0")
        };
        line.split(' ').filter(|word| !word.is_empty()).map(parse).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn simd_takes_short_unsigned_numbers(line in " ?((0|[1-9][0-9]{0,7}) {1,3}){5,40}[1-9]?") {
            let mut values = Vec::new();
            prop_assert!(push_short_unsigned(line.as_bytes(), &mut values, &mut Vec::new()));
            prop_assert_eq!(Some(values), plainly(&line));
        }

        #[test]
        fn one_odd_word_anywhere_is_read_rightly_or_refused(
            line in "([1-9][0-9]{0,7} ){0,20}([0-9]{1,11}|-[0-9]{0,10}|[0-9]?[/:!é\t0-9][0-9]?)( [1-9]){0,20}"
        ) {
            let mut values = Vec::new();
            let read = push_integers(line.as_bytes(), &mut values, &mut Vec::new());
            prop_assert_eq!(read.map(|()| values), plainly(&line));
        }
    }
}
