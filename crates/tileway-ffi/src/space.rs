//! Layouts, neighbours and pixels.

use tileway::{Axis, Layout, Orientation, Space, Stagger};

use crate::boundary::{Failure, List, Result, TilewayStatus, answer, lend, read, required};
use crate::edits::edit;
use crate::map::TilewayMap;
use crate::names::tables::{AXES, DIRECTIONS, SPACES, orientations};
use crate::names::{TilewayDirection, TilewayOrientation, TilewaySpace, TilewayStaggerAxis, TilewayStaggerIndex};
use crate::names::{decode, decode_optional, directions, encode};
use crate::values::{TILEWAY_NONE, TilewayCell, TilewayPoint, number_or_none, optional_number};

/// How a map's cells are drawn, in the terms of the Tiled editor. It also decides which of them are neighbours.
///
/// Start from `tileway_layout_init`. Fields that the orientation does not have are none.
/// @order orientation
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TilewayLayout {
    /// The width of the box round a cell, in pixels.
    pub tile_width: f64,
    /// Its height.
    pub tile_height: f64,
    /// Hexagons need this: the length in pixels of the two sides that run along the stagger axis.
    /// @optional
    pub hex_side: f64,
    pub orientation: TilewayOrientation,
    /// Of staggered and hexagonal maps: whether rows (`Y`) or columns are shifted. With none, `TILEWAY_STAGGER_AXIS_Y`.
    /// @optional
    pub stagger_axis: TilewayStaggerAxis,
    /// Of those: which rows or columns are the shifted ones. With none, `TILEWAY_STAGGER_INDEX_ODD`.
    /// @optional
    pub stagger_index: TilewayStaggerIndex,
}

impl TilewayLayout {
    fn get(&self) -> Result<Layout> {
        let axis = decode_optional(&AXES, self.stagger_axis, "stagger_axis")?;
        let even = decode_optional(&[false, true], self.stagger_index, "stagger_index")?;
        let (stagger, side) =
            (Stagger { axis: axis.unwrap_or(Axis::Y), even: even == Some(true) }, optional_number(self.hex_side));
        let orientation = decode(&orientations(stagger, self.hex_side), self.orientation, "orientation")?;
        let (staggered, hexagonal) = parts(orientation);
        if staggered.is_none() && (axis.is_some() || even.is_some()) {
            return Err(Failure::argument("only a staggered or hexagonal layout has a stagger axis and index"));
        }
        if hexagonal.is_some() != side.is_some() {
            return Err(Failure::argument("a hexagonal layout needs hex_side, and no other has it"));
        }
        Ok(Layout { orientation, tile_width: self.tile_width, tile_height: self.tile_height })
    }
}

impl From<Layout> for TilewayLayout {
    fn from(Layout { orientation, tile_width, tile_height }: Layout) -> Self {
        let (stagger, side) = parts(orientation);
        Self {
            tile_width,
            tile_height,
            hex_side: number_or_none(side),
            orientation: encode(&orientations(Stagger { axis: Axis::Y, even: false }, 0.0), &orientation),
            stagger_axis: stagger.map_or(TILEWAY_NONE, |stagger| encode(&AXES, &stagger.axis)),
            stagger_index: stagger.map_or(TILEWAY_NONE, |stagger| stagger.even.into()),
        }
    }
}

fn parts(orientation: Orientation) -> (Option<Stagger>, Option<f64>) {
    match orientation {
        Orientation::Orthogonal | Orientation::Isometric => (None, None),
        Orientation::Staggered(stagger) => (Some(stagger), None),
        Orientation::Hexagonal { stagger, side } => (Some(stagger), Some(side)),
    }
}

pub fn space_of(space: TilewaySpace) -> Result<Space> {
    decode(&SPACES, space, "space")
}

/// Fills in the layout of a new map: orthogonal, with cells of 32 pixels.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_layout_init(out: Option<&mut TilewayLayout>) -> TilewayStatus {
    answer(out, || Ok(Layout::default().into()))
}

/// How its cells are drawn.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_layout(map: *const TilewayMap, out: Option<&mut TilewayLayout>) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.layout().into())))
}

/// Changes how its cells are drawn, and with that which are neighbours. Hexagons make 6 the default moves.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_set_layout(map: *mut TilewayMap, layout: Option<&TilewayLayout>) -> TilewayStatus {
    edit(map, |map| Ok(map.set_layout(required(layout, "layout")?.get()?)?))
}

/// The directions in which a cell has neighbours that share a side with it: four, or six on a hexagonal map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_sides(map: *const TilewayMap, out: Option<&mut List<TilewayDirection>>) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(directions(map.0.sides(), loan))))
}

/// The cell one step away; none unless the layout has such a step and both cells are on the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_neighbour(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    direction: TilewayDirection,
    out: Option<&mut TilewayCell>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.neighbour((x, y), decode(&DIRECTIONS, direction, "direction")?).into())))
}

/// The cell under a point. It may lie off the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_cell_at(
    map: *const TilewayMap,
    x: f64,
    y: f64,
    space: TilewaySpace,
    out: Option<&mut TilewayCell>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.cell_at((x, y), space_of(space)?).into())))
}

/// The middle of a cell, which may lie off the map.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_centre(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    space: TilewaySpace,
    out: Option<&mut TilewayPoint>,
) -> TilewayStatus {
    answer(out, || read(map, |map| Ok(map.0.centre((x, y), space_of(space)?).into())))
}

/// A cell's four or six corners, clockwise as they are seen.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_map_outline(
    map: *const TilewayMap,
    x: i32,
    y: i32,
    space: TilewaySpace,
    out: Option<&mut List<TilewayPoint>>,
) -> TilewayStatus {
    lend(out, |loan| read(map, |map| Ok(loan.list(map.0.outline((x, y), space_of(space)?)))))
}
