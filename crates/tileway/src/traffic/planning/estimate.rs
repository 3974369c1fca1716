//! What guides the search towards the member.

use crate::geometry::Spot;
use crate::index::Graph;
use crate::traffic::kind::{Effort, Kind};

/// No route from the member to a cell has a lower effort.
pub(super) struct Estimate<'a> {
    graph: &'a Graph<'a>,
    is_square: bool,
    /// For each cell of the longer distance and of the shorter, up to so many.
    rates: [Effort; 2],
    furthest: u32,
    /// The least that a route by a link has.
    linked: Effort,
}

impl<'a> Estimate<'a> {
    pub fn new(graph: &'a Graph, kind: &Kind, is_wanted: bool) -> Self {
        let [straight, diagonal] = kind.lengths.map(|length| length * graph.profile.cheapest);
        let furthest = if is_wanted { (1 << 30) / straight } else { 0 };
        let direct = Self {
            graph,
            is_square: graph.table.frame.is_square(),
            rates: [straight, diagonal - straight],
            furthest,
            linked: Effort::MAX,
        };
        let by_link = |&((from, _), price): &((Spot, Spot), u32)| direct.of(from) + price * kind.lengths[0];
        Self { linked: graph.world.links.iter().map(by_link).min().unwrap_or(Effort::MAX), ..direct }
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> Effort {
        let (frame, start) = (&self.graph.table.frame, self.graph.start);
        let (across, down) = (spot.x().abs_diff(start.x()), spot.y().abs_diff(start.y()));
        let (long, short) = if self.is_square { (across.max(down), across.min(down)) } else { frame.gap(start, spot) };
        (long.min(self.furthest) * self.rates[0] + short.min(self.furthest) * self.rates[1]).min(self.linked)
    }
}
