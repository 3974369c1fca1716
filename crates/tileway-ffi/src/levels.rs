//! Floors, heights and penalties.

use crate::boundary::{Failure, List, TilewayStatus, TilewayText, answer, lend, read, required};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::values::{TilewayCell, number_or_none, whole, whole_or_none};

/// Gives a map this many floors of its size. New ones are all "#", and lost ones take all that was on them. Only links
/// join floors. A function that takes an `x` and a `y` is about floor 0, and has a twin for any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_floors(map: *mut TilewayMap, count: i32) -> TilewayStatus {
    edit(map, |map| Ok(map.set_floors(whole(count, "count")?)?))
}

/// Raises or lowers a cell, from 0 (the default) to 255, for `climb`, `drop` and sight.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_height(
    map: *mut TilewayMap,
    cell: Option<&TilewayCell>,
    height: i32,
) -> TilewayStatus {
    edit(map, |map| {
        let too_far = |_| Failure::argument(format_args!("height must be from 0 to 255, not {height}"));
        Ok(map.set_height(*required(cell, "cell")?, height.try_into().map_err(too_far)?)?)
    })
}

/// How high a cell lies; none outside the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_height_at(
    map: *const TilewayMap,
    cell: Option<&TilewayCell>,
    out: Option<&mut i32>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(whole_or_none(map.0.height_at(*required(cell, "cell")?).map(u32::from)))))
}

/// Says how much movers that `avoid` a layer would rather not enter a cell: from 0, which clears it, to 10,000, with up
/// to two decimals. A penalty is never paid.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_penalty(
    map: *mut TilewayMap,
    layer: TilewayText,
    cell: Option<&TilewayCell>,
    amount: f64,
) -> TilewayStatus {
    edit(map, |map| Ok(map.set_penalty(layer.get("layer")?, *required(cell, "cell")?, amount)?))
}

/// A cell's amount in a layer; none outside the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_penalty(
    map: *const TilewayMap,
    layer: TilewayText,
    cell: Option<&TilewayCell>,
    out: Option<&mut f64>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(number_or_none(map.0.penalty(layer.get("layer")?, *required(cell, "cell")?)))))
}

/// Clears a whole layer.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_clear_penalties(map: *mut TilewayMap, layer: TilewayText) -> TilewayStatus {
    edit(map, |map| layer.get("layer").map(|layer| map.clear_penalties(layer)))
}

/// The names of the layers that hold some penalty, in order.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_penalty_layers(
    map: *const TilewayMap,
    out: Option<&mut List<TilewayText>>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.nested(map.0.penalty_layers(), |name, loan| loan.text(name)))))
}
