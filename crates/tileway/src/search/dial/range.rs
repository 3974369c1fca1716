//! Dijkstra's search out from a start, as far as a budget goes.

use super::lists::{Entry, Lists};
use super::units::Units;
use super::{Dial, each_way, first_ways, is_below, stride_of};
use crate::Cell;
use crate::base::Trusted;
use crate::base::cost::{self, Cost};
use crate::geometry::{Spot, Ways};
use crate::index::Graph;
use crate::movement::{Toll, Visit};

/// What a range's loop needs to know of its start and its budget.
struct Outset {
    start: u16,
    first_ways: Ways,
    /// The highest label that the budget pays for.
    limit: Toll,
    grain: f64,
    /// What the first index would be on the start's floor.
    corner: Cell,
}

impl Dial {
    /// Lists each cell that a budget pays for, spreading out from the start, and answers how many of the `visits` that took.
    pub fn range(&mut self, graph: &Graph, budget: Cost, visits: &mut Vec<Visit>) -> usize {
        let (frame, cells, grain) = (&graph.table.frame, graph.table.marks.len(), graph.profile.tolls.grain as f64);
        self.reset_for_flood(graph, graph.profile.tolls.cheapest[0].ilog2());
        if self.came.len() < cells || visits.len() < cells {
            self.came.resize(cells, 0);
            visits.resize(cells, Visit::default());
        }
        let (start, Cell { x, y, floor }) = (frame.index(graph.start), frame.cell(graph.start));
        let corner =
            Cell { x: x - graph.start.x() + Spot::CORNER.x(), y: y - graph.start.y() + Spot::CORNER.y(), floor };
        // Both are whole numbers below 2⁵³, so the quotient rounds down rightly; and JavaScript divides these quickly.
        let limit = self.base + ((budget as f64 / grain) as Toll).min(self.span - 1);
        (self.labels[start], self.came[start]) = (self.base, 0);
        self.spread(
            graph,
            &Outset { start: start as u16, first_ways: first_ways(graph, start), limit, grain, corner },
            visits,
        )
    }

    /// Each bucket is a queue, which begins at the entry of its own number.
    #[inline(never)]
    fn spread(&mut self, graph: &Graph, outset: &Outset, visits: &mut [Visit]) -> usize {
        let (&Outset { start, first_ways, limit, grain, corner }, tolls) = (outset, &graph.profile.tolls);
        let (base, shift, mask, stride) = (self.base, self.shift, u32::from(self.mask), stride_of(graph));
        let (start, mut taken) = (usize::from(start), Entry::link_to(mask + 1));
        // SAFETY: no exit leads off the map, no cell is visited twice, and there is room for every list and entry.
        let (mut labels, mut came, terrains, units, exits, mut ends, mut lists, mut visits) = unsafe {
            (
                Trusted::new(&mut self.labels[..]),
                Trusted::new(&mut self.came[..]),
                Trusted::new(&graph.world.cells[..]),
                Units::new(graph),
                Trusted::new(&graph.table.exits[..]),
                Trusted::new(&mut self.ring[..]),
                Lists::new(&mut self.entries, taken),
                Trusted::new(visits),
            )
        };
        (1..mask + 1).for_each(|list| ends[list as usize] = Entry::link_to(list));
        lists.append(&mut ends[0], start);
        let (mut count, mut list, mut priced, mut cost, cheapest) = (0, 0, base, 0.0, tolls.cheapest[0]);
        while taken != lists.free {
            let mut entry = Entry::link_to(list);
            let end = std::mem::replace(&mut ends[list as usize], entry);
            list = (list + 1) & mask;
            while entry.link() != end {
                (entry, taken) = (lists.after(entry), taken.following());
                let cell = entry.cell();
                // A cell that has been visited has the label of the start.
                let spent = std::mem::replace(&mut labels[cell], base);
                if spent != priced {
                    if spent == base {
                        continue;
                    }
                    (priced, cost) = (spent, cost::multiple(spent - base, grain));
                }
                let here =
                    Cell { x: corner.x + (cell % stride) as i32, y: corner.y + (cell / stride) as i32, ..corner };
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
                            lists.append(&mut ends[((new - base) >> shift & mask) as usize], next);
                        }
                    }
                });
            }
        }
        count
    }
}
