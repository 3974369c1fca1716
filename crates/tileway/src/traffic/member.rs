//! What the traffic knows of one member.

use std::sync::Arc;

use super::kind::Move;
use super::planning::Plan;
use super::progress::Progress;
use super::stepping::Turn;
use super::{NEVER, SECOND, Time, TrafficOrder};
use crate::base::cost::Cost;
use crate::geometry::{Body, Spot};
use crate::index::Graph;
use crate::walker::pace::step_length;
use crate::{Direction, Unit};

/// A member's number.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Presence {
    /// Its number is free.
    #[default]
    Gone,
    Here,
    /// It goes when its step is done.
    Leaving,
}

/// The lesser chooses first: by class and by when it set out, then by the length of its errand, and last by number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64, u32);

impl Rank {
    /// For a member that has yet to be ranked.
    pub fn of(id: Id) -> Self {
        Self(0, id as u32)
    }

    #[inline]
    pub fn id(self) -> Id {
        self.1 as u16 as Id
    }
}

/// A step under way. The member has held its end since it began.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub from: Spot,
    pub direction: Direction,
    pub cost: Cost,
    pub began: Time,
    pub until: Time,
}

#[derive(Clone, Default)]
pub(crate) struct Member {
    pub name: Arc<str>,
    pub presence: Presence,
    pub kind: usize,
    pub speed: f64,
    /// The time of a straight step at that speed.
    pub pace: Time,
    pub is_slowed: bool,
    pub yields: bool,
    pub stamina: Option<Cost>,
    pub facing: Option<Direction>,

    // Its unit, as last seen.
    pub place: usize,
    pub at: Spot,
    pub body: Body,
    pub is_solid: bool,
    pub team: Option<String>,
    pub stride: Option<Stride>,

    pub order: Option<Arc<TrafficOrder>>,
    /// Whether the game has given or ended an order since the last tick.
    pub is_fresh: bool,
    /// How far along a path or a patrol it is.
    pub stop: usize,
    /// Where the unit that it is after was when it last looked.
    pub quarry: Spot,
    /// Whether a follower has said `arrived`, and whether it now has nowhere to go.
    pub has_arrived: bool,
    pub is_content: bool,
    /// The cell that it wants. Members with one goal gather round it, and trade their aims.
    pub goal: Spot,
    /// The cell that it is making for, which is its home once it has no order.
    pub aim: Option<Spot>,
    /// Whether the aim is its own. One that it only passes through is not.
    pub owns_aim: bool,
    pub plan: Plan,

    /// When it next chooses.
    pub wake: Time,
    /// The cell that is kept for it until then, and whether it has been told to step there.
    pub intent: Option<Spot>,
    pub is_drawn: bool,
    pub progress: Progress,

    /// Whether it is on the traffic's cells and agenda.
    pub is_laid: bool,
    pub turn: Turn,
}

impl Member {
    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
        self.pace = self.time_for(1.0);
    }

    /// The time that it takes over so many cells.
    pub(super) fn time_for(&self, cells: f64) -> Time {
        (cells * SECOND as f64 / self.speed + 0.5) as Time
    }

    pub(super) fn step_time(&self, is_diagonal: bool, cost: impl FnOnce() -> Cost) -> Time {
        if self.is_slowed || is_diagonal {
            self.time_for(step_length(self.is_slowed, is_diagonal, cost))
        } else {
            self.pace
        }
    }

    /// Stepping aside at rest is free.
    #[inline]
    pub(super) fn affords(&self, graph: &Graph, step: Move) -> bool {
        self.stamina.is_none_or(|stamina| self.is_idle() || stamina >= step.cost(graph))
    }

    pub fn is_gone(&self) -> bool {
        self.presence == Presence::Gone
    }

    pub(super) fn is_like(&self, unit: &Unit, at: Spot) -> bool {
        (self.at, self.body, self.is_solid) == (at, unit.body(), unit.solid)
    }

    /// Whether it is in no step, and has not yet had its turn at this instant.
    #[inline]
    pub(super) fn may_choose(&self) -> bool {
        matches!(self.turn, Turn::Open) && self.stride.is_none()
    }

    /// Whether it has no errand of its own, though it may be on its way home.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.order.is_none() || self.is_content
    }

    #[inline]
    pub(super) fn is_home(&self) -> bool {
        self.is_idle() && self.aim == Some(self.at)
    }

    #[inline]
    pub(super) fn is_steered(&self) -> bool {
        matches!(self.order.as_deref(), Some(TrafficOrder::Steer(_)))
    }

    /// Whether it will not make room for `other`, so that the other must find a way round.
    #[inline]
    pub(super) fn stands_against(&self, other: &Self) -> bool {
        let is_quarry = || other.order.as_ref().and_then(|order| order.quarry()) == Some(&*self.name);
        if self.is_idle() {
            !self.yields || self.team != other.team || is_quarry()
        } else {
            self.is_steered() && self.stride.is_none()
        }
    }

    /// Whether both gather round one goal, so that they may trade their aims. Whoever is at home on the goal itself
    /// keeps it, unless the other can find no way past.
    #[inline]
    pub(super) fn gathers_with(&self, other: &Self, now: Time) -> bool {
        let keeps_aim = |it: &Self, against: &Self| {
            let patience = if it.has_arrived { 6 } else { 40 };
            it.is_idle() && it.aim == Some(it.goal) && now < against.progress.advanced_at + patience * against.pace
        };
        self.goal == other.goal && self.kind == other.kind && !keeps_aim(self, other) && !keeps_aim(other, self)
    }

    /// Whether it has been held up for so long that it stands still, unless its way is clear.
    #[inline]
    pub(super) fn has_given_up(&self, now: Time) -> bool {
        self.progress.searches_in_vain() > 0 && now >= self.progress.crowd_advanced_at + 80 * self.pace
    }

    #[inline]
    pub(super) fn rank(&self, id: Id, now: Time) -> Rank {
        let class: u64 = match () {
            () if self.is_steered() => 0,
            () if self.is_home() || self.has_given_up(now) => 3,
            () => 2 - u64::from(self.body.is_large()),
        };
        Rank(class << 62 | self.progress.set_out_at, !self.progress.first_left << 16 | id as u32)
    }

    /// Whether it has not stepped on, and got no nearer for the time of so many steps.
    #[inline]
    pub(super) fn is_held_up(&self, steps: Time, now: Time) -> bool {
        now > self.progress.moved_on_at && now >= self.progress.advanced_at + steps * self.pace
    }

    /// Begins a new errand, with no hold-up.
    pub(super) fn set_out(&mut self, now: Time) {
        self.is_content = false;
        self.progress.set_out(now);
    }

    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), is_fresh: true, wake: NEVER, ..Self::default() }
    }
}
