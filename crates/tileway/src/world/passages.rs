//! Fences, which forbid a step, and links, which add one.

use std::sync::Arc;

use crate::base::Sorted;
use crate::base::cost::{self, Price};
use crate::geometry::{Area, Spot, Way, Ways};
use crate::world::World;
use crate::world::marks::{self, LINK};
use crate::{Cell, Error, Result};

/// A one-way portal, stair, snake or ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    /// Where it is taken.
    pub from: Cell,
    /// Where it leads.
    pub to: Cell,
    /// The whole cost of the step.
    pub cost: f64,
}

impl World {
    /// The ways out of a cell that are fenced.
    pub fn fences(&self, spot: Spot) -> Ways {
        marks::fences(self.marks[self.frame.index(spot)])
    }

    pub fn links_from(&self, from: Spot) -> impl Iterator<Item = (Spot, Price)> {
        far_ends(&self.links, from)
    }

    pub fn links_to(&self, to: Spot) -> impl Iterator<Item = (Spot, Price)> {
        far_ends(&self.links_back, to)
    }

    /// Row by row.
    pub fn all_fences(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let frame = &self.frame;
        let spots = frame.area().spots().take(if self.fence_count == 0 { 0 } else { usize::MAX });
        spots.flat_map(move |spot| {
            self.fences(spot).map(move |way| (frame.cell(spot), frame.cell(frame.step(spot, way))))
        })
    }

    /// Row by row.
    pub fn all_links(&self) -> impl ExactSizeIterator<Item = Link> {
        self.links.iter().map(|&((from, to), price)| Link {
            from: self.frame.cell(from),
            to: self.frame.cell(to),
            cost: cost::value(cost::straight(price)),
        })
    }

    pub fn set_fence(&mut self, from: Cell, to: Cell, fenced: bool) -> Result<()> {
        let (spot, way) = self.frame.side_between(from, to)?;
        self.set_own_fence(spot, way, fenced);
        Ok(())
    }

    /// Whether both steps across a side are fenced.
    #[inline]
    pub fn has_thin_wall(&self, spot: Spot, way: Way) -> bool {
        self.fences(spot).has(way) && self.fences(self.frame.step(spot, way)).has(way.back())
    }

    pub fn link(&mut self, from: Cell, to: Cell, cost: f64, kind: Option<&str>) -> Result<()> {
        let ends = self.link_ends(from, to)?;
        self.put_link(ends, Some(cost::price(cost, || "a link's cost".to_owned())?));
        self.put_link_kind(ends, kind.filter(|kind| !kind.is_empty()));
        Ok(())
    }

    pub fn unlink(&mut self, from: Cell, to: Cell) -> Result<()> {
        let ends = self.link_ends(from, to)?;
        self.put_link(ends, None);
        self.put_link_kind(ends, None);
        Ok(())
    }

    pub fn link_kind(&self, from: Cell, to: Cell) -> Option<&str> {
        self.link_kinds.get(&self.frame.find(from).zip(self.frame.find(to))?).map(String::as_str)
    }

    fn put_link_kind(&mut self, ends: (Spot, Spot), kind: Option<&str>) {
        match kind {
            Some(kind) => Arc::make_mut(&mut self.link_kinds).insert(ends, kind.into()),
            None if self.link_kinds.get(&ends).is_some() => _ = Arc::make_mut(&mut self.link_kinds).remove(&ends),
            None => {}
        }
    }

    /// Returns whether the step was fenced.
    pub(super) fn show_fence(&mut self, spot: Spot, way: Way, fenced: bool) -> bool {
        let old = self.fences(spot).has(way);
        if old != fenced {
            self.marks[self.frame.index(spot)] ^= marks::fence(way);
            self.fence_count = if fenced { self.fence_count + 1 } else { self.fence_count - 1 };
            self.log.note_ground(Area::square(spot, 1));
        }
        old
    }

    pub(super) fn put_link(&mut self, ends: (Spot, Spot), price: Option<Price>) {
        match price {
            Some(price) => {
                self.links.insert(ends, price);
                self.links_back.insert((ends.1, ends.0), price);
            }
            None if self.links.remove(&ends) => _ = self.links_back.remove(&(ends.1, ends.0)),
            None => return,
        }
        let linked = self.links_from(ends.0).next().is_some();
        let own = &mut self.marks[self.frame.index(ends.0)];
        *own = *own & !LINK | if linked { LINK } else { 0 };
        self.log.note_ground(Area::square(ends.0, 1));
    }

    fn link_ends(&self, from: Cell, to: Cell) -> Result<(Spot, Spot)> {
        if from == to {
            return Err(Error::conflict("a link must lead to another cell"));
        }
        Ok((self.frame.spot(from)?, self.frame.spot(to)?))
    }
}

fn far_ends(links: &Sorted<(Spot, Spot), Price>, near: Spot) -> impl Iterator<Item = (Spot, Price)> {
    let later = links.starting_at(&(near, Spot::default()));
    later.map_while(move |&((other, far), price)| (other == near).then_some((far, price)))
}
