//! The estimate that guides a search: a lower bound on the cost that remains.

use std::sync::Arc;

use super::BlockSearch;
use crate::Route;
use crate::base::cost::{self, Cost, STRAIGHT};
use crate::base::{LEAN, Sort};
use crate::geometry::{Frame, Spot, Ways};
use crate::index::Graph;
use crate::index::links::{Beyond, LinkTable, MOST_IN_A_TABLE, Step};
use crate::prepared::{Bound, Preparations};

/// Beyond this many goals, one endpoint stands for them all: a weaker estimate, but a quick one.
const MOST_GOALS: usize = 24;

/// So many links are all weighed. For more, jump search has a [`LinkTable`]. Other searches weigh only the few with the least
/// beyond them, since each takes a look at all the others.
const MOST_LINKS: usize = 24;
const NEAREST_LINKS: usize = 8;

/// The estimate where no way is known. A few of these and a route's cost add up without overflow.
const FAR: Cost = 1 << 59;

/// The least of some endpoints' estimates, or a preparation's bound if that is more.
#[derive(Default)]
pub(crate) struct Heuristic {
    /// The least cost of each cell of the longer distance, and what each cell of the shorter adds to it.
    long: Cost,
    short: Cost,
    pub(super) endpoints: Vec<Endpoint>,
    /// The least beyond any link that has no endpoint. Such a link may be anywhere, so no estimate is higher.
    pub(super) ceiling: Cost,
    /// The links that beat walking: their endpoints, far ends and costs.
    links: Vec<(Endpoint, Spot, Cost)>,
    /// The links that the mover can take, and the new steps that a preparation does not count.
    steps: Vec<Step>,
    beyond: Beyond,
    prepared: Bound,
    /// Whether that is so much the closer that the endpoints are not worth asking.
    outdone: bool,
    /// Whether an endpoint counts only on its own floor.
    has_floors: bool,
}

/// "Get within `radius` of `spot`, and then pay at least `beyond`."
#[derive(Clone, Copy, Default)]
pub(super) struct Endpoint {
    pub spot: Spot,
    pub radius: Cost,
    pub beyond: Cost,
}

impl Heuristic {
    /// Aims at the cells up to `reach` steps from any of `goals`; with no goals, every estimate is zero. If those cells are
    /// `listed`, it takes on a preparation's bound to them, or for a search that `jumps` may return the preparation's route.
    pub fn aim(
        &mut self,
        preparations: &Preparations,
        graph: &Graph,
        (goals, reach): (&[Spot], u32),
        listed: &[Spot],
        jumps: bool,
    ) -> Option<Route> {
        if let Some(route) = self.prepared.aim(preparations, graph, listed, jumps) {
            return Some(route);
        }
        let (frame, profile) = (&graph.world.frame, graph.profile);
        let cheapest = if goals.is_empty() { 0 } else { Cost::from(profile.cheapest) };
        (self.long, self.short) = (cheapest * STRAIGHT, cheapest * (profile.diagonal - STRAIGHT));
        let step = self.long + if profile.key.steps.ways == Ways::ALL { self.short } else { 0 };
        let radius = Cost::from(reach) * step;
        (self.has_floors, self.ceiling) = (frame.floors > 1, if goals.is_empty() { 0 } else { FAR / 2 });
        self.endpoints.clear();
        (self.beyond.table, self.outdone) = (None, false);
        if goals.len() > MOST_GOALS {
            self.prepared.measures = false;
            self.cover(frame, goals, radius);
        } else {
            self.endpoints.extend(goals.iter().map(|&spot| Endpoint { spot, radius, beyond: 0 }));
        }
        if !graph.world.links.is_empty() && !goals.is_empty() {
            self.list_steps(graph);
            // Among more, landmarks take longer to read than they save.
            self.prepared.measures &= !jumps || self.steps.len() <= MOST_IN_A_TABLE;
            if jumps && let Some(route) = self.prepared.route_among(graph, &self.steps, listed) {
                return Some(route);
            }
            if jumps
                && !BlockSearch::pays(graph, listed)
                && let Some(table) = self.table(graph)
            {
                let goals = self.endpoints.iter().map(|goal| (goal.spot, goal.radius));
                self.beyond.aim(table, frame, goals, self.what_matters(graph));
            } else {
                self.allow_for_links(graph);
            }
        }
        let plain = || self.by_endpoints(frame, graph.start);
        self.outdone = self.bound().is_some() && !jumps && self.prepared.remaining(graph.start) / 9 > plain() / 8;
        None
    }

    /// Builds the table that jump search will want.
    pub fn warm(&mut self, preparations: &Preparations, graph: &Graph) {
        if graph.world.links.len() > MOST_LINKS {
            self.prepared.measure(preparations, graph);
            self.list_steps(graph);
            self.table(graph);
        }
    }

    #[inline(always)]
    pub fn remaining(&self, frame: &Frame, spot: Spot) -> Cost {
        let plain = if self.outdone { 0 } else { self.by_endpoints(frame, spot) };
        if let Some(bound) = self.bound() { plain.max(bound.remaining(spot)) } else { plain }
    }

    /// The preparation's bound, if it has one of its own.
    #[inline(always)]
    pub(super) fn bound(&self) -> Option<&Bound> {
        (!LEAN && self.prepared.is_on).then_some(&self.prepared)
    }

    #[inline(always)]
    fn by_endpoints(&self, frame: &Frame, spot: Spot) -> Cost {
        match &self.endpoints[..] {
            [only] if self.beyond.table.is_none() => self.lowered(self.ceiling, frame, spot, only),
            _ => self.by_many(frame, spot),
        }
    }

    #[inline(never)]
    fn by_many(&self, frame: &Frame, spot: Spot) -> Cost {
        let by_links = self.ceiling.min(self.beyond.remaining(frame, spot));
        self.endpoints.iter().fold(by_links, |least, endpoint| self.lowered(least, frame, spot, endpoint))
    }

    /// The estimate by way of one endpoint, or `least` if that is less.
    #[inline(always)]
    fn lowered(&self, least: Cost, frame: &Frame, spot: Spot, endpoint: &Endpoint) -> Cost {
        let mut estimate = self.between(frame, spot, endpoint.spot).saturating_sub(endpoint.radius) + endpoint.beyond;
        if !LEAN && self.prepared.measures && estimate < least {
            estimate = estimate.max(self.prepared.between(spot, endpoint.spot) + endpoint.beyond);
        }
        estimate.min(least)
    }

    #[inline(always)]
    fn between(&self, frame: &Frame, a: Spot, b: Spot) -> Cost {
        if self.has_floors && frame.floor_of(a) != frame.floor_of(b) {
            return FAR;
        }
        let (long, short) = frame.gap(a, b);
        Cost::from(long) * self.long + Cost::from(short) * self.short
    }

    fn list_steps(&mut self, graph: &Graph) {
        self.steps.clear();
        self.steps.extend(graph.world.links.iter().map(|&((from, to), price)| (from, to, cost::straight(price))));
        if !graph.profile.takes_every_link() {
            self.steps.retain(|&(from, to, _)| graph.profile.takes_link(from, to));
        }
        if !LEAN && let new @ [_, ..] = self.prepared.unmeasured_steps() {
            self.steps.extend(new);
            self.steps.put_in_order();
        }
    }

    /// That of its steps, if they are neither too few nor too many.
    fn table(&self, graph: &Graph) -> Option<Arc<LinkTable>> {
        let steps = Some(&self.steps[..]).filter(|steps| (MOST_LINKS + 1..=MOST_IN_A_TABLE).contains(&steps.len()))?;
        let unmeasured =
            || graph.index.link_tables.get(|table| table.is_for(graph, steps), |_| LinkTable::new(graph, steps));
        Some(self.prepared.link_table(graph, steps).unwrap_or_else(unmeasured))
    }

    /// A short trip has no use for links that are far off, and among many they take long to weigh.
    fn what_matters(&self, graph: &Graph) -> Cost {
        4 * self.by_endpoints(&graph.world.frame, graph.start)
    }

    /// Adds endpoints at the links that could be short cuts, by Dijkstra's search among them, backwards from the goals.
    fn allow_for_links(&mut self, graph: &Graph) {
        let (frame, mut links) = (&graph.world.frame, std::mem::take(&mut self.links));
        links.clear();
        for &(spot, to, cost) in &self.steps {
            if cost < self.lowered(cost + 1, frame, spot, &Endpoint { spot: to, ..Endpoint::default() }) {
                links.push((Endpoint { spot, radius: 0, beyond: cost + self.by_endpoints(frame, to) }, to, cost));
            }
        }
        let (most, matters) =
            if links.len() > MOST_LINKS { (NEAREST_LINKS, self.what_matters(graph)) } else { (MOST_LINKS, FAR) };
        let mut nearest = (0..links.len()).min_by_key(|&link| links[link].0.beyond);
        for count in 0.. {
            let Some((settled, ..)) = nearest.take().map(|link| links.swap_remove(link)) else { break };
            if count == most || settled.beyond > matters {
                self.ceiling = self.ceiling.min(settled.beyond);
                break;
            }
            if settled.beyond < self.by_endpoints(frame, settled.spot) {
                self.endpoints.push(settled);
            }
            let mut least = Cost::MAX;
            for (link, (endpoint, to, cost)) in links.iter_mut().enumerate() {
                endpoint.beyond = *cost + self.lowered(endpoint.beyond - *cost, frame, *to, &settled);
                if endpoint.beyond < least {
                    (least, nearest) = (endpoint.beyond, Some(link));
                }
            }
        }
        self.links = links;
    }

    /// Adds one endpoint for each floor of these goals, which are in order. Its estimate is nowhere above that of any of them.
    fn cover(&mut self, frame: &Frame, goals: &[Spot], radius: Cost) {
        for floor in goals.chunk_by(|&one, &next| frame.floor_of(one) == frame.floor_of(next)) {
            let mean =
                |part: fn(Spot) -> i32| floor.iter().map(|&one| i64::from(part(one))).sum::<i64>() / floor.len() as i64;
            let spot = Spot::new(mean(Spot::x) as i32, mean(Spot::y) as i32);
            let radius = radius + floor.iter().map(|&one| self.between(frame, spot, one)).fold(0, Cost::max);
            self.endpoints.push(Endpoint { spot, radius, beyond: 0 });
        }
    }
}
