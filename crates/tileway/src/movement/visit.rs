//! One cell of a range.

use crate::{Cell, Direction};

/// A cell of a range, and how it was reached. It is plain numbers, so that JavaScript can keep it as it lies in memory.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Visit {
    pub(crate) cell: Cell,
    /// [`PARENT`](Self::PARENT) × the place of the visit that it was reached from, plus the direction and any flags.
    pub(crate) trail: u32,
    pub(crate) cost: f64,
}

impl Visit {
    pub(crate) const PARENT: u32 = 16;
    /// The mover can only cross the cell. JavaScript knows it as the sign.
    pub(crate) const PASS: u32 = 1 << 31;
    /// On the start: the mover is a unit that is not solid.
    pub(crate) const GHOST: u32 = 1 << 30;

    pub(crate) fn has(&self, flag: u32) -> bool {
        self.trail & flag != 0
    }

    pub(crate) fn parent(&self) -> usize {
        (self.trail % Self::GHOST / Self::PARENT) as usize
    }

    pub(crate) fn direction(&self) -> Direction {
        Direction::ALL.get((self.trail % Self::PARENT) as usize).copied().unwrap_or(Direction::Link)
    }
}
