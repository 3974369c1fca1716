//! Reading a field.

use std::fmt;

use super::costs::{Costs, NO_ROUTE};
use super::reverse::ReverseGraph;
use crate::base::cost;
use crate::world::World;
use crate::{Cell, Direction, Route};

/// A [`Field`](crate::Field) that is up to date. It borrows the map, so no edit can make it stale.
///
/// Any number of threads can read it at once. A cell that is impassable, cut off or outside the map has no route.
#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub(super) world: &'a World,
    pub(super) reverse: &'a ReverseGraph,
    pub(super) costs: &'a Costs,
}

impl Flow<'_> {
    /// The cell to go to from this one; `None` on a goal, or with no route. It takes the same time on any map.
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        self.step(cell).map(|(next, _)| next)
    }

    /// The same cell as [`next`](Self::next), and the direction of the step to it.
    pub fn step(&self, cell: impl Into<Cell>) -> Option<(Cell, Direction)> {
        self.cost_and_step(cell.into())?.1
    }

    /// Its [`cost`](Self::cost) and its [`step`](Self::step) in one look, if it has a route.
    #[inline(never)]
    pub fn cost_and_step(&self, cell: Cell) -> Option<(f64, Option<(Cell, Direction)>)> {
        let frame = &self.world.frame;
        let spot = frame.find(cell)?;
        let cost = Some(self.costs.get(frame.index(spot))).filter(|&cost| cost != NO_ROUTE)?;
        Some((cost::value(cost), self.heading(spot, cost).map(|(next, direction)| (frame.cell(next), direction))))
    }

    /// What the cheapest route from this cell to a goal costs, if there is one.
    pub fn cost(&self, cell: impl Into<Cell>) -> Option<f64> {
        let cost = self.costs.get(self.index(cell.into())?);
        (cost != NO_ROUTE).then(|| cost::value(cost))
    }

    /// The route that following the field from this cell takes.
    pub fn route(&self, from: impl Into<Cell>) -> Option<Route> {
        let from = from.into();
        let mut route = Route { cells: vec![from], cost: self.cost(from)?, ..Route::default() };
        for (next, direction) in std::iter::successors(self.step(from), |step| self.step(step.0)) {
            route.cells.push(next);
            route.directions.push(direction);
        }
        if self.reverse.profile.avoids() {
            let penalty = route.cells[1..]
                .iter()
                .filter_map(|&cell| self.index(cell))
                .map(|cell| self.reverse.penalty(cell))
                .sum();
            (route.cost, route.penalty) =
                (cost::value(self.costs.get(self.index(from)?) - penalty), Some(cost::value(penalty)));
        }
        Some(route)
    }

    /// Every cell that has a route, with its cost, row by row. There are none only if every goal is impassable.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, f64)> {
        let frame = &self.world.frame;
        frame.area().spots().map(|spot| frame.cell(spot)).filter_map(|cell| Some((cell, self.cost(cell)?)))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.world.frame.find(cell).map(|spot| self.world.frame.index(spot))
    }
}

impl fmt::Debug for Flow<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Flow").finish_non_exhaustive()
    }
}
