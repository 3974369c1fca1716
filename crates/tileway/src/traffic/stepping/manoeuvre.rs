//! Carrying out the steps that a joint search has found. Each cell is entered in their order, and they overlap as far
//! as that allows.

use super::room::Room;
use super::{Push, Turn};
use crate::geometry::Spot;
use crate::traffic::progress::MOST_SEARCHES;
use crate::traffic::{Id, Member, NEVER, Rank, Scene, Time, Traffic};

/// A member searches when its crowd has got no further for the time of so many steps, and again after as many more.
const STUCK: Time = 16;

impl Traffic {
    /// Takes the steps of the manoeuvre that can begin now. If there is none, it looks for one that is needed.
    pub(super) fn manoeuvre(&mut self, scene: Scene) {
        let now = self.state.now;
        if now > self.state.deadline {
            self.state.manoeuvre.clear();
        }
        if self.state.manoeuvre.is_empty() {
            let is_stuck = |member: &Member| {
                now > member.progress.moved_on_at
                    && now >= member.progress.crowd_advanced_at.max(member.progress.searched_at) + STUCK * member.pace
                    && member.progress.searches_in_vain() < MOST_SEARCHES
                    && member.is_solid
                    && member.aim.is_some_and(|aim| aim != member.at)
            };
            let Some(id) = self.ready.iter().map(|rank| rank.id()).find(|&id| is_stuck(&self.state.members[id])) else {
                return;
            };
            self.find_manoeuvre(scene, id);
        }
        let first = self.stepping.turns.len();
        for &(id, _) in &self.state.manoeuvre {
            let member = &mut self.state.members[id];
            if member.may_choose() {
                member.turn = Turn::Stays(NEVER);
                self.stepping.turns.push(id);
            }
        }
        (first..self.stepping.turns.len()).for_each(|place| self.drop_intent(self.stepping.turns[place]));
        for place in (0..self.state.manoeuvre.len()).rev() {
            let (members, (id, to)) = (&self.state.members, self.state.manoeuvre[place]);
            let member = &members[id];
            let goes_first =
                |&(other, at): &(Id, Spot)| other == id || members[other].body.at(at).meets(member.body.at(to));
            if !matches!(member.turn, Turn::Stays(_)) || self.state.manoeuvre[place + 1..].iter().any(goes_first) {
                continue;
            }
            let Some(graph) = scene.graph(member.kind, member.at) else { break };
            let mut step = None;
            scene.kinds[member.kind].each_move(&graph, |open| step = step.or((open.to == to).then_some(open)));
            let Some(step) = step.filter(|_| graph.table.is_open(to)) else {
                return self.state.manoeuvre.clear();
            };
            let (push, pace) = (Push { first: id, rank: Rank::default(), by: None, depth: 0, time: None }, member.pace);
            if let Room::Soon(retry) | Room::Closed(retry) = self.try_step(scene, &graph, id, step, push) {
                self.state.members[id].turn = Turn::Stays(retry);
                continue;
            }
            self.state.manoeuvre.remove(place);
            if let Turn::Goes(_, until) = self.state.members[id].turn {
                self.state.deadline = self.state.deadline.max(until + 4 * pace);
            }
        }
    }

    pub(super) fn is_manoeuvring(&self, id: Id) -> bool {
        self.state.manoeuvre.iter().any(|step| step.0 == id)
    }

    /// A manoeuvre is given up if one of its members is wanted elsewhere.
    pub(in crate::traffic) fn leave_manoeuvre(&mut self, id: Id) {
        if self.is_manoeuvring(id) {
            self.state.manoeuvre.clear();
        }
    }
}
