//! One query's view of the map: which steps this mover may take, and what they cost.

use super::profile::Profile;
use crate::cost::{Price, Ticks};
use crate::grid::marks::{ODD, ROUGH};
use crate::grid::{Frame, Grid, Spot, Way, Ways};
use crate::index::{Floor, Index};
use crate::{Direction, Outcome};

pub(crate) struct Mover<'a> {
    pub grid: &'a Grid,
    pub index: &'a Index,
    pub floor: &'a Floor,
    pub profile: &'a Profile,
    pub start: Spot,
}

/// How a cell was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Start,
    Step(Way),
}

impl Arrival {
    pub fn direction(self, frame: &Frame) -> Option<Direction> {
        match self {
            Self::Start => None,
            Self::Step(way) => Some(frame.direction(way)),
        }
    }
}

impl<'a> Mover<'a> {
    pub fn new(grid: &'a Grid, index: &'a Index, profile: &'a Profile, start: Spot) -> Self {
        Self { grid, index, floor: &index.floor, profile, start }
    }

    /// The answer, if the start or every goal is blocked.
    pub fn refusal(&self, goals: &[Spot]) -> Option<Outcome> {
        if !self.floor.is_open(self.start) {
            return Some(Outcome::StartBlocked);
        }
        goals.iter().all(|&goal| !self.floor.is_open(goal)).then_some(Outcome::GoalBlocked)
    }

    /// The price of entering an open cell.
    #[inline]
    pub fn price(&self, spot: Spot) -> Price {
        self.profile.prices[self.grid.terrain(spot).index()]
    }

    /// Whether the index alone cannot say what happens at this cell.
    #[inline]
    pub fn is_rough(&self, spot: Spot) -> bool {
        self.profile.rough && self.floor.marks(spot) & ROUGH != 0
    }

    /// The ways that a route may go on from `spot`.
    #[inline]
    pub fn exits(&self, spot: Spot) -> Ways {
        if spot == self.start { self.floor.steps(spot) } else { self.floor.exits(spot) }
    }

    /// The exits that have the usual price.
    pub fn usual_exits(&self, spot: Spot) -> Ways {
        let usual = |way: Way| self.floor.marks(self.floor.frame.step(spot, way)) & ODD == 0;
        self.exits(spot).fold(Ways::NONE, |ways, way| ways | Ways::of_if(way, usual(way)))
    }

    /// Calls `visit` with the end, the manner and the cost of every step that a route may take from `spot`.
    #[inline]
    pub fn each_step(&self, spot: Spot, mut visit: impl FnMut(Spot, Arrival, Ticks)) {
        for way in self.exits(spot) {
            let next = self.floor.frame.step(spot, way);
            visit(next, Arrival::Step(way), self.profile.step(self.price(next), way));
        }
    }
}
