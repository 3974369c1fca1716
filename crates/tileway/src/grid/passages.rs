//! Fences, which forbid a step, and links, which add one.

use super::marks::{self, LINK};
use super::{Area, Cell, Grid, Spot, Way, Ways};
use crate::cost::{self, Price};
use crate::index::Change;
use crate::{Error, ErrorKind, Map, Result};

/// A one-way portal, stair, snake or ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// Where it is taken.
    pub from: Cell,
    /// Where it leads.
    pub to: Cell,
    /// The whole cost of the step.
    pub cost: f64,
}

impl Grid {
    /// The ways out of a cell that are fenced.
    pub fn fences(&self, spot: Spot) -> Ways {
        marks::fences(self.marks[self.frame.index(spot)])
    }

    pub fn links_from(&self, from: Spot) -> impl Iterator<Item = (Spot, Price)> {
        let later = self.links.starting_at(&(from, Spot::default()));
        later.map_while(move |&((other, to), price)| (other == from).then_some((to, price)))
    }

    pub fn side_between(&self, from: Cell, to: Cell) -> Result<(Spot, Way)> {
        let (spot, next) = (self.frame.spot(from)?, self.frame.spot(to)?);
        let way = self.frame.sides().find(|&way| self.frame.step(spot, way) == next);
        Ok((spot, way.ok_or(ErrorKind::NotBeside { from, to })?))
    }
}

impl Map {
    /// Forbids one straight step, in this direction. A ledge is one fence; a thin wall is two.
    #[doc(alias("ledge", "one_way"))]
    pub fn fence(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        self.set_fence(from.into(), to.into(), true)
    }

    /// Allows that step again.
    pub fn unfence(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        self.set_fence(from.into(), to.into(), false)
    }

    /// Every forbidden step, row by row.
    pub fn fences(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let (grid, frame) = (&self.grid, &self.grid.frame);
        let spots = frame.area().spots().take(if grid.fence_count == 0 { 0 } else { usize::MAX });
        spots.flat_map(move |spot| {
            grid.fences(spot).map(move |way| (frame.cell(spot), frame.cell(frame.step(spot, way))))
        })
    }

    /// Adds a one-way step between any two cells, whose whole cost is `cost`. A repeat replaces it.
    #[doc(alias("portal", "stair", "teleport"))]
    pub fn link(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, cost: f64) -> Result<()> {
        let ends = self.link_ends(from.into(), to.into())?;
        self.grid.links.insert(ends, cost::price(cost, || "a link's cost".to_owned())?);
        self.mark_link(ends.0);
        Ok(())
    }

    /// Takes that link away.
    pub fn unlink(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        let ends = self.link_ends(from.into(), to.into())?;
        if self.grid.links.remove(&ends) {
            self.mark_link(ends.0);
        }
        Ok(())
    }

    /// Every link, row by row.
    pub fn links(&self) -> impl ExactSizeIterator<Item = Link> {
        let frame = &self.grid.frame;
        self.grid.links.iter().map(|&((from, to), price)| Link {
            from: frame.cell(from),
            to: frame.cell(to),
            cost: cost::value(cost::ticks(price)),
        })
    }

    fn set_fence(&mut self, from: Cell, to: Cell, fenced: bool) -> Result<()> {
        let (spot, way) = self.grid.side_between(from, to)?;
        if !self.fence_beneath(spot, way, fenced) {
            self.put_fence(spot, way, fenced);
        }
        Ok(())
    }

    /// Returns whether the step was fenced.
    pub(crate) fn put_fence(&mut self, spot: Spot, way: Way, fenced: bool) -> bool {
        let old = self.grid.fences(spot).has(way);
        if old != fenced {
            self.grid.marks[self.grid.frame.index(spot)] ^= marks::fence(way);
            self.grid.fence_count = if fenced { self.grid.fence_count + 1 } else { self.grid.fence_count - 1 };
            self.touch(Change::Ground(Area::square(spot, 1)));
        }
        old
    }

    fn link_ends(&self, from: Cell, to: Cell) -> Result<(Spot, Spot)> {
        if from == to {
            return Err(Error::conflict("a link must lead to another cell"));
        }
        Ok((self.grid.frame.spot(from)?, self.grid.frame.spot(to)?))
    }

    fn mark_link(&mut self, from: Spot) {
        let linked = self.grid.links_from(from).next().is_some();
        let own = &mut self.grid.marks[self.grid.frame.index(from)];
        *own = *own & !LINK | if linked { LINK } else { 0 };
        self.touch(Change::Ground(Area::square(from, 1)));
    }
}
