//! A cell, which is here because errors name it.

use std::fmt;

use crate::{Error, Result};

/// The most cells that a map may have along either side.
pub(crate) const MAX_SIDE: u32 = 8192;

/// A place on the map. `[0, 0]` is the top left, and `[0, 0, 1]` that of the floor above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("tile", "position"))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Vec<i32>", into = "Vec<i32>")
)]
#[repr(C)]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
    /// 0, unless the map has [several](crate::Map::set_floors).
    pub floor: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`, on floor 0.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, floor: 0 }
    }

    /// The same column and row on this floor.
    #[must_use]
    pub const fn on(self, floor: i32) -> Self {
        Self { floor, ..self }
    }

    /// So many columns and rows further, on its own floor.
    pub(crate) const fn moved(self, by: Self) -> Self {
        Self { x: self.x.saturating_add(by.x), y: self.y.saturating_add(by.y), ..self }
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<(i32, i32, i32)> for Cell {
    fn from((x, y, floor): (i32, i32, i32)) -> Self {
        Self { x, y, floor }
    }
}

/// As it is written: with no floor of 0.
impl From<Cell> for Vec<i32> {
    fn from(Cell { x, y, floor }: Cell) -> Self {
        if floor == 0 { vec![x, y] } else { vec![x, y, floor] }
    }
}

impl TryFrom<Vec<i32>> for Cell {
    type Error = Error;

    fn try_from(numbers: Vec<i32>) -> Result<Self> {
        match numbers[..] {
            [x, y] => Ok(Self::new(x, y)),
            [x, y, floor] => Ok(Self { x, y, floor }),
            _ => Err(Error::bad_value("the numbers of a cell", "2 or 3", numbers.len())),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floor {
            0 => write!(out, "[{}, {}]", self.x, self.y),
            floor => write!(out, "[{}, {}, {floor}]", self.x, self.y),
        }
    }
}
