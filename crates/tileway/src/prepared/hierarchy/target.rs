//! The distance from any cell to the nearest of some endpoints.
//!
//! A cheapest route leaves each of its ends for a corner in sight, unless that end sees the other, or the other's
//! corner. Between the two corners it climbs the hierarchy and comes down.

use super::sight::Sight;
use super::{Edge, FAR, Hierarchy, HubLabel, Length, NONE};
use crate::base::cost::Cost;
use crate::geometry::Spot;
use crate::prepared::Basis;
use crate::prepared::bound::Endpoint;

const UNKNOWN: Length = u32::MAX;

#[derive(Default)]
pub(in crate::prepared) struct Target {
    /// Their cells, and what lies beyond each.
    pub(super) endpoints: Vec<(Spot, Length)>,
    pub(super) nodes: Vec<Note>,
    /// The nodes that have a way down, from the least important.
    above: Vec<u32>,
    /// Those whose hub labels were read.
    pub(super) exits: Vec<u32>,
    /// From each hub, by rank.
    pub(super) hubs: Vec<Length>,
    /// The nodes whose `onward` is known.
    asked: Vec<u32>,
    /// A bit for each node that the climb from the endpoints has yet to leave.
    waiting: Vec<u32>,
    corners: Vec<(Length, Length, u32)>,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// To an endpoint, by edges that only descend; and the next node on the way, or [`NONE`] if it is the endpoint.
    pub down: Length,
    pub below: u32,
    /// To an endpoint, by any edges.
    pub onward: Length,
}

const BLANK: Note = Note { down: FAR, below: NONE, onward: UNKNOWN };

/// How a route to an endpoint begins.
#[derive(Clone, Copy)]
pub(super) enum Outset {
    /// Straight there.
    Seen(usize),
    /// To a corner that the endpoint sees.
    Round(u32, usize),
    /// To a corner, and from there by edges.
    Climb(u32),
}

impl Target {
    pub fn aim(&mut self, hierarchy: &Hierarchy, basis: &Basis, endpoints: &[Endpoint]) {
        self.clear(hierarchy);
        let (sight, price) = (Sight::of(basis), Cost::from(basis.profile.usual));
        for endpoint in endpoints.iter().filter(|endpoint| basis.holds(endpoint.spot)) {
            let beyond = (endpoint.beyond / price).min(FAR.into()) as Length;
            self.endpoints.push((endpoint.spot, beyond));
            each_entrance(hierarchy, &sight, endpoint.spot, |node, length| self.offer(node, beyond + length, NONE));
        }
        // Edges lead to higher numbers, so no queue is needed.
        for word in 0..self.waiting.len() {
            while let bits @ 1.. = self.waiting[word] {
                self.waiting[word] = bits & (bits - 1);
                self.climb(hierarchy, word as u32 * 32 + bits.trailing_zeros());
            }
        }
    }

    /// The cost from a cell whose own climb was made beforehand.
    pub fn seen_from(&self, basis: &Basis, upward: &Upward) -> Cost {
        let sight = Sight::of(basis);
        let by_nodes = upward.nodes.iter().map(|&(node, length)| length + self.nodes[node as usize].down);
        let mut best = by_nodes.fold(self.by_hubs(&upward.hubs), Length::min);
        best = self.seen(&sight, upward.spot, 0, best).map_or(best, |(length, _)| length);
        for &(endpoint, beyond) in &self.endpoints {
            if beyond + sight.length(upward.spot, endpoint) < best {
                for &(corner, length) in &upward.corners {
                    let round = length + sight.length(corner, endpoint) + beyond;
                    if round < best && sight.sees(endpoint, corner) {
                        best = round;
                    }
                }
            }
        }
        Cost::from(best) * Cost::from(basis.profile.usual)
    }

    /// The cost from any cell, if there is a route.
    pub fn cost_from(&mut self, hierarchy: &Hierarchy, basis: &Basis, from: Spot) -> Option<Cost> {
        let (length, outset) = basis.holds(from).then(|| self.best(hierarchy, &Sight::of(basis), from))?;
        outset.map(|_| Cost::from(length) * Cost::from(basis.profile.usual))
    }

    pub(super) fn best(&mut self, hierarchy: &Hierarchy, sight: &Sight, from: Spot) -> (Length, Option<Outset>) {
        let mut best =
            self.seen(sight, from, 0, FAR).map_or((FAR, None), |(length, to)| (length, Some(Outset::Seen(to))));
        let mut corners = std::mem::take(&mut self.corners);
        each_entrance(hierarchy, sight, from, |node, length| {
            let spot = hierarchy.spots[node as usize];
            let least =
                self.endpoints.iter().map(|&(to, beyond)| sight.length(spot, to) + beyond).fold(FAR, Length::min);
            corners.push((length + least, length, node));
        });
        // The likeliest goes first, so that few others need a look.
        if let Some(likeliest) = (0..corners.len()).min_by_key(|&place| corners[place].0) {
            corners.swap(0, likeliest);
        }
        for (least, length, node) in corners.drain(..) {
            if least < best.0 {
                let climbing = length + self.onward(hierarchy, node);
                if climbing < best.0 {
                    best = (climbing, Some(Outset::Climb(node)));
                }
                if let Some((length, endpoint)) = self.seeing(sight, hierarchy.spots[node as usize], length, best.0) {
                    best = (length, Some(Outset::Round(node, endpoint)));
                }
            }
        }
        self.corners = corners;
        best
    }

    fn onward(&mut self, hierarchy: &Hierarchy, node: u32) -> Length {
        let Note { down, onward, .. } = self.nodes[node as usize];
        if onward != UNKNOWN {
            return onward;
        }
        let (edges, hub_labels) = hierarchy.above(node);
        let mut best = down.min(self.by_hubs(hub_labels));
        for &Edge { to, length, .. } in edges {
            let known = self.nodes[to as usize].onward;
            best = best.min(length + if known == UNKNOWN { self.onward(hierarchy, to) } else { known });
        }
        self.nodes[node as usize].onward = best;
        self.asked.push(node);
        best
    }

    #[inline]
    fn by_hubs(&self, hub_labels: &[HubLabel]) -> Length {
        hub_labels.iter().map(|post| post.length + self.hubs[usize::from(post.hub)]).fold(FAR, Length::min)
    }

    /// The best endpoint that `spot` sees, if with `before` it beats `best`.
    fn seen(&self, sight: &Sight, spot: Spot, before: Length, best: Length) -> Option<(Length, usize)> {
        self.nearest(sight, spot, before, best, |endpoint| sight.sees(spot, endpoint))
    }

    /// The same of those that see `spot`.
    fn seeing(&self, sight: &Sight, spot: Spot, before: Length, best: Length) -> Option<(Length, usize)> {
        self.nearest(sight, spot, before, best, |endpoint| sight.sees(endpoint, spot))
    }

    #[inline]
    fn nearest(
        &self,
        sight: &Sight,
        spot: Spot,
        before: Length,
        best: Length,
        is_clear: impl Fn(Spot) -> bool,
    ) -> Option<(Length, usize)> {
        let lengths = self.endpoints.iter().map(|&(endpoint, beyond)| before + sight.length(spot, endpoint) + beyond);
        lengths.zip(0..).filter(|&(length, place)| length < best && is_clear(self.endpoints[place].0)).min()
    }

    #[inline]
    fn offer(&mut self, node: u32, down: Length, below: u32) {
        if down < self.nodes[node as usize].down {
            self.nodes[node as usize] = Note { down, below, onward: UNKNOWN };
            self.waiting[node as usize / 32] |= 1 << (node % 32);
        }
    }

    #[inline]
    fn climb(&mut self, hierarchy: &Hierarchy, node: u32) {
        let ((edges, hub_labels), down) = (hierarchy.above(node), self.nodes[node as usize].down);
        self.above.push(node);
        edges.iter().for_each(|edge| self.offer(edge.to, down + edge.length, node));
        // If a lesser node has led here as cheaply, its hub labels say all that these would.
        if !hub_labels.is_empty() && down < self.hubs[hierarchy.rank(node) as usize] {
            self.exits.push(node);
            let hubs = &mut self.hubs[..];
            for post in hub_labels {
                let known = &mut hubs[usize::from(post.hub)];
                *known = (*known).min(down + post.length);
            }
        }
    }

    fn clear(&mut self, hierarchy: &Hierarchy) {
        self.endpoints.clear();
        self.exits.clear();
        self.above.drain(..).chain(self.asked.drain(..)).for_each(|node| self.nodes[node as usize] = BLANK);
        self.hubs.clear();
        let count = hierarchy.spots.len();
        self.nodes.resize(count.max(self.nodes.len()), BLANK);
        self.hubs.resize(count - hierarchy.first_in_core as usize, FAR);
        self.waiting.resize(count.div_ceil(32), 0);
    }
}

/// All that a climb from one cell reaches.
pub(in crate::prepared) struct Upward {
    spot: Spot,
    corners: Vec<(Spot, Length)>,
    nodes: Vec<(u32, Length)>,
    hubs: Vec<HubLabel>,
}

impl Upward {
    pub fn from_each(hierarchy: &Hierarchy, basis: &Basis, spots: &[Spot]) -> Vec<Self> {
        let mut target = Target::default();
        let upward = |&spot: &Spot| {
            target.aim(hierarchy, basis, &[Endpoint { spot, beyond: 0 }]);
            let mut corners = Vec::new();
            each_entrance(hierarchy, &Sight::of(basis), spot, |node, length| {
                corners.push((hierarchy.spots[node as usize], length))
            });
            let minor = target.above.iter().filter(|&&node| node < hierarchy.first_in_core);
            let nodes = minor.map(|&node| (node, target.nodes[node as usize].down)).collect();
            let hubs = target.hubs.iter().zip(0..).filter(|&(&length, _)| length < FAR);
            let hubs = hubs.map(|(&length, hub)| HubLabel { hub, tree_node: 0, length });
            Self { spot, corners, nodes, hubs: hubs.collect() }
        };
        spots.iter().map(upward).collect()
    }
}

/// Calls `visit` with each node at which a route from this cell may enter the network, and the way there.
#[inline]
fn each_entrance(hierarchy: &Hierarchy, sight: &Sight, from: Spot, mut visit: impl FnMut(u32, Length)) {
    match hierarchy.numbers.at(from) {
        NONE => sight.each_corner(from, &mut |corner| match hierarchy.numbers.at(corner) {
            NONE => {}
            node => visit(node, sight.length(from, corner)),
        }),
        node => visit(node, 0),
    }
}
