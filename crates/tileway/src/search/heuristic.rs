//! The estimate that guides a search: a lower bound on the cost that remains.

use crate::Route;
use crate::base::cost::{self, Cost, STRAIGHT};
use crate::geometry::{Frame, Spot, Ways};
use crate::index::Graph;
use crate::prepared::{Bound, Preparations};

/// Beyond this many goals, or links, one endpoint stands for them all: a weaker estimate, but a quick one.
const MOST_ENDPOINTS: usize = 24;

/// The estimate where no way is known. A few of these and a route's cost add up without overflow.
const FAR: Cost = 1 << 59;

/// The least of some endpoints' estimates, or a preparation's bound if that is more.
#[derive(Default)]
pub(crate) struct Heuristic {
    /// The least cost of each cell of the longer distance, and what each cell of the shorter adds to it.
    long: Cost,
    short: Cost,
    first: Endpoint,
    others: Vec<Endpoint>,
    /// The links that beat walking: their endpoints, far ends and costs.
    links: Vec<(Endpoint, Spot, Cost)>,
    prepared: Bound,
    /// Whether that is so much the closer that the endpoints are not worth asking.
    outdone: bool,
    /// Whether an endpoint counts only on its own floor.
    has_floors: bool,
}

/// "Get within `radius` of `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy, Default)]
struct Endpoint {
    spot: Spot,
    radius: Cost,
    beyond: Cost,
}

impl Heuristic {
    /// Aims at the cells up to `reach` steps from any of `goals`. With no goals, every estimate is zero.
    pub fn aim(&mut self, graph: &Graph, goals: &[Spot], reach: u32) {
        let (frame, profile) = (&graph.world.frame, graph.profile);
        let cheapest = if goals.is_empty() { 0 } else { Cost::from(profile.cheapest) };
        (self.long, self.short) = (cheapest * STRAIGHT, cheapest * (profile.diagonal - STRAIGHT));
        let step = self.long + if profile.key.steps.ways == Ways::ALL { self.short } else { 0 };
        let endpoints = goals.iter().map(|&spot| Endpoint { spot, radius: Cost::from(reach) * step, beyond: 0 });
        self.has_floors = frame.floors > 1 && !goals.is_empty();
        self.others.clear();
        if goals.len() > MOST_ENDPOINTS {
            self.cover(frame, &Vec::from_iter(endpoints));
        } else {
            self.others.extend(endpoints);
        }
        self.first = self.others.pop().unwrap_or_default();
        if !graph.world.links.is_empty() {
            self.allow_for_links(graph);
        }
    }

    /// After [`aim`](Self::aim), takes on a preparation's bound to `ends`, or returns the route if it has that.
    pub fn consult(&mut self, preparations: &Preparations, graph: &Graph, ends: &[Spot], jumps: bool) -> Option<Route> {
        let route = self.prepared.aim(preparations, graph, ends, jumps);
        let plain = || self.by_endpoints(&graph.world.frame, graph.start);
        self.outdone = self.prepared.is_on && !jumps && self.prepared.remaining(graph.start) / 9 > plain() / 8;
        route
    }

    #[inline(always)]
    pub fn remaining(&self, frame: &Frame, spot: Spot) -> Cost {
        let plain = if self.outdone { 0 } else { self.by_endpoints(frame, spot) };
        if self.prepared.is_on { plain.max(self.prepared.remaining(spot)) } else { plain }
    }

    /// The same by whichever is usually the closer, for cells that are not beside each other.
    #[inline(always)]
    pub fn remaining_by_best(&self, frame: &Frame, spot: Spot) -> Cost {
        if self.prepared.is_on { self.prepared.at(spot) } else { self.by_endpoints(frame, spot) }
    }

    pub fn is_prepared(&self) -> bool {
        self.prepared.is_on
    }

    pub fn endpoints(&self) -> usize {
        1 + self.others.len()
    }

    #[inline]
    fn by_endpoints(&self, frame: &Frame, spot: Spot) -> Cost {
        let estimate = |endpoint: &Endpoint| {
            self.between(frame, spot, endpoint.spot).saturating_sub(endpoint.radius) + endpoint.beyond
        };
        self.others.iter().map(estimate).fold(estimate(&self.first), Cost::min).min(FAR / 2)
    }

    #[inline]
    fn between(&self, frame: &Frame, a: Spot, b: Spot) -> Cost {
        if self.has_floors && frame.floor_of(a) != frame.floor_of(b) {
            return FAR;
        }
        let (long, short) = frame.gap(a, b);
        Cost::from(long) * self.long + Cost::from(short) * self.short
    }

    /// Adds an endpoint at each link that could be a short cut.
    fn allow_for_links(&mut self, graph: &Graph) {
        let frame = &graph.world.frame;
        let mut links = std::mem::take(&mut self.links);
        for &((spot, to), price) in graph.world.links.iter() {
            let cost = cost::straight(price);
            if cost < self.between(frame, spot, to) && graph.profile.takes_link(spot, to) {
                links.push((Endpoint { spot, radius: 0, beyond: cost + self.by_endpoints(frame, to) }, to, cost));
            }
        }
        if links.len() > MOST_ENDPOINTS {
            self.cover(frame, &Vec::from_iter(links.drain(..).map(|link| link.0)));
        }
        // Dijkstra's search among the links, backwards from the goals.
        while let Some(nearest) = (0..links.len()).min_by_key(|&link| links[link].0.beyond) {
            let (settled, ..) = links.swap_remove(nearest);
            if settled.beyond < self.by_endpoints(frame, settled.spot) {
                self.others.push(settled);
            }
            for (endpoint, to, cost) in &mut links {
                endpoint.beyond = endpoint.beyond.min(*cost + self.between(frame, *to, settled.spot) + settled.beyond);
            }
        }
        self.links = links;
    }

    /// Adds one endpoint for each floor of these, which are in order. Its estimate is nowhere above that of any of them.
    fn cover(&mut self, frame: &Frame, endpoints: &[Endpoint]) {
        // The last link that a route takes may be any of them.
        let beyond = endpoints.iter().map(|endpoint| endpoint.beyond).fold(FAR, Cost::min);
        for floor in endpoints.chunk_by(|one, next| frame.floor_of(one.spot) == frame.floor_of(next.spot)) {
            let mean = |part: fn(Spot) -> i32| {
                floor.iter().map(|one| i64::from(part(one.spot))).sum::<i64>() / floor.len() as i64
            };
            let spot = Spot::new(mean(Spot::x) as i32, mean(Spot::y) as i32);
            let radius = floor.iter().map(|one| self.between(frame, spot, one.spot) + one.radius).fold(0, Cost::max);
            self.others.push(Endpoint { spot, radius, beyond });
        }
    }
}
