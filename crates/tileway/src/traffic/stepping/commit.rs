//! Beginning the steps that have been chosen.

use super::Turn;
use crate::plan::Planner;
use crate::traffic::cells::Role;
use crate::traffic::kind::Move;
use crate::traffic::{Id, Kind, Member, NEVER, Scene, Stride, Time, Traffic, seconds};
use crate::{Event, Stepping};

impl Traffic {
    pub(in crate::traffic) fn begin_steps(&mut self, planner: &mut Planner, kinds: &[Kind]) {
        // All leave their cells before any takes one, since they may turn as a ring.
        for &id in &self.stepping.turns {
            let member = &self.state.members[id];
            if let (Turn::Goes(step, _), true) = (member.turn, member.is_solid) {
                planner.world.lift_unit(member.body.at(member.at));
                self.cells.clear(Role::Holder, member.body, member.at, id);
                self.cells.clear(Role::Taker, member.body, step.to, id);
            }
        }
        for place in 0..self.stepping.turns.len() {
            let (id, now) = (self.stepping.turns[place], self.state.now);
            let turn = std::mem::take(&mut self.state.members[id].turn);
            let member = &self.state.members[id];
            let is_settled = || member.is_home() && member.order.is_none() && member.intent.is_none();
            let wake = match turn {
                Turn::Goes(step, until) => {
                    planner.world.put_down_unit(member.place, step.to);
                    self.begin_step(Scene { planner, kinds }, id, step, until);
                    until
                }
                _ if is_settled() && !self.is_manoeuvring(id) => NEVER,
                // One that only watches a unit, or a wall, costs little and should be quick off the mark.
                _ if member.is_content || member.is_steered() => now + member.pace.div_ceil(4),
                Turn::Stays(retry) if retry > now => retry.min(now + member.pace),
                _ => now + member.pace,
            };
            self.wake_at(id, wake);
        }
        self.stepping.turns.clear();
    }

    fn begin_step(&mut self, scene: Scene, id: Id, step: Move, until: Time) {
        let (member, now) = (&mut self.state.members[id], self.state.now);
        let Some(graph) = scene.graph(member.kind, member.at) else { return };
        let (from, direction, cost) = (member.at, step.direction(&graph), step.cost(&graph));
        if member.take_stock(step, now, until)
            && let Some(passed) = member.plan.trail.pop().filter(|_| member.is_solid)
        {
            self.cells.count(passed, -1);
        }
        let cost = if member.is_idle() { 0 } else { cost };
        member.stamina = member.stamina.map(|stamina| stamina.saturating_sub(cost));
        member.facing = step.way.map(|_| direction).or(member.facing);
        (member.at, member.stride) = (step.to, Some(Stride { from, direction, cost, began: now, until }));
        if member.is_solid {
            self.cells.set(Role::Holder, member.body, step.to, id);
        }
        self.note_leaving(id);
        let frame = &graph.world.frame;
        let (from, to) = (frame.cell(from), frame.cell(step.to));
        self.tell(id, Event::Stepping(Stepping { from, to, direction, seconds: seconds(until - now) }));
    }
}

impl Member {
    /// Notes what a step does for its progress, and returns whether that leads nearer to its aim.
    fn take_stock(&mut self, step: Move, now: Time, until: Time) -> bool {
        let (before, after) = (self.plan.table.get(self.at), self.plan.table.get(step.to));
        self.plan.age = (self.plan.age + 1).min(0xffff);
        if self.is_home() {
            self.progress.step_aside(now);
        }
        self.progress.note_step(before, after, step.effort, until);
        after < before
    }
}
