//! The cells that a search has yet to expand, in buckets that are not sorted.

use crate::geometry::Spot;
use crate::traffic::kind::Effort;

const BUCKETS: usize = 256;

/// The buckets' memory. They are empty between searches.
pub(super) struct Ring(Box<[Vec<(Spot, Effort)>; BUCKETS]>);

impl Default for Ring {
    fn default() -> Self {
        Self(Box::new([const { Vec::new() }; BUCKETS]))
    }
}

pub(super) struct Frontier<'a> {
    ring: &'a mut [Vec<(Spot, Effort)>; BUCKETS],
    /// A total's bucket is `total >> shift`.
    shift: u32,
    /// The bucket that is being handed out, and how much of it has been.
    bucket: u32,
    place: usize,
    waiting: usize,
    /// No later bucket is handed out.
    last: u32,
}

impl<'a> Frontier<'a> {
    #[inline(always)]
    pub fn new(ring: &'a mut Ring, width: Effort, least: Effort) -> Self {
        let shift = width.ilog2();
        Self { ring: &mut ring.0, shift, bucket: least >> shift, place: 0, waiting: 0, last: u32::MAX }
    }

    /// A total that is beyond the ring comes too early, so a cell may be improved after it has been expanded.
    #[inline(always)]
    pub fn push(&mut self, total: Effort, spot: Spot, effort: Effort) {
        let bucket = (total >> self.shift).max(self.bucket).min(self.bucket + BUCKETS as u32 - 1);
        self.ring[bucket as usize % BUCKETS].push((spot, effort));
        self.waiting += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Spot, Effort)> {
        while self.waiting > 0 && self.bucket <= self.last {
            let list = &mut self.ring[self.bucket as usize % BUCKETS];
            if let Some(&entry) = list.get(self.place) {
                (self.place, self.waiting) = (self.place + 1, self.waiting - 1);
                return Some(entry);
            }
            list.clear();
            (self.bucket, self.place) = (self.bucket + 1, 0);
        }
        None
    }

    #[inline(always)]
    pub fn end_at(&mut self, total: Effort) {
        self.last = total >> self.shift;
    }

    #[inline(always)]
    pub fn end_with_this_bucket(&mut self) {
        self.last = self.bucket;
    }

    #[inline(always)]
    pub fn has_end(&self) -> bool {
        self.last != u32::MAX
    }

    #[inline(always)]
    pub fn empty(mut self) {
        let mut left = self.waiting + self.place;
        while left > 0 {
            let list = &mut self.ring[self.bucket as usize % BUCKETS];
            (left, self.bucket) = (left - list.len(), self.bucket + 1);
            list.clear();
        }
    }
}
