//! From an order to the cell that a member makes for, and its first table.

use super::aims::Claim;
use super::renewal::{self, HORIZON};
use super::search::Verdict;
use super::{Need, Scope, UNKNOWN};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::{Id, Kind, Scene, Traffic, TrafficOrder, commands};
use crate::{Event, Goal, Query, Reason};

/// A goal that looks near is searched for at once. After so many cells, a route is asked for instead.
const PATIENCE: usize = 4096;

/// A route's work for each of its steps, in cells.
const WORK_A_STEP: usize = 4;

impl Traffic {
    /// Gives a member the cell to make for, and its first table.
    pub(super) fn find_aim(&mut self, scene: Scene, id: Id) {
        let member = &self.state.members[id];
        let (Some(graph), kind) = (scene.graph(member.kind, member.at), &scene.kinds[member.kind]) else { return };
        let need = if member.aim.is_some() { Need::Optional } else { Need::Urgent };
        if !self.state.may_plan(need) {
            return;
        }
        let member = &mut self.state.members[id];
        if member.plan.is_outdated {
            member.progress.least_left = None;
        }
        let found = match member.order.clone() {
            Some(order) => self.aim_at_order(scene, &graph, id, &order),
            None => Ok(self.aim_at_home(&graph, kind, id)),
        };
        self.state.members[id].plan.is_outdated = false;
        match found {
            Ok(work) => self.state.charge(need, work),
            Err(reason) => self.end_order(id, Event::Blocked(reason)),
        }
        self.arrive_if_there(&graph, id);
    }

    /// One that has no way home makes itself at home where it is.
    fn aim_at_home(&mut self, graph: &Graph, kind: &Kind, id: Id) -> usize {
        let (member, mut work) = (&self.state.members[id], 0);
        let (at, home) = (member.at, member.aim.filter(|&home| graph.table.is_open(home)));
        for goal in [member.goal, at] {
            let aim = home.filter(|_| goal != at).or_else(|| self.nearest_spare(graph, kind, id, goal));
            work += self.planning.search.work() * usize::from(home.is_none());
            self.state.members[id].goal = goal;
            if let Some(aim) = aim {
                self.take_aim(id, aim, true);
                work += self.make_table(graph, kind, id, Scope::Ahead(usize::MAX));
                if self.state.members[id].plan.table.get(at) != UNKNOWN {
                    return work;
                }
            }
        }
        self.take_aim(id, at, false);
        work
    }

    /// Returns the work that it took.
    fn aim_at_order(&mut self, scene: Scene, graph: &Graph, id: Id, order: &TrafficOrder) -> Result<usize, Reason> {
        let Self { state, cells, planning, .. } = self;
        let (member, world) = (&state.members[id], graph.world);
        let (kind, stop, is_solid) = (&scene.kinds[member.kind], member.stop, member.is_solid);
        let quarry = order.quarry().map(|name| world.unit(name).ok_or(Reason::Removed)).transpose()?;
        let ends = &mut planning.ends;
        let goals = order.cells(stop).iter().chain(quarry.map(|unit| &unit.at));
        ends.name(goals.filter_map(|&cell| world.frame.find(cell)), quarry.map(|unit| unit.body()));
        let &first = ends.goals.first().ok_or(Reason::GoalBlocked)?;
        // Followers queue up behind one another, where those with cells of their own would go round the block.
        let (is_open, claims) = (graph.table.is_open(member.at), !order.passes(stop) && !member.follows());
        let mut seeds = std::mem::take(&mut planning.seeds);
        seeds.clear();
        if is_open {
            ends.at_goals(graph, order.reach(is_solid && quarry.is_some_and(|unit| unit.solid)));
            let listed = ends.listed().unwrap_or_default();
            let is_vacant = |end| !state.is_standing(cells, graph, id, end);
            let is_free = |&&end: &&Spot| !claims || state.may_own(cells, graph, id, end, Claim::Sent);
            seeds.extend(listed.iter().filter(is_free).filter(|&&end| is_vacant(end)));
            if seeds.is_empty() {
                seeds.extend(listed);
            }
        }
        state.members[id].quarry = first;
        let found = if is_open { self.find_goal(scene, graph, id, order, &seeds) } else { Ok((first, 0, false)) };
        self.planning.seeds = seeds;
        let (goal, mut work, has_table) = found?;
        self.state.members[id].goal = goal;
        let (owns, mut aim) = (is_open && claims, goal);
        if owns && !self.state.may_own(&self.cells, graph, id, goal, Claim::Sent) {
            aim = self.nearest_spare(graph, kind, id, goal).unwrap_or(graph.start);
            work += self.planning.search.work();
        }
        let owns = owns && self.state.may_own(&self.cells, graph, id, aim, Claim::Sent);
        self.take_aim(id, aim, owns);
        if !has_table || aim != goal {
            self.drop_table(id);
            work += self.make_table(graph, kind, id, Scope::Ahead(usize::MAX));
        }
        Ok(work)
    }

    /// The best of the `ends`, or else where the order's own route ends; the work; and whether it has a table to there.
    fn find_goal(
        &mut self,
        scene: Scene,
        graph: &Graph,
        id: Id,
        order: &TrafficOrder,
        ends: &[Spot],
    ) -> Result<(Spot, usize, bool), Reason> {
        let (member, frame, mut work) = (&mut self.state.members[id], &graph.world.frame, 0);
        let (kind, stop, is_solid) = (&scene.kinds[member.kind], member.stop, member.is_solid);
        member.plan.waypoints.clear();
        let is_near =
            |&end: &Spot| matches!(frame.gap(graph.start, end), (long, short) if (long + short) as usize <= HORIZON);
        if ends.iter().any(is_near) {
            let found = self.search_from(graph, kind, id, ends, Scope::Ahead(PATIENCE));
            work = self.planning.search.work();
            if let Some(end) = found {
                return Ok((end, work, true));
            }
        }
        let listed = Goal::Any(ends.iter().map(|&end| frame.cell(end)).collect());
        let ask = |query: &Query| commands::route(scene.planner, &kind.mover, query).unwrap_or(Err(Reason::BadRules));
        let best = (!ends.is_empty()).then(|| ask(&Query::new(frame.cell(graph.start), listed)).ok()).flatten();
        let route = best.map_or_else(|| ask(&order.query(scene.planner, graph.start, stop, is_solid)), Ok)?;
        renewal::note_waypoints(graph, &route, &mut self.state.members[id].plan.waypoints);
        let end = route.cells.last().map_or(graph.start, |&cell| frame.known_spot(cell));
        Ok((end, work + WORK_A_STEP * route.cells.len(), false))
    }

    /// The cell that is nearest to a goal by route, and that nobody owns. Among equals it takes the nearest to the member.
    pub(super) fn nearest_spare(&mut self, graph: &Graph, kind: &Kind, id: Id, goal: Spot) -> Option<Spot> {
        let Self { state, cells, planning, .. } = self;
        let mut best = None;
        let judge = &mut |spot, effort| {
            let is_spare =
                state.may_own(cells, graph, id, spot, Claim::Spare) && !state.is_standing(cells, graph, id, spot);
            if !is_spare {
                return Verdict::Weight(0);
            }
            let (long, short) = graph.world.frame.gap(graph.start, spot);
            let offer = (effort, long + short, spot);
            best = Some(best.map_or(offer, |best| offer.min(best)));
            Verdict::Enough
        };
        planning.survey(graph, kind, cells, goal, usize::MAX, judge);
        best.map(|(_, _, spot)| spot)
    }
}
