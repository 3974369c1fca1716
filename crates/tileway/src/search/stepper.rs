//! The inner loop of every cell-by-cell search.

use super::labels::Labels;
use crate::TerrainId;
use crate::base::cost::{Cost, Price, STRAIGHT};
use crate::geometry::{Frame, Spot, Way, Ways};
use crate::index::Graph;
use crate::movement::Arrival;
use crate::world::marks::{Marks, ROUGH};

/// A mover's tables, copied to where the compiler can see that they do not change.
pub(crate) struct Stepper<'a> {
    graph: &'a Graph<'a>,
    frame: Frame,
    offsets: [[isize; 8]; 2],
    terrains: &'a [TerrainId],
    exits: &'a [Ways],
    /// Empty if no cell is rough.
    marks: &'a [Marks],
    prices: &'a [Price; 256],
    diagonal: Cost,
    ways: Ways,
    /// Whether the mover is large, penalties count, or the labels have no array.
    careful: bool,
    with_penalties: bool,
    square: bool,
}

impl<'a> Stepper<'a> {
    #[inline(always)]
    pub fn new(graph: &'a Graph, labels: &Labels, with_penalties: bool) -> Self {
        let (table, profile) = (graph.table, graph.profile);
        Self {
            graph,
            frame: table.frame,
            offsets: table.frame.offsets(),
            terrains: &graph.world.cells,
            exits: &table.exits,
            marks: if profile.rough { &table.marks } else { &[] },
            prices: &profile.prices,
            diagonal: profile.diagonal,
            ways: table.key.steps.ways,
            square: table.frame.is_square(),
            careful: graph.body().is_large() || labels.len() == 0 || with_penalties && profile.avoids(),
            with_penalties,
        }
    }

    /// Labels each cell that a step from `spot` reaches more cheaply than before, and calls `visit` with it, the manner
    /// of the step and its new label.
    #[inline(always)]
    pub fn improve(&self, spot: Spot, spent: Cost, labels: &mut Labels, mut visit: impl FnMut(Spot, Arrival, Cost)) {
        let index = self.frame.index(spot);
        if spent == 0 || self.careful || self.marks.get(index).is_some_and(|marks| marks & ROUGH != 0) {
            return improve_carefully(self.graph, self.with_penalties, spot, spent, labels, &mut visit);
        }
        let offsets = &self.offsets[if self.square { 0 } else { self.frame.lattice.parity(spot) }];
        let neighbour = |way: Way| index.wrapping_add_signed(offsets[way.index()]);
        let mut costs = [0; 8];
        let mut improved = self.improving(Ways::STRAIGHT, spent, labels, neighbour, &mut costs);
        if self.ways != Ways::STRAIGHT {
            improved |= self.improving(Ways::ALL - Ways::STRAIGHT, spent, labels, neighbour, &mut costs);
        }
        for way in improved & self.exits[index] {
            labels.set(neighbour(way), costs[way.index()]);
            visit(
                if self.square { spot.along(way, 1) } else { self.frame.step(spot, way) },
                Arrival::Step(way),
                costs[way.index()],
            );
        }
    }

    /// Notes the `costs` of going these ways, and returns those that beat the labels. Few do, and finding them without
    /// branches spares the processor its wrong guesses.
    #[inline(always)]
    fn improving(
        &self,
        ways: Ways,
        spent: Cost,
        labels: &Labels,
        neighbour: impl Fn(Way) -> usize,
        costs: &mut [Cost; 8],
    ) -> Ways {
        // With one length for both, one bounds check serves.
        let terrains = &self.terrains[..labels.len()];
        Ways::from_fn(
            #[inline(always)]
            |way| {
                ways.has(way) && {
                    let price = Cost::from(self.prices[terrains[neighbour(way)].index()]);
                    costs[way.index()] = spent + price * if way.is_diagonal() { self.diagonal } else { STRAIGHT };
                    labels.would_lower(neighbour(way), costs[way.index()])
                }
            },
        )
    }
}

#[cold]
fn improve_carefully(
    graph: &Graph,
    with_penalties: bool,
    spot: Spot,
    spent: Cost,
    labels: &mut Labels,
    visit: &mut impl FnMut(Spot, Arrival, Cost),
) {
    graph.each_step(spot, |next, arrival, cost| {
        let spent = spent + cost + if with_penalties { graph.penalty(next) } else { 0 };
        if labels.lower(graph.table.frame.index(next), spent) {
            visit(next, arrival, spent);
        }
    });
}
