//! Laying a grid over a scene that has no tiles of its own.

use crate::error::Number;
use crate::grid::Frame;
use crate::{Error, Layout, Map, Result};

/// Sizes that differ by less than this share are the same, as they may have passed through 32-bit floats.
const NOISE: f64 = 2.0 * f32::EPSILON as f64;

/// The size of a scene's square cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellSize {
    /// This size.
    Exactly(f64),
    /// The smallest whole size from this one to twice as much that divides both sides; failing that, this one.
    AtLeast(u32),
}

impl Default for CellSize {
    fn default() -> Self {
        Self::AtLeast(30)
    }
}

impl Map {
    /// Open ground over a scene of this many pixels, laid from its bottom left as in [`Space::Creator`](crate::Space).
    /// The top row and the right column may overhang.
    ///
    /// ```
    /// use tileway::{CellSize, Map};
    ///
    /// let map = Map::for_scene(960.0, 640.0, CellSize::default())?;
    /// assert_eq!((map.width(), map.height(), map.layout().tile_width), (30, 20, 32.0));
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn for_scene(width: f64, height: f64, cell: CellSize) -> Result<Self> {
        let mut map = Self::new(1, 1)?;
        map.resize_scene(width, height, cell)?;
        Ok(map)
    }

    /// Gives the map the size and layout that [`for_scene`](Self::for_scene) would. Obstacles stay at their pixels;
    /// all else keeps its cell, as in [`resize`](Self::resize). So once shapes are [baked](Self::bake), another cell
    /// size or number of rows is an error.
    pub fn resize_scene(&mut self, width: f64, height: f64, cell: CellSize) -> Result<()> {
        if let Some(side) = [width, height].into_iter().find(|side| !(side.is_finite() && *side > 0.0)) {
            return Err(Error::bad_value("a scene's width and height", "above 0", Number(side)));
        }
        let count = |side: f64, size: f64| (side / size * (1.0 - NOISE)).ceil();
        let divides =
            |size: &f64| [width, height].iter().all(|&side| count(side, *size) * size <= side * (1.0 + NOISE));
        let size = match cell {
            CellSize::Exactly(size) => size,
            CellSize::AtLeast(least) => {
                Layout::square(least.into()).check()?;
                (least..=2 * least).map(f64::from).find(divides).unwrap_or(least.into())
            }
        };
        let (layout, columns, rows) = (Layout::square(size), count(width, size), count(height, size));
        let frame = layout.check().and(Frame::new(columns as u64, rows as u64))?;
        if self.obstacles.has_baked && (layout, rows as u32) != (self.layout(), self.height()) {
            return Err(Error::conflict(
                "baked walls keep their cells, so this would move them off their shapes; add the shapes as obstacles",
            ));
        }
        self.check_room(&frame)?;
        self.beneath_obstacles(&|map| {
            map.set_layout(layout)?;
            map.resize(columns as u32, rows as u32)
        })
    }
}
