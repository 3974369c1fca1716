//! A* over flat arrays, cell by cell: the search for maps of many costs.
//!
//! It is bound by memory, so it stores a cost for each cell and nothing else. Parents are found again at the end.

use super::guide::Guide;
use super::labels::Labels;
use super::mover::{Arrival, Mover};
use super::queue::Queue;
use super::stepper::Stepper;
use super::task::Progress;
use crate::Route;
use crate::cost::{self, Price, Ticks};
use crate::grid::{Spot, Way};

#[derive(Default)]
pub(crate) struct AStar {
    open: Queue<Spot>,
    trail: Vec<(Spot, Arrival)>,
}

impl AStar {
    pub fn begin(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide) {
        let frame = &mover.floor.frame;
        labels.lower(frame.index(mover.start), 0);
        // A step raises the key by at most twice its cost. The rare, very dear ones can wait outside the ring.
        let lead = 4 * cost::ticks(mover.profile.dearest.min(32 * mover.profile.cheapest));
        self.open.reset(lead, guide.remaining(frame, mover.start), mover.start);
    }

    /// Takes cells from the queue while there is `work` left, and stops at the first that is an end.
    #[inline(never)]
    pub fn run(
        &mut self,
        mover: &Mover,
        labels: &mut Labels,
        guide: &Guide,
        is_end: &mut dyn FnMut(Spot) -> bool,
        work: &mut u64,
    ) -> Progress<Spot> {
        let (frame, stepper) = (mover.floor.frame, Stepper::new(mover, labels));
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
                    self.open.push(cost + guide.remaining(&frame, next), next);
                },
            );
        }
        Progress::Paused
    }

    pub fn route(&mut self, mover: &Mover, labels: &Labels, end: Spot) -> Route {
        let frame = &mover.floor.frame;
        let cost = |spot: Spot| labels.cost(frame.index(spot));
        let (mut spot, mut heading) = (end, Way::RIGHT);
        self.trail.clear();
        loop {
            let fits = |before: Spot, step: Ticks| Some(cost(before)) == cost(spot).checked_sub(step);
            let by_step = |way: Way| {
                let before = frame.step(spot, way.back());
                (fits(before, mover.profile.step(mover.price(spot), way)) && mover.exits(before).has(way))
                    .then_some((before, Arrival::Step(way)))
            };
            let by_link = |&((before, to), price): &((Spot, Spot), Price)| {
                (to == spot && fits(before, cost::ticks(price)) && mover.may_leave(before))
                    .then_some((before, Arrival::Link))
            };
            // Trying the same heading first keeps the route straight where it can be.
            let step = std::iter::once(heading).chain(mover.floor.footing.ways).find_map(by_step);
            let Some((before, arrival)) = step.or_else(|| mover.grid.links.iter().find_map(by_link)) else { break };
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
