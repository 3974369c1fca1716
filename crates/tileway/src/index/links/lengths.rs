//! Lists with a length for each link, in loops that compile to vectors.

use super::MOST_IN_A_TABLE;
use crate::base::lanes;

/// A cost over the mover's cheapest price, rounded down.
pub(super) type Length = u32;

/// Stands for this length or more, which is some 60,000 steps. Two of them add up to less than 2³¹.
pub(super) const FAR: Length = (1 << 30) - MOST_IN_A_TABLE as Length;

/// Each list is filled up with [`FAR`] to a multiple of this.
pub(super) const LANES: usize = 8;

/// A length with its place in the low bits, so that one minimum finds both. It is true to a thirtieth of a step.
#[derive(Clone, Copy)]
pub(super) struct Least(u32);

impl Least {
    const PLACE: u32 = MOST_IN_A_TABLE as u32 - 1;

    /// Of the lengths that are below their limits.
    #[inline(always)]
    fn of(lengths: impl Iterator<Item = (Length, Length)>) -> Option<Self> {
        let (mut least, mut place) = (FAR, 0);
        for (length, limit) in lengths {
            // Spelt as a choice, this would not be given vectors.
            let is_below = (length.wrapping_sub(limit).cast_signed() >> 31).cast_unsigned();
            least = lanes::least(least, length & !Self::PLACE | place | FAR & !is_below);
            place += 1;
        }
        (least < FAR).then_some(Self(least))
    }

    pub fn link(self) -> usize {
        (self.0 & Self::PLACE) as usize
    }

    /// No length is below it.
    pub fn floor(self) -> Length {
        self.0 & !Self::PLACE
    }
}

#[inline(always)]
pub(super) fn least_below(lengths: &[Length], limits: &[Length]) -> Option<Least> {
    Least::of(lengths.iter().copied().zip(limits.iter().copied()))
}

#[inline(always)]
pub(super) fn least_sum(before: &[Length], after: &[Length], limit: Length) -> Option<Least> {
    Least::of(before.iter().zip(after).map(|(before, after)| (before + after, limit)))
}

/// Lowers each of `known` to the same place of `before` plus `after`.
#[inline(always)]
pub(super) fn lower(known: &mut [Length], before: &[Length], after: Length) {
    for (known, before) in known.iter_mut().zip(before) {
        *known = lanes::least(*known, before + after);
    }
}

pub(super) fn refill(lengths: &mut Vec<Length>, count: usize) {
    lengths.clear();
    lengths.resize(count, FAR);
}
