//! A* over flat arrays, cell by cell: the search for maps of many costs.

use super::guide::Guide;
use super::labels::Labels;
use super::mover::{Arrival, Mover};
use super::queue::Queue;
use super::workspace::Progress;
use crate::Route;
use crate::cost;
use crate::grid::{Spot, Way};

const START: u8 = 8;
const CLOSED: u8 = 0x80;

#[derive(Default)]
pub(crate) struct AStar {
    open: Queue<Spot>,
    /// How each labelled cell was entered, and whether it is [`CLOSED`].
    states: Vec<u8>,
}

impl AStar {
    pub fn begin(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide) {
        let frame = &mover.floor.frame;
        if self.states.len() != frame.len() {
            self.states = vec![0; frame.len()];
        }
        labels.lower(frame.index(mover.start), 0);
        self.states[frame.index(mover.start)] = START;
        self.open.reset(cost::ticks(mover.profile.cheapest), guide.remaining(frame, mover.start), mover.start);
    }

    /// Takes up to `work` cells from the queue, and stops at the first that is a goal.
    pub fn run(&mut self, mover: &Mover, labels: &mut Labels, guide: &Guide, goal: Spot, work: u64) -> Progress<Spot> {
        let frame = mover.floor.frame;
        for _ in 0..work {
            let Some((_, spot)) = self.open.pop() else { return Progress::Exhausted };
            let state = &mut self.states[frame.index(spot)];
            if *state & CLOSED != 0 {
                continue;
            }
            *state |= CLOSED;
            if spot == goal {
                return Progress::Reached(spot);
            }
            let spent = labels.cost(frame.index(spot));
            mover.each_step(spot, |next, arrival, cost| {
                if labels.lower(frame.index(next), spent + cost) {
                    self.states[frame.index(next)] = match arrival {
                        Arrival::Step(way) => way.index() as u8,
                        Arrival::Start => START,
                    };
                    self.open.push(spent + cost + guide.remaining(&frame, next), next);
                }
            });
        }
        Progress::Paused
    }

    pub fn route(&self, mover: &Mover, labels: &Labels, end: Spot) -> Route {
        let frame = &mover.floor.frame;
        let arrival = |spot: Spot| match self.states[frame.index(spot)] & !CLOSED {
            START => Arrival::Start,
            way => Arrival::Step(Way::new(way)),
        };
        let back = std::iter::successors(Some(end), |&spot| match arrival(spot) {
            Arrival::Step(way) => Some(frame.step(spot, way.back())),
            Arrival::Start => None,
        });
        Route::traced(frame, back.map(|spot| (spot, arrival(spot))), labels.cost(frame.index(end)))
    }
}
