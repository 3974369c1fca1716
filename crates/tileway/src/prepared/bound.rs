//! One query's use of a preparation: the route itself, or a lower bound on the cost that remains.

use std::sync::Arc;

use super::hierarchy::{Hierarchy, Target, Trace};
use super::landmarks::Span;
use super::portals::{Portals, Step};
use super::{Preparations, Prepared};
use crate::Route;
use crate::base::LEAN;
use crate::base::cost::{Cost, STRAIGHT};
use crate::geometry::Spot;
use crate::index::Graph;

/// The bound where there is no route. A few of these and a route's cost add up without overflow.
pub(super) const NEVER: Cost = 1 << 60;

/// A hierarchy is asked about each end, from every corner in sight.
const MOST_ENDS: usize = 32;

/// "Get to `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy)]
pub(super) struct Endpoint {
    pub spot: Spot,
    pub beyond: Cost,
}

/// One kind of tables, turned towards some endpoints.
#[derive(Default)]
pub(super) struct Aim {
    /// Whether it is the hierarchy.
    pub is_exact: bool,
    pub target: Target,
    pub span: Span,
}

impl Aim {
    pub fn at(&mut self, prepared: &Prepared, endpoints: &[Endpoint], hierarchy: Option<&Hierarchy>) {
        self.is_exact = hierarchy.is_some();
        match hierarchy {
            Some(hierarchy) => self.target.aim(hierarchy, &prepared.basis, endpoints),
            None => self.span = prepared.landmarks.span(endpoints),
        }
    }
}

#[derive(Default)]
pub(crate) struct Bound {
    pub is_on: bool,
    /// Whether, among too many links for that, it only bounds the way [`between`](Self::between) two cells.
    pub measures: bool,
    /// Whether the search goes on from a cell to those close by, as it does also by jumps where corners are everywhere.
    creeps: bool,
    portals: Option<Arc<Portals>>,
    aim: Aim,
    endpoints: Vec<Endpoint>,
    at_portals: Vec<Cost>,
    trace: Trace,
}

impl Bound {
    /// Aims at `ends`, if a preparation serves the mover. For a search that `jumps`, it first tries the basis's
    /// cheapest route, and returns that if the mover can still take it and no new step can beat it.
    pub fn aim(&mut self, preparations: &Preparations, graph: &Graph, ends: &[Spot], jumps: bool) -> Option<Route> {
        if LEAN {
            return None;
        }
        (self.is_on, self.measures) = (false, false);
        let untouched = preparations.serving(graph, &mut self.portals)?;
        // The tables count no step onto a trap or off it.
        if ends.is_empty() || ends.iter().chain([&graph.start]).any(|&spot| graph.is_trap(spot)) {
            return None;
        }
        let portals = self.portals.as_ref()?;
        if portals.unmeasured.is_some() {
            self.measures = true;
            return None;
        }
        let prepared = &*portals.prepared;
        let hierarchy = prepared.hierarchy.as_ref().filter(|_| jumps && ends.len() <= MOST_ENDS);
        self.endpoints.clear();
        self.endpoints.extend(ends.iter().map(|&spot| Endpoint { spot, beyond: 0 }));
        self.aim.at(prepared, &self.endpoints, hierarchy);
        let Self { aim, trace, endpoints, at_portals, .. } = self;
        let (basis, start) = (&prepared.basis, graph.start);
        let cost = hierarchy.and_then(|hierarchy| trace.follow(hierarchy, basis, &mut aim.target, start));
        // The hierarchy is slow to ask, so it is asked only about the portals by which a route might beat its own.
        let quickly = |from: Spot, to: Spot| prepared.landmarks.between(from, to).max(line(graph, from, to));
        let too_far = |portal: Spot| {
            let before = if graph.world.links.is_empty() { line(graph, start, portal) } else { 0 };
            let cost = cost?;
            Some(ends.iter().fold(NEVER, |least, &end| least.min(quickly(portal, end))))
                .filter(|after| before + after >= cost)
        };
        at_portals.clear();
        portals.bounds(aim, ends, &too_far, at_portals);
        portals.light(at_portals, endpoints);
        if let Some(cost) = cost {
            let mut rivals = endpoints[ends.len()..]
                .iter()
                .filter(|portal| quickly(start, portal.spot) + portal.beyond < cost)
                .peekable();
            if rivals.peek().is_some() {
                aim.at(prepared, &[Endpoint { spot: start, beyond: 0 }], hierarchy);
            }
            let beats = |portal: &Endpoint| {
                portals
                    .place(portal.spot)
                    .is_none_or(|place| portals.bound(aim, &[start], place) + portal.beyond < cost)
            };
            let untouched = untouched && graph.world.units.iter().len() == usize::from(graph.unit.is_some());
            if !rivals.any(beats)
                && let Some(route) = trace.route(basis, graph, untouched)
            {
                return Some(route);
            }
        }
        self.aim.at(prepared, &self.endpoints, None);
        (self.is_on, self.creeps) = (true, !jumps || prepared.hierarchy.is_none());
        None
    }

    #[inline(always)]
    pub fn remaining(&self, spot: Spot) -> Cost {
        if let Some(portals) = self.portals.as_ref().filter(|_| self.creeps) {
            portals.prepared.landmarks.expect_neighbours(spot);
        }
        self.at(spot)
    }

    /// By the steps that the tables count, and no others.
    #[inline(never)]
    pub fn between(&self, from: Spot, to: Spot) -> Cost {
        self.portals.as_ref().map_or(0, |portals| portals.prepared.landmarks.between(from, to))
    }

    /// The steps other than links that [`between`](Self::between) does not count.
    pub fn unmeasured_steps(&self) -> &[Step] {
        self.portals.as_ref().filter(|_| self.measures).and_then(|portals| portals.unmeasured.as_deref()).unwrap_or(&[])
    }

    /// What [remains](Self::remaining), with no thought for the cells round it.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Cost {
        let Some(portals) = &self.portals else { return 0 };
        let bound = portals.prepared.landmarks.bound(&self.aim.span, spot);
        bound.unwrap_or_else(|| portals.place(spot).map_or(0, |place| self.at_portals[place]))
    }
}

/// No steps between two square cells cost less.
fn line(graph: &Graph, from: Spot, to: Spot) -> Cost {
    let (long, short) = graph.world.frame.gap(from, to);
    (Cost::from(long - short) * STRAIGHT + Cost::from(short) * graph.profile.diagonal)
        * Cost::from(graph.profile.cheapest)
}
