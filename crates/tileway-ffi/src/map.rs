//! Making, saving and reading maps.

use std::ffi::{c_char, c_void};

use tileway::{Map, Terrain, TerrainId, Terrains};

use crate::boundary::{Failure, List, Loan, Object, Result, TilewayStatus, TilewayText};
use crate::boundary::{answer, issue, items, lend, read, slice};
use crate::values::{TilewayBool, TilewayCell, TilewayChoice, choice, chosen, number_or_none, optional_number, whole};

/// A grid of terrains, with its units, fences, links and obstacles. It can be edited and searched at any time.
pub struct TilewayMap(pub Map);

impl TilewayMap {
    pub fn cell_count(&self) -> usize {
        self.0.width() as usize * self.0.height() as usize * self.0.floors() as usize
    }
}

impl Object for TilewayMap {
    const KIND: &'static str = "map";

    fn weight(&self) -> Result<usize> {
        Ok(2 * self.cell_count() + self.0.index_bytes())
    }
}

/// A kind of ground. Every map knows "." (costs 1), "#" (a wall), "^" (a trap that costs 1) and "1" to "9" (cost that
/// much), in this order, and has room for 256 in all.
/// @order name cost
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayTerrain {
    /// What edits and cost tables call it. In a text map it is the cell's character.
    /// @required
    pub name: TilewayText,
    /// A planned route may start or end on a trap, but never crosses one.
    pub trap: TilewayBool,
    /// Of a straight step into it, from 0.01 to 10,000 with up to two decimals. `TILEWAY_IMPASSABLE` is a wall.
    /// @required @as cost
    pub cost: f64,
    /// Whether it hides what lies behind it. By default walls do, and ground does not.
    pub opaque: TilewayChoice,
}

impl TilewayTerrain {
    pub fn get(&self) -> Result<Terrain> {
        let name = self.name.get("a terrain's name")?.into();
        Ok(Terrain {
            name,
            cost: optional_number(self.cost),
            trap: self.trap != 0,
            opaque: chosen(self.opaque, "opaque")?,
        })
    }

    fn lend(terrain: Option<&Terrain>, loan: &mut Loan) -> Self {
        Self {
            name: loan.text(terrain.map(|terrain| &*terrain.name)),
            trap: terrain.is_some_and(|terrain| terrain.trap).into(),
            cost: number_or_none(terrain.and_then(|terrain| terrain.cost)),
            opaque: choice(terrain.and_then(|terrain| terrain.opaque)),
        }
    }
}

/// A named cell, such as an editor's spawn point. A name may occur more than once.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayPlace {
    /// @required
    pub name: TilewayText,
    /// @required
    pub cell: TilewayCell,
}

pub fn places_of(places: Option<&List<TilewayPlace>>) -> Result<Vec<(String, tileway::Cell)>> {
    let place = |place: &TilewayPlace| Ok((place.name.get("a place's name")?.into(), place.cell.into()));
    items(places, "places")?.iter().map(place).collect()
}

impl TilewayPlace {
    pub fn lend((name, cell): (String, tileway::Cell), loan: &mut Loan) -> Self {
        Self { name: loan.text(&*name), cell: cell.into() }
    }
}

/// What a saved map holds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewaySaved {
    /// A new handle.
    pub map: *mut TilewayMap,
    /// The named cells that were saved with it.
    pub places: List<TilewayPlace>,
}

/// A map's measures.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayMapInfo {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// The top left cell.
    pub origin: TilewayCell,
    /// The moves of rules that name none: 4, 6 or 8.
    /// @as moves
    pub default_moves: i32,
    /// The memory that its indexes hold now.
    pub index_bytes: usize,
    /// The number of floors.
    pub floors: i32,
}

/// The standard terrains and these, and the ids of these.
fn define_all(given: &[TilewayTerrain]) -> Result<(Terrains, Vec<TerrainId>)> {
    let mut terrains = Terrains::default();
    let ids = given.iter().map(|terrain| Ok(terrains.define(terrain.get()?)?)).collect::<Result<_>>()?;
    Ok((terrains, ids))
}

/// Makes a map of open ground. Each side is from 1 to 8192.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_new(width: i32, height: i32, out: Option<&mut *mut TilewayMap>) -> TilewayStatus {
    answer(out, || Ok(issue(TilewayMap(Map::new(whole(width, "width")?, whole(height, "height")?)?))))
}

/// Reads `length` bytes of a text map: a line a row, and a character a cell. `terrains`, which may be null, add to the
/// standard ones or replace them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_map_from_text(
    text: *const c_char,
    length: usize,
    terrains: Option<&List<TilewayTerrain>>,
    out: Option<&mut *mut TilewayMap>,
) -> TilewayStatus {
    answer(out, || {
        let text = str::from_utf8(unsafe { slice(text.cast(), length, "text") }?);
        let text = text.map_err(|_| Failure::file("the map's text is not UTF-8"))?;
        let (terrains, _) = define_all(items(terrains, "terrains")?)?;
        Ok(issue(TilewayMap(Map::from_text(text, terrains).map_err(Failure::reading)?)))
    })
}

/// Makes a map of `count` cells, row by row from the top. Each is an index into `palette`, whose terrains add to the
/// standard ones or replace them. With no palette it is an index into the standard ones: 0 is ground and 1 a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_map_from_cells(
    width: i32,
    height: i32,
    cells: *const u8,
    count: usize,
    palette: Option<&List<TilewayTerrain>>,
    out: Option<&mut *mut TilewayMap>,
) -> TilewayStatus {
    answer(out, || {
        let (width, height) = (whole(width, "width")?, whole(height, "height")?);
        Map::check_size(width.into(), height.into())?;
        let (terrains, mut ids) = define_all(items(palette, "palette")?)?;
        if ids.is_empty() {
            ids.extend(terrains.iter().map(|(id, _)| id));
        }
        let cells = unsafe { slice(cells, count, "cells") }?;
        if let Some(place) = cells.iter().position(|&cell| usize::from(cell) >= ids.len()) {
            let (x, y, cell, last) = (place % width as usize, place / width as usize, cells[place], ids.len() - 1);
            return Err(Failure::argument(format_args!("[{x}, {y}] is {cell}, but the terrains are 0 to {last}")));
        }
        let cells = tileway::collected(cells.iter().map(|&cell| ids[usize::from(cell)]))?;
        Ok(issue(TilewayMap(Map::from_cells(width, height, terrains, &cells)?)))
    })
}

/// Loads a saved map: a .tway file, or what `tileway_map_to_bytes` gave. It answers as the one that was saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tileway_map_from_bytes(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut TilewaySaved>,
) -> TilewayStatus {
    lend(out, |loan| {
        let bytes = unsafe { slice(bytes.cast(), length, "bytes") }?;
        let (map, places) = Map::from_bytes_with_places(bytes).map_err(Failure::reading)?;
        Ok(TilewaySaved { places: loan.nested(places, TilewayPlace::lend), map: issue(TilewayMap(map)) })
    })
}

/// Saves a map as the bytes of a .tway file, with its own places or, if `places` is not null, with those.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_to_bytes(
    map: *const TilewayMap,
    places: Option<&List<TilewayPlace>>,
    out: Option<&mut List<u8>>,
) -> TilewayStatus {
    lend(out, |loan| {
        let given = places.is_some().then(|| places_of(places)).transpose()?;
        read(map, |map| Ok(loan.keep(map.0.to_bytes_with_places(given.as_deref().unwrap_or(map.0.places())))))
    })
}

/// Makes a copy that can be edited on its own.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_clone(map: *const TilewayMap, out: Option<&mut *mut TilewayMap>) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(issue(TilewayMap(map.0.try_clone()?)))))
}

/// Its size, origin and default moves.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_info(map: *const TilewayMap, out: Option<&mut TilewayMapInfo>) -> TilewayStatus {
    answer(out, || {
        read(map, |TilewayMap(map)| {
            Ok(TilewayMapInfo {
                width: map.width() as i32,
                height: map.height() as i32,
                origin: map.origin().into(),
                default_moves: map.default_moves().count() as i32,
                index_bytes: map.index_bytes(),
                floors: map.floors() as i32,
            })
        })
    })
}

/// Every terrain that it knows, in the order of definition.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_terrains(
    map: *const TilewayMap,
    out: Option<&mut List<TilewayTerrain>>,
) -> TilewayStatus {
    lend(out, |loan| {
        read(map, |map| Ok(loan.nested(map.0.terrains().iter().map(|(_, it)| Some(it)), TilewayTerrain::lend)))
    })
}

/// Every cell, row by row from the top and floor by floor, as an index into `tileway_map_terrains`.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_cells(map: *const TilewayMap, out: Option<&mut List<u8>>) -> TilewayStatus {
    lend(out, |loan| {
        read(map, |TilewayMap(map)| {
            let count = (map.width() * map.height() * map.floors()) as usize;
            let mut cells = tileway::collected(std::iter::repeat_n(0, count))?;
            let rows = (0..map.floors() as i32).flat_map(|floor| map.rows_on(floor));
            for (line, row) in cells.chunks_mut(map.width() as usize).zip(rows) {
                line.iter_mut().zip(row).for_each(|(cell, id)| *cell = id.index() as u8);
            }
            Ok(loan.keep(cells))
        })
    })
}

/// One cell's terrain. Outside the map its `name` is null.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_terrain(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    out: Option<&mut TilewayTerrain>,
) -> TilewayStatus {
    tileway_map_terrain_on(map, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_terrain_on(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayTerrain>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(TilewayTerrain::lend(map.0.terrain((x, y, floor)), loan))))
}
