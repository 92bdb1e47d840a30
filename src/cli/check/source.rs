//! The user's source file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::cli::CommandError;
use crate::judge::advice::Language;
use crate::text::decode::decode;

pub const MOST_SOURCE: u64 = 1 << 20;

pub fn language_of(file: &Path) -> Result<Language, CommandError> {
    match &*extension_of(file) {
        "py" => Ok(Language::Python),
        "js" | "mjs" | "cjs" => Ok(Language::JavaScript),
        "c" => Ok(Language::C),
        "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
        "java" => Ok(Language::Java),
        _ => Err(CommandError::NoLanguage(file.into())),
    }
}

pub fn extension_of(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn text_of(file: &Path) -> Result<String, CommandError> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MOST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|source| CommandError::Read { path: file.into(), source })?;
    if bytes.len() as u64 > MOST_SOURCE {
        return Err(CommandError::LongSource(file.into()));
    }
    let text = decode(&bytes);
    if text.contains('\0') {
        return Err(CommandError::NotText(file.into()));
    }
    // Code copied from a web page has non-breaking spaces.
    Ok(text.replace('\u{A0}', " "))
}
