//! The files that a caller gives with a map.

use std::io;

use crate::boundary::{List, Result, TilewayText};

/// A file that a map may refer to, such as a tileset, a prefab or a `.tiled-project`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayFile {
    /// Its path from the map's folder, with `/`. Its name alone will do, if no other file has that; the map's `notes`
    /// then say what it was taken for.
    pub path: TilewayText,
    pub bytes: List<u8>,
}

pub(super) struct Files<'a> {
    paths: Vec<String>,
    contents: Vec<&'a [u8]>,
    /// The path by which the map has asked for each.
    taken_for: Vec<Option<String>>,
}

impl<'a> Files<'a> {
    pub fn new(files: &'a [TilewayFile]) -> Result<Self> {
        let files = files.iter().map(|file| Ok((plain(file.path.get("a file's path")?), file.bytes.get("bytes")?)));
        let (paths, contents): (Vec<_>, Vec<_>) = files.collect::<Result<_>>()?;
        Ok(Self { taken_for: vec![None; paths.len()], paths, contents })
    }

    pub fn paths(&self) -> Vec<String> {
        self.paths.clone()
    }

    /// The bytes of the file that the map asks for. One file never stands for two.
    pub fn fetch(&mut self, wanted: &str) -> io::Result<Option<Vec<u8>>> {
        let wanted = plain(wanted);
        let Some(place) = self.place_of(&wanted)? else { return Ok(None) };
        let first = self.taken_for[place].get_or_insert_with(|| wanted.clone());
        if !first.eq_ignore_ascii_case(&wanted) {
            let given = &self.paths[place];
            let cause =
                format!("the file {given:?} could be this or {first:?}. Give each its path from the map's folder");
            return Err(io::Error::other(cause));
        }
        Ok(Some(self.contents[place].to_vec()))
    }

    /// A note for each file that was found by its name alone, since only the caller knows whether it is the right one.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.paths.iter().zip(&self.taken_for).filter_map(|(given, wanted)| {
            let wanted = wanted.as_ref().filter(|wanted| !wanted.eq_ignore_ascii_case(given))?;
            Some(format!("the file {given:?} was taken for {wanted:?}"))
        })
    }

    fn place_of(&self, wanted: &str) -> io::Result<Option<usize>> {
        let places =
            |test: &dyn Fn(&str) -> bool| Vec::from_iter((0..self.paths.len()).filter(|&at| test(&self.paths[at])));
        let mut found = places(&|path| path == wanted);
        if found.is_empty() {
            found = places(&|path| path.eq_ignore_ascii_case(wanted));
        }
        match found[..] {
            [only] => Ok(Some(only)),
            [_, _, ..] => Err(io::Error::other("several of the files that were given have this path")),
            // A file that is said to lie in another folder is another file.
            [] => Ok(match places(&|path| name_of(path).eq_ignore_ascii_case(name_of(wanted)))[..] {
                [only] if !self.paths[only].contains('/') => Some(only),
                _ => None,
            }),
        }
    }
}

/// With `/` between its parts, none of which is `.`.
fn plain(path: &str) -> String {
    Vec::from_iter(path.split(['/', '\\']).filter(|part| *part != ".")).join("/")
}

fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}
