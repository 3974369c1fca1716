//! Which files an output may replace. A slip of the hand must not cost the user a map, a tileset or any other source.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

use crate::import::Import;

/// The endings of tilesets, templates and levels, through which a map refers to further files.
const REFERRERS: [&str; 7] = ["tsx", "tsj", "tx", "tj", "ldtkl", "json", "xml"];

/// Refuses to replace an input, a file that the map refers to, or anything but an empty file or an earlier output.
/// `is_earlier` knows those by their content, and `kind` is what to call them.
///
/// The files that are read beside a map, such as its heroes, need no list: none is empty, a picture or a saved map.
pub fn check(output: &Path, import: &Import, kind: &str, is_earlier: fn(&Path) -> io::Result<bool>) -> Result<()> {
    let Some(old) = real_file(output) else { return Ok(()) };
    if let Some(input) = import.files().find(|input| real_file(input).as_ref() == Some(&old)) {
        bail!("that is the input {}, which would be lost; choose another name", input.display());
    }
    ensure!(
        old.metadata()?.len() == 0 || is_earlier(&old)?,
        "that file is not {kind}, and would be lost; choose another name"
    );
    ensure!(!refers_to(&import.path, &old)?, "the map refers to that file, which would be lost; choose another name");
    Ok(())
}

/// The one spelling of an ordinary file's path, if there is such a file.
fn real_file(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().filter(|path| path.is_file())
}

/// The readers never open images, so this looks for itself, at whatever the files have in quotation marks.
fn refers_to(map: &Path, wanted: &Path) -> io::Result<bool> {
    let (mut pending, mut seen) = (Vec::from_iter(map.is_file().then(|| map.to_owned())), BTreeSet::new());
    while let Some(file) = pending.pop() {
        for name in quoted_names(&String::from_utf8_lossy(&fs::read(&file)?)) {
            let path = file.with_file_name("").join(name);
            match real_file(&path) {
                Some(real) if real == wanted => return Ok(true),
                Some(real) if is_referrer(&path) && seen.insert(real.clone()) => pending.push(path),
                _ => {}
            }
        }
    }
    Ok(false)
}

fn is_referrer(path: &Path) -> bool {
    path.extension().is_some_and(|ending| REFERRERS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The strings of JSON and the attributes of XML that end as a file's name does.
fn quoted_names(text: &str) -> BTreeSet<String> {
    let has_ending = |piece: &&str| {
        piece.rsplit_once('.').is_some_and(|(_, ending)| ending.len() <= 8 && ending.starts_with(char::is_alphabetic))
    };
    let pieces = ['"', '\''].into_iter().flat_map(|mark| text.split(mark)).filter(has_ending);
    let spellings = pieces.flat_map(|piece| {
        let json = serde_json::from_str::<String>(&format!("\"{piece}\"")).ok();
        json.into_iter().chain([piece.replace("&apos;", "'").replace("&amp;", "&")])
    });
    spellings.map(|name| name.replace('\\', "/")).collect()
}
