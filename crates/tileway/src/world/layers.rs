//! Numbers that lie over the cells: heights, penalties and fogs.

use std::sync::Arc;

use super::World;
use crate::base::{Paged, Quoted, cost, memory};
use crate::geometry::{Area, Frame, Spot};
use crate::{Cell, Error, ErrorKind, Result};

/// The most layers of a kind, and the most cells of all those together. They bound what a small saved map can ask for.
const MOST_LAYERS: usize = 64;
const MOST_CELLS: u32 = 1 << 28;

/// In order of name. A copy shares them.
#[derive(Clone, Default)]
pub(crate) struct Layers(pub Arc<Vec<(String, Paged)>>);

/// What a fog says of a cell. As a number it is a pixel of the fog's texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[repr(u8)]
pub enum Seen {
    /// Nobody has seen it.
    Never,
    /// It was in view, and is not now.
    Before,
    /// It is in view.
    Now,
}

/// The pixels of a fog's texture that an update changed, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FogChanges {
    /// Each cell's number: from 0 at the top left, row by row and floor by floor.
    pub cells: Vec<u32>,
    /// What each is now, as the number of a [`Seen`].
    pub values: Vec<u8>,
}

impl Layers {
    pub fn place(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|layer| (*layer.0).cmp(name)).ok()
    }

    pub fn get(&self, name: &str) -> Option<&Paged> {
        self.place(name).map(|place| &self.0[place].1)
    }

    /// The layer of this name, which is made if there is room.
    pub fn open(&mut self, name: &str, frame: &Frame) -> Result<&mut Paged> {
        let place = self.0.partition_point(|layer| *layer.0 < *name);
        if self.place(name).is_none() {
            if name.is_empty() {
                return Err(Error::bad_value("a layer's name", "at least one character", Quoted("")));
            } else if self.0.len() == MOST_LAYERS.min((MOST_CELLS / frame.cells()) as usize) {
                return Err(Error::conflict(
                    "a map has room for 64 layers of penalties and 64 fogs, of 268435456 cells together",
                ));
            }
            Arc::make_mut(&mut self.0).insert(place, (name.into(), Paged::default()));
        }
        Ok(&mut Arc::make_mut(&mut self.0)[place].1)
    }

    pub fn remove(&mut self, name: &str) -> Option<Paged> {
        self.place(name).map(|place| Arc::make_mut(&mut self.0).remove(place).1)
    }
}

impl World {
    #[inline]
    pub fn height(&self, spot: Spot) -> u32 {
        self.heights.get(self.frame.index(spot))
    }

    pub fn set_height(&mut self, cell: Cell, height: u8) -> Result<()> {
        let spot = self.frame.spot(cell)?;
        if self.heights.set(self.frame.index(spot), height.into()) {
            self.note_height(spot);
        }
        Ok(())
    }

    pub fn set_penalty(&mut self, layer: &str, cell: Cell, amount: f64) -> Result<()> {
        let (spot, amount) = (self.frame.spot(cell)?, cost::amount(amount, || "a penalty".to_owned())?);
        if amount > 0 || self.penalties.get(layer).is_some() {
            let amounts = self.penalties.open(layer, &self.frame)?;
            if amounts.set(self.frame.index(spot), amount) {
                self.log.note_penalties(Area::square(spot, 1));
            }
            if amounts.is_empty() {
                self.penalties.remove(layer);
            }
        }
        Ok(())
    }

    /// Replaces a whole layer.
    pub fn set_penalties(&mut self, layer: &str, amounts: Paged) -> Result<()> {
        if amounts.is_empty() {
            self.clear_penalties(layer);
        } else {
            let old = std::mem::replace(self.penalties.open(layer, &self.frame)?, amounts.clone());
            self.note_penalties(&old, &amounts);
        }
        Ok(())
    }

    pub fn clear_penalties(&mut self, layer: &str) {
        let old = self.penalties.remove(layer).unwrap_or_default();
        self.note_penalties(&old, &Paged::default());
    }

    pub fn fog(&self, name: &str) -> Result<&Paged> {
        self.fogs.get(name).ok_or_else(|| ErrorKind::UnknownFog { name: name.into() }.into())
    }

    pub fn fog_texture(&self, name: &str) -> Result<Vec<u8>> {
        let (fog, mut texture) = (self.fog(name)?, memory::zeroed(self.frame.cells() as usize)?);
        fog.each_above(0, &mut |index, seen| {
            texture[self.frame.number(self.frame.spot_at(index)) as usize] = seen as u8
        });
        Ok(texture)
    }

    /// `in_view` is in order.
    pub fn update_fog(&mut self, name: &str, in_view: &[Spot]) -> Result<FogChanges> {
        let (frame, mut changes) = (self.frame, FogChanges::default());
        let (fog, mut before) = (self.fogs.open(name, &frame)?, Vec::new());
        fog.each_above(Seen::Before as u32, &mut |index, _| before.push(frame.spot_at(index)));
        let (mut before, mut now) = (&before[..], in_view);
        while let Some(spot) = before.first().into_iter().chain(now.first()).min().copied() {
            let [was, is] =
                [&mut before, &mut now].map(|spots| spots.strip_prefix(&[spot]).map(|rest| *spots = rest).is_some());
            if was != is {
                let seen = if is { Seen::Now } else { Seen::Before };
                fog.set(frame.index(spot), seen as u32);
                changes.cells.push(frame.number(spot));
                changes.values.push(seen as u8);
            }
        }
        Ok(changes)
    }

    /// A height bears on the steps into its cell as well.
    pub(super) fn note_height(&mut self, spot: Spot) {
        self.log.note_ground(self.frame.around(Area::square(spot, 1), 1));
    }

    pub(super) fn note_penalties(&mut self, old: &Paged, new: &Paged) {
        old.each_difference(new, &mut |index| self.log.note_penalties(Area::square(self.frame.spot_at(index), 1)));
    }
}
