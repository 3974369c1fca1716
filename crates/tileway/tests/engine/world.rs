//! A map's contents as plain data, edited alongside the real one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use tileway::{Cell, Layout, Map, Rules, Terrain, Terrains, Unit};

use crate::cases::Edit;
use crate::geometry::Geometry;

#[derive(Clone)]
pub struct World {
    /// Floors of rows. `~` is water, which can only be seen across, and `w` a wood, which costs 2 and hides.
    floors: Vec<Vec<Vec<char>>>,
    pub geometry: Geometry,
    pub units: BTreeMap<String, Unit>,
    pub fences: BTreeSet<(Cell, Cell)>,
    /// The cost, and whether it is a ladder.
    pub links: BTreeMap<(Cell, Cell), (f64, bool)>,
    pub heights: BTreeMap<Cell, u8>,
    pub penalties: BTreeMap<(Cell, &'static str), f64>,
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.floors.len()).try_for_each(|floor| write!(out, "\n{}", self.text(floor)))?;
        write!(out, "{:?}\n{:?}\n{:?}\n", self.geometry, self.units.values(), self.fences)?;
        write!(out, "{:?}\n{:?}\n{:?}", self.links, self.heights, self.penalties)
    }
}

impl World {
    pub fn new(rows: Vec<Vec<char>>, geometry: Geometry) -> Self {
        Self::with_floors(vec![rows], geometry)
    }

    pub fn with_floors(floors: Vec<Vec<Vec<char>>>, geometry: Geometry) -> Self {
        let (units, fences, links, heights, penalties) = Default::default();
        Self { floors, geometry, units, fences, links, heights, penalties }
    }

    pub fn width(&self) -> i32 {
        self.floors[0][0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.floors[0].len() as i32
    }

    pub fn floors(&self) -> i32 {
        self.floors.len() as i32
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = [self.width() as u32, self.height() as u32];
        (0..self.floors()).flat_map(move |floor| under(Cell::new(0, 0).on(floor), size))
    }

    pub fn terrain(&self, cell: Cell) -> Option<char> {
        self.floors.get(cell.floor as usize)?.get(cell.y as usize)?.get(cell.x as usize).copied()
    }

    pub fn height_at(&self, cell: Cell) -> i32 {
        self.heights.get(&cell).map_or(0, |&height| height.into())
    }

    pub fn is_opaque(&self, cell: Cell) -> bool {
        matches!(self.terrain(cell), Some('#' | 'w'))
    }

    pub fn has_thin_wall(&self, a: Cell, b: Cell) -> bool {
        self.fences.contains(&(a, b)) && self.fences.contains(&(b, a))
    }

    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let hides = |cell| self.is_opaque(cell) || self.height_at(cell) > self.height_at(from).max(self.height_at(to));
        let passes = |&(a, b): &(Cell, Cell)| (b == to || !hides(b)) && !self.has_thin_wall(a, b);
        if from.floor != to.floor {
            return false;
        }
        // On hexagons a line may run between two cells that it enters at once.
        let crossings = self.geometry.crossings(from, to);
        let runs_along = |a: &(Cell, Cell)| crossings.iter().any(|b| a.0 == b.0 && self.has_thin_wall(a.1, b.1));
        crossings.iter().all(passes) && !crossings.iter().any(runs_along)
    }

    /// The solid one.
    pub fn unit_at(&self, cell: Cell) -> Option<&Unit> {
        self.units.values().find(|unit| unit.solid && body(unit).any(|held| held == cell))
    }

    pub fn text(&self, floor: usize) -> String {
        self.floors[floor].iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    /// The rules, less what this layout does not have.
    pub fn fit(&self, rules: &Rules) -> Rules {
        let [size, rows] = [rules.size, rules.rows].map(|side| side.filter(|_| self.geometry.is_square()));
        if self.geometry.is_hexagonal() {
            return Rules { size, rows, moves: None, corners: None, diagonal_cost: None, ..rules.clone() };
        }
        Rules { size, rows, ..rules.clone() }
    }

    /// A map with these contents and no history.
    pub fn map(&self) -> Map {
        let mut terrains = Terrains::default();
        terrains.define(Terrain::wall("~").with_opaque(false)).unwrap();
        terrains.define(Terrain::ground("w", 2.0).with_opaque(true)).unwrap();
        let mut map = Map::from_text(&self.text(0), terrains).unwrap();
        map.set_layout(Layout { orientation: self.geometry.0, ..Layout::default() }).unwrap();
        map.set_floors(self.floors() as u32).unwrap();
        for cell in self.cells().filter(|cell| cell.floor > 0) {
            map.set(cell, &self.terrain(cell).unwrap().to_string()).unwrap();
        }
        self.units.values().for_each(|unit| map.place(unit.clone()).unwrap());
        self.fences.iter().for_each(|&(from, to)| map.fence(from, to).unwrap());
        self.links.iter().for_each(|(&ends, &link)| add_link(&mut map, ends, link).unwrap());
        self.heights.iter().for_each(|(&cell, &height)| map.set_height(cell, height).unwrap());
        self.penalties.iter().for_each(|(&(cell, layer), &amount)| map.set_penalty(layer, cell, amount).unwrap());
        map
    }

    fn drop_what_is_outside(&mut self) {
        let old = self.clone();
        let inside = |cell: Cell| old.terrain(cell).is_some();
        self.units.retain(|_, unit| body(unit).all(inside));
        self.fences.retain(|&(from, to)| inside(from) && inside(to));
        self.links.retain(|&(from, to), _| inside(from) && inside(to));
        self.heights.retain(|&cell, _| inside(cell));
        self.penalties.retain(|&(cell, _), _| inside(cell));
    }

    /// Makes the same edit here and on the map, which must refuse just what makes no sense.
    pub fn edit(&mut self, map: &mut Map, edit: &Edit) {
        let inside = |world: &Self, cell: Cell| world.terrain(cell).is_some();
        match *edit {
            Edit::Set(at, terrain) => {
                let at = at.on(self);
                self.floors[at.floor as usize][at.y as usize][at.x as usize] = terrain;
                map.set(at, &terrain.to_string()).unwrap();
            }
            Edit::Resize(width, height) => {
                for rows in &mut self.floors {
                    rows.resize(height as usize, Vec::new());
                    rows.iter_mut().for_each(|row| row.resize(width as usize, '.'));
                }
                self.drop_what_is_outside();
                map.resize(width, height).unwrap();
            }
            Edit::Floors(count) => {
                let walls = vec![vec!['#'; self.width() as usize]; self.height() as usize];
                self.floors.resize(count as usize, walls);
                self.drop_what_is_outside();
                map.set_floors(count).unwrap();
            }
            Edit::Height(at, height) => {
                self.heights.insert(at.on(self), height);
                map.set_height(at.on(self), height).unwrap();
            }
            Edit::Penalty(layer, at, amount) => {
                self.penalties.insert((at.on(self), layer), amount);
                map.set_penalty(layer, at.on(self), amount).unwrap();
            }
            Edit::Place(name, at, team, solid, [size, rows]) => {
                let (team, rows) = (team.map(str::to_owned), Some(rows).filter(|&rows| rows != size));
                let unit = Unit { team, size, rows, solid, ..Unit::new(name.to_string(), at.on(self)) };
                let free = |cell| !solid || self.unit_at(cell).is_none_or(|other| other.name == unit.name);
                let fits = body(&unit).all(|cell| inside(self, cell) && free(cell))
                    && (body(&unit).count() == 1 || self.geometry.is_square());
                let same = self.units.get(&unit.name).is_some_and(|old| Unit { at: unit.at, ..old.clone() } == unit);
                assert_eq!(
                    if same { map.move_unit(&unit.name, unit.at) } else { map.place(unit.clone()) }.is_ok(),
                    fits
                );
                self.units.extend(fits.then(|| (unit.name.clone(), unit)));
            }
            Edit::Remove(name) => assert_eq!(map.remove(&name.to_string()).ok(), self.units.remove(&name.to_string())),
            Edit::Fence(at, side, both_ways) => {
                let from = at.on(self);
                let sides = self.geometry.sides();
                let to = self.geometry.beside(from, sides[side % sides.len()]);
                for (from, to) in [(from, to), (to, from)].into_iter().take(1 + usize::from(both_ways)) {
                    assert_eq!(map.fence(from, to).is_ok(), inside(self, from) && inside(self, to));
                    self.fences.extend((inside(self, from) && inside(self, to)).then_some((from, to)));
                }
            }
            Edit::Link(from, to, link) => {
                let (from, to) = (from.on(self), to.on(self));
                assert_eq!(add_link(map, (from, to), link).is_ok(), from != to);
                self.links.extend((from != to).then_some(((from, to), link)));
            }
            Edit::Unfence => self.fences.pop_first().into_iter().for_each(|(from, to)| map.unfence(from, to).unwrap()),
            Edit::Unlink => {
                self.links.pop_first().into_iter().for_each(|((from, to), _)| map.unlink(from, to).unwrap())
            }
        }
    }
}

fn add_link(map: &mut Map, (from, to): (Cell, Cell), (cost, is_ladder): (f64, bool)) -> tileway::Result<()> {
    if is_ladder { map.link_as(from, to, cost, "ladder") } else { map.link(from, to, cost) }
}

pub fn sides(unit: &Unit) -> [u32; 2] {
    [unit.size, unit.rows.unwrap_or(unit.size)]
}

pub fn body(unit: &Unit) -> impl Iterator<Item = Cell> + Clone + use<> {
    under(unit.at, sides(unit))
}

pub fn under(corner: Cell, [columns, rows]: [u32; 2]) -> impl Iterator<Item = Cell> + Clone {
    let row = move |dy| (0..columns as i32).map(move |dx| Cell { x: corner.x + dx, y: corner.y + dy, ..corner });
    (0..rows as i32).flat_map(row)
}
