//! The estimate that guides a search: a lower bound on the cost that remains.

use super::mover::Mover;
use crate::Route;
use crate::cost::{self, STRAIGHT, Ticks};
use crate::grid::{Frame, Spot, Ways};
use crate::prepared::{Bound, Shelf};

/// Beyond this many goals, or links, one beacon stands for them all: a weaker estimate, but a quick one.
const MOST_BEACONS: usize = 24;

/// The least of some beacons' estimates, or a preparation's bound if that is more.
#[derive(Default)]
pub(crate) struct Guide {
    /// The least cost of each cell of the longer distance, and what each cell of the shorter adds to it.
    long: Ticks,
    short: Ticks,
    first: Beacon,
    others: Vec<Beacon>,
    /// The links that beat walking: their beacons, far ends and costs.
    links: Vec<(Beacon, Spot, Ticks)>,
    prepared: Bound,
    /// Whether that is so much the closer that the beacons are not worth asking.
    outdone: bool,
}

/// "Get within `radius` of `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy, Default)]
struct Beacon {
    spot: Spot,
    radius: Ticks,
    beyond: Ticks,
}

impl Guide {
    /// Aims at the cells up to `reach` steps from any of `goals`. With no goals, every estimate is zero.
    pub fn aim(&mut self, mover: &Mover, goals: &[Spot], reach: u32) {
        let (frame, profile) = (&mover.grid.frame, mover.profile);
        let cheapest = if goals.is_empty() { 0 } else { Ticks::from(profile.cheapest) };
        (self.long, self.short) = (cheapest * STRAIGHT, cheapest * (profile.diagonal - STRAIGHT));
        let step = self.long + if profile.footing.ways == Ways::ALL { self.short } else { 0 };
        let beacons = goals.iter().map(|&spot| Beacon { spot, radius: Ticks::from(reach) * step, beyond: 0 });
        self.others.clear();
        if goals.len() > MOST_BEACONS {
            self.first = self.covering(frame, beacons);
        } else {
            self.others.extend(beacons);
            self.first = self.others.pop().unwrap_or_default();
        }
        if !mover.grid.links.is_empty() {
            self.allow_for_links(mover);
        }
    }

    /// After [`aim`](Self::aim), takes on a preparation's bound to `ends`, or returns the route if it has that.
    pub fn consult(&mut self, shelf: &Shelf, mover: &Mover, ends: &[Spot], jumps: bool) -> Option<Route> {
        let route = self.prepared.aim(shelf, mover, ends, jumps);
        let plain = || self.by_beacons(&mover.grid.frame, mover.start);
        self.outdone = self.prepared.is_on && !jumps && self.prepared.remaining(mover.start) / 9 > plain() / 8;
        route
    }

    #[inline(always)]
    pub fn remaining(&self, frame: &Frame, spot: Spot) -> Ticks {
        let plain = if self.outdone { 0 } else { self.by_beacons(frame, spot) };
        if self.prepared.is_on { plain.max(self.prepared.remaining(spot)) } else { plain }
    }

    #[inline]
    fn by_beacons(&self, frame: &Frame, spot: Spot) -> Ticks {
        let estimate =
            |beacon: &Beacon| self.between(frame, spot, beacon.spot).saturating_sub(beacon.radius) + beacon.beyond;
        self.others.iter().map(estimate).fold(estimate(&self.first), Ticks::min)
    }

    #[inline]
    fn between(&self, frame: &Frame, a: Spot, b: Spot) -> Ticks {
        let (long, short) = frame.gap(a, b);
        Ticks::from(long) * self.long + Ticks::from(short) * self.short
    }

    /// Adds a beacon at each link that could be a short cut.
    fn allow_for_links(&mut self, mover: &Mover) {
        let frame = &mover.grid.frame;
        let mut links = std::mem::take(&mut self.links);
        for &((spot, to), price) in mover.grid.links.iter() {
            let cost = cost::ticks(price);
            if cost < self.between(frame, spot, to) {
                links.push((Beacon { spot, radius: 0, beyond: cost + self.by_beacons(frame, to) }, to, cost));
            }
        }
        if links.len() > MOST_BEACONS {
            self.others.push(self.covering(frame, links.iter().map(|link| link.0)));
            links.clear();
        }
        // Dijkstra's search among the links, backwards from the goals.
        while let Some(nearest) = (0..links.len()).min_by_key(|&link| links[link].0.beyond) {
            let (settled, ..) = links.swap_remove(nearest);
            if settled.beyond < self.by_beacons(frame, settled.spot) {
                self.others.push(settled);
            }
            for (beacon, to, cost) in &mut links {
                beacon.beyond = beacon.beyond.min(*cost + self.between(frame, *to, settled.spot) + settled.beyond);
            }
        }
        self.links = links;
    }

    /// One beacon whose estimate is nowhere above that of any of these.
    fn covering(&self, frame: &Frame, beacons: impl ExactSizeIterator<Item = Beacon> + Clone) -> Beacon {
        let mean = |part: fn(Spot) -> i32| {
            beacons.clone().map(|beacon| i64::from(part(beacon.spot))).sum::<i64>() / beacons.len() as i64
        };
        let spot = Spot::new(mean(Spot::x) as i32, mean(Spot::y) as i32);
        beacons.fold(Beacon { spot, radius: 0, beyond: Ticks::MAX }, |all, one| Beacon {
            spot,
            radius: all.radius.max(self.between(frame, spot, one.spot) + one.radius),
            beyond: all.beyond.min(one.beyond),
        })
    }
}
