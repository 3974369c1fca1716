//! Which steps are open from each cell. The corner rules are written here and nowhere else.

use crate::grid::marks::{self, BLOCKED, CLUTTERED, DERIVED, LINK, Marks, ODD, ROUGH, TRAP, UNIT, ZONE};
use crate::grid::{Area, Frame, Grid, Spot, Way, Ways};
use crate::{Corners, Result, memory};

/// The part of a mover's rules that an index depends on. Movers that differ only in their costs often share one.
#[derive(Clone)]
pub(crate) struct Footing {
    pub ways: Ways,
    pub corners: Corners,
    /// The cells along each side of the mover.
    pub side: i32,
    pub units: UnitRule,
    /// The marks that each terrain gives its cells.
    pub terrain: [Marks; 256],
}

/// What an index makes of units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnitRule {
    /// They are not there: a crowd's route outlasts them.
    Ignore,
    /// No step enters a unit's cell. The mover's own is no exception, since no route comes back to its start.
    Block,
    /// It matters who is moving, so the cells round units are rough.
    Ask,
    /// And so are those round their zones of control.
    AskWithZones,
}

impl Footing {
    /// Whether an index for this footing is also the index for `other`, on the map as it is now.
    pub(super) fn serves(&self, other: &Self, grid: &Grid) -> bool {
        (self.ways, self.corners, self.side, self.units) == (other.ways, other.corners, other.side, other.units)
            && grid.present().all(|(id, _)| self.terrain[id.index()] == other.terrain[id.index()])
    }

    /// The own marks of the cells from index `first` on.
    fn read(&self, grid: &Grid, first: usize, marks: &mut [Marks]) {
        let kept = match self.units {
            UnitRule::Ignore => !(UNIT | ZONE),
            UnitRule::Block | UnitRule::Ask => !ZONE,
            UnitRule::AskWithZones => !0,
        };
        for ((marks, terrain), placed) in marks.iter_mut().zip(&grid.cells[first..]).zip(&grid.marks[first..]) {
            *marks = self.terrain[terrain.index()] | placed & kept;
        }
    }
}

/// The marks of every cell for one footing, and the steps that they leave open.
///
/// A large mover is a small one on a floor where each cell has the marks of all those under it.
#[derive(Clone)]
pub(crate) struct Floor {
    pub frame: Frame,
    pub footing: Footing,
    pub marks: Vec<Marks>,
    /// The ways that a route may go on from each cell: none from a trap.
    pub exits: Vec<Ways>,
}

impl Floor {
    pub(super) fn new(grid: &Grid, footing: &Footing) -> Result<Self> {
        let frame = grid.frame;
        let (marks, exits) = (memory::filled(BLOCKED, frame.len())?, memory::filled(Ways::NONE, frame.len())?);
        if footing.side > 1 {
            // For `read_footprints`.
            memory::check(frame.len(), size_of::<Marks>())?;
        }
        let mut floor = Self { frame, footing: footing.clone(), marks, exits };
        floor.repair(grid, frame.area());
        Ok(floor)
    }

    #[inline]
    pub fn marks(&self, spot: Spot) -> Marks {
        self.marks[self.frame.index(spot)]
    }

    #[inline]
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

    /// The neighbours that have any of these marks.
    #[inline]
    pub fn marked_around(&self, spot: Spot, wanted: Marks) -> Ways {
        marked(self.around(spot), wanted)
    }

    /// The steps that terrain and fences allow from an open cell, even from a trap.
    #[inline(never)]
    pub fn steps(&self, from: Spot) -> Ways {
        self.steps_among(self.marks(from), self.around(from))
    }

    /// All eight ways are judged at once, a bit each.
    #[inline]
    fn steps_among(&self, own: Marks, around: [Marks; 8]) -> Ways {
        let (open, unfenced) = (Ways::ALL - marked(around, BLOCKED), self.frame.sides() - marks::fences(own));
        // A diagonal passes a side cell on either hand: it can be made of two straight steps in two ways.
        let passes = |hand: i8| {
            let onward = Ways::from_fn(|way| around[way.index()] & marks::fence(way.turned(2 * hand)) == 0);
            let side = if self.footing.corners == Corners::Always { Ways::ALL } else { open };
            (unfenced & side & onward).turned(hand)
        };
        let corners =
            if self.footing.corners == Corners::Never { passes(1) & passes(-1) } else { passes(1) | passes(-1) };
        (unfenced | (corners - self.frame.sides())) & open & self.footing.ways
    }

    /// Follows an edit inside `edited`, and returns the area in which marks and exits may have changed.
    pub(super) fn repair(&mut self, grid: &Grid, edited: Area) -> Area {
        let overhang = self.footing.side - 1;
        let covering =
            Area { left: edited.left - overhang, top: edited.top - overhang, ..edited }.within(self.frame.area());
        if overhang == 0 {
            for row in self.frame.rows(covering) {
                self.footing.read(grid, row.start, &mut self.marks[row]);
            }
        } else {
            self.read_footprints(grid, covering);
        }
        let changed = self.frame.around(covering, 1);
        changed.spots().for_each(|spot| self.derive(spot));
        changed
    }

    /// Gives each cell of `area` the marks of all the cells under a mover there. A link counts only at its top left.
    fn read_footprints(&mut self, grid: &Grid, area: Area) {
        let side = self.footing.side;
        let under = Area { right: area.right + side - 1, bottom: area.bottom + side - 1, ..area };
        let width = (under.right - under.left) as usize;
        let mut block = vec![BLOCKED; width * (under.bottom - under.top) as usize];
        for (row, marks) in self.frame.rows(under.within(self.frame.area())).zip(block.chunks_mut(width)) {
            self.footing.read(grid, row.start, &mut marks[..row.len()]);
        }
        // Each pass doubles the span that a value covers: across, and then down.
        for unit in [1, width] {
            let mut span = 1;
            while span < side as usize {
                let more = span.min(side as usize - span);
                (more * unit..block.len()).for_each(|later| block[later - more * unit] |= block[later] & !LINK);
                span += more;
            }
        }
        for (row, marks) in self.frame.rows(area).zip(block.chunks(width)) {
            self.marks[row.clone()].copy_from_slice(&marks[..row.len()]);
        }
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
            let (blocking, asked) =
                if self.footing.units == UnitRule::Block { (UNIT, ODD) } else { (0, ODD | UNIT | ZONE) };
            let steps = if own & (TRAP | blocking) == 0 { self.steps_among(own, around) } else { Ways::NONE };
            let exits = if near & blocking == 0 { steps } else { steps - marked(around, UNIT) };
            (own | CLUTTERED | if near & asked | own & LINK == 0 { 0 } else { ROUGH }, exits)
        };
    }

    /// The neighbours' marks, by way.
    #[inline]
    fn around(&self, spot: Spot) -> [Marks; 8] {
        if !self.frame.is_square() {
            return std::array::from_fn(|way| self.marks(self.frame.step(spot, Way::new(way as u8))));
        }
        let [above, level, below] = self.frame.block(&self.marks, spot);
        [level[2], below[2], below[1], below[0], level[0], above[0], above[1], above[2]]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.marks) + size_of_val(&*self.exits)
    }
}

#[inline]
fn marked(around: [Marks; 8], wanted: Marks) -> Ways {
    Ways::from_fn(|way| around[way.index()] & wanted != 0)
}
