//! The estimate that guides a search: a lower bound on the cost that remains.

use super::profile::Profile;
use crate::cost::{STRAIGHT, Ticks};
use crate::grid::{Frame, Spot};

/// Never falls by more than a step costs, so the first time that a search takes a cell is the cheapest.
#[derive(Default)]
pub(crate) struct Guide {
    /// The least cost of each cell of the longer distance, and what each cell of the shorter adds to it.
    long: Ticks,
    short: Ticks,
    goal: Spot,
}

impl Guide {
    pub fn aim(&mut self, profile: &Profile, goal: Spot) {
        let cheapest = Ticks::from(profile.cheapest);
        *self = Self { long: cheapest * STRAIGHT, short: cheapest * (profile.diagonal - STRAIGHT), goal };
    }

    #[inline]
    pub fn remaining(&self, frame: &Frame, spot: Spot) -> Ticks {
        let (long, short) = frame.gap(spot, self.goal);
        Ticks::from(long) * self.long + Ticks::from(short) * self.short
    }
}
