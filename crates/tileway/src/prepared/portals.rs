//! The steps that the tables know nothing of: opened doors, new roads and every link. Their ends are *portals*.
//!
//! A route either keeps to steps that the tables count, or goes to a portal and takes a new step there. So a bound
//! stays true if the portals are goals as well, each with a head start of the least that remains beyond it.

use std::sync::Arc;

use super::Prepared;
use super::bound::{Aim, Endpoint, NEVER};
use super::hierarchy::Upward;
use crate::base::cost::{self, Cost};
use crate::base::{Sort, Sorted};
use crate::geometry::{Area, Spot};
use crate::index::Graph;

/// Every query looks at each portal, and an edit at each pair. With more, searching without the tables is as quick.
const MOST_PORTALS: usize = 160;

/// With more links, weighing every portal takes longer than it saves. The search then weighs only those near its goal.
const MOST_LINKS: usize = 16;

/// Its two ends and its cost.
pub(super) type Step = (Spot, Spot, Cost);

pub(super) struct Portals {
    pub prepared: Arc<Prepared>,
    /// The new steps other than links, if those are too many. There are then no portals at all.
    pub unmeasured: Option<Vec<Step>>,
    /// Sorted.
    spots: Vec<Spot>,
    /// By the places of their ends in `spots`.
    steps: Vec<(usize, usize, Cost)>,
    /// For each portal in turn, the tables' bound from every portal to it.
    between: Vec<Cost>,
    /// With a hierarchy: what it knows of each portal.
    upwards: Vec<Upward>,
}

/// The steps that are open or cheaper now, and whether the links are among them; none if there are too many. Units have no
/// bearing on them.
pub(super) fn new_steps(prepared: &Prepared, eased: &Sorted<Spot>, graph: &Graph) -> Option<(Vec<Step>, bool)> {
    let (basis, frame, links) = (&prepared.basis, &graph.world.frame, &graph.world.links);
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
    let has_links = links.len() <= MOST_LINKS;
    steps.extend(links.iter().filter(|_| has_links).map(|&((from, to), price)| (from, to, cost::straight(price))));
    Some((steps, has_links))
}

impl Portals {
    pub fn new(prepared: &Arc<Prepared>, (steps, has_links): (Vec<Step>, bool)) -> Option<Self> {
        let (steps, unmeasured) = if has_links { (steps, None) } else { (Vec::new(), Some(steps)) };
        let mut spots: Vec<_> = steps.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        spots.put_in_order();
        spots.dedup();
        if spots.len() > MOST_PORTALS {
            return None;
        }
        let place = |spot: Spot| spots.partition_point(|&other| other < spot);
        let steps = steps.iter().map(|&(from, to, cost)| (place(from), place(to), cost)).collect();
        let upwards = |hierarchy| Upward::from_each(hierarchy, &prepared.basis, &spots);
        let upwards = prepared.hierarchy.as_ref().map_or(Vec::new(), upwards);
        let mut portals =
            Self { prepared: Arc::clone(prepared), unmeasured, spots, steps, between: Vec::new(), upwards };
        let (mut aim, mut between) = (Aim::default(), Vec::new());
        for &spot in &portals.spots {
            aim.at(prepared, &[Endpoint { spot, beyond: 0 }], prepared.hierarchy.as_ref());
            between.extend((0..portals.spots.len()).map(|place| portals.bound(&aim, &[spot], place)));
        }
        portals.between = between;
        Some(portals)
    }

    pub fn are_for(&self, (steps, has_links): &(Vec<Step>, bool)) -> bool {
        let own = self.steps.iter().map(|&(from, to, cost)| (self.spots[from], self.spots[to], cost));
        self.unmeasured.is_none() && *has_links && own.eq(steps.iter().copied())
    }

    pub fn place(&self, spot: Spot) -> Option<usize> {
        self.spots.binary_search(&spot).ok()
    }

    /// A bound from each portal to the ends by old steps alone: by the `aim` at them, unless one is given `instead`.
    pub fn bounds(&self, aim: &Aim, ends: &[Spot], instead: &dyn Fn(Spot) -> Option<Cost>, remaining: &mut Vec<Cost>) {
        let bound = |(place, &spot)| instead(spot).unwrap_or_else(|| self.bound(aim, ends, place));
        remaining.extend(self.spots.iter().enumerate().map(bound));
    }

    /// Lowers those bounds, and adds an endpoint wherever a new step beats the old ones. This is Dijkstra's search among
    /// the portals, backwards from the ends.
    pub fn light(&self, remaining: &mut [Cost], endpoints: &mut Vec<Endpoint>) {
        loop {
            let offers = self.steps.iter().map(|&(from, to, cost)| (cost + remaining[to], from));
            let Some((beyond, portal)) = offers.filter(|&(cost, from)| cost < remaining[from]).min() else { return };
            let spot = self.spots[portal];
            endpoints.extend(self.prepared.basis.holds(spot).then_some(Endpoint { spot, beyond }));
            for (remaining, between) in remaining.iter_mut().zip(&self.between[portal * self.spots.len()..]) {
                *remaining = (*remaining).min(between + beyond);
            }
        }
    }

    /// From one portal to the `ends` that `aim` is at, by old steps alone.
    pub fn bound(&self, aim: &Aim, ends: &[Spot], place: usize) -> Cost {
        let (Prepared { basis, hierarchy, landmarks, .. }, spot) = (&*self.prepared, self.spots[place]);
        match hierarchy {
            _ if ends.contains(&spot) => 0,
            _ if !basis.holds(spot) => NEVER,
            Some(hierarchy) if aim.is_exact => aim.target.seen_from(hierarchy, basis, &self.upwards[place]),
            _ => landmarks.bound(&aim.span, spot).unwrap_or(NEVER),
        }
    }
}
