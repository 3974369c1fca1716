//! The one log of edits. It says where a world was edited and not how: a reader looks at the world as it is now.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::geometry::Area;

/// Catching up with one edit costs about as much as starting afresh on this many cells, so older ones are forgotten.
const CELLS_AN_EDIT: usize = 64;
const FEWEST_KEPT: usize = 64;

/// A point in one world's log. Whatever is derived from the world keeps the one that it was made at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Revision {
    world: usize,
    /// Equal only where the contents are.
    state: u64,
    /// How many edits of each kind there have been.
    /// Those that change neither cells nor terrains.
    others: u64,
    terrains: u64,
    ground: u64,
    units: u64,
    penalties: u64,
}

pub(crate) struct Log {
    now: Revision,
    states: u64,
    kept: usize,
    /// Units and penalties change far more often, and would crowd out the edits that most readers want.
    ground: VecDeque<Area>,
    units: VecDeque<Area>,
    penalties: VecDeque<Area>,
}

impl Log {
    pub(super) fn new(cells: usize) -> Self {
        Self::keeping(FEWEST_KEPT + cells / CELLS_AN_EDIT)
    }

    fn keeping(kept: usize) -> Self {
        static WORLDS: AtomicUsize = AtomicUsize::new(0);
        let now = Revision {
            world: WORLDS.fetch_add(1, Ordering::Relaxed),
            state: 0,
            others: 0,
            terrains: 0,
            ground: 0,
            units: 0,
            penalties: 0,
        };
        Self { now, states: 0, kept, ground: VecDeque::new(), units: VecDeque::new(), penalties: VecDeque::new() }
    }

    pub fn now(&self) -> Revision {
        self.now
    }

    /// Whether the world is just as it was then.
    #[inline]
    pub fn is_at(&self, then: Revision) -> bool {
        (self.now.world, self.now.state) == (then.world, then.state)
    }

    /// Whether the terrains mean what they did.
    pub fn has_terrains_of(&self, then: Revision) -> bool {
        (self.now.world, self.now.terrains) == (then.world, then.terrains)
    }

    /// Whether nothing but units and penalties has changed.
    #[inline]
    pub fn has_ground_of(&self, then: Revision) -> bool {
        self.has_terrains_of(then) && (self.now.ground, self.now.others) == (then.ground, then.others)
    }

    /// Where terrain, heights, fences, links and obstacles have changed. `None` if that is forgotten, or the revision is of
    /// another world, as it is after a change of size.
    pub fn ground_since(&self, then: Revision) -> Option<impl ExactSizeIterator<Item = Area>> {
        (self.now.world == then.world).then(|| latest(&self.ground, self.now.ground - then.ground))?
    }

    /// The same for the cells that units hold. Their zones lie a step further out.
    pub fn units_since(&self, then: Revision) -> Option<impl ExactSizeIterator<Item = Area>> {
        (self.now.world == then.world).then(|| latest(&self.units, self.now.units - then.units))?
    }

    /// The same for penalties.
    pub fn penalties_since(&self, then: Revision) -> Option<impl ExactSizeIterator<Item = Area>> {
        (self.now.world == then.world).then(|| latest(&self.penalties, self.now.penalties - then.penalties))?
    }

    /// An edit that changes no cell.
    pub fn note(&mut self) {
        self.now.others += 1;
        self.advance();
    }

    fn advance(&mut self) {
        self.states += 1;
        self.now.state = self.states;
    }

    /// Says that the edits since `then` have cancelled out, so that nothing which was up to date need start again.
    pub fn note_return(&mut self, then: Revision) {
        self.now.state = then.state;
    }

    pub(super) fn note_terrains(&mut self) {
        self.now.terrains += 1;
        self.advance();
    }

    pub(super) fn note_ground(&mut self, area: Area) {
        add(&mut self.ground, area, self.kept);
        self.now.ground += 1;
        self.advance();
    }

    pub(super) fn note_penalties(&mut self, area: Area) {
        add(&mut self.penalties, area, self.kept);
        self.now.penalties += 1;
        self.advance();
    }

    pub(super) fn note_units(&mut self, area: Area) {
        add(&mut self.units, area, self.kept);
        self.now.units += 1;
        self.advance();
    }
}

impl Clone for Log {
    /// A copy of a world goes its own way.
    fn clone(&self) -> Self {
        Self::keeping(self.kept)
    }
}

fn add(edits: &mut VecDeque<Area>, area: Area, kept: usize) {
    if edits.len() == kept {
        edits.pop_front();
    }
    edits.push_back(area);
}

fn latest(edits: &VecDeque<Area>, count: u64) -> Option<impl ExactSizeIterator<Item = Area>> {
    let first = (edits.len() as u64).checked_sub(count)?;
    Some(edits.range(first as usize..).copied())
}
