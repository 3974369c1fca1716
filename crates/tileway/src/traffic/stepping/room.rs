//! Making room for one step. The rules that keep members from colliding are written here and nowhere else.

use super::{LONGEST_PUSH, Push, Turn};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::cells::Role;
use crate::traffic::kind::Move;
use crate::traffic::{Id, NEVER, Scene, Time, Traffic};
use crate::world::marks::UNIT;

#[derive(Clone, Copy)]
pub(super) enum Room {
    /// The member steps now.
    Made,
    /// Others are making room, and it can step then.
    Soon(Time),
    /// It is worth trying again then.
    Closed(Time),
}

/// A step that is being tried.
#[derive(Clone, Copy)]
struct Attempt {
    id: Id,
    time: Time,
    push: Push,
}

impl Traffic {
    pub(super) fn try_step(&mut self, scene: Scene, graph: &Graph, id: Id, step: Move, push: Push) -> Room {
        let (member, now) = (&self.state.members[id], self.state.now);
        if !member.affords(graph, step) {
            return Room::Closed(NEVER);
        }
        let (body, time) = (member.body, member.step_time(step.is_diagonal(graph), || step.cost(graph)));
        if member.is_solid {
            let attempt = Attempt { id, time, push };
            let mut opens = if step.is_diagonal(graph) { self.crossing_ends(graph, id, step) } else { 0 };
            body.each_cell(step.to, |spot| {
                // A step into a cell does not end before the step out of it.
                opens = opens.max(self.opens(graph, spot, attempt)).max(self.left_by(spot).saturating_sub(time));
            });
            if opens > now {
                return Room::Closed(opens);
            }
            self.state.members[id].turn = Turn::Trying(step.to);
            self.cells.set(Role::Taker, body, step.to, id);
            let mut room = Room::Made;
            body.each_cell(step.to, |spot| {
                if !matches!(room, Room::Closed(_)) {
                    room = match (room, self.clear(scene, spot, attempt)) {
                        (Room::Soon(one), Room::Soon(other)) => Room::Soon(one.max(other)),
                        (earlier, Room::Made) => earlier,
                        (_, later) => later,
                    };
                }
            });
            if !matches!(room, Room::Made) {
                self.cells.clear(Role::Taker, body, step.to, id);
                return room;
            }
        }
        self.state.members[id].turn = Turn::Goes(step, now + time);
        Room::Made
    }

    /// When a cell may be entered, if whoever can be pushed from it goes.
    #[inline]
    fn opens(&mut self, graph: &Graph, spot: Spot, Attempt { id, time, push }: Attempt) -> Time {
        let (members, cells, now) = (&mut self.state.members, &self.cells, self.state.now);
        let index = graph.world.frame.index(spot);
        let holder = cells.get_at(Role::Holder, index);
        if holder == Some(id) {
            return if cells.get_at(Role::Taker, index).is_some() { NEVER } else { 0 };
        }
        let rival = cells.get_at(Role::Taker, index).or_else(|| {
            let outranks = |&other: &Id| members[other].is_drawn || members[other].rank(other, now) < push.rank;
            cells.get_at(Role::Claimant, index).filter(outranks)
        });
        if let Some(Ok([member, other])) = holder.or(rival).map(|other| members.get_disjoint_mut([id, other])) {
            member.progress.meet(&mut other.progress);
        }
        if let Some(rival) = rival {
            return if let Turn::Goes(_, until) = members[rival].turn { until } else { NEVER };
        }
        let (member, Some(holder)) = (&members[id], holder) else {
            return if graph.world.marks[index] & UNIT != 0 { NEVER } else { 0 };
        };
        let other = &members[holder];
        match (other.turn, other.stride) {
            (Turn::Goes(_, until), _) => until.saturating_sub(time),
            (Turn::Stays(retry), _) => retry,
            (Turn::Trying(_), _) => {
                let is_ring = holder == push.first && push.by != Some(holder) && push.time == Some(time);
                if is_ring && !member.body.is_large() { 0 } else { NEVER }
            }
            (Turn::Open, Some(stride)) => stride.until,
            (Turn::Open, None) => {
                // One that has given up only steps on, so it may still push those at rest, who then cannot push back.
                // A large body may not: it could clear some of its cells for ever, and never all.
                let first = &members[push.first];
                let is_meek =
                    first.has_given_up(now) && (first.is_idle() || !other.is_idle() || member.body.is_large());
                if is_meek || other.stands_against(member) || other.is_steered() || push.depth >= LONGEST_PUSH {
                    NEVER
                } else {
                    0
                }
            }
        }
    }

    /// Pushes whoever holds a cell.
    #[inline]
    fn clear(&mut self, scene: Scene, spot: Spot, Attempt { id, time, push }: Attempt) -> Room {
        let Some(holder) = self.cells.get(Role::Holder, spot).filter(|&holder| holder != id) else { return Room::Made };
        if let Turn::Open = self.state.members[holder].turn {
            let is_even = !self.state.members[id].body.is_large() && (push.by.is_none() || push.time == Some(time));
            let onward = Push { by: Some(id), depth: push.depth + 1, time: is_even.then_some(time), ..push };
            let room = self.choose(scene, holder, onward);
            if !matches!(room, Room::Made) {
                return room;
            }
        }
        match self.state.members[holder].turn {
            Turn::Goes(_, until) if until > self.state.now + time => Room::Soon(until - time),
            Turn::Stays(retry) => Room::Closed(retry),
            _ => Room::Made,
        }
    }

    /// When the last diagonal step that this one would cross is done.
    fn crossing_ends(&self, graph: &Graph, id: Id, step: Move) -> Time {
        let (members, frame, Some(way)) = (&self.state.members, &graph.world.frame, step.way) else { return 0 };
        let sides = [1, -1].map(|hand| frame.step(members[id].at, way.turned(hand)));
        let ends = |[one, other]: [Spot; 2]| {
            let member = self.cells.get(Role::Holder, one).map(|holder| &members[holder]).filter(|it| it.at == one)?;
            match (member.turn, member.stride) {
                (Turn::Goes(step, until), _) if step.to == other => Some(until),
                (Turn::Trying(to), _) if to == other => Some(NEVER),
                (_, stride) => stride.filter(|stride| stride.from == other).map(|stride| stride.until),
            }
        };
        ends(sides).max(ends([sides[1], sides[0]])).unwrap_or(0)
    }
}
