//! The best known cost of each cell, forgotten between searches without touching the array.

use crate::Result;
use crate::base::cost::{self, Cost, MAX_COST, Price};
use crate::base::{MAX_SIDE, Sorted, memory};
use crate::index::Graph;

/// Without its array, a search gives up after labelling this many cells, and is checked after each so much work.
const MOST_SPARSE: usize = 1 << 18;
const SPARSE_SLICE: u64 = 256;
const MOST_FRUGAL: usize = 4096;

/// A cost is stored as its distance below a ceiling, and each search lifts the ceiling clear of the last one. What an
/// earlier search wrote then reads as dearer than any route, so a single comparison tells "new or cheaper".
#[derive(Default)]
pub(crate) struct Labels {
    depths: Vec<Cost>,
    /// Where there is no memory for `depths`, that is empty and this stands in: slower, but with the same answers.
    sparse: Sorted<usize, Cost>,
    /// Whether it starts that way on purpose: many searches may be paused at once, and most of them early.
    pub is_frugal: bool,
    cells: usize,
    /// The last search's ceiling, and this one's.
    earlier: Cost,
    ceiling: Cost,
}

impl Labels {
    /// Starts a search.
    pub fn reset(&mut self, graph: &Graph) {
        let cells = graph.world.frame.len();
        let dearest = if graph.world.links.is_empty() { graph.profile.dearest } else { MAX_COST as Price * 100 };
        // A route enters no cell twice, and a jump overshoots it by less than the map's perimeter.
        let bound = (cells + 4 * MAX_SIDE as usize) as Cost * 2 * cost::straight(dearest) + graph.profile.most_penalty;
        self.reset_up_to(graph, bound);
    }

    /// The same for one whose labels are all below `bound`.
    pub fn reset_up_to(&mut self, graph: &Graph, bound: Cost) {
        let cells = graph.world.frame.len();
        match self.ceiling.checked_add(bound) {
            Some(ceiling) if self.depths.len() == cells => (self.earlier, self.ceiling) = (self.ceiling, ceiling),
            _ => {
                *self = Self { cells, ceiling: bound, is_frugal: self.is_frugal, ..Self::default() };
                if !self.is_frugal {
                    self.take_array();
                }
            }
        }
    }

    /// Gives frugal labels their array, once they are many enough to be worth it.
    #[inline]
    pub fn grow(&mut self) {
        if self.is_frugal && self.sparse.len() > MOST_FRUGAL.min(self.cells / 64) {
            self.is_frugal = false;
            self.take_array();
        }
    }

    /// Zeroed memory costs nothing until it is touched, so a short search of a huge map stays cheap.
    fn take_array(&mut self) {
        if let Ok(depths) = memory::zeroed(self.cells) {
            self.depths = depths;
            std::mem::take(&mut self.sparse).iter().for_each(|&(index, depth)| self.depths[index] = depth);
        }
    }

    /// How many cells the search may take from its queue before it must ask again.
    pub fn work_allowed(&self) -> Result<u64> {
        if self.sparse.len() > MOST_SPARSE {
            return Err(memory::shortage(self.cells, size_of::<Cost>()));
        }
        Ok(if self.depths.is_empty() { SPARSE_SLICE } else { u64::MAX })
    }

    /// That of the array, which may be 0.
    pub fn len(&self) -> usize {
        self.depths.len()
    }

    pub fn get(&self, index: usize) -> Option<Cost> {
        (self.depth(index) > self.earlier).then(|| self.cost(index))
    }

    /// More than any route's, if the cell has not been reached.
    #[inline]
    pub fn cost(&self, index: usize) -> Cost {
        self.ceiling - self.depth(index)
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: Cost) {
        match self.depths.get_mut(index) {
            Some(depth) => *depth = self.ceiling - cost,
            None => self.set_sparse(index, cost),
        }
    }

    #[inline]
    pub fn would_lower(&self, index: usize, cost: Cost) -> bool {
        self.ceiling - cost > self.depth(index)
    }

    /// Records `cost` if it is the best so far, and says whether it is.
    #[inline]
    pub fn lower(&mut self, index: usize, cost: Cost) -> bool {
        let better = self.would_lower(index, cost);
        if better {
            self.set(index, cost);
        }
        better
    }

    /// The test for the array is the bounds check that it needs anyway.
    #[inline(always)]
    fn depth(&self, index: usize) -> Cost {
        match self.depths.get(index) {
            Some(&depth) => depth,
            None => self.sparse_depth(index),
        }
    }

    #[cold]
    #[inline(never)]
    fn sparse_depth(&self, index: usize) -> Cost {
        self.sparse.get(&index).copied().unwrap_or(0)
    }

    #[cold]
    #[inline(never)]
    fn set_sparse(&mut self, index: usize, cost: Cost) {
        self.sparse.insert(index, self.ceiling - cost);
    }
}
