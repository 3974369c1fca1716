//! Spreading the work of planning over the traffic's time, by counting cells.

use crate::traffic::{State, Time};

/// Plans that a member cannot walk without, and those that may only be better.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::traffic) enum Need {
    Urgent,
    Optional,
}

/// For each need: the microseconds that 8 cells use up, and how far into the future the ration may be drawn on. So a burst
/// may look at 160,000 cells and 60,000, and a second at 8,000,000 and 125,000.
const RATES: [(Time, Time); 2] = [(1, 20_000), (64, 500_000)];

/// The time until which it has been used up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ration(pub Time);

impl State {
    pub(in crate::traffic) fn may_plan(&self, need: Need) -> bool {
        self.rations[need as usize].0 <= self.now + RATES[need as usize].1
    }

    pub(in crate::traffic) fn charge(&mut self, need: Need, cells: usize) {
        // Each further thousand members bring a ration of their own, or a large crowd could not keep walking.
        let (cells, ration) = (cells / (self.members.len() / 1000).max(1), &mut self.rations[need as usize]);
        ration.0 = ration.0.max(self.now) + cells.div_ceil(8) as Time * RATES[need as usize].0;
    }
}
