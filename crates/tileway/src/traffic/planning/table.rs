//! The efforts that are left from the cells round a member.

use crate::geometry::Spot;
use crate::traffic::kind::Effort;

pub(crate) const UNKNOWN: Effort = Effort::MAX;

#[derive(Clone, Default)]
pub(crate) struct Table {
    /// The top left of a rectangle, and its cells row by row. Their bits are inverted, as the search has them.
    pub corner: Spot,
    pub width: u32,
    pub labels: Vec<Effort>,
    /// Cells outside it, such as the far ends of links.
    pub others: Vec<(Spot, Effort)>,
}

impl Table {
    #[inline]
    pub fn get(&self, spot: Spot) -> Effort {
        let (x, y) = ((spot.x() - self.corner.x()) as u32, (spot.y() - self.corner.y()) as u32);
        match self.labels.get(y.wrapping_mul(self.width).wrapping_add(x) as usize) {
            Some(&label) if x < self.width => !label,
            _ => self.get_outside(spot),
        }
    }

    #[inline(never)]
    fn get_outside(&self, spot: Spot) -> Effort {
        self.others.iter().find(|other| other.0 == spot).map_or(UNKNOWN, |other| other.1)
    }

    pub fn clear(&mut self) {
        self.labels.clear();
        self.others.clear();
    }

    /// Makes it the table of one step.
    pub fn lead(&mut self, from: Spot, to: Spot) {
        self.clear();
        self.others.extend([(to, 0), (from, 1)]);
    }

    pub fn is_one_step(&self) -> bool {
        self.labels.is_empty() && !self.others.is_empty()
    }
}
