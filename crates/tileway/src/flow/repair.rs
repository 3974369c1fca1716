//! Mends the costs after an edit: forgets those that have lost their route, and floods from round the gap.

use super::costs::{Costs, NO_ROUTE};
use super::reverse::ReverseGraph;
use crate::base::cost::Cost;
use crate::world::World;

/// Forgetting a cost and finding it again takes about as long as flooding this many cells.
const CELLS_A_LOSS: usize = 8;
const FEWEST_LOSSES: usize = 256;

impl Costs {
    /// `changed` holds every cell whose own steps or links may have changed.
    pub(super) fn repair(&mut self, world: &World, reverse: &ReverseGraph, changed: Vec<usize>) {
        let Some(lost) = self.forget(world, reverse, changed.clone()) else {
            return self.start_afresh(world, reverse);
        };
        let offers = changed.into_iter().chain(lost).map(|cell| (cell, self.by_neighbours(world, reverse, cell)));
        let offers: Vec<_> = offers.filter(|&(cell, cost)| cost < self.get(cell)).collect();
        self.flood(world, reverse, &mut offers.into_iter());
    }

    /// Forgets each cost that no neighbour bears out, starting with the `doubted` ones, and returns those cells.
    /// It gives up once a fresh flood is the faster way on.
    fn forget(&mut self, world: &World, reverse: &ReverseGraph, mut doubted: Vec<usize>) -> Option<Vec<usize>> {
        let passable = world.present().filter(|(id, _)| reverse.profile.prices[id.index()] > 0);
        let most = FEWEST_LOSSES + passable.map(|(_, cells)| cells as usize).sum::<usize>() / CELLS_A_LOSS;
        let mut lost = Vec::new();
        while let Some(cell) = doubted.pop() {
            let old = self.get(cell);
            if old == NO_ROUTE || self.by_neighbours(world, reverse, cell) <= old {
                continue;
            }
            if lost.len() == most {
                return None;
            }
            self.set(cell, NO_ROUTE);
            lost.push(cell);
            let price = reverse.price(world, cell);
            let mut doubt = |(from, step): (usize, Cost)| {
                if (old + step..NO_ROUTE).contains(&self.get(from)) {
                    doubted.push(from);
                }
            };
            reverse.ways[cell].for_each(|way| doubt((reverse.neighbour(cell, way), reverse.profile.step(price, way))));
            if reverse.is_linked(cell) {
                reverse.links_to(world, cell).for_each(doubt);
            }
        }
        Some(lost)
    }

    /// What a cell's route costs, if the costs of the cells one step on are right.
    fn by_neighbours(&self, world: &World, reverse: &ReverseGraph, cell: usize) -> Cost {
        if reverse.is_open_goal(cell) {
            return 0;
        }
        let steps = reverse.profile.key.steps.ways.filter_map(|way| reverse.step_from(world, cell, way));
        let steps = steps.chain(reverse.links_from(world, cell));
        steps.fold(NO_ROUTE, |least, (next, step)| least.min(self.get(next).saturating_add(step)))
    }
}
