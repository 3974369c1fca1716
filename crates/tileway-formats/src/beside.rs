//! The files that belong with a map, such as its heroes or its tilesets.

use std::{fs, io, path::Path};

use crate::{Error, Fault, source};

/// Gives the bytes at a path relative to the map's folder, or `None` if there is no such file.
type Fetch<'a> = &'a mut dyn FnMut(&str) -> io::Result<Option<Vec<u8>>>;

pub(crate) struct Beside<'a> {
    /// What errors call the map.
    pub map: &'a str,
    pub fetch: Fetch<'a>,
}

impl Beside<'_> {
    /// Hands the text of a file to `parse`, if there is such a file. A fault is reported under that file's name.
    pub fn read<T>(&mut self, path: &str, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Result<Option<T>, Error> {
        let bytes = (self.fetch)(path).map_err(Fault::from);
        let parsed = bytes.and_then(|bytes| bytes.map(|bytes| parse(&source::decode(&bytes)?)).transpose());
        parsed.map_err(|fault| fault.in_file(Path::new(self.map).with_file_name(path).display()))
    }
}

/// Reads a file beside `map`. Its name may be in another letter case, as it may on Windows and macOS.
pub(crate) fn from_disk(map: &Path, relative: &str) -> io::Result<Option<Vec<u8>>> {
    let wanted = std::path::absolute(map.with_file_name(relative))?;
    let in_any_case = || {
        let (folder, name) = (fs::read_dir(wanted.parent()?).ok()?, wanted.file_name()?);
        folder.flatten().filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
    };
    let found = if wanted.try_exists()? { Some(wanted.clone()) } else { in_any_case() };
    found.map(|path| source::load(&path, |_| Ok(())).map_err(io::Error::other)).transpose()
}
