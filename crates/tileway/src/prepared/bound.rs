//! One query's use of a preparation: a lower bound on the cost that remains, and perhaps the route itself.

use std::sync::Arc;

use super::hierarchy::{Target, Trace};
use super::landmarks::Span;
use super::portals::Portals;
use super::{Prepared, Shelf, Tables};
use crate::Route;
use crate::cost::Ticks;
use crate::grid::Spot;
use crate::search::Mover;

/// The bound where there is no route. A few of these and a route's cost add up without overflow.
pub(super) const NEVER: Ticks = 1 << 60;

/// A hierarchy is asked about each end, at every jump point.
const MOST_ENDS: usize = 32;

/// "Get to `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy)]
pub(super) struct Beacon {
    pub spot: Spot,
    pub beyond: Ticks,
}

/// Either kind of tables, turned towards some beacons.
#[derive(Default)]
pub(super) struct Aim {
    pub target: Target,
    pub span: Span,
}

impl Aim {
    pub fn at(&mut self, Prepared { snapshot, tables }: &Prepared, beacons: &[Beacon]) {
        match tables {
            Tables::Hierarchy(hierarchy) => self.target.aim(hierarchy, snapshot, beacons),
            Tables::Landmarks(landmarks) => self.span = landmarks.span(beacons),
        }
    }
}

#[derive(Default)]
pub(crate) struct Bound {
    pub is_on: bool,
    /// Kept between queries, since threads would fight over the count of references.
    portals: Option<Arc<Portals>>,
    untouched: bool,
    aim: Aim,
    beacons: Vec<Beacon>,
    at_portals: Vec<Ticks>,
    trace: Trace,
}

impl Bound {
    /// Aims at `ends`, if a preparation can help a search that `jumps`, or one that goes cell by cell.
    pub fn aim(&mut self, shelf: &Shelf, mover: &Mover, ends: &[Spot], jumps: bool) {
        self.is_on = false;
        let Some(serving) = shelf.serving(mover) else { return };
        let portals = serving.portals;
        let pays = matches!(portals.prepared.tables, Tables::Landmarks(_)) || jumps && ends.len() <= MOST_ENDS;
        // The tables count no step onto a trap or off it.
        if !pays || ends.is_empty() || ends.iter().chain([&mover.start]).any(|&spot| mover.is_trap(spot)) {
            return;
        }
        self.beacons.clear();
        self.beacons.extend(ends.iter().map(|&spot| Beacon { spot, beyond: 0 }));
        self.aim.at(&portals.prepared, &self.beacons);
        portals.light(&self.aim, ends, &mut self.at_portals, &mut self.beacons);
        if self.beacons.len() > ends.len() {
            self.aim.at(&portals.prepared, &self.beacons);
        }
        if self.portals.as_ref().is_none_or(|held| !Arc::ptr_eq(held, portals)) {
            self.portals = Some(Arc::clone(portals));
        }
        (self.is_on, self.untouched) = (true, serving.untouched);
    }

    #[inline(never)]
    pub fn remaining(&mut self, spot: Spot) -> Ticks {
        if let Some(portals) = &self.portals
            && let Tables::Landmarks(landmarks) = &portals.prepared.tables
            && let Some(bound) = landmarks.bound(&self.aim.span, spot)
        {
            return bound;
        }
        self.without_landmarks(spot)
    }

    #[inline(never)]
    fn without_landmarks(&mut self, spot: Spot) -> Ticks {
        let Some(portals) = &self.portals else { return 0 };
        let bound = match &portals.prepared.tables {
            Tables::Hierarchy(hierarchy) => self.aim.target.bound(hierarchy, &portals.prepared.snapshot, spot),
            Tables::Landmarks(_) => None,
        };
        bound.unwrap_or_else(|| portals.place(spot).map_or(0, |place| self.at_portals[place]))
    }

    /// The snapshot's cheapest route, if the mover can still take it and no new step can beat it.
    pub fn route(&mut self, mover: &Mover) -> Option<Route> {
        let portals = self.portals.as_ref().filter(|_| self.is_on)?;
        let Prepared { snapshot, tables: Tables::Hierarchy(hierarchy) } = &*portals.prepared else { return None };
        let alone = mover.grid.units.iter().len() == usize::from(mover.unit.is_some());
        self.trace.follow(hierarchy, snapshot, &mut self.aim.target, mover.start)?;
        self.trace.route(snapshot, mover, self.untouched && alone)
    }
}
