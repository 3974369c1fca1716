//! Reads map files into Tileway maps. The format is told from the content.
//!
//! ```
//! use tileway_formats::{Format, Options};
//!
//! let options = Options { costs: vec![("~".into(), Some(3.0))], ..Options::default() };
//! let pond = tileway_formats::read_map("pond.txt", b".~.\n.#.\n", &options)?;
//! assert_eq!(pond.format, Format::Text);
//! assert_eq!(pond.map.terrain((1, 0)).unwrap().cost, Some(3.0));
//! # Ok::<(), tileway_formats::Error>(())
//! ```

mod beside;
mod budget;
mod choice;
mod cocos;
mod contents;
mod cost;
mod detect;
mod dialect;
mod error;
mod format;
mod game_rules;
mod id_grid;
mod id_list;
mod ids;
mod json;
mod ldtk;
mod links;
mod map_data;
mod movement;
mod moving_ai;
mod names;
mod numbers;
mod options;
mod places;
mod quoting;
mod relief;
mod rulebook;
mod saved;
mod scenario;
mod sort;
mod source;
mod text;
mod tiled;
mod walls;

use std::{borrow::Cow, io, path::Path};

use tileway::{Cell, Map, Shape, Space, TerrainId};

use beside::Beside;
pub use contents::Contents;
pub use dialect::Dialect;
pub use error::{Error, Fault, MAX_FILE_BYTES};
pub use format::Format;
pub use game_rules::Rulebook;
pub use ids::Ids;
pub use movement::{Ignore, Movement, Size};
pub use options::Options;
pub use places::{place_named, places_named};
use relief::Relief;
pub use scenario::{Trip, open_scenario, read_scenario};
pub use text::characters;
pub use walls::Reading;

/// Whether more is read than plain TMX. What is behind it is always compiled, but linked only if it is true.
const ALL_FORMATS: bool = cfg!(feature = "all-formats");

/// A map, and how it was read.
#[derive(Clone)]
#[non_exhaustive]
pub struct Loaded {
    /// The map, ready for queries.
    pub map: Map,
    /// The kind of file that it came from.
    pub format: Format,
    /// The kinds of tile in the map, in order of id, if its format has tile ids.
    pub tiles: Vec<Tile>,
    /// How the walls were found, in words for people, if the format leaves a choice.
    pub rule: Option<String>,
    /// What a person should hear of even without asking how it was read, such as which of several levels it is.
    pub notes: Vec<String>,
    /// The named objects and their cells, in the file's order. A name may occur more than once.
    pub places: Vec<(String, Cell)>,
    /// The shapes that were baked into the walls of floor 0, before any margin, for drawing.
    pub shapes: Vec<Shape>,
    /// Whose pixels the shapes are in.
    pub space: Space,
    /// The names that options can refer to.
    pub contents: Contents,
}

impl Loaded {
    pub(crate) fn new(map: Map, format: Format) -> Self {
        Self {
            map,
            format,
            tiles: Vec::new(),
            rule: None,
            notes: Vec::new(),
            places: Vec::new(),
            shapes: Vec::new(),
            space: Space::Tiled,
            contents: Contents::default(),
        }
    }
}

/// A kind of tile, and what it was read as.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Its id in the file.
    pub id: i64,
    /// The terrain of its cells.
    pub terrain: TerrainId,
    /// The name of its image, if a file gives one.
    pub image: Option<String>,
}

/// Reads a map from memory, as if no files lay beside it. `name` is what errors call the file.
pub fn read_map(name: &str, bytes: &[u8], options: &Options) -> Result<Loaded, Error> {
    read_map_with(name, bytes, options, |_| Ok(None))
}

/// Reads a map from memory. `beside` is asked for the files that belong with it, by their paths from the map's folder,
/// and gives a file's bytes or `None` if there is no such file.
///
/// ```
/// use tileway::Cell;
///
/// let heroes = br#"{"data":[{"id":1,"r":1,"c":2}]}"#;
/// let beside = |path: &str| Ok((path == "HeroData.json").then(|| heroes.to_vec()));
/// let level = tileway_formats::read_map_with("MapData.json", br#"{"map":"1,1,3#1,2,1"}"#, &Default::default(), beside)?;
/// assert_eq!(level.map.unit("1").unwrap().at, Cell::new(1, 0));
/// # Ok::<(), tileway_formats::Error>(())
/// ```
pub fn read_map_with(
    name: &str,
    bytes: &[u8],
    options: &Options,
    beside: impl FnMut(&str) -> io::Result<Option<Vec<u8>>>,
) -> Result<Loaded, Error> {
    read_map_among(name, bytes, options, &[], beside)
}

/// As [`read_map_with`], and `paths` lists the files that `beside` can give. A Cocos Creator scene needs the list, since
/// it knows its prefabs by the ids in their `.meta` files; so does a Tiled map whose classes are in a `.tiled-project`
/// file. The paths need not show the project's folders.
pub fn read_map_among(
    name: &str,
    bytes: &[u8],
    options: &Options,
    paths: &[String],
    mut beside: impl FnMut(&str) -> io::Result<Option<Vec<u8>>>,
) -> Result<Loaded, Error> {
    read(bytes, options, &mut Beside { map: name, fetch: &mut beside, list: &|_| Ok(paths.to_vec()) })
}

fn read(bytes: &[u8], options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let mut loaded = read_any_format(bytes, options, beside)?;
    // The editors' readers have weighed the terrains' heights against those of the cells.
    if !matches!(loaded.format, Format::Tiled | Format::Ldtk) {
        Relief::default()
            .apply(&mut loaded.map, &options.rules, &mut loaded.notes)
            .map_err(|error| Fault::from(error).in_file(beside.map))?;
    }
    loaded.map.set_places(loaded.places.clone());
    Ok(loaded)
}

fn read_any_format(bytes: &[u8], options: &Options, beside: &mut Beside) -> Result<Loaded, Error> {
    let name = beside.map;
    let in_file = |fault: Fault| fault.in_file(name);
    if !ALL_FORMATS {
        check_options(options, Format::Tiled).map_err(in_file)?;
        return tiled::read(&source::decode(bytes).map_err(in_file)?, options, beside);
    }
    let (format, content) = if Map::is_saved(bytes) {
        (Format::Saved, Cow::default())
    } else {
        let content = text_of(bytes).map_err(in_file)?;
        (Format::of(name, &content, options).map_err(in_file)?, content)
    };
    check_options(options, format).map_err(in_file)?;
    match format {
        Format::Saved => saved::read(bytes, options).map_err(in_file),
        Format::Text => match text::read(&content, options) {
            Ok(map) => Ok(Loaded::new(map, format)),
            Err(fault) => Err(in_file(detect::false_start(name, &content).unwrap_or(fault))),
        },
        Format::Numbers => numbers::read(&content, options).map_err(in_file),
        Format::MovingAi => Ok(Loaded::new(moving_ai::read(&content, options).map_err(in_file)?, format)),
        Format::Cocos => cocos::read(&content, options, beside),
        Format::Ldtk => ldtk::read(&content, options, beside),
        Format::MapData => map_data::read(&content, options, beside),
        Format::Tiled => tiled::read(&content, options, beside),
    }
}

/// Reads a map from disk, with the files beside it. A file whose length or first lines show that it is too large is
/// not read to its end.
pub fn open_map(path: impl AsRef<Path>, options: &Options) -> Result<Loaded, Error> {
    let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
    let bytes = source::load(path, |head| check_head(&name, head, options)).map_err(|fault| fault.in_file(&name))?;
    let fetch = &mut |relative: &str| beside::from_disk(path, relative);
    read(&bytes, options, &mut Beside { map: &name, fetch, list: &|wanted| beside::list_on_disk(path, wanted) })
}

/// Refuses an option that would be ignored.
fn check_options(options: &Options, format: Format) -> Result<(), Fault> {
    options.useless_for(format).map_or(Ok(()), |option| Err(Fault::UselessOption { option, format }))
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    Format::check_magic(bytes)?;
    source::decode(bytes)
}

fn check_head(name: &str, head: &[u8], options: &Options) -> Result<(), Fault> {
    if Map::is_saved(head) {
        return Ok(());
    }
    let head = text_of(head)?;
    match Format::of(name, &head, options) {
        Ok(Format::Text) => text::check_head(&head),
        Ok(Format::MovingAi) => moving_ai::check_head(&head),
        _ => Ok(()),
    }
}
