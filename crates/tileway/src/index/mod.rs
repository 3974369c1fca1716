//! What is derived from a map to make searches fast.
//!
//! An index is a pure function of the map's contents. Building and repairing run the same code, on the whole map or
//! round an edit, so a repaired index equals a fresh one and no answer depends on the order of edits.

mod bit_lines;
pub(crate) mod blocks;
mod branches;
mod cache;
mod graph;
mod jumps;
pub(crate) mod links;
mod patches;
mod pruning;
mod regions;
mod sets;
mod steps;

use std::sync::OnceLock;

pub(crate) use branches::Branches;
pub(crate) use cache::{Bookmark, Indexes};
pub(crate) use graph::Graph;
pub(crate) use jumps::{Jumps, Run};
pub(crate) use pruning::Pruning;
pub(crate) use regions::Regions;
pub(crate) use steps::StepTable;

use crate::Result;
use crate::base::{Recent, memory};
use crate::movement::IndexKey;
use crate::movement::UnitRule;
use crate::world::{Revision, World};

/// The map as one kind of mover sees it. The dearer parts are built when a query first needs them.
#[derive(Clone)]
pub(crate) struct Index {
    pub table: StepTable,
    regions: OnceLock<Regions>,
    jumps: OnceLock<Jumps>,
    pub blocks: blocks::Kinds,
    /// They are found by their links, so no edit need repair them.
    pub link_tables: Recent<links::LinkTable>,
}

impl Index {
    pub fn new(world: &World, key: &IndexKey) -> Result<Self> {
        let (regions, jumps, blocks, link_tables) = Default::default();
        Ok(Self { table: StepTable::new(world, key)?, regions, jumps, blocks, link_tables })
    }

    /// Builds the regions now, if there is memory for them.
    #[inline]
    pub fn need_regions(&self, world: &World) -> Result<()> {
        if self.regions.get().is_none() {
            memory::check(world.frame.len(), Regions::BYTES_A_CELL)?;
            self.regions(world);
        }
        Ok(())
    }

    /// The same for the jumps.
    #[inline]
    pub fn need_jumps(&self) -> Result<()> {
        if self.jumps.get().is_none() {
            memory::check(self.table.frame.len(), Jumps::BYTES_A_CELL)?;
            self.jumps();
        }
        Ok(())
    }

    pub fn forget_jumps(&mut self) {
        self.jumps.take();
    }

    pub fn regions(&self, world: &World) -> &Regions {
        self.regions.get_or_init(|| Regions::new(world, &self.table))
    }

    pub fn jumps(&self) -> &Jumps {
        self.jumps.get_or_init(|| Jumps::new(&self.table))
    }

    /// Follows the edits since `then`, and returns whether the log still has them all.
    pub fn catch_up(&mut self, world: &World, then: Revision) -> bool {
        let log = &world.log;
        let units = log.units_since(if self.table.key.units == UnitRule::Ignore { log.now() } else { then });
        let (Some(ground), Some(units)) = (log.ground_since(then), units) else { return false };
        let zones = i32::from(self.table.key.units == UnitRule::AskWithZones);
        let units = units.map(|area| world.frame.around(area, zones));
        if ground.len() > 0 {
            self.blocks.follow_links(world);
        }
        // Units have no bearing on regions.
        for (area, is_ground) in ground.map(|area| (area, true)).chain(units.map(|area| (area, false))) {
            let changed = self.table.repair(world, area);
            self.blocks.forget(changed);
            if let Some(jumps) = self.jumps.get_mut() {
                jumps.repair(&self.table, changed);
            }
            if let Some(regions) = self.regions.get_mut().filter(|_| is_ground) {
                regions.touch(changed);
            }
        }
        if let Some(regions) = self.regions.get_mut() {
            regions.repair(world, &self.table);
        }
        true
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes()
            + self.blocks.bytes()
            + self.link_tables.bytes(links::LinkTable::bytes)
            + self.regions.get().map_or(0, Regions::bytes)
            + self.jumps.get().map_or(0, Jumps::bytes)
    }
}
