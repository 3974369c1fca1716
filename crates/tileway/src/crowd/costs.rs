//! What each cell's route to a goal costs: Dijkstra's search, backwards from the goals.

use super::inlets::Inlets;
use crate::cost::{self, STRAIGHT, Ticks};
use crate::grid::{Grid, Ways};
use crate::search::Waves;

pub(super) const NO_ROUTE: Ticks = Ticks::MAX;

pub(super) struct Costs {
    /// Each cost with its bits inverted, so that zeroed memory, which is free until it is touched, reads as no route.
    inverted: Vec<Ticks>,
    open: Waves<u32>,
    wave: Vec<(Ticks, u32)>,
}

impl Costs {
    pub fn new(grid: &Grid, inlets: &Inlets) -> Self {
        let mut costs = Self { inverted: vec![0; inlets.frame.len()], open: Waves::default(), wave: Vec::new() };
        costs.flood(grid, inlets, inlets.open_goals.iter().map(|&goal| (goal, 0)));
        costs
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
    pub fn flood(&mut self, grid: &Grid, inlets: &Inlets, offers: impl Iterator<Item = (usize, Ticks)>) {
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

    fn offer(&mut self, cell: usize, cost: Ticks) {
        if cost < self.get(cell) {
            self.set(cell, cost);
            self.open.push(cost, cell as u32);
        }
    }

    #[inline(never)]
    fn spread<const DIAGONALS: bool>(&mut self, grid: &Grid, inlets: &Inlets, wave: &[(Ticks, u32)]) {
        for &(cost, cell) in wave {
            let cell = cell as usize;
            if cost != self.get(cell) {
                continue;
            }
            let price = Ticks::from(inlets.price(grid, cell));
            self.offer_four(inlets, cell, 0, cost + price * STRAIGHT);
            if DIAGONALS {
                self.offer_four(inlets, cell, 1, cost + price * inlets.profile.diagonal);
            }
            if inlets.is_linked(cell) {
                self.offer_links(grid, inlets, cell, cost);
            }
        }
    }

    /// Offers one cost to every other neighbour, from the `first` way on. Which of them take it is too hard for the
    /// processor to guess, so nothing here branches on that.
    #[inline(always)]
    fn offer_four(&mut self, inlets: &Inlets, cell: usize, first: usize, cost: Ticks) {
        let (ways, offsets, inverted) = (inlets.ways[cell], inlets.offsets(cell), &mut self.inverted[..]);
        self.open.push_some::<4>(cost, |place| {
            let way = first + 2 * place;
            let from = cell.wrapping_add_signed(offsets[way]);
            let (known, offered) = (inverted[from], !cost * Ticks::from(ways.0 >> way & 1));
            inverted[from] = known.max(offered);
            (from as u32, offered > known)
        });
    }

    #[cold]
    fn offer_links(&mut self, grid: &Grid, inlets: &Inlets, cell: usize, cost: Ticks) {
        inlets.links_to(grid, cell).for_each(|(from, link)| self.offer(from, cost + link));
    }
}
