//! The front door: every public call that takes a map. Each hands over to a layer below, and does no work.

mod batch;
mod board;
mod edits;
mod lending;
mod levels;
mod pixels;
mod questions;
mod sight;
mod snapshots;
mod traffic;
mod walker;

use std::fmt;
use std::str::FromStr;

pub use snapshots::Snapshot;

use crate::base::{BARE, MAX_SIDE};
use crate::geometry::Frame;
use crate::plan::Planner;
use crate::traffic::Traffic;
use crate::world::{Images, World};
use crate::{Cell, Direction, Error, Moves, Result, Terrain, TerrainId, Terrains, world};

/// A grid of terrains that can be edited and searched at any time.
///
/// Asking takes `&self`, so any number of threads can search one map at once.
#[doc(alias("grid", "tilemap", "level"))]
pub struct Map {
    planner: Planner,
    images: Images,
    traffic: Traffic,
}

impl Map {
    /// The most cells that a map may have along either side.
    pub const MAX_SIDE: u32 = MAX_SIDE;

    /// Refuses a size that no map can have. A file reader calls it before it takes memory for cells.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        Frame::new(width, height).map(drop)
    }

    /// A map of open ground.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        World::new(Frame::new(width.into(), height.into())?, Terrains::default(), &mut |_, _| ()).map(Self::of)
    }

    /// Reads a text map: a line a row, and a character a cell that names one of `terrains`.
    ///
    /// With the standard terrains, [`str::parse`] does the same.
    pub fn from_text(text: &str, terrains: Terrains) -> Result<Self> {
        world::read_text(text, terrains).map(Self::of)
    }

    /// A map of these cells, row by row from the top.
    pub fn from_cells(width: u32, height: u32, terrains: Terrains, cells: &[TerrainId]) -> Result<Self> {
        World::from_cells(Frame::new(width.into(), height.into())?, terrains, cells).map(Self::of)
    }

    /// As [`clone`](Clone::clone), but an error if there is no memory for the copy.
    pub fn try_clone(&self) -> Result<Self> {
        self.planner.world.check_room().map(|()| self.clone())
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.planner.world.frame.width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.planner.world.frame.floor_height as u32
    }

    /// The top left cell.
    pub fn origin(&self) -> Cell {
        self.planner.world.frame.origin
    }

    /// The terrains that this map knows.
    pub fn terrains(&self) -> &Terrains {
        &self.planner.world.terrains
    }

    /// The terrain of a cell, or `None` outside the map.
    pub fn terrain(&self, cell: impl Into<Cell>) -> Option<&Terrain> {
        let world = &self.planner.world;
        Some(&world.terrains[world.terrain(world.frame.find(cell.into())?)])
    }

    /// Every row's cells on floor 0, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[TerrainId]> {
        self.rows_on(0)
    }

    /// The moves of [`Rules`](crate::Rules) that name none.
    pub fn default_moves(&self) -> Moves {
        self.planner.world.default_moves
    }

    /// The directions in which a cell has neighbours that share a side with it: four, or six on a hexagonal map.
    pub fn sides(&self) -> impl Iterator<Item = Direction> + use<> {
        let frame = self.planner.world.frame;
        frame.sides().map(move |way| frame.direction(way))
    }

    /// The cell one step away, if the layout has such a step and both cells are on the map.
    pub fn neighbour(&self, cell: impl Into<Cell>, direction: Direction) -> Option<Cell> {
        self.planner.world.frame.neighbour(cell.into(), direction)
    }

    /// The memory that the map's indexes and [preparations](Self::prepare) hold now.
    pub fn index_bytes(&self) -> usize {
        self.planner.indexes.bytes() + self.planner.preparations.bytes()
    }

    /// An edit that may change the frame, by which the traffic counts its cells.
    fn reshape(&mut self, edit: impl FnOnce(&mut World) -> Result<()>) -> Result<()> {
        edit(&mut self.planner.world)?;
        if !BARE {
            self.traffic.follow_frame(&self.planner.world);
        }
        Ok(())
    }

    fn of(world: World) -> Self {
        Self { planner: Planner::new(world), images: Images::default(), traffic: Traffic::default() }
    }
}

impl Clone for Map {
    /// Copies the contents and shares the preparations. The copy builds its own indexes when it needs them, so for a
    /// what-if a [snapshot](Self::snapshot) is far quicker.
    fn clone(&self) -> Self {
        let mut copy = Self::of(self.planner.world.clone());
        if !BARE {
            copy.planner.set_preparations(&self.planner.preparations.all());
            copy.traffic.resume(&copy.planner, self.traffic.keep(&self.planner));
        }
        copy
    }
}

impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_text(text, Terrains::default())
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Map").field("width", &self.width()).field("height", &self.height()).finish_non_exhaustive()
    }
}
