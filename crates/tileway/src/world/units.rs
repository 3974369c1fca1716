//! Units: who stands where.

use std::sync::Arc;

use crate::base::Sorted;
use crate::geometry::{Area, Spot};
use crate::world::World;
use crate::world::marks::{UNIT, ZONE};
use crate::{Cell, Error, ErrorKind, Result};

/// The most cells that a map's units may hold together. It bounds the memory that a small saved map can ask for.
const MAX_HELD: usize = 1 << 20;

/// A piece that stands on the map and blocks others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("hero", "agent", "actor"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Unit {
    /// What queries and edits call it.
    pub name: String,
    /// Its cell; the top left one, if it is large.
    pub at: Cell,
    /// Units of one team are allies. With no team it has none.
    pub team: Option<String>,
    /// It holds this many cells along each side.
    pub size: u32,
}

impl Unit {
    /// The most cells that a unit or a mover may have along a side.
    pub const MAX_SIZE: u32 = 64;

    /// A unit of one cell and no team.
    pub fn new(name: impl Into<String>, at: impl Into<Cell>) -> Self {
        Self { name: name.into(), at: at.into(), team: None, size: 1 }
    }

    /// The same unit, in a team.
    #[must_use]
    pub fn in_team(self, team: impl Into<String>) -> Self {
        Self { team: Some(team.into()), ..self }
    }

    pub(crate) fn is_ally_of(&self, other: &Self) -> bool {
        self.team.is_some() && self.team == other.team
    }
}

/// What [`Map::place`](crate::Map::place) is told. A unit that is on the map keeps what this leaves out; a whole [`Unit`] leaves out nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// The unit's name.
    pub name: String,
    /// Its cell; the top left one, if it is large.
    pub at: Cell,
    /// Its team, or an empty name for none. A new unit has none.
    pub team: Option<String>,
    /// Its size. A new unit's is 1.
    pub size: Option<u32>,
}

impl From<Unit> for Placement {
    fn from(Unit { name, at, team, size }: Unit) -> Self {
        Self { name, at, team: Some(team.unwrap_or_default()), size: Some(size) }
    }
}

/// The units in no particular order, and their places in it by name and by the cells that they hold.
#[derive(Clone, Default)]
pub(crate) struct Units {
    /// An image of the world shares them.
    all: Vec<Arc<Unit>>,
    by_name: Sorted<String, usize>,
    by_spot: Sorted<Spot, usize>,
}

impl Units {
    pub fn named(&self, name: &str) -> Result<&Unit> {
        Ok(&self.all[self.place_of(name)?])
    }

    pub fn at(&self, spot: Spot) -> Option<&Unit> {
        self.by_spot.get(&spot).map(|&place| &*self.all[place])
    }

    /// In order of name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Unit> {
        self.shared().map(|unit| &**unit)
    }

    pub(super) fn shared(&self) -> impl ExactSizeIterator<Item = &Arc<Unit>> {
        self.by_name.iter().map(|&(_, place)| &self.all[place])
    }

    pub fn cells_held(&self) -> usize {
        self.by_spot.len()
    }

    fn place_of(&self, name: &str) -> Result<usize> {
        self.by_name.get(name).copied().ok_or_else(|| ErrorKind::UnknownUnit { name: name.to_owned() }.into())
    }
}

impl World {
    /// The side of a unit or a mover, if this map can have one of that size.
    pub fn side(&self, size: u32) -> Result<i32> {
        match size {
            2.. if !self.frame.is_square() => {
                Err(Error::conflict("a size above 1 has no meaning on a staggered or hexagonal map"))
            }
            1..=Unit::MAX_SIZE => Ok(size as i32),
            _ => Err(Error::bad_value("size", "from 1 to 64", size)),
        }
    }

    /// The cells that a unit would hold, if they are all on the map.
    fn footprint(&self, at: Cell, size: u32) -> Result<Area> {
        let (corner, side) = (self.frame.spot(at)?, self.side(size)?);
        self.frame.spot(Cell::new(at.x + side - 1, at.y + side - 1))?;
        Ok(Area::square(corner, side))
    }

    /// The same, if no other unit holds any of them.
    fn room_for(&self, name: &str, at: Cell, size: u32) -> Result<Area> {
        let area = self.footprint(at, size)?;
        let other = |spot: Spot| Some((spot, self.units.at(spot).filter(|unit| unit.name != name)?));
        match area.spots().find_map(other) {
            Some((spot, unit)) => {
                Err(ErrorKind::Occupied { cell: self.frame.cell(spot), unit: unit.name.clone() }.into())
            }
            None => Ok(area),
        }
    }

    pub fn place(&mut self, placement: Placement) -> Result<()> {
        let Placement { name, at, team, size } = placement;
        let old = self.unit(&name);
        let team = team.or_else(|| old?.team.clone()).filter(|team| !team.is_empty());
        let size = size.or(old.map(|old| old.size)).unwrap_or(1);
        self.put_unit(Arc::new(Unit { name, at, team, size }))
    }

    pub fn move_unit(&mut self, name: &str, to: Cell) -> Result<()> {
        let place = self.units.place_of(name)?;
        let Unit { at, size, .. } = *self.units.all[place];
        let (old, new) = (self.footprint(at, size)?, self.room_for(name, to, size)?);
        Arc::make_mut(&mut self.units.all[place]).at = to;
        self.hold(old, None);
        self.hold(new, Some(place));
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<Arc<Unit>> {
        let place = self.units.place_of(name)?;
        let unit = self.units.all.swap_remove(place);
        self.units.by_name.remove(&unit.name);
        self.hold(self.footprint(unit.at, unit.size)?, None);
        if let Some(moved) = self.units.all.get(place) {
            let held = self.footprint(moved.at, moved.size)?;
            self.units.by_name.insert(moved.name.clone(), place);
            held.spots().for_each(|spot| self.units.by_spot.insert(spot, place));
        }
        Ok(unit)
    }

    pub fn unit(&self, name: &str) -> Option<&Unit> {
        self.units.by_name.get(name).map(|&place| &*self.units.all[place])
    }

    pub(super) fn put_unit(&mut self, unit: Arc<Unit>) -> Result<()> {
        let area = self.room_for(&unit.name, unit.at, unit.size)?;
        let freed = self.unit(&unit.name).map_or(0, |old| old.size.pow(2)) as usize;
        if self.units.cells_held() - freed + unit.size.pow(2) as usize > MAX_HELD {
            return Err(Error::conflict("the units of a map may hold at most 1048576 cells together"));
        }
        if freed > 0 {
            self.remove(&unit.name)?;
        }
        let place = self.units.all.len();
        self.units.by_name.insert(unit.name.clone(), place);
        self.units.all.push(unit);
        self.hold(area, Some(place));
        Ok(())
    }

    /// Gives the cells of `area` to the unit at this place in the list, or frees them.
    fn hold(&mut self, area: Area, holder: Option<usize>) {
        let World { frame, marks, units, .. } = self;
        for spot in area.spots() {
            match holder {
                Some(place) => units.by_spot.insert(spot, place),
                None => _ = units.by_spot.remove(&spot),
            }
            let own = &mut marks[frame.index(spot)];
            *own = *own & !UNIT | if holder.is_some() { UNIT } else { 0 };
        }
        let beside = frame.around(area, 1);
        for spot in beside.spots() {
            let zone = frame.sides().any(|way| marks[frame.index(frame.step(spot, way))] & UNIT != 0);
            let own = &mut marks[frame.index(spot)];
            *own = *own & !ZONE | if zone { ZONE } else { 0 };
        }
        self.log.note_units(beside);
    }
}
