//! What is true of a map, the edits that change it, and the one log of them.
//!
//! A world holds nothing derived for a mover. Whatever is, such as an index or a field, reads the [`log`] to catch up.

mod holders;
mod image;
mod layers;
mod log;
pub(crate) mod marks;
mod obstacles;
mod passages;
mod placing;
mod terrain;
mod text;
mod units;

use std::sync::Arc;

pub(crate) use image::{Image, Images};
pub(crate) use layers::Layers;
pub use layers::{FogChanges, Seen};
pub(crate) use log::Revision;
pub use obstacles::ObstacleId;
pub(crate) use obstacles::Outline;
pub use passages::Link;
pub(crate) use terrain::terrain_price;
pub use terrain::{Terrain, TerrainId, Terrains};
pub(crate) use text::read as read_text;
pub use units::{Placement, Unit};

use crate::base::cost::Price;
use crate::base::{Paged, Sorted, memory};
use crate::geometry::{Area, Frame, Spot};
use crate::{Cell, Error, ErrorKind, Layout, Moves, Point, Result};

/// A map's contents. Every answer is a function of these and the query alone.
#[derive(Clone)]
pub(crate) struct World {
    pub frame: Frame,
    pub terrains: Terrains,
    /// Indexed through the frame. The border's terrain means nothing, since `#` may have a cost.
    pub cells: Vec<TerrainId>,
    /// How many cells each terrain covers.
    pub counts: [u32; 256],
    pub default_moves: Moves,
    pub layout: Layout,
    /// For each [`Space`](crate::Space).
    pub pixel_offsets: [Point; 3],
    /// The fences, units, zones, links and obstacles of each cell.
    pub marks: Vec<marks::Marks>,
    pub fence_count: usize,
    pub links: Sorted<(Spot, Spot), Price>,
    /// The same by their end and then their start, for searches that run backwards.
    pub links_back: Sorted<(Spot, Spot), Price>,
    /// Of the links that have one.
    pub link_kinds: Arc<Sorted<(Spot, Spot), String>>,
    pub heights: Paged,
    /// Amounts in hundredths. No layer is empty.
    pub penalties: Layers,
    /// How well each cell has been [`Seen`].
    pub fogs: Layers,
    pub units: units::Units,
    pub obstacles: obstacles::Obstacles,
    /// Named cells, which decide no answer. They may lie off the map.
    pub places: Arc<[(String, Cell)]>,
    pub log: log::Log,
}

impl World {
    const BYTES_A_CELL: usize = size_of::<TerrainId>() + size_of::<marks::Marks>();

    /// A grid whose rows are written by `fill`, from the top and floor by floor. They start as ground.
    pub fn new(frame: Frame, terrains: Terrains, fill: &mut dyn FnMut(usize, &mut [TerrainId])) -> Result<Self> {
        let (mut cells, mut marks) = (memory::filled(TerrainId::WALL, frame.len())?, memory::zeroed(frame.len())?);
        let mut counts = [0; 256];
        for (y, range) in frame.cell_rows().enumerate() {
            let row = &mut cells[range];
            row.fill(TerrainId::GROUND);
            fill(y, row);
            for run in row.chunk_by(|a, b| a == b) {
                counts[run[0].index()] += run.len() as u32;
            }
        }
        for floor in 1..frame.floors {
            let between =
                Area { top: frame.floor_area(floor - 1).bottom, bottom: frame.floor_area(floor).top, ..frame.area() };
            frame.rows(between).for_each(|row| marks[row].fill(marks::BLOCKED));
        }
        let (links, units) = (Sorted::default(), units::Units::default());
        Ok(Self {
            frame,
            terrains,
            cells,
            counts,
            default_moves: Moves::Four,
            layout: Layout::default(),
            pixel_offsets: Default::default(),
            marks,
            fence_count: 0,
            links,
            links_back: Sorted::default(),
            link_kinds: Arc::default(),
            heights: Paged::default(),
            penalties: Layers::default(),
            fogs: Layers::default(),
            units,
            obstacles: obstacles::Obstacles::default(),
            places: Arc::default(),
            log: log::Log::new(frame.len()),
        })
    }

    pub fn from_cells(frame: Frame, terrains: Terrains, cells: &[TerrainId]) -> Result<Self> {
        let (width, height) = (frame.width as u32, frame.height as u32);
        if cells.len() != width as usize * height as usize {
            return Err(ErrorKind::CellCount { width, height, found: cells.len() }.into());
        }
        let highest = cells.iter().fold(0, |highest, id| id.0.max(highest));
        if usize::from(highest) >= terrains.iter().len() {
            return Err(Error::bad_value("a cell's terrain", "one of the map's own terrains", highest));
        }
        Self::new(frame, terrains, &mut |y, row| row.copy_from_slice(&cells[y * row.len()..][..row.len()]))
    }

    /// Tries whether there is memory for it once more.
    pub fn check_room(&self) -> Result<()> {
        memory::check(self.frame.len(), Self::BYTES_A_CELL + self.obstacles.bytes_a_cell())
    }

    pub fn terrain(&self, spot: Spot) -> TerrainId {
        self.cells[self.frame.index(spot)]
    }

    /// Floor by floor.
    pub fn rows(&self) -> impl Iterator<Item = &[TerrainId]> {
        self.frame.cell_rows().map(|range| &self.cells[range])
    }

    /// The terrains that some cell has, with their numbers of cells.
    pub fn present(&self) -> impl Iterator<Item = (TerrainId, u32)> {
        self.terrains.iter().map(|(id, _)| (id, self.counts[id.index()])).filter(|&(_, count)| count > 0)
    }

    /// Whether no mover can enter, whatever the terrains cost: the cell is off the map, or under an obstacle.
    pub fn is_solid(&self, spot: Spot) -> bool {
        !self.frame.area().contains(spot) || self.marks[self.frame.index(spot)] & marks::BLOCKED != 0
    }

    pub fn set_default_moves(&mut self, moves: Moves) -> Result<()> {
        self.default_moves = moves.checked(&self.frame)?;
        self.log.note();
        Ok(())
    }

    pub fn define(&mut self, terrain: Terrain) -> Result<TerrainId> {
        let id = self.terrains.define(terrain)?;
        self.log.note_terrains();
        Ok(id)
    }

    pub fn set(&mut self, cell: Cell, terrain: &str) -> Result<()> {
        self.set_own_terrain(self.frame.spot(cell)?, self.terrains.id(terrain)?);
        Ok(())
    }

    /// Changes what a cell shows, and returns the terrain that it had.
    pub fn show_terrain(&mut self, spot: Spot, terrain: TerrainId, solid: bool) -> TerrainId {
        let index = self.frame.index(spot);
        let marks = self.marks[index] & !marks::BLOCKED | if solid { marks::BLOCKED } else { 0 };
        let old = std::mem::replace(&mut self.cells[index], terrain);
        self.counts[old.index()] -= 1;
        self.counts[terrain.index()] += 1;
        if (old, std::mem::replace(&mut self.marks[index], marks)) != (terrain, marks) {
            self.log.note_ground(Area::square(spot, 1));
        }
        old
    }
}
