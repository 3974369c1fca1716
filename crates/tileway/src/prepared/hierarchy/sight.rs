//! What can be reached from a cell with one sweep and one ray, and so without a corner on the way.

use super::Length;
use crate::base::cost::{Cost, STRAIGHT};
use crate::geometry::{Spot, Way};
use crate::index::{Jumps, StepTable};
use crate::prepared::Basis;

#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub table: &'a StepTable,
    pub jumps: &'a Jumps,
    pub diagonal: Cost,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn of(basis: &'a Basis) -> Self {
        Self { table: basis.table(), jumps: basis.jumps(), diagonal: basis.profile.diagonal }
    }

    /// The length of the shortest route that there could be.
    #[inline]
    pub fn length(&self, a: Spot, b: Spot) -> Length {
        let (across, down) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
        across.max(down) * STRAIGHT as Length + across.min(down) * (self.diagonal - STRAIGHT) as Length
    }

    /// Calls `visit` with each jump point that a search from this cell would find first.
    #[inline(never)]
    pub fn each_corner(&self, from: Spot, visit: &mut dyn FnMut(Spot)) {
        let jumps = self.jumps;
        self.table.exits(from).spelt_out(
            #[inline(always)]
            |way| {
                let first = from.along(way, 1);
                let run = jumps.run(first, way);
                if run.turns {
                    visit(first.along(way, run.length));
                }
                if jumps.pruning.sweeps().has(way) {
                    jumps.each_branch(
                        first,
                        way,
                        run.length + i32::from(!run.turns),
                        #[inline(always)]
                        |steps, ray| {
                            let branch = first.along(way, steps).along(ray, 1);
                            visit(branch.along(ray, jumps.run(branch, ray).length));
                        },
                    );
                }
            },
        );
    }

    /// Whether the sweep and ray from one cell to another are open, and pass no jump point.
    pub fn sees(&self, from: Spot, to: Spot) -> bool {
        let [sweep, ray] = self.jumps.pruning.legs(from, to);
        self.is_clear(from, sweep) && self.is_clear(from.along(sweep.0, sweep.1), ray)
    }

    #[inline]
    fn is_clear(&self, from: Spot, (way, steps): (Way, i32)) -> bool {
        steps == 0 || self.table.exits(from).has(way) && self.jumps.run(from.along(way, 1), way).length + 1 >= steps
    }
}
