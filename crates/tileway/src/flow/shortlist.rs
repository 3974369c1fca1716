//! Turns the sets of ways of a few cells into one flat list, without a branch on what they hold.

use crate::geometry::{Way, Ways};

/// The index of each way in a set, a byte each, from the lowest byte up.
static SPELT_OUT: [u64; 256] = {
    let (mut lists, mut set) = ([0; 256], 1_usize);
    while set < 256 {
        lists[set] = lists[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    lists
};

const EVERY_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// Steps, a byte each: eight times the place of a cell, plus the index of a way.
pub(super) struct Shortlist {
    steps: [u8; 8 * Self::CELLS],
    len: usize,
}

impl Default for Shortlist {
    fn default() -> Self {
        Self { steps: [0; _], len: 0 }
    }
}

impl Shortlist {
    /// How many places there are. Each is added at most once.
    pub const CELLS: usize = 32;

    #[inline(always)]
    pub fn add(&mut self, place: usize, ways: Ways) {
        let steps = SPELT_OUT[usize::from(ways.0)] + 8 * place as u64 * EVERY_BYTE;
        self.steps[self.len..][..8].copy_from_slice(&steps.to_le_bytes());
        self.len += ways.0.count_ones() as usize;
    }

    /// Takes out each step, as its cell's place and its way.
    #[inline(always)]
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, Way)> {
        self.steps[..std::mem::take(&mut self.len)].iter().map(|&step| (usize::from(step / 8), Way::new(step)))
    }
}
