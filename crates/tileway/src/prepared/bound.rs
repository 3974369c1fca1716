//! One query's use of a preparation: the route itself, or a lower bound on the cost that remains.

use std::sync::Arc;

use super::hierarchy::{Hierarchy, Target, Trace};
use super::landmarks::Span;
use super::portals::{Portals, Step};
use super::{Preparations, Prepared};
use crate::Route;
use crate::base::cost::Cost;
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
        portals.light(&self.aim, ends, &mut self.at_portals, &mut self.endpoints);
        if let Some(hierarchy) = hierarchy
            && let Some(cost) = self.trace.follow(hierarchy, &prepared.basis, &mut self.aim.target, graph.start)
        {
            // Landmarks rule out most portals, and far sooner than the hierarchy.
            let may_beat =
                |portal: &&Endpoint| prepared.landmarks.between(graph.start, portal.spot) + portal.beyond < cost;
            let mut rivals = self.endpoints[ends.len()..].iter().filter(may_beat).peekable();
            if rivals.peek().is_some() {
                self.aim.at(prepared, &[Endpoint { spot: graph.start, beyond: 0 }], Some(hierarchy));
            }
            let untouched = untouched && graph.world.units.iter().len() == usize::from(graph.unit.is_some());
            if !rivals.any(|portal| portals.beats(&self.aim, portal, cost))
                && let Some(route) = self.trace.route(&prepared.basis, graph, untouched)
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
