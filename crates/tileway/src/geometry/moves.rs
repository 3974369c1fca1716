//! How many neighbours a mover steps to.

use super::{Frame, Ways};
use crate::{Error, Result};

/// The neighbours that a step can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "u32", into = "u32"))]
pub enum Moves {
    /// Across the four sides.
    Four,
    /// Across the sides of a hexagon.
    Six,
    /// Across the sides and the corners.
    Eight,
}

impl Moves {
    /// The number of neighbours.
    pub const fn count(self) -> u32 {
        match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Eight => 8,
        }
    }

    pub(crate) fn ways(self, frame: &Frame) -> Ways {
        if self == Self::Eight { Ways::ALL } else { frame.sides() }
    }

    /// Refuses moves that the map's cells do not have.
    pub(crate) fn checked(self, frame: &Frame) -> Result<Self> {
        let expected = if self == Self::Six { "4 or 8 on a map that is not hexagonal" } else { "6 on a hexagonal map" };
        if frame.lattice.allows(self) { Ok(self) } else { Err(Error::bad_value("moves", expected, self.count())) }
    }
}

impl From<Moves> for u32 {
    fn from(moves: Moves) -> Self {
        moves.count()
    }
}

impl TryFrom<u32> for Moves {
    type Error = Error;

    fn try_from(count: u32) -> Result<Self> {
        let moves = [Self::Four, Self::Six, Self::Eight].into_iter().find(|moves| moves.count() == count);
        moves.ok_or_else(|| Error::bad_value("moves", "4 or 8, or 6 on a hexagonal map", count))
    }
}
