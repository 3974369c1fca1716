//! Who steps where at one instant.
//!
//! Members choose in order of rank. One that wants a cell pushes its holder, who then chooses at once, and must go; if it
//! cannot, the pusher tries its next best. Nobody is pushed in mid-step.

mod commit;
mod corridor;
mod joint;
mod manoeuvre;
mod options;
mod room;

use options::Choice;
use room::Room;

use super::cells::Role;
use super::kind::Move;
use super::{Id, NEVER, Rank, Scene, Time, Traffic};
use crate::geometry::Spot;

/// A push goes through no more members than this, which bounds the depth of the stack.
const LONGEST_PUSH: u32 = 100;

/// How far a member has got with choosing, at this instant.
#[derive(Clone, Copy, Default)]
pub(crate) enum Turn {
    #[default]
    Open,
    /// It is trying this cell.
    Trying(Spot),
    /// It steps, until then.
    Goes(Move, Time),
    /// It may be able to step then.
    Stays(Time),
}

#[derive(Default)]
pub(super) struct Scratch {
    /// The options of those who are choosing, each one's after its pusher's.
    choices: Vec<Choice>,
    /// Who has had a turn.
    turns: Vec<Id>,
    joint: joint::Search,
}

/// Settles a tie between steps differently at each instant, so that members do not go round in circles.
#[inline]
fn chance(to: Spot, now: Time) -> u32 {
    to.mixed().wrapping_add(now as u32).wrapping_mul(0x85eb_ca6b)
}

/// Why a member is choosing.
#[derive(Clone, Copy)]
struct Push {
    /// Who chose first, and its rank, which all that it pushes inherit.
    first: Id,
    rank: Rank,
    by: Option<Id>,
    depth: u32,
    /// The time that all the pushers' steps take, if that is the same. Only then can they turn as a ring.
    time: Option<Time>,
}

impl Traffic {
    pub(super) fn choose_steps(&mut self, scene: Scene) {
        self.manoeuvre(scene);
        for place in 0..self.ready.len() {
            let rank = self.ready[place];
            let first = rank.id();
            if let Turn::Open = self.state.members[first].turn {
                self.choose(scene, first, Push { first, rank, by: None, depth: 0, time: None });
            }
        }
    }

    fn choose(&mut self, scene: Scene, id: Id, push: Push) -> Room {
        let member = &mut self.state.members[id];
        let (at, drawn_to) = (member.at, member.intent.filter(|_| member.is_drawn));
        member.turn = Turn::Stays(NEVER);
        self.stepping.turns.push(id);
        let is_resting = member.is_home() && push.by.is_none() && drawn_to.is_none();
        let (kind, graph) = (&scene.kinds[member.kind], scene.graph(member.kind, at).filter(|_| !is_resting));
        self.drop_intent(id);
        let Some(graph) = graph else { return Room::Closed(NEVER) };
        if push.by.is_none()
            && drawn_to.is_none()
            && let Some(step) = self.clear_step(kind, &graph, id)
            && let Room::Made = self.try_step(scene, &graph, id, step, push)
        {
            return Room::Made;
        }
        let first = self.stepping.choices.len();
        let mut wanted = self.consider_options(kind, &graph, id, push.by, drawn_to);
        let mut drawn = None;
        if drawn_to.is_none() && wanted > 0 {
            (wanted, drawn) = self.mind_corridor(kind, &graph, id, first).unwrap_or((wanted, None));
        }
        let count = if push.by.is_some() { self.stepping.choices.len() - first } else { wanted };
        let (mut retry, mut room) = (NEVER, Room::Closed(NEVER));
        for place in first..first + count {
            let step = self.stepping.choices[place].step;
            room = self.try_step(scene, &graph, id, step, push);
            let (Room::Soon(time) | Room::Closed(time)) = room else { break };
            retry = retry.min(time);
            if let Room::Soon(_) = room {
                self.intend(id, step.to, drawn_to == Some(step.to));
                break;
            }
        }
        let member = &mut self.state.members[id];
        match (room, drawn) {
            (Room::Made, Some(drawn)) => self.draw(scene, drawn, at, push),
            (Room::Made, None) => {}
            _ => {
                member.turn = Turn::Stays(retry);
                // A large one would never find all its cells free at once.
                if member.intent.is_none()
                    && count > 0
                    && retry != NEVER
                    && (member.body.is_large() || drawn_to.is_some())
                {
                    self.intend(id, self.stepping.choices[first].step.to, drawn_to.is_some());
                }
            }
        }
        self.stepping.choices.truncate(first);
        if let Room::Closed(_) = room { Room::Closed(retry) } else { room }
    }

    /// Has a member follow one that is backing away, into the cell that that one leaves.
    fn draw(&mut self, scene: Scene, id: Id, to: Spot, push: Push) {
        if matches!(self.state.members[id].turn, Turn::Open) && self.cells.get(Role::Taker, to).is_none() {
            self.intend(id, to, true);
            self.choose(scene, id, Push { first: id, by: None, depth: push.depth + 1, time: None, ..push });
        }
    }

    /// Keeps a cell for a member, against those of lower rank.
    fn intend(&mut self, id: Id, to: Spot, is_drawn: bool) {
        self.drop_intent(id);
        let body = self.state.members[id].body;
        body.each_cell(to, |spot| {
            self.cells.get(Role::Claimant, spot).into_iter().for_each(|other| self.drop_intent(other))
        });
        let member = &mut self.state.members[id];
        (member.intent, member.is_drawn) = (Some(to), is_drawn);
        self.cells.set(Role::Claimant, body, to, id);
    }

    #[inline]
    pub(super) fn drop_intent(&mut self, id: Id) {
        let member = &mut self.state.members[id];
        if let Some(intent) = member.intent.take() {
            member.is_drawn = false;
            self.cells.clear(Role::Claimant, member.body, intent, id);
        }
    }
}
