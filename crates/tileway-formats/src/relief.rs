//! What hides and what lies high. Editors say it cell by cell, and a rules file terrain by terrain.

use tileway::{Cell, Map, Terrain, TerrainId};

use crate::{Dialect, Fault, Options, Rulebook, names, quoting::quote};

/// What a property says of each cell, row by row and floor by floor. It is empty if it says nothing.
pub(crate) type Values = Vec<Option<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Property {
    Opaque,
    Height,
}

impl Property {
    pub const ALL: [Self; 2] = [Self::Opaque, Self::Height];

    pub fn name(self) -> &'static str {
        if self == Self::Opaque { "opaque" } else { "height" }
    }

    /// A height, or 1 for what hides and 0 for what does not.
    pub fn parse(self, text: &str) -> Result<u8, String> {
        let is_height = |number: &f64| f64::from(*number as u8) == *number;
        let (value, expected) = match self {
            Self::Opaque if names::among(text, &["true", "1", "yes"]) => return Ok(1),
            Self::Opaque => (names::among(text, &["false", "0", "no"]).then_some(0), "true or false"),
            Self::Height => {
                (text.trim().parse().ok().filter(is_height).map(|number| number as u8), "a whole number from 0 to 255")
            }
        };
        value.ok_or_else(|| format!("{} is not {expected}", quote(text)))
    }
}

#[derive(Default)]
pub(crate) struct Relief {
    opaque: Values,
    heights: Values,
}

impl Relief {
    /// A value that makes no sense shows that the game means something else by the name, such as pixels. So that whole
    /// property is left out, with a note.
    pub fn read(options: &Options, notes: &mut Vec<String>, paint: impl Fn(Property) -> Result<Values, Fault>) -> Self {
        let [opaque, heights] = Property::ALL.map(|property| {
            let name = property.name();
            if names::among(name, &options.ignored_properties) {
                return Values::new();
            }
            paint(property).unwrap_or_else(|fault| {
                notes.push(format!("no {name:?} was read, because of {}", fault.message(Dialect::Rust)));
                Values::new()
            })
        });
        Self { opaque, heights }
    }

    /// For a map that has all its walls and prices.
    pub fn apply(&self, map: &mut Map, rules: &Rulebook, notes: &mut Vec<String>) -> tileway::Result<()> {
        if self.opaque.is_empty() && self.heights.is_empty() && rules.heights.is_empty() {
            return Ok(());
        }
        let ids = Vec::from_iter((0..map.floors() as i32).flat_map(|floor| map.rows_on(floor)).flatten().copied());
        self.raise(map, &ids, rules)?;
        self.hide(map, &ids, rules, notes)
    }

    /// A cell's own height wins over its terrain's.
    fn raise(&self, map: &mut Map, ids: &[TerrainId], rules: &Rulebook) -> tileway::Result<()> {
        let of_terrains = Vec::from_iter(map.terrains().iter().map(|(_, terrain)| rules.heights.get(&terrain.name)));
        for (index, id) in ids.iter().enumerate() {
            let cell = cell_at(map, index);
            let of_terrain = of_terrains[id.index()].copied().filter(|_| map.height_at(cell) == Some(0));
            if let Some(height) = self.heights.get(index).copied().flatten().or(of_terrain) {
                map.set_height(cell, height)?;
            }
        }
        Ok(())
    }

    /// Hiding belongs to a terrain, so the cells that differ from the rest of theirs get a twin of it.
    fn hide(&self, map: &mut Map, ids: &[TerrainId], rules: &Rulebook, notes: &mut Vec<String>) -> tileway::Result<()> {
        let terrains = map.terrains().clone();
        let (mut differing, mut is_needed) = (vec![Vec::new(); terrains.iter().len()], [false; 256]);
        for (index, (&id, opaque)) in ids.iter().zip(&self.opaque).enumerate() {
            match *opaque == Some(u8::from(!terrains[id].is_opaque())) {
                true => differing[id.index()].push(index as u32),
                false => is_needed[id.index()] = true,
            }
        }
        for ((id, terrain), cells) in terrains.iter().zip(differing).filter(|(_, cells)| !cells.is_empty()) {
            let opaque = !terrain.is_opaque();
            // Later edits and obstacles count on the plain ground and wall.
            if !is_needed[id.index()] && ![TerrainId::GROUND, TerrainId::WALL].contains(&id) {
                map.define(terrain.clone().with_opaque(opaque))?;
                continue;
            }
            let name = format!("{} {}", if opaque { "opaque" } else { "clear" }, terrain.name);
            let stated = terrains.id(&name).ok();
            map.define(Terrain { name: name.clone(), ..terrains[stated.unwrap_or(id)].clone() }.with_opaque(opaque))?;
            cells.into_iter().try_for_each(|index| map.set(cell_at(map, index as usize), &name))?;
            let mut costs = rules.movers.values().chain([&rules.common]).flat_map(|mover| &mover.costs);
            if stated.is_none() && costs.any(|(priced, _)| *priced == terrain.name) {
                notes.push(format!(
                    "a mover's cost of {} does not cover its cells that are {}",
                    quote(&terrain.name),
                    quote(&name)
                ));
            }
        }
        Ok(())
    }
}

/// The cell at a place among all, row by row and floor by floor.
pub(crate) fn cell_at(map: &Map, index: usize) -> Cell {
    let (width, height, origin) = (map.width() as usize, map.height() as usize, map.origin());
    let (column, row, floor) = (index % width, index / width % height, index / width / height);
    Cell::new(origin.x + column as i32, origin.y + row as i32).on(floor as i32)
}
