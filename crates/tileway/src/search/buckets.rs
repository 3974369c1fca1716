//! The queue of Dijkstra's search, which need not be exact.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::cost::Cost;

const AHEAD: usize = 32;

/// Hands out items in buckets that are no wider than the cheapest step. Nothing in a bucket can improve anything else in
/// it, so it needs no sorting.
#[derive(Clone)]
pub(crate) struct Buckets<T> {
    /// A cost's bucket is `cost >> shift`.
    shift: u32,
    bucket: Cost,
    ring: [Vec<(Cost, T)>; AHEAD],
    /// Costs too far ahead for the ring.
    far: BinaryHeap<Reverse<(Cost, T)>>,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { shift: 0, bucket: 0, ring: Default::default(), far: BinaryHeap::new() }
    }
}

impl<T: Copy + Ord> Buckets<T> {
    /// The queue must have been emptied.
    pub fn reset(&mut self, cheapest_step: Cost) {
        (self.shift, self.bucket) = (cheapest_step.ilog2(), 0);
    }

    #[inline(always)]
    pub fn push(&mut self, cost: Cost, item: T) {
        let bucket = cost >> self.shift;
        if bucket - self.bucket < AHEAD as Cost {
            self.ring[bucket as usize % AHEAD].push((cost, item));
        } else {
            self.push_far(cost, item);
        }
    }

    /// Replaces the contents of `items` with the next bucket, and returns whether there was one.
    pub fn next(&mut self, items: &mut Vec<(Cost, T)>) -> bool {
        let near =
            (self.bucket..self.bucket + AHEAD as Cost).find(|&bucket| !self.ring[bucket as usize % AHEAD].is_empty());
        let Some(bucket) = near.or_else(|| Some(self.far.peek()?.0.0 >> self.shift)) else { return false };
        self.bucket = bucket;
        while let Some(&Reverse((cost, item))) = self.far.peek()
            && (cost >> self.shift) - bucket < AHEAD as Cost
        {
            self.far.pop();
            self.push(cost, item);
        }
        items.clear();
        std::mem::swap(items, &mut self.ring[bucket as usize % AHEAD]);
        true
    }

    #[cold]
    fn push_far(&mut self, cost: Cost, item: T) {
        self.far.push(Reverse((cost, item)));
    }
}
