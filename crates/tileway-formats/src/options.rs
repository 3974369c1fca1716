//! What the user can tell a reader.

use std::collections::BTreeMap;

use tileway::{Terrain, TerrainId, Terrains};

use crate::{Fault, Format, Rulebook};

/// How to read a map. Names match whole, in any letter case. An option that the file cannot use is an error.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Costs by terrain name, `None` for a wall. A new character becomes a terrain, and a known terrain is repriced.
    pub costs: Vec<(String, Option<f64>)>,
    /// A game's own terrains, and the characters and tile ids that stand for them. `costs` has the last word.
    pub rules: Rulebook,
    /// Layers whose tiles or objects are walls.
    pub blocked: Vec<String>,
    /// Layers that hold all the ground: everything off them is a wall.
    pub walkable: Vec<String>,
    /// Properties that are true of walls. In a Tiled map, `NAME=VALUE` asks for another value.
    pub properties: Vec<String>,
    /// The only layers on which properties and tile shapes count. Empty for all.
    pub layers: Vec<String>,
    /// Makes walls of the collision shapes of Tiled's tiles.
    pub tile_shapes: bool,
    /// Accepts a map in which nothing says what blocks.
    pub open: bool,
    /// The level of an LDtk project. The default is the first.
    pub level: Option<String>,
    /// Groups of a Cocos Creator scene whose nodes are walls.
    pub groups: Vec<String>,
    /// The size of a scene's cells, in pixels.
    pub cell: Option<f64>,
    /// The least size of a scene's cells, when it is chosen to fit. The default is 30 pixels.
    pub min_cell: Option<u32>,
    /// How many pixels every shape grows by, for the mover's radius.
    pub margin: Option<f64>,
}

impl Options {
    /// Refuses an option that would be ignored.
    pub(crate) fn check_for(&self, format: Format) -> Result<(), Fault> {
        let usable: &[&str] = match format {
            Format::Text | Format::MovingAi | Format::MapData | Format::Saved => &[],
            Format::Tiled => {
                &["--blocked", "--walkable", "--property", "--layer", "--tile-shapes", "--open", "--margin"]
            }
            Format::Cocos => &["--open", "--group", "--cell", "--min-cell", "--margin"],
            Format::Ldtk => &["--blocked", "--walkable", "--property", "--layer", "--open", "--level", "--margin"],
        };
        let given = [
            ("--blocked", !self.blocked.is_empty()),
            ("--walkable", !self.walkable.is_empty()),
            ("--property", !self.properties.is_empty()),
            ("--layer", !self.layers.is_empty()),
            ("--tile-shapes", self.tile_shapes),
            ("--open", self.open),
            ("--level", self.level.is_some()),
            ("--group", !self.groups.is_empty()),
            ("--cell", self.cell.is_some()),
            ("--min-cell", self.min_cell.is_some()),
            ("--margin", self.margin.is_some()),
        ];
        let useless = given.into_iter().find(|(option, given)| *given && !usable.contains(option));
        useless.map_or(Ok(()), |(option, _)| Err(Fault::UselessOption { option, format }))
    }

    /// The terrains that the map will have. Those of the rules keep their ids.
    pub(crate) fn terrains(&self) -> Result<Terrains, tileway::Error> {
        self.priced(self.rules.terrains.clone())
    }

    /// `terrains`, which include those of the rules, with `costs` applied.
    pub(crate) fn priced(&self, mut terrains: Terrains) -> Result<Terrains, tileway::Error> {
        for (name, cost) in &self.costs {
            let spelled = name.parse().ok().and_then(|character| self.rules.characters.get(&character));
            let terrain = match terrains.id(spelled.map_or(name, |&id| &self.rules.terrains[id].name)) {
                Ok(known) => Terrain { cost: *cost, ..terrains[known].clone() },
                Err(_) if name.chars().count() == 1 => Terrain { name: name.clone(), cost: *cost, trap: false },
                Err(unknown) => return Err(unknown),
            };
            terrains.define(terrain)?;
        }
        Ok(terrains)
    }

    /// What each character of a text map stands for: the terrain that the rules give it to, or else the one it names.
    pub(crate) fn legend(&self, terrains: &Terrains) -> BTreeMap<char, TerrainId> {
        let named = terrains.iter().filter_map(|(id, terrain)| Some((terrain.name.parse().ok()?, id)));
        // By name, since a saved map has ids of its own.
        let given = |(&character, &id)| Some((character, terrains.id(&self.rules.terrains[id].name).ok()?));
        named.chain(self.rules.characters.iter().filter_map(given)).collect()
    }
}
