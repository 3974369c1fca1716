//! What is true of a map: its cells, their terrain, and what stands on them.

mod cell;
mod frame;
mod lattice;
mod line;
pub(crate) mod marks;
mod passages;
mod terrain;
mod text;
mod units;
mod way;

pub use cell::{Cell, Direction};
pub(crate) use frame::{Area, Frame, Spot};
pub(crate) use lattice::{Lattice, Tile};
pub use passages::Link;
pub(crate) use terrain::terrain_price;
pub use terrain::{Terrain, TerrainId, Terrains};
pub(crate) use text::read as read_text;
pub use units::{Placement, Unit};
pub(crate) use way::{Way, Ways};

use crate::cost::Price;
use crate::sorted::Sorted;
use crate::{Layout, Moves, Point, Result, memory};

/// A map's contents. Every answer is a function of these and the query alone.
#[derive(Clone)]
pub(crate) struct Grid {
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
    pub units: units::Units,
}

impl Grid {
    pub const BYTES_A_CELL: usize = size_of::<TerrainId>() + size_of::<marks::Marks>();

    /// A grid whose rows are written by `fill`, from the top. They start as ground.
    pub fn new(frame: Frame, terrains: Terrains, fill: &mut dyn FnMut(usize, &mut [TerrainId])) -> Result<Self> {
        let (mut cells, marks) = (memory::filled(TerrainId::WALL, frame.len())?, memory::zeroed(frame.len())?);
        let mut counts = [0; 256];
        for (y, range) in frame.rows(frame.area()).enumerate() {
            let row = &mut cells[range];
            row.fill(TerrainId::GROUND);
            fill(y, row);
            for run in row.chunk_by(|a, b| a == b) {
                counts[run[0].index()] += run.len() as u32;
            }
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
            units,
        })
    }

    pub fn terrain(&self, spot: Spot) -> TerrainId {
        self.cells[self.frame.index(spot)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[TerrainId]> {
        self.frame.rows(self.frame.area()).map(|range| &self.cells[range])
    }

    /// The terrains that some cell has, with their numbers of cells.
    pub fn present(&self) -> impl Iterator<Item = (TerrainId, u32)> {
        self.terrains.iter().map(|(id, _)| (id, self.counts[id.index()])).filter(|&(_, count)| count > 0)
    }

    /// Returns whether anything changed.
    pub fn set(&mut self, spot: Spot, terrain: TerrainId) -> bool {
        let old = std::mem::replace(&mut self.cells[self.frame.index(spot)], terrain);
        self.counts[old.index()] -= 1;
        self.counts[terrain.index()] += 1;
        old != terrain
    }

    /// Whether no mover can enter, whatever the terrains cost: the cell is off the map, or under an obstacle.
    pub fn is_solid(&self, spot: Spot) -> bool {
        !self.frame.area().contains(spot) || self.marks[self.frame.index(spot)] & marks::BLOCKED != 0
    }

    /// Returns whether anything changed.
    pub fn set_solid(&mut self, spot: Spot, solid: bool) -> bool {
        let own = &mut self.marks[self.frame.index(spot)];
        let new = *own & !marks::BLOCKED | if solid { marks::BLOCKED } else { 0 };
        std::mem::replace(own, new) != new
    }

    /// The same terrain in another frame, with the top left kept.
    pub fn resized(&self, frame: Frame) -> Result<Self> {
        let mut old_rows = self.rows();
        let grid = Self::new(frame, self.terrains.clone(), &mut |_, row| {
            row.iter_mut().zip(old_rows.next().unwrap_or_default()).for_each(|(new, old)| *new = *old);
        })?;
        Ok(Self { default_moves: self.default_moves, layout: self.layout, pixel_offsets: self.pixel_offsets, ..grid })
    }
}
