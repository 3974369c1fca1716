//! What the user can tell a reader.

use tileway::{Terrain, Terrains};

/// How to read a map.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Costs by terrain name, `None` for a wall. A new character becomes a terrain, and a standard one is repriced.
    pub costs: Vec<(String, Option<f64>)>,
}

impl Options {
    /// The terrains of a map that has one character a cell.
    pub(crate) fn terrains(&self) -> Result<Terrains, tileway::Error> {
        let mut terrains = Terrains::default();
        for (name, cost) in &self.costs {
            let trap = match terrains.id(name) {
                Ok(known) => terrains[known].trap,
                Err(_) if name.chars().count() == 1 => false,
                Err(unknown) => return Err(unknown),
            };
            terrains.define(Terrain { name: name.clone(), cost: *cost, trap })?;
        }
        Ok(terrains)
    }
}
