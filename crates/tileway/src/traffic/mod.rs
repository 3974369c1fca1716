//! Many units that walk at once, never collide, and get there.
//!
//! Time is whole microseconds, and everything is decided at the instants when steps end, so the frame rate changes nothing.
//! At each instant, `planning` gives the members that are ready a cell to make for and a table of distances to it. Then
//! `stepping` lets them choose in order of rank, each pushing aside whoever is in its way: this is priority inheritance with
//! backtracking (Okumura et al., 2019), in continuous time.

mod cells;
mod commands;
mod edits;
mod kind;
mod member;
mod order;
mod planning;
mod progress;
mod report;
mod stepping;
mod tick;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cells::Cells;
pub(crate) use commands::{MOST_MEMBERS, checked_speed};
pub(crate) use kind::Kind;
use member::Rank;
pub(crate) use member::{Id, Member, Presence, Stride};
pub use order::{Joining, TrafficOrder};
pub(crate) use planning::{Plan, Ration, Table};
pub(crate) use progress::Progress;
pub use report::{Activity, MemberState, TrafficEvent};

use crate::base::Sorted;
use crate::geometry::{Frame, Spot};
use crate::plan::Planner;
use crate::world::Revision;

/// Microseconds since the traffic began.
pub(crate) type Time = u64;

const SECOND: Time = 1_000_000;
pub(crate) const NEVER: Time = Time::MAX;

/// All that decides what a traffic does next. It is what a snapshot keeps, and a file.
#[derive(Clone, Default)]
pub(crate) struct State {
    /// That of the world, from the first member or tick on.
    pub frame: Option<Frame>,
    pub now: Time,
    /// What the ticks add up to beyond `now`, in microseconds: at most half of one either way.
    pub spare: f64,
    /// By number. A number that has been given up is given out again.
    pub members: Vec<Member>,
    pub kinds: Vec<Kind>,
    /// For plans that a member cannot walk without, and for those that may only be better.
    pub rations: [Ration; 2],
    /// The steps that are left of the manoeuvre under way, last first, and when it is given up.
    pub manoeuvre: Vec<(Id, Spot)>,
    pub deadline: Time,
    /// What has happened since the members were last told: orders or moves of units, and edits of the ground.
    pub has_news: bool,
    pub has_new_ground: bool,
}

/// A state, with what is derived from it and its scratch memory.
#[derive(Default)]
pub(crate) struct Traffic {
    state: State,
    /// The state of the world that it has caught up with.
    seen: Option<Revision>,
    numbers: Sorted<String, usize>,
    /// Whether `cells`, the `agenda` or the kinds are behind even so, as when members have come or gone.
    is_behind: bool,
    cells: Cells,
    /// When each member next wakes, and some times that no longer hold.
    agenda: BinaryHeap<Reverse<(Time, u32)>>,
    /// Who has woken at this instant.
    ready: Vec<Rank>,
    planning: planning::Scratch,
    stepping: stepping::Scratch,
    events: Vec<TrafficEvent>,
}

/// What a tick looks at but does not change.
#[derive(Clone, Copy)]
struct Scene<'a> {
    planner: &'a Planner,
    kinds: &'a [Kind],
}

impl Traffic {
    /// Its state as of this world, if it has ever had a member or a tick.
    pub fn keep(&self, planner: &Planner) -> Option<State> {
        let (mut state, world) = (self.state.frame.map(|_| self.state.clone())?, &planner.world);
        state.note_edits(world, self.seen);
        Some(state)
    }

    /// Goes on from a state that was kept with the world as it is now.
    pub fn resume(&mut self, planner: &Planner, state: Option<State>) {
        (0..self.state.members.len()).for_each(|id| self.lift(id));
        self.agenda.clear();
        self.ready.clear();
        (self.seen, self.is_behind) = (state.is_some().then(|| planner.world.log.now()), true);
        (self.state, self.numbers) = (state.unwrap_or_default(), Sorted::default());
        for (id, member) in self.state.members.iter_mut().enumerate() {
            member.is_laid = false;
            if !member.is_gone() {
                self.numbers.insert(member.name.as_ref().into(), id);
            }
        }
    }
}

fn seconds(time: Time) -> f64 {
    float(time) / SECOND as f64
}

/// Plain JavaScript converts 32 bits at once, and 64 by a call.
#[inline(always)]
fn float(time: Time) -> f64 {
    f64::from((time >> 32) as u32) * (1u64 << 32) as f64 + f64::from(time as u32)
}
