//! Bytes to text, in the encodings that editors and Windows shells write.

use std::borrow::Cow;

/// Never fails: what is no text comes out with control characters, and is refused later.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |label| in_encoding(label, bytes, false).unwrap_or_default().into();
    match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes).into(),
        [0, 0, 0xFE, 0xFF, rest @ ..] => utf32(rest, u32::from_be_bytes).into(),
        // With no byte order mark, UTF-16 still shows in the zero half of each ASCII character.
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => utf16("utf-16le"),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, ..] => utf16("utf-16be"),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        _ => std::str::from_utf8(bytes).map_or_else(|_| legacy(bytes).into(), Cow::Borrowed),
    }
}

/// Neither decoder below knows UTF-32. A character that is cut off must not read as clean.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let whole = |quad: &[u8]| char::from_u32(unit(quad.try_into().ok()?));
    bytes.chunks(4).map(|quad| whole(quad).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Korean Windows first. Anything else is taken as Latin-1, which at worst garbles a label.
fn legacy(bytes: &[u8]) -> String {
    // Reading stops at a zero byte, so the rest of a binary file is not worth decoding.
    let bytes = bytes.split_inclusive(|&byte| byte == 0).next().unwrap_or_default();
    in_encoding("euc-kr", bytes, true)
        .unwrap_or_else(|| bytes.iter().copied().map(char::from).collect())
}

#[cfg(not(target_arch = "wasm32"))]
fn in_encoding(label: &str, bytes: &[u8], is_strict: bool) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    (!(is_strict && is_malformed)).then(|| text.into_owned())
}

/// The host's decoder follows the same standard, and keeps its tables out of the page.
#[cfg(target_arch = "wasm32")]
fn in_encoding(label: &str, bytes: &[u8], is_strict: bool) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(is_strict);
    let decoder = web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok()
}
