//! Reading editors' files.

use std::ffi::c_void;

use tileway::ObstacleId;
use tileway_formats::{Loaded, Options, Rulebook};

use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText, answer, issue, items, lend, slice};
use crate::map::{TilewayMap, TilewayPlace, places_of};
use crate::names::tables::{CORNERS, SPACES};
use crate::names::{TilewaySpace, encode};
use crate::rules::{TilewayCost, TilewayRules, costs};
use crate::shapes::TilewayObstacle;
use crate::values::{TILEWAY_NONE, TilewayBool, TilewayCell, number_or_none, optional_number, optional_whole};

/// How to read a map file. Start from `tileway_read_options_init`. Names match whole, in any letter case. An option
/// that the file cannot use is an error.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayReadOptions {
    /// The size of a scene's cells, in pixels.
    pub cell: f64,
    /// How many pixels every shape grows by, for the mover's radius.
    pub margin: f64,
    /// A new character becomes a terrain, and a known terrain is repriced.
    pub costs: List<TilewayCost>,
    /// Layers whose tiles or objects are walls.
    pub blocked: List<TilewayText>,
    /// Layers that hold all the ground: everything off them is a wall.
    pub walkable: List<TilewayText>,
    /// Properties that are true of walls.
    pub properties: List<TilewayText>,
    /// The only layers on which properties and tile shapes count.
    pub layers: List<TilewayText>,
    /// Groups of a Cocos Creator scene whose nodes are walls.
    pub groups: List<TilewayText>,
    /// The level of an LDtk project. With none, the first.
    pub level: TilewayText,
    /// The JSON of a rules file, which gives a game's own terrains and the tiles that stand for them.
    pub rules: TilewayText,
    /// The least size of a scene's cells, when it is chosen to fit. With none, 30 pixels.
    pub min_cell: i32,
    /// Make walls of the collision shapes of Tiled's tiles.
    pub tile_shapes: TilewayBool,
    /// Accept a map in which nothing says what blocks.
    pub open: TilewayBool,
}

fn options_of(options: Option<&TilewayReadOptions>) -> Result<Options> {
    let Some(options) = options else { return Ok(Options::default()) };
    let names = |list: &List<TilewayText>, what| -> Result<_> {
        list.get(what)?.iter().map(|name| name.get("a name").map(String::from)).collect()
    };
    Ok(Options {
        costs: costs(&options.costs)?,
        rules: options.rules.optional("rules")?.map(rulebook).transpose()?.unwrap_or_default(),
        blocked: names(&options.blocked, "blocked")?,
        walkable: names(&options.walkable, "walkable")?,
        properties: names(&options.properties, "properties")?,
        layers: names(&options.layers, "layers")?,
        tile_shapes: options.tile_shapes != 0,
        open: options.open != 0,
        level: options.level.optional("level")?.map(String::from),
        groups: names(&options.groups, "groups")?,
        cell: optional_number(options.cell),
        min_cell: optional_whole(options.min_cell, "min_cell")?,
        margin: optional_number(options.margin),
        ..Options::default()
    })
}

fn rulebook(json: &str) -> Result<Rulebook> {
    Rulebook::read("the rules", json.as_bytes()).map_err(Failure::file)
}

/// A file that a map may refer to, such as a tileset or a prefab.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayFile {
    /// Its path from the map's folder, with `/`. Its name alone will do, if no other file has that.
    pub path: TilewayText,
    pub bytes: List<u8>,
}

/// The place among `paths` of the file that a map asks for.
fn place_of(paths: &[String], wanted: &str) -> Option<usize> {
    let name = wanted.rsplit('/').next()?;
    let named = |path: &str| path.rsplit('/').next().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let namesakes: Vec<_> = (0..paths.len()).filter(|&place| named(&paths[place])).collect();
    match namesakes[..] {
        [only] => Some(only),
        _ => namesakes.into_iter().find(|&place| paths[place].eq_ignore_ascii_case(wanted)),
    }
}

/// A kind of tile, and what it was read as.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTile {
    /// Its id in the file, a whole number.
    pub id: f64,
    /// The name of its cells' terrain.
    pub terrain: TilewayText,
    /// The name of its image, if a file gives one.
    pub image: TilewayText,
}

/// A map, and how it was read.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayLoaded {
    /// A new handle.
    pub map: *mut TilewayMap,
    /// The kind of file that it came from, in words for people.
    pub format: TilewayText,
    /// How the walls were found, in words for people, if the format leaves a choice.
    pub rule: TilewayText,
    /// The named objects and their cells, in the file's order.
    pub places: List<TilewayPlace>,
    /// The kinds of tile in the map, in order of id, if its format has tile ids.
    pub tiles: List<TilewayTile>,
    /// The shapes that were baked into walls.
    pub shapes: List<TilewayObstacle>,
    /// The names that the options `blocked`, `walkable` and `layers` can refer to.
    pub layers: List<TilewayText>,
    /// Those for `properties`.
    pub properties: List<TilewayText>,
    /// Those for `level`.
    pub levels: List<TilewayText>,
    /// Those for `groups`.
    pub groups: List<TilewayText>,
    /// Whose pixels the shapes are in.
    pub space: TilewaySpace,
}

impl TilewayLoaded {
    fn lend(loaded: Loaded, loan: &mut Loan) -> Self {
        let Loaded { map, contents, .. } = loaded;
        let [layers, properties, levels, groups] =
            [contents.layers, contents.properties, contents.levels, contents.groups]
                .map(|names| loan.nested(names, |name, loan| loan.text(&*name)));
        Self {
            format: loan.text(&*loaded.format.to_string()),
            rule: loan.text(loaded.rule.as_deref()),
            places: loan.nested(loaded.places, TilewayPlace::lend),
            tiles: loan.nested(loaded.tiles, |tile, loan| TilewayTile {
                id: tile.id as f64,
                terrain: loan.text(&*map.terrains()[tile.terrain].name),
                image: loan.text(tile.image.as_deref()),
            }),
            shapes: loan.nested(loaded.shapes.iter().map(|shape| (ObstacleId(0), shape)), TilewayObstacle::lend),
            layers,
            properties,
            levels,
            groups,
            space: encode(&SPACES, &loaded.space),
            map: issue(TilewayMap(map)),
        }
    }
}

/// Fills in options in which every field is none or false.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_read_options_init(out: Option<&mut TilewayReadOptions>) -> TilewayStatus {
    answer(out, || {
        Ok(TilewayReadOptions {
            cell: TILEWAY_NONE.into(),
            margin: TILEWAY_NONE.into(),
            costs: List::NONE,
            blocked: List::NONE,
            walkable: List::NONE,
            properties: List::NONE,
            layers: List::NONE,
            groups: List::NONE,
            level: TilewayText::NONE,
            rules: TilewayText::NONE,
            min_cell: TILEWAY_NONE,
            tile_shapes: 0,
            open: 0,
        })
    })
}

/// Reads a map file of any kind from memory; the kind is told from the content. `name` is what messages call it.
/// `beside` holds the files that it refers to. That and `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_read_map(
    name: TilewayText,
    bytes: *const c_void,
    length: usize,
    beside: Option<&List<TilewayFile>>,
    options: Option<&TilewayReadOptions>,
    out: Option<&mut TilewayLoaded>,
) -> TilewayStatus {
    lend(out, |loan| {
        let (bytes, files) = (unsafe { slice(bytes.cast(), length, "bytes") }?, items(beside, "beside")?);
        let files = files.iter().map(|file| Ok((file.path.get("a file's path")?.to_owned(), file.bytes.get("bytes")?)));
        let (paths, contents): (Vec<_>, Vec<_>) = files.collect::<Result<_>>()?;
        let fetch = |wanted: &str| Ok(place_of(&paths, wanted).map(|place| contents[place].to_vec()));
        let loaded = tileway_formats::read_map_among(name.get("name")?, bytes, &options_of(options)?, &paths, fetch);
        Ok(TilewayLoaded::lend(loaded.map_err(Failure::file)?, loan))
    })
}

/// Reads a map file from disk, with the files that it refers to. `options` may be null.
#[cfg(not(target_family = "wasm"))]
#[unsafe(no_mangle)]
pub extern "C" fn tileway_open_map(
    path: TilewayText,
    options: Option<&TilewayReadOptions>,
    out: Option<&mut TilewayLoaded>,
) -> TilewayStatus {
    lend(out, |loan| {
        let loaded = tileway_formats::open_map(path.get("path")?, &options_of(options)?);
        Ok(TilewayLoaded::lend(loaded.map_err(Failure::file)?, loan))
    })
}

/// The cell of the one place of this name. Letter case counts only if some place is spelled exactly so.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_place_named(
    places: Option<&List<TilewayPlace>>,
    name: TilewayText,
    out: Option<&mut TilewayCell>,
) -> TilewayStatus {
    answer(out, || {
        Ok(tileway_formats::place_named(&places_of(places)?, name.get("name")?).map_err(Failure::argument)?.into())
    })
}

/// The rules that the JSON of a rules file gives to this kind of mover; with null, those that all have in common.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_read_rules(
    json: TilewayText,
    mover: TilewayText,
    out: Option<&mut TilewayRules>,
) -> TilewayStatus {
    lend(out, |loan| {
        let book = rulebook(json.get("json")?)?;
        let rules = mover.optional("mover")?.map_or(Ok(book.common()), |kind| book.mover(kind));
        let rules = rules.map_err(Failure::argument)?;
        Ok(TilewayRules {
            diagonal_cost: number_or_none(rules.diagonal_cost),
            costs: loan.nested(&rules.costs, |(name, cost), loan| TilewayCost {
                cost: number_or_none(*cost),
                terrain: loan.text(&**name),
            }),
            moves: rules.moves.map_or(TILEWAY_NONE, |moves| moves.count() as i32),
            corners: rules.corners.map_or(TILEWAY_NONE, |corners| encode(&CORNERS, &corners)),
            size: rules.size.map_or(TILEWAY_NONE, |size| size.try_into().unwrap_or(i32::MAX)),
            pass_allies: rules.pass_allies.into(),
            zone_of_control: rules.zone_of_control.into(),
        })
    })
}
