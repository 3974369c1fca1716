//! The tilesets and templates that a map refers to. Each file is read once, and one that is missing is only noted.

use std::{fmt, mem};

use tileway::{Number, Sorted};

use super::{
    Cause,
    classes::Classes,
    data::Gid,
    model::{Object, Template, Tile, Tileset},
    parse,
    properties::{Owners, Properties},
    tmx,
};
use crate::{ALL_FORMATS, Error, Fault, MAX_FILE_BYTES, beside::Beside, sort::sort_by};

/// The most tilesets and templates that a map may refer to.
const MAX_FILES: usize = 10_000;

/// The longest path of one, in bytes.
const MAX_PATH: usize = 4096;

#[derive(Default)]
pub struct Library {
    /// The map's own, in the order of their first tiles.
    listed: Vec<Tileset>,
    /// By their paths from the map's folder; `None` for a missing file.
    tilesets: Sorted<String, Option<Tileset>>,
    templates: Sorted<String, Option<Template>>,
    pub classes: Classes,
    bytes: u64,
}

/// A tile as it is placed, and what is known of it.
#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    pub gid: Gid,
    pub tileset: Option<&'a Tileset>,
    pub tile: Option<&'a Tile>,
    /// The path of its tileset, if that is missing.
    pub missing: Option<&'a str>,
}

/// An object together with its template and its tile.
#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub own: &'a Object,
    /// The template's object, or else its own again.
    pub base: &'a Object,
    pub stamp: Option<Stamp<'a>>,
    /// The path of its template, if that is missing.
    pub missing: Option<&'a str>,
}

impl Library {
    /// Reads all that `listed` and `objects` refer to, and rewrites their paths to those that it keeps them under.
    pub fn load<'a>(
        mut listed: Vec<Tileset>,
        objects: impl Iterator<Item = &'a mut Object>,
        beside: &mut Beside,
    ) -> Result<Self, Error> {
        let mut library = Self::default();
        for object in objects {
            library.load_template(object, "", beside)?;
        }
        sort_by(&mut listed, |a, b| a.first().cmp(&b.first()));
        for tileset in &mut listed {
            library.link(tileset, "", beside)?;
        }
        Ok(Self { listed, ..library })
    }

    fn load_template(&mut self, object: &mut Object, from: &str, beside: &mut Beside) -> Result<(), Error> {
        let Some(path) = &mut object.template else { return Ok(()) };
        *path = resolve(from, path).map_err(|fault| fault.in_file(beside.map))?;
        if !ALL_FORMATS {
            // Creator keeps no templates.
            self.templates.insert(path.clone(), None);
        } else if self.templates.get(path).is_none() {
            let mut template = self.read(path, beside, |text| {
                let template = parse(text, "template", tmx::template)?;
                let nested = || Fault::at("its object".into(), "a template cannot contain itself or another template");
                if template.object.template.is_some() { Err(nested()) } else { Ok(template) }
            })?;
            // Only the map's own objects show tiles, and so no chain of files is without end.
            if let Some(tileset) = template.as_mut().and_then(|template| template.tileset.as_mut()) {
                if from.is_empty() { self.link(tileset, path, beside)? } else { *tileset = Tileset::default() }
            }
            self.templates.insert(path.clone(), template);
        }
        Ok(())
    }

    /// Makes a tileset of the file `from` ready for use, and reads the files that it refers to.
    fn link(&mut self, tileset: &mut Tileset, from: &str, beside: &mut Beside) -> Result<(), Error> {
        let Some(path) = &mut tileset.source else {
            tileset.sort_tiles();
            let from = if from.is_empty() { "./" } else { from };
            let mut shapes = tileset.tiles.iter_mut().flat_map(|tile| &mut tile.collision.objects);
            return shapes.try_for_each(|object| self.load_template(object, from, beside));
        };
        *path = resolve(from, path).map_err(|fault| fault.in_file(beside.map))?;
        if self.tilesets.get(path).is_none() {
            let mut external = self.read(path, beside, |text| {
                let external = parse(text, "tileset", tmx::tileset)?;
                let fault = |cause| Err(Fault::at("the tileset".into(), cause));
                match (&external.source, external.tile_width) {
                    (Some(_), _) => fault("it cannot refer to itself or to another tileset"),
                    (_, None) if external.tiles.is_empty() => fault("it has neither a tilewidth nor tiles"),
                    _ => Ok(external),
                }
            })?;
            external.iter_mut().try_for_each(|external| self.link(external, path, beside))?;
            self.tilesets.insert(path.clone(), external);
        }
        Ok(())
    }

    fn read<T>(
        &mut self,
        path: &str,
        beside: &mut Beside,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Error> {
        if self.tilesets.len() + self.templates.len() >= MAX_FILES || self.bytes > MAX_FILE_BYTES {
            let cause = format!("they pass the limit of {MAX_FILES} files or {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Fault::at("its tilesets and templates".into(), cause).in_file(beside.map));
        }
        beside.read(path, |text| {
            self.bytes += text.len() as u64;
            parse(text)
        })
    }

    /// A tile of the map's tilesets.
    pub fn stamp(&self, gid: Gid) -> Stamp<'_> {
        let begun = self.listed.partition_point(|tileset| tileset.first() <= gid.id());
        self.stamp_in(self.listed[..begun].last(), gid)
    }

    fn stamp_in<'a>(&'a self, listed: Option<&'a Tileset>, gid: Gid) -> Stamp<'a> {
        let path = listed.and_then(|listed| listed.source.as_deref());
        let tileset = path.map_or(listed, |path| self.tilesets.get(path)?.as_ref());
        let id = listed.and_then(|listed| gid.id().checked_sub(listed.first()));
        let tile = tileset.zip(id).and_then(|(tileset, id)| tileset.tile(id));
        Stamp { gid, tileset, tile, missing: path.filter(|_| tileset.is_none()) }
    }

    pub fn instance<'a>(&'a self, own: &'a Object) -> Instance<'a> {
        let path = own.template.as_deref();
        let template = path.filter(|_| ALL_FORMATS).and_then(|path| self.templates.get(path)?.as_ref());
        let stamp = match template {
            _ if own.gid != 0 => Some(self.stamp(Gid(own.gid))),
            Some(Template { tileset, object }) if object.gid != 0 => {
                Some(self.stamp_in(tileset.as_ref(), Gid(object.gid)))
            }
            _ => None,
        };
        let base = template.map_or(own, |template| &template.object);
        Instance { own, base, stamp, missing: path.filter(|_| template.is_none()) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.listed.iter().chain(self.tilesets.values().flatten()).flat_map(|tileset| &tileset.tiles)
    }

    /// Those of every tile, template and class.
    pub fn properties(&self) -> impl Iterator<Item = &Properties> {
        let templates = self.templates.values().flatten().map(|template| &template.object.properties);
        self.tiles().map(|tile| &tile.properties).chain(templates).chain(self.classes.values())
    }

    pub fn has_classes(&self) -> bool {
        let templates = self.templates.values().flatten().map(|template| template.object.class());
        self.tiles().map(Tile::class).chain(templates).any(|class| !class.is_empty())
    }

    /// The defaults of a class.
    pub fn class(&self, name: &str) -> Option<&Properties> {
        self.classes.get(name)
    }

    /// The paths of the files that are not there.
    pub fn missing(&self) -> Vec<&str> {
        let tilesets = self.tilesets.iter().filter(|(_, file)| file.is_none()).map(|(path, _)| path);
        let templates = self.templates.iter().filter(|(_, file)| file.is_none()).map(|(path, _)| path);
        tilesets.chain(templates).map(String::as_str).collect()
    }
}

impl Tileset {
    fn first(&self) -> u32 {
        self.first_gid.unwrap_or(1)
    }

    fn sort_tiles(&mut self) {
        if ALL_FORMATS {
            self.join_tile_properties();
        }
        sort_by(&mut self.tiles, |a, b| a.id.cmp(&b.id));
    }

    fn join_tile_properties(&mut self) {
        let mut apart = mem::take(&mut self.tile_properties);
        for tile in &mut self.tiles {
            if let Some(properties) = apart.remove(&tile.id) {
                tile.properties = properties;
            }
        }
        self.tiles.extend(apart.into_iter().map(|(id, properties)| Tile { id, properties, ..Tile::default() }));
    }

    fn tile(&self, id: u32) -> Option<&Tile> {
        self.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|index| &self.tiles[index])
    }
}

impl<'a> Instance<'a> {
    pub fn name(&self) -> &'a str {
        if self.own.name.is_empty() { &self.base.name } else { &self.own.name }
    }

    pub fn class(&self) -> &'a str {
        let of_tile = self.stamp.and_then(|stamp| stamp.tile).map(Tile::class);
        [self.own.class(), self.base.class()]
            .into_iter()
            .chain(of_tile)
            .find(|class| !class.is_empty())
            .unwrap_or_default()
    }

    /// Its own, its template's and its tile's.
    pub fn properties(&self) -> impl Owners<'a> + use<'a> {
        let tile = self.stamp.and_then(|stamp| stamp.tile).map(|tile| &tile.properties);
        [&self.own.properties, &self.base.properties].into_iter().chain(tile)
    }

    /// Refuses an object whose shape is in a file that is missing.
    pub fn check_known(&self) -> Result<(), Cause> {
        let tileset = self.stamp.and_then(|stamp| stamp.missing).filter(|_| self.own.width.max(self.base.width) == 0.0);
        match (self.missing, tileset) {
            (Some(path), _) => Err(format!("its template {path:?} is missing").into()),
            (_, Some(path)) => Err(format!("its tileset {path:?} is missing, and is needed to know its size").into()),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Instance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "object {} at {},{}", self.own.id, Number(self.own.x), Number(self.own.y))
    }
}

/// The path from the map's folder of a file that the file `from` refers to.
fn resolve(from: &str, path: &str) -> Result<String, Fault> {
    if from.len() + path.len() > MAX_PATH {
        return Err(Fault::at("a tileset or template".into(), format!("its path is longer than {MAX_PATH} bytes")));
    }
    let path = path.trim().replace('\\', "/");
    if path.starts_with('/') || path.contains(":/") {
        return Ok(path);
    }
    let mut parts: Vec<_> = from.split('/').filter(|part| *part != ".").collect();
    parts.pop();
    for part in path.split('/') {
        match (part, parts.last()) {
            ("" | ".", _) => {}
            ("..", Some(&last)) if last != ".." && !last.is_empty() => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
