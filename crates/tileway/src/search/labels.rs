//! The best known cost of each cell, forgotten between searches without touching the array.

use super::mover::{Arrival, Mover};
use crate::Map;
use crate::cost::{self, MAX_COST, Price, Ticks};
use crate::grid::{Spot, Way, Ways};

/// A cost is stored as its distance below a ceiling, and each search lifts the ceiling clear of the last one. What an
/// earlier search wrote then reads as dearer than any route, so a single comparison tells "new or cheaper".
#[derive(Default)]
pub(crate) struct Labels {
    depths: Vec<Ticks>,
    /// The last search's ceiling, and this one's.
    floor: Ticks,
    ceiling: Ticks,
}

impl Labels {
    /// Starts a search.
    pub fn reset(&mut self, mover: &Mover) {
        let cells = mover.grid.frame.len();
        let dearest = if mover.grid.links.is_empty() { mover.profile.dearest } else { MAX_COST as Price * 100 };
        // A route enters no cell twice, and a jump overshoots it by less than the map's perimeter.
        let bound = (cells + 4 * Map::MAX_SIDE as usize) as Ticks * 2 * cost::ticks(dearest);
        match self.ceiling.checked_add(bound) {
            Some(ceiling) if self.depths.len() == cells => (self.floor, self.ceiling) = (self.ceiling, ceiling),
            // Zeroed memory costs nothing until it is touched, so a short search of a huge map stays cheap.
            _ => *self = Self { depths: vec![0; cells], floor: 0, ceiling: bound },
        }
    }

    pub fn get(&self, index: usize) -> Option<Ticks> {
        (self.depths[index] > self.floor).then(|| self.cost(index))
    }

    /// More than any route's, if the cell has not been reached.
    #[inline]
    pub fn cost(&self, index: usize) -> Ticks {
        self.ceiling - self.depths[index]
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: Ticks) {
        self.depths[index] = self.ceiling - cost;
    }

    /// Records `cost` if it is the best so far, and says whether it is.
    #[inline]
    pub fn lower(&mut self, index: usize, cost: Ticks) -> bool {
        let (known, depth) = (&mut self.depths[index], self.ceiling - cost);
        let better = depth > *known;
        if better {
            *known = depth;
        }
        better
    }
}

impl Mover<'_> {
    /// Labels each cell that a step from `spot` reaches more cheaply than before, and calls `visit` with it, the manner
    /// of the step and the new label. This is the inner loop of every cell-by-cell search.
    #[inline(always)]
    pub fn each_improving_step(
        &self,
        spot: Spot,
        spent: Ticks,
        labels: &mut Labels,
        mut visit: impl FnMut(Spot, Arrival, Ticks),
    ) {
        let (frame, profile) = (&self.floor.frame, self.profile);
        let mut improve = |labels: &mut Labels, next: Spot, arrival: Arrival, cost: Ticks| {
            labels.set(frame.index(next), cost);
            visit(next, arrival, cost);
        };
        if profile.footing.side > 1 || spot == self.start || self.is_rough(spot) {
            return self.each_step(spot, |next, arrival, cost| {
                if spent + cost < labels.cost(frame.index(next)) {
                    improve(labels, next, arrival, spent + cost);
                }
            });
        }
        let offer = |way: Way| {
            let next = frame.step(spot, way);
            (next, spent + profile.step(profile.prices[self.grid.cells[frame.index(next)].index()], way))
        };
        // Few neighbours improve. Finding them without branches spares the processor its wrong guesses.
        let improved = Ways::from_fn(
            #[inline(always)]
            |way| {
                (profile.footing.ways != Ways::STRAIGHT || !way.is_diagonal()) && {
                    let (next, cost) = offer(way);
                    cost < labels.cost(frame.index(next))
                }
            },
        );
        for way in improved & self.floor.exits(spot) {
            let (next, cost) = offer(way);
            improve(labels, next, Arrival::Step(way), cost);
        }
    }
}
