//! Where straight runs end, for jump search.
//!
//! Stored distances would answer as fast, but one new wall changes them over a whole area. These bits change only
//! along the rows and columns beside the wall.

use super::lane::Lane;
use super::{Floor, Pruning};
use crate::grid::marks::{BLOCKED, CLUTTERED, ROUGH};
use crate::grid::{Area, Spot, Way, Ways};

/// A run that arrives here goes no further.
const HALT: usize = 0;
/// It halts because a route may need to turn here: this is a jump point.
const TURN: usize = 1;

#[derive(Clone)]
pub(crate) struct Jumps {
    pub pruning: Pruning,
    /// [`HALT`] and [`TURN`] for each way.
    runs: [Lane; 8],
    /// For each sweep, whether each of its two rays would reach a jump point.
    branches: [Lane; 8],
}

/// The straight run from a cell.
pub(crate) struct Run {
    /// Steps to its last cell.
    pub length: i32,
    /// Whether that cell is a jump point, and not a dead end.
    pub turns: bool,
}

impl Jumps {
    /// Two bits in each of up to twelve lanes.
    pub(super) const BYTES_A_CELL: usize = 3;

    pub fn new(floor: &Floor) -> Self {
        let pruning = Pruning::new(floor.footing.ways);
        let lanes = |ways: Ways| {
            std::array::from_fn(|number| match Way::new(number as u8) {
                way if ways.has(way) => Lane::new(&floor.frame, way),
                _ => Lane::default(),
            })
        };
        let mut jumps = Self { pruning, runs: lanes(floor.footing.ways), branches: lanes(pruning.sweeps()) };
        // No run ends in open country or inside a wall, so their bits are right already.
        floor.frame.area().spots().filter(|&spot| floor.marks(spot) & CLUTTERED != 0).for_each(|spot| {
            let (halts, turns) = jumps.stops(floor, spot);
            jumps.write(spot, halts, halts, turns);
            for ray in turns - pruning.sweeps() {
                jumps.trace_back(floor, spot.along(ray, -1), ray);
            }
        });
        jumps
    }

    /// Whether a run along some way would stop here to turn.
    pub fn is_jump_point(&self, floor: &Floor, spot: Spot) -> bool {
        floor.marks(spot) & CLUTTERED != 0 && self.stops(floor, spot).1 != Ways::NONE
    }

    /// The run along `way` that has just stepped onto `first`.
    #[inline(always)]
    pub fn run(&self, first: Spot, way: Way) -> Run {
        let lane = &self.runs[way.index()];
        let (length, turns) = lane.first(lane.place(first, way));
        Run { length, turns }
    }

    /// Calls `visit` with the steps to each of a sweep's first `count` cells from which a ray reaches a jump point.
    #[inline(always)]
    pub fn each_branch(&self, first: Spot, sweep: Way, count: i32, mut visit: impl FnMut(i32, Way)) {
        let (lane, [left, right]) = (&self.branches[sweep.index()], Pruning::rays(sweep));
        let place = lane.place(first, sweep);
        lane.each(
            place,
            count,
            0,
            #[inline(always)]
            |steps| visit(steps, left),
        );
        lane.each(
            place,
            count,
            1,
            #[inline(always)]
            |steps| visit(steps, right),
        );
    }

    /// Follows a change of the floor inside `changed`.
    pub(super) fn repair(&mut self, floor: &Floor, changed: Area) {
        let bounds = floor.frame.area();
        for spot in changed.grown(1).within(bounds).spots() {
            let (halts, turns) = self.stops(floor, spot);
            self.write(spot, floor.footing.ways, halts, turns);
        }
        for spot in changed.grown(2).within(bounds).spots() {
            for ray in floor.footing.ways - self.pruning.sweeps() {
                self.trace_back(floor, spot, ray);
            }
        }
    }

    /// The arrivals that halt at a cell, and those of them for which it is a jump point.
    fn stops(&self, floor: &Floor, spot: Spot) -> (Ways, Ways) {
        if !floor.is_open(spot) {
            return (Ways::NONE, Ways::NONE);
        }
        let exits = floor.exits(spot);
        let turns = if floor.marks(spot) & ROUGH == 0 {
            self.pruning.turns(floor.exits_around(spot))
        } else {
            floor.footing.ways
        };
        // No run comes out of a wall.
        let turns = turns - floor.marked_around(spot, BLOCKED).turned(4);
        (turns | (floor.footing.ways - exits), turns)
    }

    fn write(&mut self, spot: Spot, ways: Ways, halts: Ways, turns: Ways) {
        for way in ways {
            let lane = &mut self.runs[way.index()];
            let place = lane.place(spot, way);
            lane.set(place, HALT, halts.has(way));
            lane.set(place, TURN, turns.has(way));
        }
    }

    /// Works out whether `ray` reaches a jump point from `spot`, and carries a change back to the cells behind.
    fn trace_back(&mut self, floor: &Floor, mut spot: Spot, ray: Way) {
        let fan = self.pruning.fan();
        let sweeps = [ray.turned(fan), ray.turned(-fan)];
        let bit = |lanes: &[Lane; 8], way: Way, spot: Spot, plane: usize| {
            lanes[way.index()].get(lanes[way.index()].place(spot, way), plane)
        };
        let ahead = spot.along(ray, 1);
        let reaches = floor.exits(spot).has(ray)
            && (bit(&self.runs, ray, ahead, TURN) || bit(&self.branches, sweeps[0], ahead, 0));
        loop {
            let mut changed = false;
            for (side, sweep) in sweeps.into_iter().enumerate() {
                let lane = &mut self.branches[sweep.index()];
                changed = lane.set(lane.place(spot, sweep), side, reaches);
            }
            let behind = spot.along(ray, -1);
            if !changed || !floor.exits(behind).has(ray) || bit(&self.runs, ray, spot, TURN) {
                return;
            }
            spot = behind;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.runs.iter().chain(&self.branches).map(Lane::bytes).sum()
    }
}
