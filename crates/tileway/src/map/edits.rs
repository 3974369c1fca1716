//! Changing cells, fences, links, units and places, and listing them.

use std::sync::Arc;

use crate::geometry::Frame;
use crate::{Cell, Link, Map, Moves, Placement, Result, Terrain, TerrainId, Unit};

impl Map {
    /// Changes the moves of [`Rules`](crate::Rules) that name none.
    pub fn set_default_moves(&mut self, moves: Moves) -> Result<()> {
        self.planner.world.set_default_moves(moves)
    }

    /// Adds a terrain, or changes the one of that name wherever it lies.
    pub fn define(&mut self, terrain: Terrain) -> Result<TerrainId> {
        self.planner.world.define(terrain)
    }

    /// Changes a cell's terrain, beneath any [obstacle](Self::add_obstacle). The next query repairs its index round the cell.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: &str) -> Result<()> {
        self.planner.world.set(cell.into(), terrain)
    }

    /// Changes the size, keeping the top left. New cells are `.`; units, fences and links left outside go.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.reshape(|world| world.resize(Frame::new(width.into(), height.into())?))
    }

    /// Forbids one straight step, in this direction. A ledge is one fence; a thin wall is two.
    #[doc(alias("ledge", "one_way"))]
    pub fn fence(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        self.planner.world.set_fence(from.into(), to.into(), true)
    }

    /// Allows that step again.
    pub fn unfence(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        self.planner.world.set_fence(from.into(), to.into(), false)
    }

    /// Every forbidden step, row by row.
    pub fn fences(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.planner.world.all_fences()
    }

    /// Adds a one-way step between any two cells, whose whole cost is `cost`. A repeat replaces it.
    #[doc(alias("portal", "stair", "teleport"))]
    pub fn link(&mut self, from: impl Into<Cell>, to: impl Into<Cell>, cost: f64) -> Result<()> {
        self.planner.world.link(from.into(), to.into(), cost, None)
    }

    /// Takes that link away.
    pub fn unlink(&mut self, from: impl Into<Cell>, to: impl Into<Cell>) -> Result<()> {
        self.planner.world.unlink(from.into(), to.into())
    }

    /// Every link, row by row.
    pub fn links(&self) -> impl ExactSizeIterator<Item = Link> {
        self.planner.world.all_links()
    }

    /// Puts a unit on the map, or changes the one of that name, as far as the [`Placement`] says. On another unit it is
    /// an error.
    ///
    /// ```
    /// use tileway::{Map, Outcome, Rules, Start, Unit};
    ///
    /// let mut map = Map::new(3, 1)?;
    /// map.place(Unit::new("knight", (0, 0)).in_team("red"))?;
    /// map.place(Unit::new("squire", (1, 0)).in_team("red"))?;
    /// assert_eq!(map.route(Start::unit("knight"), (2, 0), &Rules::default())?, Outcome::Unreachable);
    ///
    /// let rules = Rules { pass_allies: true, ..Rules::default() };
    /// assert_eq!(map.route(Start::unit("knight"), (2, 0), &rules)?.name(), "found");
    /// # Ok::<(), tileway::Error>(())
    /// ```
    pub fn place(&mut self, placement: impl Into<Placement>) -> Result<()> {
        self.planner.world.place(placement.into())
    }

    /// Puts a unit on another cell, keeping its team and size.
    pub fn move_unit(&mut self, name: &str, to: impl Into<Cell>) -> Result<()> {
        self.planner.world.move_unit(name, to.into())
    }

    /// Takes a unit off the map, and out of its traffic.
    pub fn remove(&mut self, name: &str) -> Result<Unit> {
        self.traffic.forget(name);
        self.planner.world.remove(name).map(Arc::unwrap_or_clone)
    }

    /// The unit of this name.
    pub fn unit(&self, name: &str) -> Option<&Unit> {
        self.planner.world.unit(name)
    }

    /// The solid unit that holds this cell.
    pub fn unit_at(&self, cell: impl Into<Cell>) -> Option<&Unit> {
        self.planner.world.units.at(self.planner.world.frame.find(cell.into())?)
    }

    /// Every unit, in order of name.
    pub fn units(&self) -> impl ExactSizeIterator<Item = &Unit> {
        self.planner.world.units.iter()
    }

    /// Its named cells, such as an editor's spawn points. They decide no answer, and may lie off the map.
    pub fn places(&self) -> &[(String, Cell)] {
        &self.planner.world.places
    }

    /// Replaces its named cells.
    pub fn set_places(&mut self, places: Vec<(String, Cell)>) {
        self.planner.world.places = places.into();
    }
}
