//! What guides the search towards the member.

use crate::geometry::{Lattice, Spot};
use crate::index::Graph;
use crate::traffic::kind::{Effort, Kind};

/// No route from the member to a cell has a lower effort.
pub(super) struct Estimate {
    lattice: &'static Lattice,
    start: Spot,
    /// For each cell of the longer distance and of the shorter, up to so many.
    rates: [Effort; 2],
    furthest: u32,
    /// The least that a route by a link has.
    linked: Effort,
}

impl Estimate {
    pub fn new(graph: &Graph, kind: &Kind, is_wanted: bool) -> Self {
        let [straight, diagonal] = kind.lengths.map(|length| length * graph.profile.cheapest);
        let furthest = if is_wanted { (1 << 30) / straight } else { 0 };
        let direct = Self {
            lattice: graph.table.frame.lattice,
            start: graph.start,
            rates: [straight, diagonal - straight],
            furthest,
            linked: Effort::MAX,
        };
        let by_link = |&((from, _), price): &((Spot, Spot), u32)| direct.of(from) + price * kind.lengths[0];
        Self { linked: graph.world.links.iter().map(by_link).min().unwrap_or(Effort::MAX), ..direct }
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> Effort {
        let (long, short) = self.lattice.gap(self.start, spot);
        (long.min(self.furthest) * self.rates[0] + short.min(self.furthest) * self.rates[1]).min(self.linked)
    }
}
