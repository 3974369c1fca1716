//! A priority queue for keys that seldom fall below the last one taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::Sort;
use crate::base::cost::Cost;

const BUCKETS: usize = 4096;
const WORDS: usize = BUCKETS / 32;
const NONE: u32 = u32::MAX;

/// A ring of narrow buckets. A bucket is sorted when its turn comes, so the order is exact; most hold one key.
///
/// What is pushed with the key last taken comes out first, which carries a search straight on across open country.
pub(crate) struct Queue<T> {
    /// A key's bucket is `key >> shift`.
    shift: u32,
    /// The bucket being emptied, and its items with the least last.
    bucket: Cost,
    ready: Vec<(Cost, T)>,
    /// The later buckets are lists through `slots`. A head counts only while its bit in `filled` is set.
    heads: Box<[u32; BUCKETS]>,
    filled: [u32; WORDS],
    in_ring: usize,
    slots: Vec<Slot<T>>,
    free: u32,
    /// Keys too far ahead for the ring.
    far: BinaryHeap<Reverse<(Cost, T)>>,
}

#[derive(Clone, Copy)]
struct Slot<T> {
    key: Cost,
    item: T,
    next: u32,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            shift: 0,
            bucket: 0,
            ready: Vec::new(),
            heads: Box::new([NONE; BUCKETS]),
            filled: [0; WORDS],
            in_ring: 0,
            slots: Vec::new(),
            free: NONE,
            far: BinaryHeap::new(),
        }
    }
}

impl<T: Copy + Ord> Queue<T> {
    /// Empties the queue and puts in the first item. Most keys should be less than `lead` above the last taken.
    pub fn reset(&mut self, lead: Cost, key: Cost, item: T) {
        self.shift = (2 * lead / BUCKETS as Cost).max(1).ilog2();
        self.bucket = key >> self.shift;
        self.ready.clear();
        self.ready.push((key, item));
        self.filled = [0; WORDS];
        self.slots.clear();
        self.far.clear();
        (self.in_ring, self.free) = (0, NONE);
    }

    #[inline(always)]
    pub fn push(&mut self, key: Cost, item: T) {
        match (key >> self.shift).wrapping_sub(self.bucket) {
            0 if self.ready.last().is_none_or(|&(least, _)| key <= least) => self.ready.push((key, item)),
            ahead if ahead.wrapping_sub(1) < BUCKETS as Cost - 1 => self.enlist(key, item),
            _ => self.push_rare(key, item),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cost, T)> {
        if self.ready.is_empty() {
            self.open_next_bucket()?;
        }
        self.ready.pop()
    }

    #[cold]
    fn push_rare(&mut self, key: Cost, item: T) {
        if key >> self.shift <= self.bucket {
            self.ready.insert(self.ready.partition_point(|&(other, _)| other >= key), (key, item));
        } else {
            self.far.push(Reverse((key, item)));
        }
    }

    #[inline(always)]
    fn enlist(&mut self, key: Cost, item: T) {
        let bucket = (key >> self.shift) as usize % BUCKETS;
        let (word, bit) = (&mut self.filled[bucket / 32], 1 << (bucket % 32));
        let slot = Slot { key, item, next: if *word & bit == 0 { NONE } else { self.heads[bucket] } };
        *word |= bit;
        self.in_ring += 1;
        if let Some(reused) = self.slots.get_mut(self.free as usize) {
            self.heads[bucket] = self.free;
            self.free = std::mem::replace(reused, slot).next;
        } else {
            self.heads[bucket] = self.slots.len() as u32;
            self.slots.push(slot);
        }
    }

    #[inline(never)]
    fn open_next_bucket(&mut self) -> Option<()> {
        self.bucket = if self.in_ring > 0 { self.next_filled() } else { self.far.peek()?.0.0 >> self.shift };
        while let Some(&Reverse((key, item))) = self.far.peek()
            && (key >> self.shift) - self.bucket < BUCKETS as Cost
        {
            self.far.pop();
            self.enlist(key, item);
        }
        let bucket = self.bucket as usize % BUCKETS;
        self.filled[bucket / 32] &= !(1 << (bucket % 32));
        let mut place = self.heads[bucket];
        let (first, mut mixed) = (self.slots[place as usize].key, false);
        while let Some(slot) = self.slots.get_mut(place as usize) {
            self.ready.push((slot.key, slot.item));
            mixed |= slot.key != first;
            let next = std::mem::replace(&mut slot.next, self.free);
            (self.free, place) = (place, next);
        }
        self.in_ring -= self.ready.len();
        if mixed {
            // Items break ties, so that the order does not depend on the method of sorting.
            self.ready.put_in_order_by(Reverse);
        }
        Some(())
    }

    fn next_filled(&self) -> Cost {
        let mut bucket = self.bucket;
        loop {
            let place = bucket as usize % BUCKETS;
            match self.filled[place / 32] >> (place % 32) {
                0 => bucket = (bucket | 31) + 1,
                bits => return bucket + Cost::from(bits.trailing_zeros()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn keys_come_out_as_from_a_heap(pushes in proptest::collection::vec((0..22u32, 0..8u64, 0..3usize), 1..300)) {
            let (mut queue, mut heap) = (Queue::default(), BinaryHeap::from([Reverse(5)]));
            queue.reset(32_768, 5, 0u32);
            let mut last = 5;
            for (scale, ahead, pops) in pushes {
                queue.push(last + (ahead << scale), scale);
                heap.push(Reverse(last + (ahead << scale)));
                for _ in 0..pops {
                    let key = queue.pop().map(|(key, _)| key);
                    prop_assert_eq!(key, heap.pop().map(|key| key.0));
                    last = key.unwrap_or(last);
                }
            }
        }
    }
}
