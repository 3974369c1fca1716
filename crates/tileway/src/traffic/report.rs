//! What the traffic tells the game.

use std::sync::Arc;

use super::progress::MOST_SEARCHES;
use super::{Id, Member, Stride, Time, Traffic, float, seconds};
use crate::base::cost;
use crate::geometry::Frame;
use crate::world::World;
use crate::{Cell, Direction, Event, Point, Position, Space};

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
        let (view, is_seen) = (space.map(|space| world.view(space)), self.has_seen(world));
        let point =
            |cell: Cell| view.as_ref().map_or(Point::new(cell.x.into(), cell.y.into()), |view| view.centre(cell));
        poses.clear();
        let Some(frame) = &self.state.frame else { return };
        poses.extend(self.state.members.iter().map(|member| {
            let Some((at, stride)) = member.whereabouts(world, frame, is_seen) else { return [-1.0; 5] };
            let (mut drawn, mut floor) = (point(at), at.floor);
            if let Some(stride) = stride {
                let (from, fraction) = (frame.cell(stride.from), stride.fraction(self.state.now));
                let (start, share) = (point(from), Position::share(stride.direction, fraction));
                drawn = Point::new(start.x + (drawn.x - start.x) * share, start.y + (drawn.y - start.y) * share);
                floor = if fraction < 0.5 { from.floor } else { floor };
            }
            let activity = if stride.is_some() { Activity::Stepping } else { self.still(world, member, frame, at) };
            [
                drawn.x,
                drawn.y,
                floor.into(),
                f64::from(member.facing.unwrap_or(Direction::Down) as u8),
                f64::from(activity as u8),
            ]
        }));
    }

    pub fn member<'a>(&'a self, world: &'a World, id: Id) -> Option<MemberState<'a>> {
        let (member, frame) = (&self.state.members[id], self.state.frame.as_ref()?);
        let (at, stride) = member.whereabouts(world, frame, self.has_seen(world))?;
        let position = stride.map_or(Position::on(at), |stride| {
            Position::between(frame.cell(stride.from), at, stride.direction, stride.fraction(self.state.now))
        });
        let home = || if member.will_settle(frame, at) { at } else { frame.cell(member.aim.unwrap_or(member.goal)) };
        Some(MemberState {
            unit: &member.name,
            number: id as u32,
            position,
            facing: member.facing.unwrap_or(Direction::Down),
            activity: if stride.is_some() { Activity::Stepping } else { self.still(world, member, frame, at) },
            speed: member.speed,
            stamina: member.stamina.map(cost::value),
            home: member.order.is_none().then(home),
        })
    }

    /// Whether every member is known to be where its unit is.
    pub(super) fn has_seen(&self, world: &World) -> bool {
        !self.is_behind && self.is_at(world)
    }

    fn is_at(&self, world: &World) -> bool {
        self.seen.is_some_and(|seen| world.log.is_at(seen))
    }

    /// The activity of a member that is in no step.
    fn still(&self, world: &World, member: &Member, frame: &Frame, at: Cell) -> Activity {
        let has_news = member.plan.has_news || self.state.has_news || !self.is_at(world);
        // One that is shut out of its home keeps it, but has nowhere to go until something changes.
        let is_resigned =
            || member.has_given_up(self.state.now) && member.progress.searches == MOST_SEARCHES && !has_news;
        let rests = match &member.order {
            order if member.will_settle(frame, at) => order.is_none(),
            None => member.is_home() || is_resigned(),
            Some(_) => member.is_home() && !self.will_set_off(world, member, has_news),
        };
        if rests { Activity::Resting } else { Activity::Waiting }
    }

    /// Whether a follower that is at rest will set off when it next looks.
    fn will_set_off(&self, world: &World, member: &Member, has_news: bool) -> bool {
        let quarry = member.order.as_ref().and_then(|order| world.unit(order.quarry()?));
        let moves = self.state.kinds[member.kind].mover.rules().moves.unwrap_or(world.default_moves);
        let has_moved = quarry.is_none_or(|unit| world.frame.known_spot(unit.at) != member.quarry);
        (has_moved || has_news) && !member.is_served(world, moves.ways(&world.frame), member.at)
    }
}

impl Member {
    /// Its unit's cell, and its step. One that the game has moved is shown where it has been put.
    #[inline]
    fn whereabouts(&self, world: &World, frame: &Frame, is_seen: bool) -> Option<(Cell, Option<&Stride>)> {
        let known = (!self.is_gone()).then(|| frame.cell(self.at))?;
        let at = if is_seen { known } else { world.unit(&self.name)?.at };
        Some((at, self.stride.as_ref().filter(|_| is_seen || at == known)))
    }

    /// Whether the next tick will start it afresh from this cell.
    fn will_settle(&self, frame: &Frame, at: Cell) -> bool {
        self.is_fresh || at != frame.cell(self.at)
    }
}

impl Stride {
    #[inline]
    fn fraction(&self, now: Time) -> f64 {
        float(now - self.began) / float(self.until - self.began)
    }
}
