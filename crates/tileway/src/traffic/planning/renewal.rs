//! Making a member's table, and when to make it again.

use super::ration::Need;
use super::search::{Request, Verdict};
use super::{Hindrance, UNKNOWN};
use crate::Route;
use crate::geometry::{Area, Spot};
use crate::index::Graph;
use crate::plan::{stamina, way_out};
use crate::traffic::kind::{self, Effort, Kind};
use crate::traffic::{Id, Member, Time, Traffic};

/// The steps from one waypoint to the next, and the most that a search looks ahead.
pub(super) const LEG: usize = 16;
pub(super) const HORIZON: usize = 64;
/// Over very dear ground they are fewer, so that efforts fit.
const LEG_EFFORT: Effort = 1 << 27;

/// The steps after which a table is made again, if there are other members.
const LIFE: u32 = 32;

/// How a table is made.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::traffic) enum Scope {
    /// For the way ahead, if that is found within so many cells.
    Ahead(usize),
    /// For all round, and with no weights.
    Around,
}

impl Traffic {
    /// Makes a new table if the old one no longer serves, or if a better one is due and can be afforded.
    pub(super) fn renew(&mut self, graph: &Graph, kind: &Kind, id: Id) {
        let (member, plan) = (&self.state.members[id], &self.state.members[id].plan);
        let effort = plan.table.get(member.at);
        let is_stale = plan.has_news && (plan.is_shut_out || plan.skirts_units && plan.age >= 4)
            || plan.age >= LIFE && self.numbers.len() > 1;
        let is_stale = is_stale && self.state.may_plan(Need::Optional);
        let member = &mut self.state.members[id];
        let plan = &member.plan;
        if is_stale && (plan.has_news && plan.skirts_units || member.progress.advanced_at == self.state.now) {
            member.progress.least_left = None;
        }
        if effort == 0 || effort == UNKNOWN && !plan.is_shut_out {
            self.draw_table(graph, kind, id, Need::Urgent);
        } else if is_stale {
            self.draw_table(graph, kind, id, Need::Optional);
        }
    }

    /// Returns whether the ration allowed it.
    pub(in crate::traffic) fn draw_table(&mut self, graph: &Graph, kind: &Kind, id: Id, need: Need) -> bool {
        let may = self.state.may_plan(need);
        if may {
            let work = self.make_table(graph, kind, id, Scope::Ahead(usize::MAX));
            self.state.charge(need, work);
        }
        may
    }

    /// Returns the work that it took.
    pub(in crate::traffic) fn make_table(&mut self, graph: &Graph, kind: &Kind, id: Id, scope: Scope) -> usize {
        let member = &mut self.state.members[id];
        let Some(aim) = member.aim else { return 0 };
        if !graph.table.is_open(member.at) {
            return self.lead_out(graph, id, aim);
        }
        let (plan, mut work) = (&mut member.plan, 0);
        let (mut steps, mut effort) = (plan.trail.len(), plan.table.get(member.at));
        while let [.., (_, next), _] | [(_, next)] = plan.waypoints[..]
            && (effort == 0 || steps + LEG <= HORIZON && effort.saturating_add(next) <= 4 * LEG_EFFORT)
        {
            plan.waypoints.pop();
            (steps, effort) = (steps + LEG, effort + next);
        }
        loop {
            let waypoint = self.state.members[id].plan.waypoints.last().map(|&(spot, _)| spot);
            let is_found = self.search_from(graph, kind, id, &[waypoint.unwrap_or(aim)], scope).is_some();
            let plan = &mut self.state.members[id].plan;
            work += self.planning.search.work();
            if waypoint.is_none() || is_found && !plan.is_shut_out {
                // With no table, it must ask whether the map has a way at all.
                (plan.is_shut_out, plan.is_outdated) = (plan.is_shut_out || !is_found, plan.is_outdated || !is_found);
                return work;
            }
            // The route may have another way round, further out.
            plan.waypoints.truncate(if is_found { plan.waypoints.len() / 2 } else { 0 });
        }
    }

    /// Makes the table to the best of some cells, and returns that cell.
    pub(super) fn search_from(
        &mut self,
        graph: &Graph,
        kind: &Kind,
        id: Id,
        seeds: &[Spot],
        scope: Scope,
    ) -> Option<Spot> {
        self.drop_table(id);
        let Self { state, cells, planning, .. } = self;
        let (member, usual, mut skirts_units) = (&state.members[id], kind.usual(), false);
        let (slack, margin, ahead, patience) = match scope {
            Scope::Ahead(patience) => (0, 3, LIFE as usize + 4, patience),
            Scope::Around => (48, 24, 0, usize::MAX),
        };
        let weighs = scope != Scope::Around;
        let judge = &mut |spot, _| match state.hindrance(cells, graph, usual, id, spot) {
            Hindrance::Weight(weight) => Verdict::Weight(if weighs { weight } else { 0 }),
            Hindrance::Standing => {
                skirts_units = true;
                Verdict::Wall
            }
        };
        let against = if weighs { state.against(usual, member) } else { 0 };
        let request = Request { graph, kind, cells, slack: Some(slack * usual), against, patience, judge };
        if !planning.search.run(seeds, request) {
            return None;
        }
        let mut trail = std::mem::take(&mut state.members[id].plan.trail);
        let end = planning.search.trace(graph, &mut trail);
        let is_standing = |spot| state.is_standing(cells, graph, id, spot);
        let is_shut_out = skirts_units && (is_standing(end) || trail.iter().any(|&(spot, _)| is_standing(spot)));
        let near = trail.iter().rev().take_while(|(_, way)| way.is_some()).take(ahead);
        let area = near.fold(Area::square(graph.start, 1), |area, &(spot, _)| area.with(Area::square(spot, 1)));
        let member = &mut state.members[id];
        planning.search.copy(graph, graph.world.frame.around(area, margin), &mut member.plan.table);
        let (steps, plan) = ((trail.len() + LEG * member.plan.waypoints.len()) as u32, &mut member.plan);
        trail.iter().filter(|_| member.is_solid).for_each(|&step| cells.count(step, 1));
        (plan.trail, plan.skirts_units, plan.is_shut_out) = (trail, skirts_units, is_shut_out);
        plan.due = if member.order.is_some() { state.now + Time::from(steps) * member.pace } else { 0 };
        member.progress.note_plan(steps, usual);
        Some(end)
    }

    /// Makes it the table of the next step out of a wall.
    fn lead_out(&mut self, graph: &Graph, id: Id, aim: Spot) -> usize {
        self.drop_table(id);
        let (steps, member) = (self.way_out(graph, id, aim), &mut self.state.members[id]);
        steps.first().inspect(|&&next| member.plan.table.lead(member.at, next));
        member.plan.is_shut_out = steps.is_empty();
        if steps.is_empty() { 1 << 14 } else { 4 * steps.len().pow(2) }
    }

    pub(super) fn way_out(&self, graph: &Graph, id: Id, towards: Spot) -> Vec<Spot> {
        let is_free = |spot| !self.state.is_standing(&self.cells, graph, id, spot);
        way_out(graph, towards, &is_free)
    }

    pub(in crate::traffic) fn drop_table(&mut self, id: Id) {
        let Member { plan, is_solid, .. } = &mut self.state.members[id];
        plan.trail.drain(..).filter(|_| *is_solid).for_each(|step| self.cells.count(step, -1));
        plan.table.clear();
        (plan.age, plan.skirts_units, plan.is_shut_out, plan.has_news) = (0, false, false, false);
    }
}

/// Replaces the `waypoints` with those of a route. They are all ahead of the first table, which is made to the first of them.
pub(super) fn note_waypoints(graph: &Graph, route: &Route, waypoints: &mut Vec<(Spot, Effort)>) {
    let (mut steps, mut effort, mut length) = (0, 0, HORIZON);
    waypoints.clear();
    for (spot, cost) in stamina::steps(graph, route).take(route.directions.len().saturating_sub(1)) {
        (steps, effort) = (steps + 1, effort + kind::effort(cost) + kind::penalty(graph, spot));
        if steps == length || effort >= LEG_EFFORT {
            waypoints.push((spot, effort));
            (steps, effort, length) = (0, 0, LEG);
        }
    }
    waypoints.reverse();
}
