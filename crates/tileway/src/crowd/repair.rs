//! Mends the costs after an edit: forgets those that have lost their route, and floods from round the gap.

use super::costs::{Costs, NO_ROUTE};
use super::inlets::Inlets;
use crate::cost::Ticks;
use crate::grid::Grid;

/// Forgetting a cost and finding it again takes about as long as flooding this many cells.
const CELLS_A_LOSS: usize = 8;
const FEWEST_LOSSES: usize = 256;

impl Costs {
    /// `changed` holds every cell whose own steps or links may have changed.
    pub(super) fn repair(&mut self, grid: &Grid, inlets: &Inlets, changed: Vec<usize>) {
        let Some(lost) = self.forget(grid, inlets, changed.clone()) else {
            return self.start_afresh(grid, inlets);
        };
        let offers = changed.into_iter().chain(lost).map(|cell| (cell, self.by_neighbours(grid, inlets, cell)));
        let offers: Vec<_> = offers.filter(|&(cell, cost)| cost < self.get(cell)).collect();
        self.flood(grid, inlets, &mut offers.into_iter());
    }

    /// Forgets each cost that no neighbour bears out, starting with the `doubted` ones, and returns those cells.
    /// It gives up once a fresh flood is the faster way on.
    fn forget(&mut self, grid: &Grid, inlets: &Inlets, mut doubted: Vec<usize>) -> Option<Vec<usize>> {
        let passable = grid.present().filter(|(id, _)| inlets.profile.prices[id.index()] > 0);
        let most = FEWEST_LOSSES + passable.map(|(_, cells)| cells as usize).sum::<usize>() / CELLS_A_LOSS;
        let mut lost = Vec::new();
        while let Some(cell) = doubted.pop() {
            let old = self.get(cell);
            if old == NO_ROUTE || self.by_neighbours(grid, inlets, cell) <= old {
                continue;
            }
            if lost.len() == most {
                return None;
            }
            self.set(cell, NO_ROUTE);
            lost.push(cell);
            let price = inlets.price(grid, cell);
            let mut doubt = |(from, step): (usize, Ticks)| {
                if (old + step..NO_ROUTE).contains(&self.get(from)) {
                    doubted.push(from);
                }
            };
            inlets.ways[cell].for_each(|way| doubt((inlets.neighbour(cell, way), inlets.profile.step(price, way))));
            if inlets.is_linked(cell) {
                inlets.links_to(grid, cell).for_each(doubt);
            }
        }
        Some(lost)
    }

    /// What a cell's route costs, if the costs of the cells one step on are right.
    fn by_neighbours(&self, grid: &Grid, inlets: &Inlets, cell: usize) -> Ticks {
        if inlets.is_open_goal(cell) {
            return 0;
        }
        let steps = inlets.profile.footing.ways.filter_map(|way| inlets.step_from(grid, cell, way));
        let steps = steps.chain(inlets.links_from(grid, cell));
        steps.fold(NO_ROUTE, |least, (next, step)| least.min(self.get(next).saturating_add(step)))
    }
}
