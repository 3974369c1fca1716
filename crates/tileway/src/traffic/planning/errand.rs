//! How an order goes on and ends: its stops, its quarry, arriving and waiting.

use super::aims::Claim;
use super::renewal::LEG;
use super::{Need, UNKNOWN};
use crate::geometry::{Area, Spot, Ways};
use crate::index::Graph;
use crate::traffic::cells::Role;
use crate::traffic::{Id, Member, Scene, Traffic, TrafficOrder};
use crate::world::World;
use crate::{Event, Goal, Reason};

/// A member says `waiting` when it has been held up for the time of so many steps.
const PATIENCE: u64 = 10;

impl Member {
    pub(super) fn follows(&self) -> bool {
        matches!(self.order.as_deref(), Some(TrafficOrder::Follow { .. }))
    }

    /// A follower stays wherever it may, but takes no cell from another.
    fn claim_on_arrival(&self) -> Claim {
        if self.follows() { Claim::Spare } else { Claim::Near }
    }

    /// Whether a cell is all that its order asks for, at its present stop.
    pub(in crate::traffic) fn is_served(&self, world: &World, ways: Ways, at: Spot) -> bool {
        let Some(order) = &self.order else { return false };
        let quarry = order.quarry().and_then(|name| world.unit(name));
        let Some(reach) = order.reach(self.is_solid && quarry.is_some_and(|unit| unit.solid)) else {
            return order.cells(self.stop).contains(&world.frame.cell(at));
        };
        let cells = order.cells(self.stop).iter().filter_map(|&cell| world.frame.find(cell));
        let mut goals = cells.map(|goal| Area::square(goal, 1)).chain(quarry.map(|unit| world.under(unit)));
        goals.any(|goal| reach.covers(world, ways, self.body.at(at), goal))
    }
}

impl Traffic {
    /// Brings a member that has woken up to date. If it needs a new aim, returns about how far it has to go.
    pub(super) fn review(&mut self, scene: Scene, id: Id) -> Option<u32> {
        let (member, now) = (&self.state.members[id], self.state.now);
        let (Some(graph), kind) = (scene.graph(member.kind, member.at), &scene.kinds[member.kind]) else {
            self.end_order(id, Event::Blocked(Reason::BadRules));
            return None;
        };
        let frame = &graph.world.frame;
        match member.order.as_deref() {
            Some(&TrafficOrder::Steer(direction)) => {
                let next = frame.way(direction).map_or(member.at, |way| frame.step(member.at, way));
                let is_open = |spot| graph.table.is_open(spot);
                let leads_out =
                    is_open(member.at) || is_open(next) || self.way_out(&graph, id, next).first() == Some(&next);
                let member = &mut self.state.members[id];
                member.plan.table.lead(member.at, if leads_out { next } else { member.at });
                member.facing = Some(direction);
                return None;
            }
            Some(TrafficOrder::Path(_) | TrafficOrder::Patrol(_)) => {
                let is_beside = self.go_through_stops(&graph, scene, id);
                if is_beside {
                    return None;
                }
            }
            Some(order) if order.quarry().is_some() => self.watch_quarry(&graph, id),
            _ => {}
        }
        if self.state.members[id].is_held_up(PATIENCE, now) {
            self.trade_for_own_cell(id);
        }
        // A trade may have given it the cell that it is on.
        if self.state.members[id].aim == Some(graph.start) {
            self.arrive_if_there(&graph, id);
        }
        let member = &mut self.state.members[id];
        if member.is_home() {
            return None;
        }
        if member.is_held_up(PATIENCE, now) && member.order.is_some() && !member.progress.has_waited {
            member.progress.has_waited = true;
            self.tell(id, Event::Waiting);
        }
        let member = &self.state.members[id];
        // One that was given its aim inside a wall knew no route.
        let has_come_out = member.plan.table.is_one_step() && graph.table.is_open(member.at);
        let is_lost = member.plan.is_outdated && member.plan.table.get(member.at) == UNKNOWN;
        if (has_come_out || is_lost) && member.order.is_some() {
            self.give_up_aim(id);
        }
        let member = &self.state.members[id];
        if member.aim.is_some() && !(member.plan.is_outdated && self.state.may_plan(Need::Optional)) {
            self.renew(&graph, kind, id);
            return None;
        }
        let goal = member.order.as_ref().and_then(|order| frame.find(*order.cells(member.stop).first()?));
        let (long, short) = frame.gap(member.at, goal.unwrap_or(member.at));
        Some(long + short)
    }

    /// Passes the stops that it is on, or that a unit stands on. Returns whether the next is one step away.
    fn go_through_stops(&mut self, graph: &Graph, scene: Scene, id: Id) -> bool {
        let Some(order) = self.state.members[id].order.clone() else { return false };
        let (TrafficOrder::Path(stops) | TrafficOrder::Patrol(stops)) = &*order else { return false };
        for _ in 0..stops.len() {
            let member = &self.state.members[id];
            let Some(next) = order.cells(member.stop).first().and_then(|&cell| graph.world.frame.find(cell)) else {
                break;
            };
            let is_held = graph.fits(next) && self.state.is_standing(&self.cells, graph, id, next);
            if !order.passes(member.stop) || next != member.at && !is_held {
                let mut is_beside = false;
                scene.kinds[member.kind].each_move(graph, |step| is_beside |= step.to == next);
                let owns = !order.passes(member.stop);
                let is_direct = is_beside
                    && graph.table.is_open(next)
                    && (!owns || self.state.may_own(&self.cells, graph, id, next, Claim::Sent))
                    && self.state.now < member.progress.advanced_at + PATIENCE * member.pace;
                if is_direct {
                    self.drop_table(id);
                    self.take_aim(id, next, owns);
                    let member = &mut self.state.members[id];
                    member.goal = next;
                    member.plan.table.lead(member.at, next);
                }
                return is_direct;
            }
            self.give_up_aim(id);
            let member = &mut self.state.members[id];
            member.stop = (member.stop + 1) % stops.len();
            if member.progress.moved_on_at == self.state.now {
                member.set_out(self.state.now);
            }
        }
        false
    }

    /// The further away the quarry is, the less its moves matter.
    fn watch_quarry(&mut self, graph: &Graph, id: Id) {
        let member = &self.state.members[id];
        let may_do_better = member.is_content
            && member.plan.has_news
            && !member.is_served(graph.world, graph.table.key.steps.ways, member.at);
        self.arrive_if_there(graph, id);
        let (member, world) = (&mut self.state.members[id], graph.world);
        let Some(name) = member.order.as_ref().and_then(|order| order.quarry()) else { return };
        let at = world.unit(name).map(|unit| world.frame.known_spot(unit.at));
        let moved = at.map_or(u32::MAX, |at| world.frame.gap(at, member.quarry).0) as usize;
        let is_off = may_do_better || member.is_content && member.aim != Some(member.at);
        if is_off || moved > (member.plan.trail.len() + LEG * member.plan.waypoints.len()) / 8 {
            if member.is_content && (moved > 0 || may_do_better) {
                member.set_out(self.state.now);
            }
            if moved > 0 {
                member.progress.least_left = None;
            }
            member.is_content = false;
            self.give_up_aim(id);
        }
    }

    /// Ends the order of a member that stands where it may end.
    pub(in crate::traffic) fn arrive_if_there(&mut self, graph: &Graph, id: Id) {
        let member = &self.state.members[id];
        let (at, is_at_aim) = (member.at, member.aim == Some(member.at));
        let Some(order) = member.order.as_deref() else { return };
        let is_plain = matches!(order, TrafficOrder::To { goal: Goal::Cell(_), within: None, .. });
        if is_plain && !is_at_aim && at != member.goal || order.passes(member.stop) || member.is_steered() {
            return;
        }
        let quarry =
            order.quarry().and_then(|name| graph.world.unit(name)).map(|unit| graph.world.frame.known_spot(unit.at));
        let is_served = graph.table.is_open(at) && member.is_served(graph.world, graph.table.key.steps.ways, at);
        let may_own = |at, claim| graph.fits(at) && self.state.may_own(&self.cells, graph, id, at, claim);
        let owns = may_own(at, member.claim_on_arrival());
        if is_served && (owns || member.follows()) {
            self.take_aim(id, at, owns);
            let member = &mut self.state.members[id];
            (member.goal, member.quarry) = (at, quarry.unwrap_or(at));
            self.arrive(id, false);
        } else if is_at_aim && quarry.is_some_and(|quarry| quarry != member.quarry) {
            self.give_up_aim(id);
        } else if is_at_aim && at != member.goal && !member.follows() && may_own(member.goal, Claim::Near) {
            // Its goal has come free, or is kept for somebody who is further away.
            let goal = member.goal;
            self.give_up_aim(id);
            self.take_aim(id, goal, true);
        } else if is_at_aim && graph.table.is_open(at) {
            self.arrive(id, true);
        }
    }

    /// One that may make do with a cell near its goal stays where it is, when somebody who rests at that goal is in its way.
    /// Returns whether it does.
    pub(in crate::traffic) fn settle_if_near(&mut self, graph: &Graph, id: Id, next: Spot, is_standing: bool) -> bool {
        let member = &self.state.members[id];
        let Some(order) = member.order.as_deref().filter(|order| is_standing || order.quarry().is_some()) else {
            return false;
        };
        let holder = self.cells.get(Role::Holder, next).map(|holder| &self.state.members[holder]);
        let is_in_queue = holder.is_some_and(|it| match order.quarry() {
            None => it.goal == member.goal && member.aim != Some(member.goal),
            Some(quarry) if quarry == &*it.name => is_standing,
            Some(_) => {
                let is_there = it.has_arrived && it.is_idle() && it.quarry == member.quarry;
                is_there && (is_standing || member.follows() || member.progress.has_waited)
            }
        });
        let owns = self.state.may_own(&self.cells, graph, id, member.at, member.claim_on_arrival());
        let settles = (is_in_queue || is_standing && order.is_nearest() && member.progress.has_waited)
            && (owns || member.follows())
            && !order.passes(member.stop)
            && !member.is_steered();
        if settles {
            self.take_aim(id, member.at, owns);
            self.arrive(id, true);
        }
        settles
    }

    fn arrive(&mut self, id: Id, partial: bool) {
        self.drop_table(id);
        let (member, now) = (&mut self.state.members[id], self.state.now);
        member.plan.waypoints.clear();
        (member.plan.due, member.progress.least_left, member.is_content) = (0, Some(0), member.follows());
        if !member.is_content {
            member.order = None;
        }
        if !std::mem::replace(&mut member.has_arrived, true) {
            member.progress.advance(now);
            self.tell(id, Event::Arrived { partial });
        }
    }

    /// It rests where it is.
    pub(in crate::traffic) fn end_order(&mut self, id: Id, ending: Event) {
        self.give_up_aim(id);
        let member = &mut self.state.members[id];
        let (had_order, at) = (member.order.take().is_some(), member.at);
        (member.goal, member.is_content) = (at, false);
        self.take_aim(id, at, true);
        if had_order {
            self.tell(id, ending);
        }
    }
}
