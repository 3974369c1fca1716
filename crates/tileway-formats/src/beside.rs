//! The files that belong with a map, such as its heroes or its tilesets.

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf, is_separator},
};

use crate::{Error, Fault, source};

/// Gives the bytes at a path relative to the map's folder, or `None` if there is no such file.
type Fetch<'a> = &'a mut dyn FnMut(&str) -> io::Result<Option<Vec<u8>>>;

/// Gives paths that [`Fetch`] knows, for files that the map does not name. It may give more than is wanted.
type List<'a> = &'a dyn Fn(Wanted) -> io::Result<Vec<String>>;

#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    /// All the files of a Cocos Creator project.
    Assets,
    /// The `.tiled-project` files in and above the map's folder.
    TiledProjects,
}

pub(crate) fn is_tiled_project(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case("tiled-project"))
}

pub(crate) struct Beside<'a> {
    /// What errors call the map.
    pub map: &'a str,
    pub fetch: Fetch<'a>,
    pub list: List<'a>,
}

impl Beside<'_> {
    /// Hands the text of a file to `parse`, if there is such a file. A fault is reported under that file's name.
    pub fn read<T>(&mut self, path: &str, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Result<Option<T>, Error> {
        let path = &path.replace('\\', "/");
        let bytes = (self.fetch)(path).map_err(Fault::from);
        let parsed = bytes.and_then(|bytes| bytes.map(|bytes| parse(&source::decode(&bytes)?)).transpose());
        parsed.map_err(|fault| fault.in_file(self.name(path)))
    }

    pub fn list(&self, wanted: Wanted) -> Result<Vec<String>, Error> {
        (self.list)(wanted).map_err(|error| Fault::from(error).in_file(self.map))
    }

    /// What errors call a file.
    pub fn name(&self, path: &str) -> String {
        let is_absolute = path.starts_with('/') || path.contains(":/");
        let folder = if is_absolute { "" } else { self.map.trim_end_matches(|character| !is_separator(character)) };
        format!("{folder}{path}")
    }
}

/// Reads a file beside `map`. Its path may be in another letter case, as it may on Windows and macOS. A device or a
/// pipe counts as missing, since reading it might never end.
pub(crate) fn from_disk(map: &Path, relative: &str) -> io::Result<Option<Vec<u8>>> {
    let folder = std::path::absolute(map)?.with_file_name("");
    let found = Path::new(relative).iter().try_fold(folder, |folder, name| in_any_case(&folder, name));
    let file = found.filter(|path| path.is_file());
    file.map(|path| source::load(&path, |_| Ok(())).map_err(io::Error::other)).transpose()
}

fn in_any_case(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    Some(folder.join(name)).filter(|exact| exact.exists()).or_else(|| {
        let entries = fs::read_dir(folder).ok()?.flatten();
        entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
    })
}

/// The folders of a Cocos Creator project that hold its own assets, its plug-ins' assets, and its settings.
const PROJECT_FOLDERS: [&str; 4] = ["assets", "extensions", "packages", "settings"];

/// The most files and folders that are looked at.
const MAX_PROJECT_ENTRIES: usize = 500_000;

pub(crate) fn list_on_disk(map: &Path, wanted: Wanted) -> io::Result<Vec<String>> {
    let folder = std::path::absolute(map)?.with_file_name("").canonicalize()?;
    match wanted {
        Wanted::Assets => assets(&folder),
        Wanted::TiledProjects => Ok(tiled_projects(&folder)),
    }
}

fn tiled_projects(folder: &Path) -> Vec<String> {
    let paths = folder.ancestors().enumerate().flat_map(|(depth, folder)| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(move |entry| "../".repeat(depth) + &entry.file_name().to_string_lossy())
    });
    paths.filter(|path| is_tiled_project(path)).collect()
}

/// The files of the project whose `assets` folder holds `folder`. Outside a project, the files in `folder` itself.
fn assets(folder: &Path) -> io::Result<Vec<String>> {
    let root = project_root(folder);
    let mut pending = match root {
        Some(depth) => PROJECT_FOLDERS.map(|name| format!("{}{name}/", "../".repeat(depth))).to_vec(),
        None => vec![String::new()],
    };
    let (mut files, mut seen) = (Vec::new(), 0);
    while let Some(path) = pending.pop() {
        for entry in fs::read_dir(folder.join(&path)).into_iter().flatten().flatten() {
            seen += 1;
            if seen > MAX_PROJECT_ENTRIES {
                return Err(io::Error::other(format!("its project has more than {MAX_PROJECT_ENTRIES} files")));
            }
            let name = entry.file_name().to_string_lossy().into_owned();
            // A link to a folder is not followed: it could lead anywhere.
            if !entry.file_type()?.is_dir() {
                files.push(format!("{path}{name}"));
            } else if root.is_some() && !name.starts_with('.') && name != "node_modules" {
                pending.push(format!("{path}{name}/"));
            }
        }
    }
    Ok(files)
}

/// How many levels above `folder` its project begins. Where one `assets` lies in another, the project's file decides.
fn project_root(folder: &Path) -> Option<usize> {
    let assets = folder.ancestors().zip(1..).filter(|(path, _)| path.ends_with("assets"));
    let is_marked =
        |path: &Path| ["project.json", "package.json"].iter().any(|file| path.with_file_name(file).exists());
    assets.min_by_key(|(path, _)| !is_marked(path)).map(|(_, depth)| depth)
}
