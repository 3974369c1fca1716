//! Where a walker is going, and the steps that are left.

use std::collections::VecDeque;

use super::legs;
use super::pace::Pace;
use crate::base::cost::{self, Cost};
use crate::geometry::Area;
use crate::index::Graph;
use crate::movement::Who;
use crate::plan::{Planner, Task, stamina};
use crate::world::Revision;
use crate::{Cell, Direction, Error, Event, Goal, Outcome, Query, Reach, Reason, Result, Route, Rules, Start, Unit};

/// It minds units for so many steps ahead. Those further on will often have gone by the time that it is there.
const NEAR: usize = 4;

/// Two walkers can dodge each other for ever. A limit for each cell ends that, and never cuts short a long journey.
const MOST_REPLANS_AT_A_CELL: usize = 8;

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
    /// Walk straight between the route's [`waypoints`](Route::waypoints). The cells must be in plain rows and columns.
    #[cfg_attr(feature = "serde", serde(default))]
    pub smooth: bool,
}

impl Order {
    /// The cheapest route there, unless the walker is busy.
    pub fn new(to: impl Into<Goal>) -> Self {
        Self { to: to.into(), nearest: false, within: None, fewest_bends: false, redirect: false, smooth: false }
    }
}

impl<G: Into<Goal>> From<G> for Order {
    fn from(to: G) -> Self {
        Self::new(to)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Aim {
    Goal(Order),
    /// A manual step or a supplied path, which is never replanned.
    Path,
    Steer(Direction),
    Stop,
}

/// A walk, from the unit's place on the map onwards.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub aim: Aim,
    pub paces: VecDeque<Pace>,
    pub partial: bool,
    /// The state of the map in which the ground under all the paces was last known to be open.
    checked: Option<Revision>,
    /// Whether the paces have been dropped, and a new route is due.
    pub astray: bool,
    /// Where it has replanned, once for each time.
    pub replans: Vec<Cell>,
}

impl Course {
    pub fn new(aim: Aim, paces: Vec<Pace>) -> Self {
        Self { aim, paces: paces.into(), partial: false, checked: None, astray: false, replans: Vec::new() }
    }

    /// The course for an order, or why there is none.
    pub fn plan(
        planner: &Planner,
        unit: &str,
        rules: &Rules,
        order: Order,
    ) -> Result<std::result::Result<Self, Reason>> {
        let (world, Order { nearest, within, fewest_bends, smooth, .. }) = (&planner.world, &order);
        if *smooth && !world.frame.is_square() {
            return Err(Error::conflict("a smooth walk needs cells in plain rows and columns"));
        }
        let mut query = Query::new(Start::unit(unit), order.to.clone());
        (query.nearest, query.within, query.fewest_bends, query.smooth) = (*nearest, *within, *fewest_bends, *smooth);
        let who = Who::Unit(world.units.place_of(unit)?);
        let (mut outcome, mut paces) = (planner.plan(&query, rules.into())?, Vec::new());
        if matches!(outcome, Outcome::StartBlocked) {
            paces = planner.with_unit(unit, rules, |graph| lead_out(graph, &order.to))?.unwrap_or_default();
            if let Some(exit) = paces.last() {
                query.from = exit.cell.into();
                outcome = planner
                    .workspaces
                    .lend(|space| Task::begin(planner, space, &query, rules.into(), Some(who))?.finish())?;
            }
        }
        let (route, partial) = match Reason::or_route(outcome) {
            Ok(found) => found,
            Err(reason) => return Ok(Err(reason)),
        };
        planner.lend_graph(who, query.from.spot(world)?, rules.into(), |graph| {
            let spot = |step: usize| world.frame.known_spot(route.cells[step]);
            let pace = |(step, &direction)| Pace::new(graph, spot(step), spot(step + 1), direction);
            let steps = Vec::from_iter(route.directions.iter().enumerate().map(pace));
            paces.extend(match &route.waypoints {
                Some(waypoints) => legs::straighten(graph, &steps, waypoints),
                None => steps,
            });
        })?;
        Ok(Ok(Self { partial, checked: Some(world.log.now()), ..Self::new(Aim::Goal(order), paces) }))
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
        (self.paces.is_empty() && !matches!(self.aim, Aim::Steer(_))).then_some(event)
    }

    /// The number of paces to the next cell that the unit may stop on, and their cost.
    pub fn next_stride(&self) -> (usize, Cost) {
        let count = self.paces.iter().position(|pace| pace.stop).map_or(0, |last| last + 1);
        (count, self.paces.range(..count).map(|pace| pace.cost).sum())
    }

    /// Brings the paces up to date with the map. Returns whether that took a new route.
    pub fn mend(&mut self, planner: &Planner, unit: &str, rules: &Rules) -> std::result::Result<bool, Reason> {
        if matches!(self.aim, Aim::Stop) {
            return Ok(false);
        }
        let is_open = planner.with_unit(unit, rules, |graph| {
            let Aim::Steer(direction) = self.aim else { return !self.astray && self.review(graph) };
            self.paces.clear();
            let open = Pace::all_from(graph, graph.start);
            self.paces.extend(open.iter().find(|pace| pace.stop && pace.direction == direction));
            true
        });
        if is_open.map_err(|_| Reason::BadRules)? {
            Ok(false)
        } else {
            self.replan(planner, unit, rules).map(|()| true)
        }
    }

    pub fn route(&self, from: Cell, stamina: Option<Cost>) -> Route {
        let steps = self.paces.iter().map(|pace| (pace.cost, pace.stop));
        Route {
            cells: std::iter::once(from).chain(self.paces.iter().map(|pace| pace.cell)).collect(),
            directions: self.paces.iter().map(|pace| pace.direction).collect(),
            cost: cost::value(self.paces.iter().map(|pace| pace.cost).sum()),
            penalty: Some(self.paces.iter().fold(0, |sum, pace| pace.penalty.saturating_add(sum)))
                .filter(|&penalty| penalty > 0)
                .map(cost::value),
            stamina_left: stamina.map(|stamina| stamina::left_after_each(steps, stamina)),
            ..Route::default()
        }
    }

    /// Whether the paces can still be taken, and still end well. It looks past the near ones only if the ground has changed.
    fn review(&mut self, graph: &Graph) -> bool {
        let (frame, log) = (&graph.world.frame, &graph.world.log);
        let has_penalties_of = |then| log.penalties_since(then).is_some_and(|edits| edits.len() == 0);
        let is_same = |then| log.has_ground_of(then) && (!graph.profile.avoids() || has_penalties_of(then));
        let has_same_ground = self.checked.replace(log.now()).is_some_and(is_same);
        let (mut here, mut can_land, mut is_near) = (graph.start, false, true);
        for (step, pace) in self.paces.iter_mut().enumerate() {
            // A crossing of allies is near as a whole, since the landing is taken as it begins.
            is_near = step < NEAR || !can_land;
            if !is_near && has_same_ground {
                break;
            }
            let Some(next) = pace.review(graph, here, is_near) else { return false };
            (here, can_land) = (next, can_land || pace.stop);
        }
        if let Some(last) = self.paces.back() {
            if is_near && !last.stop {
                return false;
            }
            here = frame.known_spot(last.cell);
        }
        let Aim::Goal(order) = &self.aim else { return true };
        let unit = if let Goal::Unit(name) = &order.to { graph.world.unit(name) } else { None };
        let cells = || order.to.cells().iter().filter_map(|&goal| frame.find(goal)).map(|goal| Area::square(goal, 1));
        let goals = || cells().chain(unit.map(|unit| graph.world.under(unit)));
        let safe = !graph.is_trap(here) || here == graph.start || goals().any(|goal| goal.contains(here));
        let in_reach = |reach: Reach| self.partial || goals().any(|goal| graph.reaches(reach, here, goal));
        graph.table.is_open(here) && safe && order.to.reach(order.within).is_none_or(in_reach)
    }

    fn replan(&mut self, planner: &Planner, unit: &str, rules: &Rules) -> std::result::Result<(), Reason> {
        let Aim::Goal(order) = &self.aim else { return Err(Reason::Closed) };
        let from = planner.world.unit(unit).ok_or(Reason::Removed)?.at;
        self.replans.push(from);
        if self.replans.iter().filter(|&&cell| cell == from).count() > MOST_REPLANS_AT_A_CELL {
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
        let plan = |rules: &Rules| Self::plan(planner, unit, rules, order.clone()).unwrap_or(Err(Reason::BadRules));
        let mut fresh = plan(rules);
        // Units that are far off are no reason to give up.
        if !fresh.as_ref().is_ok_and(|course| !course.partial)
            && let ignore = self.far_units(planner, unit)
            && !ignore.is_empty()
            && let Ok(mut hopeful) = plan(&Rules { ignore, ..rules.clone() })
            && (fresh.is_err() || !hopeful.partial)
            && planner.with_unit(unit, rules, |graph| hopeful.review(graph)) == Ok(true)
        {
            fresh = Ok(hopeful);
        }
        let fresh = fresh?;
        (self.paces, self.partial, self.checked, self.astray) = (fresh.paces, fresh.partial, fresh.checked, false);
        Ok(())
    }

    /// Those that are near no cell where it has replanned. So it does not go to and fro between two doors that are held.
    fn far_units(&self, planner: &Planner, unit: &str) -> Vec<String> {
        let (world, frame) = (&planner.world, &planner.world.frame);
        let Some(body) = world.unit(unit).map(Unit::body) else { return Vec::new() };
        let is_far = |other: &Unit| {
            let mut gaps =
                self.replans.iter().filter_map(|&at| frame.apart(body.at(frame.find(at)?), world.under(other)));
            gaps.all(|(long, _)| long as usize > NEAR + 1)
        };
        world.units.iter().filter(|other| is_far(other)).map(|other| other.name.clone()).collect()
    }
}

/// The paces out of a building, on the goal's side if that is as near as any.
fn lead_out(graph: &Graph, goal: &Goal) -> Option<Vec<Pace>> {
    let (frame, mut goals) = (&graph.world.frame, Vec::new());
    goal.load(graph.world, &mut goals).ok()?;
    let (mut here, mut paces) = (graph.start, Vec::new());
    for next in Pace::way_out(graph, goals[0]) {
        let way = frame.sides().find(|&way| frame.step(here, way) == next && graph.is_vacant(next))?;
        paces.push(Pace::new(graph, here, next, frame.direction(way)));
        here = next;
    }
    Some(paces)
}

#[cfg(test)]
mod tests {
    use super::NEAR;
    use crate::geometry::Frame;
    use crate::plan::Planner;
    use crate::world::World;
    use crate::{Reply, Result, Rules, Terrains, Unit, Walker};

    /// Looking at a pace refreshes its cost, so those that keep a false one have not been looked at.
    fn paces_looked_at(length: u32, edit: impl Fn(&mut World) -> Result<()>) -> Result<usize> {
        let frame = Frame::new((length + 1).into(), 3)?;
        let mut planner = Planner::new(World::new(frame, Terrains::default(), &mut |_, _| ())?);
        planner.world.place(Unit::new("hero", (0, 0)).into())?;
        planner.world.place(Unit::new("cart", (0, 2)).into())?;
        let mut walker = Walker::new_on(&planner, "hero".into(), Rules::default())?;
        assert_eq!(walker.go_on(&planner, (length as i32, 0).into())?, Reply::Accepted);
        walker.course.as_mut().unwrap().paces.iter_mut().for_each(|pace| pace.cost = 0);
        edit(&mut planner.world)?;
        walker.tick_on(&mut planner, 0.0);
        Ok(walker.course.unwrap().paces.iter().filter(|pace| pace.cost > 0).count())
    }

    #[test]
    fn the_work_after_a_move_of_a_unit_does_not_grow_with_the_route() -> Result<()> {
        for length in [10, 1000] {
            assert_eq!(paces_looked_at(length, |world| world.move_unit("cart", (5, 2).into()))?, NEAR);
            assert_eq!(paces_looked_at(length, |world| world.set((5, 2).into(), "#"))?, length as usize);
        }
        Ok(())
    }
}
