//! Dijkstra's search: out from a start for a range, and back from goals for a field.
//!
//! A bucket is no wider than the cheapest step, so nothing in it can improve anything else in it.

use super::route::exits_of;
use super::{Dial, Entry, each_way, is_below};
use crate::base::Trusted;
use crate::base::cost::Cost;
use crate::geometry::{Way, Ways};
use crate::index::Graph;
use crate::movement::Toll;
use crate::world::marks::ROUGH;

#[derive(Default)]
pub(super) struct Scratch {
    /// The last entry of each list.
    tails: Vec<u32>,
    /// For each cell: 8 × the number of the cell that it was reached from, plus the way.
    came: Vec<u32>,
}

/// Turns tolls into costs. Cells come in runs of one toll, and plain JavaScript multiplies 64 bits slowly.
struct Widener {
    grain: Cost,
    last: (Toll, Cost),
}

impl Widener {
    #[inline(always)]
    fn cost(&mut self, toll: Toll) -> Cost {
        if toll != self.last.0 {
            self.last = (toll, widened(toll, self.grain));
        }
        self.last.1
    }
}

/// Inlined, it would be worked out for every cell to save a branch.
#[inline(never)]
fn widened(toll: Toll, grain: Cost) -> Cost {
    Cost::from(toll) * grain
}

impl Dial {
    /// Visits each cell that a budget pays for, spreading out from the start: with its index and its cost, and then which
    /// visit it was reached from, counted from 0, and by which way.
    #[inline(always)]
    pub fn range(&mut self, graph: &Graph, budget: Cost, mut visit: impl FnMut(usize, Cost, u32, Way)) {
        let (table, tolls, cells) = (graph.table, &graph.profile.tolls, graph.table.marks.len());
        self.reset_for_flood(graph, 1);
        self.floods.came.resize(cells, 0);
        // SAFETY: no exit leads off the map, and `reset_for_flood` has made room for every list and entry.
        let (mut labels, mut came, terrains, exits, mut entries, mut tails) = unsafe {
            (
                Trusted::new(&mut self.labels[..cells]),
                Trusted::new(&mut self.floods.came[..cells]),
                Trusted::new(&graph.world.cells[..cells]),
                Trusted::new(&table.exits[..cells]),
                Trusted::new(&mut self.entries[..]),
                Trusted::new(&mut self.floods.tails[..]),
            )
        };
        let (base, shift, mask, stride, asks) =
            (self.base, self.shift, self.mask, table.frame.stride(), graph.profile.asks);
        // Both are whole numbers below 2⁵³, so the quotient rounds down rightly; and JavaScript divides these quickly.
        let limit = base + ((budget as f64 / tolls.grain as f64) as Toll).min(self.span - 1);
        let (start, cheapest, mut widener) =
            (table.frame.index(graph.start), tolls.cheapest[0], Widener { grain: tolls.grain, last: (0, 0) });
        let (mut used, mut visits, mut waiting, mut bucket) = (mask + 2, 0, 1, 0);
        entries[mask as usize + 1] = Entry { cell: start as u32, next: 0 };
        (entries[0].next, labels[start], came[start]) = (mask + 1, base, 0);
        while waiting > 0 {
            let list = bucket & mask;
            let mut place = std::mem::take(&mut entries[list as usize].next);
            (tails[list as usize], bucket) = (list, bucket + 1);
            while place != 0 {
                let Entry { cell, next } = entries[place as usize];
                let cell = cell as usize;
                (place, waiting) = (next, waiting - 1);
                // A cell that has been visited has the label of the start.
                let spent = std::mem::replace(&mut labels[cell], base);
                if spent == base && visits > 0 {
                    continue;
                }
                visit(cell, widener.cost(spent - base), came[cell] / 8, Way::new(came[cell] as u8));
                let (least, parent) = (spent + cheapest, visits);
                visits += 8;
                if is_below(limit, least) {
                    continue;
                }
                let is_special = cell == start || asks && table.marks[cell] & ROUGH != 0;
                each_way!(if is_special { exits_of(graph, cell) } else { exits[cell] }, cell, stride, |way, next| {
                    let label = labels[next];
                    if is_below(least, label) {
                        let new = spent + tolls.of(terrains[next], way.is_diagonal());
                        if is_below(new, label) && !is_below(limit, new) {
                            (labels[next], came[next]) = (new, parent + way.index() as u32);
                            let tail = std::mem::replace(&mut tails[((new - base) >> shift & mask) as usize], used);
                            entries[tail as usize].next = used;
                            entries[used as usize] = Entry { cell: next as u32, next: 0 };
                            (used, waiting) = (used + 1, waiting + 1);
                        }
                    }
                });
            }
        }
    }

    /// Notes the cost from each cell to the nearest of the `goals`, with its bits inverted. `entrances` are the ways to the
    /// neighbours that can step into each cell.
    #[inline(never)]
    pub fn field(&mut self, graph: &Graph, entrances: &[Ways], goals: &[usize], inverted: &mut [Cost]) {
        let (tolls, cells, stride) = (&graph.profile.tolls, graph.table.marks.len(), graph.table.frame.stride());
        self.reset_for_flood(graph, goals.len());
        // SAFETY: the goals and all entrances are on the map, and `reset_for_flood` has made room for every entry.
        let (mut labels, terrains, entrances, mut inverted, mut entries) = unsafe {
            (
                Trusted::new(&mut self.labels[..cells]),
                Trusted::new(&graph.world.cells[..cells]),
                Trusted::new(&entrances[..cells]),
                Trusted::new(&mut inverted[..cells]),
                Trusted::new(&mut self.entries[..]),
            )
        };
        let (base, shift, mask) = (self.base, self.shift, self.mask);
        let (mut used, mut taken, mut bucket, mut widener) =
            (mask + 1, mask + 1, 0, Widener { grain: tolls.grain, last: (0, 0) });
        for &goal in goals {
            labels[goal] = base;
            entries[used as usize] = Entry { cell: goal as u32, next: entries[0].next };
            (entries[0].next, used) = (used, used + 1);
        }
        while taken < used {
            let mut place = std::mem::take(&mut entries[(bucket & mask) as usize].next);
            bucket += 1;
            while place != 0 {
                let Entry { cell, next } = entries[place as usize];
                let cell = cell as usize;
                (place, taken) = (next, taken + 1);
                // A cell that was queued twice improves nothing the second time.
                let (spent, terrain, ways) = (labels[cell], terrains[cell], entrances[cell]);
                inverted[cell] = !widener.cost(spent - base);
                let straight = spent + tolls.of(terrain, false);
                each_way!(ways, cell, stride, |way, next| {
                    let new = if way.is_diagonal() { spent + tolls.of(terrain, true) } else { straight };
                    if is_below(new, labels[next]) {
                        labels[next] = new;
                        let after = std::mem::replace(&mut entries[((new - base) >> shift & mask) as usize].next, used);
                        entries[used as usize] = Entry { cell: next as u32, next: after };
                        used += 1;
                    }
                });
            }
        }
    }

    /// Each step is taken at most once.
    fn reset_for_flood(&mut self, graph: &Graph, seeds: usize) {
        let (tolls, ways) = (&graph.profile.tolls, if graph.table.key.steps.ways == Ways::ALL { 8 } else { 4 });
        self.reset(graph, tolls.cheapest[0].ilog2(), tolls.dearest, seeds + ways * graph.profile.open as usize);
        self.floods.tails.clear();
        self.floods.tails.extend(0..=self.mask);
    }
}
