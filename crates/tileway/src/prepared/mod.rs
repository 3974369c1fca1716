//! What [`Map::prepare`](crate::Map::prepare) makes: tables of distances on a snapshot of the map.
//!
//! The tables are never repaired. They give a lower bound on the cost that remains, which new walls, units and dearer
//! ground leave true, and which [`portals`] correct for everything that has become cheaper. The ordinary searches take
//! that [`bound`] as their estimate. A [`hierarchy`] also knows the route, so unless an edit is in its way there is no
//! search at all.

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

use crate::cost::Price;
use crate::saved::{Reader, Writer};
use crate::{Error, Result};
use crew::Crew;
use hierarchy::Hierarchy;
use landmarks::Landmarks;

/// The tables for one kind of mover.
pub(crate) struct Prepared {
    pub snapshot: Snapshot,
    tables: Tables,
}

enum Tables {
    /// Exact distances, where the cells are squares of one price.
    Hierarchy(Hierarchy),
    /// Close bounds, anywhere else.
    Landmarks(Landmarks),
}

impl Prepared {
    async fn build(mut snapshot: Snapshot, crew: Crew) -> Self {
        let hierarchy = if snapshot.is_level() { Hierarchy::build(&snapshot, &crew).await } else { None };
        let tables = match hierarchy {
            Some(hierarchy) => Tables::Hierarchy(hierarchy),
            None => {
                snapshot.forget_jumps();
                Tables::Landmarks(Landmarks::build(&snapshot, &crew.for_the_rest()).await)
            }
        };
        Self { snapshot, tables }
    }

    pub fn write_tables(&self, bits: &mut Writer) {
        bits.flag(matches!(self.tables, Tables::Hierarchy(_)));
        match &self.tables {
            Tables::Hierarchy(hierarchy) => hierarchy.write(bits),
            Tables::Landmarks(landmarks) => landmarks.write(bits, &self.snapshot),
        }
    }

    pub fn read_tables(bits: &mut Reader, snapshot: Snapshot) -> Result<Self> {
        let tables = match bits.flag()? {
            true if snapshot.is_level() => Tables::Hierarchy(Hierarchy::read(bits, &snapshot)?),
            true => return Err(Error::Conflict("it has a hierarchy for ground of many costs")),
            false => Tables::Landmarks(Landmarks::read(bits, &snapshot)?),
        };
        Ok(Self { snapshot, tables })
    }

    /// The price that the tables count for open ground that had this one.
    fn counted(&self, price: Price) -> Price {
        if matches!(self.tables, Tables::Hierarchy(_)) { self.snapshot.profile.usual } else { price }
    }

    fn bytes(&self) -> usize {
        self.snapshot.bytes()
            + match &self.tables {
                Tables::Hierarchy(hierarchy) => hierarchy.bytes(),
                Tables::Landmarks(landmarks) => landmarks.bytes(),
            }
    }
}

/// Breaks ties all over the map, and not row by row. No two numbers give the same.
fn scrambled(number: u32) -> u32 {
    number.wrapping_mul(0x9e37_79b9).rotate_left(15).wrapping_mul(0x85eb_ca6b)
}
