//! Kinds of ground, and the table of them that each map carries.

use std::fmt;
use std::ops::Index;

use crate::base::cost::{self, Price};
use crate::base::{Escaped, Quoted};
use crate::{Error, ErrorKind, Result};

/// A kind of ground.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Terrain {
    /// What edits and cost tables call it. In a text map it is the cell's character.
    pub name: String,
    /// The cost of a straight step into it, from 0.01 to 10,000 with up to two decimals; `None` for a wall.
    pub cost: Option<f64>,
    /// A planned route may start or end on a trap, but never crosses one.
    pub trap: bool,
    /// Whether it hides what lies behind it. By default walls do, and ground does not.
    pub opaque: Option<bool>,
}

impl Terrain {
    /// Ground that costs `cost` to enter.
    pub fn ground(name: impl Into<String>, cost: f64) -> Self {
        Self { name: name.into(), cost: Some(cost), trap: false, opaque: None }
    }

    /// Impassable, unless a mover's own [`costs`](crate::Rules::costs) say otherwise.
    pub fn wall(name: impl Into<String>) -> Self {
        Self { name: name.into(), cost: None, trap: false, opaque: None }
    }

    /// A trap that costs `cost` to enter.
    pub fn trap(name: impl Into<String>, cost: f64) -> Self {
        Self { trap: true, ..Self::ground(name, cost) }
    }

    /// The same, hiding or not: a wood can be walked through and hides, and water can only be seen across.
    #[must_use]
    pub fn with_opaque(self, opaque: bool) -> Self {
        Self { opaque: Some(opaque), ..self }
    }

    /// Whether it hides what lies behind it.
    pub fn is_opaque(&self) -> bool {
        self.opaque.unwrap_or(self.cost.is_none())
    }
}

/// A terrain's place in a map's [`Terrains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TerrainId(pub(crate) u8);

impl TerrainId {
    /// `.`
    pub const GROUND: Self = Self(0);
    /// `#`
    pub const WALL: Self = Self(1);
    /// `^`
    pub const TRAP: Self = Self(2);

    /// Its position in [`Terrains::iter`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The terrains that a map knows, at most 256.
///
/// It starts with `.` (costs 1), `#` (a wall), `^` (a trap that costs 1) and `1` to `9` (cost that much).
#[derive(Clone, PartialEq)]
pub struct Terrains {
    list: Vec<(Terrain, Price)>,
    /// A hash table of the names, never more than half full: an id and one, or 0 for an empty slot.
    slots: Vec<u16>,
}

const SLOTS: usize = 512;

impl Default for Terrains {
    fn default() -> Self {
        let basic = [(Terrain::ground(".", 1.0), 100), (Terrain::wall("#"), 0), (Terrain::trap("^", 1.0), 100)];
        let digits = (1..=9u32).map(|n| (Terrain::ground(n.to_string(), n.into()), 100 * n));
        let mut terrains = Self { list: Vec::new(), slots: vec![0; SLOTS] };
        basic.into_iter().chain(digits).for_each(|entry| terrains.push(entry));
        terrains
    }
}

impl Terrains {
    /// Adds a terrain, or replaces the one of that name.
    pub fn define(&mut self, mut terrain: Terrain) -> Result<TerrainId> {
        if terrain.name.is_empty() {
            return Err(Error::bad_value("a terrain's name", "at least one character", Quoted("")));
        }
        let price = terrain_price(&terrain.name, terrain.cost)?;
        terrain.cost = terrain.cost.map(|_| f64::from(price) / 100.0);
        if let Some(id) = self.find(&terrain.name) {
            self.list[id.index()] = (terrain, price);
            return Ok(id);
        }
        let id = u8::try_from(self.list.len()).map_err(|_| ErrorKind::TooManyTerrains)?;
        self.push((terrain, price));
        Ok(TerrainId(id))
    }

    /// The terrain of this name.
    pub fn id(&self, name: &str) -> Result<TerrainId> {
        self.find(name).ok_or_else(|| {
            let known: Vec<_> = self.iter().map(|(_, terrain)| Escaped(&terrain.name).to_string()).collect();
            ErrorKind::UnknownTerrain { name: name.to_owned(), known: known.join(" ") }.into()
        })
    }

    /// Whether there is a trap of this name. A new definition that does not say so either way should keep that.
    pub fn is_trap(&self, name: &str) -> bool {
        self.find(name).is_some_and(|id| self[id].trap)
    }

    /// Every terrain, in the order of definition.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (TerrainId, &Terrain)> {
        self.list.iter().enumerate().map(|(id, (terrain, _))| (TerrainId(id as u8), terrain))
    }

    /// Whether an id from other terrains means the same here.
    pub(crate) fn calls(&self, id: TerrainId, name: &str) -> bool {
        self.list.get(id.index()).is_some_and(|(terrain, _)| terrain.name == name)
    }

    /// Zero for a wall.
    pub(crate) fn price(&self, id: TerrainId) -> Price {
        self.list[id.index()].1
    }

    fn find(&self, name: &str) -> Option<TerrainId> {
        self.slots[self.slot(name)].checked_sub(1).map(|id| TerrainId(id as u8))
    }

    fn push(&mut self, entry: (Terrain, Price)) {
        let slot = self.slot(&entry.0.name);
        self.list.push(entry);
        self.slots[slot] = self.list.len() as u16;
    }

    /// The one that has this name, or else would take it.
    fn slot(&self, name: &str) -> usize {
        let hash = name.bytes().fold(0u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b9));
        let mut slot = (hash >> 16) as usize % SLOTS;
        while self.slots[slot] != 0 && self.list[usize::from(self.slots[slot]) - 1].0.name != name {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}

impl fmt::Debug for Terrains {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.iter().map(|(_, terrain)| terrain)).finish()
    }
}

impl Index<TerrainId> for Terrains {
    type Output = Terrain;

    fn index(&self, id: TerrainId) -> &Terrain {
        &self.list[id.index()].0
    }
}

/// Zero for a wall.
pub(crate) fn terrain_price(name: &str, cost: Option<f64>) -> Result<Price> {
    cost.map_or(Ok(0), |cost| cost::price(cost, || format!("the cost of {}", Quoted(name))))
}
