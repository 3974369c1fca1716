//! The steps that the tables know nothing of: opened doors, new roads and every link. Their ends are *portals*.
//!
//! A route either keeps to steps that the tables count, or goes to a portal and takes a new step there. So a bound
//! stays true if the portals are goals as well, each with a head start of the least that remains beyond it.

use std::sync::Arc;

use super::Prepared;
use super::bound::{Aim, Endpoint};
use super::sites::Sites;
use crate::base::cost::{self, Cost};
use crate::base::{Sort, Sorted};
use crate::geometry::{Area, Spot};
use crate::index::Graph;
use crate::index::links::Step;

/// Every query looks at each portal, and an edit at each pair. With more, searching without the tables is as quick.
const MOST_PORTALS: usize = 160;

/// With more links, weighing every portal takes longer than it saves. The search then weighs only those near its goal.
const MOST_LINKS: usize = 16;

pub(super) struct Portals {
    pub prepared: Arc<Prepared>,
    /// The new steps other than links.
    pub openings: Vec<Step>,
    /// If the links are too many to be among them, there are no portals at all.
    pub covers_links: bool,
    /// Sorted.
    sites: Sites,
    /// By the places of their ends in `sites`.
    steps: Vec<(usize, usize, Cost)>,
    /// For each portal in turn, the tables' bound from every portal to it.
    between: Vec<Cost>,
}

/// The steps that are open or cheaper now; none if there are too many. Units have no bearing on them.
pub(super) fn openings(prepared: &Prepared, eased: &Sorted<Spot>, graph: &Graph) -> Option<Vec<Step>> {
    let (basis, frame) = (&prepared.basis, &graph.world.frame);
    if eased.len() > MOST_PORTALS {
        return None;
    }
    let (mut near, mut steps) = (Vec::new(), Vec::new());
    for (cell, ()) in eased.iter() {
        let covering = graph.body().touching(Area::square(*cell, 1));
        near.extend(
            frame.around(covering, 1).spots().filter(|&from| graph.table.is_open(from) && !graph.is_trap(from)),
        );
    }
    near.put_in_order();
    near.dedup();
    // Only a large mover has so many, and its steps are slow to price.
    if near.len() > 16 * MOST_PORTALS {
        return None;
    }
    for from in near {
        for (way, to) in graph.table.steps(from).map(|way| (way, frame.step(from, way))) {
            let known = basis.table().exits(from).has(way) && basis.holds(to);
            if !known || graph.price(to) < basis.price(to) {
                steps.push((from, to, graph.profile.step(graph.price(to), way)));
            }
        }
    }
    Some(steps)
}

/// Those and the links, unless the links are too many.
fn new_steps(openings: &[Step], graph: &Graph) -> Option<Vec<Step>> {
    let links = graph.world.links.iter().map(|&((from, to), price)| (from, to, cost::straight(price)));
    (graph.world.links.len() <= MOST_LINKS).then(|| openings.iter().copied().chain(links).collect())
}

impl Portals {
    pub fn new(prepared: &Arc<Prepared>, openings: Vec<Step>, graph: &Graph) -> Option<Self> {
        let steps = new_steps(&openings, graph);
        let (covers_links, steps) = (steps.is_some(), steps.unwrap_or_default());
        let mut spots: Vec<_> = steps.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        spots.put_in_order();
        spots.dedup();
        if spots.len() > MOST_PORTALS {
            return None;
        }
        let place = |spot: Spot| spots.partition_point(|&other| other < spot);
        let steps = steps.iter().map(|&(from, to, cost)| (place(from), place(to), cost)).collect();
        let (sites, mut aim, mut between) = (Sites::new(prepared, spots), Aim::default(), Vec::new());
        for &spot in &sites.spots {
            aim.at_cells(prepared, &[spot], prepared.hierarchy.as_ref());
            between.extend((0..sites.spots.len()).map(|place| sites.bound(prepared, &aim, &[spot], place)));
        }
        Some(Self { prepared: Arc::clone(prepared), openings, covers_links, sites, steps, between })
    }

    pub fn are_for(&self, openings: &[Step], graph: &Graph) -> bool {
        let own = self.steps.iter().map(|&(from, to, cost)| (self.sites.spots[from], self.sites.spots[to], cost));
        self.covers_links && self.openings == openings && new_steps(openings, graph).is_some_and(|steps| own.eq(steps))
    }

    pub fn place(&self, spot: Spot) -> Option<usize> {
        self.sites.spots.binary_search(&spot).ok()
    }

    /// A bound from each portal to the ends by old steps alone: by the `aim` at them, unless one is given `instead`.
    pub fn bounds(&self, aim: &Aim, ends: &[Spot], instead: &dyn Fn(Spot) -> Option<Cost>, remaining: &mut Vec<Cost>) {
        let bound = |(place, &spot)| instead(spot).unwrap_or_else(|| self.bound(aim, ends, place));
        remaining.extend(self.sites.spots.iter().enumerate().map(bound));
    }

    /// Lowers those bounds, and adds an endpoint wherever a new step beats the old ones. This is Dijkstra's search among
    /// the portals, backwards from the ends.
    pub fn light(&self, remaining: &mut [Cost], endpoints: &mut Vec<Endpoint>) {
        loop {
            let offers = self.steps.iter().map(|&(from, to, cost)| (cost + remaining[to], from));
            let Some((beyond, portal)) = offers.filter(|&(cost, from)| cost < remaining[from]).min() else { return };
            let spot = self.sites.spots[portal];
            endpoints.extend(self.prepared.basis.holds(spot).then_some(Endpoint { spot, beyond }));
            for (remaining, between) in remaining.iter_mut().zip(&self.between[portal * self.sites.spots.len()..]) {
                *remaining = (*remaining).min(between + beyond);
            }
        }
    }

    /// From one portal to the `ends` that `aim` is at, by old steps alone.
    pub fn bound(&self, aim: &Aim, ends: &[Spot], place: usize) -> Cost {
        self.sites.bound(&self.prepared, aim, ends, place)
    }
}
