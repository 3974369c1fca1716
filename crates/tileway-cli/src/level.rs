//! A map as the program holds it: with the rules that it was read under.

use std::collections::BTreeMap;

use anyhow::Result;
use tileway::{Cell, Map, Mover, Orientation, Rules, Shape, Snapshot, Space, TerrainId};
use tileway_formats::{Format, Rulebook, Tile};

pub struct Level {
    pub map: Map,
    pub format: Format,
    pub tiles: Vec<Tile>,
    /// How the walls were found.
    pub rule: Option<String>,
    /// What was baked into walls, and whose pixels that is in.
    pub shapes: Vec<Shape>,
    pub space: Space,
    /// What stands for each terrain in a text map.
    pub characters: Vec<char>,
    pub rulebook: Rulebook,
    /// The terrains that `--costs` priced. No mover's table overrides them.
    pub priced: Vec<String>,
    /// The kind of mover of requests that name none.
    pub mover: Option<String>,
    /// The kinds that requests have defined. They hide the rules file's.
    pub movers: BTreeMap<String, Mover>,
    pub snapshots: BTreeMap<String, Snapshot>,
}

impl Level {
    /// What stands for a terrain in a text map. One that a request has defined since the map was read has nothing.
    pub fn character(&self, terrain: TerrainId) -> char {
        self.characters.get(terrain.index()).copied().unwrap_or('?')
    }

    /// Its size, layout and moves, in words.
    pub fn measures(&self) -> String {
        let (map, orientation) = (&self.map, self.map.layout().orientation);
        let shape =
            if orientation == Orientation::Orthogonal { String::new() } else { format!(" {}", orientation.name()) };
        let origin = if map.origin() == Cell::default() { String::new() } else { format!(" from {}", map.origin()) };
        let floors = if map.floors() == 1 { String::new() } else { format!(" on {} floors", map.floors()) };
        format!("{}×{}{shape} cells{origin}{floors}, {} moves", map.width(), map.height(), map.default_moves().count())
    }

    /// The rules for a kind of mover, from a request or else from the rules file.
    pub fn rules(&self, mover: Option<&str>) -> Result<Rules> {
        let kind = mover.or(self.mover.as_deref());
        if let Some(defined) = kind.and_then(|kind| self.movers.get(kind)) {
            return Ok(defined.rules().clone());
        }
        let mut rules = kind.map_or(Ok(self.rulebook.common()), |kind| self.rulebook.mover(kind))?.clone();
        rules.costs.retain(|(name, _)| !self.priced.contains(name));
        Ok(rules)
    }
}

/// Every cell, row by row and floor by floor.
pub fn cells(map: &Map) -> impl Iterator<Item = Cell> + use<> {
    let (Cell { x: left, y: top, .. }, width, height) = (map.origin(), map.width() as i32, map.height() as i32);
    let row = move |floor, y| (left..left + width).map(move |x| Cell::new(x, y).on(floor));
    (0..map.floors() as i32).flat_map(move |floor| (top..top + height).flat_map(move |y| row(floor, y)))
}
