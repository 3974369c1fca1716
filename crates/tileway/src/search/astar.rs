//! A* over flat arrays, cell by cell: the search for maps of many costs.
//!
//! It is bound by memory, so it stores a cost for each cell and nothing else. Parents are found again at the end.

use super::Progress;
use super::heuristic::Heuristic;
use super::labels::Labels;
use super::stepper::Stepper;
use crate::Route;
use crate::base::Queue;
use crate::base::cost::{self, Cost, Price};
use crate::geometry::{Spot, Way};
use crate::index::Graph;
use crate::movement::Arrival;

#[derive(Default)]
pub(crate) struct AStar {
    open: Queue<Spot>,
    trail: Vec<(Spot, Arrival)>,
}

impl AStar {
    pub fn begin(&mut self, graph: &Graph, labels: &mut Labels, heuristic: &Heuristic) {
        let frame = &graph.table.frame;
        labels.lower(frame.index(graph.start), 0);
        // A step raises the key by at most twice its cost. The rare, very dear ones can wait outside the ring.
        let lead = 4 * cost::straight(graph.profile.dearest.min(32 * graph.profile.cheapest));
        self.open.reset(lead, heuristic.remaining(frame, graph.start), graph.start);
    }

    /// Takes cells from the queue while there is `work` left, and stops at the first that is an end.
    #[inline(never)]
    pub fn run(
        &mut self,
        graph: &Graph,
        labels: &mut Labels,
        heuristic: &Heuristic,
        is_end: &mut dyn FnMut(Spot) -> bool,
        work: &mut u64,
    ) -> Progress<Spot> {
        let (frame, stepper) = (graph.table.frame, Stepper::new(graph, labels, true));
        while *work > 0 {
            *work -= 1;
            let Some((key, spot)) = self.open.pop() else { return Progress::Exhausted };
            // A cell that was queued again more cheaply improves nothing now, which is quicker to learn than to foresee.
            let spent = labels.cost(frame.index(spot));
            if key == spent && is_end(spot) {
                return Progress::Reached(spot);
            }
            stepper.improve(
                spot,
                spent,
                labels,
                #[inline(always)]
                |next, _, cost| {
                    self.open.push(cost + heuristic.remaining(&frame, next), next);
                },
            );
        }
        Progress::Paused
    }

    pub fn route(&mut self, graph: &Graph, labels: &Labels, end: Spot) -> Route {
        let frame = &graph.table.frame;
        let cost = |spot: Spot| labels.cost(frame.index(spot));
        let (mut spot, mut heading) = (end, Way::RIGHT);
        self.trail.clear();
        loop {
            let penalty = graph.penalty(spot);
            let fits = |before: Spot, step: Cost| Some(cost(before)) == cost(spot).checked_sub(step + penalty);
            let by_step = |way: Way| {
                let before = frame.step(spot, way.back());
                (fits(before, graph.profile.step(graph.price(spot), way)) && graph.exits(before).has(way))
                    .then_some((before, Arrival::Step(way)))
            };
            let by_link = |&((before, to), price): &((Spot, Spot), Price)| {
                (to == spot
                    && fits(before, cost::straight(price))
                    && graph.may_leave(before)
                    && graph.profile.takes_link(before, to))
                .then_some((before, Arrival::Link))
            };
            // Trying the same heading first keeps the route straight where it can be.
            let step = std::iter::once(heading).chain(graph.table.key.steps.ways).find_map(by_step);
            let Some((before, arrival)) = step.or_else(|| graph.world.links.iter().find_map(by_link)) else { break };
            self.trail.push((spot, arrival));
            spot = before;
            if let Arrival::Step(way) = arrival {
                heading = way;
            }
        }
        self.trail.push((spot, Arrival::Start));
        Route::traced(frame, self.trail.iter().copied(), cost(end))
    }
}
