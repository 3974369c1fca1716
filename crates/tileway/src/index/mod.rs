//! What is derived from a map to make searches fast.
//!
//! An index is a pure function of the map's contents. Building and repairing run the same code, on the whole map or
//! round an edit, so a repaired index equals a fresh one and no answer depends on the order of edits.

mod cache;
mod floor;
mod jumps;
mod lane;
mod patches;
mod pruning;
mod regions;
mod sets;
mod wings;

use std::sync::OnceLock;

pub(crate) use cache::Indexes;
pub(crate) use floor::{Floor, Footing, UnitRule};
pub(crate) use jumps::{Jumps, Run};
pub(crate) use pruning::Pruning;
pub(crate) use regions::Regions;
pub(crate) use wings::Wings;

use crate::grid::{Area, Grid};
use crate::{Result, memory};

/// Where an edit was made, and of what.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// Terrain, fences or links.
    Ground(Area),
    /// Units, which have no bearing on regions.
    Units(Area),
}

/// The map as one kind of mover sees it. The dearer parts are built when a query first needs them.
#[derive(Clone)]
pub(crate) struct Index {
    pub floor: Floor,
    regions: OnceLock<Regions>,
    jumps: OnceLock<Jumps>,
}

impl Index {
    pub fn new(grid: &Grid, footing: &Footing) -> Result<Self> {
        Ok(Self { floor: Floor::new(grid, footing)?, regions: OnceLock::new(), jumps: OnceLock::new() })
    }

    /// Builds the regions now, if there is memory for them.
    #[inline]
    pub fn need_regions(&self, grid: &Grid) -> Result<()> {
        if self.regions.get().is_none() {
            memory::check(grid.frame.len(), Regions::BYTES_A_CELL)?;
            self.regions(grid);
        }
        Ok(())
    }

    /// The same for the jumps.
    #[inline]
    pub fn need_jumps(&self) -> Result<()> {
        if self.jumps.get().is_none() {
            memory::check(self.floor.frame.len(), Jumps::BYTES_A_CELL)?;
            self.jumps();
        }
        Ok(())
    }

    pub fn forget_jumps(&mut self) {
        self.jumps.take();
    }

    pub fn regions(&self, grid: &Grid) -> &Regions {
        self.regions.get_or_init(|| Regions::new(grid, &self.floor))
    }

    pub fn jumps(&self) -> &Jumps {
        self.jumps.get_or_init(|| Jumps::new(&self.floor))
    }

    fn repair(&mut self, grid: &Grid, changes: &[Change]) {
        for &change in changes {
            let (Change::Ground(area) | Change::Units(area)) = change;
            let changed = self.floor.repair(grid, area);
            if let Some(jumps) = self.jumps.get_mut() {
                jumps.repair(&self.floor, changed);
            }
            if let (Some(regions), Change::Ground(_)) = (self.regions.get_mut(), change) {
                regions.touch(changed);
            }
        }
        if let Some(regions) = self.regions.get_mut() {
            regions.repair(grid, &self.floor);
        }
    }

    pub fn bytes(&self) -> usize {
        self.floor.bytes() + self.regions.get().map_or(0, Regions::bytes) + self.jumps.get().map_or(0, Jumps::bytes)
    }
}
