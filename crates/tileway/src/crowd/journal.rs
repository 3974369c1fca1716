//! Where a map was edited lately. Fields live outside the map, so they catch up by reading this.

use std::collections::VecDeque;

use crate::grid::{Area, Frame};
use crate::index::Change;

/// Following one edit costs a field about as much as flooding this many cells, so older edits are not worth keeping.
const CELLS_AN_EDIT: usize = 64;
const FEWEST_KEPT: usize = 64;

/// Edits of terrain, fences and links. Units come and go without a trace.
#[derive(Default)]
pub(crate) struct Journal {
    latest: VecDeque<Area>,
    count: u64,
}

impl Journal {
    pub fn note(&mut self, change: Change, frame: &Frame) {
        let Change::Ground(area) = change else { return };
        if self.latest.len() == FEWEST_KEPT + frame.len() / CELLS_AN_EDIT {
            self.latest.pop_front();
        }
        self.latest.push_back(area);
        self.count += 1;
    }

    /// How many edits there have ever been.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The edits after the first `count`, unless some are forgotten.
    pub fn since(&self, count: u64) -> Option<impl ExactSizeIterator<Item = Area>> {
        let first = (self.latest.len() as u64).checked_sub(self.count - count)?;
        Some(self.latest.range(first as usize..).copied())
    }
}
