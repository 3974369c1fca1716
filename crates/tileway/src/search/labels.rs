//! The best known cost of each cell, forgotten between searches without touching the array.

use super::mover::Mover;
use crate::Map;
use crate::cost::{self, MAX_COST, Price, Ticks};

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

    pub fn len(&self) -> usize {
        self.depths.len()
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

    #[inline]
    pub fn would_lower(&self, index: usize, cost: Ticks) -> bool {
        self.ceiling - cost > self.depths[index]
    }

    /// Records `cost` if it is the best so far, and says whether it is.
    #[inline]
    pub fn lower(&mut self, index: usize, cost: Ticks) -> bool {
        let better = self.would_lower(index, cost);
        if better {
            self.set(index, cost);
        }
        better
    }
}
