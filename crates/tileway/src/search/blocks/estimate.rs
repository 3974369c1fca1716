//! A lower bound on the toll that remains, for a whole side of a block at once.

use super::Trip;
use crate::base::cost::Cost;
use crate::geometry::{Area, Spot, Ways};
use crate::index::blocks::{NO_WAY, SIDE};
use crate::movement::Toll;

/// With more, asking each for every lane takes longer than it saves.
const MOST_ENDPOINTS: usize = 4;

#[derive(Default)]
pub(super) struct Estimate {
    /// The least and the greatest column of the ends, and the same for their rows.
    bounds: [i32; 4],
    /// The least toll of each cell of the longer distance, and what each of the shorter adds. Links make both 0.
    long: Toll,
    short: Toll,
    /// Whether the heuristic knows better, from its landmarks or its few links.
    asks_heuristic: bool,
    /// 2³³ over the grain, since dividing is slow.
    tolls_a_cost: Cost,
}

impl Estimate {
    pub fn new(trip: &Trip) -> Self {
        let (profile, has_links) = (trip.graph.profile, !trip.graph.world.links.is_empty());
        let ([straight, diagonal], grain) = (profile.tolls.cheapest, profile.tolls.grain);
        let short = if profile.key.steps.ways == Ways::ALL { diagonal - straight } else { straight };
        // Else a map's length in steps might overflow.
        let is_usable = !has_links && straight < 1 << 16;
        let bounds = trip.ends.iter().fold([i32::MAX, 0, i32::MAX, 0], |[left, right, top, bottom], end| {
            [left.min(end.x()), right.max(end.x()), top.min(end.y()), bottom.max(end.y())]
        });
        Self {
            bounds,
            long: if is_usable { straight } else { 0 },
            short: if is_usable { short } else { 0 },
            asks_heuristic: trip.heuristic.is_prepared() || has_links && trip.heuristic.endpoints() <= MOST_ENDPOINTS,
            tolls_a_cost: (1 << 33) / grain,
        }
    }

    #[inline]
    pub fn may_have_end(&self, area: Area) -> bool {
        let [left, right, top, bottom] = self.bounds;
        left < area.right && right >= area.left && top < area.bottom && bottom >= area.top
    }

    #[inline(always)]
    pub fn along(&self, trip: &Trip, area: Area, side: usize) -> [Toll; SIDE] {
        let (x, y) =
            (if side == 3 { area.right - 1 } else { area.left }, if side == 1 { area.bottom - 1 } else { area.top });
        let (dx, dy) = (i32::from(side < 2), i32::from(side >= 2));
        let mut remaining = [0; SIDE];
        remaining
            .iter_mut()
            .zip(0..)
            .for_each(|(toll, lane)| *toll = self.over_open_ground(x + lane * dx, y + lane * dy));
        if self.asks_heuristic {
            let frame = &trip.graph.table.frame;
            let on_map = if side < 2 { frame.width - x } else { frame.height - y };
            for (toll, lane) in remaining.iter_mut().zip(0..on_map) {
                *toll = (*toll).max(self.by_heuristic(trip, Spot::new(x + lane * dx, y + lane * dy)));
            }
        }
        remaining
    }

    /// At the end of a link.
    pub fn at(&self, trip: &Trip, spot: Spot) -> Toll {
        if self.asks_heuristic { self.by_heuristic(trip, spot) } else { 0 }
    }

    #[inline(always)]
    fn over_open_ground(&self, x: i32, y: i32) -> Toll {
        let [left, right, top, bottom] = self.bounds;
        let (across, down) = ((left - x).max(x - right).max(0), (top - y).max(y - bottom).max(0));
        (across.max(down) as Toll * self.long + across.min(down) as Toll * self.short).min(NO_WAY)
    }

    #[inline(always)]
    fn by_heuristic(&self, trip: &Trip, spot: Spot) -> Toll {
        let cost = trip.heuristic.remaining_by_best(&trip.graph.table.frame, spot);
        (cost.saturating_mul(self.tolls_a_cost) >> 33).min(NO_WAY.into()) as Toll
    }
}
