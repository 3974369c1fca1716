//! Handing out the cells where members end up. No two own one cell, so any number may be sent to the same.

use super::ration::Need;
use super::renewal::{self, HORIZON, Hindrance, Scope};
use super::search::{Request, Verdict};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::{Cells, Role};
use crate::traffic::kind::Kind;
use crate::traffic::{Id, Scene, State, Traffic, TrafficOrder, orders};
use crate::{ErrorKind, Event, Goal, Query, Reason};

/// A goal that looks near is searched for at once. After so many cells, a route is asked for instead.
const PATIENCE: usize = 4096;

/// A route's work for each of its steps, in cells.
const WORK_A_STEP: usize = 4;

impl State {
    /// Whether a member may own a cell. A goal that it was sent to is taken from those who only make do with it, and from
    /// followers; and once it is `near`, from those who are further away.
    pub(super) fn may_own(&self, cells: &Cells, graph: &Graph, id: Id, at: Spot, claim: Claim) -> bool {
        let (member, frame, mut may) = (&self.members[id], &graph.world.frame, true);
        member.body.each_cell(at, |spot| {
            let Some(owner) = cells.get(Role::Owner, spot).filter(|&owner| owner != id) else { return };
            let (owner, distance) = (&self.members[owner], |from| frame.gap(from, at));
            may &= match owner.order.as_deref() {
                None => false,
                Some(TrafficOrder::Follow { .. }) if !member.follows() => claim != Claim::Spare,
                Some(_) if claim == Claim::Near => distance(member.at) < distance(owner.at),
                Some(_) => claim == Claim::Sent && owner.aim != Some(owner.goal) && !member.follows(),
            };
        });
        may || !member.is_solid
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Spare,
    Sent,
    Near,
}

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
        member.record.take_if(|_| member.plan.is_outdated);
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
                if self.state.members[id].plan.table.get(at) != super::UNKNOWN {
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
        let is_open = graph.table.is_open(member.at);
        let mut seeds = std::mem::take(&mut planning.seeds);
        seeds.clear();
        if is_open {
            ends.at_goals(graph, order.reach(is_solid && quarry.is_some_and(|unit| unit.solid)));
            let listed = ends.listed().unwrap_or_default();
            let is_vacant = |end| !matches!(state.hindrance(cells, graph, 0, id, end), Hindrance::Standing);
            let is_free = |&&end: &&Spot| order.passes(stop) || state.may_own(cells, graph, id, end, Claim::Sent);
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
        let (owns, mut aim) = (is_open && !order.passes(stop), goal);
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
        let ask = |query: &Query| {
            orders::route(scene.planner, &kind.mover, query).unwrap_or_else(|error| {
                Err(if let ErrorKind::OutOfMemory { .. } = error.kind() {
                    Reason::Unreachable
                } else {
                    Reason::BadRules
                })
            })
        };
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
        let judge = &mut |spot, toll| {
            let is_spare = state.may_own(cells, graph, id, spot, Claim::Spare)
                && !matches!(state.hindrance(cells, graph, 0, id, spot), Hindrance::Standing);
            if !is_spare {
                return Verdict::Weight(0);
            }
            let (long, short) = graph.world.frame.gap(graph.start, spot);
            let offer = (toll, long + short, spot);
            best = Some(best.map_or(offer, |best| offer.min(best)));
            Verdict::Enough
        };
        let request = Request { graph, kind, cells, slack: None, against: 0, patience: usize::MAX, judge };
        planning.search.run(&[goal], request);
        best.map(|(_, _, spot)| spot)
    }

    /// Whoever owned the cell must find another.
    pub(in crate::traffic) fn take_aim(&mut self, id: Id, aim: Spot, owns: bool) {
        self.disown(id);
        let member = &mut self.state.members[id];
        (member.aim, member.owns_aim) = (Some(aim), owns && member.is_solid);
        let body = member.body;
        if member.owns_aim {
            body.each_cell(aim, |spot| {
                let Some(loser) = self.cells.get(Role::Owner, spot) else { return };
                self.give_up_aim(loser);
                if self.state.members[loser].wake == crate::traffic::NEVER {
                    self.wake_at(loser, self.state.now + 1);
                }
            });
            self.cells.set(Role::Owner, body, aim, id);
        }
    }

    pub(in crate::traffic) fn give_up_aim(&mut self, id: Id) {
        self.disown(id);
        self.drop_table(id);
        let member = &mut self.state.members[id];
        (member.aim, member.plan.due) = (None, 0);
        member.plan.waypoints.clear();
    }

    fn disown(&mut self, id: Id) {
        let member = &mut self.state.members[id];
        if let Some(aim) = member.aim.filter(|_| std::mem::take(&mut member.owns_aim)) {
            self.cells.clear(Role::Owner, member.body, aim, id);
        }
    }

    /// Two that gather round one goal exchange their aims, if the one in front has the nearer. So nobody pushes through.
    pub(in crate::traffic) fn trade(&mut self, behind: Id, ahead: Id) -> bool {
        let Ok([one, other]) = self.state.members.get_disjoint_mut([behind, ahead]) else { return false };
        let may_trade = |it: &crate::traffic::Member| it.owns_aim && it.plan.waypoints.is_empty() && !it.follows();
        let (Some(far), Some(near)) = (one.aim, other.aim) else { return false };
        let left = |it: &crate::traffic::Member, at| it.plan.table.get(at);
        let gains = near == other.at
            || left(other, other.at) < left(one, other.at)
            || left(other, one.at) < left(other, other.at);
        let is_alike =
            one.gathers_with(other, self.state.now) && !one.has_given_up(self.state.now) && !other.stands_against(one);
        if !(is_alike && gains && may_trade(one) && may_trade(other)) {
            return false;
        }
        (one.aim, other.aim, one.setback, other.setback) = (Some(near), Some(far), 0, 0);
        std::mem::swap(&mut one.plan, &mut other.plan);
        (other.since, other.crowd_advanced) =
            (other.since.min(one.since), other.crowd_advanced.max(one.crowd_advanced));
        self.cells.set(Role::Owner, one.body, near, behind);
        self.cells.set(Role::Owner, other.body, far, ahead);
        true
    }
}
