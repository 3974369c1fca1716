//! Turns a [`Target`]'s distance back into a route, and checks that the mover can still take it.

use super::sight::Sight;
use super::target::{Outset, Target};
use super::{Hierarchy, HubLabel, Length, NONE, Turns};
use crate::Route;
use crate::base::cost::Cost;
use crate::geometry::{Spot, Way};
use crate::index::Graph;
use crate::movement::{Arrival, Leg};
use crate::prepared::Basis;

/// The methods return `None` also where tables from a forged file contradict themselves.
#[derive(Default)]
pub(in crate::prepared) struct Trace {
    /// What it last followed.
    pub turns: Turns,
    /// Each is joined to the next by an edge.
    nodes: Vec<u32>,
    pending: Vec<u32>,
    /// All that has been walked since it was cleared.
    legs: Vec<Leg>,
    pub cost: Cost,
}

impl Trace {
    /// Finds the corners of the cheapest route, and returns its cost.
    pub fn follow(&mut self, hierarchy: &Hierarchy, basis: &Basis, target: &mut Target, start: Spot) -> Option<Cost> {
        let sight = Sight::of(basis);
        let (length, outset) = basis.holds(start).then(|| target.best(hierarchy, &sight, start))?;
        self.nodes.clear();
        let endpoint = match outset? {
            Outset::Seen(endpoint) => endpoint,
            Outset::Round(node, endpoint) => {
                self.nodes.push(node);
                endpoint
            }
            Outset::Climb(node) => {
                let last = self.cross(hierarchy, &sight, target, node)?;
                let (corner, down) = (hierarchy.spots[last as usize], target.nodes[last as usize].down);
                let leads = |&(endpoint, beyond): &(Spot, Length)| {
                    beyond + sight.length(endpoint, corner) == down && sight.sees(endpoint, corner)
                };
                target.endpoints.iter().position(leads)?
            }
        };
        let &(end, _) = target.endpoints.get(endpoint)?;
        self.turns.spots.clear();
        self.turns.spots.push(start);
        self.unpack(hierarchy)?;
        // The end sees the last corner, which need not see it.
        let corners = self.turns.spots.len() - 1;
        (self.turns.length, self.turns.seen) = (length, corners..corners + corners.min(1));
        self.turns.spots.push(end);
        Some(Cost::from(length) * Cost::from(basis.profile.usual))
    }

    /// The same with no hierarchy, if there is one end and the start sees it.
    pub fn follow_sight(&mut self, basis: &Basis, start: Spot, ends: &[Spot]) -> Option<Cost> {
        let (sight, &[end]) = (Sight::of(basis), ends) else { return None };
        (start == end || basis.holds(start) && basis.holds(end) && sight.sees(start, end)).then(|| {
            self.turns.spots.clear();
            self.turns.spots.extend([start, end]);
            (self.turns.length, self.turns.seen) = (sight.length(start, end), 0..0);
            Cost::from(self.turns.length) * Cost::from(basis.profile.usual)
        })
    }

    pub fn clear(&mut self) {
        self.legs.clear();
        self.cost = 0;
    }

    /// Adds what it last followed to the route, if the mover can take it. With `untouched`, the map is known to be as the
    /// basis is.
    pub fn walk(&mut self, basis: &Basis, graph: &Graph, untouched: bool) -> Option<()> {
        let (sight, price) = (Sight::of(basis), Cost::from(basis.profile.usual));
        let pruning = sight.jumps.pruning;
        for (place, pair) in self.turns.spots.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let [sweep, ray] = pruning.legs(from, to);
            let mut legs = if self.turns.seen.contains(&place) { [ray, sweep] } else { [sweep, ray] };
            let is_open = |legs| cost_of(graph, from, legs) == Some(Cost::from(sight.length(from, to)) * price);
            if !untouched && !is_open(legs) {
                legs.reverse();
                is_open(legs).then_some(())?;
            }
            let [first, second] = legs;
            self.legs.extend([Leg::along(from, first), Leg::along(from.along(first.0, first.1), second)]);
        }
        self.cost += Cost::from(self.turns.length) * price;
        Some(())
    }

    /// The same for a link, or a single step that the basis lacks.
    pub fn step(&mut self, graph: &Graph, from: Spot, to: Spot) -> Option<()> {
        let mut best = (Cost::MAX, Arrival::Start);
        graph.each_step(from, |next, arrival, cost| best = if next == to { best.min((cost, arrival)) } else { best });
        self.legs.push(match best.1 {
            Arrival::Start => return None,
            Arrival::Step(way) => Leg::along(from, (way, 1)),
            Arrival::Link => Leg::link(from),
        });
        self.cost += best.0;
        Some(())
    }

    pub fn route(&self, graph: &Graph) -> Option<Route> {
        Some(Route::of_legs(&graph.world.frame, &self.legs, *self.turns.spots.last()?, self.cost))
    }

    /// Lists the nodes up from `node`, across the core and down, and returns the last.
    fn cross(&mut self, hierarchy: &Hierarchy, sight: &Sight, target: &Target, mut node: u32) -> Option<u32> {
        loop {
            self.nodes.push(node);
            let (note, (edges, hub_labels)) = (target.nodes[node as usize], hierarchy.above(node));
            if note.onward == note.down {
                break;
            }
            if hub_labels.is_empty() {
                node = edges.iter().find(|edge| edge.length + target.nodes[edge.to as usize].onward == note.onward)?.to;
                continue;
            }
            let from_hub = |post: &HubLabel| target.hubs[usize::from(post.hub)];
            let post = hub_labels.iter().find(|post| post.length + from_hub(post) == note.onward)?;
            let (hub, left) = (hierarchy.spots[hierarchy.rank(post.hub.into()) as usize], from_hub(post));
            let leads = |&exit: &u32| {
                let down = target.nodes[exit as usize].down;
                let may = down + sight.length(hub, hierarchy.spots[exit as usize]) <= left;
                let hub_labels = if may { hierarchy.above(exit).1 } else { &[] };
                let own = hub_labels.iter().find(|own| own.hub >= post.hub)?;
                (own.hub == post.hub && down + own.length == left).then_some((exit, own))
            };
            let (exit, back) = target.exits.iter().find_map(leads)?;
            self.nodes.pop();
            self.walk_to_hub(hierarchy, post);
            self.nodes.pop();
            let middle = self.nodes.len();
            self.walk_to_hub(hierarchy, back);
            self.nodes[middle..].reverse();
            node = exit;
            break;
        }
        while target.nodes[node as usize].below != NONE {
            node = target.nodes[node as usize].below;
            self.nodes.push(node);
        }
        Some(node)
    }

    fn walk_to_hub(&mut self, hierarchy: &Hierarchy, post: &HubLabel) {
        let tree = hierarchy.trees.of(post.hub.into());
        let places = std::iter::successors(Some(post.tree_node), |&tree_node| {
            (tree_node > 0).then(|| tree[usize::from(tree_node)].parent)
        });
        self.nodes.extend(places.map(|tree_node| hierarchy.rank(tree[usize::from(tree_node)].node.into())));
    }

    /// Lists the cells of the nodes, with those that shortcuts between them pass.
    fn unpack(&mut self, hierarchy: &Hierarchy) -> Option<()> {
        self.pending.clear();
        self.pending.extend(self.nodes.iter().rev());
        let Some(mut at) = self.pending.pop() else { return Some(()) };
        self.turns.spots.push(hierarchy.spots[at as usize]);
        while let Some(&next) = self.pending.last() {
            match hierarchy.upward.edge(at, next).map_or(NONE, |edge| edge.via) {
                NONE if self.turns.spots.len() > hierarchy.spots.len() => return None,
                NONE => {
                    self.turns.spots.push(hierarchy.spots[next as usize]);
                    at = next;
                    self.pending.pop();
                }
                via => self.pending.push(via),
            }
        }
        Some(())
    }
}

/// What these legs cost the mover now, if it can take them. Between jump points all is open and of the usual price.
fn cost_of(graph: &Graph, mut at: Spot, legs: [(Way, i32); 2]) -> Option<Cost> {
    let (profile, jumps, mut cost) = (graph.profile, graph.index.jumps(), 0);
    for (way, mut left) in legs {
        while left > 0 {
            let first = graph.exits(at).has(way).then(|| at.along(way, 1))?;
            let more = if left == 1 { 0 } else { jumps.run(first, way).length.min(left - 1) };
            let price = if graph.is_rough(at) { graph.price(first) } else { profile.usual };
            cost += profile.step(price, way) + more as Cost * profile.step(profile.usual, way);
            (at, left) = (first.along(way, more), left - 1 - more);
        }
    }
    Some(cost)
}
