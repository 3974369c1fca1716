//! Which unit holds each cell: a hash table, since a traffic changes it at every step.

use crate::geometry::Spot;

/// No cell has this spot, which is on the border.
const VACANT: Spot = Spot::CORNER;

/// An entry lies at its spot's own slot, or in the run of full slots that follows. At most half are full.
#[derive(Clone, Default)]
pub(super) struct Holders {
    slots: Vec<(Spot, u32)>,
    len: usize,
}

impl Holders {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, spot: Spot) -> Option<usize> {
        let (found, place) = (self.len > 0).then(|| self.slots[self.find(spot)])?;
        (found != VACANT).then_some(place as usize)
    }

    pub fn insert(&mut self, spot: Spot, place: usize) {
        if 2 * self.len >= self.slots.len() {
            let larger = Self { slots: vec![(VACANT, 0); (4 * self.len).max(16)], len: 0 };
            let full = std::mem::replace(self, larger).slots.into_iter().filter(|&(spot, _)| spot != VACANT);
            full.for_each(|(spot, place)| self.insert(spot, place as usize));
        }
        let slot = self.find(spot);
        self.len += usize::from(self.slots[slot].0 == VACANT);
        self.slots[slot] = (spot, place as u32);
    }

    /// The spot must be held.
    pub fn remove(&mut self, spot: Spot) {
        let (mut hole, mask) = (self.find(spot), self.slots.len() - 1);
        let mut next = (hole + 1) & mask;
        while self.slots[next].0 != VACANT {
            // An entry moves up unless that would put it before its own slot.
            if next.wrapping_sub(self.own_slot(self.slots[next].0)) & mask >= next.wrapping_sub(hole) & mask {
                (self.slots[hole], hole) = (self.slots[next], next);
            }
            next = (next + 1) & mask;
        }
        (self.slots[hole].0, self.len) = (VACANT, self.len - 1);
    }

    #[inline]
    fn own_slot(&self, spot: Spot) -> usize {
        (spot.mixed() >> (self.slots.len() as u32 - 1).leading_zeros()) as usize
    }

    #[inline]
    fn find(&self, spot: Spot) -> usize {
        let mut slot = self.own_slot(spot);
        while self.slots[slot].0 != spot && self.slots[slot].0 != VACANT {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::{Holders, Spot};

    #[test]
    fn it_agrees_with_the_standard_map_as_cells_are_taken_and_left() {
        let (mut ours, mut standard) = (Holders::default(), BTreeMap::new());
        let spot = |number: u32| Spot::new(number as i32 % 20, number as i32 / 20);
        for turn in 0..3000u32 {
            let changed = spot((turn.wrapping_mul(turn).wrapping_mul(0x9e37_79b9) >> 12) % 400);
            if standard.remove(&changed).is_some() {
                ours.remove(changed);
            } else {
                ours.insert(changed, turn as usize);
                standard.insert(changed, turn as usize);
            }
            assert!((0..400).all(|number| ours.get(spot(number)) == standard.get(&spot(number)).copied()));
            assert_eq!(ours.len(), standard.len());
        }
    }
}
