//! A walk over the basis, by its corners.

use std::ops::Range;

use super::Length;
use crate::geometry::Spot;

#[derive(Clone, Default)]
pub(in crate::prepared) struct Turns {
    /// The start, the corners and the end. A sweep and then a ray lead from each to the next.
    pub(super) spots: Vec<Spot>,
    /// The places in `spots` from which the ray comes first, since it is the next that sees them.
    pub(super) seen: Range<usize>,
    pub(super) length: Length,
}

impl Turns {
    pub fn start(&self) -> Option<Spot> {
        self.spots.first().copied()
    }

    /// It keeps its own memory.
    pub fn copy(&mut self, other: &Self) {
        self.spots.clone_from(&other.spots);
        (self.seen, self.length) = (other.seen.clone(), other.length);
    }

    /// For a walk of which at most the last stretch is `seen`.
    pub fn reverse(&mut self) {
        self.spots.reverse();
        self.seen = self.seen.len()..self.spots.len() - 1;
    }
}
