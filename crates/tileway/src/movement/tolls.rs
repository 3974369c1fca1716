//! A mover's costs as the smallest whole numbers that have their ratios.
//!
//! Most games have a few small costs, so whole routes then fit in 32 bits. Those fill twice the lanes of a vector, and plain
//! JavaScript need not emulate them.

use crate::TerrainId;
use crate::base::cost::{Cost, Price, STRAIGHT};
use crate::world::World;

/// A cost, counted in [grains](Tolls::grain).
pub(crate) type Toll = u32;

/// No step or link has a higher toll.
const MOST: Cost = 1 << 21;

#[derive(Clone)]
pub(crate) struct Tolls {
    /// The cost of a toll of 1. It is 0 if the costs are too fine or too far apart for tolls.
    pub grain: Cost,
    /// Of a straight step into each terrain that is on the map, and of a diagonal one.
    pub steps: [[Toll; 256]; 2],
    /// The least of each kind, and the greatest of all.
    pub cheapest: [Toll; 2],
    pub dearest: Toll,
    /// The least toll of each cell of the longer distance between two cells, and what each of the shorter adds to it.
    pub rates: [Toll; 2],
}

impl Tolls {
    pub const NONE: Self = Self { grain: 0, steps: [[0; 256]; 2], cheapest: [0; 2], dearest: 0, rates: [0; 2] };

    /// `diagonal` is the cost for each hundredth of a price, if the mover takes such steps.
    pub fn load(&mut self, world: &World, prices: &[Price; 256], diagonal: Option<Cost>) {
        let passable = || world.present().map(|(id, _)| (id, prices[id.index()])).filter(|&(_, price)| price > 0);
        let all = passable().map(|(_, price)| price).chain(world.links.iter().map(|&(_, price)| price));
        let (common, highest) =
            all.fold((0, 0), |(common, highest), price| (divisor(common, price), price.max(highest)));
        let lengths = [STRAIGHT as u32, diagonal.unwrap_or(STRAIGHT) as u32];
        let length = divisor(lengths[0], lengths[1]);
        let [straight, slanting] = [lengths[0] / length, lengths[1] / length];
        if common == 0 || highest / common > MOST as u32 / slanting {
            self.grain = 0;
            return;
        }
        let (mut least, mut most) = (highest / common, 0);
        for (id, price) in passable() {
            let toll = price / common;
            (self.steps[0][id.index()], self.steps[1][id.index()]) = (toll * straight, toll * slanting);
            (least, most) = (least.min(toll), most.max(toll));
        }
        self.grain = Cost::from(common) * Cost::from(length);
        (self.cheapest, self.dearest) = ([least * straight, least * slanting], most * slanting);
        self.rates = [least * straight, least * if diagonal.is_some() { slanting - straight } else { straight }];
    }

    #[inline(always)]
    pub fn of(&self, terrain: TerrainId, is_diagonal: bool) -> Toll {
        self.steps[usize::from(is_diagonal)][terrain.index()]
    }

    /// Whether both charge the same on the map as it is now.
    pub fn agree(&self, other: &Self, world: &World, prices: &[Price; 256]) -> bool {
        let same = |id| [false, true].into_iter().all(|kind| self.of(id, kind) == other.of(id, kind));
        world.present().all(|(id, _)| prices[id.index()] == 0 || same(id))
    }
}

/// The greatest that both have.
fn divisor(mut one: u32, mut other: u32) -> u32 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
