//! One query's use of a preparation: the route itself, or a lower bound on the cost that remains.

use std::sync::Arc;

use super::hierarchy::{Hierarchy, Target, Trace};
use super::journey::Journey;
use super::landmarks::Span;
use super::network::Network;
use super::portals::Portals;
use super::{Preparations, Prepared};
use crate::Route;
use crate::base::LEAN;
use crate::base::cost::{Cost, STRAIGHT};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::index::links::{LinkTable, Step};

/// The bound where there is no route. A few of these and a route's cost add up without overflow.
pub(super) const NEVER: Cost = 1 << 60;

/// A hierarchy is asked about each end, from every corner in sight.
const MOST_ENDS: usize = 32;

/// A [`Network`] has the routes through links, which portals only bound. But it measures between steps, and an opening has many.
const MOST_OPENINGS: usize = 128;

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
    cells: Vec<Endpoint>,
}

impl Aim {
    pub fn at(&mut self, prepared: &Prepared, endpoints: &[Endpoint], hierarchy: Option<&Hierarchy>) {
        self.is_exact = hierarchy.is_some();
        match hierarchy {
            Some(hierarchy) => self.target.aim(hierarchy, &prepared.basis, endpoints),
            None => self.span = prepared.landmarks.span(endpoints),
        }
    }

    /// The same with nothing beyond them.
    pub fn at_cells(&mut self, prepared: &Prepared, spots: &[Spot], hierarchy: Option<&Hierarchy>) {
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        cells.extend(spots.iter().map(|&spot| Endpoint { spot, beyond: 0 }));
        self.at(prepared, &cells, hierarchy);
        self.cells = cells;
    }
}

#[derive(Default)]
pub(crate) struct Bound {
    pub is_on: bool,
    /// Whether it leaves the links to the caller, and only bounds the way [`between`](Self::between) two cells.
    pub measures: bool,
    /// Whether the search goes on from a cell to those close by, as it does also by jumps where corners are everywhere.
    creeps: bool,
    portals: Option<Arc<Portals>>,
    aim: Aim,
    endpoints: Vec<Endpoint>,
    at_portals: Vec<Cost>,
    trace: Trace,
    journey: Journey,
    /// Whether the mover can surely take the routes of the basis.
    untouched: bool,
}

impl Bound {
    /// Aims at `ends`, if a preparation serves the mover. For a search that `jumps`, it first tries the basis's
    /// cheapest route, and returns that if the mover can still take it and no new step can beat it.
    pub fn aim(&mut self, preparations: &Preparations, graph: &Graph, ends: &[Spot], jumps: bool) -> Option<Route> {
        if LEAN {
            return None;
        }
        (self.is_on, self.measures) = (false, false);
        self.untouched = preparations.serving(graph, &mut self.portals)?
            && graph.world.units.iter().len() == usize::from(graph.unit.is_some());
        // The tables count no step onto a trap or off it.
        if ends.is_empty() || ends.iter().chain([&graph.start]).any(|&spot| graph.is_trap(spot)) {
            return None;
        }
        let portals = self.portals.as_ref()?;
        let prepared = &*portals.prepared;
        let hierarchy = prepared.hierarchy.as_ref().filter(|_| jumps && ends.len() <= MOST_ENDS);
        let has_links = !graph.world.links.is_empty();
        if !portals.covers_links || has_links && hierarchy.is_some() && portals.openings.len() <= MOST_OPENINGS {
            self.measures = true;
            return None;
        }
        self.endpoints.clear();
        self.endpoints.extend(ends.iter().map(|&spot| Endpoint { spot, beyond: 0 }));
        self.aim.at(prepared, &self.endpoints, hierarchy);
        let Self { aim, trace, endpoints, at_portals, untouched, .. } = self;
        let (basis, start) = (&prepared.basis, graph.start);
        let cost = hierarchy.and_then(|hierarchy| trace.follow(hierarchy, basis, &mut aim.target, start));
        // The hierarchy is slow to ask, so it is asked only about the portals by which a route might beat its own.
        let quickly = |from: Spot, to: Spot| prepared.landmarks.between(from, to).max(line(graph, from, to));
        let too_far = |portal: Spot| {
            let before = if has_links { 0 } else { line(graph, start, portal) };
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
                aim.at_cells(prepared, &[start], hierarchy);
            }
            let beats = |portal: &Endpoint| {
                portals
                    .place(portal.spot)
                    .is_none_or(|place| portals.bound(aim, &[start], place) + portal.beyond < cost)
            };
            trace.clear();
            if !rivals.any(beats) && trace.walk(basis, graph, *untouched).is_some() {
                return trace.route(graph);
            }
        }
        self.aim.at(prepared, &self.endpoints, None);
        (self.is_on, self.creeps) = (true, !jumps || prepared.hierarchy.is_none());
        None
    }

    /// Only [measures](Self::measures), if a preparation serves the mover.
    pub fn measure(&mut self, preparations: &Preparations, graph: &Graph) {
        self.measures = !LEAN && preparations.serving(graph, &mut self.portals).is_some();
    }

    /// While it [measures](Self::measures): the route among these links and new steps, if the hierarchy has it.
    pub fn route_among(&mut self, graph: &Graph, steps: &[Step], ends: &[Spot]) -> Option<Route> {
        let prepared = &*self.portals.as_ref().filter(|_| !LEAN && self.measures)?.prepared;
        let on_foot = ends.iter().fold(NEVER, |least, &end| least.min(line(graph, graph.start, end)));
        self.journey.route(prepared, graph, steps, (ends, on_foot), self.untouched)
    }

    /// And its table of them.
    pub fn link_table(&self, graph: &Graph, steps: &[Step]) -> Option<Arc<LinkTable>> {
        let prepared = &self.portals.as_ref().filter(|_| !LEAN && self.measures)?.prepared;
        Some(Arc::clone(&Network::of(prepared, graph, steps).table))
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
        self.portals.as_ref().filter(|_| self.measures).map_or(&[], |portals| &portals.openings)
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
