//! Landmarks for the search by blocks, which needs them only on the borders of its blocks.
//!
//! Each lane has a toll for each landmark, and no way leads to a lane for less than their difference. So a route costs at
//! least what its end has more than its start. Walls and units leave that true, and after any other edit the tolls are
//! [lowered](Lowered) until it holds again. They then depend on the order of edits, but the routes of that search do not.

mod flood;
mod lowered;
mod seeds;
mod stored;

pub(super) use lowered::Lowered;

use super::{Basis, Scheduler};
use crate::base::cost::{Cost, Price};
use crate::base::{Sort, Sorted, lanes};
use crate::geometry::Spot;
use crate::index::Graph;
use crate::index::blocks::{BORDER, Grid, NO_WAY, Octile, Patch, SIDE, local};
use crate::movement::Toll;
use flood::Flood;

/// As many as one sweep of a block carries.
const LANDMARKS: usize = SIDE;

/// A search asks only those that know most about its trip.
const CHOSEN: usize = 6;

/// Each end takes a search of its block.
const MOST_ENDS: usize = 4;

#[derive(Clone)]
pub(crate) struct Borders {
    grid: Grid,
    /// The cost of a toll of 1.
    grain: Cost,
    lines: Vec<Line>,
    /// Those that they count.
    links: Vec<((Spot, Spot), Price)>,
    /// Where those lead, each with its block and in order; and the tolls with which they arrive there.
    ports: Vec<(u32, Spot)>,
    arrivals: Vec<[Toll; LANDMARKS]>,
}

/// The side that two blocks share: for each landmark, the toll of each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([[Toll; SIDE]; LANDMARKS]);

/// Landmarks, each with the least toll that it has for an end.
pub(crate) type Chosen = [(usize, Toll); CHOSEN];

impl Borders {
    /// It counts the map's `links` too, so that the first query need not.
    pub(super) async fn build(basis: &mut Basis, links: Sorted<(Spot, Spot), Price>, scheduler: &Scheduler) -> Self {
        basis.world.links = links;
        let (mut borders, graph) = (Self::blank(basis), &basis.graph());
        let mut flood = Flood::new(&mut borders, graph);
        seeds::sow(&mut flood, graph, scheduler).await;
        while flood.visit_next() {
            scheduler.spend(SIDE * SIDE).await;
            scheduler.report(flood.visits, flood.visits + 4 * flood.borders.grid.len());
        }
        basis.world.links = Sorted::default();
        borders
    }

    fn blank(basis: &Basis) -> Self {
        let grid = Grid::new(&basis.world.frame);
        let lines = vec![Line([[NO_WAY; SIDE]; LANDMARKS]); grid.lines()];
        Self {
            grid,
            grain: basis.profile.tolls.grain,
            lines,
            links: Vec::new(),
            ports: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    /// Whether they hold for a mover as they are, if no ground has become cheaper.
    pub(super) fn fit(&self, graph: &Graph) -> bool {
        self.grain == graph.profile.tolls.grain && self.links.iter().eq(graph.world.links.iter())
    }

    pub fn choose(&self, graph: &Graph, ends: &[Spot]) -> Option<Chosen> {
        // The tolls count no step off a trap.
        if ends.len() > MOST_ENDS || graph.is_trap(graph.start) {
            return None;
        }
        let mut at_ends = [NO_WAY; LANDMARKS];
        for &end in ends {
            let block = self.grid.of(end);
            let area = self.grid.area(block);
            let onward = Patch::read(graph, area, true)?.tolls_to(local(area, end));
            self.lower_across(&mut at_ends, block, &BORDER.map(|cell| onward[usize::from(cell)]));
            for (port, tolls) in self.arrivals_in(block) {
                lanes::lower(&mut at_ends, onward[usize::from(local(area, port))], tolls);
            }
        }
        let (mut at_start, mut order) = ([NO_WAY; LANDMARKS], [(0, 0); LANDMARKS]);
        let (block, octile) = (self.grid.of(graph.start), Octile::new(graph));
        let start = local(self.grid.area(block), graph.start);
        self.lower_across(&mut at_start, block, &BORDER.map(|cell| octile.within_block(cell, start)));
        for (landmark, entry) in order.iter_mut().enumerate() {
            *entry = (NO_WAY + at_start[landmark] - at_ends[landmark], landmark);
        }
        order.put_in_order();
        Some(std::array::from_fn(|place| (order[place].1, at_ends[order[place].1])))
    }

    /// Starts loading what [`raise`](Self::raise) will read.
    #[inline(always)]
    pub fn expect(&self, chosen: &Chosen, block: u32, side: usize) {
        let line = &self.lines[self.grid.line(block, side)].0;
        for &(landmark, _) in chosen {
            lanes::prefetch(&line[landmark % LANDMARKS]);
        }
    }

    /// Raises each of `remaining` to the bound for that lane of a block's side.
    #[inline(always)]
    pub fn raise(&self, remaining: &mut [Toll; SIDE], chosen: &Chosen, block: u32, side: usize) {
        let line = &self.lines[self.grid.line(block, side)].0;
        for &(landmark, at_end) in chosen {
            for (remaining, toll) in remaining.iter_mut().zip(&line[landmark % LANDMARKS]) {
                *remaining = remaining.cast_signed().max(at_end.cast_signed() - toll.cast_signed()).cast_unsigned();
            }
        }
    }

    fn arrivals_in(&self, block: u32) -> impl Iterator<Item = (Spot, &[Toll; LANDMARKS])> {
        let first = self.ports.partition_point(|port| port.0 < block);
        self.ports[first..]
            .iter()
            .take_while(move |port| port.0 == block)
            .map(|port| port.1)
            .zip(&self.arrivals[first..])
    }

    /// Lowers each landmark's toll for a cell that is `onward` of each lane of its block.
    fn lower_across(&self, tolls: &mut [Toll; LANDMARKS], block: u32, onward: &[Toll]) {
        for (side, onward) in onward.as_chunks::<SIDE>().0.iter().enumerate() {
            for (toll, line) in tolls.iter_mut().zip(&self.lines[self.grid.line(block, side)].0) {
                *toll = line.iter().zip(onward).fold(*toll, |toll, (lane, onward)| lanes::least(toll, lane + onward));
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.lines)
    }
}
