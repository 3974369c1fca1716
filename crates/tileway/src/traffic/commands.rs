//! What the game tells the traffic. It is checked and noted here, and acted on by the next tick.

use std::sync::Arc;

use super::kind::sized;
use super::{Id, Joining, Member, Presence, Traffic, TrafficOrder};
use crate::base::{Number, cost};
use crate::movement::{Mover, Who};
use crate::plan::{Planner, Task, way_out};
use crate::walker::own_rules;
use crate::{Cell, Direction, Error, ErrorKind, Outcome, Query, Reason, Reply, Result, Route, Rules};

/// A cell keeps a member's number in 16 bits.
pub(crate) const MOST_MEMBERS: usize = 65_000;

/// A route that minds no unit, or why there is none.
pub(super) fn route(planner: &Planner, mover: &Mover, query: &Query) -> Result<std::result::Result<Route, Reason>> {
    let plan = |space: &mut _| Task::begin(planner, space, query, mover.into(), Some(Who::Anyone))?.finish();
    Ok(Reason::or_route(planner.workspaces.lend::<Result<Outcome>>(plan)?).map(|(route, _)| route))
}

pub(crate) fn checked_speed(speed: f64) -> Result<f64> {
    let is_fit = (0.001..=1000.0).contains(&speed);
    if is_fit { Ok(speed) } else { Err(Error::bad_value("speed", "from 0.001 to 1000", Number(speed))) }
}

fn checked_stamina(stamina: Option<f64>) -> Result<Option<cost::Cost>> {
    stamina.map(|stamina| cost::budget(stamina, "stamina")).transpose()
}

impl Traffic {
    pub fn join(&mut self, planner: &Planner, name: &str, joining: &Joining) -> Result<Id> {
        let (world, speed) = (&planner.world, checked_speed(joining.speed)?);
        let (unit, stamina) = (world.units.named(name)?, checked_stamina(joining.stamina)?);
        if joining.rules.pass_allies || joining.rules.zone_of_control {
            return Err(Error::conflict("pass_allies and zone_of_control have no meaning in a traffic"));
        }
        let rules = Rules { ignore_all: true, ..own_rules(unit, joining.rules.clone())? };
        let mover = Mover::new(world, &sized(unit, rules))?;
        match self.numbers.get(name) {
            Some(&id) => self.follow_unit(world, id),
            None if self.numbers.len() < MOST_MEMBERS => self.state.frame = Some(world.frame),
            None => return Err(Error::conflict("a traffic may have at most 65000 members")),
        }
        let members = &self.state.members;
        let free = || (self.numbers.len() < members.len()).then(|| members.iter().position(Member::is_gone))?;
        let id = self.numbers.get(name).copied().or_else(free).unwrap_or(members.len());
        let kind = self.state.kind_for(mover);
        let members = &mut self.state.members;
        members.resize_with(members.len().max(id + 1), Member::default);
        let member = &mut members[id];
        if member.is_gone() {
            let (at, body) = (world.frame.known_spot(unit.at), unit.body());
            *member = Member { at, goal: at, body, is_solid: unit.solid, ..Member::new(name) };
            self.numbers.insert(name.into(), id);
        }
        member.plan.is_outdated |= member.kind != kind;
        (member.presence, member.kind) = (Presence::Here, kind);
        (member.is_slowed, member.yields, member.stamina) =
            (joining.slowed, joining.yields, stamina.or(member.stamina));
        member.set_speed(speed);
        (self.state.has_news, self.is_behind) = (true, true);
        Ok(id)
    }

    pub fn leave(&mut self, name: &str) -> Result<()> {
        let id = self.number(name)?;
        self.give(id, None);
        self.state.members[id].presence = Presence::Leaving;
        if self.state.members[id].stride.is_none() {
            self.dismiss(id);
        }
        Ok(())
    }

    /// The game has taken a unit off the map.
    pub fn forget(&mut self, name: &str) {
        if let Some(&id) = self.numbers.get(name) {
            self.dismiss(id);
        }
    }

    pub fn go(&mut self, planner: &Planner, names: &[&str], order: TrafficOrder) -> Result<Vec<Reply>> {
        order.check()?;
        let judge = |name: &&str| self.number(name).and_then(|id| Ok((id, self.refusal(planner, id, &order)?)));
        let (judged, order) = (names.iter().map(judge).collect::<Result<Vec<_>>>()?, Arc::new(order));
        let reply = |(id, refusal): (Id, Option<Reason>)| {
            refusal.map(Reply::Refused).unwrap_or_else(|| {
                self.give(id, Some(Arc::clone(&order)));
                Reply::Accepted
            })
        };
        Ok(judged.into_iter().map(reply).collect())
    }

    pub fn stop(&mut self, name: &str) -> Result<()> {
        let id = self.number(name)?;
        // One that has only stepped aside keeps its home.
        if self.state.members[id].order.is_some() {
            self.give(id, None);
        }
        Ok(())
    }

    pub fn set_speed(&mut self, name: &str, speed: f64) -> Result<()> {
        checked_speed(speed).and_then(|speed| self.member_mut(name).map(|member| member.set_speed(speed)))
    }

    pub fn set_stamina(&mut self, name: &str, stamina: Option<f64>) -> Result<()> {
        self.member_mut(name)?.stamina = checked_stamina(stamina)?;
        Ok(())
    }

    pub fn set_facing(&mut self, name: &str, facing: Direction) -> Result<()> {
        self.member_mut(name)?.facing = Some(facing.as_facing()?);
        Ok(())
    }

    pub fn number(&self, name: &str) -> Result<Id> {
        let id = self.numbers.get(name).copied().filter(|&id| self.state.members[id].presence == Presence::Here);
        id.ok_or_else(|| ErrorKind::NotMember { name: name.into() }.into())
    }

    fn member_mut(&mut self, name: &str) -> Result<&mut Member> {
        self.number(name).map(|id| &mut self.state.members[id])
    }

    fn give(&mut self, id: Id, order: Option<Arc<TrafficOrder>>) {
        let member = &mut self.state.members[id];
        (member.order, member.is_fresh, self.state.has_news) = (order, true, true);
    }

    /// Why the map has no way for an order. Other units are never the reason.
    fn refusal(&self, planner: &Planner, id: Id, order: &TrafficOrder) -> Result<Option<Reason>> {
        let (world, member) = (&planner.world, &self.state.members[id]);
        let (unit, own) = (world.units.named(&member.name)?, &self.state.kinds[member.kind].mover);
        let resized = (unit.body() != member.body).then(|| Mover::unchecked(sized(unit, own.rules().clone())));
        let mover = resized.as_ref().unwrap_or(own);
        let stops = match order {
            &TrafficOrder::Steer(direction) => {
                let ways = mover.rules().moves.unwrap_or(world.default_moves).ways(&world.frame);
                return Ok(world.frame.way(direction).is_none_or(|way| !ways.has(way)).then_some(Reason::Closed));
            }
            TrafficOrder::Path(stops) | TrafficOrder::Patrol(stops) => stops,
            _ => order.cells(0),
        };
        stops.iter().try_for_each(|&cell| world.frame.spot(cell).map(drop))?;
        let quarry = order.quarry().map(|name| world.units.named(name)).transpose()?;
        if quarry.is_some_and(|quarry| quarry.name == unit.name) {
            return Err(Error::conflict("a unit cannot be its own target"));
        }
        let mut from = world.frame.known_spot(unit.at);
        let towards = world.frame.known_spot(quarry.map_or_else(|| stops[0], |quarry| quarry.at));
        let legs = match order {
            TrafficOrder::Path(stops) => stops.len(),
            TrafficOrder::Patrol(stops) => stops.len() + 1,
            _ => 1,
        };
        for stop in (0..legs).map(|leg| leg % stops.len().max(1)) {
            // A search for each of a thousand orders would take a whole frame, and most need none.
            let is_sure = planner.lend_graph(Who::Anyone, from, mover.into(), |graph| {
                if !graph.table.is_open(from) {
                    from = way_out(graph, towards, &|_| true).pop().unwrap_or(from);
                }
                let is_end = |&cell: &Cell| graph.surely_joins(from, world.frame.known_spot(cell));
                order.reach(false).is_none() && order.cells(stop).iter().any(is_end)
            })?;
            if !is_sure && let Err(reason) = route(planner, mover, &order.query(planner, from, stop, unit.solid))? {
                return Ok(Some(reason));
            }
            from = order.cells(stop).first().map_or(from, |&cell| world.frame.known_spot(cell));
        }
        Ok(None)
    }
}
