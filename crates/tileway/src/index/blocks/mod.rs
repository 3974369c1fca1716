//! A map of many costs, cut into blocks of 16×16 cells that share their border lines.
//!
//! A search crosses a block from *node* to node. Its nodes are 64 *lanes*, 16 along each side, and then its *ports*, the ends
//! of links. A block that searches often cross gets a [`Table`] of the tolls between its nodes. Until then they search its
//! [`Patch`] of cells and learn just the same, so no answer depends on which tables there are.

mod grid;
mod octile;
mod patch;
mod spread;
mod sweep;
mod table;

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) use grid::Grid;
pub(crate) use octile::Octile;
pub(crate) use patch::{BORDER, Patch, local};
pub(crate) use sweep::Sweeper;
pub(crate) use table::Table;

use super::Graph;
use crate::Result;
use crate::base::{Sort, lock, memory};
use crate::geometry::{Area, Spot};
use crate::movement::{Toll, Tolls};
use crate::world::World;

pub(crate) const SIDE: usize = 16;
pub(crate) const LANES: usize = 4 * SIDE;

/// The toll where there is no way. Two of them add up to less than 2³¹.
pub(crate) const NO_WAY: Toll = (1 << 30) - 1;

/// A table takes about as long to build as this many searches of its patch. WebAssembly has no vectors to build it with.
const CROSSINGS_A_TABLE: u8 = if cfg!(target_family = "wasm") { 64 } else { 6 };

/// On a smaller map, a search of the cells is as quick.
const FEWEST_CELLS: usize = 1 << 14;

const MOST_KINDS: usize = 16;

/// The blocks of each kind of mover that shares an index. They differ in their tolls.
#[derive(Default)]
pub(crate) struct Kinds(Mutex<Vec<Arc<Blocks>>>);

pub(crate) struct Blocks {
    tolls: Tolls,
    pub grid: Grid,
    list: Vec<Block>,
    /// Each with its block, in order.
    pub ports: Vec<(u32, Spot)>,
    /// By terrain, the table of a block that holds nothing else.
    plain: Vec<OnceLock<Option<Arc<Table>>>>,
}

#[derive(Default)]
struct Block {
    /// `None` for one that cannot have a table.
    table: OnceLock<Option<Arc<Table>>>,
    crossings: AtomicU8,
    ports: Range<u32>,
}

impl Kinds {
    pub fn get(&self, graph: &Graph) -> Result<Arc<Blocks>> {
        let (mut kinds, profile) = (lock(&self.0), graph.profile);
        if let Some(blocks) = kinds.iter().find(|kind| kind.tolls.agree(&profile.tolls, graph.world, &profile.prices)) {
            return Ok(Arc::clone(blocks));
        }
        let blocks = Arc::new(Blocks::new(graph.world, profile.tolls.clone())?);
        // The newest makes room, so that movers who take turns still find most of theirs.
        kinds.truncate(MOST_KINDS - 1);
        kinds.push(Arc::clone(&blocks));
        Ok(blocks)
    }

    /// Drops the tables of the blocks that meet an area.
    pub(super) fn forget(&mut self, area: Area) {
        self.each(&|blocks| blocks.grid.meeting(area).for_each(|block| blocks.list[block as usize].forget()));
    }

    pub(super) fn follow_links(&mut self, world: &World) {
        self.each(&|blocks| blocks.follow_links(world));
    }

    pub(super) fn bytes(&self) -> usize {
        let table = |table: &Arc<Table>| table.bytes() / Arc::strong_count(table);
        let block = |block: &Block| size_of::<Block>() + block.table.get().and_then(Option::as_ref).map_or(0, table);
        lock(&self.0).iter().flat_map(|blocks| &blocks.list).map(block).sum()
    }

    /// An edit had the map to itself, so no search holds any.
    fn each(&mut self, job: &dyn Fn(&mut Blocks)) {
        lock(&self.0).retain_mut(|blocks| Arc::get_mut(blocks).map(job).is_some());
    }
}

impl Clone for Kinds {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Blocks {
    /// Whether they can serve a mover, on a map that is large enough for them.
    pub fn suit(graph: &Graph) -> bool {
        graph.profile.tolls.grain != 0 && graph.table.frame.len() > FEWEST_CELLS
    }

    fn new(world: &World, tolls: Tolls) -> Result<Self> {
        let grid = Grid::new(&world.frame);
        let list = memory::collected((0..grid.len()).map(|_| Block::default()))?;
        let plain = Vec::from_iter((0..256).map(|_| OnceLock::new()));
        let mut blocks = Self { tolls, grid, list, ports: Vec::new(), plain };
        blocks.follow_links(world);
        Ok(blocks)
    }

    /// The places in `ports` of a block's own.
    #[inline]
    pub fn ports_of(&self, block: u32) -> Range<usize> {
        let ports = &self.list[block as usize].ports;
        ports.start as usize..ports.end as usize
    }

    /// The place in `ports` of the end of a link.
    pub fn port(&self, spot: Spot) -> usize {
        let port = (self.grid.of(spot), spot);
        self.ports.partition_point(|&other| other < port)
    }

    #[inline]
    pub fn table(&self, block: u32) -> Option<&Table> {
        self.list[block as usize].table.get()?.as_deref()
    }

    /// The same, for a search that is about to cross the block. It builds the table once that pays.
    #[inline]
    pub fn table_to_cross(&self, graph: &Graph, block: u32) -> Option<&Table> {
        let Block { table, crossings, .. } = &self.list[block as usize];
        if table.get().is_none() && crossings.fetch_add(1, Ordering::Relaxed) >= CROSSINGS_A_TABLE {
            table.get_or_init(|| self.build(graph, block));
        }
        self.table(block)
    }

    /// Builds every table now, where that is quick.
    pub fn warm(&self, graph: &Graph) {
        for (Block { table, .. }, block) in self.list.iter().zip(0..).filter(|_| !cfg!(target_family = "wasm")) {
            table.get_or_init(|| self.build(graph, block));
        }
    }

    #[inline(never)]
    fn build(&self, graph: &Graph, block: u32) -> Option<Arc<Table>> {
        let area = self.grid.area(block);
        let patch = Patch::read(graph, area, false).filter(Patch::has_steps)?;
        let ports = Vec::from_iter(self.ports[self.ports_of(block)].iter().map(|&(_, spot)| local(area, spot)));
        let build = || Table::new(&patch, &ports).map(Arc::new);
        if ports.is_empty() && patch.is_plain() {
            self.plain[graph.world.terrain(area.top_left()).index()].get_or_init(build).clone()
        } else {
            build()
        }
    }

    fn follow_links(&mut self, world: &World) {
        let ends = world.links.iter().flat_map(|&((from, to), _)| [from, to]);
        let mut ports = Vec::from_iter(ends.map(|spot| (self.grid.of(spot), spot)));
        ports.put_in_order();
        ports.dedup();
        if ports == self.ports {
            return;
        }
        let mut first = 0;
        for (block, number) in self.list.iter_mut().zip(0..) {
            let end = first + ports[first..].iter().take_while(|port| port.0 == number).count();
            if ports[first..end] != self.ports[block.ports.start as usize..block.ports.end as usize] {
                block.forget();
            }
            (block.ports, first) = (first as u32..end as u32, end);
        }
        self.ports = ports;
    }
}

impl Block {
    fn forget(&mut self) {
        (self.table, self.crossings) = Default::default();
    }
}
