//! What decides whether two movers can share what is derived for one of them. Every cache asks here.

use super::Profile;
use crate::geometry::{Body, Spot, Way, Ways};
use crate::world::World;
use crate::world::marks::{self, Marks, ODD, UNIT, ZONE};
use crate::{Corners, TerrainId};

/// The rules that open and close steps, whatever the terrain. A new one is a field here, and every cache follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StepRules {
    pub ways: Ways,
    pub corners: Corners,
    pub body: Body,
    /// The most that a step may rise, and fall.
    pub slope: [u8; 2],
}

impl StepRules {
    /// The slope of a mover that heights do not hinder.
    pub const ANY_SLOPE: [u8; 2] = [u8::MAX; 2];

    pub fn minds_heights(self) -> bool {
        self.slope != Self::ANY_SLOPE
    }

    /// The steps from a cell that are too steep, as fences. A diagonal one has a fence of its own.
    fn too_steep(self, world: &World, spot: Spot) -> Marks {
        let ([climb, drop], here) = (self.slope.map(u32::from), world.height(spot));
        let is_steep = |&way: &Way| {
            let next = world.frame.step(spot, way);
            let there = world.height(next);
            (there > here + climb || here > there + drop) && world.frame.contains(next)
        };
        self.ways.filter(is_steep).map(marks::fence).sum()
    }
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

impl UnitRule {
    pub fn asks(self) -> bool {
        matches!(self, Self::Ask | Self::AskWithZones)
    }

    /// Those of the world's marks that count.
    pub fn kept(self) -> Marks {
        match self {
            Self::Ignore => !(UNIT | ZONE),
            Self::Block | Self::Ask => !ZONE,
            Self::AskWithZones => !0,
        }
    }
}

impl IndexKey {
    /// Whether an index for this key is also the index for `other`, on the map as it is now.
    pub fn serves(&self, other: &Self, world: &World) -> bool {
        (self.steps, self.units) == (other.steps, other.units)
            && world.present().all(|(id, _)| self.terrain[id.index()] == other.terrain[id.index()])
    }

    /// The own marks of the cells from index `first` on.
    pub fn read(&self, world: &World, first: usize, marks: &mut [Marks]) {
        let kept = self.units.kept();
        for ((marks, terrain), placed) in marks.iter_mut().zip(&world.cells[first..]).zip(&world.marks[first..]) {
            *marks = self.terrain[terrain.index()] | placed & kept;
        }
        if self.steps.minds_heights() {
            let spots = (first..).map(|index| world.frame.spot_at(index));
            marks.iter_mut().zip(spots).for_each(|(marks, spot)| *marks |= self.steps.too_steep(world, spot));
        }
    }
}

impl Profile {
    /// Whether both have the same steps at the same costs, but for what only ever hinders: units, heights and penalties.
    pub fn has_steps_of(&self, other: &Self) -> bool {
        let on_the_flat = |of: &Self| (StepRules { slope: StepRules::ANY_SLOPE, ..of.key.steps }, of.diagonal);
        on_the_flat(self) == on_the_flat(other)
    }

    /// Whether both have the same distances over ground of these terrains, but for the same.
    pub fn has_distances_of(&self, other: &Self, mut terrains: impl Iterator<Item = TerrainId>) -> bool {
        let meaning = |of: &Self, id: TerrainId| (of.prices[id.index()], of.key.terrain[id.index()] & !ODD);
        self.has_steps_of(other) && terrains.all(|id| meaning(self, id) == meaning(other, id))
    }
}
