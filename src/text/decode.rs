//! Bytes to text. It is called once, where bytes enter: a file, a process's streams, or JavaScript.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow on what is not ASCII, and needs far less of it than this.
const SAMPLE_BYTES: usize = 1 << 14;
/// Most of our users' older files come from Korean Windows.
const LIKELIEST_COUNTRY: &[u8] = b"kr";

/// Never fails: what is no text comes out with control characters, and is refused later.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let ascii_length = Encoding::ascii_valid_up_to(bytes);
    // The detector also weighs the characters just before the first that is not ASCII.
    let start = ascii_length.saturating_sub(SAMPLE_BYTES);
    let end = bytes.len().min(ascii_length + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(Some(LIKELIEST_COUNTRY), Utf8Detection::Allow).decode(bytes).0
}
