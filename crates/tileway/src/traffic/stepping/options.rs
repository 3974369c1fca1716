//! A member's steps, from the best to the worst.

use super::{Turn, chance};
use crate::Event;
use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::{Cells, Role};
use crate::traffic::kind::{Effort, Move};
use crate::traffic::planning::{Hindrance, Need, UNKNOWN};
use crate::traffic::{Id, Kind, State, Traffic};
use crate::world::marks::{BLOCKED, TRAP, ZONE};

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

impl Choice {
    #[inline(always)]
    fn key(&self) -> (bool, (Effort, u32)) {
        (!self.is_onward, self.score)
    }
}

impl Traffic {
    /// The next step of a member's plan, if it is on that and has nobody near. Most steps are such, and need no weighing.
    #[inline]
    pub(super) fn clear_step(&self, kind: &Kind, graph: &Graph, id: Id) -> Option<Move> {
        let (member, world) = (&self.state.members[id], graph.world);
        let (&(from, way), frame) = (member.plan.trail.last()?, &world.frame);
        let (way, is_simple) = (way?, !member.body.is_large() && !member.plan.is_outdated);
        let to = frame.step(from, way);
        let is_clear = is_simple
            && from == member.at
            && world.marks[frame.index(from)] & ZONE == 0
            && graph.table.exits(from).has(way)
            && self.cells.is_clear(world, frame.index(to));
        is_clear.then(|| kind.step(graph, to, way))
    }

    /// Adds a member's options to the list, and returns how many of them it would rather take than wait. What it finds in the
    /// way of the best may make it plan again, trade its aim or end its order first.
    pub(super) fn consider_options(
        &mut self,
        kind: &Kind,
        graph: &Graph,
        id: Id,
        pusher: Option<Id>,
        drawn_to: Option<Spot>,
    ) -> usize {
        let first = self.stepping.choices.len();
        for attempt in 0..3 {
            self.stepping.choices.truncate(first);
            self.score_options(kind, graph, id, pusher, pusher.is_some() || drawn_to.is_some());
            let choices = &mut self.stepping.choices[first..];
            if let Some(place) = drawn_to.and_then(|to| choices.iter().position(|choice| choice.step.to == to)) {
                choices[..=place].rotate_right(1);
                return 1;
            }
            let best = choices.first().copied().filter(|best| best.is_onward);
            if attempt == 0 && self.plan_again(kind, graph, id, first, best.map(|best| best.score.0)) {
                continue;
            }
            let Some(Choice { step, score: (score, _), .. }) = best else { return 0 };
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
            let is_nearly_best = |it: &&Choice| it.is_onward && it.score.0 <= score.saturating_add(kind.usual());
            return self.stepping.choices[first..].iter().take_while(is_nearly_best).count();
        }
        0
    }

    /// Makes a new table if the options belie the old one, whose best way onward has this score. Returns whether it has.
    #[inline]
    fn plan_again(&mut self, kind: &Kind, graph: &Graph, id: Id, first: usize, best: Option<Effort>) -> bool {
        let (member, choices) = (&mut self.state.members[id], &self.stepping.choices[first..]);
        let (plan, left) = (&member.plan, member.plan.table.get(member.at));
        let is_off_table = if left == UNKNOWN { !plan.is_shut_out } else { !choices.iter().any(|it| it.is_tight) };
        let need = match best {
            _ if member.is_steered() || plan.table.is_one_step() => return false,
            _ if is_off_table && member.aim.is_some_and(|aim| aim != member.at) => Need::Urgent,
            _ if plan.is_shut_out => return false,
            Some(STANDING..) => {
                // The way round will be longer, and that is no setback.
                member.progress.least_left = None;
                Need::Urgent
            }
            Some(score) if score.saturating_sub(left) >= 4 * kind.usual() && plan.age > 0 => Need::Optional,
            _ => return false,
        };
        self.draw_table(graph, kind, id, need)
    }

    /// Adds the steps that lead onward to the list, in order; and then the others, if it `may_give_way`.
    pub(super) fn score_options(&mut self, kind: &Kind, graph: &Graph, id: Id, pusher: Option<Id>, may_give_way: bool) {
        let Self { state, cells, stepping, .. } = self;
        let (member, choices) = (&state.members[id], &mut stepping.choices);
        let (table, first) = (&member.plan.table, choices.len());
        let (before, is_open) = (table.get(member.at), graph.table.marks(member.at) & BLOCKED == 0);
        kind.each_move(graph, |step| {
            let left = table.get(step.to);
            let is_onward = left < before && before != UNKNOWN;
            if is_onward || may_give_way {
                let is_tight = left.saturating_add(step.effort) <= before;
                choices.push(Choice { step, score: (left, 0), is_onward, is_tight });
            }
        });
        let mut end = first;
        for place in first..choices.len() {
            let mut choice = choices[place];
            let Choice { step, score: (left, _), is_onward, .. } = choice;
            let is_unsafe = !is_open || graph.table.marks(step.to) & TRAP != 0;
            // Nobody is pushed off a ledge that it has no way back from.
            if is_unsafe && !(is_onward && left == 0) || left == UNKNOWN && !step.is_reversible(graph) {
                continue;
            }
            let score = match state.weigh_step(cells, kind, graph, id, step, pusher) {
                Hindrance::Standing if !is_onward => continue,
                Hindrance::Standing => STANDING,
                Hindrance::Weight(weight) => left.saturating_add(step.effort).min(ASTRAY) + weight,
            };
            // It keeps straight on, unless it is held up.
            let turns = || step.way != member.facing.and_then(|facing| graph.world.frame.way(facing));
            let is_held_up = state.now > member.progress.moved_on_at;
            choice.score = (score, if is_held_up { chance(step.to, state.now) } else { turns().into() });
            let mut slot = end;
            while slot > first && choice.key() < choices[slot - 1].key() {
                (choices[slot], slot) = (choices[slot - 1], slot - 1);
            }
            (choices[slot], end) = (choice, end + 1);
        }
        choices.truncate(end);
    }
}

impl State {
    /// What a member minds about a step, beyond its effort.
    #[inline]
    fn weigh_step(
        &self,
        cells: &Cells,
        kind: &Kind,
        graph: &Graph,
        id: Id,
        step: Move,
        pusher: Option<Id>,
    ) -> Hindrance {
        let (member, index, usual) = (&self.members[id], graph.world.frame.index(step.to), kind.usual());
        let is_plain = !member.body.is_large() && cells.is_clear(graph.world, index);
        let hindrance = if is_plain { Hindrance::Weight(0) } else { self.hindrance(cells, graph, usual, id, step.to) };
        let (Hindrance::Weight(mut weight), true) = (hindrance, member.is_solid) else { return hindrance };
        if let Some(flow @ 1..) = step.way.map(|way| cells.flows[index][way.back().index()]) {
            weight += Effort::from(flow) * self.against(usual, member);
        }
        let hinders =
            pusher.map(|it| &self.members[it].plan.table).is_some_and(|it| it.get(step.to) < it.get(member.at));
        let holder = cells.get_at(Role::Holder, index).filter(|&holder| holder != id);
        let stays = holder.is_some_and(|holder| !matches!(self.members[holder].turn, Turn::Goes(..)));
        Hindrance::Weight(weight.min(1 << 28) + Effort::from(hinders) * usual + Effort::from(stays) * usual / 4)
    }
}
