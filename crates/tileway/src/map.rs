//! The map that a game holds: its contents, and the indexes and scratch memory that follow them.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::crowd::Journal;
use crate::grid::{self, Area, Frame, Grid, Spot};
use crate::index::{Change, Indexes};
use crate::pool::Pool;
use crate::prepared::Shelf;
use crate::search::Workspace;
use crate::space::Obstacles;
use crate::{Cell, Direction, Error, ErrorKind, Moves, Result, Terrain, TerrainId, Terrains, Unit, memory};

/// A grid of terrains that can be edited and searched at any time.
///
/// Asking takes `&self`, so any number of threads can search one map at once.
#[doc(alias("grid", "tilemap", "level"))]
pub struct Map {
    pub(crate) grid: Grid,
    pub(crate) obstacles: Obstacles,
    pub(crate) indexes: Indexes,
    pub(crate) shelf: Shelf,
    pub(crate) workspaces: Pool<Workspace>,
    pub(crate) revision: Revision,
    pub(crate) journal: Journal,
}

/// Names one state of one map, so that a paused search notices an edit, or another map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    map: usize,
    edits: u64,
}

impl Revision {
    /// Whether it names a state of this map, at its present size and with its present neighbours.
    pub fn is_of(self, map: &Map) -> bool {
        self.map == map.revision.map
    }
}

impl Map {
    /// The most cells that a map may have along either side.
    pub const MAX_SIDE: u32 = 8192;

    /// Refuses a size that no map can have. A file reader calls it before it takes memory for cells.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        Frame::new(width, height).map(drop)
    }

    /// A map of open ground.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let frame = Frame::new(width.into(), height.into())?;
        Grid::new(frame, Terrains::default(), &mut |_, _| ()).map(Self::of)
    }

    /// Reads a text map: a line a row, and a character a cell that names one of `terrains`.
    ///
    /// With the standard terrains, [`str::parse`] does the same.
    pub fn from_text(text: &str, terrains: Terrains) -> Result<Self> {
        grid::read_text(text, terrains).map(Self::of)
    }

    /// A map of these cells, row by row from the top.
    pub fn from_cells(width: u32, height: u32, terrains: Terrains, cells: &[TerrainId]) -> Result<Self> {
        let frame = Frame::new(width.into(), height.into())?;
        if cells.len() != width as usize * height as usize {
            return Err(ErrorKind::CellCount { width, height, found: cells.len() }.into());
        }
        let highest = cells.iter().fold(0, |highest, id| id.0.max(highest));
        if usize::from(highest) >= terrains.iter().len() {
            return Err(Error::bad_value("a cell's terrain", "one of the map's own terrains", highest));
        }
        Grid::new(frame, terrains, &mut |y, row| row.copy_from_slice(&cells[y * row.len()..][..row.len()]))
            .map(Self::of)
    }

    /// As [`clone`](Clone::clone), but an error if there is no memory for the copy.
    pub fn try_clone(&self) -> Result<Self> {
        self.check_room(&self.grid.frame).map(|()| self.clone())
    }

    pub(crate) fn of(grid: Grid) -> Self {
        static MAPS: AtomicUsize = AtomicUsize::new(0);
        let revision = Revision { map: MAPS.fetch_add(1, Ordering::Relaxed), edits: 0 };
        Self {
            grid,
            obstacles: Obstacles::default(),
            indexes: Indexes::default(),
            shelf: Shelf::default(),
            workspaces: Pool::default(),
            revision,
            journal: Journal::default(),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.grid.frame.width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.grid.frame.height as u32
    }

    /// The top left cell.
    pub fn origin(&self) -> Cell {
        self.grid.frame.origin
    }

    /// The terrains that this map knows.
    pub fn terrains(&self) -> &Terrains {
        &self.grid.terrains
    }

    /// The terrain of a cell, or `None` outside the map.
    pub fn terrain(&self, cell: impl Into<Cell>) -> Option<&Terrain> {
        let spot = self.grid.frame.find(cell.into())?;
        Some(&self.grid.terrains[self.grid.terrain(spot)])
    }

    /// Every row's cells, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[TerrainId]> {
        self.grid.rows()
    }

    /// The moves of [`Rules`](crate::Rules) that name none.
    pub fn default_moves(&self) -> Moves {
        self.grid.default_moves
    }

    /// Changes the moves of [`Rules`](crate::Rules) that name none.
    pub fn set_default_moves(&mut self, moves: Moves) -> Result<()> {
        self.grid.default_moves = moves.checked(&self.grid.frame)?;
        self.revision.edits += 1;
        Ok(())
    }

    /// Adds a terrain, or changes the one of that name wherever it lies.
    pub fn define(&mut self, terrain: Terrain) -> Result<TerrainId> {
        let id = self.grid.terrains.define(terrain)?;
        self.shelf.reread(&self.grid);
        self.revision.edits += 1;
        Ok(id)
    }

    /// Changes a cell's terrain, beneath any [obstacle](Self::add_obstacle). The next query repairs its index round the cell.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: &str) -> Result<()> {
        let spot = self.grid.frame.spot(cell.into())?;
        let terrain = self.grid.terrains.id(terrain)?;
        if !self.obstacles.set_beneath(&self.grid.frame, spot, terrain) {
            self.put_terrain(spot, terrain, false);
        }
        Ok(())
    }

    /// Changes the size, keeping the top left. New cells are `.`; units, fences and links left outside go.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        let size = Frame::new(width.into(), height.into())?;
        let frame = Frame { width: size.width, height: size.height, ..self.grid.frame };
        if frame == self.grid.frame {
            return Ok(());
        }
        self.check_room(&frame)?;
        self.beneath_obstacles(&|map| map.rebuild(frame))
    }

    /// The directions in which a cell has neighbours that share a side with it: four, or six on a hexagonal map.
    pub fn sides(&self) -> impl Iterator<Item = Direction> + use<> {
        let frame = self.grid.frame;
        frame.sides().map(move |way| frame.direction(way))
    }

    /// The cell one step away, if the layout has such a step and both cells are on the map.
    pub fn neighbour(&self, cell: impl Into<Cell>, direction: Direction) -> Option<Cell> {
        let frame = &self.grid.frame;
        let spot = frame.find(cell.into())?;
        let next = frame.step(spot, frame.way(direction)?);
        (next != spot && frame.area().contains(next)).then(|| frame.cell(next))
    }

    /// The memory that the map's indexes and [preparations](Self::prepare) hold now.
    pub fn index_bytes(&self) -> usize {
        self.indexes.bytes() + self.shelf.bytes()
    }

    /// Tries whether there is memory for the contents once more, in this frame.
    pub(crate) fn check_room(&self, frame: &Frame) -> Result<()> {
        memory::check(frame.len(), Grid::BYTES_A_CELL + self.obstacles.bytes_a_cell())
    }

    /// Moves the contents to another frame, top left to top left.
    pub(crate) fn rebuild(&mut self, frame: Frame) -> Result<()> {
        let old = std::mem::replace(self, Self::of(self.grid.resized(frame)?));
        let moved = |cell: Cell| frame.cell(old.grid.frame.known_spot(cell));
        // Each of these fails only for what no longer fits.
        old.units().for_each(|unit| drop(self.place(Unit { at: moved(unit.at), ..unit.clone() })));
        old.fences().for_each(|(from, to)| drop(self.fence(moved(from), moved(to))));
        old.links().for_each(|link| drop(self.link(moved(link.from), moved(link.to), link.cost)));
        self.shelf = old.shelf;
        self.shelf.reread(&self.grid);
        Ok(())
    }

    /// Follows a change of the preparations, to which searches at rest may still refer.
    pub(crate) fn restock(&mut self) {
        self.revision.edits += 1;
        self.workspaces = Pool::default();
    }

    /// Returns the terrain that the cell had.
    pub(crate) fn put_terrain(&mut self, spot: Spot, terrain: TerrainId, solid: bool) -> TerrainId {
        let old = self.grid.terrain(spot);
        if self.grid.set(spot, terrain) | self.grid.set_solid(spot, solid) {
            self.touch(Change::Ground(Area::square(spot, 1)));
        }
        old
    }

    pub(crate) fn touch(&mut self, change: Change) {
        self.revision.edits += 1;
        self.journal.note(change, &self.grid.frame);
        self.indexes.touch(change, &self.grid.frame);
        if let Change::Ground(area) = change {
            self.shelf.touch(area, &self.grid);
        }
    }
}

impl Clone for Map {
    /// Copies the contents and shares the preparations. The copy builds its own indexes when it needs them.
    fn clone(&self) -> Self {
        Self { obstacles: self.obstacles.clone(), shelf: self.shelf.clone(), ..Self::of(self.grid.clone()) }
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
