//! Which of several equally cheap steps a crowd takes.
//!
//! Always taking the first would march everyone along an L, in single file. Instead, two ways are mixed in the ratio of
//! how far each stays a cheapest one. That draws a slanting line to the next corner, and keeps neighbours abreast.

use super::Flow;
use crate::Direction;
use crate::base::cost::{Cost, STRAIGHT};
use crate::geometry::{Spot, Way, Ways};

/// The most steps that a look-up peers along a way. Further than this from a corner, two ways are mixed evenly.
const LOOK_AHEAD: u32 = 12;

/// The golden ratio's fraction, in 32 bits. Its multiples spread evenly, so a mix has no clumps.
const GOLDEN: u32 = 0x9e37_79b9;

/// For a cell that is entered along a way: its cost, if that and the step make up the cost before. Both are inverted.
trait PlainSteps: Fn(usize, Way, Cost) -> Option<Cost> {}

impl<F: Fn(usize, Way, Cost) -> Option<Cost>> PlainSteps for F {}

impl Flow<'_> {
    /// The next cell and how it is entered, if one that has a route of this cost is no goal. A step is preferred to a link.
    #[inline]
    pub(super) fn heading(&self, spot: Spot, cost: Cost) -> Option<(Spot, Direction)> {
        let (frame, is_plain) = (&self.world.frame, self.reverse.is_plain());
        let cell = (cost != 0).then(|| frame.index(spot))?;
        let way = if is_plain {
            let steps = self.plain_steps();
            let ways = self.without_detours(self.plain_ways(&steps, cell, cost));
            self.choose(spot, ways, |way| self.plain_run(&steps, cell, way))
        } else {
            self.any_way(spot, cell)
        };
        if let Some(way) = way {
            return Some((frame.step(spot, way), frame.direction(way)));
        }
        self.link(cell, cost)
    }

    #[cold]
    fn link(&self, cell: usize, cost: Cost) -> Option<(Spot, Direction)> {
        let mut links = self.reverse.links_from(self.world, cell);
        let (to, _) = links.find(|&(to, link)| self.costs.get(to).saturating_add(link) == cost)?;
        Some((self.world.frame.spot_at(to), Direction::Link))
    }

    #[inline(never)]
    fn any_way(&self, spot: Spot, cell: usize) -> Option<Way> {
        self.choose(spot, self.without_detours(self.ways(cell)), |way| self.run(cell, way))
    }

    /// The ways that a cheapest route can take.
    fn ways(&self, cell: usize) -> Ways {
        self.reverse.profile.key.steps.ways.filter(|&way| self.onward(cell, way).is_some()).collect()
    }

    /// The same where steps are [plain](super::reverse::ReverseGraph::is_plain).
    #[inline(always)]
    fn plain_ways(&self, steps: &impl PlainSteps, cell: usize, cost: Cost) -> Ways {
        let offsets = self.reverse.square_offsets();
        let turn = if self.reverse.profile.key.steps.ways == Ways::ALL { 1 } else { 2 };
        let (mut ways, mut number) = (Ways::NONE, 0);
        while number < 8 {
            let way = Way::new(number);
            if steps(cell.wrapping_add_signed(offsets[way.index()]), way, !cost).is_some() {
                ways |= Ways::of(way);
            }
            number += turn;
        }
        ways
    }

    #[inline(always)]
    fn plain_steps(&self) -> impl PlainSteps {
        let (entrances, profile) = (&self.reverse.ways[..], &self.reverse.profile);
        // With one length for all, one bounds check serves.
        let (terrains, inverted) = (&self.world.cells[..entrances.len()], &self.costs.inverted()[..entrances.len()]);
        let diagonal = profile.diagonal as u32;
        #[inline(always)]
        move |next: usize, way: Way, before: Cost| {
            // Most fail on their low halves, which plain JavaScript compares in one go.
            let step = (inverted[next] as i32).wrapping_sub(before as i32);
            let length = if way.is_diagonal() { diagonal } else { STRAIGHT as u32 };
            let is_step = step > 0
                // The border's terrain may have any price.
                && step as u32 == profile.prices[terrains[next].index()].wrapping_mul(length)
                && entrances[next].has(way.back());
            // Only a cell with no route has a high half of 0.
            is_step
                .then(|| inverted[next])
                .filter(|&after| after >> 32 != 0 && after == before.wrapping_add(step as Cost))
        }
    }

    /// The neighbour along `way`, if a cheapest route takes that step.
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

    #[inline(always)]
    fn choose(&self, spot: Spot, mut ways: Ways, run: impl Fn(Way) -> u32) -> Option<Way> {
        if ways.0 & ways.0.wrapping_sub(1) == 0 {
            return ways.next();
        }
        let (mut longest, mut second) = ((0, Way::RIGHT), (0, Way::RIGHT));
        for way in ways {
            let run = (run(way), way);
            if run.0 > longest.0 {
                (longest, second) = (run, longest);
            } else if run.0 > second.0 {
                second = run;
            }
        }
        let Some(progress) = self.progress(spot, longest.1, second.1) else { return Some(longest.1) };
        // In the order of the ways, so that cells abreast of each other agree on what the draw means.
        let [(ones, one), (others, other)] = if longest.1 < second.1 { [longest, second] } else { [second, longest] };
        let draw = u64::from(GOLDEN.wrapping_mul(progress as u32));
        Some(if (draw * u64::from(ones + others)) >> 32 < u64::from(ones) { one } else { other })
    }

    /// How many steps in a row a cheapest route can take along one of its [`ways`](Self::ways).
    fn run(&self, mut cell: usize, way: Way) -> u32 {
        (0..LOOK_AHEAD).map_while(|_| self.onward(cell, way).map(|next| cell = next)).count() as u32
    }

    #[inline(always)]
    fn plain_run(&self, steps: &impl PlainSteps, mut cell: usize, way: Way) -> u32 {
        let offset = self.reverse.square_offsets()[way.index()];
        cell = cell.wrapping_add_signed(offset);
        let (mut cost, mut count) = (self.costs.inverted()[cell], 1);
        while count < LOOK_AHEAD {
            cell = cell.wrapping_add_signed(offset);
            let Some(left) = steps(cell, way, cost) else { break };
            (cost, count) = (left, count + 1);
        }
        count
    }

    /// A number for this cell that a step along either way changes by one. Opposite ways have none.
    fn progress(&self, spot: Spot, one: Way, other: Way) -> Option<i32> {
        let frame = &self.reverse.frame;
        let [one, other] = if frame.is_square() {
            [one.delta(), other.delta()]
        } else {
            [one, other].map(|way| frame.lattice.steps(spot, frame.step(spot, way)))
        };
        let here = frame.lattice.steps(Spot::new(0, 0), spot);
        let cross = |a: (i32, i32), b: (i32, i32)| a.0 * b.1 - a.1 * b.0;
        (cross(here, other) - cross(here, one)).checked_div(cross(one, other))
    }
}
