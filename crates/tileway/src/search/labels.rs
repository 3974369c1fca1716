//! The best known cost of each cell, forgotten between searches without touching the array.

use super::mover::Mover;
use crate::cost::{self, MAX_COST, Price, Ticks};
use crate::sorted::Sorted;
use crate::{Map, Result, memory};

/// Without its array, a search gives up after labelling this many cells, and is checked after each so much work.
const MOST_SPARSE: usize = 1 << 18;
const SPARSE_SLICE: u64 = 256;

/// A cost is stored as its distance below a ceiling, and each search lifts the ceiling clear of the last one. What an
/// earlier search wrote then reads as dearer than any route, so a single comparison tells "new or cheaper".
#[derive(Default)]
pub(crate) struct Labels {
    depths: Vec<Ticks>,
    /// Where there is no memory for `depths`, that is empty and this stands in: slower, but with the same answers.
    sparse: Sorted<usize, Ticks>,
    cells: usize,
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
            _ => {
                *self = Self { cells, ceiling: bound, ..Self::default() };
                // Zeroed memory costs nothing until it is touched, so a short search of a huge map stays cheap.
                self.depths = memory::zeroed(cells).unwrap_or_default();
            }
        }
    }

    /// How many cells the search may take from its queue before it must ask again.
    pub fn work_allowed(&self) -> Result<u64> {
        if self.sparse.len() > MOST_SPARSE {
            return Err(memory::shortage(self.cells, size_of::<Ticks>()));
        }
        Ok(if self.depths.is_empty() { SPARSE_SLICE } else { u64::MAX })
    }

    /// That of the array, which may be 0.
    pub fn len(&self) -> usize {
        self.depths.len()
    }

    pub fn get(&self, index: usize) -> Option<Ticks> {
        (self.depth(index) > self.floor).then(|| self.cost(index))
    }

    /// More than any route's, if the cell has not been reached.
    #[inline]
    pub fn cost(&self, index: usize) -> Ticks {
        self.ceiling - self.depth(index)
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: Ticks) {
        match self.depths.get_mut(index) {
            Some(depth) => *depth = self.ceiling - cost,
            None => self.set_sparse(index, cost),
        }
    }

    #[inline]
    pub fn would_lower(&self, index: usize, cost: Ticks) -> bool {
        self.ceiling - cost > self.depth(index)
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

    /// The test for the array is the bounds check that it needs anyway.
    #[inline(always)]
    fn depth(&self, index: usize) -> Ticks {
        match self.depths.get(index) {
            Some(&depth) => depth,
            None => self.sparse_depth(index),
        }
    }

    #[cold]
    #[inline(never)]
    fn sparse_depth(&self, index: usize) -> Ticks {
        self.sparse.get(&index).copied().unwrap_or(0)
    }

    #[cold]
    #[inline(never)]
    fn set_sparse(&mut self, index: usize, cost: Ticks) {
        self.sparse.insert(index, self.ceiling - cost);
    }
}
