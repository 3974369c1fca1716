//! The kinds of map file.

use std::fmt;

/// A kind of map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One character a cell.
    Text,
    /// A grid of numbers: CSV, a JSON array of rows, or rows of digits.
    Numbers,
    /// The `.map` files of the Moving AI benchmarks.
    MovingAi,
    /// A tactics map in the `MapData.json` form.
    MapData,
    /// A map of the Tiled editor, as TMX or JSON.
    Tiled,
    /// A Cocos Creator scene: `.fire` or `.scene`.
    Cocos,
    /// A project of the LDtk editor.
    Ldtk,
    /// A `.tway` file, as [`Map::to_bytes`](tileway::Map::to_bytes) writes it.
    Saved,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text map",
            Self::Numbers => "grid of numbers",
            Self::MovingAi => "Moving AI map",
            Self::MapData => "MapData map",
            Self::Tiled => "Tiled map",
            Self::Cocos => "Cocos Creator scene",
            Self::Ldtk => "LDtk project",
            Self::Saved => "saved map",
        })
    }
}
