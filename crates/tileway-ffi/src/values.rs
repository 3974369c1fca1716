//! The small values that every part shares.

use tileway::{Cell, Point};

use crate::boundary::{Failure, Result, required};

/// No value, in a field or argument of type `int32_t` or `double`, in an enumeration, or in the `x` of a cell.
pub const TILEWAY_NONE: i32 = -2_147_483_647 - 1;

/// The cost of a wall.
#[allow(dead_code, reason = "it is for the header")]
pub const TILEWAY_IMPASSABLE: i32 = TILEWAY_NONE;

/// 0 is false. Anything else is true, and Tileway's own true is 1.
pub type TilewayBool = i32;

/// A place on the map. (0, 0) is the top left, unless the map has another origin.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TilewayCell {
    /// The column, growing to the right; `TILEWAY_NONE` for no cell.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

/// cbindgen:ignore
impl TilewayCell {
    pub const NONE: Self = Self { x: TILEWAY_NONE, y: TILEWAY_NONE };

    pub fn optional(self) -> Option<Cell> {
        (self.x != TILEWAY_NONE).then_some(self.into())
    }
}

impl From<Cell> for TilewayCell {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}

impl From<Option<Cell>> for TilewayCell {
    fn from(cell: Option<Cell>) -> Self {
        cell.map_or(Self::NONE, Self::from)
    }
}

impl From<TilewayCell> for Cell {
    fn from(TilewayCell { x, y }: TilewayCell) -> Self {
        Self { x, y }
    }
}

/// A place in pixels. A `TilewaySpace` says which way y points.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TilewayPoint {
    pub x: f64,
    pub y: f64,
}

impl From<Point> for TilewayPoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<TilewayPoint> for Point {
    fn from(TilewayPoint { x, y }: TilewayPoint) -> Self {
        Self { x, y }
    }
}

pub fn cells(cells: &[TilewayCell]) -> Vec<Cell> {
    cells.iter().map(|&cell| cell.into()).collect()
}

pub fn optional_number(number: f64) -> Option<f64> {
    (number != f64::from(TILEWAY_NONE)).then_some(number)
}

pub fn number_or_none(number: Option<f64>) -> f64 {
    number.unwrap_or(TILEWAY_NONE.into())
}

#[inline(never)]
pub fn optional_whole(number: i32, name: &str) -> Result<Option<u32>> {
    let negative = |_| Failure::argument(format_args!("{name} must be 0 or more, not {number}"));
    (number != TILEWAY_NONE).then(|| u32::try_from(number).map_err(negative)).transpose()
}

pub fn whole(number: i32, name: &str) -> Result<u32> {
    required(optional_whole(number, name)?, name)
}
