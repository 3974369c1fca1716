//! A member's steps, from the best to the worst.

use super::{Turn, chance};
use crate::Event;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::Role;
use crate::traffic::kind::{Effort, Move};
use crate::traffic::planning::{Hindrance, Need, UNKNOWN};
use crate::traffic::{Id, Scene, Traffic};
use crate::world::marks::ZONE;

/// The score of a step to a cell that the table does not know, and the least of one to where a unit stands.
const ASTRAY: Effort = 3 << 30;
const STANDING: Effort = 7 << 29;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub step: Move,
    /// The effort of going this way, with what is in it; and what settles a tie.
    pub score: (Effort, u32),
    /// Whether it leads nearer to the aim.
    pub is_onward: bool,
    /// Whether it is as cheap as the table promised. At the table's edge, no step may be.
    pub is_tight: bool,
}

impl Traffic {
    /// The next step of a member's plan, if it is on that and has nobody near. Most steps are such, and need no weighing.
    #[inline]
    pub(super) fn clear_step(&self, scene: Scene, graph: &Graph, id: Id) -> Option<Move> {
        let (member, world) = (&self.state.members[id], graph.world);
        let (&(from, way), frame) = (member.plan.trail.last()?, &world.frame);
        let (way, is_simple) = (way?, !member.body.is_large() && !member.plan.is_outdated);
        let to = frame.step(from, way);
        let is_clear = is_simple
            && from == member.at
            && world.marks[frame.index(from)] & ZONE == 0
            && graph.table.exits(from).has(way)
            && self.cells.is_clear(world, frame.index(to));
        is_clear.then(|| scene.kinds[member.kind].step(graph, to, way))
    }

    /// Adds a member's options to the list, and returns how many of them it would rather take than wait. What it finds in the
    /// way of the best may make it plan again, trade its aim or end its order first.
    pub(super) fn consider_options(
        &mut self,
        scene: Scene,
        graph: &Graph,
        id: Id,
        pusher: Option<Id>,
        drawn_to: Option<Spot>,
    ) -> usize {
        let (first, kind) = (self.stepping.choices.len(), &scene.kinds[self.state.members[id].kind]);
        for attempt in 0..3 {
            self.stepping.choices.truncate(first);
            self.score_options(scene, graph, id, pusher);
            let (member, choices) = (&self.state.members[id], &mut self.stepping.choices[first..]);
            if let Some(place) = drawn_to.and_then(|to| choices.iter().position(|choice| choice.step.to == to)) {
                choices[..=place].rotate_right(1);
                return 1;
            }
            let (plan, effort) = (&member.plan, member.plan.table.get(member.at));
            let best = choices.first().copied().filter(|best| best.is_onward);
            let may_think = attempt == 0 && !member.is_steered() && !plan.table.is_one_step();
            let is_away = member.aim.is_some_and(|aim| aim != member.at);
            let is_lost =
                if effort == UNKNOWN { !plan.is_shut_out } else { !choices.iter().any(|choice| choice.is_tight) };
            if may_think && is_away && is_lost && self.draw_table(graph, kind, id, Need::Urgent) {
                continue;
            }
            let Some(Choice { step, score: (score, _), .. }) = best else { return 0 };
            let plan = &self.state.members[id].plan;
            let is_surprised = score.saturating_sub(effort) >= 4 * kind.usual() && plan.age > 0;
            if may_think && !plan.is_shut_out && (score >= STANDING || is_surprised) {
                if score >= STANDING {
                    self.state.members[id].progress.least_left = None;
                }
                if self.draw_table(graph, kind, id, if score >= STANDING { Need::Urgent } else { Need::Optional }) {
                    continue;
                }
            }
            if !self.state.members[id].affords(graph, step) {
                self.end_order(id, Event::OutOfStamina);
                continue;
            }
            if self.settle_if_near(graph, id, step.to, score >= STANDING) || score >= STANDING {
                return 0;
            }
            let ahead = self.cells.get(Role::Holder, step.to).filter(|&other| self.state.members[other].may_choose());
            if attempt < 2 && ahead.is_some_and(|ahead| self.trade(id, ahead)) {
                continue;
            }
            let patience = score.saturating_add(kind.usual());
            return self.stepping.choices[first..]
                .iter()
                .take_while(|it| it.is_onward && it.score.0 <= patience)
                .count();
        }
        0
    }

    fn score_options(&mut self, scene: Scene, graph: &Graph, id: Id, pusher: Option<Id>) {
        let Self { state, cells, stepping, .. } = self;
        let (member, frame, first) = (&state.members[id], &graph.world.frame, stepping.choices.len());
        let (kind, table, at) = (&scene.kinds[member.kind], &member.plan.table, member.at);
        let (usual, effort, is_open) = (kind.usual(), table.get(at), graph.table.is_open(at));
        let against = state.against(usual, member);
        let pusher = pusher.map(|pusher| &state.members[pusher].plan.table);
        let is_held_up = state.now > member.progress.moved_on_at;
        let facing = member.facing.and_then(|facing| frame.way(facing));
        kind.each_move(graph, |step| {
            let (left, index) = (table.get(step.to), frame.index(step.to));
            let is_onward = left < effort && effort != UNKNOWN;
            let is_unsafe = !is_open || graph.is_trap(step.to);
            // Nobody is pushed off a ledge that it has no way back from.
            if is_unsafe && !(is_onward && left == 0) || left == UNKNOWN && !step.is_reversible(graph) {
                return;
            }
            let flow = step.way.map_or(0, |way| cells.flows[index][way.back().index()]);
            let mut score = if left == UNKNOWN { ASTRAY } else { left.saturating_add(step.effort).min(ASTRAY) };
            let is_plain = !member.body.is_large() && cells.is_clear(graph.world, index);
            match if is_plain { Hindrance::Weight(0) } else { state.hindrance(cells, graph, usual, id, step.to) } {
                Hindrance::Standing if !is_onward => return,
                Hindrance::Standing => score = STANDING,
                Hindrance::Weight(weight) => score += (weight + Effort::from(flow) * against).min(1 << 28),
            }
            if member.is_solid && score < STANDING {
                let hinders = pusher.is_some_and(|table| table.get(step.to) < table.get(at));
                let holder = cells
                    .get_at(Role::Holder, index)
                    .filter(|&holder| holder != id)
                    .map(|holder| &state.members[holder]);
                let stays = holder.is_some_and(|holder| !matches!(holder.turn, Turn::Goes(..)));
                score += Effort::from(hinders) * usual + Effort::from(stays) * usual / 4;
            }
            // It keeps straight on, unless it is held up.
            let tie = if is_held_up { chance(step.to, state.now) } else { u32::from(step.way != facing) };
            let choice =
                Choice { step, score: (score, tie), is_onward, is_tight: left.saturating_add(step.effort) <= effort };
            let key = |it: &Choice| (!it.is_onward, it.score);
            let place = stepping.choices[first..].iter().take_while(|other| key(other) <= key(&choice)).count();
            stepping.choices.insert(first + place, choice);
        });
    }
}
