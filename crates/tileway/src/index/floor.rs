//! Which steps are open from each cell. The corner rules are written here and nowhere else.

use crate::Corners;
use crate::grid::marks::{BLOCKED, CLUTTERED, DERIVED, Marks, ODD, ROUGH, TRAP};
use crate::grid::{Area, Frame, Grid, Spot, Ways};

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

    /// The exits of the 3×3 block round a cell, row by row.
    pub fn exits_around(&self, spot: Spot) -> [[Ways; 3]; 3] {
        self.frame.block(&self.exits, spot)
    }

    pub fn open_around(&self, spot: Spot) -> Ways {
        open_among(self.around(spot))
    }

    /// The steps that terrain allows from an open cell, even from a trap.
    #[inline(never)]
    pub fn steps(&self, from: Spot) -> Ways {
        self.steps_among(self.around(from))
    }

    /// All eight ways are judged at once, a bit each.
    #[inline]
    fn steps_among(&self, around: [Marks; 8]) -> Ways {
        let open = open_among(around);
        let sides = open & Ways::STRAIGHT;
        let (left, right) = (sides.turned(1), sides.turned(-1));
        let corners = match self.footing.corners {
            Corners::Never => left & right,
            Corners::OneSide => left | right,
            Corners::Always => Ways::ALL,
        };
        (sides | open & corners) & self.footing.ways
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

    #[inline]
    fn derive(&mut self, spot: Spot) {
        let index = self.frame.index(spot);
        let own = self.marks[index] & !DERIVED;
        if own & BLOCKED != 0 {
            (self.marks[index], self.exits[index]) = (own, Ways::NONE);
            return;
        }
        let around = self.around(spot);
        let near = around.iter().fold(own, |all, marks| all | marks) & !DERIVED;
        (self.marks[index], self.exits[index]) = if near == 0 {
            (0, self.footing.ways)
        } else {
            let exits = if own & TRAP == 0 { self.steps_among(around) } else { Ways::NONE };
            (own | CLUTTERED | if near & ODD == 0 { 0 } else { ROUGH }, exits)
        };
    }

    /// The neighbours' marks, by way.
    #[inline]
    fn around(&self, spot: Spot) -> [Marks; 8] {
        let [above, level, below] = self.frame.block(&self.marks, spot);
        [level[2], below[2], below[1], below[0], level[0], above[0], above[1], above[2]]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.marks) + size_of_val(&*self.exits)
    }
}

fn open_among(around: [Marks; 8]) -> Ways {
    Ways::from_fn(|way| around[way.index()] & BLOCKED == 0)
}
