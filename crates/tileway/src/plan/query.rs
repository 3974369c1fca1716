//! Asking for a route.

use crate::base::Sort;
use crate::geometry::{Body, Spot};
use crate::movement::Who;
use crate::world::World;
use crate::{Cell, Error, Reach, Result};

/// Where a move starts. Cells and pairs of numbers convert into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Start {
    /// This cell. A solid unit that stands on it is the mover.
    Cell(Cell),
    /// Where the unit of this name stands.
    Unit(String),
}

impl<C: Into<Cell>> From<C> for Start {
    fn from(cell: C) -> Self {
        Self::Cell(cell.into())
    }
}

impl Start {
    /// Where the unit of this name stands.
    pub fn unit(name: impl Into<String>) -> Self {
        Self::Unit(name.into())
    }

    pub(crate) fn spot(&self, world: &World) -> Result<Spot> {
        Ok(Origin::from(self).find(world)?.0)
    }

    /// Who moves from its spot.
    pub(crate) fn who(&self, world: &World, spot: Spot) -> Result<Who> {
        match self {
            Self::Cell(_) => Who::at(world, spot),
            Self::Unit(name) => world.units.place_of(name).map(Who::Unit),
        }
    }
}

/// A [`Start`] that borrows its name.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Origin<'a> {
    Cell(Cell),
    Unit(&'a str),
}

impl Origin<'_> {
    /// Its spot, and the unit if it names one. A name is looked up only once.
    #[inline]
    pub(crate) fn find(self, world: &World) -> Result<(Spot, Option<Who>)> {
        let place = match self {
            Self::Cell(cell) => return Ok((world.frame.spot(cell)?, None)),
            Self::Unit(name) => world.units.place_of(name)?,
        };
        Ok((world.frame.known_spot(world.units.get(place).at), Some(Who::Unit(place))))
    }
}

impl<'a> From<&'a Start> for Origin<'a> {
    fn from(start: &'a Start) -> Self {
        match start {
            Start::Cell(cell) => Self::Cell(*cell),
            Start::Unit(name) => Self::Unit(name),
        }
    }
}

impl From<Origin<'_>> for Start {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Cell(cell) => Self::Cell(cell),
            Origin::Unit(name) => Self::unit(name),
        }
    }
}

/// Where a route is going. Cells, pairs of numbers and lists of cells convert into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// This cell.
    Cell(Cell),
    /// Whichever of these is cheapest to reach.
    #[doc(alias = "to_any")]
    Any(Vec<Cell>),
    /// The whole body of the unit of this name. [`within`](Query::within) is then 1 by default.
    #[doc(alias = "to_unit")]
    Unit(String),
}

impl<C: Into<Cell>> From<C> for Goal {
    fn from(cell: C) -> Self {
        Self::Cell(cell.into())
    }
}

impl From<Vec<Cell>> for Goal {
    fn from(cells: Vec<Cell>) -> Self {
        Self::Any(cells)
    }
}

impl Goal {
    /// The unit of this name.
    pub fn unit(name: impl Into<String>) -> Self {
        Self::Unit(name.into())
    }

    /// Its cells. A unit's are not known without a map.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Cell(cell) => std::slice::from_ref(cell),
            Self::Any(cells) => cells,
            Self::Unit(_) => &[],
        }
    }

    /// Replaces the contents of `spots` with its own, sorted, and answers with the body that stands on each.
    pub(crate) fn load(&self, world: &World, spots: &mut Vec<Spot>) -> Result<Body> {
        spots.clear();
        if let Self::Unit(name) = self {
            let unit = world.units.named(name)?;
            spots.push(world.under(unit).top_left());
            return Ok(unit.body());
        }
        for &cell in self.cells() {
            spots.push(world.frame.spot(cell)?);
        }
        spots.put_in_order();
        spots.dedup();
        if spots.is_empty() { Err(Error::conflict("to_any needs at least one goal")) } else { Ok(Body::ONE) }
    }

    pub(crate) fn check_cells(&self) -> Result<()> {
        if matches!(self, Self::Unit(_)) {
            Err(Error::conflict("to_unit has no meaning here, where units are ignored"))
        } else {
            Ok(())
        }
    }

    /// The reach that a trip here has, where it states this one.
    pub(crate) fn reach(&self, stated: Option<Reach>) -> Option<Reach> {
        stated.or(matches!(self, Self::Unit(_)).then_some(Reach::new(1)))
    }
}

/// One trip. How the mover moves is in its [`Rules`].
///
/// ```
/// use tileway::{Map, Query, Rules};
///
/// let map: Map = "..3.#".parse()?;
/// let query = Query { nearest: true, budget: Some(4.5), ..Query::new((0, 0), (4, 0)) };
/// let outcome = map.plan(&query, &Rules::default())?;
/// assert_eq!(outcome.name(), "partial");
///
/// let route = outcome.route().unwrap();
/// assert_eq!((route.cost, route.affordable()), (5.0, Some(2)));
/// assert_eq!(route.stamina_left, Some(vec![3.5, 0.5]));
/// # Ok::<(), tileway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Query {
    /// Where it starts.
    pub from: Start,
    /// Where it is going.
    pub to: Goal,
    /// The stamina in hand. The route is the same, and says which of its steps this pays for.
    pub budget: Option<f64>,
    /// If the goal is blocked or unreachable, go as near to it as possible: a [`Partial`](Outcome::Partial) route.
    pub nearest: bool,
    /// Stop at the cheapest cell from which the goal, which may be blocked, is in this reach.
    pub within: Option<Reach>,
    /// Among the best routes, take one with the fewest changes of direction.
    pub fewest_bends: bool,
    /// Movement points a turn. The route takes the fewest turns, and then the fewest points in the last.
    pub per_turn: Option<f64>,
    /// Add [`waypoints`](crate::Route::waypoints), for movers that are not tied to the grid.
    pub smooth: bool,
}

impl Query {
    /// The cheapest route from one place to another.
    pub fn new(from: impl Into<Start>, to: impl Into<Goal>) -> Self {
        let (from, to) = (from.into(), to.into());
        Self {
            from,
            to,
            budget: None,
            nearest: false,
            within: None,
            fewest_bends: false,
            per_turn: None,
            smooth: false,
        }
    }
}
