//! The tolls that are left from the cells round a member.

use crate::geometry::Spot;
use crate::traffic::kind::Toll;

pub(crate) const UNKNOWN: Toll = Toll::MAX;

#[derive(Clone, Default)]
pub(crate) struct Table {
    /// The top left of a rectangle, and its cells row by row.
    pub corner: Spot,
    pub width: u32,
    pub tolls: Vec<Toll>,
    /// Cells outside it, such as the far ends of links.
    pub others: Vec<(Spot, Toll)>,
}

impl Table {
    #[inline]
    pub fn get(&self, spot: Spot) -> Toll {
        let (x, y) = ((spot.x() - self.corner.x()) as u32, (spot.y() - self.corner.y()) as u32);
        match self.tolls.get(y.wrapping_mul(self.width).wrapping_add(x) as usize) {
            Some(&toll) if x < self.width => toll,
            _ => self.get_outside(spot),
        }
    }

    #[inline(never)]
    fn get_outside(&self, spot: Spot) -> Toll {
        self.others.iter().find(|other| other.0 == spot).map_or(UNKNOWN, |other| other.1)
    }

    pub fn clear(&mut self) {
        self.tolls.clear();
        self.others.clear();
    }

    /// Makes it the table of one step.
    pub fn lead(&mut self, from: Spot, to: Spot) {
        self.clear();
        self.others.extend([(to, 0), (from, 1)]);
    }

    pub fn is_one_step(&self) -> bool {
        self.tolls.is_empty() && !self.others.is_empty()
    }
}
