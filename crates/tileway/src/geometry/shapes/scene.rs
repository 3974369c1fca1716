//! Laying a grid over a scene that has no tiles of its own.

use crate::base::Number;
use crate::geometry::Frame;
use crate::{Error, Layout, Result};

/// Sizes that differ by less than this share are the same, as they may have passed through 32-bit floats.
const NOISE: f64 = 2.0 * f32::EPSILON as f64;

/// The size of a scene's square cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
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

impl CellSize {
    /// The size and the layout of a grid over a scene of this many pixels.
    pub(crate) fn fit(self, width: f64, height: f64) -> Result<(Frame, Layout)> {
        if let Some(side) = [width, height].into_iter().find(|side| !(side.is_finite() && *side > 0.0)) {
            return Err(Error::bad_value("a scene's width and height", "above 0", Number(side)));
        }
        let count = |side: f64, size: f64| (side / size * (1.0 - NOISE)).ceil();
        let divides =
            |size: &f64| [width, height].iter().all(|&side| count(side, *size) * size <= side * (1.0 + NOISE));
        let size = match self {
            Self::Exactly(size) => size,
            Self::AtLeast(least) => {
                Layout::square(least.into()).check()?;
                (least..=2 * least).map(f64::from).find(divides).unwrap_or(least.into())
            }
        };
        let (layout, columns, rows) = (Layout::square(size), count(width, size), count(height, size));
        Ok((layout.check().and(Frame::new(columns as u64, rows as u64))?, layout))
    }
}
