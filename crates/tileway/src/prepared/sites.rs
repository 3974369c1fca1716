//! Cells that the tables are asked about again and again.

use super::Prepared;
use super::bound::{Aim, NEVER};
use super::hierarchy::Upward;
use crate::base::cost::Cost;
use crate::geometry::Spot;

pub(super) struct Sites {
    pub spots: Vec<Spot>,
    /// With a hierarchy: what it knows of each.
    upwards: Vec<Upward>,
}

impl Sites {
    pub fn new(prepared: &Prepared, spots: Vec<Spot>) -> Self {
        let upwards = |hierarchy| Upward::from_each(hierarchy, &prepared.basis, &spots);
        Self { upwards: prepared.hierarchy.as_ref().map_or(Vec::new(), upwards), spots }
    }

    /// From one site to the `ends` that `aim` is at, by the steps that the tables count.
    pub fn bound(&self, prepared: &Prepared, aim: &Aim, ends: &[Spot], place: usize) -> Cost {
        let (Prepared { basis, landmarks, .. }, spot) = (prepared, self.spots[place]);
        if ends.contains(&spot) {
            0
        } else if !basis.holds(spot) {
            NEVER
        } else if aim.is_exact {
            aim.target.seen_from(basis, &self.upwards[place])
        } else {
            landmarks.bound(&aim.span, spot).unwrap_or(NEVER)
        }
    }
}
