//! A member's settings, and the orders that it can be given.

use crate::geometry::Spot;
use crate::plan::Planner;
use crate::{Cell, Direction, Error, Goal, Query, Reach, Result, Rules};

/// How a member of the [traffic](crate::Map::tick) moves.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Joining {
    /// Its steps and their costs. `pass_allies`, `zone_of_control` and `ignore` have no meaning in a traffic.
    pub rules: Rules,
    /// In cells a second, from 0.001 to 1000. A diagonal step is √2 cells long, and a link is 1. The default is 1.
    pub speed: f64,
    /// A step takes its cost over the speed, so that mud is slow.
    pub slowed: bool,
    /// At rest, it steps aside for its own team and then goes home again. The default is true.
    pub yields: bool,
    /// What it has for the steps of its orders. With none, a new member's is unlimited, and any other keeps its own.
    pub stamina: Option<f64>,
}

impl Default for Joining {
    fn default() -> Self {
        Self { rules: Rules::default(), speed: 1.0, slowed: false, yields: true, stamina: None }
    }
}

/// What a member is to do. Whatever converts into a [`Goal`] converts into it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TrafficOrder {
    /// Go there, and rest. A unit is chased as it moves.
    To {
        /// Where it is going.
        goal: Goal,
        /// As [`Query::within`].
        within: Option<Reach>,
        /// As [`Query::nearest`].
        nearest: bool,
    },
    /// Keep a unit in reach, until the next order.
    Follow {
        /// Its name.
        unit: String,
        /// How near to keep.
        within: Reach,
        /// Where the map has no way to it, keep as near as it can.
        nearest: bool,
    },
    /// Go to each of these cells in turn: straight there if it is one step away, and else by a cheapest route.
    Path(Vec<Cell>),
    /// The same, round and round.
    Patrol(Vec<Cell>),
    /// Step this way whenever it can, as while a key is held. It goes before all others, and is never pushed.
    Steer(Direction),
}

impl<G: Into<Goal>> From<G> for TrafficOrder {
    fn from(goal: G) -> Self {
        Self::To { goal: goal.into(), within: None, nearest: false }
    }
}

impl TrafficOrder {
    /// Keep beside a unit.
    pub fn follow(unit: impl Into<String>) -> Self {
        Self::Follow { unit: unit.into(), within: Reach::new(1), nearest: false }
    }

    /// The unit that it is after.
    #[inline]
    pub(super) fn quarry(&self) -> Option<&str> {
        match self {
            Self::To { goal: Goal::Unit(unit), .. } | Self::Follow { unit, .. } => Some(unit),
            _ => None,
        }
    }

    /// The cells that would do at this stop.
    pub(super) fn cells(&self, stop: usize) -> &[Cell] {
        match self {
            Self::To { goal, .. } => goal.cells(),
            Self::Path(stops) | Self::Patrol(stops) => stops.get(stop..=stop).unwrap_or_default(),
            _ => &[],
        }
    }

    /// How near to them, or to the unit, it must come. Two solid units cannot be nearer than side by side.
    pub(super) fn reach(&self, are_solid: bool) -> Option<Reach> {
        let reach = match self {
            Self::To { goal, within, .. } => goal.reach(*within)?,
            Self::Follow { within, .. } => *within,
            _ => return None,
        };
        let least = u32::from(are_solid);
        Some(Reach { within: reach.within.max(least), at_least: reach.at_least.max(least), ..reach })
    }

    pub(super) fn is_nearest(&self) -> bool {
        matches!(self, Self::To { nearest: true, .. } | Self::Follow { nearest: true, .. })
    }

    /// Whether this stop is only on the way.
    pub(super) fn passes(&self, stop: usize) -> bool {
        matches!(self, Self::Patrol(_)) || matches!(self, Self::Path(stops) if stop + 1 < stops.len())
    }

    /// The trip to a stop. Goals that the map has lost are left out.
    pub(super) fn query(&self, planner: &Planner, from: Spot, stop: usize, is_solid: bool) -> Query {
        let (world, quarry) = (&planner.world, self.quarry());
        let cells = self.cells(stop).iter().copied().filter(|&cell| world.frame.find(cell).is_some());
        let to = quarry.map_or_else(|| Goal::Any(cells.collect()), Goal::unit);
        let within = self.reach(is_solid && quarry.and_then(|name| world.unit(name)).is_some_and(|unit| unit.solid));
        Query { within, nearest: self.is_nearest(), ..Query::new(world.frame.cell(from), to) }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.reach(false).map(Reach::check).transpose()?;
        match self {
            Self::Path(stops) if stops.is_empty() => Err(Error::conflict("a path needs at least one cell")),
            Self::Patrol(stops) if stops.iter().all(|stop| *stop == stops[0]) => {
                Err(Error::conflict("a patrol needs at least two different cells"))
            }
            Self::To { goal: Goal::Any(cells), .. } if cells.is_empty() => {
                Err(Error::conflict("to_any needs at least one goal"))
            }
            Self::Steer(direction) => direction.as_steering().map(drop),
            _ => Ok(()),
        }
    }
}
