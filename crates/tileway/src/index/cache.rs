//! The indexes that a map keeps: one for each kind of mover that has asked lately.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Change, Footing, Index};
use crate::Result;
use crate::grid::{Frame, Grid};

/// The indexes of one map cover about this many cells together, which is some 500 MB.
const CELLS_KEPT: usize = 1 << 26;
const FEWEST_KEPT: usize = 2;
const MOST_KEPT: usize = 32;

/// Repairing after one edit costs about as much as building this many cells.
const CELLS_A_REPAIR: usize = 64;

/// The most recently used comes first.
#[derive(Default)]
pub(crate) struct Indexes(Mutex<Vec<Entry>>);

struct Entry {
    index: Arc<Index>,
    /// Repairs wait for the next query, so an index that is out of use does not slow edits.
    edited: Vec<Change>,
}

impl Indexes {
    /// The index for this footing, built or repaired as needed.
    pub fn get(&self, grid: &Grid, footing: &Footing) -> Result<Arc<Index>> {
        let mut entries = self.lock();
        match entries.iter().position(|entry| entry.index.floor.footing.serves(footing, grid)) {
            Some(place) => entries[..=place].rotate_right(1),
            None => {
                entries.truncate((CELLS_KEPT / grid.frame.len()).clamp(FEWEST_KEPT, MOST_KEPT) - 1);
                entries.insert(0, Entry { index: Arc::new(Index::new(grid, footing)?), edited: Vec::new() });
            }
        }
        let Entry { index, edited } = &mut entries[0];
        if !edited.is_empty() {
            // An edit had the map to itself, so no search holds the index and nothing is copied.
            Arc::make_mut(index).repair(grid, edited);
            edited.clear();
        }
        Ok(Arc::clone(index))
    }

    /// Notes an edit, and drops the indexes that are now cheaper to build than to repair.
    pub fn touch(&mut self, change: Change, frame: &Frame) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).retain_mut(|entry| {
            entry.edited.push(change);
            entry.edited.len() <= 16 + frame.len() / CELLS_A_REPAIR
        });
    }

    pub fn bytes(&self) -> usize {
        self.lock().iter().map(|entry| entry.index.bytes()).sum()
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
