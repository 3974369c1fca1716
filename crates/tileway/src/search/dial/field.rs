//! Dijkstra's search back from the goals, over the whole map.

use super::lists::{Entry, Lists};
use super::{Dial, each_way, is_below, stride_of};
use crate::base::Trusted;
use crate::base::cost::Cost;
use crate::geometry::Ways;
use crate::index::Graph;
use crate::movement::Toll;

/// With a bucket for each toll, a cheapest step of more would leave too many empty.
const MOST_BUCKETS_A_STEP: Toll = 8;

/// Cells come in runs of one toll, and plain JavaScript multiplies 64 bits slowly. Inlined, this would be worked out for
/// every cell to save a branch.
#[inline(never)]
fn inverted_cost(toll: Toll, grain: Cost) -> Cost {
    !(Cost::from(toll) * grain)
}

impl Dial {
    /// Notes the cost from each cell to the nearest of the `goals`, with its bits inverted. `entrances` are the ways to the
    /// neighbours that can step into each cell.
    pub fn field(&mut self, graph: &Graph, entrances: &[Ways], goals: &[usize], inverted: &mut [Cost]) {
        let (cells, cheapest) = (graph.table.marks.len(), graph.profile.tolls.cheapest[0]);
        let (entrances, inverted) = (&entrances[..cells], &mut inverted[..cells]);
        if graph.table.key.steps.ways == Ways::STRAIGHT && cheapest <= MOST_BUCKETS_A_STEP {
            self.reset_for_flood(graph, 0);
            self.field_by_sides(graph, entrances, goals, inverted);
        } else {
            self.reset_for_flood(graph, cheapest.ilog2());
            self.field_by_labels(graph, entrances, goals, inverted);
        }
    }

    /// With no diagonals, all steps into a cell cost the same. So a cell waits in the bucket of what its neighbours would
    /// pay to go by it, and the first offer that each of them gets is its best.
    #[inline(never)]
    fn field_by_sides(&mut self, graph: &Graph, entrances: &[Ways], goals: &[usize], inverted: &mut [Cost]) {
        let (tolls, mask, stride) = (&graph.profile.tolls, u32::from(self.mask), stride_of(graph));
        // SAFETY: the goals and all entrances are on the map, and `reset_for_flood` has made room for every entry.
        let (terrains, entrances, mut inverted, mut ring, mut lists) = unsafe {
            (
                Trusted::new(&graph.world.cells[..]),
                Trusted::new(entrances),
                Trusted::new(inverted),
                Trusted::new(&mut self.ring[..]),
                Lists::new(&mut self.entries, Entry::NONE),
            )
        };
        let (mut taken, mut list, mut cost) = (Entry::NONE, 0, !0);
        for &goal in goals {
            if std::mem::replace(&mut inverted[goal], cost) != cost {
                lists.push(&mut ring[(tolls.of(terrains[goal], false) & mask) as usize], goal);
            }
        }
        while taken != lists.free {
            (list, cost) = ((list + 1) & mask, cost - tolls.grain);
            let mut top = std::mem::take(&mut ring[list as usize]);
            while top != Entry::NONE {
                let cell = top.cell();
                (top, taken) = (lists.after(top), taken.following());
                each_way!(entrances[cell] & Ways::STRAIGHT, stride, |_way, offset| {
                    // Every cost is even, so its low half tells whether there is one.
                    if *inverted.beside(cell, offset) as u32 == 0 {
                        *inverted.beside(cell, offset) = cost;
                        let next = cell.wrapping_add_signed(offset);
                        lists.push(&mut ring[((list + tolls.of(terrains[next], false)) & mask) as usize], next);
                    }
                });
            }
        }
    }

    #[inline(never)]
    fn field_by_labels(&mut self, graph: &Graph, entrances: &[Ways], goals: &[usize], inverted: &mut [Cost]) {
        let (tolls, stride) = (&graph.profile.tolls, stride_of(graph));
        // SAFETY: the goals and all entrances are on the map, and `reset_for_flood` has made room for every entry.
        let (mut labels, terrains, entrances, mut inverted, mut ring, mut lists) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&graph.world.cells[..]),
                Trusted::new(entrances),
                Trusted::new(inverted),
                Trusted::new(&mut self.ring[..]),
                Lists::new(&mut self.entries, Entry::NONE),
            )
        };
        let (base, shift, mask) = (self.base, self.shift, u32::from(self.mask));
        // No cost depends on where the buckets begin.
        let (mut taken, mut list, mut priced, mut cost) = (Entry::NONE, base >> shift & mask, base, !0);
        for &goal in goals {
            if std::mem::replace(&mut labels[goal], base) != base {
                lists.push(&mut ring[list as usize], goal);
            }
        }
        while taken != lists.free {
            let mut top = std::mem::take(&mut ring[list as usize]);
            list = (list + 1) & mask;
            while top != Entry::NONE {
                let cell = top.cell();
                (top, taken) = (lists.after(top), taken.following());
                // A cell that was queued twice improves nothing the second time.
                let (spent, terrain, ways) = (labels[cell], terrains[cell], entrances[cell]);
                if spent != priced {
                    (priced, cost) = (spent, inverted_cost(spent - base, tolls.grain));
                }
                inverted[cell] = cost;
                let straight = spent + tolls.of(terrain, false);
                each_way!(ways, stride, |way, offset| {
                    let new = if way.is_diagonal() { spent + tolls.of(terrain, true) } else { straight };
                    if is_below(new, *labels.beside(cell, offset)) {
                        *labels.beside(cell, offset) = new;
                        lists.push(&mut ring[(new >> shift & mask) as usize], cell.wrapping_add_signed(offset));
                    }
                });
            }
        }
    }
}
