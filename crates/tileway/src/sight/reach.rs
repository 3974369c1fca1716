//! How far a weapon reaches.

use super::sees;
use crate::base::MAX_SIDE;
use crate::geometry::{Area, Ways};
use crate::world::World;
use crate::{Error, Result};

/// The distances at which a weapon or a spell works.
///
/// Distance is counted in steps over open ground: Manhattan with 4 moves, Chebyshev with 8. For a large mover it is
/// counted from its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("attack", "weapon"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reach {
    /// The greatest distance.
    pub within: u32,
    /// The least, as for a bow that is useless at close quarters.
    pub at_least: u32,
    /// Whether it needs a [line of sight](Map::in_sight). Otherwise it goes through walls.
    pub in_sight: bool,
}

impl Reach {
    /// Anything up to this far, through walls.
    pub const fn new(within: u32) -> Self {
        Self { within, at_least: 0, in_sight: false }
    }

    pub(crate) fn check(self) -> Result<()> {
        if self.within > 2 * MAX_SIDE {
            return Err(Error::bad_value("within", "at most 16384", self.within));
        }
        if self.at_least > self.within { Err(Error::conflict("at_least must not be more than within")) } else { Ok(()) }
    }

    pub(crate) fn covers(self, world: &World, ways: Ways, from: Area, target: Area) -> bool {
        let steps =
            world.frame.apart(from, target).map(|(long, short)| if ways == Ways::ALL { long } else { long + short });
        steps.is_some_and(|steps| (self.at_least..=self.within).contains(&steps))
            && (!self.in_sight || sees(world, from, target))
    }
}
