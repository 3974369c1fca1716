//! What stands on the ground: units, fences and links.

use tileway::{Error, ErrorKind, Link, Map, Placement, Unit};

use crate::boundary::{List, Loan, Result, TilewayStatus, TilewayText, answer, lend, read, required};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::values::{TilewayCell, TilewayChoice, choice, chosen, number_or_none, optional_whole, whole_or_none};

/// A piece that stands on the map and blocks others.
/// @order name at
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayUnit {
    /// What queries and edits call it.
    /// @required
    pub name: TilewayText,
    /// Units of one team are allies. One with no team has no allies.
    ///
    /// In an answer it is null for none. To `tileway_map_place`, null keeps the unit's team, and "" clears it.
    /// @optional @as team
    pub team: TilewayText,
    /// Its cell; the top left one, if it is large.
    /// @required
    pub at: TilewayCell,
    /// It holds this many cells along each side, from 1 to 64. A new unit's default is 1.
    ///
    /// To `tileway_map_place`, `TILEWAY_NONE` keeps its size.
    pub size: i32,
    /// Its rows, if it is not square: `size` is then its columns.
    ///
    /// Otherwise it is 0.
    /// @as rows
    pub rows: i32,
    /// A unit that is not solid neither blocks units nor is blocked by them, has no zone of control, and may share
    /// cells. It is a mover only by name. A new unit is solid.
    ///
    /// To `tileway_map_place`, 0 keeps it as it is.
    pub solid: TilewayChoice,
}

impl TilewayUnit {
    fn lend(unit: Option<&Unit>, loan: &mut Loan) -> Self {
        Self {
            name: loan.text(unit.map(|unit| &*unit.name)),
            team: loan.text(unit.and_then(|unit| unit.team.as_deref())),
            at: unit.map(|unit| unit.at).into(),
            size: whole_or_none(unit.map(|unit| unit.size)),
            rows: unit.and_then(|unit| unit.rows).unwrap_or(0) as i32,
            solid: choice(unit.map(|unit| unit.solid)),
        }
    }
}

/// A forbidden step.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayFence {
    pub from: TilewayCell,
    pub to: TilewayCell,
}

/// A one-way portal, stair, snake or ladder.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayLink {
    /// @required
    pub from: TilewayCell,
    pub to: TilewayCell,
    /// The whole cost of the step.
    pub cost: f64,
    /// What `closed_links` calls it, such as "ladder".
    /// @optional
    pub kind: TilewayText,
}

impl TilewayLink {
    pub fn lend(link: Option<Link>, map: &Map, loan: &mut Loan) -> Self {
        Self { kind: loan.text(link.and_then(|link| map.link_kind(link.from, link.to))), ..link.into() }
    }
}

impl From<Option<Link>> for TilewayLink {
    fn from(link: Option<Link>) -> Self {
        let (from, to) = (link.map(|link| link.from).into(), link.map(|link| link.to).into());
        Self { from, to, cost: number_or_none(link.map(|link| link.cost)), kind: TilewayText::NONE }
    }
}

/// Fills in a unit with no name, team, cell or size.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_unit_init(out: Option<&mut TilewayUnit>) -> TilewayStatus {
    answer(out, || Ok(TilewayUnit::lend(None, &mut Loan::default())))
}

/// Puts a unit on the map, or changes the one of that name, which keeps a team or size that is left out. A new unit has
/// no team and a size of 1, unless they are given.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_place(map: *mut TilewayMap, unit: Option<&TilewayUnit>) -> TilewayStatus {
    edit(map, |map| {
        let unit = required(unit, "unit")?;
        let (size, rows) =
            (optional_whole(unit.size, "size")?, optional_whole(unit.rows, "rows")?.filter(|&rows| rows != 0));
        if rows.is_some() {
            required(size, "size")?;
        }
        Ok(map.place(Placement {
            name: unit.name.get("a unit's name")?.into(),
            at: required(unit.at.optional(), "at")?,
            team: unit.team.optional("team")?.map(String::from),
            size: size.map(|size| [size, rows.unwrap_or(size)]),
            solid: chosen(unit.solid, "solid")?,
        })?)
    })
}

/// Puts a unit on another cell, keeping its team and size.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_move_unit(map: *mut TilewayMap, unit: TilewayText, x: i32, y: i32) -> TilewayStatus {
    tileway_map_move_unit_on(map, unit, x, y, 0)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_move_unit_on(
    map: *mut TilewayMap,
    unit: TilewayText,
    x: i32,
    y: i32,
    floor: i32,
) -> TilewayStatus {
    edit(map, |map| Ok(map.move_unit(unit.get("unit")?, (x, y, floor))?))
}

/// Takes a unit off the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_remove(map: *mut TilewayMap, unit: TilewayText) -> TilewayStatus {
    edit(map, |map| Ok(map.remove(unit.get("unit")?).map(drop)?))
}

/// The unit of this name. If there is none, the answer's `name` is null.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unit(
    map: *const TilewayMap,
    unit: TilewayText,
    out: Option<&mut TilewayUnit>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(TilewayUnit::lend(map.0.unit(unit.get("unit")?), loan))))
}

/// The unit that holds a cell. If there is none, the answer's `name` is null.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unit_at(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    out: Option<&mut TilewayUnit>,
) -> TilewayStatus {
    tileway_map_unit_at_on(map, x, y, 0, out)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unit_at_on(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    floor: i32,
    out: Option<&mut TilewayUnit>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(TilewayUnit::lend(map.0.unit_at((x, y, floor)), loan))))
}

/// Where a unit stands, for a call that starts from a cell. It fails if there is no such unit.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_locate(
    map: *const TilewayMap,
    unit: TilewayText,
    out: Option<&mut TilewayCell>,
) -> TilewayStatus {
    answer(out, || read(map, |map| locate(&map.0, unit.get("unit")?)))
}

pub fn locate(map: &Map, name: &str) -> Result<TilewayCell> {
    Ok(map.unit(name).ok_or_else(|| Error::from(ErrorKind::UnknownUnit { name: name.into() }))?.at.into())
}

/// Every unit, in order of name.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_units(map: *const TilewayMap, out: Option<&mut List<TilewayUnit>>) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.nested(map.0.units().map(Some), TilewayUnit::lend))))
}

/// Forbids one step across a side, in this direction. A ledge is one fence; a thin wall is two.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_fence(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
) -> TilewayStatus {
    tileway_map_fence_on(map, from_x, from_y, 0, to_x, to_y, 0)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_fence_on(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    from_floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    edit(map, |map| Ok(map.fence((from_x, from_y, from_floor), (to_x, to_y, to_floor))?))
}

/// Allows that step again.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unfence(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
) -> TilewayStatus {
    tileway_map_unfence_on(map, from_x, from_y, 0, to_x, to_y, 0)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unfence_on(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    from_floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    edit(map, |map| Ok(map.unfence((from_x, from_y, from_floor), (to_x, to_y, to_floor))?))
}

/// Every fence, row by row.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_fences(map: *const TilewayMap, out: Option<&mut List<TilewayFence>>) -> TilewayStatus {
    lend(out, |loan| {
        read(map, |map| {
            Ok(loan.list(map.0.fences().map(|(from, to)| TilewayFence { from: from.into(), to: to.into() })))
        })
    })
}

/// Adds a one-way step between any two cells, whose whole cost is `cost`. A repeat replaces it.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_link(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
    cost: f64,
) -> TilewayStatus {
    edit(map, |map| Ok(map.link((from_x, from_y), (to_x, to_y), cost)?))
}

/// The same between any floors, and of a kind.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_add_link(map: *mut TilewayMap, link: Option<&TilewayLink>) -> TilewayStatus {
    edit(map, |map| {
        let &TilewayLink { from, to, cost, ref kind } = required(link, "link")?;
        Ok(match kind.optional("kind")? {
            Some(kind) => map.link_as(from, to, cost, kind),
            None => map.link(from, to, cost),
        }?)
    })
}

/// Takes that link away.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unlink(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    to_x: i32,
    to_y: i32,
) -> TilewayStatus {
    tileway_map_unlink_on(map, from_x, from_y, 0, to_x, to_y, 0)
}

/// The same on any floor.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_unlink_on(
    map: *mut TilewayMap,
    from_x: i32,
    from_y: i32,
    from_floor: i32,
    to_x: i32,
    to_y: i32,
    to_floor: i32,
) -> TilewayStatus {
    edit(map, |map| Ok(map.unlink((from_x, from_y, from_floor), (to_x, to_y, to_floor))?))
}

/// Every link, row by row.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_links(map: *const TilewayMap, out: Option<&mut List<TilewayLink>>) -> TilewayStatus {
    lend(out, |loan| {
        read(map, |map| Ok(loan.nested(map.0.links(), |link, loan| TilewayLink::lend(Some(link), &map.0, loan))))
    })
}
