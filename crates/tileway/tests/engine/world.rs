//! A map's contents as plain data, edited alongside the real one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use tileway::{Cell, Layout, Map, Rules, Unit};

use crate::cases::Edit;
use crate::geometry::Geometry;

#[derive(Clone)]
pub struct World {
    rows: Vec<Vec<char>>,
    pub geometry: Geometry,
    pub units: BTreeMap<String, Unit>,
    pub fences: BTreeSet<(Cell, Cell)>,
    pub links: BTreeMap<(Cell, Cell), f64>,
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "\n{}{:?}\n{:?}\n{:?}\n{:?}",
            self.text(),
            self.geometry,
            self.units.values(),
            self.fences,
            self.links
        )
    }
}

impl World {
    pub fn new(rows: Vec<Vec<char>>, geometry: Geometry) -> Self {
        Self { rows, geometry, units: BTreeMap::new(), fences: BTreeSet::new(), links: BTreeMap::new() }
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(|y| (0..self.width()).map(move |x| Cell::new(x, y)))
    }

    pub fn terrain(&self, cell: Cell) -> Option<char> {
        self.rows.get(cell.y as usize)?.get(cell.x as usize).copied()
    }

    pub fn unit_at(&self, cell: Cell) -> Option<&Unit> {
        self.units.values().find(|unit| under(unit.at, unit.size).any(|held| held == cell))
    }

    fn text(&self) -> String {
        self.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    /// The rules, less what this layout does not have.
    pub fn fit(&self, rules: &Rules) -> Rules {
        let size = rules.size.filter(|_| self.geometry.is_square());
        if self.geometry.is_hexagonal() {
            return Rules { size, moves: None, corners: None, diagonal_cost: None, ..rules.clone() };
        }
        Rules { size, ..rules.clone() }
    }

    /// A map with these contents and no history.
    pub fn map(&self) -> Map {
        let mut map: Map = self.text().parse().unwrap();
        map.set_layout(Layout { orientation: self.geometry.0, ..Layout::default() }).unwrap();
        self.units.values().for_each(|unit| map.place(unit.clone()).unwrap());
        self.fences.iter().for_each(|&(from, to)| map.fence(from, to).unwrap());
        self.links.iter().for_each(|(&(from, to), &cost)| map.link(from, to, cost).unwrap());
        map
    }

    /// Makes the same edit here and on the map, which must refuse just what makes no sense.
    pub fn edit(&mut self, map: &mut Map, edit: &Edit) {
        let inside = |world: &Self, cell: Cell| world.terrain(cell).is_some();
        match *edit {
            Edit::Set(at, terrain) => {
                let at = at.on(self);
                self.rows[at.y as usize][at.x as usize] = terrain;
                map.set(at, &terrain.to_string()).unwrap();
            }
            Edit::Resize(width, height) => {
                self.rows.resize(height as usize, Vec::new());
                self.rows.iter_mut().for_each(|row| row.resize(width as usize, '.'));
                let old = self.clone();
                self.units.retain(|_, unit| under(unit.at, unit.size).all(|cell| inside(&old, cell)));
                self.fences.retain(|&(from, to)| inside(&old, from) && inside(&old, to));
                self.links.retain(|&(from, to), _| inside(&old, from) && inside(&old, to));
                map.resize(width, height).unwrap();
            }
            Edit::Place(name, at, team, size) => {
                let unit = Unit { team: team.map(str::to_owned), size, ..Unit::new(name.to_string(), at.on(self)) };
                let free = |cell| inside(self, cell) && self.unit_at(cell).is_none_or(|other| other.name == unit.name);
                let fits = under(unit.at, size).all(free) && (size == 1 || self.geometry.is_square());
                let same = self.units.get(&unit.name).is_some_and(|old| (&old.team, old.size) == (&unit.team, size));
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
            Edit::Link(from, to, cost) => {
                let (from, to) = (from.on(self), to.on(self));
                assert_eq!(map.link(from, to, cost).is_ok(), from != to);
                self.links.extend((from != to).then_some(((from, to), cost)));
            }
            Edit::Unfence => self.fences.pop_first().into_iter().for_each(|(from, to)| map.unfence(from, to).unwrap()),
            Edit::Unlink => {
                self.links.pop_first().into_iter().for_each(|((from, to), _)| map.unlink(from, to).unwrap())
            }
        }
    }
}

pub fn under(corner: Cell, size: u32) -> impl Iterator<Item = Cell> + Clone {
    (0..size as i32).flat_map(move |dy| (0..size as i32).map(move |dx| Cell::new(corner.x + dx, corner.y + dy)))
}
