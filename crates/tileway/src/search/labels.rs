//! The best known cost of each cell, forgotten between searches without touching the array.

use crate::cost::Ticks;

/// A cost is stored as its distance below a ceiling, and each search lifts the ceiling clear of the last one. What an
/// earlier search wrote then reads as dearer than any route, so a single comparison tells "new or cheaper".
#[derive(Default)]
pub(crate) struct Labels {
    depths: Vec<Ticks>,
    ceiling: Ticks,
}

impl Labels {
    /// Starts a search of `cells` cells in which no cost reaches `bound`.
    pub fn reset(&mut self, cells: usize, bound: Ticks) {
        match self.ceiling.checked_add(bound) {
            Some(ceiling) if self.depths.len() == cells => self.ceiling = ceiling,
            // Zeroed memory costs nothing until it is touched, so a short search of a huge map stays cheap.
            _ => *self = Self { depths: vec![0; cells], ceiling: bound },
        }
    }

    /// At least the search's bound, if the cell has not been reached.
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
