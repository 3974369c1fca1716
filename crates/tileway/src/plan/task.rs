//! Drives a query through its workspace: picks the search, runs it in slices, and finishes the answer.

use std::sync::Arc;

use super::workspace::Workspace;
use super::{enclosure, smooth, stamina};
use crate::base::cost::{self, Cost};
use crate::geometry::{Area, Spot};
use crate::index::{Graph, Index};
use crate::movement::{Given, UnitRule, Who};
use crate::plan::Planner;
use crate::search::{BlockSearch, Dial, Progress, Trip};
use crate::world::Revision;
use crate::{Error, Goal, Outcome, Query, Result, Route};

/// Jump search tests every run against every end.
const MOST_ENDS_FOR_JUMPS: usize = 160;

/// A search that has done this much work looks whether its goal is shut in.
const PATIENCE: u64 = 512;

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

#[derive(Default)]
enum Method {
    /// There is nowhere to go.
    #[default]
    None,
    /// A preparation has the answer.
    Stored(Route),
    Dial,
    Blocks,
    Jump,
    AStar,
    Pareto,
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
        let (start, named) = query.from.find(world)?;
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

    /// Whether a fresh search would have got just as far as the one that was paused `then`. That is known if only units have
    /// moved, and they either do not count or are where it has not yet looked.
    pub fn outlasts_edits(
        planner: &Planner,
        space: &mut Workspace,
        query: &Query,
        given: Given,
        then: Revision,
    ) -> Result<bool> {
        let (world, key, start) =
            (&planner.world, (space.profile.key.steps, space.profile.key.units), query.from.spot(&planner.world)?);
        let is_simple = space.plan.stage == Stage::ToGoals
            && query.within.is_none()
            && space.ends.target.is_none()
            && !space.plan.weighs;
        if !is_simple || key.1.asks() || start != space.plan.start || !world.log.has_ground_of(then) {
            return Ok(false);
        }
        let index = space.load(planner, given, query.from.who(world, start)?)?;
        let Workspace { profile, plan, ends, labels, blocks, .. } = &*space;
        let Some(mut moves) = world.log.units_since(then).filter(|_| key == (profile.key.steps, profile.key.units))
        else {
            return Ok(false);
        };
        let graph = &Graph::new(world, &index, profile, start);
        let has_come_to = |area: Area| match plan.method {
            Method::AStar => area.spots().any(|spot| labels.get(world.frame.index(spot)).is_some()),
            // On ground of one price, units may decide which search is used.
            Method::Blocks if !profile.jumps => {
                index.blocks.get(graph).map_or(true, |all| blocks.has_reached(&all, area))
            }
            _ => true,
        };
        let matters =
            |area: Area| ends.goals.iter().any(|&goal| area.contains(goal)) || has_come_to(world.frame.around(area, 2));
        Ok(key.1 == UnitRule::Ignore || !moves.any(matters))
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

    fn start_search(&mut self) -> Result<()> {
        let Workspace { profile, plan, ends, heuristic, labels, dial, blocks, astar, jump, pareto, .. } = self.space;
        let graph = Graph::new(&self.planner.world, &self.index, profile, plan.start);
        let flood = plan.stage == Stage::Flood;
        plan.method = match ends.listed() {
            Some([]) if !flood => Method::None,
            _ if plan.per_turn.is_some() || plan.fewest_bends && !flood => Method::Pareto,
            Some(&[end]) if !profile.jumps && Dial::suits(&graph) => {
                dial.begin(&graph, end);
                (plan.method, plan.patience) = (Method::Dial, None);
                return Ok(());
            }
            Some(list @ [_, ..]) if !plan.has_overflowed && BlockSearch::pays(&graph, list) => Method::Blocks,
            Some(list @ [_, ..]) if profile.jumps && list.len() <= MOST_ENDS_FOR_JUMPS => Method::Jump,
            _ => Method::AStar,
        };
        plan.patience = (!flood).then_some(PATIENCE);
        if let Method::None = plan.method {
            return Ok(());
        }
        let (endpoints, reach) = ends.bounds(&graph);
        heuristic.aim(&graph, endpoints, reach);
        let listed = ends.listed().filter(|_| !flood).unwrap_or_default();
        let may_be_stored = profile.jumps && matches!(plan.method, Method::Jump | Method::Blocks);
        if let Some(route) = heuristic.consult(&self.planner.preparations, &graph, listed, may_be_stored) {
            plan.method = Method::Stored(route);
            return Ok(());
        }
        if let Method::Blocks = plan.method {
            return blocks.begin(&Trip {
                graph: &graph,
                blocks: &*self.index.blocks.get(&graph)?,
                heuristic,
                ends: listed,
            });
        }
        if let Method::Jump = plan.method {
            self.index.need_jumps()?;
        }
        labels.reset(&graph);
        match plan.method {
            Method::None | Method::Stored(_) | Method::Dial | Method::Blocks => {}
            Method::Jump => jump.begin(&graph, labels, heuristic),
            Method::AStar => astar.begin(&graph, labels, heuristic),
            Method::Pareto => {
                pareto.begin(&graph, labels, heuristic, plan.per_turn, plan.fewest_bends && !flood, listed)
            }
        }
        Ok(())
    }

    fn search(&mut self, work: &mut u64) -> Result<Progress<Route>> {
        let Workspace { profile, plan, ends, heuristic, labels, dial, blocks, astar, jump, pareto, .. } = self.space;
        let graph = &Graph::new(&self.planner.world, &self.index, profile, plan.start);
        let listed = ends.listed().unwrap_or_default();
        Ok(match &mut plan.method {
            Method::None => Progress::Exhausted,
            Method::Stored(route) => Progress::Reached(std::mem::take(route)),
            Method::Dial => dial.run(graph, work).map(|()| dial.route(graph)),
            Method::Blocks => {
                let trip = &Trip { graph, blocks: &*self.index.blocks.get(graph)?, heuristic, ends: listed };
                blocks.run(trip, work).map(|()| blocks.route(trip))
            }
            Method::Jump => jump.run(graph, labels, heuristic, listed, work).map(|end| jump.route(graph, end)),
            method if plan.stage == Stage::Flood => {
                let note = &mut |spot: Spot| {
                    ends.keep_if_nearest(graph, spot);
                    false
                };
                match method {
                    Method::Pareto => pareto.run(graph, labels, heuristic, &[], note, work).map(|_| Route::default()),
                    _ => astar.run(graph, labels, heuristic, note, work).map(|_| Route::default()),
                }
            }
            Method::AStar => {
                let is_end = &mut |spot| ends.contains(graph, spot);
                astar.run(graph, labels, heuristic, is_end, work).map(|end| astar.route(graph, labels, end))
            }
            Method::Pareto => {
                let is_end = &mut |spot| ends.contains(graph, spot);
                pareto.run(graph, labels, heuristic, listed, is_end, work).map(|end| pareto.route(graph, end))
            }
        })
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
