//! A map's named cells.

use crate::boundary::{List, TilewayStatus, lend, read, required};
use crate::edits::edit;
use crate::map::{TilewayMap, TilewayPlace, places_of};

/// Its named cells, such as an editor's spawn points. They decide no answer, and may lie off the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_places(map: *const TilewayMap, out: Option<&mut List<TilewayPlace>>) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.nested(map.0.places().to_vec(), TilewayPlace::lend))))
}

/// Replaces its named cells. Clones, snapshots and saved maps keep them.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_places(map: *mut TilewayMap, places: Option<&List<TilewayPlace>>) -> TilewayStatus {
    edit(map, |map| places_of(Some(required(places, "places")?)).map(|places| map.set_places(places)))
}
