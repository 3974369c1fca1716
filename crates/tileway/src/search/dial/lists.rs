//! The lists of cells that wait in the buckets.

use super::{MOST_BUCKETS, MOST_CELLS};
use crate::base::Trusted;

/// A cell, and above its bits the place of another entry. JavaScript reads both at once, and can tell that they are small.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Entry(u32);

// A flood with diagonals takes the most places.
const _: () = assert!((MOST_BUCKETS as u64 + 9 * MOST_CELLS as u64) * (MOST_CELLS as u64) < 1 << 32);

impl Entry {
    /// The top of an empty stack. The first cell is on the border, and never waits.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn link_to(place: u32) -> Self {
        Self(place * MOST_CELLS as u32)
    }

    #[inline(always)]
    pub const fn cell(self) -> usize {
        self.0 as usize % MOST_CELLS
    }

    #[inline(always)]
    pub const fn place(self) -> usize {
        self.0 as usize / MOST_CELLS
    }

    /// Of a link with no cell.
    #[inline(always)]
    pub const fn following(self) -> Self {
        Self(self.0 + MOST_CELLS as u32)
    }

    #[inline(always)]
    pub const fn link(self) -> Self {
        Self(self.0 - self.cell() as u32)
    }
}

/// Room for lists. A search uses them either as stacks, each known by its top, or as queues, each known by a link to its end.
pub(super) struct Lists<'a> {
    entries: Trusted<&'a mut [Entry]>,
    /// A link to the first place that is unused.
    pub free: Entry,
}

impl<'a> Lists<'a> {
    /// # Safety
    /// There must be room for each cell that is added.
    #[inline(always)]
    pub unsafe fn new(entries: &'a mut [Entry], free: Entry) -> Self {
        // SAFETY: the caller's promise, and every link is to a place that has been used.
        Self { entries: unsafe { Trusted::new(entries) }, free }
    }

    #[inline(always)]
    pub fn push(&mut self, top: &mut Entry, cell: usize) {
        self.entries[self.free.place()] = std::mem::replace(top, Entry(self.free.0 + cell as u32));
        self.free = self.free.following();
    }

    #[inline(always)]
    pub fn append(&mut self, end: &mut Entry, cell: usize) {
        self.entries[end.place()] = Entry(self.free.0 + cell as u32);
        (*end, self.free) = (self.free, self.free.following());
    }

    /// The next one of its list.
    #[inline(always)]
    pub fn after(&self, entry: Entry) -> Entry {
        self.entries[entry.place()]
    }
}
