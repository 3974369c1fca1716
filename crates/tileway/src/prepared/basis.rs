//! The map as it was when it was prepared, made simple enough for tables.

use crate::base::cost::Price;
use crate::base::memory;
use crate::geometry::{Frame, Spot, Ways};
use crate::index::blocks::Blocks;
use crate::index::{Graph, Index, Jumps, StepTable};
use crate::movement::Profile;
use crate::world::World;
use crate::world::marks::{self, BLOCKED, Marks, TRAP};
use crate::{Error, Result, Rules, TerrainId};

/// What a basis and its tables may take while they are made.
const BYTES_A_CELL: usize = 64;

/// So many take a gigabyte.
const MOST_CELLS: i32 = 4096 * 4096;

/// A level basis can do without this many cells that are cheaper than the rest. They count as edits.
const MOST_CHEAPER: u32 = 4;

/// It has no units, heights, links or one-way fences, so every step between the cells that it [holds](Self::holds) can be taken
/// back. No such step costs more than it did on the map.
pub(crate) struct Basis {
    pub world: World,
    /// The part of the user's rules that distances depend on.
    pub rules: Rules,
    pub profile: Profile,
    /// Whether so few cells have another price than the usual that the tables count that for all.
    pub(super) is_level: bool,
    index: Index,
}

impl Basis {
    pub fn take(world: &World, rules: &Rules) -> Result<Self> {
        let Frame { width, height, .. } = world.frame;
        if width * height > MOST_CELLS {
            return Err(Error::bad_value("the cells of a map to prepare", "at most 4096×4096", width * height));
        }
        memory::check(world.frame.len(), BYTES_A_CELL)?;
        let (moves, size) = (rules.moves.or(Some(world.default_moves)), rules.size.or(Some(1)));
        let Rules { diagonal_cost, corners, costs, rows, .. } = rules.clone();
        let rules = Rules { moves, diagonal_cost, corners, costs, size, rows, ..Rules::default() };
        let world = bare(world)?;
        let profile = Profile::for_distances(&world, &rules)?;
        let is_cheaper = |(id, _): &(TerrainId, u32)| (1..profile.usual).contains(&profile.prices[id.index()]);
        let cheaper: u32 = world.present().filter(is_cheaper).map(|(_, count)| count).sum();
        let is_level = profile.jumps && cheaper <= MOST_CHEAPER;
        Ok(Self { index: Index::new(&world, &profile.key)?, world, rules, profile, is_level })
    }

    pub fn table(&self) -> &StepTable {
        &self.index.table
    }

    pub(super) fn graph(&self) -> Graph<'_> {
        Graph::nowhere(&self.world, &self.index, &self.profile)
    }

    /// Whether it has many costs, and long routes over it go by blocks.
    pub(super) fn has_blocks(&self) -> bool {
        !self.profile.jumps && Blocks::suit(&self.graph())
    }

    pub(super) fn jumps(&self) -> &Jumps {
        self.index.jumps()
    }

    pub(super) fn forget_jumps(&mut self) {
        self.index.forget_jumps();
    }

    /// Whether routes could cross this cell.
    #[inline]
    pub(super) fn holds(&self, spot: Spot) -> bool {
        self.table().marks(spot) & (BLOCKED | TRAP) == 0
    }

    /// The price that the tables count for open ground that had this one.
    pub(super) fn counted(&self, price: Price) -> Price {
        if self.is_level { self.profile.usual } else { price }
    }

    pub(super) fn price(&self, spot: Spot) -> Price {
        self.counted(self.graph().price(spot))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.world.cells) + size_of_val(&*self.world.marks) + self.index.bytes()
    }
}

/// The same terrain, and the thin walls. Obstacles are plain `#` here, as they are once the basis is saved.
fn bare(world: &World) -> Result<World> {
    let (frame, mut bare) = (world.frame, world.ground_in(world.placing())?);
    for spot in frame.area().spots().take(if world.fence_count == 0 { 0 } else { usize::MAX }) {
        let walled: Ways =
            world.fences(spot).filter(|&way| world.fences(frame.step(spot, way)).has(way.back())).collect();
        bare.marks[frame.index(spot)] |= walled.map(marks::fence).sum::<Marks>();
        bare.fence_count += walled.count();
    }
    Ok(bare)
}
