//! What each cell's route to a goal costs: Dijkstra's search, backwards from the goals.

use super::reverse::ReverseGraph;
use super::shortlist::Shortlist;
use crate::Result;
use crate::base::cost::{self, Cost, STRAIGHT};
use crate::base::memory;
use crate::geometry::Ways;
use crate::index::Graph;
use crate::plan::Planner;
use crate::search::{Buckets, Dial};
use crate::world::World;

pub(super) const NO_ROUTE: Cost = Cost::MAX;

#[derive(Clone)]
pub(super) struct Costs {
    /// Each cost with its bits inverted, so that zeroed memory, which is free until it is touched, reads as no route.
    inverted: Vec<Cost>,
    open: Buckets<u32>,
    bucket: Vec<(Cost, u32)>,
}

impl Costs {
    pub fn new(planner: &Planner, graph: &Graph, reverse: &ReverseGraph) -> Result<Self> {
        let mut costs =
            Self { inverted: memory::zeroed(reverse.frame.len())?, open: Buckets::default(), bucket: Vec::new() };
        if Dial::suits(graph.world, graph.profile) {
            let goals = Vec::from_iter(reverse.open_goals());
            planner.workspaces.lend(|space| space.dial.field(graph, &reverse.ways, &goals, &mut costs.inverted));
        } else {
            costs.flood_from_goals(graph.world, reverse);
        }
        Ok(costs)
    }

    pub fn start_afresh(&mut self, world: &World, reverse: &ReverseGraph) {
        self.inverted.fill(!NO_ROUTE);
        self.flood_from_goals(world, reverse);
    }

    fn flood_from_goals(&mut self, world: &World, reverse: &ReverseGraph) {
        self.flood(world, reverse, &mut reverse.open_goals().map(|goal| (goal, 0)));
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> Cost {
        !self.inverted[cell]
    }

    #[inline(always)]
    pub fn inverted(&self) -> &[Cost] {
        &self.inverted
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, cost: Cost) {
        self.inverted[cell] = !cost;
    }

    /// Gives these cells these costs where that is cheaper, and then lowers every cost that leads through them.
    pub fn flood(&mut self, world: &World, reverse: &ReverseGraph, offers: &mut dyn Iterator<Item = (usize, Cost)>) {
        self.open.reset(cost::straight(reverse.cheapest));
        offers.for_each(|(cell, cost)| self.offer(cell, cost));
        let mut bucket = std::mem::take(&mut self.bucket);
        while self.open.next(&mut bucket) {
            if reverse.profile.key.steps.ways != Ways::STRAIGHT {
                self.spread::<true>(world, reverse, &bucket);
            } else {
                self.spread::<false>(world, reverse, &bucket);
            }
        }
        self.bucket = bucket;
    }

    #[inline(always)]
    fn offer(&mut self, cell: usize, cost: Cost) {
        if cost < self.get(cell) {
            self.set(cell, cost);
            self.open.push(cost, cell as u32);
        }
    }

    /// Offers these cells' costs to their neighbours, in two passes. The first only reads, and does not branch on which
    /// neighbours would gain, which is too hard for the processor to guess. The second visits the few that would.
    #[inline(never)]
    fn spread<const DIAGONALS: bool>(&mut self, world: &World, reverse: &ReverseGraph, bucket: &[(Cost, u32)]) {
        let (mut shortlist, mut offers) = (Shortlist::default(), [(0, [0; 2]); Shortlist::CELLS]);
        for cells in bucket.chunks(Shortlist::CELLS) {
            for (place, &(cost, cell)) in cells.iter().enumerate() {
                let cell = cell as usize;
                if cost != self.get(cell) {
                    continue;
                }
                let (price, offsets) = (Cost::from(reverse.price(world, cell)), reverse.offsets(cell));
                let beyond = cost + reverse.penalty(cell);
                let costs = [beyond + price * STRAIGHT, beyond + price * reverse.profile.diagonal];
                let dearer = Ways::from_fn(|way| {
                    let from = cell.wrapping_add_signed(offsets[way.index()]);
                    (DIAGONALS || !way.is_diagonal()) && costs[usize::from(way.is_diagonal())] < self.get(from)
                });
                shortlist.add(place, dearer & reverse.ways[cell]);
                offers[place] = (cell, costs);
                if reverse.is_linked(cell) {
                    self.offer_links(world, reverse, cell, cost);
                }
            }
            for (place, way) in shortlist.drain() {
                let (cell, costs) = &offers[place];
                self.offer(reverse.neighbour(*cell, way), costs[usize::from(way.is_diagonal())]);
            }
        }
    }

    #[cold]
    fn offer_links(&mut self, world: &World, reverse: &ReverseGraph, cell: usize, cost: Cost) {
        reverse.links_to(world, cell).for_each(|(from, link)| self.offer(from, cost + link));
    }
}
