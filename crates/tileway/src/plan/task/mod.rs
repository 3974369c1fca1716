//! Drives a query through its workspace: runs its search in slices, and finishes the answer.

mod lasting;
mod method;

use std::sync::Arc;

use method::Method;

use super::workspace::Workspace;
use super::{enclosure, smooth, stamina};
use crate::base::LEAN;
use crate::base::cost::{self, Cost};
use crate::geometry::Spot;
use crate::index::{Graph, Index};
use crate::movement::{Given, Who};
use crate::plan::{Origin, Planner};
use crate::search::Progress;
use crate::{Error, Goal, Outcome, Query, Result, Route};

/// A checked query, and how far it has got.
#[derive(Default)]
pub(super) struct Plan {
    start: Spot,
    budget: Option<Cost>,
    per_turn: Option<Cost>,
    fewest_bends: bool,
    nearest: bool,
    smooth: bool,
    /// Whether the rules name penalties.
    weighs: bool,
    stage: Stage,
    method: Method,
    /// The work that is left before it does so, if it is to.
    patience: Option<u64>,
    /// Whether a search by blocks has met costs that are too high for it.
    has_overflowed: bool,
    /// The answer if there turns out to be no route.
    failure: Option<Outcome>,
}

/// Only `nearest` goes past the first, each time that one ends with no route.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    ToGoals,
    /// To the nearest cells that the regions do not rule out.
    ToLikelyNearest,
    /// Everywhere, to learn which cells are nearest.
    Flood,
    ToNearest,
}

/// A query at work on a map. It can be dropped, and resumed from its workspace.
pub(crate) struct Task<'a> {
    planner: &'a Planner,
    index: Arc<Index>,
    space: &'a mut Workspace,
}

impl<'a> Task<'a> {
    /// With no `who`, the query is for whoever stands on its start.
    pub fn begin(
        planner: &'a Planner,
        space: &'a mut Workspace,
        query: &Query,
        given: Given,
        who: Option<Who>,
    ) -> Result<Self> {
        let world = &planner.world;
        let (start, named) = Origin::from(&query.from).find(world)?;
        space.plan = Plan::new(query, start)?;
        let body = query.to.load(world, &mut space.ends.goals)?;
        space.ends.target = matches!(query.to, Goal::Unit(_)).then_some(body);
        let within = query.to.reach(query.within);
        space.plan.weighs = !given.rules.avoid.is_empty();
        let index = space.load(planner, given, who.or(named).map_or_else(|| Who::at(world, start), Ok)?)?;
        if let (Goal::Unit(target), Some(own)) = (&query.to, space.profile.unit)
            && world.units.get(own).name == *target
        {
            return Err(Error::conflict("a unit cannot be its own target"));
        }
        let graph = Graph::new(world, &index, &space.profile, space.plan.start);
        space.plan.failure = graph.refusal(&space.ends.goals).filter(|refusal| {
            // What is to be brought within reach may well be a wall or a unit.
            *refusal == Outcome::StartBlocked || within.is_none()
        });
        let mut task = Self { planner, index: Arc::clone(&index), space };
        if task.space.plan.failure == Some(Outcome::StartBlocked) {
            task.space.plan.nearest = false;
        } else {
            let graph = Graph::new(world, &index, &task.space.profile, task.space.plan.start);
            index.need_regions(world)?;
            task.space.ends.at_goals(&graph, within);
            task.start_search()?;
        }
        Ok(task)
    }

    /// The map must not have changed since the task began, in a way that matters to it.
    pub fn resume(planner: &'a Planner, space: &'a mut Workspace) -> Result<Self> {
        Ok(Self { planner, index: planner.indexes.get(&planner.world, &space.profile.key)?, space })
    }

    pub fn finish(mut self) -> Result<Outcome> {
        loop {
            if let Some(outcome) = self.run(u64::MAX)? {
                return Ok(outcome);
            }
        }
    }

    /// Looks at up to `work` cells, and returns the answer if that was enough.
    pub fn run(&mut self, mut work: u64) -> Result<Option<Outcome>> {
        loop {
            self.space.labels.grow();
            let has_labels = !matches!(self.space.plan.method, Method::Dial | Method::Blocks);
            let allowed = if has_labels { self.space.labels.work_allowed()? } else { u64::MAX };
            let slice = work.min(allowed).min(self.space.plan.patience.unwrap_or(u64::MAX));
            let mut left = slice;
            let progress = self.search(&mut left)?;
            work -= slice - left;
            let is_hopeless = matches!(progress, Progress::Paused) && self.is_shut_in(slice - left);
            match if is_hopeless { Progress::Exhausted } else { progress } {
                Progress::Paused if work == 0 => return Ok(None),
                Progress::Paused => {}
                Progress::Reached(route) => return Ok(Some(self.answer(route))),
                Progress::Exhausted if !is_hopeless && self.must_start_again() => self.start_search()?,
                Progress::Exhausted if self.next_stage() => self.start_search()?,
                Progress::Exhausted => {
                    // Only a goal on a floor that is out of reach has no nearest cell.
                    let failure = self.space.plan.failure.take().filter(|_| self.space.plan.stage == Stage::ToGoals);
                    return Ok(failure.or(Some(Outcome::Unreachable)));
                }
            }
        }
    }

    /// Counts work that has been done, and looks once that is enough.
    fn is_shut_in(&mut self, work: u64) -> bool {
        let Workspace { profile, plan, ends, .. } = self.space;
        plan.patience = plan.patience.map(|patience| patience - work);
        let graph = &Graph::new(&self.planner.world, &self.index, profile, plan.start);
        plan.patience.take_if(|patience| *patience == 0).is_some()
            && (plan.per_turn.is_some() || enclosure::may_exist(graph))
            && ends.listed().is_some_and(|ends| enclosure::shuts_in(graph, ends, plan.per_turn))
    }

    fn must_start_again(&mut self) -> bool {
        let Workspace { plan, blocks, .. } = self.space;
        let has_overflowed = matches!(plan.method, Method::Blocks) && blocks.may_have_overflowed();
        plan.has_overflowed |= has_overflowed;
        has_overflowed
    }

    /// Returns whether there is one.
    fn next_stage(&mut self) -> bool {
        let Workspace { profile, plan, ends, .. } = self.space;
        match plan.stage {
            Stage::ToGoals if plan.nearest => {
                ends.near_goals(&Graph::new(&self.planner.world, &self.index, profile, plan.start));
                plan.stage = Stage::ToLikelyNearest;
            }
            Stage::ToLikelyNearest => {
                ends.forget();
                plan.stage = Stage::Flood;
            }
            Stage::Flood => {
                ends.sort();
                plan.stage = Stage::ToNearest;
            }
            Stage::ToGoals | Stage::ToNearest => return false,
        }
        true
    }

    fn answer(&self, mut route: Route) -> Outcome {
        let Workspace { profile, plan, .. } = &*self.space;
        let graph = &Graph::new(&self.planner.world, &self.index, profile, plan.start);
        if plan.weighs {
            stamina::price(graph, &mut route);
        }
        let steps = stamina::steps(graph, &route).map(|(spot, cost)| (cost, graph.can_stop(spot)));
        route.stamina_left = plan.budget.map(|budget| stamina::left_after_each(steps, budget));
        route.waypoints = plan.smooth.then(|| smooth::waypoints(graph, &route));
        if plan.stage == Stage::ToGoals { Outcome::Found(route) } else { Outcome::Partial(route) }
    }
}

impl Plan {
    fn new(query: &Query, start: Spot) -> Result<Self> {
        if query.smooth && query.per_turn.is_some() {
            return Err(Error::conflict(
                "smooth has no meaning with per_turn: turns end on cells that smooth legs skip",
            ));
        }
        if LEAN && (query.per_turn.is_some() || query.fewest_bends) {
            return Err(Error::conflict("the lean build lacks perTurn and fewestBends: import \"tileway\" for them"));
        }
        query.within.map(|reach| reach.check()).transpose()?;
        let budget = query.budget.map(|budget| cost::budget(budget, "budget")).transpose()?;
        let per_turn = query.per_turn.map(|points| cost::price(points, || "per_turn".to_owned())).transpose()?;
        let Query { fewest_bends, nearest, smooth, .. } = *query;
        Ok(Self {
            start,
            budget,
            per_turn: per_turn.map(cost::straight),
            fewest_bends,
            nearest,
            smooth,
            ..Self::default()
        })
    }
}
