//! What decides whether two movers can share what is derived for one of them. Every cache asks here.

use super::Profile;
use crate::geometry::Ways;
use crate::world::World;
use crate::world::marks::{Marks, ODD, UNIT, ZONE};
use crate::{Corners, TerrainId};

/// The rules that open and close steps, whatever the terrain. A new one is a field here, and every cache follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StepRules {
    pub ways: Ways,
    pub corners: Corners,
    /// The cells along each side of the mover.
    pub side: i32,
}

/// The part of a mover's rules that an index depends on. Movers that differ only in their costs often share one.
#[derive(Clone)]
pub(crate) struct IndexKey {
    pub steps: StepRules,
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

impl IndexKey {
    /// Whether an index for this key is also the index for `other`, on the map as it is now.
    pub fn serves(&self, other: &Self, world: &World) -> bool {
        (self.steps, self.units) == (other.steps, other.units)
            && world.present().all(|(id, _)| self.terrain[id.index()] == other.terrain[id.index()])
    }

    /// The own marks of the cells from index `first` on.
    pub fn read(&self, world: &World, first: usize, marks: &mut [Marks]) {
        let kept = match self.units {
            UnitRule::Ignore => !(UNIT | ZONE),
            UnitRule::Block | UnitRule::Ask => !ZONE,
            UnitRule::AskWithZones => !0,
        };
        for ((marks, terrain), placed) in marks.iter_mut().zip(&world.cells[first..]).zip(&world.marks[first..]) {
            *marks = self.terrain[terrain.index()] | placed & kept;
        }
    }
}

impl Profile {
    /// Whether both have the same steps at the same costs, units aside.
    pub fn has_steps_of(&self, other: &Self) -> bool {
        (self.key.steps, self.diagonal) == (other.key.steps, other.diagonal)
    }

    /// Whether both have the same distances over ground of these terrains, units aside.
    pub fn has_distances_of(&self, other: &Self, mut terrains: impl Iterator<Item = TerrainId>) -> bool {
        let meaning = |of: &Self, id: TerrainId| (of.prices[id.index()], of.key.terrain[id.index()] & !ODD);
        self.has_steps_of(other) && terrains.all(|id| meaning(self, id) == meaning(other, id))
    }
}
