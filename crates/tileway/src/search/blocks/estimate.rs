//! A lower bound on the toll that remains, for a whole side of a block at once.

use std::sync::Arc;

use super::Trip;
use crate::base::LEAN;
use crate::base::cost::Cost;
use crate::geometry::{Area, Spot};
use crate::index::blocks::{NO_WAY, Octile, SIDE};
use crate::movement::Toll;
use crate::prepared::{Borders, Chosen};

/// The [heuristic](crate::search::Heuristic), in tolls.
#[derive(Default)]
pub(super) struct Estimate {
    octile: Octile,
    endpoints: Vec<Endpoint>,
    ceiling: Toll,
    pub landmarks: Option<(Arc<Borders>, Chosen)>,
    /// 2³³ over the grain, since dividing is slow.
    tolls_a_cost: Cost,
}

struct Endpoint {
    spot: Spot,
    floor: Area,
    /// What lies beyond it, less its radius.
    offset: i32,
}

impl Estimate {
    pub fn aim(&mut self, trip: &Trip, borders: Option<Arc<Borders>>) {
        self.landmarks = borders
            .filter(|_| !LEAN)
            .and_then(|borders| borders.choose(trip.graph, trip.ends).map(|chosen| (borders, chosen)));
        let (frame, grain) = (&trip.graph.table.frame, trip.graph.profile.tolls.grain);
        let toll = |cost: Cost| (cost / grain).min(NO_WAY.into()) as Toll;
        (self.octile, self.tolls_a_cost) = (Octile::new(trip.graph), (1 << 33) / grain);
        self.endpoints.clear();
        // A map's length in such steps might overflow.
        if self.octile.long >= 1 << 16 {
            self.ceiling = 0;
            return;
        }
        self.ceiling = toll(trip.heuristic.ceiling);
        self.endpoints.extend(trip.heuristic.endpoints.iter().map(|endpoint| Endpoint {
            spot: endpoint.spot,
            floor: frame.floor_area(frame.floor_of(endpoint.spot)),
            offset: toll(endpoint.beyond).cast_signed() - toll(endpoint.radius).cast_signed(),
        }));
    }

    #[inline(always)]
    pub fn along(&self, trip: &Trip, block: u32, area: Area, side: usize) -> [Toll; SIDE] {
        let (x, y) =
            (if side == 3 { area.right - 1 } else { area.left }, if side == 1 { area.bottom - 1 } else { area.top });
        let (dx, dy) = (i32::from(side < 2), i32::from(side >= 2));
        let (right, bottom) = (x + dx * (SIDE as i32 - 1), y + dy * (SIDE as i32 - 1));
        let mut remaining = [self.ceiling; SIDE];
        for endpoint in &self.endpoints {
            let nearest = [endpoint.spot.x().max(x).min(right), endpoint.spot.y().max(y).min(bottom)];
            if endpoint.is_on_floor(y, bottom) && self.by(endpoint, nearest) < self.ceiling {
                for (lane, toll) in remaining.iter_mut().enumerate() {
                    *toll = (*toll).min(self.by(endpoint, [x + lane as i32 * dx, y + lane as i32 * dy]));
                }
            }
        }
        if !LEAN && let Some((borders, chosen)) = &self.landmarks {
            borders.raise(&mut remaining, chosen, block, side);
        }
        if let Some(bound) = trip.heuristic.bound() {
            let frame = &trip.graph.table.frame;
            let on_map = if side < 2 { frame.width - x } else { frame.height - y };
            for (toll, lane) in remaining.iter_mut().zip(0..on_map) {
                *toll = (*toll).max(self.toll(bound.at(Spot::new(x + lane * dx, y + lane * dy))));
            }
        }
        remaining
    }

    /// At the end of a link.
    pub fn at(&self, trip: &Trip, spot: Spot) -> Toll {
        self.toll(trip.heuristic.remaining(&trip.graph.table.frame, spot))
    }

    #[inline(always)]
    fn by(&self, endpoint: &Endpoint, [x, y]: [i32; 2]) -> Toll {
        let walk = self.octile.toll((endpoint.spot.x() - x).unsigned_abs(), (endpoint.spot.y() - y).unsigned_abs());
        (walk.min(NO_WAY).cast_signed() + endpoint.offset).max(0).cast_unsigned()
    }

    #[inline(always)]
    fn toll(&self, cost: Cost) -> Toll {
        (cost.saturating_mul(self.tolls_a_cost) >> 33).min(NO_WAY.into()) as Toll
    }
}

impl Endpoint {
    /// Whether any of these rows is.
    #[inline(always)]
    fn is_on_floor(&self, first: i32, last: i32) -> bool {
        first < self.floor.bottom && last >= self.floor.top
    }
}
