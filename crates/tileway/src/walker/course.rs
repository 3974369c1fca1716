//! Where a walker is going, and the steps that are left.

use std::collections::VecDeque;

use super::stride::Pace;
use crate::base::Sorted;
use crate::base::cost::{self, Cost};
use crate::geometry::Area;
use crate::index::Graph;
use crate::plan::{Planner, stamina};
use crate::world::Revision;
use crate::{Cell, Event, Goal, Query, Reach, Reason, Result, Route, Rules, Start};

/// Two walkers can dodge each other for ever. A limit for each cell ends that, and never cuts short a long journey.
const MOST_REPLANS_AT_A_CELL: u8 = 8;

/// Where to send a [`Walker`](crate::Walker). Whatever converts into a [`Goal`] converts into it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Order {
    /// Where it is going.
    pub to: Goal,
    /// As [`Query::nearest`].
    pub nearest: bool,
    /// As [`Query::within`].
    pub within: Option<Reach>,
    /// As [`Query::fewest_bends`].
    pub fewest_bends: bool,
    /// Replace any walk under way. The step that has begun is finished first, so there is no jump.
    pub redirect: bool,
}

impl Order {
    /// The cheapest route there, unless the walker is busy.
    pub fn new(to: impl Into<Goal>) -> Self {
        Self { to: to.into(), nearest: false, within: None, fewest_bends: false, redirect: false }
    }
}

impl<G: Into<Goal>> From<G> for Order {
    fn from(to: G) -> Self {
        Self::new(to)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Aim {
    Goal(Order),
    /// A manual step, which is never replanned.
    Step,
    Stop,
}

/// A walk, from the unit's place on the map onwards.
#[derive(Clone, Debug)]
pub(super) struct Course {
    aim: Aim,
    pub paces: VecDeque<Pace>,
    pub partial: bool,
    /// The state of the map in which the paces were last known to be open.
    pub checked: Option<Revision>,
    /// Whether the paces have been dropped, and a new route is due.
    astray: bool,
    replans: Sorted<Cell, u8>,
}

impl Course {
    pub fn new(aim: Aim, paces: VecDeque<Pace>) -> Self {
        Self { aim, paces, partial: false, checked: None, astray: false, replans: Sorted::default() }
    }

    /// The course for an order, or why there is none.
    pub fn plan(
        planner: &Planner,
        unit: &str,
        rules: &Rules,
        order: Order,
    ) -> Result<std::result::Result<Self, Reason>> {
        let Order { nearest, within, fewest_bends, .. } = order;
        let query = Query { nearest, within, fewest_bends, ..Query::new(Start::unit(unit), order.to.clone()) };
        let (route, partial) = match Reason::or_route(planner.plan(&query, rules.into())?) {
            Ok(found) => found,
            Err(reason) => return Ok(Err(reason)),
        };
        let paces = planner.with_graph(&query.from, rules, |graph| {
            let steps = stamina::steps(graph, &route).zip(&route.directions);
            steps.map(|((to, cost), &direction)| Pace::new(graph, to, direction, cost)).collect()
        })?;
        Ok(Ok(Self { partial, checked: Some(planner.world.log.now()), ..Self::new(Aim::Goal(order), paces) }))
    }

    /// Drops the paces, because the unit has been put somewhere that they do not start from.
    pub fn lose_way(&mut self) {
        self.paces.clear();
        self.astray = true;
    }

    /// The event that ends the walk, if no steps are left.
    pub fn ending(&self) -> Option<Event> {
        let event =
            if matches!(self.aim, Aim::Stop) { Event::Stopped } else { Event::Arrived { partial: self.partial } };
        self.paces.is_empty().then_some(event)
    }

    /// The number of paces to the next cell that the unit may stop on, and their cost.
    pub fn next_stride(&self) -> (usize, Cost) {
        let count = self.paces.iter().position(|pace| pace.stop).map_or(0, |last| last + 1);
        (count, self.paces.range(..count).map(|pace| pace.cost).sum())
    }

    /// Brings the paces up to date with the map. Returns whether that took a new route.
    pub fn mend(&mut self, planner: &Planner, unit: &str, rules: &Rules) -> std::result::Result<bool, Reason> {
        if matches!(self.aim, Aim::Stop)
            || !self.astray && self.checked.is_some_and(|then| planner.world.log.is_at(then))
        {
            return Ok(false);
        }
        let open = planner.with_unit(unit, rules, |graph| !self.astray && self.review(graph));
        if open.map_err(|_| Reason::BadRules)? {
            self.checked = Some(planner.world.log.now());
            return Ok(false);
        }
        self.replan(planner, unit, rules).map(|()| true)
    }

    pub fn route(&self, from: Cell, stamina: Option<Cost>) -> Route {
        let steps = self.paces.iter().map(|pace| (pace.cost, pace.stop));
        Route {
            cells: std::iter::once(from).chain(self.paces.iter().map(|pace| pace.cell)).collect(),
            directions: self.paces.iter().map(|pace| pace.direction).collect(),
            cost: cost::value(self.paces.iter().map(|pace| pace.cost).sum()),
            penalty: Some(self.paces.iter().map(|pace| pace.penalty).sum())
                .filter(|&penalty| penalty > 0)
                .map(cost::value),
            stamina_left: stamina.map(|stamina| stamina::left_after_each(steps, stamina)),
            ..Route::default()
        }
    }

    /// Whether every pace can still be taken, and they still end well. Refreshes what they cost.
    fn review(&mut self, graph: &Graph) -> bool {
        let (frame, mut here) = (&graph.world.frame, graph.start);
        for pace in &mut self.paces {
            let mut fresh = None;
            if graph.table.is_open(here) && graph.may_leave(here) {
                Pace::each_from(graph, here, |open| {
                    fresh = fresh.or(((open.cell, open.direction) == (pace.cell, pace.direction)).then_some(open));
                });
            }
            // A new penalty ahead may make another way better.
            let Some(fresh) = fresh.filter(|fresh| fresh.penalty <= pace.penalty) else { return false };
            (*pace, here) = (fresh, frame.known_spot(fresh.cell));
        }
        let Aim::Goal(order) = &self.aim else { return self.paces.back().is_none_or(|last| last.stop) };
        let unit = if let Goal::Unit(name) = &order.to { graph.world.unit(name) } else { None };
        let cells = || order.to.cells().iter().filter_map(|&goal| frame.find(goal)).map(|goal| Area::square(goal, 1));
        let goals = || cells().chain(unit.map(|unit| graph.world.under(unit)));
        let safe = !graph.is_trap(here) || here == graph.start || goals().any(|goal| goal.contains(here));
        let in_reach = |reach: Reach| self.partial || goals().any(|goal| graph.reaches(reach, here, goal));
        graph.can_stop(here) && safe && order.to.reach(order.within).is_none_or(in_reach)
    }

    fn replan(&mut self, planner: &Planner, unit: &str, rules: &Rules) -> std::result::Result<(), Reason> {
        let Aim::Goal(order) = &self.aim else { return Err(Reason::Closed) };
        let from = planner.world.unit(unit).ok_or(Reason::Removed)?.at;
        let replans = self.replans.get(&from).map_or(1, |earlier| earlier + 1);
        self.replans.insert(from, replans);
        if replans > MOST_REPLANS_AT_A_CELL {
            return Err(Reason::Deadlock);
        }
        let to = match &order.to {
            Goal::Unit(name) => planner.world.unit(name).map(|_| order.to.clone()),
            goal => {
                let cells = goal.cells().iter().copied().filter(|&cell| planner.world.frame.find(cell).is_some());
                Some(Vec::from_iter(cells)).filter(|cells| !cells.is_empty()).map(Goal::Any)
            }
        };
        let order = Order { to: to.ok_or(Reason::GoalBlocked)?, ..*order };
        let fresh = Self::plan(planner, unit, rules, order).map_err(|_| Reason::BadRules)??;
        (self.paces, self.partial, self.checked, self.astray) = (fresh.paces, fresh.partial, fresh.checked, false);
        Ok(())
    }
}
