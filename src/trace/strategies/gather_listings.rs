//! The build script. It lists every `listing.*` here, so that a language is a file and no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const STRATEGIES: &str = "src/trace/strategies";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={STRATEGIES}");
    let mut entries = String::new();
    for folder in sorted(&env::current_dir()?.join(STRATEGIES))?.iter().filter(|it| it.is_dir()) {
        for file in sorted(folder)? {
            if let (Some(name), Some(language)) = (folder.file_name(), file.extension())
                && file.file_stem().is_some_and(|stem| stem == "listing")
            {
                entries += &format!(
                    "Listing {{ folder: {name:?}, language: {language:?}, source: include_str!({file:?}) }},"
                );
            }
        }
    }
    let generated = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(generated.join("listings.rs"), format!("[{entries}]"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
