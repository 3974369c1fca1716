//! What each cell's route to a goal costs: Dijkstra's search, backwards from the goals.

use super::inlets::Inlets;
use super::shortlist::Shortlist;
use crate::cost::{self, STRAIGHT, Ticks};
use crate::grid::{Grid, Ways};
use crate::search::Waves;
use crate::{Result, memory};

pub(super) const NO_ROUTE: Ticks = Ticks::MAX;

pub(super) struct Costs {
    /// Each cost with its bits inverted, so that zeroed memory, which is free until it is touched, reads as no route.
    inverted: Vec<Ticks>,
    open: Waves<u32>,
    wave: Vec<(Ticks, u32)>,
}

impl Costs {
    pub fn new(grid: &Grid, inlets: &Inlets) -> Result<Self> {
        let mut costs =
            Self { inverted: memory::zeroed(inlets.frame.len())?, open: Waves::default(), wave: Vec::new() };
        costs.flood_from_goals(grid, inlets);
        Ok(costs)
    }

    pub fn start_afresh(&mut self, grid: &Grid, inlets: &Inlets) {
        self.inverted.fill(!NO_ROUTE);
        self.flood_from_goals(grid, inlets);
    }

    fn flood_from_goals(&mut self, grid: &Grid, inlets: &Inlets) {
        self.flood(grid, inlets, &mut inlets.open_goals().map(|goal| (goal, 0)));
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Ticks {
        !self.inverted[cell]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, cost: Ticks) {
        self.inverted[cell] = !cost;
    }

    /// Gives these cells these costs where that is cheaper, and then lowers every cost that leads through them.
    pub fn flood(&mut self, grid: &Grid, inlets: &Inlets, offers: &mut dyn Iterator<Item = (usize, Ticks)>) {
        self.open.reset(cost::ticks(inlets.cheapest));
        offers.for_each(|(cell, cost)| self.offer(cell, cost));
        let mut wave = std::mem::take(&mut self.wave);
        while self.open.next(&mut wave) {
            if inlets.profile.footing.ways != Ways::STRAIGHT {
                self.spread::<true>(grid, inlets, &wave);
            } else {
                self.spread::<false>(grid, inlets, &wave);
            }
        }
        self.wave = wave;
    }

    #[inline(always)]
    fn offer(&mut self, cell: usize, cost: Ticks) {
        if cost < self.get(cell) {
            self.set(cell, cost);
            self.open.push(cost, cell as u32);
        }
    }

    /// Offers these cells' costs to their neighbours, in two passes. The first only reads, and does not branch on which
    /// neighbours would gain, which is too hard for the processor to guess. The second visits the few that would.
    #[inline(never)]
    fn spread<const DIAGONALS: bool>(&mut self, grid: &Grid, inlets: &Inlets, wave: &[(Ticks, u32)]) {
        let (mut shortlist, mut offers) = (Shortlist::default(), [(0, [0; 2]); Shortlist::CELLS]);
        for cells in wave.chunks(Shortlist::CELLS) {
            for (place, &(cost, cell)) in cells.iter().enumerate() {
                let cell = cell as usize;
                if cost != self.get(cell) {
                    continue;
                }
                let (price, offsets) = (Ticks::from(inlets.price(grid, cell)), inlets.offsets(cell));
                let costs = [cost + price * STRAIGHT, cost + price * inlets.profile.diagonal];
                let dearer = Ways::from_fn(|way| {
                    let from = cell.wrapping_add_signed(offsets[way.index()]);
                    (DIAGONALS || !way.is_diagonal()) && costs[usize::from(way.is_diagonal())] < self.get(from)
                });
                shortlist.add(place, dearer & inlets.ways[cell]);
                offers[place] = (cell, costs);
                if inlets.is_linked(cell) {
                    self.offer_links(grid, inlets, cell, cost);
                }
            }
            for (place, way) in shortlist.drain() {
                let (cell, costs) = &offers[place];
                self.offer(inlets.neighbour(*cell, way), costs[usize::from(way.is_diagonal())]);
            }
        }
    }

    #[cold]
    fn offer_links(&mut self, grid: &Grid, inlets: &Inlets, cell: usize, cost: Ticks) {
        inlets.links_to(grid, cell).for_each(|(from, link)| self.offer(from, cost + link));
    }
}
