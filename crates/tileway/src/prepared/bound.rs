//! One query's use of a preparation: the route itself, or a lower bound on the cost that remains.

use std::sync::Arc;

use super::hierarchy::{Hierarchy, Target, Trace};
use super::landmarks::Span;
use super::portals::Portals;
use super::{Prepared, Shelf};
use crate::Route;
use crate::cost::Ticks;
use crate::grid::Spot;
use crate::search::Mover;

/// The bound where there is no route. A few of these and a route's cost add up without overflow.
pub(super) const NEVER: Ticks = 1 << 60;

/// A hierarchy is asked about each end, from every corner in sight.
const MOST_ENDS: usize = 32;

/// "Get to `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy)]
pub(super) struct Beacon {
    pub spot: Spot,
    pub beyond: Ticks,
}

/// One kind of tables, turned towards some beacons.
#[derive(Default)]
pub(super) struct Aim {
    /// Whether it is the hierarchy.
    pub is_exact: bool,
    pub target: Target,
    pub span: Span,
}

impl Aim {
    pub fn at(&mut self, prepared: &Prepared, beacons: &[Beacon], hierarchy: Option<&Hierarchy>) {
        self.is_exact = hierarchy.is_some();
        match hierarchy {
            Some(hierarchy) => self.target.aim(hierarchy, &prepared.snapshot, beacons),
            None => self.span = prepared.landmarks.span(beacons),
        }
    }
}

#[derive(Default)]
pub(crate) struct Bound {
    pub is_on: bool,
    /// Whether the search goes on from a cell to those close by, as it does also by jumps where corners are everywhere.
    creeps: bool,
    /// Kept between queries, since threads would fight over the count of references.
    portals: Option<Arc<Portals>>,
    aim: Aim,
    beacons: Vec<Beacon>,
    at_portals: Vec<Ticks>,
    trace: Trace,
}

impl Bound {
    /// Aims at `ends`, if a preparation serves the mover. For a search that `jumps`, it first tries the snapshot's
    /// cheapest route, and returns that if the mover can still take it and no new step can beat it.
    pub fn aim(&mut self, shelf: &Shelf, mover: &Mover, ends: &[Spot], jumps: bool) -> Option<Route> {
        self.is_on = false;
        let serving = shelf.serving(mover)?;
        // The tables count no step onto a trap or off it.
        if ends.is_empty() || ends.iter().chain([&mover.start]).any(|&spot| mover.is_trap(spot)) {
            return None;
        }
        let (portals, prepared) = (serving.portals, &*serving.portals.prepared);
        let hierarchy = prepared.hierarchy.as_ref().filter(|_| jumps && ends.len() <= MOST_ENDS);
        self.beacons.clear();
        self.beacons.extend(ends.iter().map(|&spot| Beacon { spot, beyond: 0 }));
        self.aim.at(prepared, &self.beacons, hierarchy);
        portals.light(&self.aim, ends, &mut self.at_portals, &mut self.beacons);
        if let Some(hierarchy) = hierarchy {
            if self.beacons.len() > ends.len() {
                self.aim.at(prepared, &self.beacons, Some(hierarchy));
            }
            let untouched = serving.untouched && mover.grid.units.iter().len() == usize::from(mover.unit.is_some());
            let traced = self.trace.follow(hierarchy, &prepared.snapshot, &mut self.aim.target, mover.start);
            if let Some(route) = traced.and_then(|()| self.trace.route(&prepared.snapshot, mover, untouched)) {
                return Some(route);
            }
        }
        self.aim.at(prepared, &self.beacons, None);
        if self.portals.as_ref().is_none_or(|held| !Arc::ptr_eq(held, portals)) {
            self.portals = Some(Arc::clone(portals));
        }
        (self.is_on, self.creeps) = (true, !jumps || prepared.hierarchy.is_none());
        None
    }

    #[inline(always)]
    pub fn remaining(&self, spot: Spot) -> Ticks {
        let Some(portals) = &self.portals else { return 0 };
        let landmarks = &portals.prepared.landmarks;
        let bound = landmarks.bound(&self.aim.span, spot);
        if self.creeps {
            landmarks.expect_neighbours(spot);
        }
        bound.unwrap_or_else(|| portals.place(spot).map_or(0, |place| self.at_portals[place]))
    }
}
