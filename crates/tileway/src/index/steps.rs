//! Which steps are open from each cell. The corner rules are written here and nowhere else.

use crate::base::memory;
use crate::geometry::{Area, Body, Frame, Spot, Way, Ways};
use crate::movement::{IndexKey, UnitRule};
use crate::world::World;
use crate::world::marks::{self, BLOCKED, CLUTTERED, DERIVED, LINK, Marks, ODD, ROUGH, TRAP, UNIT, ZONE};
use crate::{Corners, Result};

/// The marks of every cell for one key, and the steps that they leave open.
///
/// A large mover is a small one in a table where each cell has the marks of all those under it.
#[derive(Clone)]
pub(crate) struct StepTable {
    pub frame: Frame,
    pub key: IndexKey,
    pub marks: Vec<Marks>,
    /// The ways that a route may go on from each cell: none from a trap.
    pub exits: Vec<Ways>,
    /// How many cells have two straight exits, but not the diagonal one between them.
    pub corners: u32,
}

impl StepTable {
    pub(super) fn new(world: &World, key: &IndexKey) -> Result<Self> {
        let frame = world.frame;
        let (marks, exits) = (memory::filled(BLOCKED, frame.len())?, memory::filled(Ways::NONE, frame.len())?);
        if key.steps.body.is_large() {
            // For `read_footprints`.
            memory::check(frame.len(), size_of::<Marks>())?;
        }
        let mut table = Self { frame, key: key.clone(), marks, exits, corners: 0 };
        table.repair(world, frame.area());
        Ok(table)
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
            let side = if self.key.steps.corners == Corners::Always { Ways::ALL } else { open };
            (unfenced & side & onward).turned(hand)
        };
        let corners =
            if self.key.steps.corners == Corners::Never { passes(1) & passes(-1) } else { passes(1) | passes(-1) };
        (unfenced | (corners - self.frame.sides() - marks::fences(own))) & open & self.key.steps.ways
    }

    /// Follows an edit inside `edited`, and returns the area in which marks and exits may have changed.
    pub(super) fn repair(&mut self, world: &World, edited: Area) -> Area {
        let covering = self.key.steps.body.touching(edited).within(self.frame.area());
        if !self.key.steps.body.is_large() {
            for row in self.frame.rows(covering) {
                self.key.read(world, row.start, &mut self.marks[row]);
            }
        } else {
            self.read_footprints(world, covering);
        }
        let changed = self.frame.around(covering, 1);
        self.corners -= self.corners_in(changed);
        changed.spots().for_each(|spot| self.derive(spot));
        self.corners += self.corners_in(changed);
        changed
    }

    fn corners_in(&self, area: Area) -> u32 {
        let is_corner = |&&exits: &&Ways| (exits.turned(1) & exits.turned(-1)) - exits - Ways::STRAIGHT != Ways::NONE;
        let rows = self.frame.rows(area).filter(|_| self.key.steps.ways == Ways::ALL);
        rows.map(|row| self.exits[row].iter().filter(is_corner).count() as u32).sum()
    }

    /// Gives each cell of `area` the marks of all the cells under a mover there. A link counts only at its top left.
    fn read_footprints(&mut self, world: &World, area: Area) {
        let Body { columns, rows } = self.key.steps.body;
        let under = Area { right: area.right + columns - 1, bottom: area.bottom + rows - 1, ..area };
        let width = (under.right - under.left) as usize;
        let mut block = vec![BLOCKED; width * (under.bottom - under.top) as usize];
        for (row, marks) in self.frame.rows(under.within(self.frame.area())).zip(block.chunks_mut(width)) {
            self.key.read(world, row.start, &mut marks[..row.len()]);
        }
        // Each pass doubles the span that a value covers: across, and then down.
        for (unit, side) in [(1, columns), (width, rows)] {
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
            (0, self.key.steps.ways)
        } else {
            let (blocking, asked) =
                if self.key.units == UnitRule::Block { (UNIT, ODD) } else { (0, ODD | UNIT | ZONE) };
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
