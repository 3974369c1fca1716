//! Where straight runs end, for jump search.
//!
//! Stored distances would answer as fast, but one new wall changes them over a whole area. These bits change only
//! along the rows and columns beside the wall.

use super::bit_lines::BitLines;
use super::{Pruning, StepTable};
use crate::geometry::{Area, Spot, Way, Ways};
use crate::world::marks::{BLOCKED, CLUTTERED, ROUGH};

/// A run that arrives here goes no further.
const HALT: usize = 0;
/// It halts because a route may need to turn here: this is a jump point.
const TURN: usize = 1;

#[derive(Clone)]
pub(crate) struct Jumps {
    pub pruning: Pruning,
    /// [`HALT`] and [`TURN`] for each way.
    runs: [BitLines; 8],
    /// For each sweep, whether each of its two rays would reach a jump point.
    branches: [BitLines; 8],
}

/// The straight run from a cell.
pub(crate) struct Run {
    /// Steps to its last cell.
    pub length: i32,
    /// Whether that cell is a jump point, and not a dead end.
    pub turns: bool,
}

impl Jumps {
    /// Two bits in each of up to twelve sets of lines.
    pub(super) const BYTES_A_CELL: usize = 3;

    pub fn new(table: &StepTable) -> Self {
        let pruning = Pruning::new(table.key.steps.ways);
        let all_lines = |ways: Ways| {
            std::array::from_fn(|number| match Way::new(number as u8) {
                way if ways.has(way) => BitLines::new(&table.frame, way),
                _ => BitLines::default(),
            })
        };
        let mut jumps = Self { pruning, runs: all_lines(table.key.steps.ways), branches: all_lines(pruning.sweeps()) };
        // No run ends in open country or inside a wall, so their bits are right already.
        table.frame.area().spots().filter(|&spot| table.marks(spot) & CLUTTERED != 0).for_each(|spot| {
            let (halts, turns) = jumps.stops(table, spot);
            jumps.write(spot, halts, halts, turns);
            for ray in turns - pruning.sweeps() {
                jumps.trace_back(table, spot.along(ray, -1), ray);
            }
        });
        jumps
    }

    /// Whether a run along some way would stop here to turn.
    pub fn is_jump_point(&self, table: &StepTable, spot: Spot) -> bool {
        table.marks(spot) & CLUTTERED != 0 && self.stops(table, spot).1 != Ways::NONE
    }

    /// The run along `way` that has just stepped onto `first`.
    #[inline(always)]
    pub fn run(&self, first: Spot, way: Way) -> Run {
        let lines = &self.runs[way.index()];
        let (length, turns) = lines.first(lines.place(first, way));
        Run { length, turns }
    }

    /// Calls `visit` with the steps to each of a sweep's first `count` cells from which a ray reaches a jump point.
    #[inline(always)]
    pub fn each_branch(&self, first: Spot, sweep: Way, count: i32, mut visit: impl FnMut(i32, Way)) {
        let (lines, [left, right]) = (&self.branches[sweep.index()], Pruning::rays(sweep));
        let place = lines.place(first, sweep);
        lines.each(
            place,
            count,
            0,
            #[inline(always)]
            |steps| visit(steps, left),
        );
        lines.each(
            place,
            count,
            1,
            #[inline(always)]
            |steps| visit(steps, right),
        );
    }

    /// Follows a change of the table inside `changed`.
    pub(super) fn repair(&mut self, table: &StepTable, changed: Area) {
        let bounds = table.frame.area();
        for spot in changed.grown(1).within(bounds).spots() {
            let (halts, turns) = self.stops(table, spot);
            self.write(spot, table.key.steps.ways, halts, turns);
        }
        for spot in changed.grown(2).within(bounds).spots() {
            for ray in table.key.steps.ways - self.pruning.sweeps() {
                self.trace_back(table, spot, ray);
            }
        }
    }

    /// The arrivals that halt at a cell, and those of them for which it is a jump point.
    fn stops(&self, table: &StepTable, spot: Spot) -> (Ways, Ways) {
        if !table.is_open(spot) {
            return (Ways::NONE, Ways::NONE);
        }
        let exits = table.exits(spot);
        let turns = if table.marks(spot) & ROUGH == 0 {
            self.pruning.turns(table.exits_around(spot))
        } else {
            table.key.steps.ways
        };
        // No run comes out of a wall.
        let turns = turns - table.marked_around(spot, BLOCKED).turned(4);
        (turns | (table.key.steps.ways - exits), turns)
    }

    fn write(&mut self, spot: Spot, ways: Ways, halts: Ways, turns: Ways) {
        for way in ways {
            let lines = &mut self.runs[way.index()];
            let place = lines.place(spot, way);
            lines.set(place, HALT, halts.has(way));
            lines.set(place, TURN, turns.has(way));
        }
    }

    /// Works out whether `ray` reaches a jump point from `spot`, and carries a change back to the cells behind.
    fn trace_back(&mut self, table: &StepTable, mut spot: Spot, ray: Way) {
        let fan = self.pruning.fan();
        let sweeps = [ray.turned(fan), ray.turned(-fan)];
        let bit = |all_lines: &[BitLines; 8], way: Way, spot: Spot, plane: usize| {
            all_lines[way.index()].get(all_lines[way.index()].place(spot, way), plane)
        };
        let ahead = spot.along(ray, 1);
        let reaches = table.exits(spot).has(ray)
            && (bit(&self.runs, ray, ahead, TURN) || bit(&self.branches, sweeps[0], ahead, 0));
        loop {
            let mut changed = false;
            for (side, sweep) in sweeps.into_iter().enumerate() {
                let lines = &mut self.branches[sweep.index()];
                changed = lines.set(lines.place(spot, sweep), side, reaches);
            }
            let behind = spot.along(ray, -1);
            if !changed || !table.exits(behind).has(ray) || bit(&self.runs, ray, spot, TURN) {
                return;
            }
            spot = behind;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.runs.iter().chain(&self.branches).map(BitLines::bytes).sum()
    }
}
