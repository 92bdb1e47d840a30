//! Bytes to text, in the encodings that editors and Windows shells write.

use std::borrow::Cow;

#[cfg(target_arch = "wasm32")]
use crate::wasm::decode_korean;

/// Never fails: what is no text comes out with control characters, and is refused later.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (little, big) = (u16::from_le_bytes, u16::from_be_bytes);
    match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes).into(),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes).into(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, little).into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, big).into(),
        // With no byte order mark, UTF-16 still shows in the zero half of each ASCII character.
        [1..=0x7F, 0, _, 0, ..] => utf16(bytes, little).into(),
        [0, 1..=0x7F, 0, ..] => utf16(bytes, big).into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        _ => std::str::from_utf8(bytes).map_or_else(|_| legacy(bytes).into(), Cow::Borrowed),
    }
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> String {
    let (pairs, rest) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    finish(chars.map(Result::ok), rest)
}

fn utf32(bytes: &[u8], unit: impl Fn([u8; 4]) -> u32) -> String {
    let (quads, rest) = bytes.as_chunks();
    finish(quads.iter().map(|&quad| char::from_u32(unit(quad))), rest)
}

/// A file cut off inside a character may have lost a digit, so that end must not read as clean.
fn finish(chars: impl Iterator<Item = Option<char>>, rest: &[u8]) -> String {
    let cut_off = (!rest.is_empty()).then_some(None);
    chars.chain(cut_off).map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Korean Windows first. Anything else is taken as Latin-1, which at worst garbles a label.
fn legacy(bytes: &[u8]) -> String {
    // Reading stops at a zero byte, so the rest of a binary file is not worth decoding.
    let bytes = bytes.split_inclusive(|&byte| byte == 0).next().unwrap_or_default();
    decode_korean(bytes).unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
}

/// In wasm the host's own decoder does this, which keeps its tables out of the page.
#[cfg(not(target_arch = "wasm32"))]
fn decode_korean(bytes: &[u8]) -> Option<String> {
    let text = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    text.map(Cow::into_owned)
}
