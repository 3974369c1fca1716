//! What a walker tells the game.

use crate::{Cell, Outcome, Route, Step, Stepping};

/// Something that happened during a walker's [`tick`](crate::Walker::tick), or to a member of the traffic.
///
/// Every walk of a walker ends with exactly one of `Arrived`, `OutOfStamina`, `Blocked` and `Stopped`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// It finished a step. The steps across allies come together, when it lands beyond them.
    Stepped(Step),
    /// The step that it has just finished was onto a trap, which ends the walk.
    EnteredTrap(Cell),
    /// Its route was blocked, and it has found another.
    Replanned,
    /// It is at the end of its route.
    Arrived {
        /// Whether this is only as near as it can get, as [`nearest`](crate::Order::nearest) allows.
        partial: bool,
    },
    /// Its stamina does not pay for the way to the next cell that it may stop on.
    OutOfStamina,
    /// It cannot go on.
    Blocked(Reason),
    /// It has come to rest after [`stop`](crate::Walker::stop).
    Stopped,
    /// A step begins. A walker says so only if it [is asked to](crate::Walker::set_reports_stepping).
    Stepping(Stepping),
    /// Units have held a member up for the time of 10 steps. It keeps its order, and goes on when it can.
    Waiting,
}

impl Event {
    /// The name that every language uses, such as `"out_of_stamina"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stepped(_) => "stepped",
            Self::EnteredTrap(_) => "entered_trap",
            Self::Replanned => "replanned",
            Self::Arrived { .. } => "arrived",
            Self::OutOfStamina => "out_of_stamina",
            Self::Blocked(_) => "blocked",
            Self::Stopped => "stopped",
            Self::Stepping(_) => "stepping",
            Self::Waiting => "waiting",
        }
    }
}

/// A walker's answer to an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Reply {
    /// The next tick acts on it.
    Accepted,
    /// Nothing has changed, and any walk under way goes on.
    Refused(Reason),
}

impl Reply {
    /// `"accepted"`, or the name of the reason.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Refused(reason) => reason.name(),
        }
    }
}

/// Why an order was refused, or a walk could not go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// It is walking, and the order is not a [`redirect`](crate::Order::redirect).
    Busy,
    /// It stands on the goal, or has it in reach.
    AlreadyThere,
    /// Its stamina does not pay for the way to the first cell that it may stop on.
    NoStamina,
    /// It stands on terrain that it cannot be on, with no way out.
    StartBlocked,
    /// It cannot stop on the goal, for its terrain or another unit, or because the map has shrunk.
    GoalBlocked,
    /// No route leads to the goal.
    Unreachable,
    /// The manual step, or the supplied path, is not open.
    Closed,
    /// A trap appeared on the cell that it was entering.
    Trapped,
    /// An enemy came beside the cell that it was entering, under [`zone_of_control`](crate::Rules::zone_of_control).
    InZone,
    /// It has been turned away at one cell again and again, as when two walkers keep dodging the same way.
    Deadlock,
    /// Its unit is no longer on the map, or the unit that a member is after.
    Removed,
    /// Its rules no longer suit the map, say because the default moves changed. A new order gets the full error.
    BadRules,
}

impl Reason {
    /// An outcome's route and whether that is partial, or why it has none.
    pub(crate) fn or_route(outcome: Outcome) -> Result<(Route, bool), Self> {
        match outcome {
            Outcome::Found(route) => Ok((route, false)),
            Outcome::Partial(route) => Ok((route, true)),
            Outcome::Unreachable => Err(Self::Unreachable),
            Outcome::StartBlocked => Err(Self::StartBlocked),
            Outcome::GoalBlocked => Err(Self::GoalBlocked),
        }
    }

    /// The name that every language uses, such as `"already_there"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Busy => "busy",
            Self::AlreadyThere => "already_there",
            Self::NoStamina => "no_stamina",
            Self::StartBlocked => "start_blocked",
            Self::GoalBlocked => "goal_blocked",
            Self::Unreachable => "unreachable",
            Self::Closed => "closed",
            Self::Trapped => "trapped",
            Self::InZone => "in_zone",
            Self::Deadlock => "deadlock",
            Self::Removed => "removed",
            Self::BadRules => "bad_rules",
        }
    }
}
