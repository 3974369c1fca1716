//! The map as it was when it was prepared, made simple enough for tables.

use crate::cost::Price;
use crate::grid::marks::{self, BLOCKED, ODD, TRAP};
use crate::grid::{Frame, Grid, Spot, Ways};
use crate::index::{Floor, Index, Jumps};
use crate::search::{Mover, Profile, Who};
use crate::{Error, Result, Rules, TerrainId, memory};

/// What a snapshot and its tables may take while they are made.
const BYTES_A_CELL: usize = 64;

/// So many take a gigabyte.
const MOST_CELLS: i32 = 4096 * 4096;

/// A level snapshot can do without this many cells that are cheaper than the rest. They count as edits.
const MOST_CHEAPER: u32 = 4;

/// It has no units, links or one-way fences, so every step between the cells that it [holds](Self::holds) can be taken
/// back. No such step costs more than it did on the map.
pub(crate) struct Snapshot {
    pub grid: Grid,
    /// The part of the user's rules that distances depend on.
    pub rules: Rules,
    pub profile: Profile,
    /// Whether so few cells have another price than the usual that the tables count that for all.
    pub(super) is_level: bool,
    index: Index,
}

impl Snapshot {
    pub fn take(grid: &Grid, rules: &Rules) -> Result<Self> {
        let Frame { width, height, .. } = grid.frame;
        if width * height > MOST_CELLS {
            return Err(Error::bad_value("the cells of a map to prepare", "at most 4096×4096", width * height));
        }
        memory::check(grid.frame.len(), BYTES_A_CELL)?;
        let (moves, size) = (rules.moves.or(Some(grid.default_moves)), rules.size.or(Some(1)));
        let rules = Rules { moves, size, pass_allies: false, zone_of_control: false, ..rules.clone() };
        let (grid, mut profile) = (bare(grid)?, Profile::default());
        profile.load(&grid, &rules, Who::Crowd)?;
        profile.footing.terrain.iter_mut().for_each(|marks| *marks &= !ODD);
        let is_cheaper = |(id, _): &(TerrainId, u32)| (1..profile.usual).contains(&profile.prices[id.index()]);
        let cheaper: u32 = grid.present().filter(is_cheaper).map(|(_, count)| count).sum();
        let is_level = profile.jumps && cheaper <= MOST_CHEAPER;
        Ok(Self { index: Index::new(&grid, &profile.footing)?, grid, rules, profile, is_level })
    }

    pub fn floor(&self) -> &Floor {
        &self.index.floor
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
        self.floor().marks(spot) & (BLOCKED | TRAP) == 0
    }

    /// The price that the tables count for open ground that had this one.
    pub(super) fn counted(&self, price: Price) -> Price {
        if self.is_level { self.profile.usual } else { price }
    }

    pub(super) fn price(&self, spot: Spot) -> Price {
        self.counted(Mover::nowhere(&self.grid, &self.index, &self.profile).price(spot))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.grid.cells) + size_of_val(&*self.grid.marks) + self.index.bytes()
    }
}

/// The same terrain, and the thin walls. Obstacles are plain `#` here, as they are once the snapshot is saved.
fn bare(grid: &Grid) -> Result<Grid> {
    let (frame, mut bare) = (grid.frame, grid.resized(grid.frame)?);
    for spot in frame.area().spots().take(if grid.fence_count == 0 { 0 } else { usize::MAX }) {
        let walled: Ways =
            grid.fences(spot).filter(|&way| grid.fences(frame.step(spot, way)).has(way.back())).collect();
        bare.marks[frame.index(spot)] = walled.map(marks::fence).sum();
        bare.fence_count += walled.count();
    }
    Ok(bare)
}
