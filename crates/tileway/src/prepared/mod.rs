//! What [`Map::prepare`](crate::Map::prepare) makes: tables of distances on a snapshot of the map.
//!
//! The tables are never repaired. A [`hierarchy`] knows the snapshot's routes, so unless an edit is in the way there is
//! no search at all. Otherwise the ordinary searches take a [`bound`] from [`landmarks`] as their estimate. New walls,
//! units and dearer ground leave it true, and [`portals`] correct it for everything that has become cheaper.

mod bound;
mod crew;
mod hierarchy;
mod landmarks;
mod portals;
mod preparation;
mod shelf;
mod snapshot;

pub(crate) use bound::Bound;
pub use preparation::Preparation;
pub(crate) use shelf::Shelf;
pub(crate) use snapshot::Snapshot;

use crate::saved::{Reader, Writer};
use crate::{Error, Result};
use crew::Crew;
use hierarchy::Hierarchy;
use landmarks::Landmarks;

/// The tables for one kind of mover.
pub(crate) struct Prepared {
    pub snapshot: Snapshot,
    /// Only where the cells are squares of one price, and their corners are not too many.
    hierarchy: Option<Hierarchy>,
    /// Few beside a hierarchy, and otherwise many.
    landmarks: Landmarks,
}

impl Prepared {
    async fn build(mut snapshot: Snapshot, crew: Crew) -> Self {
        let hierarchy = if snapshot.is_level { Hierarchy::build(&snapshot, &crew.part(0.0, 0.7)).await } else { None };
        if hierarchy.is_none() {
            snapshot.forget_jumps();
        }
        let landmarks = Landmarks::build(&snapshot, hierarchy.is_some(), &crew.for_the_rest()).await;
        Self { snapshot, hierarchy, landmarks }
    }

    pub fn write_tables(&self, bits: &mut Writer) {
        bits.flag(self.hierarchy.is_some());
        self.hierarchy.iter().for_each(|hierarchy| hierarchy.write(bits));
        self.landmarks.write(bits, &self.snapshot);
    }

    pub fn read_tables(bits: &mut Reader, snapshot: Snapshot) -> Result<Self> {
        let hierarchy = match bits.flag()? {
            true if snapshot.is_level => Some(Hierarchy::read(bits, &snapshot)?),
            true => return Err(Error::conflict("it has a hierarchy for ground of many costs")),
            false => None,
        };
        Ok(Self { landmarks: Landmarks::read(bits, &snapshot, hierarchy.is_some())?, snapshot, hierarchy })
    }

    fn bytes(&self) -> usize {
        self.snapshot.bytes() + self.hierarchy.as_ref().map_or(0, Hierarchy::bytes) + self.landmarks.bytes()
    }
}

/// Breaks ties all over the map, and not row by row. No two numbers give the same.
fn scrambled(number: u32) -> u32 {
    number.wrapping_mul(0x9e37_79b9).rotate_left(15).wrapping_mul(0x85eb_ca6b)
}
