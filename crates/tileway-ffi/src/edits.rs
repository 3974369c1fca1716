//! Changing the ground.

use tileway::Map;

use crate::boundary::{Result, TilewayStatus, TilewayText, attempt, required, write};
use crate::map::{TilewayMap, TilewayTerrain};
use crate::values::whole;

pub fn edit(map: *mut TilewayMap, job: impl FnOnce(&mut Map) -> Result<()>) -> TilewayStatus {
    attempt(|| write(map, |map| job(&mut map.0)))
}

/// Gives a cell the terrain of this name.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set(map: *mut TilewayMap, x: i32, y: i32, terrain: TilewayText) -> TilewayStatus {
    tileway_map_set_on(map, x, y, 0, terrain)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_on(
    map: *mut TilewayMap,
    x: i32,
    y: i32,
    floor: i32,
    terrain: TilewayText,
) -> TilewayStatus {
    edit(map, |map| Ok(map.set((x, y, floor), terrain.get("terrain")?)?))
}

/// Adds a terrain, or changes the one of that name wherever it lies.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_define(map: *mut TilewayMap, terrain: Option<&TilewayTerrain>) -> TilewayStatus {
    edit(map, |map| Ok(map.define(required(terrain, "terrain")?.get()?).map(drop)?))
}

/// Changes the size, keeping the top left. New cells are "."; units, fences and links left outside go.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_resize(map: *mut TilewayMap, width: i32, height: i32) -> TilewayStatus {
    edit(map, |map| Ok(map.resize(whole(width, "width")?, whole(height, "height")?)?))
}

/// Gives the top left cell other coordinates, as a Tiled infinite map has. All but obstacles goes with it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_origin(map: *mut TilewayMap, x: i32, y: i32) -> TilewayStatus {
    edit(map, |map| Ok(map.set_origin((x, y))?))
}

/// Changes the moves of rules that name none: 4 or 8, or 6 on a hexagonal map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_default_moves(map: *mut TilewayMap, moves: i32) -> TilewayStatus {
    edit(map, |map| Ok(map.set_default_moves(whole(moves, "moves")?.try_into()?)?))
}
