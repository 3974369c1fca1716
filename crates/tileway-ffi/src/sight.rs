//! Sight, reach and fog of war.

use tileway::{Cell, Viewer};

use crate::boundary::{Failure, List, Result, TilewayStatus, TilewayText, answer, lend, read, required, write};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::routes::{TilewayStart, start_of};
use crate::rules::{TilewayReach, TilewayRules, reach_of, rules_of};
use crate::values::{TILEWAY_NONE, TilewayBool, TilewayCell, lend_names, optional_number};

/// Whether the line between two cells' centres touches no other cell that is opaque or higher than both, not even at a
/// corner, and no thin wall. Units hide nothing, and floors do not see each other. Of the rules only the size counts.
/// Costs that make a wall of ground, or ground of a wall, are an error unless that terrain says whether it is opaque.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_in_sight(
    map: *const TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    let (start, to) = (Cell::new(from_x, from_y).into(), Cell::new(to_x, to_y).into());
    tileway_map_in_sight_from(map, Some(&start), Some(&to), rules, out)
}

/// The same for a unit, or on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_in_sight_from(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    to: Option<&TilewayCell>,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayBool>,
) -> TilewayStatus {
    answer(out, || {
        read(map, |map| Ok(map.0.in_sight(start_of(start)?, *required(to, "to")?, &rules_of(rules)?)?.into()))
    })
}

/// What is in view, each list row by row.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayVisible {
    /// The eye's own cells, and those that are in sight and not opaque.
    pub cells: List<TilewayCell>,
    /// The other opaque ones that are in sight or touch one of `cells`, so that a room is drawn whole.
    pub walls: List<TilewayCell>,
}

/// All that is in sight within a circle, or so many steps on hexagons. A unit sees from each of its cells.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_view(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    radius: f64,
    out: Option<&mut TilewayVisible>,
) -> TilewayStatus {
    lend(out, |loan| {
        let visible = read(map, |map| Ok(map.0.view(start_of(start)?, radius)?))?;
        Ok(TilewayVisible { cells: loan.list(visible.cells), walls: loan.list(visible.walls) })
    })
}

/// What a weapon or a spell reaches from one place.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayInReach {
    /// Row by row, walls among them.
    pub cells: List<TilewayCell>,
    /// The names of those other than the mover that have a cell there, in order.
    pub units: List<TilewayText>,
}

/// The cells and units in reach from where a mover stands. Of the rules only the size and the moves count.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_area(
    map: *const TilewayMap,
    start: Option<&TilewayStart>,
    reach: Option<&TilewayReach>,
    rules: Option<&TilewayRules>,
    out: Option<&mut TilewayInReach>,
) -> TilewayStatus {
    lend(out, |loan| {
        let area = read(map, |map| Ok(map.0.area(start_of(start)?, reach_of(reach)?, &rules_of(rules)?)?))?;
        Ok(TilewayInReach { units: lend_names(&area.units, loan), cells: loan.list(area.cells) })
    })
}

/// Who lifts a fog: an eye on a cell, a unit, or every unit of a team.
///
/// Start from `tileway_viewer_init`, and give `radius` and one of the others.
/// @order from unit team
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayViewer {
    /// How far it sees.
    /// @optional @required
    pub radius: f64,
    /// An eye on this cell.
    /// @optional
    pub from: TilewayCell,
    /// Instead of `from`: the unit of this name.
    /// @optional
    pub unit: TilewayText,
    /// Instead of either: every unit of this team.
    /// @optional
    pub team: TilewayText,
}

fn viewer_of(&TilewayViewer { radius, from, unit, ref team }: &TilewayViewer) -> Result<Viewer> {
    let radius = required(optional_number(radius), "radius")?;
    match team.optional("team")? {
        None => Ok(Viewer::One(start_of(Some(&TilewayStart { from, unit }))?, radius)),
        Some(team) if from.optional().is_none() && unit.optional("unit")?.is_none() => {
            Ok(Viewer::Team(team.into(), radius))
        }
        Some(_) => Err(Failure::argument("give team or one viewer, not both")),
    }
}

/// Fills in a viewer in which every field is none.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_viewer_init(out: Option<&mut TilewayViewer>) -> TilewayStatus {
    let none = TilewayText::NONE;
    answer(out, || Ok(TilewayViewer { radius: TILEWAY_NONE.into(), from: TilewayCell::NONE, unit: none, team: none }))
}

/// The pixels of a fog's texture that an update changed, in order.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayFogChanges {
    /// Each cell's number: from 0 at the top left, row by row and floor by floor.
    pub cells: List<u32>,
    /// What each is now: 1 if it was seen before, and 2 if it is in view.
    pub values: List<u8>,
}

/// Makes the fog of this name show what the viewers see now, walls included, and remember what was seen before. The
/// first call makes it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_update_fog(
    map: *mut TilewayMap,
    name: TilewayText,
    viewers: Option<&List<TilewayViewer>>,
    out: Option<&mut TilewayFogChanges>,
) -> TilewayStatus {
    lend(out, |loan| {
        let viewers =
            required(viewers, "viewers")?.get("viewers")?.iter().map(viewer_of).collect::<Result<Vec<_>>>()?;
        let changes = write(map, |map| Ok(map.0.update_fog(name.get("a fog's name")?, &viewers)?))?;
        Ok(TilewayFogChanges { cells: loan.keep(changes.cells), values: loan.keep(changes.values) })
    })
}

/// A fog as a texture, row by row and floor by floor: 0 for a cell that was never seen, 1 for one seen before, and 2 for
/// one in view.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_fog(
    map: *const TilewayMap,
    name: TilewayText,
    out: Option<&mut List<u8>>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.keep(map.0.fog(name.get("a fog's name")?)?))))
}

/// One cell of that texture.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_seen(
    map: *const TilewayMap,
    name: TilewayText,
    cell: Option<&TilewayCell>,
    out: Option<&mut i32>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.seen(name.get("a fog's name")?, *required(cell, "cell")?)? as i32)))
}

/// The names of its fogs, in order.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_fogs(map: *const TilewayMap, out: Option<&mut List<TilewayText>>) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.nested(map.0.fogs(), |name, loan| loan.text(name)))))
}

/// Forgets a fog, if there is one of this name.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_remove_fog(map: *mut TilewayMap, name: TilewayText) -> TilewayStatus {
    edit(map, |map| name.get("a fog's name").map(|name| map.remove_fog(name)))
}
