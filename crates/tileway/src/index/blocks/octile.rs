//! Tolls over open ground of the cheapest kind.

use crate::geometry::Ways;
use crate::index::Graph;
use crate::movement::Toll;

/// The least toll of each cell of the longer distance, and what each cell of the shorter adds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Octile {
    pub long: Toll,
    short: Toll,
}

impl Octile {
    pub fn new(graph: &Graph) -> Self {
        let [long, diagonal] = graph.profile.tolls.cheapest;
        Self { long, short: if graph.table.key.steps.ways == Ways::ALL { diagonal - long } else { long } }
    }

    #[inline(always)]
    pub fn toll(self, across: u32, down: u32) -> Toll {
        across.max(down) * self.long + across.min(down) * self.short
    }

    /// Between two cells of a [`Patch`](super::Patch).
    #[inline(always)]
    pub fn within_block(self, from: u8, to: u8) -> Toll {
        self.toll((from % 16).abs_diff(to % 16).into(), (from / 16).abs_diff(to / 16).into())
    }
}
