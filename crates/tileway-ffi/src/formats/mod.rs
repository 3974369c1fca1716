//! Reading editors' files.

mod files;
mod options;
mod refusal;

use std::ffi::c_void;

use tileway::ObstacleId;
use tileway_formats::{Dialect, Error, Loaded, Options};

use crate::boundary::{Failure, List, Loan, Result, TilewayStatus, TilewayText, answer, issue, items, lend, slice};
use crate::map::{TilewayMap, TilewayPlace, places_of};
use crate::names::tables::SPACES;
use crate::names::{TilewaySpace, encode};
use crate::rules::TilewayRules;
use crate::shapes::TilewayObstacle;
use crate::values::TilewayCell;
use files::{Files, TilewayFile};
use options::{TilewayReadOptions, rulebook};
use refusal::{Refusal, TilewayContents, remember};

/// How messages name options. Only JavaScript calls the WebAssembly library.
const DIALECT: Dialect = if cfg!(target_family = "wasm") { Dialect::JavaScript } else { Dialect::Braces };

fn texts(texts: &[String], loan: &mut Loan) -> List<TilewayText> {
    loan.nested(texts, |text, loan| loan.text(&**text))
}

/// A kind of tile, and what it was read as.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTile {
    /// Its id in the file, a whole number.
    /// @as large_whole
    pub id: f64,
    /// The name of its cells' terrain.
    pub terrain: TilewayText,
    /// The name of its image, if a file gives one.
    /// @optional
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
    /// @optional
    pub rule: TilewayText,
    /// The named objects and their cells, in the file's order.
    pub places: List<TilewayPlace>,
    /// The kinds of tile in the map, in order of id, if its format has tile ids.
    pub tiles: List<TilewayTile>,
    /// The shapes that were baked into the walls of floor 0.
    pub shapes: List<TilewayObstacle>,
    /// The names that the options `blocked`, `walkable` and `layers` can refer to.
    pub layers: List<TilewayText>,
    /// The names of properties, whether or not anything on the map has them.
    pub properties: List<TilewayText>,
    /// Those for `level`.
    pub levels: List<TilewayText>,
    /// Those for `groups`.
    pub groups: List<TilewayText>,
    /// Whose pixels the shapes are in.
    pub space: TilewaySpace,
    /// What a person should hear of even without asking how it was read, such as which of several levels it is.
    pub notes: List<TilewayText>,
    /// For `properties`: what holds somewhere on the map, as `NAME` where it is true and else as `NAME=VALUE`.
    pub values: List<TilewayText>,
    /// The names for `objects`.
    pub objects: List<TilewayText>,
    /// The tile ids for `blocked_ids` and `walkable_ids`: whole numbers, in order.
    /// @as large_whole
    pub ids: List<f64>,
}

impl TilewayLoaded {
    fn lend(loaded: Loaded, loan: &mut Loan) -> Self {
        let map = loaded.map;
        let TilewayContents { layers, properties, values, objects, ids, levels, groups } =
            TilewayContents::lend(&loaded.contents, loan);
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
            notes: texts(&loaded.notes, loan),
            values,
            objects,
            ids,
            map: issue(TilewayMap(map)),
        }
    }
}

/// Runs the body of a call that reads a map, and keeps a refusal for `tileway_read_refusal`.
fn load(
    given: Option<&TilewayReadOptions>,
    out: Option<&mut TilewayLoaded>,
    read: impl FnOnce(&Options) -> Result<std::result::Result<Loaded, Error>>,
) -> TilewayStatus {
    remember(None);
    lend(out, |loan| match read(&given.map(TilewayReadOptions::get).transpose()?.unwrap_or_default())? {
        Ok(loaded) => Ok(TilewayLoaded::lend(loaded, loan)),
        Err(error) => {
            let failure = Failure::file(error.message(DIALECT));
            let rules = given.map_or(Ok(None), |given| given.rules.optional("rules"))?.map(String::from);
            remember(Some(Refusal { fault: error.fault, rules }));
            Err(failure)
        }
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
    load(options, out, |options| {
        let bytes = unsafe { slice(bytes.cast(), length, "bytes") }?;
        let mut files = Files::new(items(beside, "beside")?)?;
        let (name, paths) = (name.get("name")?, files.paths());
        let loaded = tileway_formats::read_map_among(name, bytes, options, &paths, |wanted| files.fetch(wanted));
        Ok(loaded.map(|mut loaded| {
            loaded.notes.extend(files.notes());
            loaded
        }))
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
    load(options, out, |options| Ok(tileway_formats::open_map(path.get("path")?, options)))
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
        Ok(TilewayRules::lend(rules.map_err(Failure::argument)?, loan))
    })
}
