//! The steps that the tables know nothing of: opened doors, new roads and every link. Their ends are *portals*.
//!
//! A route either keeps to steps that the tables count, or goes to a portal and takes a new step there. So a bound
//! stays true if the portals are goals as well, each with a head start of the least that remains beyond it.

use std::sync::Arc;

use super::Prepared;
use super::bound::{Aim, Beacon, NEVER};
use super::hierarchy::Outlook;
use crate::cost::{self, Ticks};
use crate::grid::{Area, Spot};
use crate::search::Mover;
use crate::sort::Sort;
use crate::sorted::Sorted;

/// Every query looks at each portal, and an edit at each pair. With more, searching without the tables is as quick.
const MOST_PORTALS: usize = 160;

/// Its two ends and its cost.
type Step = (Spot, Spot, Ticks);

pub(super) struct Portals {
    pub prepared: Arc<Prepared>,
    /// Sorted.
    spots: Vec<Spot>,
    /// By the places of their ends in `spots`.
    steps: Vec<(usize, usize, Ticks)>,
    /// For each portal in turn, the tables' bound from every portal to it.
    between: Vec<Ticks>,
    /// With a hierarchy: what it knows of each portal.
    outlooks: Vec<Outlook>,
}

/// The steps that are open or cheaper now; none if there are too many. Units have no bearing on them.
pub(super) fn new_steps(prepared: &Prepared, eased: &Sorted<Spot>, mover: &Mover) -> Option<Vec<Step>> {
    let (snapshot, frame, links) = (&prepared.snapshot, &mover.grid.frame, &mover.grid.links);
    if eased.len() + links.len() > MOST_PORTALS {
        return None;
    }
    let (side, mut near, mut steps) = (mover.profile.footing.side, Vec::new(), Vec::new());
    for (cell, ()) in eased.iter() {
        let covering = Area { left: cell.x() + 1 - side, top: cell.y() + 1 - side, ..Area::square(*cell, 1) };
        near.extend(
            frame.around(covering, 1).spots().filter(|&from| mover.floor.is_open(from) && !mover.is_trap(from)),
        );
    }
    near.put_in_order();
    near.dedup();
    // Only a large mover has so many, and its steps are slow to price.
    if near.len() > 16 * MOST_PORTALS {
        return None;
    }
    for from in near {
        for (way, to) in mover.floor.steps(from).map(|way| (way, frame.step(from, way))) {
            let known = snapshot.floor().exits(from).has(way) && snapshot.holds(to);
            if !known || mover.price(to) < snapshot.price(to) {
                steps.push((from, to, mover.profile.step(mover.price(to), way)));
            }
        }
    }
    steps.extend(links.iter().map(|&((from, to), price)| (from, to, cost::ticks(price))));
    Some(steps)
}

impl Portals {
    pub fn new(prepared: &Arc<Prepared>, steps: Vec<Step>) -> Option<Self> {
        let mut spots: Vec<_> = steps.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        spots.put_in_order();
        spots.dedup();
        if spots.len() > MOST_PORTALS {
            return None;
        }
        let place = |spot: Spot| spots.partition_point(|&other| other < spot);
        let steps = steps.iter().map(|&(from, to, cost)| (place(from), place(to), cost)).collect();
        let outlooks = |hierarchy| Outlook::from_each(hierarchy, &prepared.snapshot, &spots);
        let outlooks = prepared.hierarchy.as_ref().map_or(Vec::new(), outlooks);
        let mut portals = Self { prepared: Arc::clone(prepared), spots, steps, between: Vec::new(), outlooks };
        let (mut aim, mut between) = (Aim::default(), Vec::new());
        for &spot in &portals.spots {
            aim.at(prepared, &[Beacon { spot, beyond: 0 }], prepared.hierarchy.as_ref());
            between.extend(portals.bounds(&aim, &[spot]));
        }
        portals.between = between;
        Some(portals)
    }

    pub fn are_for(&self, steps: &[Step]) -> bool {
        self.steps.iter().map(|&(from, to, cost)| (self.spots[from], self.spots[to], cost)).eq(steps.iter().copied())
    }

    #[cold]
    pub fn place(&self, spot: Spot) -> Option<usize> {
        self.spots.binary_search(&spot).ok()
    }

    /// Given an aim at `ends`, fills `remaining` with a bound for each portal, and adds a beacon wherever a new step
    /// beats the old ones. This is Dijkstra's search among the portals, backwards from the ends.
    pub fn light(&self, aim: &Aim, ends: &[Spot], remaining: &mut Vec<Ticks>, beacons: &mut Vec<Beacon>) {
        remaining.clear();
        remaining.extend(self.bounds(aim, ends));
        loop {
            let offers = self.steps.iter().map(|&(from, to, cost)| (cost + remaining[to], from));
            let Some((beyond, portal)) = offers.filter(|&(cost, from)| cost < remaining[from]).min() else { return };
            beacons.push(Beacon { spot: self.spots[portal], beyond });
            for (remaining, between) in remaining.iter_mut().zip(&self.between[portal * self.spots.len()..]) {
                *remaining = (*remaining).min(between + beyond);
            }
        }
    }

    /// From each portal to the `ends` that `aim` is at, by old steps alone.
    fn bounds(&self, aim: &Aim, ends: &[Spot]) -> impl Iterator<Item = Ticks> {
        let Prepared { snapshot, hierarchy, landmarks } = &*self.prepared;
        self.spots.iter().enumerate().map(move |(place, &spot)| match hierarchy {
            _ if ends.contains(&spot) => 0,
            _ if !snapshot.holds(spot) => NEVER,
            Some(hierarchy) if aim.is_exact => aim.target.seen_from(hierarchy, snapshot, &self.outlooks[place]),
            _ => landmarks.bound(&aim.span, spot).unwrap_or(NEVER),
        })
    }
}
