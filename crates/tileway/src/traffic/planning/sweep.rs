//! One run of the search. All of it is inlined, so that its fields are local variables: with no JIT, each load counts.

use super::estimate::Estimate;
use super::frontier::Frontier;
use super::search::{AS_SEED, BY_LINK, Request, Search, Verdict};
use crate::base::cost::{self, Price};
use crate::geometry::{Spot, Way, Ways};
use crate::traffic::kind::{self, Effort};

pub(super) struct Sweep<'a, 'b> {
    request: Request<'b>,
    labels: &'a mut [Effort],
    onward: &'a mut [u8],
    labelled: &'a mut Vec<u32>,
    walls: &'a mut Vec<(Spot, Effort)>,
    /// What a wall weighs: as much as the furthest has come to, so that one is better than two.
    wall_weight: Effort,
    frontier: Frontier<'a>,
    estimate: Estimate,
    exits: &'b [Ways],
    flows: &'b [[u8; 8]],
    stride: usize,
    is_square: bool,
    /// The eighths of a circle from one way to the next.
    turn: u8,
    /// Whether even a clear cell must be judged.
    judges_all: bool,
    /// The index of the member's cell, and its steps, which a trap there does not hinder.
    home: usize,
    first_ways: Ways,
}

impl<'a, 'b> Sweep<'a, 'b> {
    #[inline(always)]
    pub fn new(search: &'a mut Search, seeds: &[Spot], request: Request<'b>) -> Self {
        let (Search { labels, onward, labelled, ring, walls }, Request { graph, kind, cells, .. }) = (search, &request);
        let (estimate, side) = (Estimate::new(graph, kind, request.slack.is_some()), kind.lengths[0]);
        let width = (graph.profile.cheapest * side / 4).max(graph.profile.dearest * side / 64);
        let least = seeds.iter().map(|&seed| estimate.of(seed)).min().unwrap_or(0);
        // With one length, they share a bounds check.
        let (count, stride) = (labels.len(), graph.table.frame.stride());
        Self {
            labels,
            onward: &mut onward[..count],
            exits: &graph.table.exits[..count],
            flows: &cells.flows[..count],
            labelled,
            walls,
            wall_weight: 0,
            frontier: Frontier::new(ring, width, least),
            estimate,
            stride,
            is_square: graph.table.frame.is_square(),
            turn: if graph.table.key.steps.ways == Ways::STRAIGHT { 2 } else { 1 },
            judges_all: request.slack.is_none() || graph.body().is_large(),
            home: graph.start.index(stride),
            first_ways: graph.table.steps(graph.start),
            request,
        }
    }

    /// Returns whether it has come to the member.
    #[inline(always)]
    pub fn run(mut self, seeds: &[Spot]) -> bool {
        let Request { graph, patience, .. } = self.request;
        let (frame, has_links) = (&graph.table.frame, !graph.world.links.is_empty());
        let (offsets, profile) = (frame.offsets(), graph.profile);
        let flat_price = (profile.cheapest == profile.dearest && !profile.avoids()).then_some(profile.usual);
        for &seed in seeds.iter().filter(|&&seed| graph.table.is_open(seed)) {
            self.offer(seed, seed.index(self.stride), 0, AS_SEED);
        }
        while self.labelled.len() <= patience
            && let Some((spot, index, effort)) = self.next()
        {
            let (price, effort) = match flat_price {
                Some(price) => (price, effort),
                None => (graph.price(spot), effort.saturating_add(kind::penalty(graph, spot))),
            };
            self.spread(
                spot,
                index,
                effort,
                price,
                &offsets[if self.is_square { 0 } else { frame.lattice.parity(spot) }],
            );
            if has_links {
                self.follow_links(spot, effort);
            }
        }
        self.frontier.empty();
        self.labels[self.home] != 0 && self.labelled.len() <= patience
    }

    /// The next cell to expand, its index, and its effort with the weight of entering it.
    #[inline(always)]
    fn next(&mut self) -> Option<(Spot, usize, Effort)> {
        let Request { graph, cells, .. } = self.request;
        loop {
            let ((spot, effort), is_wall) = match self.frontier.pop() {
                Some(entry) => (entry, false),
                None if self.frontier.has_end() => return None,
                None => (self.walls.pop()?, true),
            };
            let index = spot.index(self.stride);
            let verdict = match () {
                () if self.labels[index] != !effort => continue,
                () if is_wall => Verdict::Weight(self.wall_weight),
                () if !self.judges_all && cells.is_clear(graph.world, index) => {
                    return Some((spot, index, effort));
                }
                () => (self.request.judge)(spot, effort),
            };
            match verdict {
                Verdict::Weight(weight) => return Some((spot, index, effort.saturating_add(weight))),
                Verdict::Wall if effort == 0 => return Some((spot, index, 0)),
                Verdict::Wall => {
                    self.walls.push((spot, effort));
                    self.wall_weight = self.wall_weight.max(effort).min(1 << 28);
                }
                Verdict::Enough => self.frontier.end_with_this_bucket(),
            }
        }
    }

    /// Offers the neighbours that can step to a cell.
    #[inline(always)]
    fn spread(&mut self, spot: Spot, index: usize, effort: Effort, price: Price, offsets: &[isize; 8]) {
        let Request { graph, kind, against, .. } = self.request;
        let flows = &self.flows[index];
        let straight = effort.saturating_add(price * kind.lengths[0]);
        // Plain JavaScript counts faster than it finds a set's next bit. A way that the layout lacks leads nowhere.
        let mut number = 0;
        while number < 8 {
            let way = Way::new(number);
            number += self.turn;
            let before = index.wrapping_add_signed(offsets[way.index()]);
            // Most neighbours are no dearer than this cell.
            if self.labels[before] < !straight
                && (if before == self.home { self.first_ways } else { self.exits[before] }).has(way.back())
            {
                let more = if way.is_diagonal() { price * (kind.lengths[1] - kind.lengths[0]) } else { 0 };
                let effort = straight.saturating_add(more + Effort::from(flows[way.index()]) * against);
                let from = if self.is_square { spot.along(way, 1) } else { graph.table.frame.step(spot, way) };
                self.offer(from, before, effort, way.back().index() as u8);
            }
        }
    }

    #[inline(always)]
    fn follow_links(&mut self, to: Spot, effort: Effort) {
        let graph = self.request.graph;
        for (from, price) in graph.world.links_to(to) {
            if graph.table.is_open(from) && graph.may_leave(from) && graph.profile.takes_link(from, to) {
                let effort = effort.saturating_add(kind::effort(cost::straight(price)));
                self.offer(from, from.index(self.stride), effort, BY_LINK);
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, spot: Spot, index: usize, effort: Effort, onward: u8) {
        let label = self.labels[index];
        if !effort <= label {
            return;
        }
        if label == 0 {
            self.labelled.push(index as u32);
        }
        (self.labels[index], self.onward[index]) = (!effort, onward);
        self.frontier.push(effort.saturating_add(self.estimate.of(spot)), spot, effort);
        if index == self.home
            && let Some(slack) = self.request.slack
        {
            self.frontier.end_at(effort.saturating_add(slack));
        }
    }
}
