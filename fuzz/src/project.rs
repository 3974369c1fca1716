//! Reading the project's own files.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

pub fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The files at or under a path, in order.
pub fn files(path: PathBuf) -> BTreeSet<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files(entry.path())).collect(),
        Err(_) => [path].into(),
    }
}

/// The words that these sources quote, as a libFuzzer dictionary. Coverage alone seldom guesses a keyword.
pub fn dictionary(sources: &[&str]) -> String {
    let texts = sources.iter().flat_map(|source| files(path("crates").join(source))).map(|file| read(&file));
    let text = String::from_utf8_lossy(&Vec::from_iter(texts.flatten())).into_owned();
    let is_word = |piece: &&str| {
        (2..40).contains(&piece.len()) && piece.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
    };
    BTreeSet::from_iter(text.split(['"', '\'']).filter(is_word)).iter().map(|word| format!("\"{word}\"\n")).collect()
}
