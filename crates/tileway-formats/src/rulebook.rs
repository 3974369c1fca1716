//! The rules file: a game's terrains, its tile ids and its kinds of mover.

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use tileway::{Axis, Layout, Map, Moves, Orientation, Rules, Stagger, Terrain, TerrainId, Terrains};

use crate::{Error, Fault, Rulebook, json, movement::with_movement, relief::Property, source};

with_movement! {
    /// The file, or one mover in it.
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "an object of rules")]
    struct Section {
        #[serde(deserialize_with = "json::unique")]
        terrains: BTreeMap<String, TerrainEntry>,
        #[serde(deserialize_with = "json::unique")]
        tiles: BTreeMap<i64, String>,
        #[serde(deserialize_with = "json::unique")]
        movers: BTreeMap<String, Section>,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a terrain such as {"cost":2}"#)]
struct TerrainEntry {
    // Required, though it may be null: a forgotten cost must not make a wall.
    #[serde(deserialize_with = "Option::deserialize")]
    cost: Option<f64>,
    trap: Option<bool>,
    opaque: Option<bool>,
    height: Option<f64>,
    character: Option<char>,
}

impl Rulebook {
    /// Reads a rules file from memory. `name` is what errors call it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        source::decode(bytes).and_then(|text| Self::build(json::parse(&text)?)).map_err(|fault| fault.in_file(name))
    }

    /// Reads a rules file from disk.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        Self::read(&name, &source::load(path.as_ref(), |_| Ok(())).map_err(|fault| fault.in_file(&name))?)
    }

    /// The rules of a mover of no particular kind, which every kind starts from.
    pub fn common(&self) -> &Rules {
        &self.common
    }

    /// The rules of a kind of mover.
    pub fn mover(&self, kind: &str) -> Result<&Rules, Fault> {
        let unknown = || Fault::UnknownMover { kind: kind.into(), known: self.movers.keys().cloned().collect() };
        self.movers.get(kind).ok_or_else(unknown)
    }

    /// The names of the kinds of mover, in order.
    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        self.movers.keys().map(String::as_str)
    }

    /// The terrain that the file gives to a tile id.
    pub(crate) fn tile(&self, id: i64) -> Option<TerrainId> {
        self.tiles.get(&id).copied()
    }

    fn build(file: Section) -> Result<Self, Fault> {
        let mut book = Self::default();
        for (name, entry) in &file.terrains {
            let character = entry.character.map(String::from);
            let fault = |cause: String| Fault::at(format!("terrain {name:?}"), cause);
            if let Some(other) = character.filter(|other| other != name && file.terrains.contains_key(other)) {
                return Err(fault(format!("its character is the name of the terrain {other:?}")));
            }
            book.define(name, entry).map_err(fault)?;
        }
        for (&id, name) in &file.tiles {
            book.tiles.insert(id, book.terrains.id(name).map_err(|error| Fault::at(format!("tile {id}"), error))?);
        }
        book.common = file.rules(&Rules::default(), &book.terrains)?;
        for (kind, mover) in &file.movers {
            let place = format!("mover {kind:?}");
            if !(mover.terrains.is_empty() && mover.tiles.is_empty() && mover.movers.is_empty()) {
                return Err(Fault::at(place, "terrains, tiles and movers belong at the top; a mover has \"costs\""));
            }
            let rules = mover.rules(&book.common, &book.terrains).map_err(|error| Fault::at(place, error))?;
            book.movers.insert(kind.clone(), rules);
        }
        Ok(book)
    }

    fn define(&mut self, name: &str, entry: &TerrainEntry) -> Result<(), String> {
        let trap = entry.trap.unwrap_or_else(|| self.terrains.is_trap(name));
        let terrain = Terrain { name: name.into(), cost: entry.cost, trap, opaque: entry.opaque };
        let id = self.terrains.define(terrain).map_err(|error| error.to_string())?;
        self.stated.push(id);
        if let Some(height) = entry.height {
            let height = Property::Height.parse(&height.to_string()).map_err(|cause| format!("its height {cause}"))?;
            self.heights.insert(name.into(), height);
        }
        let Some(character) = entry.character else { return Ok(()) };
        if let Some(&other) = self.characters.get(&character) {
            return Err(format!("the terrain {:?} has the same character", self.terrains[other].name));
        }
        self.characters.insert(character, id);
        Ok(())
    }
}

impl Section {
    fn rules(&self, base: &Rules, terrains: &Terrains) -> tileway::Result<Rules> {
        let rules = self.movement()?.over(base);
        // The engine judges them now, on a map that has their moves, so that the error can name the file.
        let mut trial = Map::from_cells(1, 1, terrains.clone(), &[TerrainId::GROUND])?;
        if rules.moves == Some(Moves::Six) {
            let orientation = Orientation::Hexagonal { stagger: Stagger { axis: Axis::Y, even: false }, side: 16.0 };
            trial.set_layout(Layout { orientation, ..Layout::default() })?;
        } else {
            trial.set_default_moves(Moves::Eight)?;
        }
        // Its units are not known yet.
        trial.mover(&Rules { ignore: Vec::new(), ..rules.clone() })?;
        Ok(rules)
    }
}
