//! What the user can tell a reader.

use std::collections::BTreeMap;

use tileway::{Terrain, TerrainId, Terrains};

use crate::{Format, Ids, Rulebook};

/// How to read a map. Names match whole, in any letter case. An option that the file cannot use is an error.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Costs by terrain name, `None` for a wall. A new character becomes a terrain, and a known terrain is repriced,
    /// and hides what it hid before.
    pub costs: Vec<(String, Option<f64>)>,
    /// A game's own terrains, and the characters and tile ids that stand for them. `costs` has the last word.
    pub rules: Rulebook,
    /// Layers whose tiles or objects are walls. In a layer's name, `*` stands for any text.
    pub blocked: Vec<String>,
    /// Layers that hold all the ground: everything off them is a wall.
    pub walkable: Vec<String>,
    /// Properties that are true of walls. `NAME=VALUE` asks for another value, and `NAME=` for an empty one.
    pub properties: Vec<String>,
    /// The names or classes of the objects that are walls.
    pub objects: Vec<String>,
    /// Makes walls of the collision shapes of Tiled's tiles.
    pub tile_shapes: bool,
    /// The ids of the tiles that are walls.
    pub blocked_ids: Ids,
    /// The ids of the only tiles that are no walls.
    pub walkable_ids: Ids,
    /// The only layers on which properties, objects, tile shapes and ids count. Empty for all.
    pub layers: Vec<String>,
    /// Only a cell's topmost tile counts for those, so that a bridge opens the water under it.
    pub top_tile: bool,
    /// Properties that would set costs, heights or what hides, or close sides, to be read as if they were not there.
    pub ignored_properties: Vec<String>,
    /// Accepts a Tiled map whose tilesets or templates are missing, and with them perhaps walls and costs.
    pub without_tilesets: bool,
    /// Accepts a map in which nothing says what blocks.
    pub open: bool,
    /// The level of an LDtk project. The default is the first.
    pub level: Option<String>,
    /// Groups of a Cocos Creator scene whose nodes are walls. `@colliders` adds the colliders that block by default.
    pub groups: Vec<String>,
    /// The size of a scene's cells, in pixels.
    pub cell: Option<f64>,
    /// The least size of a scene's cells, when it is chosen to fit. The default is 30 pixels.
    pub min_cell: Option<u32>,
    /// How many pixels every shape grows by, for the mover's radius.
    pub margin: Option<f64>,
    /// Makes floors of a Tiled map's `ge_charLayer` layers, or else of its groups.
    pub floors: bool,
    /// The properties or fields by which two objects name each other, to be linked both ways.
    pub links: Vec<String>,
}

/// An option that only some formats can use.
pub(crate) struct Specific {
    pub flag: &'static str,
    pub field: &'static str,
    formats: &'static [Format],
    is_given: fn(&Options) -> bool,
}

macro_rules! specific {
    ($flag:literal, $field:ident, $($format:ident)+) => {
        Specific {
            flag: $flag,
            field: stringify!($field),
            formats: &[$(Format::$format),+],
            is_given: |options| !is_default(&options.$field),
        }
    };
}

pub(crate) const OPTIONS: [Specific; 19] = [
    specific!("--blocked", blocked, Tiled Ldtk),
    specific!("--walkable", walkable, Tiled Ldtk),
    specific!("--property", properties, Tiled Ldtk),
    specific!("--object", objects, Tiled Ldtk),
    specific!("--tile-shapes", tile_shapes, Tiled),
    specific!("--blocked-ids", blocked_ids, Tiled Numbers MapData),
    specific!("--walkable-ids", walkable_ids, Tiled Numbers MapData),
    specific!("--layer", layers, Tiled Ldtk),
    specific!("--top-tile", top_tile, Tiled Ldtk),
    specific!("--ignore-property", ignored_properties, Tiled Ldtk),
    specific!("--without-tilesets", without_tilesets, Tiled),
    specific!("--open", open, Tiled Ldtk Cocos Numbers MapData),
    specific!("--level", level, Ldtk),
    specific!("--group", groups, Cocos),
    specific!("--cell", cell, Cocos),
    specific!("--min-cell", min_cell, Cocos),
    specific!("--margin", margin, Tiled Ldtk Cocos),
    specific!("--floors", floors, Tiled),
    specific!("--link", links, Tiled Ldtk),
];

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Options {
    /// The flag of an option that this format would ignore.
    pub(crate) fn useless_for(&self, format: Format) -> Option<&'static str> {
        let useless = OPTIONS.iter().find(|option| (option.is_given)(self) && !option.formats.contains(&format));
        useless.map(|option| option.flag)
    }

    /// Whether a list of ids says which tiles are walls.
    pub(crate) fn lists_ids(&self) -> bool {
        !(self.blocked_ids.is_empty() && self.walkable_ids.is_empty())
    }

    /// Whether a character of a text map has been given a meaning.
    pub(crate) fn gives_meaning_to(&self, character: char) -> bool {
        let name = character.to_string();
        self.costs.iter().any(|(priced, _)| *priced == name)
            || self.rules.characters.get(&character).is_some()
            || self.rules.stated.iter().any(|&id| self.rules.terrains[id].name == name)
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
                Ok(known) => {
                    Terrain { cost: *cost, ..terrains[known].clone() }.with_opaque(terrains[known].is_opaque())
                }
                Err(_) if name.chars().count() == 1 => Terrain { cost: *cost, ..Terrain::wall(name) },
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
        let given = |&(character, id)| Some((character, terrains.id(&self.rules.terrains[id].name).ok()?));
        named.chain(self.rules.characters.iter().filter_map(given)).collect()
    }
}
