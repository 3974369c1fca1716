//! The shape and size of a map's cells, in the terms of the Tiled editor.

use crate::base::Number;
use crate::{Error, Result};

/// How a map's cells are drawn. It also decides which of them are neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    /// The cells' shape.
    pub orientation: Orientation,
    /// The width of the box round a cell, in pixels.
    pub tile_width: f64,
    /// Its height.
    pub tile_height: f64,
}

/// The shape of a map's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Orientation {
    /// Rectangles.
    Orthogonal,
    /// The same grid, drawn as diamonds with `[0, 0]` at the top. Directions are still those of columns and rows.
    Isometric,
    /// Diamonds in zigzag rows or columns. The cells that share a side lie `up_left`, `down_right` and so on.
    Staggered(Stagger),
    /// Hexagons, with six neighbours.
    Hexagonal {
        /// Which rows or columns are shifted.
        stagger: Stagger,
        /// The length in pixels of the two sides that run along the stagger axis.
        side: f64,
    },
}

/// Which lines of cells are shifted by half a cell, to the right or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stagger {
    /// With `Y`, every other row is shifted; with `X`, every other column.
    pub axis: Axis,
    /// Whether those are the even ones, and not the odd.
    pub even: bool,
}

/// One of a map's two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Axis {
    X,
    Y,
}

impl Layout {
    /// Orthogonal cells of `size` pixels each way.
    pub const fn square(size: f64) -> Self {
        Self { orientation: Orientation::Orthogonal, tile_width: size, tile_height: size }
    }

    pub(crate) fn check(self) -> Result<()> {
        if let Some(size) = [self.tile_width, self.tile_height].into_iter().find(|size| !(1e-6..=1e6).contains(size)) {
            return Err(Error::bad_value("a tile's width and height", "from 0.000001 to 1000000", Number(size)));
        }
        match self.orientation {
            Orientation::Hexagonal { stagger, side }
                if !(0.0..=stagger.axis.order(self.tile_width, self.tile_height).1).contains(&side) =>
            {
                Err(Error::bad_value(
                    "a hexagon's side",
                    "from 0 to the tile's size along the stagger axis",
                    Number(side),
                ))
            }
            _ => Ok(()),
        }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::square(32.0)
    }
}

impl Orientation {
    /// The name that Tiled and every language use, such as `"isometric"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Orthogonal => "orthogonal",
            Self::Isometric => "isometric",
            Self::Staggered(_) => "staggered",
            Self::Hexagonal { .. } => "hexagonal",
        }
    }
}

impl Stagger {
    /// Whether this row or column is a shifted one.
    pub const fn shifts(self, line: i32) -> bool {
        (line & 1 == 1) != self.even
    }
}

impl Axis {
    /// Swaps x and y if this is `X`, so that what holds for shifted rows is written once and serves for columns.
    pub(crate) const fn order<T: Copy>(self, x: T, y: T) -> (T, T) {
        match self {
            Self::X => (y, x),
            Self::Y => (x, y),
        }
    }
}
