//! Drives a query through its workspace: picks the search, runs it in slices, and finishes the answer.

use std::sync::Arc;

use super::mover::Mover;
use super::profile::Who;
use super::workspace::Workspace;
use crate::cost::{self, Ticks};
use crate::grid::Spot;
use crate::index::Index;
use crate::tactics::{smooth, stamina};
use crate::{Error, Map, Outcome, Query, Result, Route, Rules};

/// Jump search tests every run against every end.
const MOST_ENDS_FOR_JUMPS: usize = 160;

/// Where a slice of work left a search.
pub(crate) enum Progress<T> {
    Reached(T),
    Exhausted,
    Paused,
}

impl<T> Progress<T> {
    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Self::Reached(end) => Progress::Reached(convert(end)),
            Self::Exhausted => Progress::Exhausted,
            Self::Paused => Progress::Paused,
        }
    }
}

/// A checked query, and how far it has got.
#[derive(Default)]
pub(super) struct Plan {
    start: Spot,
    budget: Option<Ticks>,
    per_turn: Option<Ticks>,
    fewest_bends: bool,
    nearest: bool,
    smooth: bool,
    stage: Stage,
    method: Method,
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
    Jump,
    AStar,
    Pareto,
}

/// A query at work on a map. It can be dropped, and resumed from its workspace.
pub(crate) struct Task<'a> {
    map: &'a Map,
    index: Arc<Index>,
    space: &'a mut Workspace,
}

impl<'a> Task<'a> {
    /// With no `who`, the query is for whoever stands on its start.
    pub fn begin(
        map: &'a Map,
        space: &'a mut Workspace,
        query: &Query,
        rules: &Rules,
        who: Option<Who>,
    ) -> Result<Self> {
        let grid = &map.grid;
        space.plan = Plan::new(query, query.from.spot(grid)?)?;
        query.to.load(grid, &mut space.ends.goals)?;
        let index = space.load(map, rules, who.map_or_else(|| Who::at(grid, space.plan.start), Ok)?)?;
        let mover = Mover::new(grid, &index, &space.profile, space.plan.start);
        space.plan.failure = mover.refusal(&space.ends.goals).filter(|refusal| {
            // What is to be brought within reach may well be a wall or a unit.
            *refusal == Outcome::StartBlocked || query.within.is_none()
        });
        let mut task = Self { map, index: Arc::clone(&index), space };
        if task.space.plan.failure == Some(Outcome::StartBlocked) {
            task.space.plan.nearest = false;
        } else {
            let mover = Mover::new(grid, &index, &task.space.profile, task.space.plan.start);
            index.need_regions(grid)?;
            task.space.ends.at_goals(&mover, query.within);
            task.start_search()?;
        }
        Ok(task)
    }

    /// The map must not have changed since the task began.
    pub fn resume(map: &'a Map, space: &'a mut Workspace) -> Result<Self> {
        Ok(Self { map, index: map.indexes.get(&map.grid, &space.profile.footing)?, space })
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
            let mut slice = work.min(self.space.labels.work_allowed()?);
            work -= slice;
            let progress = self.search(&mut slice);
            work += slice;
            match progress {
                Progress::Paused if work == 0 => return Ok(None),
                Progress::Paused => {}
                Progress::Reached(route) => return Ok(Some(self.answer(route))),
                Progress::Exhausted if self.next_stage() => self.start_search()?,
                Progress::Exhausted => return Ok(self.space.plan.failure.take().or(Some(Outcome::Unreachable))),
            }
        }
    }

    /// Returns whether there is one.
    fn next_stage(&mut self) -> bool {
        let Workspace { profile, plan, ends, .. } = self.space;
        match plan.stage {
            Stage::ToGoals if plan.nearest => {
                ends.near_goals(&Mover::new(&self.map.grid, &self.index, profile, plan.start));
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
        let Workspace { profile, plan, ends, guide, labels, astar, jump, pareto, .. } = self.space;
        let mover = Mover::new(&self.map.grid, &self.index, profile, plan.start);
        let flood = plan.stage == Stage::Flood;
        plan.method = match ends.listed() {
            Some([]) if !flood => Method::None,
            _ if plan.per_turn.is_some() || plan.fewest_bends && !flood => Method::Pareto,
            Some(list @ [_, ..]) if profile.jumps && list.len() <= MOST_ENDS_FOR_JUMPS => Method::Jump,
            _ => Method::AStar,
        };
        let (beacons, reach) = ends.bounds();
        guide.aim(&mover, beacons, reach);
        let listed = ends.listed().filter(|_| !flood).unwrap_or_default();
        if let Some(route) = guide.consult(&self.map.shelf, &mover, listed, matches!(plan.method, Method::Jump)) {
            plan.method = Method::Stored(route);
            return Ok(());
        }
        if let Method::Jump = plan.method {
            self.index.need_jumps()?;
        }
        labels.reset(&mover);
        match plan.method {
            Method::None | Method::Stored(_) => {}
            Method::Jump => jump.begin(&mover, labels, guide),
            Method::AStar => astar.begin(&mover, labels, guide),
            Method::Pareto => pareto.begin(&mover, labels, guide, plan.per_turn, plan.fewest_bends && !flood),
        }
        Ok(())
    }

    fn search(&mut self, work: &mut u64) -> Progress<Route> {
        let Workspace { profile, plan, ends, guide, labels, astar, jump, pareto, .. } = self.space;
        let mover = &Mover::new(&self.map.grid, &self.index, profile, plan.start);
        if let (Method::Jump, Some(ends)) = (&plan.method, ends.listed()) {
            return jump.run(mover, labels, guide, ends, work).map(|end| jump.route(mover, end));
        }
        let is_end = &mut |spot: Spot| {
            if plan.stage == Stage::Flood {
                ends.keep_if_nearest(mover, spot);
            }
            plan.stage != Stage::Flood && ends.contains(mover, spot)
        };
        match &mut plan.method {
            Method::Stored(route) => Progress::Reached(std::mem::take(route)),
            Method::AStar => astar.run(mover, labels, guide, is_end, work).map(|end| astar.route(mover, labels, end)),
            Method::Pareto => pareto.run(mover, labels, guide, is_end, work).map(|end| pareto.route(mover, end)),
            Method::None | Method::Jump => Progress::Exhausted,
        }
    }

    fn answer(&self, mut route: Route) -> Outcome {
        let Workspace { profile, plan, .. } = &*self.space;
        let mover = &Mover::new(&self.map.grid, &self.index, profile, plan.start);
        let steps = stamina::steps(mover, &route).map(|(spot, cost)| (cost, mover.can_stop(spot)));
        route.stamina_left = plan.budget.map(|budget| stamina::left_after_each(steps, budget));
        route.waypoints = plan.smooth.then(|| smooth::waypoints(mover, &route));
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
            per_turn: per_turn.map(cost::ticks),
            fewest_bends,
            nearest,
            smooth,
            ..Self::default()
        })
    }
}
