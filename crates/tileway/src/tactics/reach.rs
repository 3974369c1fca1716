//! How far a weapon reaches, and what can be seen.

use crate::grid::{Grid, Spot, Ways};
use crate::search::{Mover, Profile, Who};
use crate::{Cell, Error, Map, Result, Rules};

/// The distances at which a weapon or a spell works.
///
/// Distance is counted in steps over open ground: Manhattan with 4 moves, Chebyshev with 8. For a large mover it is
/// counted from its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("attack", "weapon"))]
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
        if self.within > 2 * Map::MAX_SIDE {
            return Err(Error::bad_value("within", "at most 16384", self.within));
        }
        if self.at_least > self.within { Err(Error::conflict("at_least must not be more than within")) } else { Ok(()) }
    }

    pub(crate) fn covers(self, mover: &Mover, from: Spot, target: Spot) -> bool {
        let (long, short) = mover.grid.frame.gap(from, target);
        let steps = if mover.profile.footing.ways == Ways::ALL { long } else { long + short };
        (self.at_least..=self.within).contains(&steps)
            && (!self.in_sight || sees(mover.grid, mover.profile, from, target))
    }
}

impl Map {
    /// Whether the line between two cells' centres touches no terrain that this mover cannot enter, not even at a
    /// corner, no obstacle and no thin wall (a fence both ways). The two cells themselves, units and traps hide nothing.
    ///
    /// ```
    /// use tileway::{Map, Rules};
    ///
    /// let map: Map = ".#.\n...".parse()?;
    /// assert!(map.in_sight((0, 0), (1, 0), &Rules::default())?);
    /// assert!(!map.in_sight((0, 0), (2, 0), &Rules::default())?);
    /// # Ok::<(), tileway::Error>(())
    /// ```
    #[doc(alias("line_of_sight", "los", "raycast"))]
    pub fn in_sight(&self, from: impl Into<Cell>, to: impl Into<Cell>, rules: &Rules) -> Result<bool> {
        let (from, to) = (self.grid.frame.spot(from.into())?, self.grid.frame.spot(to.into())?);
        self.workspaces.lend(|workspace| {
            workspace.profile.load(&self.grid, rules, Who::Anyone)?;
            Ok(sees(&self.grid, &workspace.profile, from, to))
        })
    }
}

fn sees(grid: &Grid, profile: &Profile, from: Spot, to: Spot) -> bool {
    grid.frame.line(from, to, |spot, way, _| {
        let next = grid.frame.step(spot, way);
        let thin_wall = grid.fences(spot).has(way) && grid.fences(next).has(way.back());
        let is_clear = || !grid.is_solid(next) && profile.prices[grid.terrain(next).index()] > 0;
        // At the zigzag edge of a map, a line can pass outside it.
        !thin_wall && (next == to || !grid.frame.area().contains(next) || is_clear())
    })
}
