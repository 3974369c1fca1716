//! The queue of Dijkstra's search, which need not be exact.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::cost::Ticks;

const AHEAD: usize = 32;

/// Hands out items in waves that are no wider than the cheapest step. Nothing in a wave can improve anything else in
/// it, so it needs no sorting.
pub(crate) struct Waves<T> {
    /// A cost's wave is `cost >> shift`.
    shift: u32,
    wave: Ticks,
    ring: [Vec<(Ticks, T)>; AHEAD],
    /// Costs too far ahead for the ring.
    far: BinaryHeap<Reverse<(Ticks, T)>>,
}

impl<T> Default for Waves<T> {
    fn default() -> Self {
        Self { shift: 0, wave: 0, ring: Default::default(), far: BinaryHeap::new() }
    }
}

impl<T: Copy + Ord> Waves<T> {
    /// The queue must have been emptied.
    pub fn reset(&mut self, cheapest_step: Ticks) {
        (self.shift, self.wave) = (cheapest_step.ilog2(), 0);
    }

    #[inline(always)]
    pub fn push(&mut self, cost: Ticks, item: T) {
        let wave = cost >> self.shift;
        if wave - self.wave < AHEAD as Ticks {
            self.ring[wave as usize % AHEAD].push((cost, item));
        } else {
            self.push_far(cost, item);
        }
    }

    /// Replaces the contents of `items` with the next wave, and returns whether there was one.
    pub fn next(&mut self, items: &mut Vec<(Ticks, T)>) -> bool {
        let near = (self.wave..self.wave + AHEAD as Ticks).find(|&wave| !self.ring[wave as usize % AHEAD].is_empty());
        let Some(wave) = near.or_else(|| Some(self.far.peek()?.0.0 >> self.shift)) else { return false };
        self.wave = wave;
        while let Some(&Reverse((cost, item))) = self.far.peek()
            && (cost >> self.shift) - wave < AHEAD as Ticks
        {
            self.far.pop();
            self.push(cost, item);
        }
        items.clear();
        std::mem::swap(items, &mut self.ring[wave as usize % AHEAD]);
        true
    }

    #[cold]
    fn push_far(&mut self, cost: Ticks, item: T) {
        self.far.push(Reverse((cost, item)));
    }
}
