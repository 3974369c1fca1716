//! Handing out the cells where members end up. No two own one cell, so any number may be sent to the same.

use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::{Cells, Role};
use crate::traffic::{Id, Member, NEVER, State, Traffic, TrafficOrder};

/// How strong a member's claim to a cell is. None takes away a home.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    /// It would make do with the cell.
    Spare,
    /// It was sent there, and goes before followers and those who make do.
    Sent,
    /// It is about to arrive, and goes before all who are further away.
    Near,
}

impl State {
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

impl Traffic {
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
                if self.state.members[loser].wake == NEVER {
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
        let (one, other) = (&self.state.members[behind], &self.state.members[ahead]);
        let left = |it: &Member, at| it.plan.table.get(at);
        let gains = || {
            other.aim == Some(other.at)
                || left(other, other.at) < left(one, other.at)
                || left(other, one.at) < left(other, other.at)
        };
        one.goal == other.goal && gains() && !one.has_given_up(self.state.now) && self.exchange(behind, ahead)
    }

    /// One that cannot get to its own aim takes that of another, if it stands there.
    pub(super) fn trade_for_own_cell(&mut self, id: Id) {
        if let Some(owner) = self.cells.get(Role::Owner, self.state.members[id].at) {
            let is_there = self.state.members[owner].aim == Some(self.state.members[id].at);
            _ = is_there && self.exchange(id, owner);
        }
    }

    /// Returns whether they may.
    fn exchange(&mut self, asker: Id, asked: Id) -> bool {
        let Ok([one, other]) = self.state.members.get_disjoint_mut([asker, asked]) else { return false };
        let may_trade = |it: &Member| it.owns_aim && it.plan.waypoints.is_empty() && !it.follows();
        let (Some(given), Some(taken)) = (one.aim, other.aim) else { return false };
        if !(one.gathers_with(other, self.state.now)
            && !other.stands_against(one)
            && may_trade(one)
            && may_trade(other))
        {
            return false;
        }
        (one.aim, other.aim) = (Some(taken), Some(given));
        std::mem::swap(&mut one.plan, &mut other.plan);
        one.progress.hand_over(&mut other.progress);
        self.cells.set(Role::Owner, one.body, taken, asker);
        self.cells.set(Role::Owner, other.body, given, asked);
        true
    }
}
