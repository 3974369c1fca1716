//! Where two cannot pass, one backs away to a junction and draws the other after it. The idea is from Okumura's LaCAM* (2023).

use super::chance;
use crate::base::Sort;
use crate::geometry::{Spot, Way};
use crate::index::Graph;
use crate::traffic::cells::Role;
use crate::traffic::{Id, Kind, Traffic};

/// A corridor that is longer than this is taken to have a junction there.
const LONGEST: u32 = 256;

/// Several can give way to each other for ever. So one that has turned back this often in vain pushes on for some steps.
const MOST_RETREATS: u32 = 3;
const FIRM_STEPS: u32 = 8;

/// Where a push along a corridor would end, with the one who is pushed needing to come back.
#[derive(PartialEq)]
enum Lock {
    Aim,
    DeadEnd,
}

/// What lies beyond a cell, to one who comes from another.
enum Beyond {
    DeadEnd,
    Corridor(Spot),
    Junction,
}

impl Traffic {
    /// If a member's best step would lock it in with another, changes its options. Returns how many of them it now wants, and
    /// whom it draws after it.
    pub(super) fn mind_corridor(
        &mut self,
        kind: &Kind,
        graph: &Graph,
        id: Id,
        first: usize,
    ) -> Option<(usize, Option<Id>)> {
        let members = &self.state.members;
        let (member, at, next) = (&members[id], graph.start, self.stepping.choices[first].step.to);
        if graph.table.exits(next).0.count_ones() > 3
            || member.body.is_large()
            || !member.is_solid
            || member.is_steered()
        {
            return None;
        }
        let is_rival = |&other: &Id| {
            other != id && !members[other].body.is_large() && !members[other].gathers_with(member, self.state.now)
        };
        let ahead = self.cells.get(Role::Holder, next).filter(is_rival).filter(|&other| members[other].may_choose());
        let comes_through = |&other: &Id| {
            let table = &members[other].plan.table;
            table.get(next) < table.get(at) && table.get(at) < table.get(members[other].at)
        };
        let mut lock = ahead.and_then(|ahead| Some((ahead, self.lock(graph, id, ahead, at, next)?)));
        for way in graph.table.exits(at) {
            let beside = graph.table.frame.step(at, way);
            if let Some(behind) = self.cells.get(Role::Holder, beside)
                && lock.is_none()
                && beside != next
                && comes_through(&behind)
                && is_rival(&behind)
            {
                lock = self.lock(graph, behind, id, at, next).map(|lock| (behind, lock));
            }
        }
        let (other, lock) = lock?;
        if member.has_given_up(self.state.now) || !self.has_junction(graph, id, next, at) {
            return (Some(other) == ahead).then_some((0, None));
        }
        let member = &mut self.state.members[id];
        let is_firm = member.progress.retreats >= MOST_RETREATS && lock == Lock::Aim;
        if is_firm || member.progress.moved_on_at == self.state.now {
            member.progress.retreats = (member.progress.retreats + 1) % (MOST_RETREATS + FIRM_STEPS);
        }
        if is_firm {
            return None;
        }
        self.stepping.choices.truncate(first);
        self.score_options(kind, graph, id, None, true);
        let members = &self.state.members;
        // It keeps out of the other's way, and the step that it wanted comes last.
        let table = &members[other].plan.table;
        for choice in &mut self.stepping.choices[first..] {
            let (to, is_held) = (choice.step.to, self.cells.get(Role::Holder, choice.step.to).is_some());
            let order = 4 * u32::from(to == next) + 2 * u32::from(table.get(to) < table.get(at)) + u32::from(is_held);
            choice.score = (order, chance(to, self.state.now));
        }
        let choices = &mut self.stepping.choices[first..];
        choices.put_in_order_by(|choice| (choice.score, choice.step.to, choice.step.way));
        Some((choices.len() - 1, Some(other).filter(|other| members[*other].stride.is_none())))
    }

    /// What comes of pushing another from `from` into `to`, and on. At a junction they could pass.
    fn lock(&self, graph: &Graph, pusher: Id, pushed: Id, mut from: Spot, mut to: Spot) -> Option<Lock> {
        let (aim, other) = (self.state.members[pusher].aim, &self.state.members[pushed]);
        let mut must_return = other.plan.table.get(from) < other.plan.table.get(to);
        for _ in 0..LONGEST {
            must_return |= other.aim == Some(from);
            if aim == Some(from) {
                return must_return.then_some(Lock::Aim);
            }
            match self.beyond(graph, pusher, from, to) {
                Beyond::Corridor(next) => (from, to) = (to, next),
                Beyond::DeadEnd => return (must_return || aim == Some(to)).then_some(Lock::DeadEnd),
                Beyond::Junction => break,
            }
        }
        None
    }

    fn has_junction(&self, graph: &Graph, id: Id, mut from: Spot, mut to: Spot) -> bool {
        let first = from;
        for _ in 0..LONGEST {
            match self.beyond(graph, id, from, to) {
                Beyond::Corridor(next) if next != first => (from, to) = (to, next),
                Beyond::Junction => break,
                _ => return false,
            }
        }
        true
    }

    /// A unit that stands is a wall, and so are a ledge, a trap, and one that is at home in a dead end.
    fn beyond(&self, graph: &Graph, id: Id, from: Spot, spot: Spot) -> Beyond {
        let (table, mut beyond) = (graph.table, Beyond::DeadEnd);
        if !graph.world.links.is_empty() && graph.world.links_from(spot).any(|(to, _)| to != from) {
            return Beyond::Junction;
        }
        let both_ways = |way: Way| Some(table.frame.step(spot, way)).filter(|&next| table.exits(next).has(way.back()));
        for next in table.exits(spot).filter_map(both_ways).filter(|&next| next != from) {
            let holder = self.cells.get(Role::Holder, next).map(|holder| &self.state.members[holder]);
            let is_filled = holder.is_some_and(|it| it.is_home() && table.exits(next).0.count_ones() == 1);
            if is_filled || self.state.is_standing(&self.cells, graph, id, next) {
                continue;
            }
            if let Beyond::Corridor(_) = beyond {
                return Beyond::Junction;
            }
            beyond = Beyond::Corridor(next);
        }
        beyond
    }
}
