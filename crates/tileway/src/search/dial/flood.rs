//! Dijkstra's search: out from a start for a range, and back from goals for a field.
//!
//! A bucket is no wider than the cheapest step, so nothing in it can improve anything else in it.

use super::units::Units;
use super::{Dial, Entry, each_way, first_ways, is_below};
use crate::Cell;
use crate::base::Trusted;
use crate::base::cost::{self, Cost};
use crate::geometry::Ways;
use crate::index::Graph;
use crate::movement::{Toll, Visit};

#[derive(Default)]
pub(super) struct Scratch {
    /// The last entry of each list.
    tails: Vec<u32>,
    /// For each cell: the [trail](Visit::trail) of the best way to it so far.
    came: Vec<u32>,
}

/// Cells come in runs of one toll, and plain JavaScript multiplies 64 bits slowly. Inlined, this would be worked out for
/// every cell to save a branch.
#[inline(never)]
fn inverted_cost(toll: Toll, grain: Cost) -> Cost {
    !(Cost::from(toll) * grain)
}

impl Dial {
    /// Lists each cell that a budget pays for, spreading out from the start, and answers how many of the `visits` that took.
    #[inline(never)]
    pub fn range(&mut self, graph: &Graph, budget: Cost, visits: &mut Vec<Visit>) -> usize {
        let (table, tolls, cells) = (graph.table, &graph.profile.tolls, graph.table.marks.len());
        self.reset_for_flood(graph, 1);
        if self.floods.came.len() < cells || visits.len() < cells {
            self.floods.came.resize(cells, 0);
            visits.resize(cells, Visit::default());
        }
        if self.floods.tails.len() <= self.mask as usize {
            self.floods.tails.extend(self.floods.tails.len() as u32..=self.mask);
        }
        // SAFETY: no exit leads off the map, no cell is visited twice, and there is room for every list and entry.
        let (mut labels, mut came, terrains, units, exits, mut entries, mut tails, mut visits) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&mut self.floods.came[..]),
                Trusted::new(&graph.world.cells[..cells]),
                Units::new(graph),
                Trusted::new(&table.exits[..cells]),
                Trusted::new(&mut self.entries[..]),
                Trusted::new(&mut self.floods.tails[..]),
                Trusted::new(&mut visits[..]),
            )
        };
        let (base, shift, mask, stride) = (self.base, self.shift, self.mask, table.frame.stride());
        let (grain, cheapest) = (tolls.grain as f64, tolls.cheapest[0]);
        // Both are whole numbers below 2⁵³, so the quotient rounds down rightly; and JavaScript divides these quickly.
        let limit = base + ((budget as f64 / grain) as Toll).min(self.span - 1);
        let (start, Cell { x, y, floor }) = (table.frame.index(graph.start), table.frame.cell(graph.start));
        let (left, top, first_ways) =
            (x - (start % stride) as i32, y - (start / stride) as i32, first_ways(graph, start));
        let (mut used, mut taken, mut count, mut bucket) = (mask + 2, mask + 1, 0, 0);
        let (mut priced, mut cost) = (base, 0.0);
        entries[mask as usize + 1] = Entry { cell: start as u32, next: 0 };
        (entries[0].next, labels[start], came[start]) = (mask + 1, base, 0);
        while taken != used {
            let list = bucket & mask;
            let mut place = std::mem::take(&mut entries[list as usize].next);
            // Each list ends up empty, as the next range wants it.
            (tails[list as usize], bucket) = (list, bucket + 1);
            while place != 0 {
                let Entry { cell, next } = entries[place as usize];
                let cell = cell as usize;
                (place, taken) = (next, taken + 1);
                // A cell that has been visited has the label of the start.
                let spent = std::mem::replace(&mut labels[cell], base);
                if spent != priced {
                    if spent == base {
                        continue;
                    }
                    (priced, cost) = (spent, cost::multiple(spent - base, grain));
                }
                let here = Cell { x: left + (cell % stride) as i32, y: top + (cell / stride) as i32, floor };
                visits[count] = Visit { cell: here, trail: came[cell], cost };
                let (least, parent) = (spent + cheapest, count as u32 * Visit::PARENT);
                count += 1;
                if is_below(limit, least) {
                    continue;
                }
                let ways = if cell == start {
                    first_ways
                } else if units.let_out(cell) {
                    exits[cell]
                } else {
                    continue;
                };
                each_way!(ways, stride, |way, offset| {
                    let label = *labels.beside(cell, offset);
                    if is_below(least, label) {
                        let next = cell.wrapping_add_signed(offset);
                        let new = spent + tolls.of(terrains[next], way.is_diagonal());
                        if is_below(new, label) && !is_below(limit, new) && units.let_in(next) {
                            // On squares, a way has the number of its direction.
                            (*labels.beside(cell, offset), came[next]) = (new, parent + way.index() as u32);
                            let tail = std::mem::replace(&mut tails[((new - base) >> shift & mask) as usize], used);
                            entries[tail as usize].next = used;
                            entries[used as usize] = Entry { cell: next as u32, next: 0 };
                            used += 1;
                        }
                    }
                });
            }
        }
        count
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
        // No cost depends on where the buckets begin.
        let (mut used, mut taken, mut bucket) = (mask + 1, mask + 1, base >> shift);
        let (mut priced, mut cost) = (base, !0);
        for &goal in goals {
            labels[goal] = base;
            let after = std::mem::replace(&mut entries[(bucket & mask) as usize].next, used);
            entries[used as usize] = Entry { cell: goal as u32, next: after };
            used += 1;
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
                if spent != priced {
                    (priced, cost) = (spent, inverted_cost(spent - base, tolls.grain));
                }
                inverted[cell] = cost;
                let straight = spent + tolls.of(terrain, false);
                each_way!(ways, stride, |way, offset| {
                    let new = if way.is_diagonal() { spent + tolls.of(terrain, true) } else { straight };
                    if is_below(new, *labels.beside(cell, offset)) {
                        *labels.beside(cell, offset) = new;
                        let after = std::mem::replace(&mut entries[(new >> shift & mask) as usize].next, used);
                        entries[used as usize] = Entry { cell: cell.wrapping_add_signed(offset) as u32, next: after };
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
    }
}
