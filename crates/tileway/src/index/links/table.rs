//! The least that it takes to get from one link to another.

use std::sync::OnceLock;

use super::Step;
use super::lengths::{self, FAR, LANES, Length};
use super::points::{Points, point};
use crate::base::cost::{Cost, STRAIGHT};
use crate::base::lanes;
use crate::index::Graph;

/// It reads no ground, so it outlasts every edit that leaves the links alone.
pub(crate) struct LinkTable {
    /// Sorted, and so by the rows of their entrances.
    pub steps: Vec<Step>,
    /// The cost of a length of 1.
    unit: Cost,
    floors: (i32, i32),
    pub(super) entrances: Points,
    pub(super) exits: Points,
    /// Those of the links themselves.
    pub(super) lengths: Vec<Length>,
    /// For each link, the walk to its entrance from every exit.
    walks: Vec<Length>,
    /// For each link, the way to its entrance from every other. Each list is found when it is first needed.
    chains: Vec<OnceLock<Vec<Length>>>,
}

impl LinkTable {
    /// Its walks are as short as on open ground.
    pub fn new(graph: &Graph, steps: &[Step]) -> Self {
        let (frame, (unit, extra, floors)) = (&graph.world.frame, Self::scale(graph));
        let entrances = Points::new(frame, steps.len(), &|link| steps[link].0, extra);
        let exits = Points::new(frame, steps.len(), &|link| steps[link].1, extra);
        let mut lengths = vec![FAR; steps.len().next_multiple_of(LANES)];
        let mut walks = vec![FAR; lengths.len() * steps.len()];
        for (link, &(entrance, _, cost)) in steps.iter().enumerate() {
            lengths[link] = (cost / unit).min(FAR.into()) as Length;
            exits.lower(&mut walks[link * lengths.len()..], point(frame, entrance), 0);
        }
        let chains = steps.iter().map(|_| OnceLock::new()).collect();
        Self { steps: steps.to_vec(), unit, floors, entrances, exits, lengths, walks, chains }
    }

    pub fn is_for(&self, graph: &Graph, steps: &[Step]) -> bool {
        (self.unit, self.exits.extra, self.floors) == Self::scale(graph) && self.steps == steps
    }

    /// Its bound on the walk from one link's exit to another's entrance.
    pub fn walk(&self, from: usize, to: usize) -> Cost {
        self.cost(self.walks_to(to)[from])
    }

    /// Takes on a closer one, before any query has used the table.
    pub fn raise_walk(&mut self, from: usize, to: usize, cost: Cost) {
        let (length, place) = (self.length(cost), to * self.lengths.len() + from);
        self.walks[place] = self.walks[place].max(length);
    }

    /// Once it is full.
    pub fn bytes(&self) -> usize {
        2 * size_of_val(&*self.walks)
    }

    pub(super) fn length(&self, cost: Cost) -> Length {
        (cost / self.unit).min(FAR.into()) as Length
    }

    pub(super) fn cost(&self, length: Length) -> Cost {
        Cost::from(length) * self.unit
    }

    /// From each entrance to this link's.
    #[inline(always)]
    pub(super) fn chains_to(&self, link: usize) -> &[Length] {
        self.chains[link].get_or_init(|| self.search_back_from(link))
    }

    /// The link after this one in the least chain to `last`.
    pub(super) fn next_link(&self, link: usize, last: usize) -> Option<usize> {
        let chains = self.chains_to(last);
        let left = chains[link].checked_sub(self.lengths[link])?;
        let leads_on = |&next: &usize| chains[next] < chains[link] && self.walks_to(next)[link] + chains[next] == left;
        (0..self.steps.len()).find(leads_on)
    }

    #[inline(always)]
    fn walks_to(&self, link: usize) -> &[Length] {
        &self.walks[link * self.lengths.len()..][..self.lengths.len()]
    }

    /// Dijkstra's search, but that a near tie may settle a link twice.
    fn search_back_from(&self, link: usize) -> Vec<Length> {
        let mut known = vec![FAR; self.lengths.len()];
        let mut settled = known.clone();
        known[link] = 0;
        lanes::widely(
            #[inline(always)]
            || {
                while let Some(nearest) = lengths::least_below(&known, &settled) {
                    let after = known[nearest.link()];
                    settled[nearest.link()] = after;
                    for ((known, own), walk) in known.iter_mut().zip(&self.lengths).zip(self.walks_to(nearest.link())) {
                        *known = (*known).min(own + walk + after);
                    }
                }
            },
        );
        known
    }

    fn scale(graph: &Graph) -> (Cost, Length, (i32, i32)) {
        let (frame, profile) = (&graph.world.frame, graph.profile);
        (profile.cheapest.into(), (profile.diagonal - STRAIGHT) as Length, (frame.floors, frame.floor_height))
    }
}
