//! Which steps are open from each cell. The corner rules are written here and nowhere else.

use crate::Corners;
use crate::grid::marks::{BLOCKED, CLUTTERED, DERIVED, Marks, ODD, ROUGH, TRAP};
use crate::grid::{Area, Frame, Grid, Spot, Way, Ways};

/// The part of a mover's rules that an index depends on. Movers that differ only in their costs often share one.
#[derive(Clone)]
pub(crate) struct Footing {
    pub ways: Ways,
    pub corners: Corners,
    /// The marks that each terrain gives its cells.
    pub terrain: [Marks; 256],
}

impl Footing {
    /// Whether an index for this footing is also the index for `other`, on the map as it is now.
    pub(super) fn serves(&self, other: &Self, grid: &Grid) -> bool {
        (self.ways, self.corners) == (other.ways, other.corners)
            && grid.present().all(|(id, _)| self.terrain[id.index()] == other.terrain[id.index()])
    }
}

/// The marks of every cell for one footing, and the steps that they leave open.
#[derive(Clone)]
pub(crate) struct Floor {
    pub frame: Frame,
    pub footing: Footing,
    pub marks: Vec<Marks>,
    /// The ways that a route may go on from each cell: none from a trap.
    pub exits: Vec<Ways>,
}

impl Floor {
    pub(super) fn new(grid: &Grid, footing: &Footing) -> Self {
        let frame = grid.frame;
        let (marks, exits) = (vec![BLOCKED; frame.len()], vec![Ways::NONE; frame.len()]);
        let mut floor = Self { frame, footing: footing.clone(), marks, exits };
        floor.repair(grid, frame.area());
        floor
    }

    pub fn marks(&self, spot: Spot) -> Marks {
        self.marks[self.frame.index(spot)]
    }

    pub fn exits(&self, spot: Spot) -> Ways {
        self.exits[self.frame.index(spot)]
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.marks(spot) & BLOCKED == 0
    }

    /// The steps that terrain allows from an open cell, even from a trap.
    pub fn steps(&self, from: Spot) -> Ways {
        self.footing.ways.fold(Ways::NONE, |ways, way| ways | Ways::of_if(way, self.allows(from, way)))
    }

    pub fn allows(&self, from: Spot, way: Way) -> bool {
        let arrives = self.is_open(self.frame.step(from, way));
        if !way.is_diagonal() {
            return arrives;
        }
        let [left, right] = [-1, 1].map(|side| self.is_open(self.frame.step(from, way.turned(side))));
        arrives
            & match self.footing.corners {
                Corners::Never => left & right,
                Corners::OneSide => left | right,
                Corners::Always => true,
            }
    }

    /// Follows an edit inside `edited`, and returns the area in which marks and exits may have changed.
    pub(super) fn repair(&mut self, grid: &Grid, edited: Area) -> Area {
        for row in self.frame.rows(edited) {
            for (marks, terrain) in self.marks[row.clone()].iter_mut().zip(&grid.cells[row]) {
                *marks = self.footing.terrain[terrain.index()];
            }
        }
        let changed = edited.grown(1).within(self.frame.area());
        changed.spots().for_each(|spot| self.derive(spot));
        changed
    }

    fn derive(&mut self, spot: Spot) {
        let index = self.frame.index(spot);
        let own = self.marks[index] & !DERIVED;
        let around = if own & BLOCKED == 0 { self.around(spot) } else { own };
        let rough = if around & ODD == 0 { 0 } else { ROUGH };
        (self.marks[index], self.exits[index]) = match around {
            0 => (0, self.footing.ways),
            _ if own & (BLOCKED | TRAP) != 0 => (own | rough | CLUTTERED, Ways::NONE),
            _ => (own | rough | CLUTTERED, self.steps(spot)),
        };
    }

    /// The marks of a cell and its neighbours, together.
    fn around(&self, spot: Spot) -> Marks {
        let rows = self.frame.rows(Area::square(spot, 1).grown(1));
        rows.flat_map(|row| &self.marks[row.start..][..3]).fold(0, |all, marks| all | marks) & !DERIVED
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.marks) + size_of_val(&*self.exits)
    }
}
