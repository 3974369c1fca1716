//! What the user can tell a reader.

use std::collections::BTreeMap;

use tileway::{Terrain, TerrainId, Terrains};

use crate::Rulebook;

/// How to read a map.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Costs by terrain name, `None` for a wall. A new character becomes a terrain, and a known terrain is repriced.
    pub costs: Vec<(String, Option<f64>)>,
    /// A game's own terrains, and the characters and tile ids that stand for them. `costs` has the last word.
    pub rules: Rulebook,
}

impl Options {
    /// The terrains that the map will have. Those of the rules keep their ids.
    pub(crate) fn terrains(&self) -> Result<Terrains, tileway::Error> {
        let mut terrains = self.rules.terrains.clone();
        for (name, cost) in &self.costs {
            let spelled = name.parse().ok().and_then(|character| self.rules.characters.get(&character));
            let terrain = match spelled.map_or_else(|| terrains.id(name), |&id| Ok(id)) {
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
        named.chain(self.rules.characters.clone()).collect()
    }
}
