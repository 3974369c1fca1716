//! A* over flat arrays, cell by cell: the search for maps of many costs.
//!
//! It is bound by memory, so it stores a cost for each cell and nothing else. Parents are found again at the end.

use super::guide::Guide;
use super::labels::Labels;
use super::mover::{Arrival, Mover};
use super::queue::Queue;
use super::workspace::Progress;
use crate::Route;
use crate::cost;
use crate::grid::{Spot, Way, Ways};

#[derive(Default)]
pub(crate) struct AStar {
    open: Queue<Spot>,
    trail: Vec<(Spot, Arrival)>,
}

impl AStar {
    pub fn begin(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide) {
        let frame = &mover.floor.frame;
        labels.lower(frame.index(mover.start), 0);
        // A step raises the key by at most twice its cost.
        let lead = 4 * cost::ticks(mover.profile.dearest.min(32 * mover.profile.cheapest));
        self.open.reset(lead, guide.remaining(frame, mover.start), mover.start);
    }

    /// Takes up to `work` cells from the queue, and stops at the first that is a goal.
    pub fn run(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide, goal: Spot, work: u64) -> Progress<Spot> {
        let (frame, diagonals) = (mover.floor.frame, mover.floor.footing.ways == Ways::ALL);
        for _ in 0..work {
            let Some((key, spot)) = self.open.pop() else { return Progress::Exhausted };
            let spent = labels.cost(frame.index(spot));
            if key > spent + guide.remaining(&frame, spot) {
                continue;
            }
            if spot == goal {
                return Progress::Reached(spot);
            }
            let offer = |way: Way| {
                let next = frame.step(spot, way);
                (next, spent + mover.profile.step(mover.price(next), way))
            };
            // Few neighbours improve. Finding them without branches saves the processor's wrong guesses.
            let improved = Ways::from_fn(
                #[inline(always)]
                |way| {
                    (diagonals || !way.is_diagonal()) && {
                        let (next, cost) = offer(way);
                        cost < labels.cost(frame.index(next))
                    }
                },
            );
            for way in improved & mover.exits(spot) {
                let (next, cost) = offer(way);
                labels.set(frame.index(next), cost);
                self.open.push(cost + guide.remaining(&frame, next), next);
            }
        }
        Progress::Paused
    }

    pub fn route(&mut self, mover: &Mover, labels: &Labels, end: Spot) -> Route {
        let frame = &mover.floor.frame;
        let cost = |spot: Spot| labels.cost(frame.index(spot));
        let (mut spot, mut heading) = (end, Way::RIGHT);
        self.trail.clear();
        loop {
            let leads_here = |&way: &Way| {
                let before = frame.step(spot, way.back());
                mover.exits(before).has(way)
                    && Some(cost(before)) == cost(spot).checked_sub(mover.profile.step(mover.price(spot), way))
            };
            // Trying the same heading first keeps the route straight where it can be.
            let Some(way) = std::iter::once(heading).chain(mover.floor.footing.ways).find(leads_here) else { break };
            self.trail.push((spot, Arrival::Step(way)));
            (spot, heading) = (frame.step(spot, way.back()), way);
        }
        self.trail.push((spot, Arrival::Start));
        Route::traced(frame, self.trail.iter().copied(), cost(end))
    }
}
