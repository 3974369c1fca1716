//! Units: who stands where.

use std::sync::Arc;

use super::holders::Holders;
use crate::base::Sorted;
use crate::geometry::{Area, Body, Spot};
use crate::world::World;
use crate::world::marks::{UNIT, ZONE};
use crate::{Cell, Error, ErrorKind, Result};

/// The most cells that a map's units may hold together. It bounds the memory that a small saved map can ask for.
const MAX_HELD: usize = 1 << 20;

/// A piece that stands on the map.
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
    /// It covers this many columns, and as many rows unless `rows` says otherwise.
    pub size: u32,
    /// Its rows, if it is not square.
    pub rows: Option<u32>,
    /// One that is not neither blocks units nor is blocked by them, has no zone of control, and may share cells. It is the
    /// mover only of queries that name it.
    pub solid: bool,
}

impl Unit {
    /// The most cells that a unit or a mover may have along a side.
    pub const MAX_SIZE: u32 = 64;

    /// A solid unit of one cell and no team.
    pub fn new(name: impl Into<String>, at: impl Into<Cell>) -> Self {
        Self { name: name.into(), at: at.into(), team: None, size: 1, rows: None, solid: true }
    }

    /// The same unit, in a team.
    #[must_use]
    pub fn in_team(self, team: impl Into<String>) -> Self {
        Self { team: Some(team.into()), ..self }
    }

    pub(crate) fn body(&self) -> Body {
        Body { columns: self.size as i32, rows: self.rows.unwrap_or(self.size) as i32 }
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
    /// Its columns and rows. A new unit has one of each.
    pub size: Option<[u32; 2]>,
    /// A new unit is solid.
    pub solid: Option<bool>,
}

impl From<Unit> for Placement {
    fn from(Unit { name, at, team, size, rows, solid }: Unit) -> Self {
        Self {
            name,
            at,
            team: Some(team.unwrap_or_default()),
            size: Some([size, rows.unwrap_or(size)]),
            solid: Some(solid),
        }
    }
}

/// The units in no particular order, and their places in it by name and by the cells that the solid ones hold.
#[derive(Clone, Default)]
pub(crate) struct Units {
    /// An image of the world shares them.
    all: Vec<Arc<Unit>>,
    by_name: Sorted<String, usize>,
    by_spot: Holders,
    /// By a hash of a name: where the latest unit with that hash was put. It spares most look-ups their search, and is
    /// empty only until the first unit comes.
    guesses: Vec<u32>,
}

impl Units {
    pub fn named(&self, name: &str) -> Result<&Unit> {
        Ok(&self.all[self.place_of(name)?])
    }

    pub fn get(&self, place: usize) -> &Unit {
        &self.all[place]
    }

    /// Whether the unit of this name still has this place.
    #[inline(always)]
    pub fn is_at(&self, place: usize, name: &str) -> bool {
        self.all.get(place).is_some_and(|unit| unit.name == name)
    }

    pub fn place_at(&self, spot: Spot) -> Option<usize> {
        self.by_spot.get(spot)
    }

    pub fn at(&self, spot: Spot) -> Option<&Unit> {
        self.by_spot.get(spot).map(|place| &*self.all[place])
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

    #[inline(never)]
    pub fn place_of(&self, name: &str) -> Result<usize> {
        self.find(name).ok_or_else(|| ErrorKind::UnknownUnit { name: name.to_owned() }.into())
    }

    #[inline(always)]
    fn find(&self, name: &str) -> Option<usize> {
        let guess = *self.guesses.get(self.hash(name))? as usize;
        if self.is_at(guess, name) { Some(guess) } else { self.by_name.get(name).copied() }
    }

    #[inline]
    fn hash(&self, name: &str) -> usize {
        let hash = name.bytes().fold(0, |hash: usize, byte| hash.wrapping_mul(37).wrapping_add(byte.into()));
        hash & self.guesses.len().wrapping_sub(1)
    }

    /// Notes the name of the unit that has come to this place.
    fn note(&mut self, place: usize) {
        self.by_name.insert(self.all[place].name.clone(), place);
        let mut places = place..place + 1;
        if self.guesses.len() < 4 * self.all.len() {
            (self.guesses, places) = (vec![0; (8 * self.all.len()).next_power_of_two()], 0..self.all.len());
        }
        for place in places {
            let hash = self.hash(&self.all[place].name);
            self.guesses[hash] = place as u32;
        }
    }
}

impl World {
    /// The body of a unit or a mover, if this map can have one of that size.
    pub fn body(&self, columns: u32, rows: u32) -> Result<Body> {
        match [columns, rows].into_iter().find(|side| !(1..=Unit::MAX_SIZE).contains(side)) {
            _ if columns.max(rows) > 1 && !self.frame.is_square() => {
                Err(Error::conflict("a size above 1 has no meaning on a staggered or hexagonal map"))
            }
            Some(side) => Err(Error::bad_value("size", "from 1 to 64", side)),
            None => Ok(Body { columns: columns as i32, rows: rows as i32 }),
        }
    }

    /// The cells that a body would cover, if they are all on the map.
    pub fn footprint(&self, at: Cell, body: Body) -> Result<Area> {
        let corner = self.frame.spot(at)?;
        self.frame.spot(at.moved(Cell::new(body.columns - 1, body.rows - 1))).map(|_| body.at(corner))
    }

    /// The cells under a unit of this world.
    pub fn under(&self, unit: &Unit) -> Area {
        unit.body().at(self.frame.known_spot(unit.at))
    }

    pub fn place(&mut self, Placement { name, at, team, size, solid }: Placement) -> Result<()> {
        let old = self.unit(&name);
        let team = team.or_else(|| old?.team.clone()).filter(|team| !team.is_empty());
        let [size, rows] = size.or(old.map(|old| [old.size, old.rows.unwrap_or(old.size)])).unwrap_or([1; 2]);
        let solid = solid.unwrap_or(old.is_none_or(|old| old.solid));
        self.body(size, rows)?;
        self.put_unit(Arc::new(Unit { name, at, team, size, rows: Some(rows).filter(|&rows| rows != size), solid }))
    }

    pub fn move_unit(&mut self, name: &str, to: Cell) -> Result<()> {
        let place = self.units.place_of(name)?;
        let unit = self.units.get(place);
        let (old, new, solid) = (self.under(unit), self.room_for(unit, to)?, unit.solid);
        Arc::make_mut(&mut self.units.all[place]).at = to;
        self.hold(old, None, solid);
        self.hold(new, Some(place), solid);
        Ok(())
    }

    /// Frees the cells of a solid unit that is about to be [put down](Self::put_down_unit) elsewhere.
    pub fn lift_unit(&mut self, under: Area) {
        self.hold(under, None, true);
    }

    /// The caller has made sure that there is room.
    pub fn put_down_unit(&mut self, place: usize, at: Spot) {
        let unit = Arc::make_mut(&mut self.units.all[place]);
        unit.at = self.frame.cell(at);
        let (area, solid) = (unit.body().at(at), unit.solid);
        self.hold(area, Some(place), solid);
    }

    pub fn remove(&mut self, name: &str) -> Result<Arc<Unit>> {
        let place = self.units.place_of(name)?;
        let unit = self.units.all.swap_remove(place);
        self.units.by_name.remove(&unit.name);
        self.hold(self.under(&unit), None, unit.solid);
        if let Some(moved) = self.units.all.get(place) {
            let held = self.under(moved).spots().filter(|_| moved.solid);
            held.for_each(|spot| self.units.by_spot.insert(spot, place));
            self.units.note(place);
        }
        Ok(unit)
    }

    pub fn unit(&self, name: &str) -> Option<&Unit> {
        self.units.find(name).map(|place| self.units.get(place))
    }

    pub(super) fn put_unit(&mut self, unit: Arc<Unit>) -> Result<()> {
        let (area, old) = (self.room_for(&unit, unit.at)?, self.unit(&unit.name));
        let held = |unit: &Unit| if unit.solid { unit.body().cells() } else { 0 };
        if self.units.cells_held() - old.map_or(0, held) + held(&unit) > MAX_HELD {
            return Err(Error::conflict("the units of a map may hold at most 1048576 cells together"));
        }
        if old.is_some() {
            self.remove(&unit.name)?;
        }
        let (place, solid) = (self.units.all.len(), unit.solid);
        self.units.all.push(unit);
        self.units.note(place);
        self.hold(area, Some(place), solid);
        Ok(())
    }

    /// The cells that a unit would cover at `at`, if nothing keeps it from them.
    fn room_for(&self, unit: &Unit, at: Cell) -> Result<Area> {
        let area = self.footprint(at, unit.body())?;
        let other = |spot: Spot| Some((spot, self.units.at(spot).filter(|other| other.name != unit.name)?));
        match unit.solid.then(|| area.spots().find_map(other)).flatten() {
            Some((spot, other)) => {
                Err(ErrorKind::Occupied { cell: self.frame.cell(spot), unit: other.name.clone() }.into())
            }
            None => Ok(area),
        }
    }

    /// Gives the cells of `area` to the unit at this place in the list, or frees them.
    fn hold(&mut self, area: Area, holder: Option<usize>, solid: bool) {
        if !solid {
            return self.log.note_units(Area::square(area.top_left(), 1));
        }
        let World { frame, marks, units, .. } = self;
        let body = Body { columns: area.right - area.left, rows: area.bottom - area.top };
        body.each_cell(area.top_left(), |spot| {
            match holder {
                Some(place) => units.by_spot.insert(spot, place),
                None => units.by_spot.remove(spot),
            }
            let (index, row) = (frame.index(spot), frame.stride());
            marks[index] = marks[index] & !UNIT | if holder.is_some() { UNIT } else { 0 };
            if frame.is_square() {
                for beside in [index - row, index - 1, index + 1, index + row] {
                    let near = || marks[beside - row] | marks[beside - 1] | marks[beside + 1] | marks[beside + row];
                    let is_zone = holder.is_some() || near() & UNIT != 0;
                    marks[beside] = marks[beside] & !ZONE | if is_zone { ZONE } else { 0 };
                }
                return;
            }
            for beside in frame.sides().map(|way| frame.step(spot, way)) {
                let zone = frame.sides().any(|way| marks[frame.index(frame.step(beside, way))] & UNIT != 0);
                let own = &mut marks[frame.index(beside)];
                *own = *own & !ZONE | if zone { ZONE } else { 0 };
            }
        });
        self.log.note_units(area);
    }
}
