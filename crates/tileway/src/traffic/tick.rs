//! Time passing: from one instant at which somebody wakes to the next.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Id, Kind, NEVER, Presence, Rank, SECOND, Scene, Time, Traffic, TrafficEvent, seconds};
use crate::base::{Number, Sort, cost};
use crate::plan::Planner;
use crate::world::marks::TRAP;
use crate::{Error, Event, Result, Step};

/// A patrol has no end, so the events of a tick need one.
const LONGEST_TICK: f64 = 3600.0;

impl Traffic {
    pub fn tick(&mut self, planner: &mut Planner, elapsed: f64) -> Result<&[TrafficEvent]> {
        if !(0.0..=LONGEST_TICK).contains(&elapsed) {
            return Err(Error::bad_value("seconds", "from 0 to 3600", Number(elapsed)));
        }
        if self.state.has_news || !self.has_seen(&planner.world) {
            self.catch_up(&planner.world)?;
        }
        self.events.clear();
        let exact = self.state.spare + elapsed * SECOND as f64;
        let whole = (exact + 0.5) as u32;
        let end = self.state.now + u64::from(whole);
        if !self.ready.is_empty() || self.agenda.peek().is_some_and(|next| next.0.0 <= end) {
            let mut kinds = std::mem::take(&mut self.state.kinds);
            let opened = kinds.iter_mut().try_for_each(|kind| kind.open(planner));
            if opened.is_ok() {
                self.run(planner, &kinds, end);
            }
            kinds.iter_mut().for_each(Kind::close);
            (self.state.kinds, self.seen) = (kinds, Some(planner.world.log.now()));
            opened?;
        }
        (self.state.now, self.state.spare) = (end, exact - f64::from(whole));
        Ok(&self.events)
    }

    /// Steps that end at `end` are done, but none begins: the game may yet give orders for that instant.
    fn run(&mut self, planner: &mut Planner, kinds: &[Kind], end: Time) {
        loop {
            let scene = Scene { planner, kinds };
            while let Some(&Reverse((time, id))) = self.agenda.peek().filter(|next| next.0.0 <= self.state.now) {
                self.agenda.pop();
                if self.state.members.get(id as usize).is_some_and(|member| member.wake == time) {
                    self.land(scene, id as Id);
                    self.ready.push(Rank::of(id as Id));
                }
            }
            if self.state.now == end {
                return;
            }
            self.weed_ready();
            if !self.ready.is_empty() {
                self.rank_ready();
                self.plan_for_ready(scene);
                self.choose_steps(scene);
                self.begin_steps(planner, kinds);
                self.ready.clear();
            }
            match self.agenda.peek() {
                Some(&Reverse((time, _))) if time <= end => self.state.now = self.state.now.max(time),
                _ => return,
            }
        }
    }

    fn land(&mut self, scene: Scene, id: Id) {
        let member = &mut self.state.members[id];
        let Some(stride) = member.stride.take() else { return };
        let (cell, is_leaving) = (scene.planner.world.frame.cell(member.at), member.presence == Presence::Leaving);
        let graph = scene.graph(member.kind, member.at);
        self.tell(id, Event::Stepped(Step { cell, direction: stride.direction, cost: cost::value(stride.cost) }));
        if graph.as_ref().is_some_and(|graph| graph.table.marks(graph.start) & TRAP != 0) {
            self.tell(id, Event::EnteredTrap(cell));
        }
        match graph {
            _ if is_leaving => self.dismiss(id),
            Some(graph) => self.arrive_if_there(&graph, id),
            None => {}
        }
    }

    /// A member may be listed twice, and the game may have changed one since it woke.
    fn weed_ready(&mut self) {
        let (members, now) = (&mut self.state.members, self.state.now);
        self.ready.retain(|rank| {
            let member = &mut members[rank.id()];
            member.stride.is_none() && member.wake <= now && std::mem::replace(&mut member.wake, NEVER) != NEVER
        });
    }

    pub(super) fn rank_ready(&mut self) {
        let (members, now) = (&self.state.members, self.state.now);
        self.ready.iter_mut().for_each(|entry| *entry = members[entry.id()].rank(entry.id(), now));
        self.ready.put_in_order();
    }

    #[inline]
    pub(super) fn tell(&mut self, id: Id, event: Event) {
        let (unit, time) = (Arc::clone(&self.state.members[id].name), seconds(self.state.now));
        self.events.push(TrafficEvent { unit, number: id as u32, time, event });
    }
}
