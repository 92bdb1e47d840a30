//! The JavaScript boundary. It converts and delegates; the logic is elsewhere.

mod check;
mod convert;
mod explain;
mod library;
mod scene;

#[cfg(target_arch = "wasm32")]
pub fn decode_korean(bytes: &[u8]) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = web_sys::TextDecoder::new_with_label_and_options("euc-kr", &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok()
}
