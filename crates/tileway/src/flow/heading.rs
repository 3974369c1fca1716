//! Which of several equally cheap steps a crowd takes.
//!
//! Always taking the first would march everyone along an L, in single file. Instead, two ways are mixed in the ratio of
//! how far each stays a cheapest one. That draws a slanting line to the next corner, and keeps neighbours abreast.

use std::cmp::Reverse;

use super::Flow;
use super::costs::NO_ROUTE;
use crate::Direction;
use crate::base::Sort;
use crate::base::cost::STRAIGHT;
use crate::geometry::{Spot, Way, Ways};

/// The most steps that a look-up peers along a way. Further than this from a corner, two ways are mixed evenly.
const LOOK_AHEAD: usize = 12;

/// The golden ratio's fraction, in 32 bits. Its multiples spread evenly, so a mix has no clumps.
const GOLDEN: u32 = 0x9e37_79b9;

impl Flow<'_> {
    /// The next cell and how it is entered, if this one has a route and is no goal. A step is preferred to a link.
    pub(super) fn heading(&self, cell: usize) -> Option<(usize, Direction)> {
        let cost = Some(self.costs.get(cell)).filter(|&cost| cost != 0 && cost != NO_ROUTE)?;
        let ways = self.reverse.profile.key.steps.ways.filter(|&way| self.onward(cell, way).is_some()).collect();
        if let Some(way) = self.choose(cell, self.without_detours(ways)) {
            return Some((self.reverse.neighbour(cell, way), self.world.frame.direction(way)));
        }
        let mut links = self.reverse.links_from(self.world, cell);
        links.find(|&(to, link)| self.costs.get(to).saturating_add(link) == cost).map(|(to, _)| (to, Direction::Link))
    }

    /// The neighbour along `way`, if a cheapest route takes that step.
    #[inline(always)]
    fn onward(&self, cell: usize, way: Way) -> Option<usize> {
        let (next, step) = self.reverse.step_from(self.world, cell, way)?;
        (self.costs.get(next).saturating_add(step) == self.costs.get(cell)).then_some(next)
    }

    /// Where a diagonal costs one straight step, or two, a zigzag costs no more than a line. It still looks longer.
    fn without_detours(&self, ways: Ways) -> Ways {
        let profile = &self.reverse.profile;
        let direct = match profile.diagonal {
            STRAIGHT if profile.key.steps.ways == Ways::ALL => ways & Ways::STRAIGHT,
            diagonal if diagonal == 2 * STRAIGHT => ways - Ways::STRAIGHT,
            _ => ways,
        };
        if direct == Ways::NONE { ways } else { direct }
    }

    fn choose(&self, cell: usize, mut ways: Ways) -> Option<Way> {
        if ways.0.count_ones() < 2 {
            return ways.next();
        }
        let mut runs = [(Reverse(0), Way::RIGHT); 8];
        let count = runs.iter_mut().zip(ways).map(|(run, way)| *run = (Reverse(self.run(cell, way)), way)).count();
        runs[..count].put_in_order();
        let (longest, second) = (runs[0], runs[1]);
        let Some(progress) = self.progress(cell, longest.1, second.1) else { return Some(longest.1) };
        // In the order of the ways, so that cells abreast of each other agree on what the draw means.
        let [(Reverse(ones), one), (Reverse(others), other)] =
            if longest.1 < second.1 { [longest, second] } else { [second, longest] };
        let draw = u64::from(GOLDEN.wrapping_mul(progress as u32));
        Some(if draw * (ones + others) < ones << 32 { one } else { other })
    }

    /// How many steps in a row along `way` a cheapest route can take.
    fn run(&self, cell: usize, way: Way) -> u64 {
        let mut at = cell;
        (0..LOOK_AHEAD).map_while(|_| self.onward(at, way).map(|next| at = next)).count() as u64
    }

    /// A number for this cell that a step along either way changes by one. Opposite ways have none.
    fn progress(&self, cell: usize, one: Way, other: Way) -> Option<i32> {
        let frame = &self.reverse.frame;
        let spot = frame.spot_at(cell);
        let [one, other] = [one, other].map(|way| frame.lattice.steps(spot, frame.step(spot, way)));
        let here = frame.lattice.steps(Spot::new(0, 0), spot);
        let cross = |a: (i32, i32), b: (i32, i32)| a.0 * b.1 - a.1 * b.0;
        (cross(here, other) - cross(here, one)).checked_div(cross(one, other))
    }
}
