//! What the traffic tells the game.

use std::sync::Arc;

use super::{Id, Member, Traffic, seconds};
use crate::base::cost;
use crate::world::World;
use crate::{Cell, Direction, Event, Position, Space};

/// Something that happened to a member during a [`tick`](crate::Map::tick).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrafficEvent {
    /// The member's name.
    pub unit: Arc<str>,
    /// Its [number](MemberState::number).
    pub number: u32,
    /// In seconds since the traffic began.
    pub time: f64,
    /// What happened.
    pub event: Event,
}

/// What a member is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Activity {
    /// It has nowhere to go.
    Resting,
    /// It is in a step.
    Stepping,
    /// It has somewhere to go, but stands still for now.
    Waiting,
}

impl Activity {
    /// The name that every language uses, such as `"resting"`.
    pub const fn name(self) -> &'static str {
        ["resting", "stepping", "waiting"][self as usize]
    }
}

/// How a member stands, as of the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MemberState<'a> {
    /// Its name.
    pub unit: &'a str,
    /// The least that was free when it joined. It keeps that until it leaves, so a game can index its sprites by it.
    pub number: u32,
    /// Where to draw it.
    pub position: Position,
    /// The direction of its latest step. A link does not turn it.
    pub facing: Direction,
    /// What it is doing.
    pub activity: Activity,
    /// In cells a second.
    pub speed: f64,
    /// What is left, with the step under way paid for. `None` is unlimited.
    pub stamina: Option<f64>,
    /// The cell that it goes back to after stepping aside. It has none while it has an order.
    pub home: Option<Cell>,
}

impl Traffic {
    pub fn time(&self) -> f64 {
        seconds(self.state.now)
    }

    pub fn members<'a>(&'a self, world: &'a World) -> impl Iterator<Item = MemberState<'a>> {
        (0..self.state.members.len()).filter_map(move |id| self.member(world, id))
    }

    pub fn poses(&self, world: &World, space: Option<Space>, poses: &mut Vec<[f64; 5]>) {
        let view = space.map(|space| world.view(space));
        poses.clear();
        poses.resize(self.state.members.len(), [-1.0; 5]);
        for MemberState { number, position, facing, activity, .. } in self.members(world) {
            let Position { from, to, fraction, mut x, mut y } = position;
            let is_link = self.state.members[number as usize].stride.is_some_and(|it| it.direction == Direction::Link);
            if let Some(view) = &view {
                let (share, from, to) =
                    (if is_link { fraction.round() } else { fraction }, view.centre(from), view.centre(to));
                (x, y) = (from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
            }
            let floor = if fraction < 0.5 { from.floor } else { to.floor };
            poses[number as usize] = [x, y, floor.into(), f64::from(facing as u8), f64::from(activity as u8)];
        }
    }

    /// A unit that the game has moved is shown where it has been put.
    #[inline]
    pub fn member<'a>(&'a self, world: &'a World, id: Id) -> Option<MemberState<'a>> {
        let (member, frame) = (&self.state.members[id], self.state.frame.as_ref()?);
        let is_seen = !self.state.has_news && self.seen.is_some_and(|seen| world.log.is_at(seen));
        if member.is_gone() {
            return None;
        }
        let known = frame.cell(member.at);
        let at = if is_seen { known } else { world.unit(&member.name)?.at };
        let stride = member.stride.filter(|_| at == known);
        let position = stride.map_or(Position::on(at), |stride| {
            let fraction = (self.state.now - stride.began) as f64 / (stride.until - stride.began) as f64;
            Position::between(frame.cell(stride.from), at, stride.direction, fraction)
        });
        let stays = member.is_fresh || at != known;
        let activity = match stride {
            Some(_) => Activity::Stepping,
            None if member.order.is_none() && stays => Activity::Resting,
            None if stays || !member.is_home() || self.has_lost_quarry(world, member) => Activity::Waiting,
            None => Activity::Resting,
        };
        let home = || if stays { at } else { frame.cell(member.aim.unwrap_or(member.goal)) };
        Some(MemberState {
            unit: &member.name,
            number: id as u32,
            position,
            facing: member.facing.unwrap_or(Direction::Down),
            activity,
            speed: member.speed,
            stamina: member.stamina.map(cost::value),
            home: member.order.is_none().then(home),
        })
    }

    /// Whether a follower that is at rest will set off when it next looks.
    fn has_lost_quarry(&self, world: &World, member: &Member) -> bool {
        let Some(name) = member.order.as_ref().and_then(|order| order.quarry()) else { return false };
        let moves = self.state.kinds[member.kind].mover.rules().moves.unwrap_or(world.default_moves);
        let has_moved = world.unit(name).is_none_or(|unit| world.frame.known_spot(unit.at) != member.quarry);
        self.state.frame != Some(world.frame)
            || has_moved && !member.is_served(world, moves.ways(&world.frame), member.at)
    }
}
