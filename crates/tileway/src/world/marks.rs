//! What matters about a cell, as bits, so that a whole neighbourhood can be judged with one `|`.

use crate::geometry::{Way, Ways};

/// The low byte holds the ways out that are fenced.
pub(crate) type Marks = u16;

/// The mover cannot enter: its terrain, or an obstacle, forbids it.
pub(crate) const BLOCKED: Marks = 1 << 8;
pub(crate) const TRAP: Marks = 1 << 9;
/// Terrain whose price is not the map's usual one.
pub(crate) const ODD: Marks = 1 << 10;
pub(crate) const UNIT: Marks = 1 << 11;
/// It shares a side with a unit's cell.
pub(crate) const ZONE: Marks = 1 << 12;
/// A link leaves from here.
pub(crate) const LINK: Marks = 1 << 13;

/// The steps from here depend on more than terrain and fences, so the mover must be asked.
pub(crate) const ROUGH: Marks = 1 << 14;
/// This cell or a neighbour has some mark.
pub(crate) const CLUTTERED: Marks = 1 << 15;
/// The marks that an index works out from a cell's neighbours.
pub(crate) const DERIVED: Marks = ROUGH | CLUTTERED;

pub(crate) const fn fence(way: Way) -> Marks {
    Ways::of(way).0 as Marks
}

pub(crate) const fn fences(marks: Marks) -> Ways {
    Ways(marks as u8)
}
